import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { cardLooks } from "./look-cards.ts";
import { iconLooks } from "./look-icons.ts";
import { either, expression, flag, keyword, list, named, shape, text, words } from "./parts.ts";

const lines = (what: string) =>
  list(
    `Lays the cells out in ${what}. Short ones are centred.`,
    expression("Cells and ranges of cells, such as `1..6 . 7..12`. A dot is a gap."),
  );

const zone = shape(
  "a zone's look",
  {},
  {
    show: flag("With `false`, it is drawn only while there is something to choose in it."),
    order: expression("The fields that its cards are sorted by. With `[]`, they stay as they lie."),
    by: text("A field. Cards that agree in it lie in one stack."),
    room: text("How many places are outlined while they are empty."),
    style: keyword("How a board's cells are drawn. `points` are the crossings of lines.", [
      "squares",
      "checkered",
      "points",
      "circles",
      "triangles",
      "hexagons",
      "bare",
    ]),
    color: text('The colour of the board, or of the mat under a zone: a name, or "#rrggbb" in quotes.'),
    picture: text("A picture in the game's folder, which the board is drawn on."),
    rows: lines("rows, from the top"),
    columns: lines("columns, from the left, and each from the bottom"),
    at: named(
      "Where each cell is drawn.",
      words("`[x, y]` or `[x, y, size]`, in per cent of the board from its top left corner."),
    ),
    labels: expression("What is written over each column, such as `2..12`. With `[]`, nothing is."),
    cells: text("What each cell says. `$name` is a field of the card that lies there, or of the cell."),
    stack: keyword("Which way the pieces on one cell line up.", ["inward", "up", "down"]),
    over: text(
      "Another board with the same cells. This one's pieces are drawn as marks on that one, or with `stack`, on top of its cards.",
    ),
    count: flag("Whether each player is shown with the number of their pieces here."),
  },
);

const value = shape(
  "a value's look",
  {},
  {
    as: keyword("`counters` draws an icon for each, `track` a peg in a row of holes, `badge` a mark on a player.", [
      "number",
      "dice",
      "counters",
      "track",
      "badge",
    ]),
    icon: text("The icon that stands beside it, or for each counter."),
    color: text("The colour of its icon, counters, badge or peg."),
    of: text("The most that it can be: how many counters there are, or how long the track is. It may be an option."),
    show: flag(
      "With `false`, it is left off the table and out of the log. With `true`, an option is shown like a value.",
    ),
  },
);

const layout = (description: string) =>
  list(description, expression("A row of zones and values. One that is repeated spans, and a dot is a gap."));

export const look = shape(
  "the look",
  {},
  {
    icons: iconLooks,
    cards: cardLooks,
    zones: named("How each zone is drawn.", zone),
    table: layout("Where things lie in the middle of the table, row by row."),
    player: layout("Where things lie in front of each player, row by row."),
    names: named(
      "What players read in place of the name of a zone, cell, value, option, field, role or team.",
      text(""),
    ),
    values: named("How each value is drawn.", value),
    colors: named(
      "The colour of `table`, of `seats`, of a role, or that a word such as `red` stands for.",
      expression('A name, or "#rrggbb" in quotes. `seats` takes a list.'),
    ),
    phrases: named(
      "Your own words for what tt says, by area. `tt phrases` lists them all.",
      named("", either(text("`$name` is filled in."), words("One text for each plural."))),
    ),
  },
);

export type LookSpec = Parsed<Static<typeof look>>;
export type ZoneLookSpec = Parsed<Static<typeof zone>>;
export type ValueLookSpec = Parsed<Static<typeof value>>;
