import type { Action } from "./action.ts";
import type { Expr } from "./expression.ts";
import type { Span } from "./span.ts";
import type { Assignment, Step } from "./step.ts";
import type { Constant, Type } from "./types.ts";
import type { See, Zone } from "./zone.ts";

/** A compiled game, for one player count and one setting of its options. Plain JSON, and all that the runtime needs. */
export interface Rules {
  name: string;
  about: string;
  /** The text shown on `?`. */
  text: string;
  players: { min: number; max: number };
  /** One name for each seat, as moves spell it: the file's roles, or else South, West, North and so on. */
  seats: string[];
  hasRoles: boolean;
  teams: string[];
  /** A table without rules: its players do whatever the zones permit. */
  free: boolean;
  options: Option[];
  /** Every spelling once, starting with `DIRECTIONS`. */
  words: string[];
  kinds: Kind[];
  zones: Zone[];
  /** What lies on the table before `main` runs, in order. */
  pieces: { kind: number; place: number; copies: number; owner?: number }[];
  fields: Field[];
  /** Starts with `BUILT_IN_VALUES`. */
  values: Value[];
  readouts: Readout[];
  /** Every parameter, loop item and `let` of the game. An index is bound in one formula, routine or action only. */
  locals: Local[];
  formulas: Formula[];
  routines: Routine[];
  actions: Action[];
  modifiers: Modifier[];
  /** The routine that is the whole game, set-up included. Running off its end is a fault. */
  main: number;
  /** A routine of (card, from, to), run for each card once a step has moved, created or removed it. */
  onMove?: number;
  /** The internal value that holds a card while its `pick` is asked. Only those who see the card are told of the picks. */
  usedCard?: number;
  /** In a game that puts cards `onto` others: the state that holds the card on which a card lies. */
  host?: number;
  lie?: LieValues;
  /** An exported formula that gives a player's score at the end. A shared one is the same for all. */
  score?: { formula: number; isShared: boolean };
  bots: BotRule[];
  /** How the game looks, passed on to screens. It has no type here, because no rule may read it. */
  presentation?: unknown;
  /** The pictures and fonts that the file names. Their paths may name cards, so no player gets this list. */
  files?: NamedFile[];
  /** The revision of the engine that a saved game began under. Without it, the rules run under the newest. */
  revision?: number;
}

/**
 * At a free table: the internal states that hold how a thing lies. They are the last of a card's. `privy` is a player who
 * sees it though its zone hides it, and `home` is the place to which it is recalled.
 */
export type LieValues = Record<"x" | "y" | "sideways" | "counters" | "privy" | "home", number>;

export interface NamedFile {
  is: "picture" | "font";
  /** From the game's folder, as it was typed. */
  path: string;
  at: Span;
}

/**
 * Rises when the engine corrects a result, so that a save can be replayed as it was played.
 * 2: a local that `deal` or `create` fills outlasts the questions of the triggers that they set off, and a piece that is
 * added at a free table has its kind's owner.
 */
export const ENGINE_REVISION = 2;

export type OptionValue = number | boolean | string;

export interface Option {
  name: string;
  value: OptionValue;
  choices?: OptionValue[];
  min?: number;
  max?: number;
  text?: string;
}

export interface Kind {
  /** Unique among kinds. */
  name: string;
  /** Its key under `cards`. */
  group: string;
  /** What others see of it while it is hidden. */
  back?: string;
  /** It has a place to start in, but no copies: it is a combination that is not wanted, or an expansion took it out. */
  isLeftOut?: boolean;
}

/** Something fixed about each kind, place, player or word: `constants[id - 1]`. */
export interface Field {
  name: string;
  per: "kind" | "place" | "player" | "word";
  type: Type;
  constants: Constant[];
  /** Views show it on the card or cell. */
  shown: boolean;
}

/** Something that changes during play. */
export interface Value {
  name: string;
  per: "game" | "player" | "team" | "place" | "card";
  type: Type;
  /** For a value per place: the zone whose places have it. */
  zone?: number;
  /**
   * One for each holder: the game, each player, each team, each place of `zone`, or each kind.
   * A number or flag that starts as null is one that this kind lacks. A card's state is never a list.
   */
  starts: Constant[];
  /** A card's state is seen with its face, whatever this says, unless it is a mark. */
  see: See;
  /** A state that lies on the card rather than on its face. Of those who see its back, `see` says who sees this. */
  isMark?: true;
  /** The compiler's own, such as an event's argument: in no view and no log. */
  internal: boolean;
  /** The file keeps it out of views and logs. It is no secret for that. */
  hidden?: true;
}

/** A value that is worked out whenever it is read or shown. Both formulas are exported, and take its player. */
export interface Readout {
  name: string;
  per: "game" | "player";
  formula: number;
  /** Gives the players who see it. Without it everyone does, watchers too. */
  audience?: number;
}

/**
 * The runtime keeps these, at these indexes. `face_up` is a number: none, 0 or 1.
 * `active`, `turn` and `owner` need no `starts`; `team` starts as none in a game without teams.
 */
export const BUILT_IN_VALUES = ["active", "turn", "clockwise", "eliminated", "team", "owner", "face_up"] as const;

export function builtInValue(name: (typeof BUILT_IN_VALUES)[number]): number {
  return BUILT_IN_VALUES.indexOf(name);
}

/** Whether moving a card may change this state of it, or of another. */
export function changesWithMoves({ host, zones, lie }: Rules, value: number): boolean {
  return (
    value === host || Object.values(lie ?? {}).includes(value) || zones.some(({ resets }) => resets?.includes(value))
  );
}

export interface Local {
  name: string;
  type: Type;
}

export interface Formula {
  name: string;
  params: number[];
  body: Expr;
  /** Called from outside the rules, by a scenario or the console. */
  exported?: boolean;
}

export interface Routine {
  /** Stable across edits of the file, because a reload finds its place by it. */
  name: string;
  params: number[];
  body: Step[];
  /** Called from outside the rules, by a scenario or the console. It makes no decisions. */
  exported?: boolean;
  at: Span;
}

/** Changes something on a card, or a player's value, whenever it is read. Modifiers apply in their order, once for each carrier. */
export interface Modifier {
  changes: { field: number } | { value: number };
  /** The cards that carry it, each bound to the local `self`. Missing for one of the file's own. */
  carrier?: { kind: number; self: number };
  /** What the view names as the cause where there is no carrier. */
  name: string;
  /** A local, bound to the card or the player that is being read. */
  card: number;
  if: Expr;
  /** Only a number is added to or taken from. For any other change, `amount` gives the result from the local `before`. */
  how: Assignment;
  amount: Expr;
  before?: number;
  at: Span;
}

export interface BotRule {
  name: string;
  method: "random" | "prefer" | "deduce" | "search";
  reaction?: { min: number; max: number } | "adaptive";
  /** A number or flag for each action, which reads that action's `me` and picks. `pass` scores 0. */
  prefer: Score[];
  pick?: "minimax" | "random";
  /** For `deduce`: flags that its first move must satisfy. */
  opening: Score[];
  iterations?: number;
}

export interface Score {
  action: number;
  score: Expr;
}
