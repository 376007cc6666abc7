// The library's whole surface. It wraps the runtime's classes, so that they stay free to change.
import { randomInt } from "node:crypto";
import { fileURLToPath } from "node:url";
import { createBot } from "./bots/index.ts";
import { compile, GameError } from "./compiler/index.ts";
import { readGame } from "./files/index.ts";
import type { Result, View } from "./model/view.ts";
import { Fault, Game as RuntimeGame, type Match as RuntimeMatch } from "./runtime/index.ts";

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
  /** `random`, `search`, `search:ITERATIONS`, `deduce` or a bot that the file names; without a name, its default. */
  bot(name?: string, options?: { seed?: number }): Bot;
}

/** Seats count from 1. Seat 0 is a watcher. */
export interface Match {
  /** The seats that may move now. */
  waiting(): number[];
  /** The seat's whole moves, made one at a time. In a race, the time runs out when every seat has played `pass`. */
  moves(seat: number): Iterable<string>;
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

/** `file` is a path, a file URL or a bundled game's name. If the file is at fault, this throws an error with `diagnostics`. */
export async function loadGame(file: string | URL, { players, set }: LoadOptions = {}): Promise<Game> {
  const { source } = await readGame(file instanceof URL ? fileURLToPath(file) : file);
  const { rules, diagnostics } = compile(source, { players, set });
  if (!rules) throw new GameError(diagnostics, source);
  const game = new RuntimeGame(rules);
  return {
    name: rules.name,
    seats: [...rules.seats],
    start: ({ seed = randomInt(2 ** 32) } = {}) => publicMatch(withLine(() => game.start({ seed }))),
    bot: (name, { seed = randomInt(2 ** 32) } = {}) => {
      const bot = createBot(game, name, { seed, now: () => performance.now() });
      return { choose: (knowledge) => bot.choose(knowledge as unknown as ReturnType<RuntimeMatch["knowledge"]>) };
    },
  };
}

function publicMatch(match: RuntimeMatch): Match {
  return {
    waiting: () => match.waiting(),
    moves: (seat) => match.moves(seat),
    play: (seat, move) => withLine(() => match.play(seat, move)),
    view: (seat) => structuredClone(match.view(seat)),
    log: (seat) => match.log(seat).flatMap(({ text }) => (text ? [text] : [])),
    result: () => match.result(),
    knowledge: (seat) => match.knowledge(seat) as unknown as Knowledge,
    clone: () => publicMatch(match.clone()),
  };
}

/** A fault in the rules names its line. */
function withLine<T>(run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof Fault) error.message = `Line ${error.at.line}: ${error.message}`;
    throw error;
  }
}
