import { type Afterstates, mix, type Random, SparseVector } from "../../runtime/search/index.ts";
import { addTaking, shunnedIn, type Takings } from "./habits.ts";
import { type Lessons, totalOf } from "./lessons.ts";
import { HIDDEN, LEAK, MOST_ROWS, Network, ROW_COST, WIDTH } from "./network.ts";
import { TUPLE_WEIGHTS } from "./tuples.ts";
import type { Calibration, Weights } from "./weights.ts";

const FIRST_WEIGHT = 0.05;
const FIRST_OUTPUT = 0.4;
/** A rare feature takes larger steps, up to about this many times a common one's. */
const MOST_BOOST = 6;
/** The log-odds move this much further than the margin for the same error, since their curve is flatter. */
const WIN_STEP = 3;
const OUTPUT_STEP = 0.03;
/** Keeps the steps small in a position with few features. */
const LEAST_NORM = 10;
/** Learning a position takes this many times as long as valuing it. */
const BACKWARD = 2;
/** The mean is mostly that of the last one in so many of the rounds. */
const AVERAGING = 10;
const TUPLE_STEP = 2;

export function untrained(calibration: Calibration): Weights {
  return {
    games: 0,
    length: calibration.horizon,
    shunned: [],
    calibration,
    keys: new Int32Array(0),
    rows: new Float32Array(0),
    outputs: Float32Array.from(
      { length: 2 * HIDDEN },
      (_, at) => FIRST_OUTPUT * scattered(at % HIDDEN, 0) * (at < HIDDEN ? 1 : 0.3) + 0.1 * scattered(at, 1),
    ),
    tuples: new Float32Array(0),
  };
}

/** A network that learns, by stochastic gradient descent with normalised steps. */
export class Learner extends Network {
  /** A running mean of the weights, which is free of the jitter of the last steps. */
  weights: Weights;
  private rounds = 0;
  private readonly takings: Takings = new Map();
  private readonly keys: number[];
  private readonly position: SparseVector;
  /** By row: the sum of its squared inputs. With `seen`, it tells how common the row is. */
  private readonly use = new Float64Array(MOST_ROWS);
  private readonly boosts = new Float64Array(MOST_ROWS);
  private readonly gradient = new Float64Array(WIDTH);
  private readonly tupleUses = new Float32Array(TUPLE_WEIGHTS / 2);
  private seen = 0;

  constructor(afterstates: Afterstates, from: Weights) {
    super(afterstates);
    const rows = new Float32Array(MOST_ROWS * WIDTH);
    const tuples = new Float32Array(this.tuples.count > 0 ? TUPLE_WEIGHTS : 0);
    rows.set(from.rows);
    tuples.set(from.tuples.subarray(0, tuples.length));
    this.load({ ...from, rows, tuples, outputs: from.outputs.slice() });
    this.keys = [...from.keys];
    this.position = new SparseVector(this.names.length);
    this.weights = { ...from, tuples: tuples.slice() };
  }

  /** Positions of one game are much alike, so the lessons are shuffled. Gives the work that it took. */
  learn(parts: readonly Lessons[], rate: number, random: Random): number {
    const order = parts.flatMap((lessons) => Array.from(lessons.seats, (_, at) => ({ lessons, at })));
    this.work = 0;
    for (let row = 0; row < this.keys.length / 2; row++)
      this.boosts[row] = Math.min(MOST_BOOST, Math.sqrt((this.seen + 100) / (this.use[row] + 100)));
    for (let left = order.length; left > 0; left--) {
      const drawn = random.below(left);
      this.learnOne(order[drawn].lessons, order[drawn].at, rate);
      order[drawn] = order[left - 1];
    }
    this.settle(parts);
    return this.work * ROW_COST * BACKWARD;
  }

