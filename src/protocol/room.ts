import type { GameInfo, Setting } from "../model/game-info.ts";

/** The people around an online table, as opposed to the game on it. */
export interface RoomState {
  /** Whether the lobby shows it. Otherwise only its link leads here. */
  listed: boolean;
  /** A table starts once it is full. */
  status: "waiting" | "playing" | "over";
  /** Counts the matches that have started here. */
  match: number;
  /** Your own seat, or 0 if you are watching. */
  seat: number;
  seats: SeatInfo[];
  watchers: number;
  /** The bots that may take a seat. The first is the default. */
  bots: string[];
  /** Rises when a picture or a font has changed, so that it is fetched again. */
  edition?: number;
  /** Whoever opened the table. Their `seat` is 0 while they have none, and the last open one may be kept for them. */
  host?: { seat: number; isYou: boolean; keepsSeat: boolean };
  rules?: HouseRules;
  /** By seat, under a clock: the milliseconds that were left when this was sent, or null for a seat that is not awaited. */
  timeLeft?: (number | null)[];
  /** The seats that you could take, though the match has started. */
  vacancies?: number[];
  poll?: Poll;
  keeping?: Keeping;
  /** The stars that you gave this match. */
  rating?: number;
}

/** What the host may change at any time. */
export interface HouseRules {
  /** The seconds that a turn may take before the default bot plays it, or 0 for no limit. */
  clock?: number;
  /** Whether moves may be taken back in a game with rules. At a free table they always may. */
  undo?: boolean;
}

/** A motion that is carried once all who are asked have agreed. */
export interface Poll {
  motion: "undo" | "end";
  by: number;
  /** The seats that have yet to agree. */
  awaited: number[];
}

/** It is there if the server keeps games for their designer. Without `days`, it keeps them for good. */
export interface Keeping {
  days?: number;
}

export type SeatInfo =
  | { kind: "open" }
  /** One that `isStandIn` took over from a person in this match, and can hand the seat on. */
  | { kind: "bot"; name: string; bot: string; isStandIn?: true }
  /** Someone who `isGone` has been away for long enough that their seat may be given away. */
  | { kind: "person"; name: string; connected: boolean; wantsRematch: boolean; isGone?: true };

export interface ChatLine {
  /** 0 for a watcher. */
  seat: number;
  name: string;
  text: string;
  /** The table itself says it, as of who has come or gone. */
  isNotice?: true;
}

export interface TableSettings {
  players?: number;
  set?: Record<string, Setting>;
}

/** The answer to `GET /api/lobby`. */
export interface Lobby {
  protocol: number;
  games: ({ id: string } & Pick<GameInfo, "name" | "about" | "players">)[];
  /** The listed tables, newest first. */
  tables: TableListing[];
  keeping?: Keeping;
}

export interface TableListing {
  id: string;
  game: string;
  status: RoomState["status"];
  seats: number;
  open: number;
  names: string[];
}

/** The body of `POST /api/mine`: tables that a client has visited, and its token at each. */
export interface Visited {
  tables: { id: string; token: string }[];
}

export const MOST_VISITED = 100;

/** Its answer: those of them where that token has a seat or is the host's, the most recently used first. */
export interface OwnTables {
  tables: (TableListing & { isYourMove: boolean })[];
}

/** The body of `POST /api/tables`, which answers `{ id }`. Every route refuses with `{ error }`. */
export interface NewTable extends TableSettings {
  /** An id from the lobby's `games`. */
  game: string;
  listed?: boolean;
  /** Whoever says hello with it is the table's host, and has a seat kept. */
  token?: string;
}
