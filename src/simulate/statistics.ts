import type { Histogram } from "./tally.ts";

export const Z95 = 1.959964;

/** How often chance alone may bring about one kind of finding. A report tries several kinds, so this is under 5%. */
const FALSE_ALARMS = 1 / 200;

/** A share of games, with its 95% interval. */
export interface Rate {
  count: number;
  of: number;
  rate: number;
  low: number;
  high: number;
}

/** A mean, with its 95% interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export interface Spread {
  mean: number;
  deviation: number;
  min: number;
  p5: number;
  median: number;
  p95: number;
  max: number;
  /** Each number with its count, ascending. */
  histogram: [number, number][];
}

/** The difference of two measurements, with its standard error. */
export interface Gap {
  size: number;
  error: number;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The least of the numbers that this share of them do not exceed, or 0 if there are none. */
export function quantile(numbers: readonly number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * numbers.length) - 1)] ?? 0;
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted.length === 0 ? 0 : (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A mean and its standard error. For shares, the error allows for one more win and loss, lest a few alike prove much. */
export function meanOf(samples: readonly number[], areShares = false): Gap {
  const size = sum(samples) / samples.length;
  const scatter = sum(samples.map((sample) => (sample - size) ** 2)) + Number(areShares);
  return { size, error: Math.sqrt(scatter / Math.max(samples.length - 1, 1) / samples.length) };
}

export function estimateOf({ size, error }: Gap, [least, most] = [-Infinity, Infinity]): Estimate {
  return { mean: size, low: Math.max(least, size - Z95 * error), high: Math.min(most, size + Z95 * error) };
}

/** Wilson's interval, which stays honest near 0 and 1. */
export function rateOf(count: number, of: number): Rate {
  if (of === 0) return { count, of, rate: 0, low: 0, high: 1 };
  const rate = count / of;
  const weight = Z95 ** 2 / of;
  const middle = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight);
  return { count, of, rate, low: count === 0 ? 0 : middle - reach, high: count === of ? 1 : middle + reach };
}

export function spreadOf(counts: Histogram): Spread {
  const histogram = [...counts].sort(([a], [b]) => a - b);
  const size = sizeOf(histogram);
  const average = (weigh: (number: number) => number): number =>
    sum(histogram.map(([number, times]) => weigh(number) * times)) / (size || 1);
  const atShare = (share: number): number => {
    let seen = 0;
    for (const [number, times] of histogram) {
      seen += times;
      if (seen >= share * size) return number;
    }
    return 0;
  };
  const mean = average((number) => number);
  const deviation = Math.sqrt(average((number) => (number - mean) ** 2));
  const [min, p5, median, p95, max] = [0, 0.05, 0.5, 0.95, 1].map(atShare);
  return { mean, deviation, min, p5, median, p95, max, histogram };
}

export function sizeOf(histogram: Spread["histogram"]): number {
  return sum(histogram.map(([, times]) => times));
}

/**
 * The error of each rate: its own, or what it would be were both the same, whichever is larger. A win and a loss are
 * added too, so that a few games that all went one way prove nothing.
 */
function errorsOf(a: Rate, b: Rate): number[] {
  const variance = (count: number, of: number): number => ((count + 1) * (of - count + 1)) / (of + 2) ** 2;
  const shared = variance(a.count + b.count, a.of + b.of);
  return [a, b].map(({ count, of }) => Math.sqrt(Math.max(variance(count, of), shared) / of));
}

/** For rates from two runs. */
export function rateGap(a: Rate, b: Rate): Gap {
  return { size: a.rate - b.rate, error: Math.hypot(...errorsOf(a, b)) };
}

/** For rates from the same games, where one's win may be the other's loss. The sum holds for any correlation. */
export function rivalGap(a: Rate, b: Rate): Gap {
  return { size: a.rate - b.rate, error: sum(errorsOf(a, b)) };
}

/** For means from two runs. */
export function meanGap(a: Spread, b: Spread): Gap {
  const error = ({ deviation, histogram }: Spread): number => deviation / Math.sqrt(sizeOf(histogram) - 1);
  return { size: a.mean - b.mean, error: Math.hypot(error(a), error(b)) };
}

/** How large chance alone may make this gap, when it is one of `tries` that are looked at (Bonferroni). */
export function marginOf({ error }: Gap, tries = 1): number {
  return error * normalQuantile(FALSE_ALARMS / 2 / Math.max(tries, 1));
}

export function isReal(gap: Gap, tries = 1): boolean {
  return Math.abs(gap.size) > marginOf(gap, tries);
}

/** What a standard normal variable exceeds with this chance. Abramowitz and Stegun 26.2.23, good to 0.0005. */
function normalQuantile(tail: number): number {
  const t = Math.sqrt(-2 * Math.log(tail));
  return t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}
