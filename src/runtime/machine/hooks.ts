import type { Assignment } from "../../rules/step.ts";
import type { Scalar } from "../../rules/types.ts";
import type { Random } from "../random.ts";

/** Where chance comes from. It lies outside the state, or a copy of the state would know the dice. */
export interface Chance {
  /** From 1 to `sides`. */
  roll(sides: number): number;
  /** An index into a list that is not empty, from 0. */
  pick(list: number, type: Scalar): number;
  /** Reorders the cards in that stretch of the array. */
  shuffle(cards: Int32Array, start: number, end: number): void;
}

/** What changed a value: an assignment, a `random` step or a choice. */
export type ValueChange = Assignment | "random" | "choose";

/** Is told of all that happens, secrets included. Each call comes after the change, apart from `moving`. */
export interface Tracer {
  turnBegan(): void;
  /** `from` is 0 for a card that is being made, and `to` for one that is being removed. */
  moving(card: number, from: number, to: number): void;
  /** The step that was moving cards is done. */
  moved(): void;
  /** At a free table, a pile may be cut, and a `part` of a surface shuffled. */
  shuffled(place: number, part?: { count: number; isCut: boolean }): void;
  changed(value: number, holder: number, before: number, how: ValueChange): void;
  /** A value of -1 is the bank. */
  paid(amount: number, fromValue: number, payer: number, toValue: number, payee: number): void;
  /** `value` is -1 for a roll into a local. */
  rolled(seat: number, dice: number, value: number, holder: number): void;
  revealed(cards: number, seats: number): void;
  said(message: number, parts: number[], seats: number, good: number, bad: number): void;
}

/** The same tracer, but told nothing while `isDeaf`. */
export function deafened(tracer: Tracer, isDeaf: () => boolean): Tracer {
  const ignore = (): void => {};
  return new Proxy(tracer, { get: (_, name: keyof Tracer) => (isDeaf() ? ignore : tracer[name].bind(tracer)) });
}

/** Brings again what a match recorded: rolls, indexes picked, and cards in shuffled order. */
export function recordedChance(draws: Iterator<number>): Chance {
  const next = (): number => draws.next().value;
  return {
    roll: next,
    pick: next,
    shuffle: (cards, start, end) => {
      for (let at = start; at < end; at++) cards[at] = next();
    },
  };
}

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
