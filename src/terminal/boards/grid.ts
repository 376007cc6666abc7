import { extentOf } from "../../present/board.ts";
import { WHITE } from "../../present/color.ts";
import { type Block, blank, canvas, clamp, type Point, type Size, stamp, widthOf } from "../draw/block.ts";
import { filled } from "../draw/color.ts";
import { DIM, join, type Line, onto, sized, slice, text } from "../draw/line.ts";
import {
  type CellSketch,
  cellLine,
  cellStyle,
  contentLine,
  faint,
  LONGEST_WORD,
  type Square,
  shaded,
  tagsLine,
  thingsLine,
  valuesLine,
} from "./cells.ts";

/** Room for the numbers of the rows. */
const MARGIN = 3;

/** The lower half of a disc. Few fonts have blocks that hang from the top, so it is drawn in inverse. */
const DISC_BOTTOM = "▃▁▁▃";

/** Tokens two and three lines high, for boards that have the room. */
const TOKENS: Record<number, Map<string, string[]>> = {
  2: new Map([
    ["●", ["▅▇▇▅", DISC_BOTTOM]],
    ["○", ["▄▀▀▄", "▀▄▄▀"]],
    ["•", ["▗▖", "▝▘"]],
  ]),
  3: new Map([
    ["X", ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"]],
    ["O", ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"]],
    ["●", ["▄███▄", "█████", "▀███▀"]],
    ["○", ["▄███▄", "██ ██", "▀███▀"]],
  ]),
};

/** The cursor's sides, line by line. */
const BRACKETS: Record<number, string[]> = { 1: ["[]"], 2: ["┏┓", "┗┛"], 3: ["┏┓", "┃┃", "┗┛"] };

/** The room that each crossing of lines may have, and its signs from the bottom left. */
const POINTS = [
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];
const CROSSINGS = ["└┴┘", "├┼┤", "┌┬┐"];

/** The least room for a word: three letters, and a gap. */
const NARROWEST_WORD = 4;

export function* gridForms(sketch: CellSketch): Generator<Block> {
  const { area, cells, size } = sketch;
  const { columns, rows } = extentOf(cells);
  const fits = (width: number, height: number): boolean =>
    columns * width + MARGIN <= size.width && rows * height < size.height;
  if (area.surface?.cells === "points") {
    for (const point of POINTS) yield crossings(sketch, point);
    return;
  }
  if (cells.some((cell) => cell.caption(LONGEST_WORD).length > 2)) {
    yield* wordForms(sketch);
    return;
  }
  // Rules between the cells would draw those that an outline leaves out.
  const isWhole = cells.length === columns * rows;
  const hasOnlyPieces = cells.every((cell) => cell.pieces.flat().length <= 2 && valuesLine(cell).length === 0);
  if (fits(10, 4) && isWhole) yield ruled(sketch, { width: 9, height: 3 });
  if (fits(8, 4) && isWhole) yield ruled(sketch, { width: 7, height: 3 });
  if (fits(6, 2) && hasOnlyPieces && area.info.holds === 1) yield checkered(cells, { width: 6, height: 2 });
  if (fits(6, 2) && isWhole && cells.some((cell) => contentLine(cell, 5, "").length > 1))
    yield ruled(sketch, { width: 5, height: 1 });
  if (fits(4, 2) && isWhole) yield ruled(sketch, { width: 3, height: 1 });
  if (fits(5, 1) && !isWhole) yield checkered(cells, { width: 5, height: 1 });
  yield checkered(cells, { width: 3, height: 1 });
  const smallest = checkered(cells, { width: 2, height: 1 });
  yield smallest;
  // The name of the cell under the cursor is on the screen anyway, so the letters give way before the board pans.
  if (rows === size.height) yield smallest.slice(0, -1);
}

/** Cells that say something are as wide as the longest needs, and their words are shortened only as a last resort. */
function* wordForms(sketch: CellSketch): Generator<Block> {
  const { cells, size } = sketch;
  const share = Math.floor((size.width - MARGIN) / extentOf(cells).columns);
  const longest = widthOf(cells.map((cell) => cell.caption(LONGEST_WORD)));
  const width = Math.max(longest, Math.min(Math.max(longest + 2, 9), share - 2));
  const withPieces = widthOf(cells.map((cell) => thingsLine(cell, LONGEST_WORD)));
  yield ruled(sketch, { width, height: 3 });
  yield ruled(sketch, { width, height: 2 });
  if (share > longest) yield checkered(cells, { width: Math.min(share, longest + 2), height: 2 }, 1);
  yield checkered(cells, { width: clamp(share, NARROWEST_WORD, withPieces + 2), height: 1 }, 1);
}

/** Stones lie where the lines cross. */
function crossings({ cells, paper }: CellSketch, { width, height }: Size): Block {
  const { columns, rows } = extentOf(cells);
  const picture = canvas({ width: MARGIN + columns * width, height: (rows - 1) * height + 2 });
  const [reach, { ink }] = [(width - 1) >> 1, faint(paper)];
  for (const cell of cells) {
    const edge = (at: number, last: number): number => (at === 1 ? 0 : at === last ? 2 : 1);
    const line = (length: number, isDrawn: boolean): Line => text((isDrawn ? "─" : " ").repeat(length), { ink });
    const content = contentLine(cell, width, CROSSINGS[edge(cell.y, rows)][edge(cell.x, columns)]);
    const across = [...line(reach, cell.x > 1), ...content, ...line(width, cell.x < columns)];
    const drawn = [onto(slice(across, 0, width), cellStyle(cell))];
    if (cell.mark.focused || cell.mark.picked) stamp(drawn, [cellLine(cell, content, 2 * reach + 1)], { x: 0, y: 0 });
    if (height > 1 && cell.y > 1) drawn.push(onto(sized(text("│"), width, "center"), faint(paper)));
    place(picture, cell, drawn, { x: MARGIN + (cell.x - 1) * width, y: (rows - cell.y) * height });
  }
  return picture;
}

export function* hexForms({ cells }: CellSketch): Generator<Block> {
  yield slanted(cells, { width: 6, height: 2 });
  yield slanted(cells, { width: 4, height: 1 });
  yield slanted(cells, { width: 2, height: 1 });
}

function ruled({ cells, paper }: CellSketch, size: Size): Block {
  const { columns, rows } = extentOf(cells);
  const across = ([left, middle, right]: string, fill: string): Line =>
    text(left + Array(columns).fill(fill.repeat(size.width)).join(middle) + right, faint(paper));
  const lines = blank(rows).flatMap((_, row) => [
    across(row ? "├┼┤" : "┌┬┐", "─"),
    ...blank(size.height).map(() => across("│││", " ")),
  ]);
  const picture = canvas({ width: MARGIN + lines[0].length, height: lines.length + 2 });
  stamp(picture, [...lines, across("└┴┘", "─")], { x: MARGIN, y: 0 });
  for (const cell of cells) {
    const at = { x: MARGIN + 1 + (cell.x - 1) * (size.width + 1), y: 1 + (rows - cell.y) * (size.height + 1) };
    place(picture, cell, drawCell(cell, size, " "), at);
  }
  return picture;
}

/** `gap` keeps the words of neighbours apart. */
function checkered(cells: Square[], size: Size, gap = 0): Block {
  const { columns, rows } = extentOf(cells);
  const picture = canvas({ width: MARGIN + columns * size.width, height: rows * size.height + 1 });
  for (const cell of cells) {
    place(picture, cell, drawCell(shaded(cell), size, "·", gap), {
      x: MARGIN + (cell.x - 1) * size.width,
      y: (rows - cell.y) * size.height,
    });
  }
  return picture;
}

/** Each row lies half a cell to the right of the one below. With room between the rows, lines join the neighbours. */
function slanted(cells: Square[], { width, height }: Size): Block {
  const { left, columns, rows } = extentOf(cells.map(({ x, y }) => ({ x: 2 * x + y, y })));
  const picture = canvas({ width: MARGIN + ((columns + 1) * width) / 2, height: (rows - 1) * height + 2 });
  const has = (x: number, y: number): boolean => cells.some((other) => other.x === x && other.y === y);
  for (const cell of cells) {
    const { x, y, axes } = cell;
    const at = { x: MARGIN + ((2 * x + y - left) * width) / 2, y: (rows - y) * height };
    const links = `${has(x, y - 1) ? "╱" : " "}  ${has(x + 1, y - 1) ? "╲" : ""}`;
    const ground = [[], ...(height > 1 && links.trim() ? [text(links)] : [])];
    stamp(
      picture,
      ground.map((line) => onto(sized(line, width), faint(cell.paper))),
      at,
    );
    stamp(picture, drawCell(cell, { width: width > 2 ? width - 1 : width, height: 1 }, "·"), at);
    if (!cells.some((other) => other.y === y && other.x < x))
      stamp(picture, [sized(text(axes.row, DIM), MARGIN - 1, "right")], { x: at.x - MARGIN, y: at.y });
    if (!cells.some((other) => other.x === x && other.y < y))
      stamp(picture, [text(axes.column, DIM)], { x: at.x + (y === 1 ? (width - 2) >> 1 : -1), y: at.y + 1 });
  }
  return picture;
}

function drawCell(cell: Square, { width, height }: Size, ifEmpty: string, gap = 0): Block {
  if (height > 1 && cell.says.length > 0) {
    const lines = [
      valuesLine(cell),
      cell.caption(width - gap),
      join([tagsLine(cell, width - gap), height > 2 ? [] : valuesLine(cell)]),
    ];
    return lines.slice(-height).map((line, y) => cellLine(cell, line, width, BRACKETS[height][y], false));
  }
  const content = contentLine(cell, width - gap, ifEmpty);
  const [token, initial] = content;
  const large = cell.isToken && content.length <= (height === 2 ? 2 : 1) ? TOKENS[height]?.get(token?.char) : undefined;
  const corner = cell.keepersMark ? sized(text(cell.keepersMark, DIM), width - 2) : [];
  const small =
    height === 3 ? [corner, content, thingsLine(cell, width).length > 0 ? valuesLine(cell) : []] : [content, []];
  const lines =
    large?.map((row) => text(row, { ink: token.style.ink, inverse: row === DISC_BOTTOM })) ?? small.slice(0, height);
  // A piece of another kind has its initial written on it.
  if (large && initial)
    stamp(lines, [text(`${initial.char} `, { ...filled(token.style.ink ?? WHITE), bold: true })], { x: 1, y: 0 });
  return lines.map((line, y) => cellLine(cell, line, width, BRACKETS[height][y], y === height >> 1));
}

/** Stamps a cell on the board, with its row's number in the margin and its column's letter beneath. */
function place(picture: Block, cell: Square, drawn: Block, at: Point): void {
  const { column, row } = cell.axes;
  stamp(picture, drawn, at);
  stamp(picture, [sized(text(row, DIM), MARGIN - 1, "right")], { x: 0, y: at.y + ((drawn.length - 1) >> 1) });
  stamp(picture, [text(column, DIM)], { x: at.x + ((drawn[0].length - 1) >> 1), y: picture.length - 1 });
}
