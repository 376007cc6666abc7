import type { Amounts } from "./amounts.ts";

/** A value as a seat sees it. Players, cards and places are spelled by name; `null` is none, or hidden. */
export type Datum = number | boolean | string | null | Amounts | Datum[];

export type Values = Record<string, Datum>;

/** A visible card: its name, and its fields and state beside it. */
export interface Face {
  name: string;
  /** A seat. */
  owner?: number;
  modified?: Modified;
  [field: string]: Datum | Modified | undefined;
}

/** For each field or value that modifiers change: what changed it, and how. */
export type Modified = Record<string, Modification[]>;

export interface Modification {
  by: string;
  /** By how much. It is 0 for anything but a number. */
  change: number;
  /** The items that it puts into a list, and those that it takes out. */
  gains?: Datum[];
  loses?: Datum[];
  /** What it makes of anything else, such as a word. */
  to?: Datum;
}

/** Bottom first. A hidden card is `null`. */
export type Cards = (Face | null)[];

export interface CellView {
  name: string;
  cards: Cards;
  /** The cell's own values and fields. */
  values: Values;
}

/** A board is a list of cells. A zone of which the seat may not even see the backs is missing. */
export type Zones = Record<string, Cards | CellView[]>;

export interface PlayerView {
  seat: number;
  name: string;
  /** Missing if there are no teams, and null if it is hidden. */
  team?: string | null;
  eliminated?: true;
  values: Values;
  modified?: Modified;
  zones: Zones;
}

export interface TeamView {
  /** Counted from 1. */
  team: number;
  name: string;
  values: Values;
  zones: Zones;
}

/** All that one seat may see of the table. Seat 0 is a watcher. */
export interface View {
  seat: number;
  active: number;
  turn: number;
  values: Values;
  zones: Zones;
  players: PlayerView[];
  teams?: TeamView[];
  /** By place id, where hidden cards have backs of their own: one for each card there. */
  backs?: Record<string, (string | null)[]>;
  /** By place id, where cards lie on others: for each card there, the index of its host. */
  hosts?: Record<string, (number | null)[]>;
  /** By place id, where hidden cards have states that the seat sees: those of each card there. */
  marks?: Record<string, (Values | null)[]>;
  /** By place id, at a free table: how each card there lies, where there is anything to say of one. */
  lies?: Record<string, Lie[]>;
}

export interface Lie {
  /** On a surface: where its middle is, from the surface's own, rightward and downward in hundredths of a card's width. */
  x?: number;
  y?: number;
  sideways?: true;
  counters?: number;
  /** It lies hidden, and this seat sees it only because it laid it there or has looked. */
  isPrivy?: true;
}

/** Names a place: `market`, `hand:2`, `board/d4` or `sea:1/d4`. `holder` is a seat, or a team for a team's zone. */
export function placeId(zone: string, holder = 0, cell?: string): string {
  return `${zone}${holder ? `:${holder}` : ""}${cell === undefined ? "" : `/${cell}`}`;
}

export function parsePlace(place: string): { zone: string; holder: number; cell?: string } {
  const [, zone = place, holder = 0, cell] = /^([^:/]+)(?::(\d+))?(?:\/(.*))?$/s.exec(place) ?? [];
  return { zone, holder: Number(holder), cell };
}

export interface Result {
  /** A tie lists those who share it, if any. A defeat is a loss of all together. */
  outcome: "win" | "tie" | "defeat" | "unfinished";
  winners: number[];
  /** In a game with a `score`: that of all together, or else each seat's in order. */
  score?: number;
  scores?: number[];
}
