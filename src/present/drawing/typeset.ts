// Sets runs of text in a box: wrapped, shrunk to fit, and cut short only as a last resort.
import type { Icon } from "../../model/icons.ts";
import { inkOn, luminance, shade, WHITE } from "../color.ts";
import { TREND_SIGNS, type Trend } from "../runs.ts";
import { inVisualOrder } from "./direction.ts";
import { around, type Box, inset, type Mark, type Measure, middle, rounded, square, type Typeface } from "./marks.ts";
import { type Fragment, MOST_CHARACTERS, type SizedRun, SOFT_HYPHEN, wordsOf } from "./words.ts";

/** In ems. */
export const LINE_HEIGHT = 1.2;
const BASELINE = 0.95;
const ICON_WIDTH = 1.15;
const TREND_WIDTH = 0.9;
/** What the ground of a run with a colour adds to it. */
const CHIP_WIDTH = 0.5;
/** In points. Smaller print cannot be read. */
export const SMALLEST_PRINT = 5;
/** A letter with its accents, a flag, or the emoji that joiners make into one. */
const LETTERS = /\p{RI}{2}|\P{M}(?:\u200d.|[\p{M}\p{Emoji_Modifier}])*/gu;
const TREND_COLORS: Record<Trend, string> = { raised: "#14733a", lowered: "#b3261e" };

export type { SizedRun };

export interface Lettering extends Typeface {
  /** The text starts at `size`, and shrinks as far as `least` to fit. */
  size: number;
  least?: number;
  color: string;
  /** `start` is the side that the paragraph is read from. */
  align?: "left" | "center" | "right" | "start";
}

export interface SetText {
  /** In the vertical middle of the box. */
  marks: Mark[];
  size: number;
  width: number;
  height: number;
  isWhole: boolean;
}

/** Its widths are in ems: within a line, and at the end of one. */
interface Piece extends Fragment {
  width: number;
  inked: number;
}

/** Pieces with no place for a break between them. */
type Word = Piece[];

export function typeset(measure: Measure, runs: readonly SizedRun[], box: Box, lettering: Lettering): SetText {
  const measured = ({ run, text, level, base }: Fragment): Piece => {
    const widthOf = (text: string): number =>
      isDrawn(run.icon)
        ? ICON_WIDTH
        : measure(text, typefaceOf(run, lettering)) * (run.scale ?? 1) +
          (run.trend ? TREND_WIDTH : run.color ? CHIP_WIDTH : 0);
    return { run, text, level, base, width: widthOf(withinLine(text)), inked: widthOf(endingLine(text)) };
  };
  const words = wordsOf(runs).map((word) => word.map(measured));
  const { size, lines, isWhole } = shrink(words, box, lettering, measured);
  const height = lines.length * size * LINE_HEIGHT;
  const marks = lines.flatMap((line, row) => {
    const spare = box.width - widthOf(line) * size;
    const x = box.x + spare * { left: 0, center: 0.5, right: 1, start: line[0].base % 2 }[lettering.align ?? "center"];
    const y = box.y + (box.height - height) / 2 + (row * LINE_HEIGHT + BASELINE) * size;
    return drawLine(line, x, y, { ...lettering, size });
  });
  const length = runs.reduce((sum, { text }) => sum + text.length, 0);
  const width = Math.max(0, ...lines.map(widthOf)) * size;
  return { marks, size, width, height, isWhole: isWhole && length <= MOST_CHARACTERS };
}

function isDrawn(icon: Icon | undefined): boolean {
  return Boolean(icon?.picture ?? icon?.shape);
}

function typefaceOf(run: SizedRun, { bold, italic, font }: Typeface): Typeface {
  return { bold: run.bold ?? bold, italic: run.italic ?? italic, font };
}

/** Leaves out what only steers the breaks and the order, which are settled by now. */
function withinLine(text: string): string {
  return text.replace(/[\n\u00ad\u200b\p{Bidi_Control}]/gu, "");
}

function endingLine(text: string): string {
  return withinLine(text).trimEnd() + (text.endsWith(SOFT_HYPHEN) ? "-" : "");
}

