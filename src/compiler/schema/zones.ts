import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { blank, either, expression, keyword, list, named, shape, text } from "./parts.ts";
import { file } from "./sheets.ts";
import { numbersByWord, per, placeValue, WHO } from "./values.ts";

const field = either(
  expression("A field of your own: a number, a flag, a word, or a list of these."),
  either(blank, numbersByWord),
);

const cell = shape(
  "a cell",
  { name: text("What it is called.") },
  {
    at: expression("Where it is drawn: `[x, y]`, with y upward."),
    links: expression("The cells next to it. A link goes both ways."),
  },
  field,
);

export const zone = either(
  blank,
  shape(
    "a zone",
    {},
    {
      per,
      see: expression(`Who sees the faces: \`top\` (everyone, the top card only), ${WHO}`),
      backs: expression(`Who sees that there are cards at all: ${WHO}`),
      take: expression(`At a free table, who may take from it: ${WHO}`),
      put: expression(`At a free table, who may put into it: ${WHO}`),
      refill: text("The zone that is shuffled in when a draw runs short."),
      layout: keyword(
        "`row` shows every card, `stacks` groups equal ones, `pile` shows the top. At a free table, things lie anywhere on a `surface`.",
        ["row", "stacks", "pile", "surface"],
      ),
      holds: text("The most that it, or each cell, can hold. It may read the cell: `it.room`."),
      resets: expression("The states that start afresh when a card leaves it: `all`, or a list of them."),
      values: named("Variables of the zone, or of each cell.", placeValue),
      grid: expression(
        "Makes it a board of squares: `7x6`, `[columns, rows]`, a drawing in `#` and `.`, or `growing`.",
      ),
      hex: expression("Makes it a board of hexagons: a rhombus of `11x11`, a drawing in `#` and `.`, or `growing`."),
      columns: expression("Makes it a board of squares whose columns have these heights: `[3, 5, 7]`."),
      with: expression("`corners`, `edges` or both: those of its squares or hexagons are cells too."),
      start: expression("A drawing of what lies on it at the start: rows from the top, with `.` for an empty cell."),
      legend: named(
        "What the signs of its drawings stand for.",
        either(
          expression(
            "In `start`, a card such as `King` or `white King`, or a list of them. In an outline, a cell's fields.",
          ),
          named("", field),
        ),
      ),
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

export type CellSpec = Parsed<Static<typeof cell>>;
export type ZoneSpec = Parsed<NonNullable<Static<typeof zone>>>;
