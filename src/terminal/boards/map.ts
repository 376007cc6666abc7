import { extentOf } from "../../present/board.ts";
import { type Block, canvas, clamp, type Point, type Size, stamp, widthOf } from "../draw/block.ts";
import { ACCENT, CURSOR, filled, readable } from "../draw/color.ts";
import { DIM, join, type Line, onto, restyle, type Style, slice, text, truncate, unstyled } from "../draw/line.ts";
import { piecesLine, type Sketch, type Square, valuesLine } from "./cells.ts";

const BRAILLE = 0x2800;

/** The bit of each dot in a Braille character, by row and column. */
const DOTS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** Stretched over the room that there is, and beyond it if the places would otherwise cover each other. */
export function* mapForms(sketch: Sketch): Generator<Block> {
  const { cells, size } = sketch;
  const { columns, rows } = extentOf(cells);
  const room = { width: Math.min(size.width, columns * 16), height: Math.min(size.height, rows * 4) };
  for (const nameWidth of [16, 8, 6]) {
    const picture = drawMap(sketch, room, nameWidth);
    if (picture) yield picture;
  }
  for (let scale = 1.25; ; scale *= 1.25) {
    const picture = drawMap(
      sketch,
      { width: Math.ceil(room.width * scale), height: Math.ceil(room.height * scale) },
      8,
      scale > 4,
    );
    if (!picture) continue;
    yield picture;
    return;
  }
}

/** Nothing if two places would overlap, unless that is allowed. */
function drawMap({ cells, paper }: Sketch, size: Size, nameWidth: number, mayOverlap = false): Block | undefined {
  const { left, top, columns, rows } = extentOf(cells);
  const labels = cells.map((cell) => label(cell, paper, nameWidth));
  const margin = Math.min(5, widthOf(labels) >> 1);
  const points = cells.map((cell) => ({
    x: margin + Math.round(((cell.x - left) * (size.width - 1 - 2 * margin)) / Math.max(1, columns - 1)),
    y: Math.round(((top - cell.y) * (size.height - 1)) / Math.max(1, rows - 1)),
  }));
  const starts = points.map(({ x }, at) => clamp(x - (labels[at].length >> 1), 0, size.width - labels[at].length));
  const covers = (one: number, other: number): boolean =>
    one !== other &&
    points[one].y === points[other].y &&
    starts[one] <= starts[other] &&
    starts[one] + labels[one].length >= starts[other];
  if (!mayOverlap && cells.some((_, one) => cells.some((_, other) => covers(one, other)))) return undefined;

  const picture = canvas(size);
  for (const isLit of [false, true]) {
    cells.forEach((cell, at) => {
      if (isLit && !cell.mark.focused) return;
      for (const link of cell.links) {
        const route = [cell, cells[link]].find(({ isRoute }) => isRoute);
        const style = isLit ? { ...ACCENT, bold: true } : route ? readable(route.color) : DIM;
        drawLink(picture, points[Math.min(at, link)], points[Math.max(at, link)], style);
      }
    });
  }
  labels.forEach((line, at) => {
    stamp(picture, [line], { x: starts[at], y: points[at].y });
  });
  return picture;
}

function label(cell: Square, paper: string, nameWidth: number): Line {
  const { mark } = cell;
  const style = {
    ...readable(cell.color),
    bold: true,
    ...(mark.focused && { ...ACCENT, ...CURSOR }),
  };
  const sign = text(mark.picked ? "✓" : mark.option === undefined ? "" : "•", ACCENT);
  const values = truncate(valuesLine(cell, nameWidth > 8), nameWidth);
  // A number in a colour gets the colour's initial, as in "4r".
  const hue = /\d$/.test(unstyled(values)) ? (cell.colorName?.[0] ?? "") : "";
  const name = slice(text(cell.name, style), 0, nameWidth);
  const pieces = onto(piecesLine(cell, 8), filled(paper));
  const figures = onto([...values, ...text(hue)], filled(cell.paper));
  return restyle(join([[...sign, ...name], pieces, figures]), { option: mark.option, isFresh: cell.isFresh });
}

/** A level or upright link is ruled. Any other is Braille dots, of which a character has two across and four down. */
function drawLink(picture: Block, from: Point, to: Point, style: Style): void {
  const ruled = from.y === to.y ? "─" : from.x === to.x ? "│" : undefined;
  const steps = Math.max(Math.abs(to.x - from.x) * 2, Math.abs(to.y - from.y) * 4, 1);
  for (let step = 0; step <= steps; step++) {
    const x = Math.round((from.x + ((to.x - from.x) * step) / steps) * 2);
    const y = Math.round((from.y + ((to.y - from.y) * step) / steps) * 4) + 1;
    const line = picture[y >> 2];
    if (!line?.[x >> 1]) continue;
    const dots = Math.max(BRAILLE, line[x >> 1].char.charCodeAt(0));
    line[x >> 1] = { char: ruled ?? String.fromCharCode(dots | DOTS[y & 3][x & 1]), style };
  }
}
