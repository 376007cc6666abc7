/** The candidate that `word` is most likely a slip for, if any is near enough. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.min(3, Math.floor((typed.length + 1) / 3)) + 1;
  if (typed.length > 60) return undefined;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - typed.length) >= least) continue;
    const slips = distance(typed, candidate.toLowerCase());
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

/** Letters added, dropped, changed, or swapped with a neighbour. */
export function distance(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, last] = [last, row];
  }
  return last[b.length];
}

/** Whether `typed` is surely `meant`: with one slip if it is `long`, and else with two letters swapped or another case. */
export function isSlipFor(typed: string, meant: string, long = 6): boolean {
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  if (typed === meant || Math.abs(a.length - b.length) > 1 || a.length > 60 || /\d$/.test(a)) return false;
  const letters = (word: string): string => [...word].sort().join("");
  return distance(a, b) <= 1 && (Math.max(a.length, b.length) >= long || letters(a) === letters(b));
}

export function didYouMean(word: string): string {
  return `Did you mean ${quote(word)}?`;
}

/** A "did you mean", or else what there is to choose from. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const all = [...new Set(candidates)];
  const near = closest(word, all);
  if (near !== undefined) return didYouMean(near);
  return all.length > 0 ? `Use ${alternatives(all)}.` : undefined;
}

export function alternatives(words: readonly string[]): string {
  const shown = words.slice(0, 16).map(quote);
  if (words.length > shown.length) return `${shown.join(", ")} or another`;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} or ${shown.at(-1)}` : shown.join("");
}

/** Quotes text of the file in a message, cut short if it is long. */
export function quote(text: string): string {
  return verbatim(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

/** Quotes text that a hint says to write, which is of no use unless it is whole. */
export function verbatim(text: string): string {
  return `\`${text}\``;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
const WHOLE_NAME = new RegExp(`^${NAME.source}$`, "u");

export function isName(text: string): boolean {
  return WHOLE_NAME.test(text);
}
