// A worker that plays games for a balance report.
import { expose } from "comlink";
import { doJob, type Job } from "../../simulate/play/worker.ts";

const player = { play: (rules: string, job: Job) => doJob(rules, job, () => performance.now()) };

export type JobPlayer = typeof player;

expose(player);
