import type { Weights } from "../bots/index.ts";
import type { GameSource, Settings } from "../compiler/index.ts";
import type { Game, Random } from "../runtime/index.ts";
import type { GameBuilder } from "./chapter.ts";
import type { Clock } from "./clock.ts";
import type { SaveStore } from "./save.ts";

/** What is played, and by whom. */
export interface SessionSetup {
  source: GameSource;
  /** The options. There are as many players as `seats`. */
  set?: Settings["set"];
  /** For each seat: "human", a bot such as "search:200", or null for the game's default bot. */
  seats: (string | null)[];
  /** Without them, players go by their seats' names. */
  names?: string[];
}

/** What a session needs of the system that it runs on. */
export interface Host {
  clock: Clock;
  /** Random numbers that nobody can predict. */
  entropy: Random;
  /** What has been learnt of a game by now. It is asked before each move of a bot that learns, and must not wait. */
  school?(game: Game): Weights | undefined;
}

/** How a session is run. None of this is saved. Times are in milliseconds. */
export interface SessionOptions extends Host {
  /** Without a seed, chance comes from `entropy`. */
  seed?: number;
  store?: SaveStore;
  /** Compiles the rules. Give one that remembers, to share a `Game` between tables. */
  build?: GameBuilder;
  /** Whether the rules' `pause` steps wait for people. Default: false. */
  pauses?: boolean;
  /** Once one person has ended a pause, the others have this long to follow. Default: no limit. */
  pauseTimeLimit?: number;
  /** If false, a race has no clock: it waits for the people's answers, and the bots come after. Default: true. */
  timedRaces?: boolean;
  /** The least time that a bot takes over its first move in a row, so that people can follow. Default: 0. */
  botDelay?: number;
  /** A bot that has thought this long plays what it has. Default: no limit. */
  botTimeLimit?: number;
  /** If true, a bot stops at a fault in the rules, as in a simulation. Otherwise it makes another move. Default: false. */
  haltsAtFaults?: boolean;
  /** How far this seat's reported reaction may be ahead of its arrival: its line's round trip. Default: 0. */
  grace?: (seat: number) => number;
  /** Whether tables offer the playtest console, which sees every secret. Default: false. */
  console?: boolean;
  /** Lets the console add a scenario to the game file. It gives the file's name, or throws the reason why not. */
  keepScenario?: (add: (text: string) => string) => string;
}

export interface RestoreOptions extends SessionOptions {
  /** Who plays from now on, in place of those in the save. */
  seats?: SessionSetup["seats"];
  names?: SessionSetup["names"];
  /** Which game of the save, from 1. Only the last, which is the default, can be given a `store`. */
  game?: number;
}
