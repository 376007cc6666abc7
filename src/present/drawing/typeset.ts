// Sets runs of text in a box: wrapped, shrunk to fit, and cut short only as a last resort.
import type { Icon } from "../../model/icons.ts";
import { luminance, shade, WHITE } from "../color.ts";
import { type TextRun, TREND_SIGNS, type Trend } from "../runs.ts";
import { around, type Box, inset, type Mark, type Measure, middle, rounded, square, type Typeface } from "./marks.ts";

/** In ems. */
export const LINE_HEIGHT = 1.2;
const BASELINE = 0.95;
const ICON_WIDTH = 1.15;
const TREND_WIDTH = 0.9;
/** In points. Smaller print cannot be read. */
export const SMALLEST_PRINT = 5;
const MOST_CHARACTERS = 6000;
/** Lines break after spaces and hyphens, and between characters in scripts without spaces. */
const BREAKS =
  /(?<=[ -])(?=\D)(?! )|(?<= )(?=\d)|(?<=\n)|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。])(?![、。 ])/u;
const TREND_COLORS: Record<Trend, string> = { raised: "#14733a", lowered: "#b3261e" };

/** `scale` makes a run smaller than its neighbours. */
export type SizedRun = TextRun & { scale?: number };

export interface Lettering extends Typeface {
  /** The text starts at `size`, and shrinks as far as `least` to fit. */
  size: number;
  least?: number;
  color: string;
  align?: "left" | "center" | "right";
}

export interface SetText {
  /** In the vertical middle of the box. */
  marks: Mark[];
  size: number;
  width: number;
  height: number;
  isWhole: boolean;
}

/** A part of one run that no line breaks. Its widths are in ems: with the space that follows it, and without. */
interface Piece {
  run: SizedRun;
  text: string;
  width: number;
  inked: number;
}

/** Pieces with no place for a break between them. */
type Word = Piece[];

export function typeset(measure: Measure, runs: readonly SizedRun[], box: Box, lettering: Lettering): SetText {
  const pieceOf = (run: SizedRun, text: string): Piece => {
    const widthOf = (text: string): number =>
      isDrawn(run.icon)
        ? ICON_WIDTH
        : measure(text, typefaceOf(run, lettering)) * (run.scale ?? 1) + (run.trend ? TREND_WIDTH : 0);
    return { run, text, width: widthOf(text.replace("\n", "")), inked: widthOf(text.trimEnd()) };
  };
  const { size, lines, isWhole } = shrink(wordsOf(runs, pieceOf), box, lettering, pieceOf);
  const height = lines.length * size * LINE_HEIGHT;
  const marks = lines.flatMap((line, row) => {
    const spare = box.width - widthOf(line) * size;
    const x = box.x + spare * { left: 0, center: 0.5, right: 1 }[lettering.align ?? "center"];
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

function wordsOf(runs: readonly SizedRun[], pieceOf: (run: SizedRun, text: string) => Piece): Word[] {
  const words: Word[] = [];
  let room = MOST_CHARACTERS;
  for (const run of runs) {
    if (room <= 0) break;
    const text = run.text.slice(0, room).replace(/[^\P{Cc}\n]/gu, " ");
    room -= text.length;
    for (const [index, part] of (run.icon || run.trend ? [text] : text.split(BREAKS)).entries()) {
      const last = words.at(-1)?.at(-1);
      const isJoined = last && index === 0 && !/[ \n]$/.test(last.text) && !(last.run.icon && run.icon);
      if (isJoined) words[words.length - 1].push(pieceOf(run, part));
      else words.push([pieceOf(run, part)]);
    }
  }
  return words;
}

function shrink(
  words: Word[],
  { width, height }: Box,
  { size: largest, least: wanted = SMALLEST_PRINT }: Lettering,
  pieceOf: (run: SizedRun, text: string) => Piece,
): { size: number; lines: Piece[][]; isWhole: boolean } {
  const least = Math.min(wanted, largest);
  for (let size = largest; size > least; size *= 0.95) {
    const lines = wrap(words, width / size);
    const isNarrow = (line: Piece[]): boolean => widthOf(line) * size <= width + 0.01;
    if (lines.length * size * LINE_HEIGHT <= height + 0.01 && lines.every(isNarrow))
      return { size, lines, isWhole: true };
  }
  const letters = ({ run, text }: Piece): Word[] =>
    (run.icon || run.trend ? [text] : (text.match(/\P{M}\p{M}*/gu) ?? [])).map((letter) => [pieceOf(run, letter)]);
  const broken = words.flatMap((word) => (widthOf(word) * least > width ? word.flatMap(letters) : [word]));
  const lines = wrap(broken, width / least);
  const room = Math.max(1, Math.floor((height + 0.01) / (least * LINE_HEIGHT)));
  if (lines.length <= room) return { size: least, lines, isWhole: true };
  const last = [...lines[room - 1], pieceOf({ text: "…" }, "…")];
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

/** The words of one run stay in one mark, so that its painter can shape them and put them in their order. */
function drawLine(line: Piece[], left: number, y: number, lettering: Lettering): Mark[] {
  const stretches: Piece[][] = [];
  for (const piece of line) {
    const last = stretches.at(-1);
    if (last?.[0].run === piece.run && !piece.run.icon) last.push(piece);
    else stretches.push([piece]);
  }
  let x = left;
  return stretches.flatMap((pieces) => {
    const start = x;
    x += pieces.reduce((sum, { width }) => sum + width, 0) * lettering.size;
    const text = pieces.map((piece) => piece.text).join("");
    const box = { x: start, y: y - lettering.size * 0.9, width: widthOf(pieces) * lettering.size };
    return drawRun({ ...pieces[0].run, text: text.trimEnd() }, { ...box, height: lettering.size * 1.1 }, y, lettering);
  });
}

function drawRun(run: SizedRun, box: Box, y: number, lettering: Lettering): Mark[] {
  const { text, icon, trend, scale = 1 } = run;
  const { size } = lettering;
  if (icon && isDrawn(icon)) return drawIcon(icon, around(middle(box), square(box.height)), lettering.color);
  const x = box.x + box.width / 2;
  const color = icon?.color ?? lettering.color;
  const written: Mark = { is: "text", text, x, y, size: size * scale, color, ...typefaceOf(run, lettering) };
  if (!trend) return text ? [written] : [];
  const sign = { text: TREND_SIGNS[trend], x: box.x + box.width - size * 0.42, y: y - size * 0.15, size: size * 0.6 };
  return [
    { is: "shape", path: rounded(box, size * 0.25), fill: TREND_COLORS[trend], stroke: WHITE, lineWidth: size * 0.05 },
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
