// What each of the threads in threads.ts runs.
import { type Done, doJob, type Job } from "../simulate/play/worker.ts";

export default ({ rules, job }: { rules: string; job: Job }): Done => doJob(rules, job, () => performance.now());
