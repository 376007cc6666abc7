import { type Memory, Register } from "./memory.ts";
import { NestedLists } from "./nested.ts";
import { Tallies } from "./tallies.ts";

const BUCKETS = 4096;
/** Up to this many words are sorted by insertion, which allocates nothing. */
const LONG_SORT = 1000;
/** Up to this many words are copied quicker by a loop than by a call. */
const LONG_COPY = 32;

/** The operations on lists that are not worth generating. Only a long sort allocates outside the heap. */
export class Lists {
  readonly nested: NestedLists;
  readonly tallies: Tallies;
  private readonly heap: Int32Array;
  private readonly scratch: Int32Array;
  private readonly registers: Int32Array;
  /** By bucket: the last item that `pushNew` added, and the stamp of its list. */
  private readonly stamped = new Int32Array(BUCKETS);
  private readonly stamps = new Float64Array(BUCKETS);
  private sets = 0;

  constructor(private readonly memory: Memory) {
    this.heap = memory.heap;
    this.scratch = memory.scratch;
    this.registers = memory.registers;
    this.nested = new NestedLists(memory, this);
    this.tallies = new Tallies(memory, this);
  }

  /** Starts a list. `push` its items, then `seal` it. */
  open(): number {
    return this.registers[Register.ScratchTop];
  }

  push(item: number): void {
    this.scratch[this.registers[Register.ScratchTop]++] = item;
  }

  /** A stamp for `pushNew`, higher than all before it. */
  newSet(): number {
    return ++this.sets;
  }

  /** Pushes the item, unless the list that is open has it. A search is needed only where buckets are shared. */
  pushNew(start: number, set: number, item: number): void {
    const bucket = item & (BUCKETS - 1);
    if (this.stamps[bucket] >= set) {
      if (this.stamps[bucket] === set && this.stamped[bucket] === item) return;
      const end = this.open();
      this.memory.burn((end - start) >> 3);
      for (let at = start; at < end; at++) if (this.scratch[at] === item) return;
    }
    if (this.open() >= this.scratch.length) this.memory.fail("too-much-work", "lists");
    this.stamps[bucket] = set;
    this.stamped[bucket] = item;
    this.push(item);
  }

  pushAll(list: number): void {
    this.memory.burn(this.heap[list]);
    for (let i = this.heap[list], at = list + 1; i > 0; i--) this.push(this.heap[at++]);
  }

  seal(start: number): number {
    const { heap, scratch, registers } = this;
    const end = registers[Register.ScratchTop];
    if (end === start) return 0;
    const list = registers[Register.HeapTop];
    if (end > scratch.length || list + end - start >= heap.length) this.memory.fail("too-much-work", "lists");
    let top = list;
    heap[top++] = end - start;
    for (let at = start; at < end; at++) heap[top++] = scratch[at];
    registers[Register.HeapTop] = top;
    registers[Register.ScratchTop] = start;
    return list;
  }

  /**
   * For a sweep, which rebuilds the heap in the scratch: copies a datum of this depth there, and gives the address that
   * it will have. A constant stays where it is.
   */
  rescue(list: number, depth: number): number {
    const { heapBottom } = this.memory;
    if (list < heapBottom) return list;
    const start = this.open();
    this.push(this.heap[list]);
    this.pushAll(list);
    for (let i = 1; depth > 1 && i <= this.heap[list]; i++)
      this.scratch[start + i] = this.rescue(this.heap[list + i], depth - 1);
    return heapBottom + start;
  }

  of(items: readonly number[]): number {
    const start = this.open();
    for (const item of items) this.push(item);
    return this.seal(start);
  }

  items(list: number): number[] {
    const items = [];
    for (let i = 1; i <= this.heap[list]; i++) items.push(this.heap[list + i]);
    return items;
  }

  copy(list: number): number {
    return this.join(list, 0);
  }

  append(list: number, item: number): number {
    const start = this.open();
    this.pushAll(list);
    this.push(item);
    return this.seal(start);
  }

  join(first: number, second: number): number {
    const { heap, registers } = this;
    const list = registers[Register.HeapTop];
    const length = heap[first] + heap[second];
    if (length === 0) return 0;
    if (list + length >= heap.length) this.memory.fail("too-much-work", "lists");
    this.memory.burn(length);
    heap[list] = length;
    registers[Register.HeapTop] = this.copyItems(second, this.copyItems(first, list + 1));
    return list;
  }

  /** Within the heap. Gives where the copy ends. */
  private copyItems(list: number, to: number): number {
    const { heap } = this;
    const length = heap[list];
    if (length > LONG_COPY) heap.copyWithin(to, list + 1, list + 1 + length);
    else for (let i = 0; i < length; i++) heap[to + i] = heap[list + 1 + i];
    return to + length;
  }

  without(list: number, unwanted: number): number {
    if (this.heap[unwanted] === 0) return list;
    const start = this.open();
    this.pushAll(list);
    if (this.open() > this.scratch.length) this.memory.fail("too-much-work", "lists");
    this.drop(start, unwanted);
    return this.seal(start);
  }

  /** Takes one copy of each unwanted item out of the list that is open. */
  drop(start: number, unwanted: number): void {
    const { heap, scratch } = this;
    let end = this.open();
    this.memory.burn(((end - start) >> 3) * heap[unwanted]);
    for (let i = 1; i <= heap[unwanted]; i++) {
      let at = start;
      while (at < end && scratch[at] !== heap[unwanted + i]) at++;
      if (at === end) continue;
      for (end--; at < end; at++) scratch[at] = scratch[at + 1];
    }
    this.registers[Register.ScratchTop] = end;
  }

  /** Seals a list that was pushed as pairs of item and key, in the order of the keys. */
  sealSorted(start: number): number {
    const end = this.open();
    this.sortPairs(start);
    this.registers[Register.ScratchTop] = start;
    for (let at = start; at < end; at += 2) this.push(this.scratch[at]);
    return this.seal(start);
  }

  /** Sorts the list that is open, which holds pairs of item and key. Equal keys keep their order. */
  sortPairs(start: number): void {
    const { scratch } = this;
    const end = this.open();
    this.memory.burn(((end - start) >> 4) * ((end - start) >> 4));
    if (end - start > LONG_SORT) {
      const pairs = scratch.slice(start, end);
      const order = Array.from({ length: pairs.length / 2 }, (_, pair) => pair * 2);
      order.sort((a, b) => pairs[a + 1] - pairs[b + 1]);
      for (let at = 0; at < pairs.length; at++) scratch[start + at] = pairs[order[at >> 1] + (at & 1)];
      return;
    }
    for (let next = start + 2; next < end; next += 2) {
      const item = scratch[next];
      const key = scratch[next + 1];
      let at = next;
      for (; at > start && scratch[at - 1] > key; at -= 2) {
        scratch[at] = scratch[at - 2];
        scratch[at + 1] = scratch[at - 1];
      }
      scratch[at] = item;
      scratch[at + 1] = key;
    }
  }

  matches(first: number, second: number): number {
    const { heap } = this;
    let count = 0;
    this.memory.burn(Math.min(heap[first], heap[second]));
    for (let i = Math.min(heap[first], heap[second]); i > 0; i--) if (heap[first + i] === heap[second + i]) count++;
    return count;
  }

  common(first: number, second: number): number {
    return this.heap[first] - this.heap[this.without(first, second)];
  }

  equal(first: number, second: number): boolean {
    return this.heap[first] === this.heap[second] && this.matches(first, second) === this.heap[first];
  }
}
