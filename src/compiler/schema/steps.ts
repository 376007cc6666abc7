import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { either, expression, flag, keyword, named, shape, steps, text } from "./parts.ts";
import { numbersByWord } from "./values.ts";
import { actionWords, answerWords, refusal } from "./words.ts";

export const pickFrom = expression("The list to pick from. A list of new words declares them: `[approve, reject]`.");

export const pickKeys = {
  count: text("How many to pick: a number, a range such as `1..3`, or `all`. With it, the pick is a list."),
  typed: text("The player types a text of at most this many characters. `from` then lists what bots type."),
  ordered: flag("The order of the items matters."),
  repeats: flag("An item may be picked more than once."),
  optional: text("The player may pick nothing: `true`, or a condition."),
  always: flag("The player is asked even when there is one option or none, so that nobody can tell."),
  prompt: text("The question that the player is asked."),
  note: text("What is said beside each option. The pick's name stands for that option: `$card.cost coins`."),
  labels: answerWords.labels,
  refusal,
};

const body = steps("The steps to run.");
const at = keyword("Which end of the zone they go to. The default is the top.", ["top", "bottom"]);
const as = text("A name for the result: a declared value, or else a new local.");
const by = text("Who decides. The default is `me`.");
const see = keyword("Whether the other players are told what was picked.", ["all", "nobody"]);
const among = expression("The zone or cards to find them among. The step then names kinds, such as a card's cost.");
const source = expression("The zone to take from the top of, or a list of cards.");

