const AMOUNTS = 8;

/** Those of a long range of numbers that are worth trying: its ends, and between them most near its start, as bids are. */
export function someAmounts(items: readonly number[]): number[] {
  const indexes = Array.from({ length: AMOUNTS }, (_, at) => Math.round(items.length ** (at / (AMOUNTS - 1))) - 1);
  return [...new Set(indexes)].map((index) => items[index]);
}
