import { NO_NUMBER } from "../../rules/layout.ts";
import { SURFACE } from "../../rules/zone.ts";
import type { Tracer } from "./hooks.ts";
import { Piece } from "./layout.ts";
import type { Lies } from "./lies.ts";
import type { Machine } from "./machine.ts";
import { includes } from "./sight.ts";

/** Lays things down and changes their order, as a hand does at a free table. Its arguments are lists of cards. */
export class Handler {
  constructor(
    private readonly machine: Machine,
    private readonly lies: Lies,
    private readonly tracer?: Tracer,
  ) {}

  /** On a surface the first goes to the point, if there is one, and the others keep their distances from it. */
  lay(list: number, to: number, x: number, y: number, downBy: number): void {
    const { lies } = this;
    const { pieces, sight, lists, memory } = this.machine;
    const { state } = memory;
    const cards = lists.items(list);
    const joinsPile =
      x !== NO_NUMBER && pieces.cardsIn(to).some((card) => lies.isAt(card, [x, y]) && !cards.includes(card));
    const [left, top] = lies.pointOf(cards[0]);
    const points = new Map(
      cards.map((card, at) => {
        const [across, down] = lies.pointOf(card);
        if (joinsPile) return [card, [x, y] as const];
        const isLoose = left === NO_NUMBER || across === NO_NUMBER;
        return [
          card,
          isLoose ? ([x + at * SURFACE.slot.width, y] as const) : ([x + across - left, y + down - top] as const),
        ];
      }),
    );
    for (const card of this.inOrder(cards)) {
      const isKnown = downBy !== 0 && includes(sight.face(card), downBy);
      if (state[card + Piece.Place] === to) this.raise(card);
      else pieces.move(card, to, false);
      if (x !== NO_NUMBER) lies.putAt(card, points.get(card) ?? [x, y]);
      if (downBy === 0 || !lies.showsFaces(to)) continue;
      state[card + Piece.FaceUp] = 0;
      if (isKnown) state[card + lies.words.privy] = downBy;
    }
  }

  /** They go in this order to that position of their place, counted from 1. */
  insert(list: number, position: number): void {
    const cards = this.machine.lists.items(list);
    const others = this.neighbours(cards[0]).filter((card) => !cards.includes(card));
    const all = others.toSpliced(position - 1, 0, ...cards);
    for (const card of all) this.raise(card);
    // Someone who had peeked at one of them could otherwise follow it.
    if (!this.lies.isOpen(this.placeOf(cards[0]))) this.lies.trade(all, all);
  }

  /** A pile on a surface that is turned over has its top at the bottom. */
  reverse(list: number): void {
    const cards = this.inOrder(this.machine.lists.items(list)).filter((card) =>
      this.lies.isSurface(this.placeOf(card)),
    );
    for (const card of cards.reverse()) this.raise(card);
  }

  /** They lie in one place, and trade positions at random. */
  mix(list: number): void {
    const before = this.inOrder(this.machine.lists.items(list));
    const after = Int32Array.from(before);
    this.machine.dealer.chance.shuffle(after, 0, after.length);
    this.reorder(before, [...after], false);
  }

  cut(list: number): void {
    const before = this.inOrder(this.machine.lists.items(list));
    const depth = this.machine.dealer.chance.roll(before.length - 1);
    this.reorder(before, [...before.slice(depth), ...before.slice(0, depth)], true);
  }

  private reorder(before: number[], after: number[], isCut: boolean): void {
    const place = this.placeOf(before[0]);
    const standIns = new Map(before.map((card, at) => [card, after[at]]));
    this.machine.pieces.separate(place);
    for (const card of this.neighbours(before[0])) this.raise(standIns.get(card) ?? card);
    for (const card of after) this.machine.memory.state[card + Piece.Anonymous] = 1;
    this.lies.trade(before, after);
    this.tracer?.shuffled(place, { count: after.length, isCut });
  }

  /** As they lie, place by place and bottom first. */
  private inOrder(cards: readonly number[]): number[] {
    const places = [...new Set(cards.map((card) => this.placeOf(card)))];
    const wanted = new Set(cards);
    return places.flatMap((place) => this.machine.pieces.cardsIn(place).filter((card) => wanted.has(card)));
  }

  /** To the top of its place, with no rule applied and nobody told. */
  private raise(card: number): void {
    const place = this.placeOf(card);
    this.machine.pieces.lift(card);
    this.machine.pieces.lay(card, place, false);
  }

  private neighbours(card: number): number[] {
    return this.machine.pieces.cardsIn(this.placeOf(card));
  }

  private placeOf(card: number): number {
    return this.machine.memory.state[card + Piece.Place];
  }
}
