import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { look } from "./look.ts";
import {
  blank,
  either,
  expression,
  flag,
  keyword,
  list,
  named,
  reference,
  shape,
  steps,
  text,
  words,
} from "./parts.ts";
import { scenario } from "./scenario.ts";
import { pickFrom, pickKeys, step } from "./steps.ts";
import { actionWords } from "./words.ts";

const WHO = "`all` (the default), `owner`, `team`, `nobody`, or players, which may depend on `owner`.";
const per = keyword("Whether there is one for the game (the default), each player or each team.", [
  "game",
  "player",
  "team",
]);

const option = either(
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
  start: expression("What it starts as: 0 by default, `false`, a word, `[]` for a list, or `none` for anything else."),
  choices: words("The words that it may hold."),
};
const see = expression(`Who sees it: ${WHO}`);
const shortStart = either(expression("What it starts as, or its keys."), blank);
const value = either(
  shortStart,
  shape(
    "a value",
    {},
    { ...start, per, see, is: expression("Makes it a formula that is always up to date, in place of a `start`.") },
  ),
);
const placeValue = either(shortStart, shape("a zone's value", {}, { ...start, see }));
const state = either(shortStart, shape("a card's state", {}, start));

const pick = either(
  expression("The list to pick from, or the keys of the pick."),
  shape("a pick", { from: pickFrom }, pickKeys),
);
const picks = named(
  "What the player picks, by name and in order. Later picks see earlier ones.",
  reference("pick", pick),
);

const trigger = shape(
  "a trigger",
  {
    on: text(
      "The event: one that you `emit`, `turn_start`, `turn_end`, `enter(card, zone)`, `leave(card, zone)`, `use(card)`, `before ACTION` or `after ACTION`.",
    ),
    do: steps("What happens."),
  },
  {
    for: text("Fires once for each item: `card in players.town`. `me` is then the card's owner."),
    if: text("Fires only if this holds."),
    from: expression(
      "Makes a card's trigger a reaction, which may be played from these zones: `others.hand`. Their owners are always asked.",
    ),
  },
);
const triggers = list("Steps that answer events.", reference("trigger", trigger));

const modifier = shape(
  "a modifier",
  {
    for: text("The cards that it changes: `unit in field`."),
    change: text("The change, such as `unit.power += 1`."),
  },
  { if: text("It applies only while this holds."), name: text("What the table names as the cause.") },
);
const modifiers = list(
  "Lasting changes to numbers on cards, applied in order whenever they are read.",
  reference("modifier", modifier),
);

const field = either(
  either(text("A field of your own: a number, a flag, a word, a list of these, or steps."), blank),
  steps(""),
);
const file = text("A spreadsheet (CSV, TSV or xlsx) with a row for each, in the game's folder.");

const cardKeys = {
  name: text("What it is called. Each kind has a name of its own."),
  copies: text("How many there are. The default is 1."),
  in: expression("The zone or cells where the copies start; each player's, if it is per player."),
  owner: text("Whose the copies are at the start, in a shared zone."),
  every: named(
    "Makes a kind for every combination of these fields' values.",
    expression("The values, a range such as `1..10`, or a board, for its cells."),
  ),
  state: named("Fields that change during play.", state),
  color: text('Its colour: a name, or "#rrggbb" in quotes.'),
  symbol: text("A character or two that stands for it."),
  text: text("The words on its face."),
  image: text("A picture in the game's folder."),
  back: text("What others see of it while it is hidden."),
  faces: expression("Makes it a die with these faces. Its state `face` is the one that is up."),
  edges: words("Makes it a tile with these edges: north, east, south, west. Its state `facing` counts quarter turns."),
  pick: picks,
  if: text("It can be used only if this holds."),
  do: steps("What `use` does with it."),
  triggers,
  modifiers,
};
const card = shape("a card", {}, cardKeys, field);
const group = either(
  blank,
  shape(
    "a group of cards",
    {},
    {
      ...cardKeys,
      list: list("A row for each kind, or just its name.", either(text(""), card)),
      file,
    },
    field,
  ),
);

const cell = shape(
  "a cell",
  { name: text("What it is called.") },
  {
    at: expression("Where it is drawn: `[x, y]`, with y upward."),
    links: expression("The cells next to it. A link goes both ways."),
  },
  either(expression("A field of your own: a number, a flag, a word, or a list of these."), blank),
);

const zone = either(
  blank,
  shape(
    "a zone",
    {},
    {
      per,
      see: expression(`Who sees the faces: \`top\` (everyone, the top card only), ${WHO}`),
      backs: expression(`Who sees that there are cards at all: ${WHO}`),
      take: expression(`In free play, who may take from it: ${WHO}`),
      put: expression(`In free play, who may put into it: ${WHO}`),
      refill: text("The zone that is shuffled in when a draw runs short."),
      layout: keyword("`row` shows every card, `stacks` groups equal ones, `pile` shows the top.", [
        "row",
        "stacks",
        "pile",
      ]),
      holds: text("The most that it, or each cell, can hold."),
      values: named("Variables of the zone, or of each cell.", placeValue),
      grid: expression("Makes it a board of squares: `7x6`, `[columns, rows]`, or `growing`."),
      hex: expression("Makes it a rhombus of hexagons: `11x11` or `[columns, rows]`."),
      track: text("Makes it a path of this many cells."),
      slots: text("Makes it this many numbered places."),
      cells: list(
        "Makes it a map or a track of named cells, or gives fields to some cells of a board.",
        either(text(""), cell),
      ),
      file,
    },
  ),
);

const action = either(
  blank,
  shape(
    "an action",
    {},
    {
      text: text("Help for the player."),
      ...actionWords,
      pick: picks,
      if: text("It is allowed only if this holds."),
      do: steps("What it does."),
      always: flag("The player is asked even when this is not on offer, so that nobody can tell."),
      see: keyword("Whether the other players are told the picks. The default is `all`.", ["all", "nobody"]),
    },
  ),
);

const ending = shape(
  "an ending",
  { when: text("The game ends if this holds after a turn.") },
  {
    winner: expression("A player, a team, a list, or `nobody` for a draw."),
    loser: expression("Who loses. The rest win."),
  },
);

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
      either(text("A formula, or a list of steps."), steps("")),
    ),
    setup: steps("Runs once, before play."),
    turn: steps("One player's turn. Players take turns until the game ends."),
    flow: steps("The whole game as steps, in place of `turn`."),
    actions: named("What players may do at an `act` or in a `race`.", action),
    triggers,
    modifiers,
    end: list("Ways to end, checked in order after every turn.", ending),
    bots: named("Computer opponents. The first is the default.", bot),
    look: { ...look, description: "What players see. The rules never read it." },
    tests: list("Scenarios for `tt test`.", scenario),
  },
);

export const gameSchema: object = {
  $schema: "http://json-schema.org/draft-07/schema#",
  description: "A board or card game for tt.",
  ...game,
  definitions: { step, pick, trigger, modifier },
};

export type GameSpec = Parsed<Static<typeof game>>;
export type ValueSpec = Parsed<Static<typeof value>>;
export type PickSpec = Parsed<Static<typeof pick>>;
export type TriggerSpec = Parsed<Static<typeof trigger>>;
export type ModifierSpec = Parsed<Static<typeof modifier>>;
export type CardSpec = Parsed<Static<typeof card>>;
export type CellSpec = Parsed<Static<typeof cell>>;
export type ZoneSpec = Parsed<NonNullable<Static<typeof zone>>>;
export type ActionSpec = Parsed<NonNullable<Static<typeof action>>>;
export type BotSpec = Parsed<Static<typeof bot>>;
