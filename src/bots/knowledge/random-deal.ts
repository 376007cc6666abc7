import type { Random } from "../../runtime/search/index.ts";
import { bitOf, type Candidates, type CardMemory } from "./card-memory.ts";

/** Deals each recalled card to a position where it is a candidate: a random bipartite matching. */
export class RandomDeal {
  /** Positions with the same candidates are a group, so that a deal takes no longer than there are cards. */
  private readonly groups: number[][];
  /** The cards with the fewest positions come first, which makes the deal uniform where the sets are nested. */
  private readonly cards: { id: number; groups: number[]; room: number }[];
  private readonly size: number;

  /** There are as many cards as positions. */
  constructor(cards: CardMemory["cards"], positions: readonly Candidates[]) {
    const alike = new Map<bigint, number[]>();
    for (const [index, { ids }] of positions.entries()) if (!alike.get(ids)?.push(index)) alike.set(ids, [index]);
    const sets = [...alike.keys()];
    this.groups = [...alike.values()];
    this.size = positions.length;
    this.cards = cards
      .flatMap((card, id) => {
        const bit = bitOf(id);
        const groups = sets.flatMap((ids, group) => (ids & bit ? group : []));
        return card ? { id, groups, room: groups.reduce((sum, group) => sum + this.groups[group].length, 0) } : [];
      })
      .sort((a, b) => a.room - b.room);
  }

  get isFixed(): boolean {
    return this.cards.every(({ room }) => room <= 1);
  }

  /** By position: the id of its card. */
  next(random: Random): number[] {
    const { cards } = this;
    const free = this.groups.map((positions) => [...positions]);
    const held = Array<number>(this.size).fill(-1);
    const unmatched = [...cards.keys()].filter((card) => !this.place(card, free, held, undefined, random));
    return held.map((card) => cards[card < 0 ? (unmatched.pop() ?? 0) : card].id);
  }

  /** Where its groups are full, it makes room by moving another card on, along an augmenting path. */
  private place(
    card: number,
    free: number[][],
    held: number[],
    tried: Set<number> | undefined,
    random: Random,
  ): boolean {
    const { groups } = this.cards[card];
    let room = 0;
    for (const group of groups) room += free[group].length;
    if (room > 0) {
      let [at, left] = [0, random.below(room)];
      while (left >= free[groups[at]].length) left -= free[groups[at++]].length;
      const positions = free[groups[at]];
      held[positions[left]] = card;
      positions[left] = positions[positions.length - 1];
      positions.pop();
      return true;
    }
    const full = groups.filter((group) => !tried?.has(group));
    const positions = full.flatMap((group) => this.groups[group]);
    const start = positions.length > 1 ? random.below(positions.length) : 0;
    const passed = tried ?? new Set<number>();
    for (const group of full) passed.add(group);
    const found = [...positions.slice(start), ...positions.slice(0, start)].find((position) =>
      this.place(held[position], free, held, passed, random),
    );
    if (found !== undefined) held[found] = card;
    return found !== undefined;
  }
}
