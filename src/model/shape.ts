// Drawings: rows of signs that stand for a board's outline, for what lies on it, or for the shape of a piece.

/** `x` runs right and `y` up, from 1. Each row of hexagons lies half a cell to the right of the one below. */
export interface LatticePoint {
  x: number;
  y: number;
}

export interface Sign {
  text: string;
  /** Where it stands in the drawing's text. */
  offset: number;
}

export const FILLED = "#";
export const BLANK = ".";

/** The rows, from the top. Each character is a sign, unless spaces keep the signs apart. */
export function rowsOf(drawing: string): Sign[][] {
  const rows = [...drawing.matchAll(/[^\s/][^\r\n/]*/g)];
  const sign = rows.some(([row]) => /\s\S/.test(row)) ? /\S+/g : /[^\s\p{M}]\p{M}*/gu;
  return rows.map((row) =>
    Array.from(row[0].matchAll(sign), ({ 0: text, index }) => ({ text, offset: row.index + index })),
  );
}

/** The first row that does not line up with the one above it, or -1. Rows of hexagons are centred on one another. */
export function findMisfit(rows: readonly unknown[][], isHex: boolean): number {
  const fits = (difference: number): boolean => (isHex ? difference % 2 !== 0 : difference === 0);
  return rows.findIndex((row, at) => at > 0 && !fits(row.length - rows[at - 1].length));
}

/** The signs that are not blank, each at its point, row by row from the bottom left. The rows must line up. */
export function plot<Drawn extends { text: string }>(
  rows: Drawn[][],
  isHex: boolean,
): (LatticePoint & { sign: Drawn })[] {
  const points = rows
    .toReversed()
    .flatMap((row, y) =>
      row.flatMap((sign, at) => (sign.text === BLANK ? [] : { sign, x: isHex ? at - (row.length + y) / 2 : at, y })),
    );
  return inCorner(points);
}

/** The same points, as far down and to the left as they go. */
export function inCorner<Point extends LatticePoint>(points: Point[]): Point[] {
  const least = (axis: "x" | "y"): number => points.reduce((low, point) => Math.min(low, point[axis]), Infinity);
  const [left, bottom] = [least("x"), least("y")];
  return points.map((point) => ({ ...point, x: point.x - left + 1, y: point.y - bottom + 1 }));
}

/** The squares or hexagons of a piece's `shape`, or nothing if that is no drawing. */
export function squaresOf(shape: string, isHex: boolean): LatticePoint[] | undefined {
  const rows = rowsOf(shape);
  const points = findMisfit(rows, isHex) < 0 ? plot(rows, isHex) : [];
  const isDrawn = points.length > 0 && points.every(({ sign }) => sign.text === FILLED);
  return isDrawn ? points.map(({ x, y }) => ({ x, y })) : undefined;
}