/** Every step that is written as a mapping, by its verb. */
const STEP_SHAPES = {
  move: shape(
    "`move`",
    { move: expression("Moves these cards.") },
    {
      to: text("The zone or cell that they go to. With `it`, each goes to its own: `it.owner.hand`."),
      onto: text("In place of `to`: the card that they are put on."),
      from: among,
      at,
    },
  ),
  draw: shape(
    "`draw`",
    {
      draw: text("Takes this many cards, or `all`, from the top."),
      from: source,
      to: expression("The zone that they go to."),
    },
    { at, as },
  ),
  deal: shape(
    "`deal`",
    {
      deal: text("Deals this many cards, or `all`, to each zone in rotation."),
      from: source,
      to: expression("The zones to deal to, such as `players.hand`."),
    },
    { at, as },
  ),
  shuffle: shape("`shuffle`", { shuffle: expression("Shuffles this zone, or each of these.") }, {}),
  create: shape(
    "`create`",
    {
      create: expression("Makes new cards of this kind, or of each of these."),
      in: expression("The zone or cell, or each of these."),
    },
    { count: text("How many of each. The default is 1."), owner: text("Whose they are. The default is `me`."), as },
  ),
  remove: shape("`remove`", { remove: expression("Takes these cards out of the game.") }, { from: among }),
  arrange: shape(
    "`arrange`",
    { arrange: text("Clears this board, and lays out its `start` again.") },
    { like: expression("A drawing to lay out instead.") },
  ),
  pay: shape(
    "`pay`",
    { pay: either(text("Moves this amount between values, capped by what the payer has."), numbersByWord) },
    {
      from: text("The value that pays, such as `rival.coins`. The default is the bank."),
      to: text("The value that is paid. The default is the bank."),
    },
  ),
  roll: shape(
    "`roll`",
    { roll: expression("Rolls a die such as `d6`, or cards that have `faces`.") },
    { count: text("How many dice. With it, the result is a list."), as },
  ),
  random: shape("`random`", { random: text("Picks an item by chance, and gives it this name."), from: pickFrom }, {}),
  choose: shape(
    "`choose`",
    { choose: text("Asks a player to pick, and gives the pick this name."), from: pickFrom },
    { ...pickKeys, else: steps("Runs if nothing is picked."), by, see, label: actionWords.label, log: answerWords.log },
  ),
  ask: shape(
    "`ask`",
    { ask: text("Asks a player this yes-or-no question.") },
    {
      needs: text("Yes is allowed only if this holds. The player is asked either way, so that nobody can tell."),
      then: steps("Runs on yes."),
      else: steps("Runs on no."),
      by,
      see,
      ...answerWords,
      refusal,
    },
  ),
  act: shape(
    "`act`",
    { act: expression("The player takes one of these actions. `pass` is built in.") },
    {
      repeats: flag("The player goes on until they have no move or, if it is optional, pass."),
      optional: text("The player may pass: `true`, or a condition."),
      most: keyword("The player must make as many moves as possible.", ["moves"]),
      least: text("The player must move so as to leave this number as near to 0 as possible."),
      else: steps("Runs if no action is taken, because none is allowed or the player passes."),
      by: expression("Who decides. The default is `me`. Of several players, the first who does not pass acts."),
      prompt: pickKeys.prompt,
      ...answerWords,
    },
  ),
  race: shape(
    "`race`",
    { race: expression("The first player to take one of these actions gets it.") },
    {
      within: text("How many milliseconds they have."),
      else: steps("Runs if nobody acts."),
      ...answerWords,
    },
  ),
  use: shape(
    "`use`",
    { use: text("Asks for this card's `pick`, raises the event `use`, and runs the card's `do`.") },
    { else: steps("Runs if the card is not usable, the event is cancelled, or a trigger takes a target away.") },
  ),
  if: shape(
    "`if`",
    { if: text("Runs `then` if this holds, and otherwise `else`."), then: steps("Runs if the condition holds.") },
    { else: steps("Runs if it does not.") },
  ),
  cases: shape(
    "`cases`",
    {
      cases: named("Runs the steps under the first of these conditions that holds, or else those under `else`.", body),
    },
    {},
  ),
  repeat: shape("`repeat`", { repeat: text("Runs `do` this many times."), do: body }, {}),
  while: shape("`while`", { while: text("Runs `do` for as long as this holds."), do: body }, {}),
  for: shape("`for`", { for: text("Runs `do` for each item of a list: `card in hand`."), do: body }, {}),
  each: shape("`each`", { each: expression("Runs `do` for each of these players in order, as `me`."), do: body }, {}),
  together: shape(
    "`together`",
    { together: expression("Like `each`, but the choices that open `do` are made at once, sealed."), do: body },
    {},
  ),
  privately: shape(
    "`privately`",
    {
      privately: expression("These players each go through `do` at their own pace, and nobody is told their picks."),
      do: body,
    },
    {},
  ),
  turns: shape(
    "`turns`",
    { turns: steps("Players take turns, each made of these steps.") },
    { until: text("Ends the turns if it holds before one.") },
  ),
  next: shape("`next`", { next: text("Who has the next turn.") }, {}),
  run: shape(
    "`run`",
    { run: text("Runs named steps, such as `refill(3)`, or a card's, such as `card.effect`.") },
    { as },
  ),
  return: shape(
    "`return`",
    { return: expression("Leaves these named steps, and gives this to the `as` of `run`.") },
    {},
  ),
  emit: shape(
    "`emit`",
    { emit: text("Raises an event for triggers to answer: `rolled(total)`.") },
    { else: steps("Runs if a trigger cancels it.") },
  ),
  reveal: shape(
    "`reveal`",
    { reveal: expression("Shows these cards once, in the log.") },
    { to: expression("The players who are shown. The default is everyone.") },
  ),
  say: shape(
    "`say`",
    { say: text("A message. `$name` and `$(expression)` are filled in.") },
    {
      to: expression("The players who are told. The default is everyone."),
      good: expression("The players for whom it is good news."),
      bad: expression("The players for whom it is bad news."),
      banner: flag("Shows it in large letters."),
    },
  ),
  pause: shape("`pause`", { pause: text("Shows this, and waits for people to press a key.") }, {}),
  eliminate: shape(
    "`eliminate`",
    { eliminate: expression("Puts these players out: they get no turns, and `players` skips them.") },
    {},
  ),
  restore: shape("`restore`", { restore: expression("Brings these players back in.") }, {}),
  win: shape("`win`", { win: expression("Ends the game. These players or this team win; `nobody` is a draw.") }, {}),
  lose: shape("`lose`", { lose: expression("Ends the game. These players or this team lose, and the rest win.") }, {}),
};

export type Verb = keyof typeof STEP_SHAPES;
export type StepSpec<V extends Verb> = Parsed<Static<(typeof STEP_SHAPES)[V]>>;

const verbs = Object.entries(STEP_SHAPES);

/** The first verb that a step has decides its shape. One without any falls through to the list of verbs. */
export const step = {
  description:
    "A step: an assignment such as `coins += 1`, `let x = ...`, `stop`, `break`, `cancel`, or a verb with its keys.",
  type: ["string", "number", "boolean", "object"],
  ...verbs.reduceRight<object>(
    (otherwise, [verb, then]) => ({ if: { type: "object", required: [verb] }, then, else: otherwise }),
    {
      title: "a step",
      properties: Object.fromEntries(
        verbs.map(([verb, { properties }]) => [verb, { description: properties[verb].description }]),
      ),
      maxProperties: 0,
    },
  ),
};
