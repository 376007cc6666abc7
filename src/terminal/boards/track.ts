import { wound } from "../../present/board.ts";
import { type Block, canvas, type Size, stamp } from "../draw/block.ts";
import { type Line, onto, restyle, sized, text } from "../draw/line.ts";
import { type CellSketch, cellLine, cellStyle, faint, type Square, shaded, thingsLine, valuesLine } from "./cells.ts";

const TRACK_SQUARES = [
  { width: 11, height: 3 },
  { width: 9, height: 3 },
  { width: 7, height: 3 },
  { width: 6, height: 3 },
  { width: 7, height: 2 },
  { width: 5, height: 2 },
  { width: 7, height: 1 },
  { width: 5, height: 1 },
];

/** A long track winds upward from the bottom left, in rows of ten. A shorter one has rows of equal length. */
export function* trackForms({ cells, size }: CellSketch): Generator<Block> {
  const isLong = cells.length > 36;
  for (const square of TRACK_SQUARES) {
    const most = Math.max(1, Math.floor(size.width / square.width));
    const rows = Math.ceil(cells.length / Math.min(most, 12));
    const across = most >= cells.length ? cells.length : isLong ? Math.min(most, 10) : Math.ceil(cells.length / rows);
    if (most >= Math.min(isLong ? 10 : 12, cells.length) || square.width === 5) yield winding(cells, across, square);
  }
}

function winding(cells: Square[], across: number, square: Size): Block {
  const rows = Math.ceil(cells.length / across);
  const picture = canvas({ width: across * square.width, height: rows * square.height });
  cells.forEach((cell, index) => {
    const { x, y } = wound(index, across);
    stamp(picture, drawSquare(shaded(cell), square), { x: x * square.width, y: (rows - 1 - y) * square.height });
  });
  return picture;
}

function drawSquare(cell: Square, { width, height }: Size): Block {
  const name = text(cell.label, { ink: faint(cell.paper).ink });
  const values = leadsTo(cell) ?? restyle(valuesLine(cell), { bold: true });
  const pieces = thingsLine(cell, width);
  const plain = (line: Line): Line => onto(sized(line, width), cellStyle(cell));
  // A place with a name of its own keeps its symbol under that name, whoever comes to stand on it.
  if (height === 3 && cell.name !== String(cell.x))
    return [plain(sized(name, width, "center")), plain(sized(values, width, "center")), cellLine(cell, pieces, width)];
  const middle = cellLine(cell, pieces.length > 0 ? pieces : values, width);
  if (height > 1) return [plain(name), middle, plain(pieces.length > 0 ? values : [])].slice(0, height);
  if (pieces.length > 0 || cell.mark.focused) return [cellLine(cell, pieces.length > 0 ? pieces : name, width)];
  return [plain(name.length + values.length <= width ? [...name, ...values] : values)];
}

/** A numbered square that sends a piece elsewhere points the way. */
function leadsTo({ name, x, exits: [exit] }: Square): Line | undefined {
  if (!exit || name !== String(x)) return undefined;
  return exit.to >= x ? text(`↑${exit.to + 1}`, { ink: "#8fc1ff" }) : text(`↓${exit.to + 1}`, { ink: "#ff8f8f" });
}
