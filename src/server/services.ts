import type { GameSource } from "../compiler/index.ts";
import { systemClock } from "../host/system.ts";
import { ENGINE_REVISION } from "../rules/tables.ts";
import type { Game } from "../runtime/index.ts";
import { type BuildSettings, buildGame, type Clock } from "../session/index.ts";
import type { Limits } from "./limits.ts";
import type { Store } from "./store.ts";

/** What all the tables of a server share. */
export interface Services {
  store: Store;
  games: GameCache;
  clock: Clock;
  limits: Limits;
  /** Tells the host of an error that stops one table or request, and nothing else. */
  report(error: unknown): void;
}

/** A game file as it was when it was read. */
export interface HostedGame {
  /** Tells it from other files, across restarts too. Pictures are looked for beside it. */
  path: string;
  source: GameSource;
}

const GAMES_KEPT = 200;

/** Compiled rules, shared by all the tables that play the same text with the same settings. */
export class GameCache {
  readonly #games = new Map<string, Game>();

  /** Throws `GameError` or `SettingsError`. */
  readonly build = (source: GameSource, settings: BuildSettings): Game => {
    const key = JSON.stringify([settings.revision ?? ENGINE_REVISION, settings.players, settings.set ?? {}, source]);
    const game = this.#games.get(key) ?? buildGame(source, settings);
    // A map keeps its order, so the first key is the one that has gone longest unused.
    this.#games.delete(key);
    this.#games.set(key, game);
    const [stalest] = this.#games.keys();
    if (this.#games.size > GAMES_KEPT) this.#games.delete(stalest);
    return game;
  };
}

/** How long all the tables' bots together may hold the event loop at a time, in milliseconds. */
const TURN = 2;

/**
 * A clock whose immediate tasks take turns, so that sockets wait for one slice of thought however many bots think.
 * What a task throws goes to `report`, and stops no other table.
 */
export function sharedClock(report: (error: unknown) => void): Clock {
  const tasks = new Set<() => void>();
  let isScheduled = false;

  function schedule(): void {
    if (isScheduled || tasks.size === 0) return;
    isScheduled = true;
    setImmediate(() => {
      isScheduled = false;
      const end = systemClock.now() + TURN;
      for (const task of tasks) {
        task();
        if (systemClock.now() >= end) break;
      }
      schedule();
    });
  }

  return {
    now: systemClock.now,
    after(delay, callback) {
      const task = (): void => {
        tasks.delete(task);
        try {
          callback();
        } catch (error) {
          report(error);
        }
      };
      if (delay > 0) return systemClock.after(delay, task);
      tasks.add(task);
      schedule();
      return () => tasks.delete(task);
    },
  };
}
