import type { Point, Size } from "../../present/board.ts";
import { type Mark, polyline } from "../../present/drawing/marks.ts";

/** One side of a sheet. It is drawn only when its turn comes. */
export interface Page extends Size {
  draw(): Mark[];
}

export function blankPage({ width, height }: Size): Page {
  return { width, height, draw: () => [] };
}

const DASH = 4;

export function dashed(from: Point, to: Point, stroke: string): Mark {
  const steps = 2 * Math.round(Math.hypot(to.x - from.x, to.y - from.y) / DASH / 2) + 1;
  const at = (step: number): Point => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  });
  const dashes = Array.from({ length: (steps + 1) / 2 }, (_, dash) => polyline([at(2 * dash), at(2 * dash + 1)]));
  return { is: "shape", path: dashes.join(" "), stroke, lineWidth: 0.5 };
}
