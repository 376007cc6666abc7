import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { picks, triggers } from "./actions.ts";
import { blank, either, expression, list, named, reference, shape, steps, text, words } from "./parts.ts";
import { file } from "./sheets.ts";
import { numbersByWord, state } from "./values.ts";

export const modifier = shape(
  "a modifier",
  { change: text("The change, such as `unit.power += 1`, `this.host.skills += flying` or `me.hand_size += 1`.") },
  {
    for: text("The cards or players that it changes: `unit in field`."),
    if: text("It applies only while this holds."),
    name: text("What the table names as the cause."),
  },
);
export const modifiers = list(
  "Lasting changes to cards and to players' values, applied in order whenever they are read.",
  reference("modifier", modifier),
);

const field = either(
  either(text("A field of your own: a number, a flag, a word, a list of these, or steps."), blank),
  either(steps(""), numbersByWord),
);

const cardKeys = {
  name: text("What it is called. Each kind has a name of its own."),
  copies: text("How many there are. The default is 1."),
  in: expression("The zone or cells where the copies start; each player's, if it is per player."),
  owner: text("Whose the copies are at the start, in a shared zone."),
  every: named(
    "Makes a kind for every combination of these fields' values.",
    either(
      expression("The values, a range such as `1..10`, a board, for its cells, or numbers by word."),
      numbersByWord,
    ),
  ),
  state: named("Fields that change during play.", state),
  color: text('Its colour: a name, or "#rrggbb" in quotes.'),
  symbol: text("A character or two that stands for it."),
  text: text("The words on its face."),
  image: text("A picture in the game's folder."),
  back: text("What others see of it while it is hidden."),
  faces: expression("Makes it a die with these faces. Its state `face` is the one that is up."),
  edges: words(
    "Makes it a tile with these edges: four from the north, or six from the northeast. Its state `facing` counts turns.",
  ),
  pick: picks,
  if: text("It can be used only if this holds."),
  do: steps("What `use` does with it."),
  triggers,
  modifiers,
};
const card = shape("a card", {}, cardKeys, field);
export const group = either(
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

export type ModifierSpec = Parsed<Static<typeof modifier>>;
export type CardSpec = Parsed<Static<typeof card>>;
