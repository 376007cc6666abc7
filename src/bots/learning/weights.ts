import { isSpan } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";

/** All that was learnt of a game. It is plain data, so a thread can be sent it as it is. */
export interface Weights {
  /** The games that it has learnt from. */
  games: number;
  /** The decisions that its latest games had, on average. */
  length: number;
  /** The names of the takings that it never finds best. */
  shunned: number[];
  calibration: Calibration;
  /** For each row of `rows`: its feature's name, and then which of that feature's ramps it is. */
  keys: Int32Array;
  rows: Float32Array;
  /** From the hidden layer to each output. */
  outputs: Float32Array;
  /** For patterns of cells. It is empty in a game without a grid. */
  tuples: Float32Array;
}

/** What a few random games tell before training. */
export interface Calibration {
  /** Whether anyone ever had more than one move. */
  hasChoices: boolean;
  /** A usual lead at the end of a game. */
  margin: number;
  /** The decisions after which a game of training is given up. */
  horizon: number;
  /** The names of the gauges that are cheap enough to read. */
  gauges: number[];
  /** Features' names, each with its usual value where that is not 0. */
  centres: [name: number, value: number][];
}

/**
 * From 1 before the first game, it falls towards 0. A player with few games behind it goes by the score more than by
 * its chance of a win, and by what happened more than by its own estimates.
 */
export function inexperience({ games }: Weights): number {
  return 1 / (1 + games / 4000);
}

/** Raise this with any change to the features, the network or the training, so that caches are learnt again. */
const METHOD = 1;

/** Equal for two games that would be learnt alike. Comments, looks and the file's own bots make no difference. */
export function syllabusOf({ about, text, presentation, files, bots, ...rules }: Rules): string {
  return JSON.stringify([METHOD, rules], (_, value) => (isSpan(value) ? undefined : value));
}
