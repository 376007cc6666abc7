import type { Span } from "../rules/span.ts";
import { closest, didYouMean, suggest, verbatim } from "./spelling.ts";

/** Advice in words, with the edit that they describe. */
export interface Remedy {
  hint: string;
  at: Span;
  /** What should stand in place of `at`. */
  text: string;
}

export type Hint = string | Remedy;

/** Advises to write `text` in place of `at`. The words are made from the same text, so the two cannot disagree. */
export function rewrite(at: Span, text: string, say = (shown: string) => `Write ${verbatim(shown.trim())}.`): Remedy {
  return { hint: say(text), at, text };
}

/** "Did you mean ...?", where `at` is the misspelt word and no more. */
export function respell(at: Span, word: string): Remedy {
  return rewrite(at, word, didYouMean);
}

/** A "did you mean" for the `word` at `at`, or else what there is to choose from. */
export function respellOrList(at: Span, word: string, candidates: Iterable<string>): Hint | undefined {
  const all = [...candidates];
  const near = closest(word, all);
  return near === undefined ? suggest(word, all) : respell(at, near);
}
