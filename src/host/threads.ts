import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import type { Rules } from "../rules/tables.ts";
import type { Workers } from "../simulate/play/runner.ts";
import { packagePath } from "./package.ts";

export interface OpenWorkers extends Workers {
  close(): Promise<void>;
}

/** Milliseconds. It is short enough for the progress bar and for Ctrl-C. */
const JOB_LENGTH = 100;

/** Threads that play games, until they are closed. */
export function startThreads(count = availableParallelism()): OpenWorkers {
  const pool = new Tinypool({ filename: packagePath("dist", "job-worker.js"), minThreads: count, maxThreads: count });
  const texts = new WeakMap<Rules, string>();
  return {
    count,
    jobLength: JOB_LENGTH,
    run({ rules }, job) {
      if (!texts.has(rules)) texts.set(rules, JSON.stringify(rules));
      return pool.run({ rules: texts.get(rules), job });
    },
    close: () => pool.destroy(),
  };
}