  private settle(parts: readonly Lessons[]): void {
    const { keys, weights, takings } = this;
    const share = Math.min(1, AVERAGING / ++this.rounds);
    const blend = (mean: Float32Array, latest: Float32Array): Float32Array => {
      const blended = latest.slice();
      for (let at = 0; at < mean.length; at++) blended[at] += (1 - share) * (mean[at] - latest[at]);
      return blended;
    };
    // The parts are added up first, in whole numbers, so that it makes no difference how the round was split.
    const latest: Takings = new Map();
    for (const part of parts)
      for (const [name, { offers, picks }] of part.takings) addTaking(latest, name, offers, picks);
    for (const [name, { offers, picks }] of takings) addTaking(takings, name, -share * offers, -share * picks);
    for (const [name, { offers, picks }] of latest) addTaking(takings, name, offers, picks);
    const games = totalOf(parts, "games");
    this.weights = {
      games: weights.games + games,
      length: weights.length + share * (totalOf(parts, "decisions") / games - weights.length),
      shunned: shunnedIn(takings),
      calibration: weights.calibration,
      keys: Int32Array.from(keys),
      rows: blend(weights.rows, this.rows.subarray(0, (keys.length / 2) * WIDTH)),
      outputs: blend(weights.outputs, this.outputs),
      tuples: blend(weights.tuples, this.tuples.weights),
    };
  }

  protected override allot(feature: number, ramp: number): number {
    const row = this.keys.length / 2;
    if (row === MOST_ROWS) return -1;
    this.keys.push(this.names[feature], ramp);
    this.boosts[row] = 1;
    for (let unit = 0; unit < HIDDEN; unit++)
      this.rows[row * WIDTH + unit] =
        (feature === 0 ? 0.3 : FIRST_WEIGHT) * scattered(mix(this.names[feature], ramp), unit);
    this.startsOf(feature)[ramp] = row * WIDTH;
    return row * WIDTH;
  }

  private learnOne({ ends, features, seats, targets }: Lessons, lesson: number, rate: number): void {
    const { position, sums, outputs, gradient, rows, active, inputs, boosts, use } = this;
    position.clear();
    for (let at = lesson === 0 ? 0 : ends[lesson - 1]; at < ends[lesson]; at += 2)
      position.add(features[at], features[at + 1]);
    this.openWith(position, seats[lesson]);
    const win = rate * WIN_STEP * (targets[2 * lesson] - 1 / (1 + Math.exp(-this.win)));
    const margin = rate * Math.max(-2, Math.min(2, targets[2 * lesson + 1] - this.margin));

    let slope = 0;
    let activity = 1;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const gate = sums[unit] > 0 ? 1 : LEAK;
      gradient[unit] = gate * (win * outputs[unit] + margin * outputs[HIDDEN + unit]);
      activity += (gate * sums[unit]) ** 2;
      slope += gate * gate * (outputs[unit] ** 2 / WIN_STEP + outputs[HIDDEN + unit] ** 2);
    }
    const step = OUTPUT_STEP / Math.max(1, activity * OUTPUT_STEP);
    for (let unit = 0; unit < HIDDEN; unit++) {
      const output = (sums[unit] > 0 ? 1 : LEAK) * sums[unit] * step;
      outputs[unit] += win * output;
      outputs[HIDDEN + unit] += margin * output;
    }
    gradient[HIDDEN] = win;
    gradient[HIDDEN + 1] = margin;
    if (this.tuples.count > 0) this.tuples.nudge(win * TUPLE_STEP, margin * TUPLE_STEP, this.tupleUses);

    const { size } = this;
    let norm = LEAST_NORM;
    for (let at = 0; at < size; at++) norm += inputs[at] * inputs[at] * boosts[active[at] / WIDTH];
    norm *= Math.max(1, rate * (1 + slope));
    for (let at = 0; at < size; at++) {
      const start = active[at];
      const amount = (inputs[at] * boosts[start / WIDTH]) / norm;
      use[start / WIDTH] += inputs[at] * inputs[at];
      for (let unit = 0; unit < WIDTH; unit++) rows[start + unit] += amount * gradient[unit];
    }
    this.seen++;
  }
}

/** From -1 to 1, and the same every time. */
function scattered(seed: number, index: number): number {
  return mix(mix(seed, index), 0) / 2 ** 31;
}
