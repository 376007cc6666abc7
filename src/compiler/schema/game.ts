import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { action, ending, judging, pick, trigger, triggers } from "./actions.ts";
import { group, modifier, modifiers } from "./cards.ts";
import { look } from "./look.ts";
import { either, expression, keyword, list, named, shape, steps, text, words } from "./parts.ts";
import { scenario } from "./scenario.ts";
import { step } from "./steps.ts";
import { formula, option, value } from "./values.ts";
import { zone } from "./zones.ts";

const bot = shape(
  "a bot",
  {},
  {
    method: keyword("How it decides. The default is `prefer` if it has scores, and else `search`.", [
      "random",
      "prefer",
      "deduce",
      "search",
    ]),
    prefer: named(
      "A score for each action or choice. It takes the best; `pass` scores 0.",
      text("A number or a flag, which may read the picks."),
    ),
    reaction: text("Milliseconds to react in a race: a number, a range such as `600..1500`, or `adaptive`."),
    pick: keyword("How `deduce` picks among the moves that fit.", ["minimax", "random"]),
    opening: text("A condition on the picks of the first move of `deduce`."),
    iterations: text("How many games `search` plays out for each move."),
  },
);

const game = shape(
  "a game",
  {},
  {
    format: text("The version of the language. The default is 1."),
    include: expression(
      "Files to build on, such as `base.yaml`, and parts of the library, such as `french-deck`. This file adds to them, or replaces by name.",
    ),
    name: text("The game's title."),
    about: text("One line about it."),
    rules: text("The rules as players read them."),
    players: expression("How many play: `2`, `2-4`, or a list of roles. The default is `1-8`."),
    teams: expression("How many teams, or their names. Partners sit alternately."),
    options: named("Knobs that `--set` and the start menu turn.", option),
    values: named("Variables: of the game, of each player or of each team.", value),
    cards: named("Groups of things: cards, pieces, dice, tiles. Keys of a group hold for all its rows.", group),
    zones: named("Where things lie.", zone),
    hide: words(
      "Fields and values that only the rules read. They are no secret, but no screen, log or print shows them.",
    ),
    define: named(
      "Named formulas and named steps. Parameters go in brackets: `price(card)`.",
      either(steps("A formula, or a list of steps."), formula("")),
    ),
    setup: steps("Runs once, before play."),
    turn: steps("One player's turn. Players take turns until the game ends."),
    flow: steps("The whole game as steps, in place of `turn`."),
    actions: named("What players may do at an `act` or in a `race`.", action),
    triggers,
    modifiers,
    end: list("Ways to end, checked in order after every turn.", ending),
    ...judging,
    bots: named("Computer opponents. The first is the default.", bot),
    look: { ...look, description: "What players see. The rules never read it." },
    tests: list("Positions and moves that `tt test` tries.", scenario),
  },
);

export const gameSchema: object = {
  $schema: "http://json-schema.org/draft-07/schema#",
  description: "A board or card game for tt.",
  ...game,
  definitions: { step, pick, trigger, modifier },
};

export type GameSpec = Parsed<Static<typeof game>>;
export type BotSpec = Parsed<Static<typeof bot>>;
