import { PLAYABLE, type Progress, trainHere, USUAL_SEED } from "../bots/index.ts";
import type { Rules } from "../rules/tables.ts";
import { Game } from "../runtime/index.ts";

let rounds: ReturnType<typeof trainHere> | undefined;
let due = 0;

/** Trains this worker's one game a little further. */
export function lesson(rules: Rules): Progress {
  rounds ??= trainHere(new Game(rules), { seed: USUAL_SEED });
  due += PLAYABLE;
  for (;;) {
    const round = rounds.next();
    if (round.done) return { done: 1, weights: round.value };
    const { done, weights } = round.value;
    if (done >= due) return { done, weights };
  }
}
