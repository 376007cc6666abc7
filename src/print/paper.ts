// Sizes and inks. All lengths are in points, 72 to the inch, from the top left of the page.
import type { Size } from "../present/board.ts";
import { mix, WHITE } from "../present/color.ts";
import { cardSize, MM, square } from "../present/drawing/marks.ts";

export const PAPERS = {
  a4: { width: 210 * MM, height: 297 * MM },
  letter: { width: 612, height: 792 },
} satisfies Record<string, Size>;

/** Most printers cannot reach nearer to the edge. Nine cards on Letter leave exactly this. */
export const MARGIN = 18;

export const CARD = cardSize();
export const TILE = square(40 * MM);
export const TOKEN = square(22 * MM);

export const INK = "#19191e";
export const GREY = "#96969b";
export const SLATE = "#465266";

/** Mostly paper, to save ink and keep text readable. */
export function pale(color: string, strength = 0.14): string {
  return mix(WHITE, color, strength);
}
