// A file's own sentences and labels. A sentence names only who chose and what they picked, which each seat is told
// anyway or else has masked, so it cannot give a secret away.

import type { Pick } from "../../rules/action.ts";
import type { AnswerWords, SentenceTemplate } from "../../rules/step.ts";
import { itemType } from "../../rules/types.ts";
import type { Program } from "../program/program.ts";
import { fail, failUnknown } from "../report.ts";
import { alternatives, closest, didYouMean, NAME, quote } from "../spelling.ts";
import { entries, positionOf, Text } from "../yaml/nodes.ts";

const MARKER = new RegExp(String.raw`\$(?:\$|\(|${NAME.source}(?:\.${NAME.source})*)`, "gu");

export interface WrittenWords {
  labels?: Record<string, Text>;
  log?: Text | Record<string, Text>;
}

/** `picks` are the names that may follow a `$`, besides `me`. */
export function readSentence(node: Text, picks: readonly string[]): SentenceTemplate {
  const [text, names] = [node.text.trimEnd(), ["me", ...picks]];
  const parts: SentenceTemplate = [];
  let done = 0;
  for (const { 0: marker, index } of text.matchAll(MARKER)) {
    const [at, end] = [names.indexOf(marker.slice(1)), index + marker.length];
    if (at < 0 && marker !== "$$") {
      const known = names.map((name) => `$${name}`);
      const near = closest(marker, known);
      const hint = near ? node.rewrite(index, end, near, didYouMean) : "For anything else, add a `say` step.";
      fail(node.locate(index, end), "unknown-name", `This sentence can name only ${alternatives(known)}.`, hint);
    }
    parts.push(text.slice(done, index), at < 0 ? "$" : at);
    done = end;
  }
  return [...parts, text.slice(done)].filter((part) => part !== "");
}

/** `answers` are the words that may have a label or a sentence of their own. */
export function readAnswerWords(
  { report }: Program,
  { labels, log }: WrittenWords,
  answers: (key: string) => string[],
  picks: readonly string[] = [],
): { words?: AnswerWords[] } {
  const answerOf = (key: Text): string =>
    answers(key.text).includes(key.text) ? key.text : failUnknown(key, "Nobody can answer", answers(key.text));
  const read: (() => AnswerWords)[] = [
    ...entries(labels).map(([key, label]) => () => ({ answer: answerOf(key), label: label.text.trim() })),
    ...entries(log).map(([key, node]) => () => ({ answer: answerOf(key), log: readSentence(node, picks) })),
    ...(log instanceof Text ? [() => ({ log: readSentence(log, picks) })] : []),
  ];
  const words = read.flatMap((one) => report.attempt(one) ?? []);
  return words.length > 0 ? { words } : {};
}

/** The words that a move may spell this pick with, as far as they are known before play. */
export function answersTo({ rules }: Program, pick: Pick, key: string): string[] {
  const { is } = itemType(rules.locals[pick.local].type);
  const ends = ["none", ...(pick.count ? ["done"] : [])];
  if (is === "number") return [...ends, /^-?\d+$/.test(key) ? key : "1"];
  if (is === "flag") return [...ends, "yes", "no"];
  if (is === "card" || is === "kind") return [...ends, ...rules.kinds.map(({ name }) => name)];
  if (is !== "word") return ends;
  const listed = pick.from.op === "list" ? pick.from.args : [];
  const words = listed.flatMap((item) => (item.op === "constant" ? rules.words[Number(item.constant) - 1] : []));
  return [...(words.length > 0 && words.length === listed.length ? words : rules.words), ...ends];
}

/** A `choose` keeps its pick from the others unless the file says otherwise, which its sentence would not show. */
export function warnOfUntoldPick({ rules, report }: Program, pick: Pick, log: WrittenWords["log"]): void {
  const { name, type } = rules.locals[pick.local];
  const isTold = log instanceof Text && (itemType(type).is === "card" || !readSentence(log, [name]).includes(1));
  if (!log || isTold) return;
  const message = `The other players are not told ${quote(name)}, so their logs leave it out.`;
  report.warn(positionOf(log), "unused", message, "Add `see: all` to tell them, or `see: nobody` if it is a secret.");
}
