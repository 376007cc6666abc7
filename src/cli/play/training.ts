import { trainWithCache } from "../../host/players/tutor.ts";
import { Game } from "../../runtime/index.ts";
import type { Subject } from "../../simulate/play/worker.ts";
import { withWorkers } from "../study/workers.ts";

/** Ctrl-C cuts it short, and the game is then played with what has been learnt. */
export async function trainForPlay(subject: Subject): Promise<void> {
  await withWorkers({}, ({ trainer, signal }) =>
    trainWithCache(new Game(subject.rules), {}, trainer, { what: "Learning", subject, signal }),
  );
}
