import { type Course, type Progress, trainWith, type Weights } from "../../bots/index.ts";
import type { Game } from "../../runtime/index.ts";
import { addTally, type Tally } from "../tally.ts";
import type { Mishap, Setup } from "./batch.ts";
import type { Done, Job, Outcomes, Subject } from "./worker.ts";

const LARGEST_GROWTH = 16;

/** Where jobs are done. Each worker answers with `doJob`. */
export interface Workers {
  /** How many jobs can be done at once. It may change. */
  readonly count: number;
  /** A job grows until it takes about this many milliseconds. */
  readonly jobLength: number;
  run(subject: Subject, job: Job): Promise<Done>;
}

export type ProgressListener = (what: string, done: number, total: number) => void;

/** Games that are shared out among the workers. */
export interface Work {
  /** For the progress bar. */
  what: string;
  subject: Subject;
  games: number;
  /** Once it is aborted, the run gives what it has so far. */
  signal?: AbortSignal;
}

export interface Run extends Work {
  setup: Setup;
  weights?: Weights;
}

export interface Played extends Tally {
  /** From the start of the first job to the end of the last. */
  seconds: number;
}

export class GameFault extends Error {
  constructor(
    readonly subject: Subject,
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

  /** Gives nothing if it is stopped before any game ends. */
  async run({ setup, weights, ...work }: Run): Promise<Played | undefined> {
    let tally: Tally | undefined;
    const seconds = await this.spread(
      work,
      (from, to) => ({ do: "batch", batch: { ...setup, from, to }, weights }),
      (part) => {
        if (tally) addTally(tally, part);
        else tally = part;
      },
    );
    return tally && { ...tally, seconds };
  }

  /** Gives the jobs' outcomes in the order of their games, as far as it came without a gap. */
  async collect<Kind extends Job["do"]>(
    work: Work,
    jobOf: (from: number, to: number) => Job & { do: Kind },
  ): Promise<Outcomes[Kind][]> {
    const parts = new Map<number, { outcome: Outcomes[Kind]; to: number }>();
    await this.spread<Kind>(work, jobOf, (outcome, from, to) => parts.set(from, { outcome, to }));
    const outcomes: Outcomes[Kind][] = [];
    for (let part = parts.get(0); part; part = parts.get(part.to)) outcomes.push(part.outcome);
    return outcomes;
  }

  /** Each round's games are split evenly, which changes nothing of what is learnt. */
  train(game: Game, course: Course, { what, subject, signal }: Omit<Work, "games">): Promise<Progress> {
    const { workers } = this;
    const play: Parameters<typeof trainWith>[2] = (weights, practice) => {
      const games = practice.to - practice.from;
      const parts = Math.min(workers.count, games);
      const cut = (part: number): number => practice.from + Math.floor((part * games) / parts);
      const jobs = Array.from({ length: parts }, async (_, part) => {
        const share = { ...practice, from: cut(part), to: cut(part + 1) };
        return (await workers.run(subject, { do: "practice", practice: share, weights })).outcome;
      });
      return Promise.all(jobs) as Promise<Outcomes["practice"][]>;
    };
    return trainWith(game, course, play, { signal, onProgress: ({ done }) => this.onProgress?.(what, done, 1) });
  }

  /** Gives the seconds that it took. Throws the `GameFault` of the earliest game with one. */
  private async spread<Kind extends Job["do"]>(
    { what, subject, games, signal }: Work,
    jobOf: (from: number, to: number) => Job & { do: Kind },
    take: (outcome: Outcomes[Kind], from: number, to: number) => void,
  ): Promise<number> {
    const { workers, onProgress } = this;
    const mishaps: Mishap[] = [];
    const feeders: Promise<void>[] = [];
    let [next, played, started, ended] = [0, 0, Number.POSITIVE_INFINITY, 0];

    const feed = async (): Promise<void> => {
      for (let size = 1; next < games && mishaps.length === 0 && !signal?.aborted; ) {
        const from = next;
        // Jobs shrink towards the end, so that the workers finish together.
        const to = from + Math.min(size, Math.ceil((games - from) / workers.count));
        next = to;
        const done = (await workers.run(subject, jobOf(from, to))) as Done<Outcomes[Kind]>;
        if (signal?.aborted) return;
        if ("code" in done.outcome) mishaps.push(done.outcome);
        else take(done.outcome, from, to);
        played += to - from;
        ended = performance.now();
        started = Math.min(started, ended - done.milliseconds);
        size = Math.ceil(size * Math.min(LARGEST_GROWTH, workers.jobLength / done.milliseconds));
        onProgress?.(what, played, games);
        hire();
      }
    };
    const hire = (): void => {
      while (feeders.length < workers.count && next < games) {
        const feeder = feed();
        // It may fail while an earlier one is awaited.
        feeder.catch(() => {});
        feeders.push(feeder);
      }
    };
    const finish = async (): Promise<void> => {
      for (const feeder of feeders) await feeder;
    };

    if (signal?.aborted) return 0;
    onProgress?.(what, 0, games);
    hire();
    await untilAborted(finish(), signal);
    if (mishaps.length > 0) throw new GameFault(subject, mishaps.sort((a, b) => a.index - b.index)[0]);
    return (ended - started) / 1000;
  }
}

/** One game of slow bots may take minutes, so a run that is stopped does not wait for its jobs. */
function untilAborted(work: Promise<unknown>, signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", resolve);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", resolve));
  });
}
