/** How often each side of a ratio is measured. */
export const ROUNDS = 5;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Of numbers, or of each key of objects of numbers. */
export function medians(runs) {
  if (typeof runs[0] === "number") return median(runs);
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

/** Measures the sides in turn, so that a slow spell of the machine falls on all, and gives the median of each. */
export async function inTurns(sides, measure, rounds = ROUNDS) {
  const runs = sides.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, side] of sides.entries()) runs[at].push(await measure(side, round));
  return runs.map(medians);
}
