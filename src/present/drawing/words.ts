// Divides runs of text into the words that a line may end after, and those into pieces of one style and direction.
import type { TextRun } from "../runs.ts";
import { levelsOf, OBJECT } from "./direction.ts";

/** `scale` makes a run smaller than its neighbours. */
export type SizedRun = TextRun & { scale?: number };

export interface Fragment {
  run: SizedRun;
  text: string;
  /** Its own bidirectional level, and that of its paragraph. */
  level: number;
  base: number;
}

export const MOST_CHARACTERS = 6000;
export const SOFT_HYPHEN = "\u00ad";

const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー、。，．！？：；」』）】]`;
/** What no line begins with. */
const CLOSING = String.raw`[ \n\p{M}\p{Pe}\p{Pf}.,!?:;、。，．！？：；…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]`;
const BREAKS = new RegExp(
  [
    String.raw`(?<=\n)`,
    "(?<= )(?! )",
    String.raw`(?<=[-–/])(?![\d${OBJECT}]|${CLOSING})`,
    String.raw`(?<=[—\u00ad\u200b་]|${IDEOGRAPH})(?!${CLOSING})`,
    `(?<=${OBJECT})(?=${OBJECT})`,
  ].join("|"),
  "gu",
);
/** Scripts that put no spaces between words, so that only a dictionary finds their ends. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2,}/gu;

let dictionary: Intl.Segmenter | undefined;

/** Each word is the fragments that have no place for a break between them. */
export function wordsOf(runs: readonly SizedRun[]): Fragment[][] {
  const kept: { run: SizedRun; start: number; end: number }[] = [];
  let whole = "";
  for (const run of runs) {
    if (whole.length >= MOST_CHARACTERS) break;
    const start = whole.length;
    whole += run.icon ? OBJECT : run.text.slice(0, MOST_CHARACTERS - start).replace(/[^\P{Cc}\n]/gu, " ");
    kept.push({ run, start, end: whole.length });
  }
  const breaks = new Set([0, ...breaksIn(whole)]);
  const { levels, paragraphs = [] } = levelsOf(whole) ?? {};

  const words: Fragment[][] = [];
  for (const { run, start, end } of kept) {
    for (let from = start, to = start + 1; from < end; to++) {
      if (to < end && (run.trend || run.color || (!breaks.has(to) && levels?.[to] === levels?.[from]))) continue;
      const base = paragraphs.find(({ end }) => from <= end)?.level ?? 0;
      const text = run.icon ? run.text : whole.slice(from, to);
      if (breaks.has(from)) words.push([]);
      words[words.length - 1].push({ run, text, level: levels?.[from] ?? 0, base });
      from = to;
    }
  }
  return words;
}

function* breaksIn(text: string): Iterable<number> {
  for (const { index } of text.matchAll(BREAKS)) yield index;
  // Firefox has had it only since version 125.
  for (const { 0: phrase, index: start } of Intl.Segmenter ? text.matchAll(UNSPACED) : []) {
    dictionary ??= new Intl.Segmenter(undefined, { granularity: "word" });
    for (const { index } of dictionary.segment(phrase)) if (index > 0) yield start + index;
  }
}
