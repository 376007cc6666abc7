// Trains the bots of tables in another thread, one game at a time, so that no table waits for it.
import { Worker } from "node:worker_threads";
import type { Weights } from "../../bots/index.ts";
import type { Game } from "../../runtime/index.ts";
import { packagePath } from "../package.ts";
import { keyOf } from "./cache.ts";
import { planFor } from "./plan.ts";
import type { Enrolment } from "./school-worker.ts";

/** A server's visitors can ask for any number of settings. Beyond this many, a game waits for its next move to ask. */
const MOST_WAITING = 8;

interface Pupil {
  weights?: Weights;
}

const byGame = new WeakMap<Game, Pupil>();
/** By their key in the cache. The first is being trained. */
const waiting = new Map<string, { pupil: Pupil; enrolment: Enrolment }>();

/** What is known of the game by now. Asking starts the training, if any is needed. */
export function school(game: Game): Weights | undefined {
  const pupil = byGame.get(game) ?? enrol(game);
  return pupil.weights;
}

function enrol(game: Game): Pupil {
  const key = keyOf(game.rules);
  let pupil = waiting.get(key)?.pupil;
  if (!pupil) {
    const { known, course } = planFor(game);
    pupil = { weights: known?.weights };
    if (course && waiting.size >= MOST_WAITING) return pupil;
    if (course && waiting.set(key, { pupil, enrolment: { rules: game.rules, course } }).size === 1) teachNext();
  }
  byGame.set(game, pupil);
  return pupil;
}

function teachNext(): void {
  for (const [key, { pupil, enrolment }] of waiting) {
    const worker = new Worker(packagePath("dist", "school-worker.js"), { workerData: enrolment });
    worker.on("message", (weights: Weights) => Object.assign(pupil, { weights }));
    // The bot then goes on with what it has, or with a search.
    worker.on("error", () => {});
    worker.on("exit", () => waiting.delete(key) && teachNext());
    worker.unref();
    return;
  }
}
