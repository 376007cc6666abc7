// Where the designer puts the cells of a board.
import type { Plan } from "../../model/presentation.ts";
import type { Board } from "../../rules/zone.ts";
import { fail, type Report } from "../report.ts";
import { alternatives, quote } from "../spelling.ts";
import { entries, positionOf, type Text } from "../yaml/nodes.ts";
import { between, endsOf, GAP, readName, wordsOf } from "./reading.ts";

/** Rows run from the top, and each from the left. Columns run from the left, and each from the bottom. */
export function planLines(board: Board, lines: (Text | Text[])[], areColumns: boolean): Plan {
  const placed = new Set<number>();
  const listed = lines.map((line) =>
    wordsOf(line).flatMap((word) => {
      if (word.text === GAP) return [undefined];
      const cells = cellsOf(board, word);
      const twice = cells.find((cell) => placed.has(cell));
      if (twice !== undefined)
        fail(word.at, "duplicate", `${quote(board.cells[twice].name)} has a place already.`, "Name each cell once.");
      for (const cell of cells) placed.add(cell);
      return cells;
    }),
  );
  if (placed.size === 0) fail(positionOf(lines), "bad-value", "This names no cell.", "List some, or remove it.");
  const length = Math.max(...listed.map((line) => line.length));
  const spots: Plan["spots"] = board.cells.map(() => null);
  for (const [across, line] of listed.entries()) {
    for (const [at, cell] of line.entries()) {
      const along = (length - line.length) / 2 + at + 0.5;
      if (cell !== undefined)
        spots[cell] = areColumns ? { x: across + 0.5, y: length - along } : { x: along, y: across + 0.5 };
    }
  }
  return areColumns ? { width: listed.length, height: length, spots } : { width: length, height: listed.length, spots };
}

/** A range runs along a column if both its ends are in one, and else in the board's own order. */
function cellsOf({ cells, shape }: Board, word: Text): number[] {
  const names = cells.map(({ name }) => name);
  const [from, to] = (endsOf(word) ?? [word, word]).map((end) => readName(end, "cell", names));
  const isColumn = shape !== "map" && cells[from].x === cells[to].x;
  return between(from, to).filter((cell) => !isColumn || cells[cell].x === cells[from].x);
}

/** In per cent of the board's width: the most that a cell is given unless the designer asks for more. */
const LARGEST_CELL = 14;

export function planPositions(board: Board, at: Record<string, Text[]>, report: Report): Plan {
  const names = board.cells.map(({ name }) => name);
  const given = new Map(entries(at).map(([key, numbers]) => [readName(key, "cell", names), readPosition(numbers)]));
  const missing = names.filter((_, cell) => !given.has(cell));
  if (missing.length > 0) {
    const hint = `Add ${quote(`${missing[0]}: [50, 50]`)}, and move it from there.`;
    report.warn(positionOf(at), "missing-key", `This gives no position to ${alternatives(missing)}.`, hint);
  }
  let unit = LARGEST_CELL;
  for (const [x, y] of given.values())
    for (const [otherX, otherY] of given.values())
      unit = Math.min(unit, 0.8 * Math.hypot(x - otherX, y - otherY) || unit);
  const spots = names.map((_, cell) => {
    const [x, y, size] = given.get(cell) ?? [];
    return x === undefined ? null : { x: x / unit, y: y / unit, ...(size && { size: size / unit }) };
  });
  return { width: 100 / unit, height: 100 / unit, stretches: true, spots };
}

function readPosition(numbers: Text[]): number[] {
  const hint = "Write `[x, y]` or `[x, y, size]`, such as `[50, 25]`.";
  if (numbers.length < 2 || numbers.length > 3) fail(positionOf(numbers), "wrong-shape", "This is no position.", hint);
  return numbers.map(({ text, at }) =>
    /^\d+(\.\d+)?$/.test(text) && Number(text) <= 100
      ? Number(text)
      : fail(at, "bad-value", "A position is in per cent of the board.", "Write a number from 0 to 100."),
  );
}
