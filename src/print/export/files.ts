// The files of an export are all named before any is painted.
import type { Size } from "../../present/board.ts";
import { WHITE } from "../../present/color.ts";
import { type Box, inset, type Mark, rounded } from "../../present/drawing/marks.ts";
import { boundsOf, withBleed } from "../drawings/finishes.ts";
import type { Cutout } from "../drawings/pieces.ts";

export interface ImageFile extends Size {
  name: string;
  /** It has a size on paper, at 300 dots an inch. */
  isAt300Dpi?: boolean;
  /** What is painted on it, one thing after another, in pixels. */
  parts: (() => Mark[])[];
}

export interface DataFile {
  name: string;
  data: unknown;
}

export type ExportedFile = ImageFile | DataFile;

export const PIXELS_A_POINT = 300 / 72;

/** A drawing on its paper, stretched by less than a pixel to fill a box. Around an outline nothing is painted. */
export function filling(box: Box, drawing: Cutout, bleed = 0): Mark[] {
  const whole = inset(boundsOf(drawing), -bleed);
  const [across, down] = [box.width / whole.width, box.height / whole.height];
  const path = (bleed === 0 && drawing.outline) || rounded(inset(whole, -1), 0);
  const marks: Mark[] = [{ is: "shape", path, fill: WHITE }, ...withBleed(drawing, bleed)];
  const scaled: Mark = {
    is: "group",
    matrix: [across, 0, 0, down, box.x + bleed * across, box.y + bleed * down],
    marks,
  };
  return [{ is: "group", clip: rounded(box, 0), marks: [scaled] }];
}

/** One drawing at 300 dots an inch, or as finely as `most` pixels on a side allow. */
export function imageOf(name: string, size: Size, draw: () => Cutout, most: number, bleed = 0): ImageFile {
  const sides = [size.width, size.height].map((side) => side + 2 * bleed);
  const scale = Math.min(PIXELS_A_POINT, most / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const parts = [() => filling({ x: 0, y: 0, width, height }, draw(), bleed)];
  return { name, width, height, isAt300Dpi: scale === PIXELS_A_POINT, parts };
}

/** The bare name of a picture, or else the word itself. */
export function stemOf(backName: string): string {
  return backName.replace(/^.*[\\/]|\.(png|jpe?g|webp|svg|gif)$/gi, "");
}
