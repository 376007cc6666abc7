// What the thread of school.ts runs. The program may end at any moment, so it keeps what it has as it goes.
import { parentPort, workerData } from "node:worker_threads";
import { type Course, PLAYABLE, type Progress, trainHere } from "../../bots/index.ts";
import type { Rules } from "../../rules/tables.ts";
import { Game } from "../../runtime/index.ts";
import { keep } from "./cache.ts";
import { entryOf } from "./plan.ts";

export interface Enrolment {
  rules: Rules;
  course: Course;
}

const BETWEEN_REPORTS = 0.1;

const { rules, course }: Enrolment = workerData;

function report(progress: Progress): void {
  keep(rules, entryOf(course, progress));
  parentPort?.postMessage(progress.weights);
}

const rounds = trainHere(new Game(rules), course);
let round = rounds.next();
for (let due = PLAYABLE; !round.done; round = rounds.next()) {
  if (round.value.done < due) continue;
  report(round.value);
  due = round.value.done + BETWEEN_REPORTS;
}
report({ done: 1, weights: round.value });
