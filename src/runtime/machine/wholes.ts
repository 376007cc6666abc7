// Picks whose options are lists: melds, and texts. The builder takes one whole, and a path spells it out item by item.
import type { Lists } from "./lists.ts";
import { type Memory, Register } from "./memory.ts";
import type { PickForm } from "./move-builder.ts";
import type { Twins } from "./twins.ts";

/** In a path, this follows the code points of a text. */
export const END_OF_TEXT = 0;

/** One option, with the items that a path has yet to name. */
export interface Whole {
  address: number;
  rest: number[];
}

/** Those that can go on with the item. With `inOrder` it must be their next. */
export function narrowed(wholes: readonly Whole[], item: number, inOrder: boolean): Whole[] {
  return wholes.flatMap(({ address, rest }) => {
    const index = rest.indexOf(item);
    return index < 0 || (inOrder && index > 0) ? [] : { address, rest: rest.toSpliced(index, 1) };
  });
}

export class Wholes {
  constructor(
    private readonly memory: Memory,
    private readonly lists: Lists,
    private readonly twins: Twins,
  ) {}

  /** Drops from the list that is open the options that are empty or too long, and those that repeat an earlier one. */
  tidy(start: number, seat: number, form: PickForm): void {
    const { heap, scratch, registers } = this.memory;
    const [end, longest] = [this.lists.open(), form.pick.typed ?? heap.length];
    const byHash = new Map<number, number[]>();
    let kept = start;
    for (let at = start; at < end; at++) {
      const list = scratch[at];
      if (heap[list] === 0 || heap[list] > longest) continue;
      const hash = this.hashOf(list, form);
      const similar = byHash.get(hash) ?? [];
      if (similar.some((other) => this.areOne(list, other, seat, form))) continue;
      byHash.set(hash, [...similar, list]);
      scratch[kept++] = list;
    }
    registers[Register.ScratchTop] = kept;
  }

  /** It is the same in any order, and for twins. */
  private hashOf(list: number, { isOfCards }: PickForm): number {
    const { heap } = this.memory;
    let hash = 0;
    this.memory.burn(heap[list]);
    for (let at = list + heap[list]; at > list; at--) {
      const mixed = Math.imul(isOfCards ? this.twins.bucketOf(heap[at]) : heap[at], 0x2c1b_3c6d);
      hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x297a_2d39)) & 0x3fff_ffff;
    }
    return hash;
  }

  private areOne(first: number, second: number, seat: number, { isOfCards, isOrdered, earlier }: PickForm): boolean {
    const left = this.lists.items(second);
    this.memory.burn(left.length ** 2);
    for (const item of this.lists.items(first)) {
      const index = left.indexOf(isOfCards ? this.twins.of(item, left, seat, earlier)[0] : item);
      if (index < 0 || (isOrdered && index > 0)) return false;
      left.splice(index, 1);
    }
    return left.length === 0;
  }
}
