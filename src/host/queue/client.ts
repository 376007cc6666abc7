// Hands jobs to the machines that run `tt worker`. A job is watched by the one call that waits for it, and is added
// again if Redis has lost it, so none is lost and none is counted twice.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Done } from "../../simulate/play/worker.ts";
import { packageVersion } from "../package.ts";
import type { OpenWorkers } from "../threads.ts";
import { connect, type Envelope, type Order, pack, QUEUE, QueueError, refusalOf, shown, unpack } from "./wire.ts";

/** In milliseconds. */
const TIMES = {
  job: 500,
  firstLook: 10,
  lastLook: 200,
  census: 500,
  firstWorker: 3000,
  complaint: 3000,
  absence: 60_000,
};
/** What a run that was killed leaves in Redis goes when a job ends this many seconds later. */
const LEFTOVERS = { age: 3600 };
/** BullMQ would keep its last 10,000 events for good, with a copy of each result. Nobody reads them. */
const STREAMS = { events: { maxLen: 10 } };
/** A worker of another version hands a job back, and another may take it. */
const REFUSALS = { attempts: 20, backoff: 100 };

/** `tell` is given news of a wait. Throws `QueueError`, now or from `run`. */
export async function openQueue(url: string, tell: (news: string) => void): Promise<OpenWorkers> {
  // Commands fail at once while Redis is away, and each caller then tries again.
  const connection = await connect(url, { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 10_000 });
  const queue = new Queue<Envelope, string>(QUEUE, { connection, streams: STREAMS }).on("error", () => {});
  const version = packageVersion();
  const gone = new QueueError(`Redis at ${shown(url)} has gone away.`, "Start it again, and repeat the command.");
  const pending = new Set<string>();
  let [threads, lastSeen, isOpen] = [0, performance.now(), true];
  let trouble: QueueError | undefined;

  /** Each worker is named by its threads and its version. */
  async function census(): Promise<QueueError | undefined> {
    const workers = await queue.getWorkers().catch((error) => refusalOf(url, error) ?? gone);
    if (workers instanceof QueueError) return workers;
    // Redis lists the clients of all its databases.
    const named = workers
      .filter(({ db }) => Number(db) === connection.options.db)
      .map(({ rawname = "" }) => /:w:(\d+)x(.*)$/.exec(rawname)?.slice(1) ?? ["0", "unknown"]);
    threads = named.reduce((total, [count, theirs]) => total + (theirs === version ? Number(count) : 0), 0);
    if (threads > 0) return undefined;
    const hint = `On each machine, run tt ${version} as: tt worker --redis ${shown(url)}`;
    const others = [...new Set(named.map(([, theirs]) => theirs))].join(", ");
    return new QueueError(
      others
        ? `The workers at ${shown(url)} are of another version (${others}).`
        : `No worker is connected to ${shown(url)}.`,
      hint,
    );
  }

  async function watch(): Promise<void> {
    for (let hasTold = false; isOpen; await sleep(TIMES.census, undefined, { ref: false })) {
      const problem = await census();
      if (!problem) [lastSeen, hasTold] = [performance.now(), false];
      const waited = performance.now() - lastSeen;
      if (waited > TIMES.absence) trouble = problem;
      if (!problem || hasTold || waited < TIMES.complaint || !isOpen) continue;
      tell(`${problem.message} Waiting for up to ${TIMES.absence / 1000} seconds.`);
      hasTold = true;
    }
  }

  async function outcomeOf(id: string, envelope: Envelope): Promise<string | QueueError | undefined> {
    const state = await queue.getJobState(id);
    if (state === "unknown")
      await queue.add("games", envelope, {
        jobId: id,
        ...REFUSALS,
        removeOnComplete: LEFTOVERS,
        removeOnFail: LEFTOVERS,
      });
    if (state !== "completed" && state !== "failed") return undefined;
    const job = await queue.getJob(id);
    return job && (state === "completed" ? job.returnvalue : new QueueError(`A worker gave up: ${job.failedReason}`));
  }

  async function close(): Promise<void> {
    isOpen = false;
    await Promise.allSettled([...pending].map((id) => queue.remove(id)));
    await queue.close();
    connection.disconnect();
  }

  for (let problem = await census(); problem; problem = await census()) {
    if (performance.now() - lastSeen > TIMES.firstWorker) return close().then(() => Promise.reject(problem));
    await sleep(TIMES.lastLook);
  }
  void watch();
  return {
    // A second job for each thread is on its way while the first is played.
    get count() {
      return 2 * Math.max(threads, 1);
    },
    jobLength: TIMES.job,
    async run({ source, settings }, job) {
      const [id, envelope] = [randomUUID(), { version, order: pack({ source, settings, job } satisfies Order) }];
      pending.add(id);
      for (let wait = TIMES.firstLook; isOpen && !trouble; wait = Math.min(TIMES.lastLook, 1.5 * wait)) {
        const outcome = await outcomeOf(id, envelope).catch((error) => refusalOf(url, error));
        if (outcome instanceof QueueError) throw outcome;
        if (outcome) {
          pending.delete(id);
          await queue.remove(id).catch(() => {});
          return unpack<Done>(outcome);
        }
        await sleep(wait);
      }
      throw trouble ?? new QueueError("The run was stopped.");
    },
    close,
  };
}
