import { UnrecoverableError, Worker } from "bullmq";
import { compileToPlay } from "../../compiler/index.ts";
import type { Subject } from "../../simulate/play/worker.ts";
import { packageVersion } from "../package.ts";
import { startThreads } from "../threads.ts";
import { connect, type Envelope, type Order, pack, QUEUE, unpack } from "./wire.ts";

/** In milliseconds. The job of a worker that was killed goes to another once its lock has run out, and is seen to have. */
const LOCKS = { lockDuration: 5000, stalledInterval: 2000, maxStalledCount: 20 };
const KEPT_GAMES = 8;

export interface QueueWorker {
  threads: number;
  /** Finishes the jobs that are under way. */
  close(): Promise<void>;
}

/** Does jobs in threads, so that this one stays free to renew their locks. Throws `QueueError`. */
export async function startWorker(
  url: string,
  count: number | undefined,
  tell: (news: string) => void,
): Promise<QueueWorker> {
  const connection = await connect(url, { maxRetriesPerRequest: null });
  const threads = startThreads(count);
  const version = packageVersion();
  const subjects = new Map<string, Subject>();

  function subjectOf({ source, settings }: Order): Subject {
    const key = JSON.stringify([source, settings]);
    const rules = subjects.get(key)?.rules ?? compileToPlay(source, settings).rules;
    if (!rules) throw new UnrecoverableError("The game does not compile here.");
    if (!subjects.has(key)) tell(`Playing ${rules.name}.`);
    for (const old of [...subjects.set(key, { rules, source, settings }).keys()].slice(0, -KEPT_GAMES))
      subjects.delete(old);
    return { rules, source, settings };
  }

  async function work({ data }: { data: Envelope }): Promise<string> {
    if (data.version !== version) throw new Error(`It runs tt ${version}, and the job is from tt ${data.version}.`);
    const order = unpack<Order>(data.order);
    return pack(await threads.run(subjectOf(order), order.job));
  }

  const options = { connection, name: `${threads.count}x${version}`, concurrency: threads.count + 1, ...LOCKS };
  const worker = new Worker<Envelope, string>(QUEUE, work, options);
  // The connection tells of its own troubles, once for each.
  worker.on("error", () => {});
  worker.on("failed", (job, error) => job?.attemptsMade === 1 && tell(`Refused a job. ${error.message}`));
  let isLost = false;
  connection.on("reconnecting", () => {
    if (!isLost) tell("Redis has gone away. Waiting for it.");
    isLost = true;
  });
  connection.on("ready", () => {
    if (isLost) tell("Redis is back.");
    isLost = false;
  });
  await worker.waitUntilReady();
  return {
    threads: threads.count,
    async close() {
      await worker.close(isLost);
      connection.disconnect();
      await threads.close();
    },
  };
}
