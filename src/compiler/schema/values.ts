import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { blank, either, expression, keyword, named, shape, text, words } from "./parts.ts";

export const WHO = "`all` (the default), `owner`, `team`, `nobody`, or players, which may depend on `owner`.";
export const per = keyword("Whether there is one for the game (the default), each player or each team.", [
  "game",
  "player",
  "team",
]);

export const numbersByWord = named("Numbers by word: `{ wood: 2, ore: 1 }`.", text("A number."));

/** Its mapping is either numbers by word, or `cases`, which holds a mapping of its own. */
export function formula(description: string) {
  const cases = named("Under `cases`, each condition with its result. The last is `else`.", expression("The result."));
  return either(text(description), named("", either(text("A word's number."), cases)));
}

export const option = either(
  text("Its default, or its keys."),
  shape(
    "an option",
    {},
    {
      start: text("Its default. Without it, the first choice."),
      choices: words("All that it may be."),
      min: text("The least that a number may be."),
      max: text("The most that a number may be."),
      text: text("What it does, for the start menu."),
    },
  ),
);

const start = {
  start: either(
    expression(
      'What it starts as: 0 by default, `false`, a word, `[]` for a list, numbers by word, `""` for text, or `none` for anything else.',
    ),
    numbersByWord,
  ),
  choices: words("The words that it may hold."),
};
const see = expression(`Who sees it: ${WHO}`);
const shortStart = either(expression("What it starts as, or its keys."), blank);
export const value = either(
  shortStart,
  shape(
    "a value",
    {},
    {
      ...start,
      per,
      see,
      is: either(formula("Makes it a formula that is always up to date, in place of a `start`."), expression("")),
    },
  ),
);
export const placeValue = either(shortStart, shape("a zone's value", {}, { ...start, see }));
export const state = either(shortStart, shape("a card's state", {}, { ...start, see }));

export type ValueSpec = Parsed<Static<typeof value>>;
