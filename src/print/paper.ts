// Sizes and inks. All lengths are in points, 72 to the inch, from the top left of the page.
import type { Point, Size } from "../present/board.ts";
import { mix, WHITE } from "../present/color.ts";

export const MM = 72 / 25.4;

export interface Box extends Point, Size {}

export const PAPERS = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 612, height: 792 },
} satisfies Record<string, Size>;

/** Most printers cannot reach nearer to the edge. Nine cards on Letter leave exactly this. */
export const MARGIN = 18;

/** Poker size, 2.5 by 3.5 inches. */
export const CARD: Size = { width: 180, height: 252 };
export const TILE = square(40 * MM);
export const TOKEN = square(22 * MM);

export const INK = "#19191e";
export const GREY = "#96969b";
export const SLATE = "#465266";

/** Mostly paper, to save ink and keep text readable. */
export function pale(color: string, strength = 0.14): string {
  return mix(WHITE, color, strength);
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function around({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function middle({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The part of a box between two fractions of its height. */
export function band(box: Box, from: number, to: number): Box {
  return { ...box, y: box.y + box.height * from, height: box.height * (to - from) };
}
