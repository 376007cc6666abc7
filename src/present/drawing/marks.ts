// What a drawing is made of. Lengths are in points, 72 to the inch, from its top left corner.
import type { Icon } from "../../model/icons.ts";
import type { Point, Size } from "../board.ts";

export interface Box extends Point, Size {}

/** A picture of one card, on paper of its size. The page and the PDF both paint it, mark over mark. */
export interface Drawing extends Size {
  marks: Mark[];
  /** The texts that had to be cut short. */
  cut: string[];
  /** All that the card says is there, and large enough to read. */
  isWhole: boolean;
}

export type Mark =
  /** `path` is SVG path data. */
  | { is: "shape"; path: string; fill: string; stroke?: string; lineWidth?: number }
  /** `x` is the middle of the text, and `y` its baseline. */
  | ({ is: "text"; text: string; size: number; color: string } & Point & Typeface)
  /** The outline of a bundled icon. The line of its `rim` is that share of its side, and lies behind it. */
  | { is: "icon"; icon: Icon; box: Box; color: string; rim?: { color: string; share: number } }
  /** A picture that `covers` its box is cropped to it. Any other is shown whole. */
  | { is: "picture"; path: string; box: Box; covers: boolean }
  | { is: "group"; matrix: [number, number, number, number, number, number]; marks: Mark[] };

export interface Typeface {
  bold?: boolean;
  italic?: boolean;
  /** The path of the designer's font. */
  font?: string;
}

/** The width of some text in ems, as its painter will set it. */
export type Measure = (text: string, typeface: Typeface) => number;

export function remembered(measure: Measure): Measure {
  const widths = new Map<string, number>();
  return (text, typeface) => {
    const key = `${typeface.bold ? "b" : ""}${typeface.italic ? "i" : ""} ${typeface.font} ${text}`;
    const width = widths.get(key) ?? measure(text, typeface);
    widths.set(key, width);
    return width;
  };
}

export const MM = 72 / 25.4;

/** Poker size, 2.5 by 3.5 inches. */
const POKER: Size = { width: 180, height: 252 };

export function cardSize(millimetres?: [number, number]): Size {
  const [width, height] = millimetres?.map((side) => Math.round(side * MM * 100) / 100) ?? [];
  return millimetres ? { width, height } : POKER;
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

/** The top of a box, down to this height, and the rest of it. */
export function divided(box: Box, height: number): [Box, Box] {
  return [
    { ...box, height },
    { ...box, y: box.y + height, height: box.height - height },
  ];
}

/** The path around a box with round corners. A radius of half its side makes a square a circle. */
export function rounded({ x, y, width, height }: Box, radius: number): string {
  const r = Math.min(radius, width / 2, height / 2);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const arc = (dx: number, dy: number) => ["a", r, r, 0, 0, 1, dx * r, dy * r];
  const sides = ["h", across, arc(1, 1), "v", down, arc(-1, 1), "h", -across, arc(-1, -1), "v", -down, arc(1, -1)];
  return pathOf("M", x + r, y, ...sides.flat(), "z");
}

export function pathOf(...steps: (string | number)[]): string {
  return steps.map((step) => (typeof step === "number" ? Math.round(step * 100) / 100 : step)).join(" ");
}

/** The paths of the fonts that these marks need. */
export function fontsIn(marks: readonly Mark[]): string[] {
  const fonts = marks.flatMap((mark) =>
    mark.is === "group" ? fontsIn(mark.marks) : (mark.is === "text" && mark.font) || [],
  );
  return [...new Set(fonts)];
}
