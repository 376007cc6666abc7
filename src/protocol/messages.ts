import type { Offer } from "../model/decision.ts";
import type { GameInfo } from "../model/game-info.ts";
import type { Observation } from "../model/observation.ts";
import type { Pointer, SeatPosition, SeatState } from "../model/table.ts";
import type { Patch } from "./patch.ts";
import type { ChatLine, HouseRules, RoomState, TableSettings } from "./room.ts";

/** Rises only when a client of the last version would go wrong. Fields and messages may be added within a version. */
export const PROTOCOL = 1;

/** The longest message that a client may send, in bytes. */
export const MAX_MESSAGE = 16 * 1024;

/** In characters. */
export const MAX_NAME = 24;
export const MAX_CHAT = 500;

/** In seconds. */
export const TURN_CLOCK = { least: 5, most: 7 * 24 * 3600 };
export const MOST_STARS = 5;

/** What a client may ask for: positions as `patches`, only the last of the log's `pages`, and the others' `pointers`. */
export type Feature = "patches" | "pages" | "pointers";

/** Why the server closed a socket, where trying again would not help. The close reason says it in words. */
export const CLOSE = { malformed: 4400, noTable: 4404, version: 4426, limit: 4429 } as const;

/** The first message on a socket. The client makes up the token, and whoever shows it again has the same seat. */
export interface Hello {
  type: "hello";
  protocol: number;
  token: string;
  wants?: Feature[];
}

export type Request =
  /** Takes a seat, by default the first open one. Someone who has a seat keeps it, under the new name. */
  | { type: "sit"; name?: string; seat?: number }
  | { type: "stand" }
  | ({ type: "configure"; listed?: boolean } & TableSettings)
  /** Seats a bot, by default the game's own, by default in every open seat. */
  | { type: "addBot"; seat?: number; bot?: string }
  | { type: "removeBot"; seat: number }
  /** `name` is for a watcher. */
  | { type: "chat"; text: string; name?: string }
  | { type: "rematch" }
  /** The host has the last open seat kept for them, or lets it go. */
  | { type: "keepSeat"; keeps: boolean }
  | ({ type: "setRules" } & HouseRules)
  /** Gives up the seat, in the middle of a match too. */
  | { type: "leave" }
  /** Opens the seat of someone who is gone. The host may open anyone's, who then cannot sit here again. */
  | { type: "vacate"; seat: number }
  /** Each of these two is put to the others, where it needs their consent. */
  | { type: "undo" }
  | { type: "end" }
  | { type: "vote"; agrees: boolean }
  /** Pins a note for the designer to the position after that many moves, by default the present one. */
  | { type: "remark"; text: string; moves?: number }
  | { type: "rate"; stars: number }
  /** `seen` is what the player was looking at, so that a late move cannot answer a later question. */
  | { type: "move"; move: string; seen?: { match: number; moves: number }; reaction?: number }
  /** Ends the pause that has this decision id. */
  | { type: "proceed"; decision: number }
  | { type: "offer"; words: string[] }
  | { type: "moves" }
  | { type: "history"; moves: number }
  | { type: "hint" };

export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;

/** A seat's log, or for those who want pages, the end of it. */
export interface LogPage {
  log: Observation[];
  /** How many entries come before it, if any do. */
  logStart?: number;
}

/** What a reply carries, for the requests that ask something. */
export interface Answers {
  offer?: Offer;
  moves?: string[];
  history?: Pick<SeatState, "view"> & LogPage;
  hint?: string;
}

/** A request that changes something is carried out once for each `id`, however often it is sent. */
export type ClientMessage =
  Hello | (Request & { id: string }) | { type: "sync" } | { type: "ping" } | ({ type: "point" } & Pointer);

/** Everything that one client may know. `position` is missing until the table starts. */
export interface SnapshotMessage extends LogPage {
  type: "snapshot";
  protocol: number;
  /** Counts the snapshots and updates on this socket. After a gap, the client sends `sync` for a new snapshot. */
  seq: number;
  game: GameInfo;
  room: RoomState;
  position?: SeatPosition;
  chat: ChatLine[];
}

/** What has changed. `room` and `position` replace the last; `log` and `chat` are appended. */
export interface UpdateMessage extends Partial<Pick<SnapshotMessage, "room" | "position" | "log" | "chat">> {
  type: "update";
  seq: number;
  /** In place of `position`, for those who want patches, unless that is small. */
  patch?: Patch;
}

/** Follows the update that the request caused. */
export interface Reply extends Answers {
  type: "reply";
  id: string;
  /** Why nothing was done. */
  refusal?: string;
  /** The request came too soon, and may be sent again after this many milliseconds. */
  retry?: number;
}

export type ServerMessage =
  | SnapshotMessage
  | UpdateMessage
  | Reply
  | { type: "pong"; seq: number }
  | ({ type: "pointer"; seat: number } & Pointer)
  /** About a message that had no id to reply to, or that play `isPaused` until the next snapshot. */
  | { type: "error"; message: string; isPaused?: true };
