import { type Progress, trainNow } from "../../bots/index.ts";
import type { Tutor } from "../../library/tutor.ts";
import type { Game } from "../../runtime/index.ts";
import type { Runner, Work } from "../../simulate/play/runner.ts";
import { keep } from "./cache.ts";
import { entryOf, planFor, type Request } from "./plan.ts";

export interface Trained extends Progress {
  /** `kept`: it was in the cache. `refreshed`: it went on from something that was. */
  how: "kept" | "refreshed" | "fresh";
  /** Why it is not in the cache now, if it is not. */
  trouble?: string;
}

/** Learns the game as far as the cache does not have it, and keeps what it has even if it is stopped. */
export async function trainWithCache(
  game: Game,
  request: Request,
  runner: Runner,
  work: Omit<Work, "games">,
): Promise<Trained> {
  const { known, course } = planFor(game, request);
  if (!course) return { ...(known as Progress), how: "kept" };
  const progress = await runner.train(game, course, work);
  return {
    ...progress,
    how: course.from ? "refreshed" : "fresh",
    trouble: keep(game.rules, entryOf(course, progress)),
  };
}

/** Trains with the cache, and with a thread for each core where the caller can wait. */
export const nodeTutor: Tutor = {
  async train(game, subject, { seed, games, signal, onProgress }) {
    const [{ Runner }, { startThreads }] = await Promise.all([
      import("../../simulate/play/runner.ts"),
      import("../threads.ts"),
    ]);
    const threads = startThreads();
    const runner = new Runner(threads, (_, done) => onProgress?.(done));
    const trained = trainWithCache(game, { seed, games }, runner, { what: "Learning", subject, signal });
    return (await trained.finally(() => threads.close())).weights;
  },
  trainNow(game) {
    const { known, course } = planFor(game);
    if (!course) return (known as Progress).weights;
    const weights = trainNow(game, course);
    keep(game.rules, entryOf(course, { done: 1, weights }));
    return weights;
  },
};
