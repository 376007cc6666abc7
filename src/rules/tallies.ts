import { type Entry, tallyEntries, tallyItems } from "./layout.ts";

// The arithmetic of numbers by word.

/** How the numbers that two tallies have for one word make a third. */
export type Combination = (a: number, b: number) => number;

export const plus: Combination = (a, b) => a + b;

/** As with lists, no more is taken away than is there. */
export const minus: Combination = (a, b) => Math.max(a - b, Math.min(a, 0));

/** What is paid of an amount that is due, out of a purse. */
export const affordable: Combination = (due, purse) => Math.max(Math.min(due, purse), 0);

export function combined(a: readonly number[], b: readonly number[], combine: Combination): number[] {
  const [left, right] = [new Map(tallyEntries(a)), new Map(tallyEntries(b))];
  const words = new Set([...left.keys(), ...right.keys()]);
  return tallyItems(Array.from(words, (word): Entry => [word, combine(left.get(word) ?? 0, right.get(word) ?? 0)]));
}
