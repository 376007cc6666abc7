import type { Span } from "../../rules/span.ts";
import { Fault } from "../../runtime/search/index.ts";

/** Beyond this, a run's seeds would repeat. */
export const MOST_GAMES = 2_000_000_000;

/** Who plays a run of games, and from which seed. */
export interface Setup {
  seats: string[];
  seed: number;
  /** Follow each move, which makes a game of `random` seats many times slower. */
  isFollowed: boolean;
  /** A bot that takes the first seat in the first game, the second in the second, and so on round. */
  challenger?: string;
  /** The decisions after which a game that is followed is given up. */
  horizon?: number;
}

/** Games `from` up to `to` of a run. Its tally depends on these and the rules alone. */
export interface Batch extends Setup {
  from: number;
  to: number;
}

/** A fault in the rules, and the game of the run that met it. */
export interface Mishap {
  index: number;
  seed: number;
  seats: readonly string[];
  code: string;
  message: string;
  hint: string;
  at: Span;
}

/** Throws any error but a fault in the rules again. */
export function mishapOf(error: unknown, index: number, runSeed: number, seats: readonly string[]): Mishap {
  if (!(error instanceof Fault)) throw error;
  const { code, message, hint, at } = error;
  return { index, seed: gameSeed(runSeed, index), seats, code, message, hint, at };
}

/** What `tt play --seed` takes to play that game of a run again. Runs with nearby seeds lie far apart. */
export function gameSeed(runSeed: number, index: number): number {
  return (Math.imul(runSeed, 0x9e3779b1) + index) & 0x7fff_ffff;
}

export function seatsOfGame({ seats, challenger }: Setup, index: number): string[] {
  return challenger === undefined ? seats : seats.with(index % seats.length, challenger);
}

export function isAllRandom(seats: readonly string[]): boolean {
  return seats.every((seat) => seat === "random");
}
