import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { type Block, beside, stack, widthOf } from "../draw/block.ts";
import { parseColor } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, onto, restyle, sized, text } from "../draw/line.ts";
import { BACK, chip, initials, marked } from "../table/chips.ts";
import { describeDatum, isSet } from "../words/faces.ts";
import type { Cell, Sketch } from "./cells.ts";

const MOST_HOLES = 8;

/** One row for each slot: its cards, then its values. Too many rows go on in further columns. */
export function* slotForms({ cells, holds = 1, size }: Sketch): Generator<Block> {
  const holes = Math.max(Math.min(holds, MOST_HOLES), ...cells.map((cell) => cell.cards.length));
  // As wide when empty as it is likely to become, so that the table does not jump.
  const steady = (block: Block): Block =>
    block.map((line) => sized(line, Math.max(line.length, Math.min(size.width, holes * 12))));
  for (const isShort of [false, true]) {
    const rows = rowsOf(cells, holes, isShort, false);
    yield steady(
      stack(
        rows.map((row) => [row]),
        1,
      ),
    );
    yield steady(rows);
  }
  const rows = rowsOf(cells, holes, true, true);
  const height = Math.max(1, size.height);
  yield beside(
    Array.from({ length: Math.ceil(rows.length / height) }, (_, at) => rows.slice(at * height, (at + 1) * height)),
    3,
  );
}

function rowsOf(cells: Cell[], holes: number, isShort: boolean, isCramped: boolean): Line[] {
  const picture = (card: Face | null): Line => (card ? chip(card, isShort) : text("░░░", BACK));
  const widest = Math.max(3, widthOf(cells.flatMap((cell) => cell.cards.map(picture))));
  const even = (line: Line): Line =>
    line[0]?.style.paper ? restyle(sized(line, widest, "center"), line[0].style) : sized(line, widest);
  const hole = sized(text("·", DIM), widest, "center");
  const names = widthOf(cells.map((cell) => text(cell.name)));
  return cells.map((cell) => {
    const { mark } = cell;
    const cards = Array.from({ length: holes }, (_, at) =>
      at < cell.cards.length ? even(picture(cell.cards[at])) : hole,
    );
    const name = sized(text(cell.name, mark.option === undefined ? DIM : BOLD), names, "right");
    const hasValues = cell.cards.length > 0 || Object.values(cell.values).some(isSet);
    return join([marked(name, mark), join(cards), hasValues ? valuesOf(cell, isCramped) : []], text("  "));
  });
}

/** A small number that is named for a colour is that many pegs of it too. */
function valuesOf({ values, cards }: Cell, isCramped: boolean): Line {
  const entries = Object.entries(values).filter(([name, value]) => name !== "color" && value !== null);
  const words = entries.map(([name, value]) =>
    join([text(describeDatum(value), BOLD), text(isCramped ? initials(name, 1) : spaced(name), DIM)]),
  );
  const colors = entries.filter(
    ([name, value]) => parseColor(name) && typeof value === "number" && value >= 0 && value <= cards.length,
  );
  if (isCramped || colors.length === 0) return join(words);
  const pegs = colors.flatMap(([name, value], at) =>
    text((at % 2 ? "○" : "●").repeat(Number(value)), { ink: parseColor(name) }),
  );
  return join([onto(sized(pegs, Math.max(pegs.length, cards.length)), { paper: "#80858d" }), ...words]);
}
