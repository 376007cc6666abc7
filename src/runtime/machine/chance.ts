import type { Random } from "../random.ts";
import type { Chance } from "./hooks.ts";

export class FairChance implements Chance {
  constructor(
    private readonly random: Random,
    private readonly heap: Int32Array,
  ) {}

  roll(sides: number): number {
    return this.random.below(sides) + 1;
  }

  pick(list: number): number {
    return this.random.below(this.heap[list]);
  }

  shuffle(cards: Int32Array, start: number, end: number): void {
    for (let last = end - 1; last > start; last--) {
      const other = start + this.random.below(last - start + 1);
      const card = cards[last];
      cards[last] = cards[other];
      cards[other] = card;
    }
  }
}
