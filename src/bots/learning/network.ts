import { type Afterstates, SparseVector } from "../../runtime/search/index.ts";
import { Tuples } from "./tuples.ts";
import type { Weights } from "./weights.ts";

export const HIDDEN: number = 24;
/** A row has a weight for each hidden unit, and then one that goes straight to each of the two outputs. */
export const WIDTH = HIDDEN + 2;
/** The microseconds that reading a row takes. */
export const ROW_COST = 0.045;
/** The slope of a hidden unit below 0. */
export const LEAK = 0.1;

/**
 * A number is fed in as ramps, each of which rises from 0 to 1 between two Fibonacci numbers. So small numbers are told
 * apart exactly, large ones need no scale, and what is learnt of one value carries over to the next.
 */
const KNOTS = [0, 1, 2];
while (KNOTS.length <= 24) KNOTS.push(KNOTS[KNOTS.length - 1] + KNOTS[KNOTS.length - 2]);
const TOP = KNOTS.length - 1;
const RAMPS = 2 * TOP;
const SMALL_LEVELS = Float64Array.from({ length: 512 }, (_, value) => climb(value));

function climb(value: number): number {
  const above = KNOTS.findIndex((knot) => knot > value);
  return above < 0 ? TOP : above - (KNOTS[above] - value) / (KNOTS[above] - KNOTS[above - 1]);
}

/** How many ramps the value has climbed, counted from the lowest below 0. */
function levelOf(value: number): number {
  const size = Math.abs(value);
  const level = size < SMALL_LEVELS.length ? SMALL_LEVELS[size] : climb(size);
  return value < 0 ? TOP - level : TOP + level;
}

/**
 * Values positions: a small hidden layer over the features, and tuples over any grid. Its outputs are the log-odds of a
 * win, and how much the lead will yet change. A move's value is worked out from only the features that it changes.
 */
export class Network {
  readonly tuples: Tuples;
  /** The outputs for what was last evaluated. */
  win = 0;
  margin = 0;
  /** The rows and tuples that were read so far. */
  work = 0;
  protected rows: Float32Array = new Float32Array(0);
  protected outputs: Float32Array = new Float32Array(0);
  /** By feature: its usual value, from which its ramps are measured. */
  readonly centres: SparseVector;
  /** By feature and then by ramp: where its row starts, or -1. */
  protected readonly starts: (Int32Array | undefined)[];
  /** The rows that are in use, and the input to each. */
  protected readonly active: Int32Array;
  protected readonly inputs: Float64Array;
  protected size = 0;
  protected readonly sums = new Float64Array(WIDTH);
  /** The change to the open position that `sums` are of. */
  private readonly last: SparseVector;
  private readonly byName: Map<number, number>;
  protected readonly names: readonly number[];

  constructor({ features: { names, cards } }: Afterstates) {
    this.names = names;
    this.byName = new Map(names.map((name, feature) => [name, feature]));
    this.tuples = new Tuples(cards.grids, names.length);
    this.last = new SparseVector(names.length);
    this.centres = new SparseVector(names.length);
    this.starts = names.map(() => undefined);
    this.active = new Int32Array(MOST_ROWS);
    this.inputs = new Float64Array(MOST_ROWS);
  }

  /** Weights of features that this game lacks are passed over. */
  load({ keys, rows, outputs, tuples, calibration }: Weights): void {
    this.rows = rows;
    this.outputs = outputs;
    this.tuples.weights = tuples;
    this.centres.clear();
    for (const [name, value] of calibration.centres) {
      const feature = this.byName.get(name);
      if (feature !== undefined) this.centres.add(feature, value);
    }
    for (const starts of this.starts) starts?.fill(-1);
    for (let row = 0; row < keys.length / 2; row++) {
      const feature = this.byName.get(keys[2 * row]);
      if (feature !== undefined) this.startsOf(feature)[keys[2 * row + 1]] = row * WIDTH;
    }
  }

  /** Evaluates a position, and keeps it for `change`. */
  openWith(position: SparseVector, seat: number): void {
    const { centres } = this;
    // So that a feature which is usually there is missed.
    position.addAll(centres, 0);
    const { indexes, values, size } = position;
    this.size = 0;
    for (let at = 0; at < size; at++) this.activate(indexes[at], centres.values[indexes[at]], values[indexes[at]]);
    if (this.tuples.count > 0) this.tuples.openWith(position, seat);
    this.work += this.tuples.count;
    this.sums.fill(0);
    this.last.clear();
    this.accumulate();
  }

  /** Evaluates the open position after a change. Rival moves have much in common, so it goes on from the last one. */
  change(position: SparseVector, change: SparseVector): void {
    const { last } = this;
    const before = position.values;
    last.addAll(change, 0);
    const { indexes, values, size } = last;
    this.size = 0;
    for (let at = 0; at < size; at++) {
      const feature = indexes[at];
      if (values[feature] !== change.values[feature])
        this.activate(feature, before[feature] + values[feature], before[feature] + change.values[feature]);
    }
    last.copy(change);
    if (this.tuples.count > 0) this.work += this.tuples.change(change);
    this.accumulate();
  }

  protected startsOf(feature: number): Int32Array {
    this.starts[feature] ??= new Int32Array(RAMPS).fill(-1);
    return this.starts[feature];
  }

  /** Where the row of a ramp that has none is to start, or -1 if it is to go without. */
  protected allot(_feature: number, _ramp: number): number {
    return -1;
  }

  private activate(feature: number, from: number, to: number): void {
    if (from === to || this.tuples.covering[feature] !== undefined) return;
    const starts = this.starts[feature];
    const low = levelOf(Math.min(from, to));
    const high = levelOf(Math.max(from, to));
    for (let ramp = Math.floor(low); ramp < high; ramp++) {
      let start = starts === undefined ? -1 : starts[ramp];
      if (start < 0) start = this.allot(feature, ramp);
      if (start < 0) continue;
      const rise = Math.min(high, ramp + 1) - Math.max(low, ramp);
      this.active[this.size] = start;
      this.inputs[this.size++] = to > from ? rise : -rise;
    }
  }

  private accumulate(): void {
    const { sums, rows, active, inputs, size, outputs } = this;
    // Four rows at a time spare most of the stores.
    let at = 0;
    for (; at + 4 <= size; at += 4) {
      const a = active[at];
      const b = active[at + 1];
      const c = active[at + 2];
      const d = active[at + 3];
      const xa = inputs[at];
      const xb = inputs[at + 1];
      const xc = inputs[at + 2];
      const xd = inputs[at + 3];
      for (let unit = 0; unit < WIDTH; unit++)
        sums[unit] += xa * rows[a + unit] + xb * rows[b + unit] + (xc * rows[c + unit] + xd * rows[d + unit]);
    }
    for (; at < size; at++) {
      const start = active[at];
      const input = inputs[at];
      for (let unit = 0; unit < WIDTH; unit++) sums[unit] += input * rows[start + unit];
    }
    let win = sums[HIDDEN] + this.tuples.sums[0];
    let margin = sums[HIDDEN + 1] + this.tuples.sums[1];
    for (let unit = 0; unit < HIDDEN; unit++) {
      const output = (0.5 + LEAK / 2) * sums[unit] + (0.5 - LEAK / 2) * Math.abs(sums[unit]);
      win += output * outputs[unit];
      margin += output * outputs[HIDDEN + unit];
    }
    this.win = win;
    this.margin = margin;
    this.work += size;
  }
}

/** Features that turn up after this many rows are in use are not learnt. */
export const MOST_ROWS = 16_000;
