// Sizes and inks. All lengths are in points, 72 to the inch, from the top left of the page.
import type { Size } from "../present/board.ts";
import { type Box, inset, MM, square } from "../present/drawing/marks.ts";

export const PAPERS = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 612, height: 792 },
} satisfies Record<string, Size>;

/** Most printers cannot reach nearer to the edge. Nine cards on Letter leave exactly this. */
const MARGIN = 18;

/** An eighth of an inch: what printers' services ask for as bleed, and again as a safe margin. */
export const USUAL_BLEED = 9;

export const TILE = square(40 * MM);
export const TOKEN = square(22 * MM);

export const GREY = "#8b8d94";
export const HAIRLINE = "#c0c0c3";

export function printableArea(paper: Size): Box {
  return inset({ x: 0, y: 0, ...paper }, MARGIN);
}
