import { Tinypool } from "tinypool";
import type { Workers } from "../simulate/play/runner.ts";
import { packagePath } from "./package.ts";

/** Threads that play batches of games, until they are closed. */
export function startThreads(count: number): Workers & { close(): Promise<void> } {
  const filename = packagePath("dist", "simulate-worker.js");
  const pool = new Tinypool({ filename, minThreads: count, maxThreads: count });
  return { count, run: (task) => pool.run(task), close: () => pool.destroy() };
}
