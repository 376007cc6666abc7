import type { Expr } from "./expression.ts";
import type { Span } from "./span.ts";

/** Something that can be assigned to. `of` may be a list of holders, or none, which assigns nothing. */
export type Target = { local: number } | ValueTarget;

export interface ValueTarget {
  value: number;
  of?: Expr;
}

/**
 * The core that every step of the language is lowered to. `me`, events, triggers, `each` and `end` are not here:
 * they become locals, internal values, routines and loops.
 */
export type Step = { at: Span } & (
  | { do: "set"; target: Target; how: Assignment; to: Expr }
  /** Each payer pays each payee, capped by what the payer has. A missing side is the bank. */
  | { do: "pay"; amount: Expr; from?: ValueTarget; to?: ValueTarget }
  /** `cards` is a card or a list. With `onto`, a card, `to` is the place of that card. */
  | { do: "move"; cards: Expr; to: Expr; onto?: Expr; bottom: boolean }
  /**
   * Takes `count` cards (all, if missing) for each place of the list `to`, one at a time in rotation, from the top of
   * `from`: a place, which refills, or a list of cards. `into` gets the cards dealt; the last, if it is no list.
   */
  | { do: "deal"; count?: Expr; from: Expr; to: Expr; bottom: boolean; into?: Target }
  /** At a free table: moves a list of cards, to the point if there is one. They go face down if it is `downBy` a player. */
  | { do: "lay"; cards: Expr; to: Expr; x: Expr; y: Expr; downBy?: Expr }
  /** At a free table: changes the order of a list of cards where they lie. Only `insert` has a `position`. */
  | { do: "reorder"; how: "insert" | "reverse" | "mix" | "cut"; cards: Expr; position?: Expr }
  /** `places` is a place or a list. */
  | { do: "shuffle"; places: Expr }
  /** Makes `count` of each of `kinds` in each of `places`; either may be a list. `into` is as for `deal`. Revision 1 gave them the `ownerAtFirst`. */
  | { do: "create"; kinds: Expr; count: Expr; places: Expr; owner: Expr; ownerAtFirst?: Expr; into?: Target }
  | { do: "remove"; cards: Expr }
  /** Gives a list if it has a `count`. Whoever sees `into` sees the roll; everyone sees a roll into a local. */
  | { do: "roll"; sides: number; count?: Expr; by: Expr; into: Target }
  /** One item of a list, or none if it is empty. It is seen only through its effects. */
  | { do: "random"; from: Expr; into: Target }
  | Choose
  /**
   * `by` takes one of the actions. `optional` adds `pass`, which also ends `repeats`, as having no move does.
   * `else` runs if no action is taken at all. If `by` is a list, this is a window: it goes to the first who does not pass.
   */
  | {
      do: "act";
      actions: number[];
      by: Expr;
      repeats: boolean;
      optional: boolean;
      optionalIf?: Expr;
      prompt?: TextTemplate;
      else?: Step[];
      /** Only those moves are allowed that begin a run which leaves `measure` nearest to 0, or else is the longest. */
      demands?: true;
      measure?: Expr;
      words?: AnswerWords[];
    }
  /** The first of `players` to act gets it. Without `within` (milliseconds) it waits for ever. */
  | { do: "race"; actions: number[]; players: Expr; within?: Expr; else: Step[]; words?: AnswerWords[] }
  /**
   * `opening` holds only assignments to locals, and choices. It runs for all `players` at once, each with locals of
   * their own. Then `body` runs for each in order, after the `else` of any choice in which they picked nothing.
   */
  | { do: "together"; players: Expr; me: number; opening: Step[]; body: Step[] }
  /** `body` is one call. Each of `players` has a run of it, and their questions are open side by side. */
  | { do: "privately"; players: Expr; me: number; body: Step[] }
  | { do: "if"; if: Expr; then: Step[]; else: Step[] }
  /** Runs `cases[on - 1]`, if there is one. */
  | { do: "switch"; on: Expr; cases: Step[][] }
  | { do: "while"; while: Expr; body: Step[] }
  /** Loops over a snapshot of `list`. */
  | { do: "for"; item: number; list: Expr; body: Step[] }
  /** `stop` leaves the nearest `block`, routine or action. */
  | { do: "block"; body: Step[] }
  | { do: "stop" }
  /** Runs `body` for the active player and passes the turn on, for as long as `until` is false before a turn. */
  | { do: "turns"; until?: Expr; body: Step[] }
  /** Names the successor inside a turn, and sets the active player outside one. */
  | { do: "next"; player: Expr }
  | { do: "call"; routine: number; args: Expr[] }
  /** The log names `card` as the cause of what `body` does, to those who see that card. */
  | { do: "because"; card: Expr; body: Step[] }
  /** `cards` is a list of cards, and `to` of players; without it everyone is shown, watchers too. */
  | { do: "reveal"; cards: Expr; to?: Expr }
  /** `to`, `good` and `bad` are lists of players: who is told, and for whom it is good or bad news. */
  | { do: "say"; text: TextTemplate; banner: boolean; to?: Expr; good?: Expr; bad?: Expr }
  | { do: "pause"; text: TextTemplate }
  /** `players` is a list. `reason` says in a report how the game ended. */
  | { do: "finish"; how: Finish; players: Expr; reason: string }
);

export type Assignment = "=" | "+=" | "-=" | "*=";

/**
 * Asks `by` for the one pick of `action`, whose expressions may read the locals around this step.
 * `else` runs when nothing was picked. A mandatory choice without options and without `else` is a fault.
 */
export interface Choose {
  do: "choose";
  action: number;
  by: Expr;
  into: Target;
  else?: Step[];
}

/**
 * `best`: they win; it is a tie if they are none, or several and not one team.
 * `together`: they win, and it is no tie.
 * `lose`: everyone else who is still in wins; it is a defeat if there is nobody else.
 */
export type Finish = "best" | "together" | "lose";

/** A message: fixed words, and expressions to spell out. */
export type TextTemplate = (string | Expr)[];

export function mapText(text: TextTemplate, change: (expr: Expr) => Expr): TextTemplate {
  return text.map((part) => (typeof part === "string" ? part : change(part)));
}

/** A sentence for the log: fixed words, 0 for the player who chose, and their picks counted from 1. */
export type SentenceTemplate = (string | number)[];

/** The file's own words for one answer, or without an `answer`, for any. */
export interface AnswerWords {
  answer?: string;
  label?: string;
  log?: SentenceTemplate;
}

export type StepOf<Do extends Step["do"]> = Extract<Step, { do: Do }>;
