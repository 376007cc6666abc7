// The keys with which a file words its own log, buttons and refusals.
import { either, named, text } from "./parts.ts";

const SENTENCE = "What the log says, such as `$me steals from $target`. It can name `$me` and the picks.";

export const refusal = text("What a player is told who tries what is not allowed here.");

export const actionWords = { label: text("What its button says."), log: text(SENTENCE), refusal };

export const answerWords = {
  labels: named("What the button of each answer says, such as `yes`, `none` or `pass`.", text("")),
  log: either(text(`${SENTENCE} It may also be one for each answer.`), named("", text(SENTENCE))),
};
