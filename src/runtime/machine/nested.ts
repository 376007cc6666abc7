import { textItems } from "../../rules/layout.ts";
import type { Lists } from "./lists.ts";
import { type Memory, Register } from "./memory.ts";

/** The cost of ranking one key, in fuel. */
const RANKING = 100;

const WORDS = /\S+/gu;
/** A character, with its accents. */
const LETTERS = /\P{M}\p{M}*/gu;

/**
 * The operations on lists whose items are addresses: lists of lists, of texts or of tallies. Where items are compared,
 * `depth` is theirs, and `isText` says that their leaves are letters, whose case does not count.
 */
export class NestedLists {
  private readonly heap: Int32Array;
  private readonly scratch: Int32Array;

  constructor(
    private readonly memory: Memory,
    private readonly lists: Lists,
  ) {
    this.heap = memory.heap;
    this.scratch = memory.scratch;
  }

  same(a: number, b: number, depth: number, isText: boolean): boolean {
    if (a === b || depth === 0) return a === b;
    const { heap } = this;
    this.memory.burn(heap[a] + 1);
    if (isText && depth === 1) return this.text(a).toLowerCase() === this.text(b).toLowerCase();
    if (heap[a] !== heap[b]) return false;
    for (let i = 1; i <= heap[a]; i++) if (!this.same(heap[a + i], heap[b + i], depth - 1, isText)) return false;
    return true;
  }

  /** Where the list that is open has the item, or -1. */
  find(start: number, item: number, depth: number, isText: boolean): number {
    for (let at = start; at < this.lists.open(); at++) if (this.same(this.scratch[at], item, depth, isText)) return at;
    return -1;
  }

  without(list: number, unwanted: number, depth: number, isText: boolean): number {
    const start = this.lists.open();
    this.lists.pushAll(list);
    for (const item of this.lists.items(unwanted)) {
      const at = this.find(start, item, depth, isText);
      if (at >= 0) this.scratch.copyWithin(at, at + 1, this.memory.registers[Register.ScratchTop]--);
    }
    return this.lists.seal(start);
  }

  matches(a: number, b: number, depth: number, isText: boolean): number {
    const { heap } = this;
    let count = 0;
    for (let i = Math.min(heap[a], heap[b]); i > 0; i--)
      if (this.same(heap[a + i], heap[b + i], depth, isText)) count++;
    return count;
  }

  common(a: number, b: number, depth: number, isText: boolean): number {
    return this.heap[a] - this.heap[this.without(a, b, depth, isText)];
  }

  /** A text's words, or else its letters, as a list of texts. */
  split(text: number, intoWords: boolean): number {
    this.memory.burn(this.heap[text]);
    const parts = this.text(text).match(intoWords ? WORDS : LETTERS) ?? [];
    return this.lists.of(parts.map((part) => this.lists.of(textItems(part))));
  }

  /**
   * Starts a walk through the subsets of this size, or gives 0 if there is none. The walk is a list that `nextSubset`
   * overwrites, so whoever keeps a subset must copy it. Behind its items lie their positions in the whole.
   */
  firstSubset(list: number, size: number): number {
    if (size < 1 || size > this.heap[list]) return 0;
    const start = this.lists.open();
    for (let i = 1; i <= size; i++) this.lists.push(this.heap[list + i]);
    for (let i = 1; i <= size; i++) this.lists.push(i);
    const walk = this.lists.seal(start);
    this.heap[walk] = size;
    return walk;
  }

  nextSubset(list: number, walk: number): number {
    const { heap } = this;
    const size = heap[walk];
    const slack = heap[list] - size;
    let i = size;
    while (i > 0 && heap[walk + size + i] === slack + i) i--;
    if (i === 0) return 0;
    for (let position = heap[walk + size + i] + 1; i <= size; i++, position++) {
      heap[walk + size + i] = position;
      heap[walk + i] = heap[list + position];
    }
    return walk;
  }

  /** Seals a list that was pushed as pairs of item and key, as a list for each key, least first. */
  sealGroups(start: number): number {
    const end = this.sortedEnd(start);
    for (let at = start; at < end; ) {
      const group = this.lists.open();
      for (const next = this.endOfGroup(at, end); at < next; at += 2) this.lists.push(this.scratch[at]);
      this.lists.push(this.lists.seal(group));
    }
    return this.sealAbove(start, end);
  }

