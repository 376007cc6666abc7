import { type Course, carriesOver, PLAYABLE, type Progress, USUAL_SEED } from "../../bots/index.ts";
import type { Game } from "../../runtime/index.ts";
import { type Entry, recall, recallRelative } from "./cache.ts";

/** A training that is asked for. With any of these, it starts from nothing, so that it can be repeated. */
export type Request = Partial<NonNullable<Entry["course"]>>;

/** What is left to do for a game. */
export interface Plan {
  /** What is known already, and good enough to play with. */
  known?: Entry;
  /** Missing if that is all that was asked for. */
  course?: Course;
}

/** After an edit, or a stop, it trains for at least this part of the usual time. */
const REFRESHER = 1 / 3;

export function planFor(game: Game, request: Request = {}): Plan {
  const known = recall(game.rules);
  const course = { seed: request.seed ?? USUAL_SEED, games: request.games, share: request.share ?? 1 };
  if (Object.values(request).some((value) => value !== undefined))
    return known?.done === 1 && JSON.stringify(known.course) === JSON.stringify(course) ? { known } : { course };
  if (known?.done === 1) return { known };
  const from = known ?? recallRelative(game.rules);
  if (!from || !carriesOver(game, from.weights)) return { course };
  return {
    known: from.done >= PLAYABLE ? from : undefined,
    course: { ...course, from: from.weights, share: Math.max(REFRESHER, 1 - from.done) },
  };
}

/** What to keep of a course that has come this far. */
export function entryOf({ from, ...course }: Course, { done, weights }: Progress): Entry {
  const { share = 1 } = course;
  return from ? { weights, done: done === 1 ? 1 : 1 - share * (1 - done) } : { weights, done, course };
}
