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
}

export type SeatInfo =
  | { kind: "open" }
  | { kind: "bot"; name: string; bot: string }
  | { kind: "person"; name: string; connected: boolean; wantsRematch: boolean };

export interface ChatLine {
  /** 0 for a watcher. */
  seat: number;
  name: string;
  text: string;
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
  tables: { id: string; game: string; status: RoomState["status"]; seats: number; open: number; names: string[] }[];
}

/** The body of `POST /api/tables`, which answers `{ id }`. Every route refuses with `{ error }`. */
export interface NewTable extends TableSettings {
  /** An id from the lobby's `games`. */
  game: string;
  listed?: boolean;
}
