import type { Rules } from "../../rules/tables.ts";
import { addTally, type Tally } from "../tally.ts";
import type { Mishap, Setup } from "./batch.ts";
import type { BatchResult, BatchTask } from "./worker.ts";

/** A batch grows until it takes about this long: short enough for the progress bar and for Ctrl-C. */
const BATCH_MILLISECONDS = 100;
const LARGEST_GROWTH = 16;

/** Where batches are played. Each worker answers with `playBatch`. */
export interface Workers {
  /** How many batches can be played at once. */
  count: number;
  run(task: BatchTask): Promise<BatchResult>;
}

type ProgressListener = (what: string, done: number, total: number) => void;

export interface Run {
  /** For the progress bar. */
  what: string;
  rules: Rules;
  setup: Setup;
  games: number;
  /** Once it is aborted, the run gives what it has so far. */
  signal?: AbortSignal;
}

export interface Played extends Tally {
  /** From the start of the first batch to the end of the last. */
  seconds: number;
}

export class GameFault extends Error {
  constructor(
    readonly run: Run,
    readonly mishap: Mishap,
  ) {
    super(mishap.message);
  }
}

/** Spreads runs over workers. */
export class Runner {
  constructor(
    private readonly workers: Workers,
    private readonly onProgress?: ProgressListener,
  ) {}

  /** Gives nothing if it is stopped before any game ends. Throws the `GameFault` of the earliest game with one. */
  async run(run: Run): Promise<Played | undefined> {
    const { workers, onProgress } = this;
    const { what, setup, games, signal } = run;
    const rules = JSON.stringify(run.rules);
    const mishaps: Mishap[] = [];
    let tally: Tally | undefined;
    let [next, started, ended] = [0, Number.POSITIVE_INFINITY, 0];

    const feed = async (): Promise<void> => {
      for (let size = 1; next < games && mishaps.length === 0 && !signal?.aborted; ) {
        const from = next;
        // Batches shrink towards the end, so that the workers finish together.
        next += Math.min(size, Math.ceil((games - next) / workers.count));
        const done = await workers.run({ rules, batch: { ...setup, from, to: next } });
        if (signal?.aborted) return;
        if ("code" in done.outcome) mishaps.push(done.outcome);
        else if (tally) addTally(tally, done.outcome);
        else tally = done.outcome;
        [started, ended] = [Math.min(started, done.started), Math.max(ended, done.ended)];
        size = Math.ceil(size * Math.min(LARGEST_GROWTH, BATCH_MILLISECONDS / (done.ended - done.started)));
        onProgress?.(what, tally?.results.games ?? 0, games);
      }
    };

    if (signal?.aborted) return undefined;
    onProgress?.(what, 0, games);
    await untilAborted(Promise.all(Array.from({ length: workers.count }, feed)), signal);
    if (mishaps.length > 0) throw new GameFault(run, mishaps.sort((a, b) => a.index - b.index)[0]);
    return tally && { ...tally, seconds: (ended - started) / 1000 };
  }
}

/** One game of slow bots may take minutes, so a run that is stopped does not wait for its batches. */
function untilAborted(work: Promise<unknown>, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", resolve);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", resolve));
  });
}
