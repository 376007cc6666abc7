// Loaded only with --redis.
import { openQueue } from "../../host/queue/client.ts";
import { QueueError } from "../../host/queue/wire.ts";
import type { OpenWorkers } from "../../host/threads.ts";
import { Failure } from "../shared/exit.ts";
import { printMessage } from "../shared/output.ts";

export function rethrown(error: unknown): never {
  throw error instanceof QueueError ? new Failure(error.message, error.hint) : error;
}

/** `makeRoom` is called before anything is written to the terminal. */
export async function queueAt(url: string, makeRoom: () => void): Promise<OpenWorkers> {
  const queue = await openQueue(url, (message) => {
    makeRoom();
    printMessage("warning", { message });
  }).catch(rethrown);
  const { run } = queue;
  queue.run = (subject, job) => run(subject, job).catch(rethrown);
  return queue;
}
