// Boards whose cells lie in the designer's own rows or columns, or hold their pieces in a line.
import { type BoardPlan, type Placing, planOf } from "../../present/board.ts";
import { type Block, canvas, flowLines, type Size, stamp, withHeight } from "../draw/block.ts";
import { BOLD, join, type Line, onto, restyle, sized, text } from "../draw/line.ts";
import {
  type CellSketch,
  cellLine,
  cellStyle,
  contentLine,
  faint,
  LONGEST_WORD,
  type Square,
  shaded,
} from "./cells.ts";
import { mapForms } from "./map.ts";

/** The most cells of a track that lie in one row. */
const STRAIGHT = 14;
const WIDTHS = [9, 7, 5, 4, 3];
const TALLEST_STACK = 6;

/** A cell that the designer left out is listed beneath, while something lies on it. */
export function* planForms(sketch: CellSketch): Generator<Block> {
  const { area, cells, size } = sketch;
  const plan = planOf(area, STRAIGHT);
  const placed = new Set(plan.placings.map(({ index }) => index));
  const strays = cells.filter(({ things }, index) => !placed.has(index) && things.length > 0);
  const lines = strays.map((cell) =>
    onto(join([text(cell.label), contentLine(cell, LONGEST_WORD, "")]), cellStyle(cell)),
  );
  for (const form of placedForms(sketch, plan)) yield [...form, ...flowLines(lines, size.width)];
}

function* placedForms(sketch: CellSketch, plan: BoardPlan): Generator<Block> {
  const { area, cells, size } = sketch;
  if (!plan.placings.every(({ x, y }) => Number.isInteger(x * 2) && Number.isInteger(y * 2)) || hasLinks(cells)) {
    const placed = new Map(plan.placings.map(({ index, x, y }) => [cells[index], { x, y: -y }]));
    yield* mapForms(sketch, placed);
    return;
  }
  const isNamed = !area.surface?.labels;
  const longest = Math.max(...cells.map((cell) => contentLine(cell, LONGEST_WORD, "").length + 2));
  const names = isNamed ? Math.max(...cells.map(({ label }) => text(label).length + 1)) : 0;
  const wanted = Math.max(5, names, area.surface?.stack ? 0 : longest);
  const width = [wanted, ...WIDTHS].find((one) => one <= wanted && one * plan.width <= size.width) ?? 3;
  const tallest = area.surface?.stack ? TALLEST_STACK : isNamed ? 3 : 1;
  for (let height = tallest; height >= (isNamed ? 2 : 1); height--) yield drawPlan(sketch, plan, { width, height });
}

function hasLinks(cells: Square[]): boolean {
  return cells.some(({ links }) => links.length > 0);
}

function drawPlan({ area, cells, paper }: CellSketch, plan: BoardPlan, size: Size): Block {
  const { width, height } = size;
  const top = plan.labels.length > 0 ? 1 : 0;
  // Stacks that grow towards each other keep a line apart.
  const gap = area.surface?.stack && height > 2 ? 1 : 0;
  const corner = ({ x, y }: Pick<Placing, "x" | "y">) => ({
    x: Math.floor((x - 0.5) * width),
    y: top + Math.floor((y - 0.5) * (height + gap)),
  });
  const ground = area.surface?.stack ? { paper } : {};
  const picture = canvas(
    { width: Math.ceil(plan.width * width), height: top + plan.height * (height + gap) - gap },
    ground,
  );
  for (const placing of plan.placings) {
    const cell = shaded(cells[placing.index], Math.floor(placing.x) + Math.floor(placing.y));
    stamp(picture, drawSpot(cell, placing, size, !area.surface?.labels), corner(placing));
  }
  for (const label of plan.labels) {
    const { x, y } = corner(label);
    stamp(picture, [sized(text(label.text, BOLD), width, "center")], { x, y: y - 1 });
  }
  return picture;
}

/** The name is at the end that the pieces grow from. */
function drawSpot(cell: Square, { grows }: Placing, { width, height }: Size, isNamed: boolean): Block {
  const room = height - Number(isNamed);
  const body = grows && cell.pieces.length > 0 ? column(cell.pieces, room) : [contentLine(cell, width, "·")];
  const plain = (line: Line): Line => onto(sized(line, width, "center"), cellStyle(cell));
  const [first, ...rest] = withHeight(body, room);
  const name = text(cell.label, { ink: faint(cell.paper).ink });
  const lines = [...(isNamed ? [plain(name)] : []), cellLine(cell, first, width), ...rest.map(plain)];
  return grows === "up" ? lines.reverse() : lines;
}

/** One piece a line. Where they are too many, the last line says how many there are in all. */
function column(pieces: Line[], height: number): Block {
  if (pieces.length <= height) return pieces;
  const last = pieces[pieces.length - 1];
  return [...pieces.slice(0, height - 1), [...restyle(text(String(pieces.length)), last[0].style), ...last]];
}
