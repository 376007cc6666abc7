import type { GameSource } from "../compiler/index.ts";
import { systemClock } from "../host/system.ts";
import { ENGINE_REVISION } from "../rules/tables.ts";
import type { Game } from "../runtime/index.ts";
import { type BuildSettings, buildGame, type Clock } from "../session/index.ts";
import { Assets } from "./assets.ts";
import type { Limits } from "./limits.ts";
import { type Database, StoreError } from "./store/database.ts";
import { TableStore } from "./store/tables.ts";
import { Writer } from "./store/writer.ts";

/** How a server was set up, as plain data that a thread of it can be given too. */
export interface Terms {
  /** A secret of the servers that share a store, by which this one is known there. */
  id: string;
  limits: Limits;
  /** Whether the store outlasts the process. */
  isLasting: boolean;
  /** Whether a changed file is taken up in the middle of a match. */
  isWatching: boolean;
}

/** What all the tables of one thread share. */
export interface Services extends Terms {
  database: Database;
  tables: TableStore;
  writer: Writer;
  assets: Assets;
  games: GameCache;
  clock: Clock;
  /** Tells the host of an error that stops one table or request, and nothing else. */
  report(error: unknown): void;
}

/** `failed` is told of a write that has failed for good. A shared database is waited for. */
export function servicesOf(
  terms: Terms,
  database: Database,
  report: Services["report"],
  failed: (error: StoreError) => void,
): Services {
  const tables = new TableStore(database);
  const writer = new Writer(tables, (error) => {
    if (!database.traits.isShared) failed(error as StoreError);
    else if (!(error instanceof StoreError)) report(error);
    return database.traits.isShared;
  });
  const assets = new Assets(database, terms.isLasting);
  return { ...terms, database, tables, writer, assets, games: new GameCache(), clock: sharedClock(report), report };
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
function sharedClock(report: (error: unknown) => void): Clock {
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
