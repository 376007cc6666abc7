import type { Decision, Offer } from "./decision.ts";
import type { GameInfo } from "./game-info.ts";
import type { Observation } from "./observation.ts";
import type { Result, View } from "./view.ts";

/** All that a screen needs to draw one seat. */
export interface SeatState {
  game: GameInfo;
  view: View;
  log: readonly Observation[];
  /** Missing once the game is over. */
  decision?: Decision;
  result?: Result;
  /** How many moves have been made. */
  moves: number;
  /** Something to tell the players that is no part of the game: a fault in the rules, a reload, a lost connection. */
  notice?: string;
}

/** The part of it that a move replaces. */
export type SeatPosition = Omit<SeatState, "game" | "log">;

/** Why a request was turned down, in words for the player, or `undefined` if it was carried out. */
export type Refusal = string | undefined;

export const MOST_LISTED_MOVES = 2000;

/** Where a player's hand is at a free table. Without a `place`, it has left the table. */
export interface Pointer {
  place?: string;
  /** On a surface, in its own units. Elsewhere, in hundredths of the place's width and height. */
  x?: number;
  y?: number;
  /** What it drags: a thing by its place and, where everyone sees into that, by its index there. */
  carries?: { place: string; index?: number };
}

/** A screen's connection to a match, whether that runs in this process or on a server. */
export interface Table {
  /** The seats that people play at this screen. A watcher has none, and asks for seat 0. */
  readonly seats: readonly number[];
  state(seat: number): SeatState;
  /** Calls `listener` after every change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
  /** What may follow `words`, or nothing if no legal move starts that way. */
  offer(seat: number, words: readonly string[]): Promise<Offer | undefined>;
  /** The seat's whole moves, up to `MOST_LISTED_MOVES`. */
  legalMoves(seat: number): Promise<string[]>;
  /**
   * In a race, `reaction` is the milliseconds since this screen showed it. `seen` is how many moves had been made when
   * the player began this one, by default all.
   */
  play(seat: number, move: string, reaction?: number, seen?: number): Promise<Refusal>;
  /** Ends a pause, for this screen's seats. */
  proceed(): void;
  /** The table as the seat saw it after that many moves, and the log up to then. */
  history(seat: number, moves: number): Promise<Pick<SeatState, "view" | "log">>;
  rematch(): Promise<Refusal>;
  /** A good move for the seat. */
  hint?(seat: number): Promise<string | undefined>;
  undo?(seat: number): Promise<Refusal>;
  /** At a free table that others share: shows them this player's hand, and follows theirs until the returned function is called. */
  point?(pointer: Pointer): void;
  watchPointers?(listener: (seat: number, pointer: Pointer) => void): () => void;
  /** Runs a line of the playtest console, and gives its answer. */
  console?(seat: number, line: string): Promise<string>;
}
