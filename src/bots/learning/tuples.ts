// N-tuple networks: Lucas, "Learning to Play Othello with N-Tuple Systems", 2008.
import type { Grid, SparseVector } from "../../runtime/search/index.ts";
import { mix } from "../../runtime/search/index.ts";
import { TABLES, tuplesOn } from "./shapes.ts";

const BITS = 17;
/** Two weights, one for each output, to a pattern. */
export const TUPLE_WEIGHTS = 2 << BITS;
/** A game is in one of this many stages, by how full its boards are. */
const STAGES = 4;
/** A pattern's steps begin to shrink once it has been met about this often. */
const FAMILIAR = 100;

/** Values a position by the patterns on short lines and small blocks of cells. */
export class Tuples {
  readonly count: number;
  /** By feature: for a cell's hash, each tuple that covers the cell, followed by the cell's multiplier there. */
  readonly covering: (Int32Array | undefined)[];
  /** The two outputs for the patterns that were last summed. */
  readonly sums = new Float64Array(2);
  weights: Float32Array = new Float32Array(0);
  private readonly cells: number;
  /** By tuple, and then by table: what tells the table from others, and what each seat and each stage adds to that. */
  private readonly salts: Int32Array;
  private readonly bySeat: Int32Array;
  private readonly byStage: Int32Array;
  /** The same for the open position: the whole salt, and where the pattern's weights lie. */
  private readonly openSalts: Int32Array;
  private readonly slots: Int32Array;
  private readonly steps: Float32Array;
  /** By tuple: the hash of its cells in the open position, and what a change adds to that. */
  private readonly hashes: Int32Array;
  private readonly shifts: Int32Array;
  private readonly shifted: Int32Array;
  private readonly open = new Float64Array(2);

  constructor(grids: readonly Grid[], features: number) {
    const tuples = grids.flatMap((grid) => tuplesOn(grid));
    const lists: number[][] = [];
    for (const { first, board } of grids) for (const cell of board.cells.keys()) lists[first + cell] = [];
    for (const [tuple, { features: covered }] of tuples.entries())
      for (const [at, feature] of covered.entries()) lists[feature].push(tuple, mix(at, 1) | 1);
    const tables = tuples.flatMap((tuple) => tuple.tables);
    this.count = tuples.length;
    this.cells = grids.reduce((sum, { board }) => sum + board.cells.length, 0);
    this.covering = Array.from({ length: features }, (_, feature) => lists[feature] && Int32Array.from(lists[feature]));
    this.salts = Int32Array.from(tables, ({ salt }) => salt);
    this.bySeat = Int32Array.from(tables, ({ by }) => Number(by === "seat"));
    this.byStage = Int32Array.from(tables, ({ by }) => Number(by === "stage"));
    [this.openSalts, this.slots] = [new Int32Array(tables.length), new Int32Array(tables.length)];
    this.steps = new Float32Array(tables.length);
    [this.hashes, this.shifts] = [new Int32Array(this.count), new Int32Array(this.count)];
    this.shifted = new Int32Array(lists.flat().length);
  }

  /** Sums every tuple of the position. */
  openWith({ indexes, values, size }: SparseVector, seat: number): void {
    const { hashes, weights, slots, salts, bySeat, byStage, openSalts } = this;
    let filled = 0;
    hashes.fill(0);
    for (let at = 0; at < size; at++) {
      const covering = this.covering[indexes[at]];
      const code = values[indexes[at]];
      if (covering === undefined || code === 0) continue;
      filled++;
      for (let i = 0; i < covering.length; i += 2) hashes[covering[i]] += Math.imul(code, covering[i + 1]);
    }
    const stage = 1 + Math.floor((STAGES * filled) / (this.cells + 1));
    let win = 0;
    let margin = 0;
    for (let at = 0; at < slots.length; at++) {
      openSalts[at] = salts[at] + bySeat[at] * seat + byStage[at] * stage;
      const slot = slotOf(hashes[(at / TABLES) | 0], openSalts[at]);
      slots[at] = slot;
      win += weights[slot];
      margin += weights[slot + 1];
    }
    this.open[0] = this.sums[0] = win;
    this.open[1] = this.sums[1] = margin;
  }

  /** Sums them after a change to the open position, looking only at those that it touches. Gives how many those are. */
  change({ indexes, values, size }: SparseVector): number {
    const { hashes, shifts, shifted, weights, slots, openSalts } = this;
    let touched = 0;
    for (let at = 0; at < size; at++) {
      const covering = this.covering[indexes[at]];
      const code = values[indexes[at]];
      if (covering === undefined || code === 0) continue;
      for (let i = 0; i < covering.length; i += 2) {
        if (shifts[covering[i]] === 0) shifted[touched++] = covering[i];
        shifts[covering[i]] += Math.imul(code, covering[i + 1]);
      }
    }
    let win = this.open[0];
    let margin = this.open[1];
    for (let i = 0; i < touched; i++) {
      const tuple = shifted[i];
      if (shifts[tuple] === 0) continue;
      const hash = (hashes[tuple] + shifts[tuple]) | 0;
      shifts[tuple] = 0;
      for (let at = tuple * TABLES; at < (tuple + 1) * TABLES; at++) {
        const slot = slotOf(hash, openSalts[at]);
        win += weights[slot] - weights[slots[at]];
        margin += weights[slot + 1] - weights[slots[at] + 1];
      }
    }
    this.sums[0] = win;
    this.sums[1] = margin;
    return touched;
  }

  /**
   * Moves the open position's outputs by about this much, and most through the patterns that `uses` has met least.
   * Those of empty cells are too common to take part.
   */
  nudge(win: number, margin: number, uses: Float32Array): void {
    const { slots, weights, hashes, steps } = this;
    let total = 1 / FAMILIAR;
    for (let at = 0; at < slots.length; at++) {
      steps[at] = hashes[(at / TABLES) | 0] === 0 ? 0 : 1 / Math.sqrt(FAMILIAR + uses[slots[at] >> 1]++);
      total += steps[at];
    }
    const [winStep, marginStep] = [win / total, margin / total];
    for (let at = 0; at < slots.length; at++) {
      weights[slots[at]] += winStep * steps[at];
      weights[slots[at] + 1] += marginStep * steps[at];
    }
  }
}

function slotOf(hash: number, salt: number): number {
  return (Math.imul(hash ^ Math.imul(salt, 0x85eb_ca6b), 0x9e37_79b1) >>> (32 - BITS)) << 1;
}
