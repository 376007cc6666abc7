// Hexagons or squares whose corners and edges are cells too.
import { extentOf, type Point, type Size } from "../../present/board.ts";
import { WHITE } from "../../present/color.ts";
import { type Block, canvas, stamp } from "../draw/block.ts";
import { ACCENT, CURSOR, filled } from "../draw/color.ts";
import { DIM, type Line, restyle, slice, text } from "../draw/line.ts";
import { BRIGHT, type CellSketch, cellStyle, faint, piecesLine, type Square, thingsLine, valuesLine } from "./cells.ts";

/** From one middle to the next, across and down. */
const HEXAGONS = [
  { width: 16, height: 6 },
  { width: 12, height: 3 },
  { width: 10, height: 3 },
  { width: 8, height: 3 },
  { width: 8, height: 2 },
];
const SQUARES = [
  { width: 10, height: 4 },
  { width: 6, height: 2 },
  { width: 4, height: 2 },
];
const MARGIN = 4;

export function* latticeForms(sketch: CellSketch): Generator<Block> {
  const isHex = sketch.area.info.board?.shape === "hex";
  for (const pitch of isHex ? HEXAGONS : SQUARES) yield drawLattice(sketch, pitch, isHex);
}

function drawLattice({ cells, paper }: CellSketch, pitch: Size, isHex: boolean): Block {
  const scaled = ({ x, y }: Point): Point => ({ x: (isHex ? x + y / 2 : x) * pitch.width, y: y * pitch.height });
  const rounded = (point: Point): Point => ({ x: Math.round(scaled(point).x), y: Math.round(scaled(point).y - 0.01) });
  const { left, top, columns, rows } = extentOf(cells.flatMap((cell) => [cell, ...(cell.ends ?? [])]).map(rounded));
  const placed = (point: Point): Point => ({ x: MARGIN + rounded(point).x - left, y: top - rounded(point).y });
  const picture = canvas({ width: columns + 2 * MARGIN, height: rows + 1 });
  /** Writes on whatever ground is there. */
  const write = (line: Line, { x, y }: Point): void => {
    const start = Math.max(0, x - (line.length >> 1));
    const grounded = line.map((glyph, at) => ({
      ...glyph,
      style: { paper: picture[y]?.[start + at]?.style.paper, ...glyph.style },
    }));
    stamp(picture, [grounded], { x: start, y });
  };

  const spaces = cells.filter(({ part }) => !part);
  for (const cell of spaces) {
    const { x, y } = placed(cell);
    const reach = isHex ? Math.floor(pitch.height / 3) : (pitch.height - 1) >> 1;
    const ground = Array.from({ length: 2 * reach + 1 }, () => text(" ".repeat(pitch.width - 1), cellStyle(cell)));
    stamp(picture, ground, { x: x + 1 - pitch.width / 2, y: y - reach });
  }
  for (const cell of cells)
    for (const [line, at] of cell.ends ? strokesOf(cell, cell.ends.map(placed), paper) : []) write(line, at);
  for (const cell of spaces) {
    const [lines, { x, y }] = [spaceLines(cell, pitch), placed(cell)];
    for (const [row, line] of lines.entries()) write(line, { x, y: y + row - (lines.length >> 1) });
  }
  for (const cell of cells) if (cell.part) write(partLine(cell), placed(cell));
  for (const [row, cell] of new Map(spaces.toReversed().map((one) => [one.axes.row, one])))
    write(text(row, DIM), { x: 0, y: placed(cell).y });
  for (const cell of spaces.filter(({ y }) => y === spaces[0].y))
    write(text(cell.axes.column, DIM), { x: placed(cell).x, y: rows });
  return picture;
}

/** An edge between its ends. One that has a piece is heavy, in that piece's colour. */
function strokesOf({ pieces }: Square, ends: Point[], paper: string): [Line, Point][] {
  const [from, to] = ends.toSorted((one, other) => one.x - other.x || one.y - other.y);
  const built = pieces[0]?.[0]?.style;
  const steps = Math.max(to.x - from.x, Math.abs(to.y - from.y));
  return Array.from({ length: Math.max(0, steps - 1) }, (_, step) => {
    const share = (step + 1) / steps;
    const [x, y] = [Math.round(from.x + (to.x - from.x) * share), from.y + (to.y - from.y) * share];
    // A slope goes by where it crosses each character: high, in the middle or low.
    const level = from.y === to.y ? 1 : Math.min(2, Math.floor((y - Math.round(y) + 0.5) * 3));
    const signs =
      from.x === to.x
        ? ["│", "┃"]
        : [
            ["▔", "▀"],
            ["─", "━"],
            ["▁", "▄"],
          ][level];
    return [text(signs[built ? 1 : 0], { ink: built?.ink ?? faint(paper).ink }), { x, y: Math.round(y) }];
  });
}

/** Its caption and its pieces over its figures, or where there is one line, all on that. */
function spaceLines(cell: Square, { width, height }: Size): Line[] {
  const room = width - 3;
  const values = restyle(slice(valuesLine(cell), 0, room), { bold: true });
  const pieces = piecesLine(cell, room);
  const lower = [...values, ...pieces];
  const lines =
    height > 2 ? [cell.caption(room), lower] : [[...cell.caption(room + 1 - lower.length), ...text(" "), ...lower]];
  const shown = lines.every(({ length }) => length === 0) ? [thingsLine(cell, room)] : lines;
  return shown.map((line, at) => marked(cell, line, at === shown.length - 1));
}

/** A corner or an edge shows its pieces, or else that it can be chosen, or else what it says. */
function partLine(cell: Square): Line {
  const pieces = piecesLine(cell, 3);
  const ground = pieces[0]?.style.paper ?? pieces[0]?.style.ink ?? WHITE;
  const shown =
    pieces.length > 0
      ? restyle(pieces, filled(ground))
      : cell.mark.option === undefined
        ? slice(valuesLine(cell), 0, 5)
        : [];
  return marked(cell, shown, true);
}

function marked({ mark, isFresh }: Square, line: Line, needsSign: boolean): Line {
  const sign = needsSign && (mark.picked || (mark.option !== undefined && line.length === 0));
  const shown = restyle([...text(sign ? (mark.picked ? "✓" : "•") : "", { ink: BRIGHT }), ...line], {
    option: mark.option,
    isFresh,
  });
  if (!mark.focused || !needsSign) return shown;
  return restyle([...text("["), ...shown, ...text("]")], {
    ...ACCENT,
    ...CURSOR,
    paper: undefined,
    option: mark.option,
  });
}
