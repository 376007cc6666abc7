import { NO_NUMBER, noneOf } from "../../rules/layout.ts";
import type { Scalar } from "../../rules/types.ts";
import type { Executable } from "./executable.ts";
import type { Chance, Tracer } from "./hooks.ts";
import { type Layout, Piece } from "./layout.ts";
import type { Lists } from "./lists.ts";
import { type Memory, Register } from "./memory.ts";
import type { Pieces } from "./pieces.ts";

/** Shuffles, deals and rolls. */
export class Dealer {
  private readonly layout: Layout;
  /** By place: the place that refills it. */
  private readonly refills: Int32Array;

  constructor(
    { rules, layout }: Executable,
    private readonly memory: Memory,
    private readonly lists: Lists,
    private readonly pieces: Pieces,
    public chance: Chance,
    private readonly tracer?: Tracer,
  ) {
    this.layout = layout;
    const refills = layout.places.map(({ zone, holder }) => {
      const { refill } = rules.zones[zone];
      return refill === undefined ? 0 : layout.placeOf(refill, rules.zones[refill].per === "game" ? 0 : holder);
    });
    this.refills = Int32Array.from([0, ...refills]);
  }

  shuffle(place: number): void {
    const { state, scratch, registers } = this.memory;
    if (state[this.layout.counts + place] < 2) return;
    this.memory.burn(state[this.layout.counts + place] * 4);
    this.pieces.separate(place);
    const start = this.lists.open();
    for (let card = state[this.layout.bottoms + place]; card !== 0; card = state[card + Piece.Next])
      this.lists.push(card);
    const end = this.lists.open();
    this.chance.shuffle(scratch, start, end);
    this.pieces.lies?.trade(this.pieces.cardsIn(place), [...scratch.subarray(start, end)]);
    for (let at = start; at < end; at++) {
      const card = scratch[at];
      state[card + Piece.Previous] = at > start ? scratch[at - 1] : 0;
      state[card + Piece.Next] = at < end - 1 ? scratch[at + 1] : 0;
      state[card + Piece.Anonymous] = 1;
    }
    state[this.layout.bottoms + place] = scratch[start];
    state[this.layout.tops + place] = scratch[end - 1];
    registers[Register.ScratchTop] = start;
    this.tracer?.shuffled(place);
  }

  /**
   * Deals from the top of the place `deck`, or else of the list `cards`, and gives the list of those dealt.
   * A `count` of none deals all that there is, without refilling. A full place is passed over.
   */
  deal(count: number, deck: number, cards: number, places: number, toBottom: boolean): number {
    const { state, heap } = this.memory;
    const { counts, tops } = this.layout;
    const refill = count === NO_NUMBER ? 0 : this.refills[deck];
    const start = this.lists.open();
    // Counted beforehand, because a card may be dealt to the very place that it came from.
    let left = heap[cards] + state[counts + deck] + state[counts + refill];
    for (let round = 0, before = -1; (count === NO_NUMBER || round < count) && before !== left; round++) {
      before = left;
      this.memory.burn(heap[places]);
      for (let i = 1; i <= heap[places] && left > 0; i++) {
        if (!this.pieces.hasRoom(heap[places + i])) continue;
        if (deck !== 0 && state[counts + deck] === 0) this.refill(deck, refill);
        const card = deck === 0 ? heap[cards + left] : state[tops + deck];
        left--;
        if (card === 0) continue;
        this.pieces.move(card, heap[places + i], toBottom);
        this.lists.push(card);
      }
    }
    return this.lists.seal(start);
  }

  roll(sides: number, count: number): number {
    this.memory.burn(Math.max(count, 0) * 100);
    const start = this.lists.open();
    for (let i = 0; i < count; i++) this.lists.push(this.chance.roll(sides));
    return this.lists.seal(start);
  }

  pick(list: number, type: Scalar): number {
    const { heap } = this.memory;
    return heap[list] === 0 ? noneOf(type) : heap[list + 1 + this.chance.pick(list, type)];
  }

  private refill(deck: number, source: number): void {
    const { state } = this.memory;
    while (state[this.layout.bottoms + source] !== 0 && this.pieces.hasRoom(deck)) {
      this.pieces.move(state[this.layout.bottoms + source], deck, false);
    }
    this.tracer?.moved();
    this.shuffle(deck);
  }
}
