import { affordable, type Combination, minus, plus } from "../../rules/tallies.ts";
import type { Lists } from "./lists.ts";
import { LARGEST, type Memory, Register } from "./memory.ts";

/** The operations on numbers by word. `rules/layout.ts` says how a tally is stored. */
export class Tallies {
  constructor(
    private readonly memory: Memory,
    private readonly lists: Lists,
  ) {}

  amount(tally: number, word: number): number {
    const { heap } = this.memory;
    for (let at = tally + 1; at < tally + heap[tally]; at += 2) if (heap[at] === word) return heap[at + 1];
    return 0;
  }

  plus(a: number, b: number): number {
    return b === 0 ? a : this.combine(a, b, plus);
  }

  minus(a: number, b: number): number {
    return b === 0 ? a : this.combine(a, b, minus);
  }

  affordable(due: number, purse: number): number {
    return this.combine(due, purse, affordable);
  }

  times(tally: number, factor: number): number {
    const { heap } = this.memory;
    const start = this.lists.open();
    for (let at = tally + 1; at < tally + heap[tally]; at += 2) this.push(heap[at], heap[at + 1] * factor);
    return this.lists.seal(start);
  }

  /** Seals a tally that was pushed as pairs of number and word, in any order. */
  seal(start: number): number {
    const { scratch, registers } = this.memory;
    const end = this.lists.open();
    if (end > scratch.length) this.memory.fail("too-much-work", "lists");
    this.lists.sortPairs(start);
    registers[Register.ScratchTop] = start;
    for (let at = start; at < end; ) {
      const word = scratch[at + 1];
      let total = 0;
      for (; at < end && scratch[at + 1] === word; at += 2) total += scratch[at];
      this.push(word, total);
    }
    return this.lists.seal(start);
  }

  private combine(a: number, b: number, combine: Combination): number {
    const { heap } = this.memory;
    const [endOfA, endOfB] = [a + heap[a], b + heap[b]];
    const start = this.lists.open();
    this.memory.burn(heap[a] + heap[b]);
    for (let i = a + 1, j = b + 1; i < endOfA || j < endOfB; ) {
      const word = Math.min(i < endOfA ? heap[i] : LARGEST, j < endOfB ? heap[j] : LARGEST);
      const inA = i < endOfA && heap[i] === word;
      const inB = j < endOfB && heap[j] === word;
      this.push(word, combine(inA ? heap[i + 1] : 0, inB ? heap[j + 1] : 0));
      if (inA) i += 2;
      if (inB) j += 2;
    }
    return this.lists.seal(start);
  }

  private push(word: number, amount: number): void {
    if (amount === 0) return;
    if (Math.abs(amount) > LARGEST) this.memory.fail("too-large");
    this.lists.push(word);
    this.lists.push(amount);
  }
}
