// What a drawing is made of. Lengths are in points, 72 to the inch, from its top left corner.
import type { Icon } from "../../model/icons.ts";
import type { Point, Size } from "../board.ts";

export interface Box extends Point, Size {}

/** A picture of one thing, on paper of its size. The page, the PDF and exported images all paint it, mark over mark. */
export interface Drawing extends Size {
  marks: Mark[];
  /** Those of its marks that reach its edge, and so run on past the cut. */
  backdrop: Mark[];
  /** The texts that had to be cut short. */
  cut: string[];
  /** All that the card says is there, and large enough to read. */
  isWhole: boolean;
}

export type Matrix = [number, number, number, number, number, number];

export type Mark =
  /** `path` is SVG path data. Lines have round ends and corners. */
  | { is: "shape"; path: string; fill?: string; stroke?: string; lineWidth?: number }
  /** `x` is the middle of the text, and `y` its baseline. All of it runs one way. */
  | ({ is: "text"; text: string; size: number; color: string; isRtl?: boolean } & Point & Typeface)
  /** The outline of a bundled icon. The line of its `rim` is that share of its side, and lies behind it. */
  | { is: "icon"; icon: Icon; box: Box; color: string; rim?: { color: string; share: number } }
  /** A picture that `covers` its box is cropped to it. Any other is shown whole. */
  | { is: "picture"; path: string; box: Box; covers: boolean }
  /** Only what lies within the path `clip` shows, which the matrix moves too. */
  | { is: "group"; matrix?: Matrix; clip?: string; opacity?: number; marks: Mark[] };

export type MarkOf<Is extends Mark["is"]> = Extract<Mark, { is: Is }>;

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

/** What two boxes share. Where they are apart, it has no width or no height. */
export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

export function contains(outer: Box, inner: Box): boolean {
  const { width, height } = overlap(outer, inner);
  return width > inner.width - 0.01 && height > inner.height - 0.01;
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
  if (r <= 0) return pathOf("M", x, y, "h", width, "v", height, "h", -width, "z");
  const arc = (dx: number, dy: number) => ["a", r, r, 0, 0, 1, dx * r, dy * r];
  const sides = ["h", across, arc(1, 1), "v", down, arc(-1, 1), "h", -across, arc(-1, -1), "v", -down, arc(1, -1)];
  return pathOf("M", x + r, y, ...sides.flat(), "z");
}

export function pathOf(...steps: (string | number)[]): string {
  return steps.map((step) => (typeof step === "number" ? Math.round(step * 100) / 100 : step)).join(" ");
}

export function polygon(corners: readonly Point[]): string {
  return `${polyline(corners)} z`;
}

export function polyline(points: readonly Point[]): string {
  return pathOf(...points.flatMap(({ x, y }, at) => [at > 0 ? "L" : "M", x, y]));
}

export function moved(marks: Mark[], { x, y }: Point, scale = 1): Mark {
  return { is: "group", matrix: [scale, 0, 0, scale, x, y], marks };
}

/** Turns marks clockwise about a point. */
export function turned(marks: Mark[], degrees: number, { x, y }: Point): Mark {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => Math.round(ratio((degrees * Math.PI) / 180) * 1e6) / 1e6);
  return { is: "group", matrix: [cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y], marks };
}

/** The marks of one sort, however deep in groups. */
export function marksOf<Is extends Mark["is"]>(marks: readonly Mark[], is: Is): MarkOf<Is>[] {
  return marks.flatMap((mark) =>
    mark.is === "group" ? marksOf(mark.marks, is) : mark.is === is ? [mark as MarkOf<Is>] : [],
  );
}

/** The paths of the fonts that these marks need. */
export function fontsIn(marks: readonly Mark[]): string[] {
  return [...new Set(marksOf(marks, "text").flatMap(({ font }) => font ?? []))];
}
