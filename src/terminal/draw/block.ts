import type { Point, Size } from "../../present/board.ts";
import { concatenated, DIM, type Line, type Style, sized, slice, spaces, text, truncate, wrap } from "./line.ts";

/** A picture, top line first. Its lines may differ in length. */
export type Block = Line[];

export type { Point, Size };

export function widthOf(block: Block): number {
  return block.reduce((most, line) => Math.max(most, line.length), 0);
}

export function fitsIn(block: Block, size: Size): boolean {
  return block.length <= size.height && widthOf(block) <= size.width;
}

export function blank(height: number): Block {
  return Array.from({ length: Math.max(0, height) }, () => []);
}

/** Exactly `height` lines. */
export function withHeight(block: Block, height: number): Block {
  return [...block.slice(0, Math.max(0, height)), ...blank(height - block.length)];
}

export function indented(block: Block, columns: number): Block {
  return block.map((line) => spaces(columns).concat(line));
}

export function centered(block: Block, width: number): Block {
  return indented(block, Math.floor((width - widthOf(block)) / 2));
}

/** One above another. Empty blocks take no room. */
export function stack(blocks: readonly Block[], gap = 0): Block {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => [...blank(index && gap), ...block]);
}

/** Side by side, with their tops level. */
export function beside(blocks: readonly Block[], gap = 1): Block {
  const shown = blocks.filter((block) => block.length > 0);
  const widths = shown.map(widthOf);
  return blank(Math.max(0, ...shown.map((block) => block.length))).map((_, y) =>
    concatenated(shown.map((block, index) => spaces(index && gap).concat(sized(block[y] ?? [], widths[index])))),
  );
}

/** Left to right, starting a new row whenever the next block would not fit. */
export function flow(blocks: readonly Block[], width: number, gap = 1): Block {
  const rows: Block[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const block of blocks.filter((one) => one.length > 0)) {
    used += gap + widthOf(block);
    if (used > width) {
      rows.push([]);
      used = widthOf(block);
    }
    rows[rows.length - 1].push(block);
  }
  return rows.flatMap((row) => beside(row, gap));
}

export function flowLines(lines: readonly Line[], width: number, gap = 2): Block {
  const blocks = lines.filter((line) => line.length > 0).map((line) => [truncate(line, width)]);
  return flow(blocks, width, gap);
}

export function paragraphs(words: string, width: number, style: Style = {}): Block {
  return words.split("\n").flatMap((line) => wrap(text(line, style), width, /^\s*(?:[-*] )?/.exec(line)?.[0].length));
}

/** A thin line across, with a title in it. */
export function rule(width: number, title: Line = []): Line {
  const start = title.length > 0 ? [...text("─ ", DIM), ...truncate(title, width - 3), ...spaces(1)] : [];
  return [...start, ...text("─".repeat(Math.max(0, width - start.length)), DIM)];
}

export function canvas({ width, height }: Size, style: Style = {}): Block {
  return blank(height).map(() => spaces(width, style));
}

/** Draws `picture` on `target`, in place. What falls outside is lost. */
export function stamp(target: Block, picture: Block, at: Point): void {
  picture.forEach((line, row) => {
    const under = target[at.y + row];
    if (!under || at.x >= under.length) return;
    const left = Math.max(0, at.x);
    const part = slice(line, left - at.x, under.length - at.x);
    target[at.y + row] = slice(under, 0, left).concat(part, slice(under, left + part.length, under.length));
  });
}

/** The middle of each option's picture. */
export function anchorsOf(block: Block): Map<number, Point> {
  const boxes = new Map<number, { first: Point; last: Point }>();
  block.forEach((line, y) => {
    line.forEach(({ style: { option } }, x) => {
      if (option !== undefined) boxes.set(option, { first: boxes.get(option)?.first ?? { x, y }, last: { x, y } });
    });
  });
  return new Map(
    Array.from(boxes, ([option, { first, last }]) => [
      option,
      { x: (first.x + last.x) >> 1, y: (first.y + last.y) >> 1 },
    ]),
  );
}

/** The part of `block` around `center` that fits, with arrows at the edges beyond which there is more. */
export function viewport(block: Block, size: Size, center: Point): Block {
  if (fitsIn(block, size)) return block;
  const whole = widthOf(block);
  const width = Math.min(size.width, whole);
  const height = Math.min(size.height, block.length);
  const left = clamp(center.x - (width >> 1), 0, whole - width);
  const top = clamp(center.y - (height >> 1), 0, block.length - height);
  const shown = block.slice(top, top + height).map((line) => sized(slice(line, left, left + width), width));
  const arrow = (char: string, x: number, y: number): void => stamp(shown, [text(char, { inverse: true })], { x, y });
  if (top > 0) arrow("▲", width - 1, 0);
  if (top + height < block.length) arrow("▼", width - 1, height - 1);
  if (left > 0) arrow("◀", 0, height >> 1);
  if (left + width < whole) arrow("▶", width - 1, height >> 1);
  return shown;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
