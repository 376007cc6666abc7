// Boards whose cells have no position: slots, and score sheets.

import { type Heap, stacked } from "../../present/heaps.ts";
import { type Area, type Cell, entryOf, heapsInSlot, isUnused, slotBeneath } from "../../present/scene.ts";
import type { Thing } from "../../present/things.ts";
import { type Block, beside, flow, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, onto, restyle, sized, text, truncate } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { BACK, chip, figureOf, marked, namesOf, seatStyle, selectable, times } from "../table/chips.ts";
import { cellMark, type Highlight, type MarkedScene, markOf } from "../table/marks.ts";
import { initials } from "../table/short-names.ts";
import type { CellSketch, Square } from "./cells.ts";

const MOST_HOLES = 8;
const NAME_WIDTH = 7;
const NOTE_WIDTH = 14;
/** Enough for a playing card and the size of its pile. */
const COLUMN_WIDTH = 8;

/** One row for each slot: its cards, then its values. Too many rows go on in further columns. */
export function* slotForms({ area, cells, size }: CellSketch): Generator<Block> {
  const holds = area.room ?? area.info.holds ?? 1;
  const holes = Math.max(Math.min(holds, MOST_HOLES), ...cells.map((cell) => cell.things.length));
  // As wide when empty as it is likely to become, so that the table does not jump.
  const steady = (block: Block): Block =>
    block.map((line) => sized(line, Math.max(line.length, Math.min(size.width, holes * 12))));
  for (const isShort of [false, true]) {
    const rows = rowsOf(cells, holes, isShort, false);
    yield steady(rows.flatMap((row, at) => (at > 0 ? [[], row] : [row])));
    yield steady(rows);
  }
  const rows = rowsOf(cells, holes, true, true);
  const height = Math.max(1, size.height);
  yield beside(
    Array.from({ length: Math.ceil(rows.length / height) }, (_, at) => rows.slice(at * height, (at + 1) * height)),
    3,
  );
}

/** Each slot's cards run down from its name. All columns are as wide, so those of two zones line up. */
export function* columnForms(scene: MarkedScene, { area, cells, size }: CellSketch): Generator<Block> {
  for (const names of [undefined, namesOf(cells.flatMap(({ things }) => things))]) {
    const columns = cells.map((cell): Block => {
      const mark = markOf(scene, cell.place, [undefined]);
      const draw = ({ thing, count }: Heap): Line => join([cardChip(thing, names), times(count)]);
      const beneath = slotBeneath(scene, area, cell);
      const cards = [
        ...(beneath ? stacked(beneath) : []).map((heap) => inColumn(draw(heap), {})),
        ...heapsInSlot(area, cell).map((heap) => inColumn(draw(heap), markOf(scene, cell.place, heap.indexes))),
      ];
      const values = isUnused(cell) ? [] : valuesOf(cell, names !== undefined);
      return [
        inColumn(text(cell.label, mark.option === undefined ? DIM : BOLD), mark),
        ...(cards.length > 0 ? cards : [text(" ·", DIM)]),
        ...(values.length > 0 ? [inColumn(values, {})] : []),
      ];
    });
    const width = Math.max(COLUMN_WIDTH, widthOf(columns.flat()));
    const even = columns.map((column) => column.map((line) => sized(line, width)));
    // Only the smallest form breaks the row.
    yield names ? flow(even, size.width) : beside(even);
  }
}

/** A sign goes in the margin, so that the cards stay in line. */
function inColumn(line: Line, mark: Highlight): Line {
  if (mark.number !== undefined) return marked(line, mark);
  const sign = mark.picked ? "✓" : mark.option === undefined ? " " : "•";
  return [...text(sign, ACCENT), ...selectable(line, mark)];
}

function cardChip(thing: Thing | null, names?: ReadonlySet<string>): Line {
  return thing ? chip(thing, names) : text("░░░", BACK);
}

function rowsOf(cells: Square[], holes: number, isShort: boolean, isCramped: boolean): Line[] {
  const names = isShort ? namesOf(cells.flatMap(({ things }) => things)) : undefined;
  const picture = (thing: Thing | null): Line => cardChip(thing, names);
  const widest = Math.max(3, widthOf(cells.flatMap((cell) => cell.things.map(picture))));
  const even = (line: Line): Line =>
    line[0]?.style.paper ? restyle(sized(line, widest, "center"), line[0].style) : sized(line, widest);
  const hole = sized(text("·", DIM), widest, "center");
  const margin = widthOf(cells.map((cell) => text(cell.label)));
  return cells.map((cell) => {
    const { mark } = cell;
    const cards = Array.from({ length: holes }, (_, at) =>
      at < cell.things.length ? even(picture(cell.things[at])) : hole,
    );
    const name = sized(text(cell.label, mark.option === undefined ? DIM : BOLD), margin, "right");
    return join([marked(name, mark), join(cards), isUnused(cell) ? [] : valuesOf(cell, isCramped)], text("  "));
  });
}

function valuesOf({ stats, dots, things }: Square, isCramped: boolean): Line {
  const words = stats.map((stat) => {
    const parts = [text(isCramped ? initials(stat.name, 1) : stat.label, DIM), text(figureOf(stat), BOLD)];
    // Dots are counted, as in "2 black".
    return join(dots.some((dot) => dot.stat === stat.name) ? parts.reverse() : parts);
  });
  if (isCramped || dots.length === 0) return join(words);
  const pegs = dots.flatMap(({ count, color }, at) => text((at % 2 ? "○" : "●").repeat(count), { ink: color }));
  return join([onto(sized(pegs, Math.max(pegs.length, things.length)), { paper: "#80858d" }), ...words]);
}

/** A row for each cell, and a column for each player. */
export function drawSheet(scene: MarkedScene, sheet: Area[]): Block {
  const columns = sheet.map(({ holder, cells }) => {
    const title = text(scene.players[holder - 1].name, { ...seatStyle(scene.game, holder), bold: true });
    const marks = cells.map((cell) => cellMark(scene, cell));
    const lines = [truncate(title, NAME_WIDTH), ...cells.map((cell, at) => drawEntry(cell, marks[at]))];
    const width = widthOf(lines) + 1;
    return lines.map((line, row) => selectable(sized(line, width, "right"), marks[row - 1] ?? {}));
  });
  return beside([
    [rich(scene.game, sheet[0].label, DIM), ...sheet[0].cells.map(({ label }) => rich(scene.game, label))],
    ...columns,
  ]);
}

function drawEntry(cell: Cell, { option, note = "•" }: Highlight): Line {
  const things = cell.things.map((thing) => (thing ? chip(thing, namesOf(cell.things)) : text("▒")));
  const filledIn = join([...things, ...entryOf(cell).map((entry) => text(entry, BOLD))]);
  if (filledIn.length > 0) return filledIn;
  return option === undefined ? text("·", DIM) : truncate(text(note, ACCENT), NOTE_WIDTH);
}
