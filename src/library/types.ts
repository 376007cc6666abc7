// The types that both entries of the library export. Programs depend on every name here.
import type { Result, View } from "../model/view.ts";

export type { Diagnostic } from "../compiler/diagnostics.ts";
export type { Cards, CellView, Datum, Face, PlayerView, Result, TeamView, View } from "../model/view.ts";

export interface LoadOptions {
  players?: number;
  /** Values for the game's options. */
  set?: Record<string, number | boolean | string>;
}

/** A game's rules, for one number of players and one setting of its options. */
export interface Game {
  readonly name: string;
  /** The seats' names. Seat 1 is the first. */
  readonly seats: readonly string[];
  /** The same seed and moves give the same match. */
  start(options?: { seed?: number }): Match;
  /**
   * `random`, `search`, `search:ITERATIONS`, `learned`, `expert`, `deduce` or a bot that the file names; without a name,
   * its default. If `learned` or `expert` is asked for before `train`, this waits until the game has been learnt.
   */
  bot(name?: string, options?: { seed?: number }): Bot;
  /** Learns the game, for `learned` and `expert`. */
  train(options?: TrainOptions): Promise<void>;
}

/** With a seed or a number of games, training starts from nothing, and gives the same player every time. */
export interface TrainOptions {
  seed?: number;
  games?: number;
  /** Ends the training early. The bots then play with what has been learnt. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(done: number): void;
}

/** Seats count from 1. Seat 0 is a watcher. */
export interface Match {
  /** The seats that may move now. */
  waiting(): number[];
  /** The seat's whole moves, made one at a time. In a race, the time runs out when every seat has played `pass`. */
  moves(seat: number): Iterable<string>;
  /** The moves that the seat may make whether or not it is waited for, such as resigning. `moves` leaves them out. */
  anytimeMoves(seat: number): Iterable<string>;
  /** An illegal move throws, with the reason as its message, and changes nothing. So does a fault in the rules. */
  play(seat: number, move: string): void;
  view(seat: number): View;
  /** What the seat has seen happen, in sentences. */
  log(seat: number): string[];
  result(): Result | undefined;
  /** All that the seat knows, for a bot of the same game. */
  knowledge(seat: number): Knowledge;
  /** A match that goes its own way from here, with the same dice to come. */
  clone(): Match;
}

declare const opaque: unique symbol;

export interface Knowledge {
  readonly [opaque]: true;
}

export interface Bot {
  choose(knowledge: Knowledge): string;
}
