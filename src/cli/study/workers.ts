import { type OpenWorkers, startThreads } from "../../host/threads.ts";
import { type ProgressListener, Runner } from "../../simulate/play/runner.ts";
import { ProgressBar } from "./progress.ts";

export interface WorkerFlags {
  threads?: number;
  redis?: string;
}

export interface Crew {
  runner: Runner;
  /** Training talks to its workers too often for a network, so it always has this computer's threads. */
  trainer: Runner;
  /** A first Ctrl-C aborts it, and a second ends the program. */
  signal: AbortSignal;
}

/** Does something with workers and a progress bar, and then lets them go. */
export async function withWorkers<Answer>(flags: WorkerFlags, work: (crew: Crew) => Promise<Answer>): Promise<Answer> {
  const progress = new ProgressBar();
  const show: ProgressListener = (what, done, total) => progress.show(what, done, total);
  const queue =
    flags.redis === undefined
      ? undefined
      : await (await import("./redis.ts")).queueAt(flags.redis, () => progress.clear());
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once("SIGINT", stop);
  let threads: OpenWorkers | undefined;
  const trainer = (): Runner => {
    threads ??= startThreads(flags.threads);
    return new Runner(threads, show);
  };
  try {
    return await work({
      runner: queue ? new Runner(queue, show) : trainer(),
      get trainer() {
        return trainer();
      },
      signal: stopper.signal,
    });
  } finally {
    process.off("SIGINT", stop);
    progress.clear();
    await Promise.all([threads?.close(), queue?.close()]);
  }
}
