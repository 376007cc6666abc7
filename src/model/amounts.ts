/** Numbers by word, such as a price in several colours. */
export type Amounts = Record<string, number>;

export function isAmounts(value: unknown): value is Amounts {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The words that have a number other than zero, each with that number. */
export function nonZero(amounts: Amounts): [word: string, count: number][] {
  return Object.entries(amounts).filter(([, count]) => count !== 0);
}

/** `one`, with `other` added that many times. */
export function added(one: Amounts, other: Amounts, times = 1): Amounts {
  const sums = new Map(Object.entries(one));
  for (const [word, count] of Object.entries(other)) sums.set(word, (sums.get(word) ?? 0) + count * times);
  return Object.fromEntries(sums);
}

/** In a template, `cost[red]` is the field `cost` and the word `red`. */
export function partsOfField(field: string): [name: string, word?: string] {
  const [name, word] = field.split(/[[\]]/);
  return [name, word];
}
