import { once } from "node:events";
import { shown } from "../host/queue/wire.ts";
import { startWorker } from "../host/queue/worker.ts";
import { counted, printable } from "./shared/output.ts";
import { rethrown } from "./study/redis.ts";

export async function run({ redis, threads }: { redis: string; threads?: number }): Promise<void> {
  const tell = (news: string): void => console.log(printable(news));
  const worker = await startWorker(redis, threads, tell).catch(rethrown);
  tell(`Ready at ${shown(redis)}, with ${counted(worker.threads, "thread")}. Ctrl-C stops it.`);
  const stop = new AbortController();
  await Promise.race(["SIGINT", "SIGTERM"].map((name) => once(process, name, { signal: stop.signal })));
  // A second signal then ends it at once.
  stop.abort();
  await worker.close();
}
