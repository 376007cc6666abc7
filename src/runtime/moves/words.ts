// Finds what a file says in its own words of an action or an answer.
import type { AnswerWords } from "../../rules/step.ts";
import type { Machine } from "../machine/machine.ts";

/** What is said of that answer, or without one, of any. */
export function wordsFor<Key extends "label" | "log">(
  words: readonly AnswerWords[] | undefined,
  key: Key,
  answer: string | undefined,
): AnswerWords[Key] | undefined {
  return words?.find((one) => one.answer === answer && one[key] !== undefined)?.[key];
}

/** Those of the `act` or `race` that is open. */
export function questionWords({ question }: Machine): AnswerWords[] | undefined {
  return question && "words" in question.step ? question.step.words : undefined;
}
