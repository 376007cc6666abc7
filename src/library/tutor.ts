import { trainHere, trainNow, USUAL_SEED, type Weights } from "../bots/index.ts";
import type { Game } from "../runtime/index.ts";
import type { Subject } from "../simulate/play/worker.ts";
import type { TrainOptions } from "./types.ts";

/** How an entry of the library trains. */
export interface Tutor {
  train(game: Game, subject: Subject, options: TrainOptions): Promise<Weights>;
  trainNow(game: Game): Weights;
}

/** Needs neither threads nor a disk. It lets the page draw between two rounds. */
export const portableTutor: Tutor = {
  async train(game, _, { seed = USUAL_SEED, games, signal, onProgress }) {
    const rounds = trainHere(game, { seed, games });
    let round = rounds.next();
    for (; !round.done; round = rounds.next()) {
      onProgress?.(round.value.done);
      await new Promise((next) => setTimeout(next));
      if (signal?.aborted) return round.value.weights;
    }
    onProgress?.(1);
    return round.value;
  },
  trainNow: (game) => trainNow(game, { seed: USUAL_SEED }),
};