  /** Likewise, as every way to take one item for each key of a longest stretch of keys that follow one another. */
  sealRuns(start: number): number {
    const { scratch } = this;
    const end = this.sortedEnd(start);
    for (let at = start; at < end; ) {
      const groups = [at];
      do {
        at = this.endOfGroup(at, end);
        groups.push(at);
      } while (at < end && scratch[at + 1] === scratch[at - 1] + 1);
      this.pushRuns(groups);
    }
    return this.sealAbove(start, end);
  }

  /** In a list that was pushed as pairs of item and key, turns keys that are lists into their ranks. */
  rankKeys(start: number): void {
    const { scratch } = this;
    const slots = Array.from({ length: (this.checkedEnd() - start) / 2 }, (_, pair) => start + pair * 2 + 1);
    this.memory.burn(slots.length * RANKING);
    slots.sort((a, b) => this.order(scratch[a], scratch[b]));
    let rank = 0;
    let before = -1;
    for (const slot of slots) {
      if (before < 0 || this.order(before, scratch[slot]) !== 0) rank++;
      before = scratch[slot];
      scratch[slot] = rank;
    }
  }

  /** -1, 0 or 1, as the first difference between two lists of numbers says. A list that ends there is the lesser. */
  order(a: number, b: number): number {
    return this.compare(this.heap, a, b);
  }

  /**
   * For `most` (a `sign` of 1) and `least` (-1) by keys that are lists. The list that is open is empty, or starts with the
   * best key so far. Gives whether this key is as good; if it is better, the list starts anew with it.
   */
  challenge(start: number, key: number, sign: number): boolean {
    const order = this.lists.open() === start ? 1 : -sign * this.compare(this.scratch, start, key);
    if (order > 0) {
      this.memory.registers[Register.ScratchTop] = start;
      this.lists.push(this.heap[key]);
      this.lists.pushAll(key);
    }
    return order >= 0;
  }

  sealChallenged(start: number): number {
    return this.lists.open() === start ? 0 : this.sealAbove(start, start + this.scratch[start] + 1);
  }

  /** `a` lies in `words`, and `b` on the heap. */
  private compare(words: Int32Array, a: number, b: number): number {
    const { heap } = this;
    const shared = Math.min(words[a], heap[b]);
    this.memory.burn(shared + 1);
    for (let i = 1; i <= shared; i++) if (words[a + i] !== heap[b + i]) return words[a + i] < heap[b + i] ? -1 : 1;
    return Math.sign(words[a] - heap[b]);
  }

  /** `bounds` are where each group of pairs starts, and where the last ends. The last group turns fastest. */
  private pushRuns(bounds: number[]): void {
    const taken = bounds.slice(0, -1);
    for (let turning = 0; turning >= 0; ) {
      const run = this.lists.open();
      this.memory.burn(taken.length);
      for (const at of taken) this.lists.push(this.scratch[at]);
      this.lists.push(this.lists.seal(run));
      for (turning = taken.length - 1; turning >= 0; turning--) {
        taken[turning] += 2;
        if (taken[turning] < bounds[turning + 1]) break;
        taken[turning] = bounds[turning];
      }
    }
  }

  private endOfGroup(first: number, end: number): number {
    let at = first;
    while (at < end && this.scratch[at + 1] === this.scratch[first + 1]) at += 2;
    return at;
  }

  private sortedEnd(start: number): number {
    const end = this.checkedEnd();
    this.lists.sortPairs(start);
    return end;
  }

  private checkedEnd(): number {
    if (this.lists.open() > this.scratch.length) this.memory.fail("too-much-work", "lists");
    return this.lists.open();
  }

  /** Seals what was pushed from `first` on, and drops what lies between `start` and there. */
  private sealAbove(start: number, first: number): number {
    const list = this.lists.seal(first);
    this.memory.registers[Register.ScratchTop] = start;
    return list;
  }

  private text(text: number): string {
    return this.lists
      .items(text)
      .map((point) => String.fromCodePoint(point))
      .join("");
  }
}
