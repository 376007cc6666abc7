// What each of the threads in threads.ts runs.
import { type BatchResult, type BatchTask, playBatch } from "../simulate/play/worker.ts";

export default (task: BatchTask): BatchResult => playBatch(task, () => Number(process.hrtime.bigint()) / 1e6);
