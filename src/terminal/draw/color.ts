import { inkOn, mix as mixColors, shade as shadeColor } from "../../present/color.ts";
import type { Style } from "./line.ts";
import { memoized } from "./memo.ts";

// A picture asks for the same few colours thousands of times.
export const mix = memoized(mixColors);
export const shade = memoized(shadeColor);

/** Black or white text on this colour. */
export const filled = memoized((paper: string): Style => ({ paper, ink: inkOn(paper) }));

/** Text in this colour, or the nearest shade with a contrast of 5 to 1 against black and 3 to 1 against white. */
export function readable(color: string | undefined): Style {
  return color === undefined ? {} : { ink: shade(color, 0.2, 0.3) };
}

export const ACCENT: Style = { ink: "#0d9494" };
export const GOOD: Style = readable("#0d0dd0");
export const BAD: Style = readable("#d00d0d");
export const WARNING: Style = readable("#d0680d");

/** What the cursor is on. Inverse, so that it shows without colours too. */
export const CURSOR: Style = { inverse: true, bold: true, dim: false };
