// Pieces that cover several cells, and the ways in which they can lie.
import { inCorner, squaresOf } from "../model/shape.ts";
import { extentOf, type Point, type Size, slanted } from "./board.ts";
import type { Presented } from "./color.ts";

/** `cells` lie as those of a board do, with `y` running up. */
export interface Shape {
  cells: Point[];
  isHex: boolean;
}

export function shapeOf(
  { presentation: { hasHexShapes: isHex = false } }: Presented,
  drawing: string,
): Shape | undefined {
  const cells = squaresOf(drawing, isHex);
  return cells && { cells, isHex };
}

/** By a quarter to the right, or for hexagons by a sixth. */
export function turned({ cells, isHex }: Shape): Shape {
  return { isHex, cells: cells.map(({ x, y }) => ({ x: isHex ? x + y : y, y: -x })) };
}

/** From left to right. */
export function flipped({ cells, isHex }: Shape): Shape {
  return { isHex, cells: cells.map(({ x, y }) => ({ x: isHex ? -x - y : -x, y })) };
}

/** The shape after each turn to the right, ending with itself. */
export function turnsOf(shape: Shape): Shape[] {
  const turns = [turned(shape)];
  while (turns.length < (shape.isHex ? 6 : 4)) turns.push(turned(turns[turns.length - 1]));
  return turns;
}

/** The same text for shapes that differ only in where they lie. */
export function poseOf({ cells }: Shape): string {
  return inCorner(cells)
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(" ");
}

/** A shape laid flat, in cells from its top left corner: the middle of each, and an SVG path round each. */
export interface ShapeFigure extends Size {
  middles: Point[];
  path: string;
}

export function shapeFigure({ cells, isHex }: Shape): ShapeFigure {
  const points = isHex ? cells.map(slanted) : cells;
  const { left, top, columns, rows } = extentOf(points);
  const above = isHex ? 0.577 : 0.5;
  const middles = points.map(({ x, y }) => ({ x: x - left + 0.5, y: top - y + above }));
  const outline = isHex ? "m0,-.577l.5,.289v.577l-.5,.289l-.5,-.289v-.577z" : "m-.5,-.5h1v1h-1z";
  return {
    middles,
    width: columns,
    height: rows - 1 + 2 * above,
    path: middles.map(({ x, y }) => `M${x},${y}${outline}`).join(""),
  };
}