function shrink(
  words: Word[],
  { width, height }: Box,
  { size: largest, least: wanted = SMALLEST_PRINT }: Lettering,
  measured: (fragment: Fragment) => Piece,
): { size: number; lines: Piece[][]; isWhole: boolean } {
  const least = Math.min(wanted, largest);
  for (let size = largest; size > least; size *= 0.95) {
    const lines = wrap(words, width / size);
    const isNarrow = (line: Piece[]): boolean => widthOf(line) * size <= width + 0.01;
    if (lines.length * size * LINE_HEIGHT <= height + 0.01 && lines.every(isNarrow))
      return { size, lines, isWhole: true };
  }
  const letters = (piece: Piece): Word[] =>
    piece.run.icon || piece.run.trend || piece.run.color
      ? [[piece]]
      : (piece.text.match(LETTERS) ?? []).map((text) => [measured({ ...piece, text })]);
  const broken = words.flatMap((word) => (widthOf(word) * least > width ? word.flatMap(letters) : [word]));
  const lines = wrap(broken, width / least);
  const room = Math.max(1, Math.floor((height + 0.01) / (least * LINE_HEIGHT)));
  if (lines.length <= room) return { size: least, lines, isWhole: true };
  const [{ base }] = lines[room - 1];
  const last = [...lines[room - 1], measured({ run: { text: "…" }, text: "…", level: base, base })];
  while (last.length > 1 && widthOf(last) * least > width) last.splice(-2, 1);
  return { size: least, lines: [...lines.slice(0, room - 1), last], isWhole: false };
}

function wrap(words: Word[], ems: number): Piece[][] {
  const lines: Piece[][] = [];
  let used = Infinity;
  for (const word of words) {
    if (used === Infinity || (used > 0 && used + widthOf(word) > ems + 0.001)) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(...word);
    used += word.at(-1)?.text.endsWith("\n") ? Infinity : word.reduce((sum, { width }) => sum + width, 0);
  }
  return lines;
}

function widthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, { width, inked }, at) => sum + (at === pieces.length - 1 ? inked : width), 0);
}

/** Words of one style and direction stay in one mark, so that its painter can shape them. */
function drawLine(line: Piece[], left: number, y: number, lettering: Lettering): Mark[] {
  const stretches: { level: number; pieces: Piece[] }[] = [];
  for (const piece of line) {
    const last = stretches.at(-1);
    if (last?.pieces[0].run === piece.run && last.level === piece.level && !piece.run.icon) last.pieces.push(piece);
    else stretches.push({ level: piece.level, pieces: [piece] });
  }
  const { size } = lettering;
  let x = left;
  return inVisualOrder(stretches).flatMap((stretch) => {
    const { level, pieces } = stretch;
    const isLast = stretch === stretches.at(-1);
    const width = widthOf(pieces) * size;
    const taken = isLast ? width : pieces.reduce((sum, { width }) => sum + width, 0) * size;
    // The space that follows right-to-left text lies at its left.
    const box = { x: level % 2 ? x + taken - width : x, y: y - size * 0.9, width, height: size * 1.1 };
    x += taken;
    const text = pieces.map((piece) => piece.text).join("");
    const run = { ...pieces[0].run, text: isLast ? endingLine(text) : withinLine(text).trimEnd() };
    return drawRun(run, box, y, level % 2 === 1, lettering);
  });
}

function drawRun(run: SizedRun, box: Box, y: number, isRtl: boolean, lettering: Lettering): Mark[] {
  const { text, icon, trend, scale = 1 } = run;
  const { size } = lettering;
  if (icon && isDrawn(icon)) return drawIcon(icon, around(middle(box), square(box.height)), lettering.color);
  const x = box.x + box.width / 2;
  const color = icon?.color ?? lettering.color;
  const style = { ...typefaceOf(run, lettering), ...(isRtl && { isRtl }) };
  const written: Mark = { is: "text", text, x, y, size: size * scale, color, ...style };
  const chip = (fill: string): Mark => ({
    is: "shape",
    path: rounded(box, size * 0.25),
    fill,
    stroke: luminance(fill) > 0.7 ? shade(fill, 0, 0.3) : WHITE,
    lineWidth: size * 0.05,
  });
  if (run.color && !trend) return [chip(run.color), { ...written, color: inkOn(run.color) }];
  if (!trend) return text ? [written] : [];
  const sign = { text: TREND_SIGNS[trend], x: box.x + box.width - size * 0.42, y: y - size * 0.15, size: size * 0.6 };
  return [
    chip(TREND_COLORS[trend]),
    { ...written, x: x - size * 0.27, color: WHITE },
    { is: "text", ...sign, color: WHITE },
  ];
}

/** An icon with a colour of its own has a dark rim, and among light letters a white disc, so that it shows anywhere. */
function drawIcon(icon: Icon, box: Box, ink: string): Mark[] {
  const { picture, color } = icon;
  if (picture) return [{ is: "picture", path: picture, box, covers: false }];
  if (!color) return [{ is: "icon", icon, box, color: ink }];
  const rim = { color: shade(color, 0, 0.04), share: box.width > 40 ? 0.035 : 0.06 };
  if (luminance(ink) < 0.5) return [{ is: "icon", icon, box, color, rim }];
  return [
    { is: "shape", path: rounded(inset(box, -box.width * 0.04), box.width), fill: WHITE },
    { is: "icon", icon, box: inset(box, box.width * 0.1), color, rim },
  ];
}
