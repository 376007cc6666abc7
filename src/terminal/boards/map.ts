import { extentOf } from "../../present/board.ts";
import { isRuledMap } from "../../present/board-figure.ts";
import { type Block, beside, blank, canvas, clamp, type Point, type Size, stamp, widthOf } from "../draw/block.ts";
import { ACCENT, CURSOR, filled, readable } from "../draw/color.ts";
import { DIM, join, type Line, onto, restyle, type Style, slice, text, truncate, unstyled } from "../draw/line.ts";
import {
  type CellSketch,
  cellLine,
  contentLine,
  LONGEST_WORD,
  piecesLine,
  type Square,
  thingsLine,
  valuesLine,
} from "./cells.ts";

const BRAILLE = 0x2800;

/** The bit of each dot in a Braille character, by row and column. */
const DOTS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** A name such as `c34` only tells cells apart, so a crowded map can do without it. */
const SERIAL = /^\p{L}{0,3}\d+$/u;

/** Where each cell lies, with `y` running up. A cell without a place is left out. */
type Places = ReadonlyMap<Square, Point>;

/** Stretched over the room that there is, and beyond it if the places would otherwise cover each other. */
export function* mapForms(
  sketch: CellSketch,
  places: Places = new Map(sketch.cells.map((cell) => [cell, cell])),
): Generator<Block> {
  const { cells, size, paper } = sketch;
  const { columns, rows } = extentOf([...places.values()]);
  if (isRuledMap(sketch.area)) return yield* ruledForms(sketch);
  const room = {
    width: Math.floor(Math.min(size.width, columns * 16)),
    height: Math.floor(Math.min(size.height, rows * 4)),
  };
  const isSerial = cells.every(({ label }) => SERIAL.test(label));
  const named = (nameWidth: number, size: Size, mayOverlap = false): Block | undefined => {
    const labels = new Map([...places.keys()].map((cell) => [cell, label(cell, paper, nameWidth)]));
    const points = stretched(places, size, Math.min(5, widthOf([...labels.values()]) >> 1));
    return mayOverlap || !overlaps(labels, points, size) ? drawMap(cells, labels, points, size, cells) : undefined;
  };
  for (const nameWidth of [16, 8, 6]) {
    const picture = named(nameWidth, room);
    if (picture) yield picture;
  }
  const nameless = isSerial && drawNameless(sketch, places, room);
  if (nameless) yield nameless;
  for (let scale = 1.25; ; scale *= 1.25) {
    const picture = named(
      8,
      { width: Math.ceil(room.width * scale), height: Math.ceil(room.height * scale) },
      scale > 4,
    );
    if (!picture) continue;
    yield picture;
    return;
  }
}

/** Evenly spaced and about as wide as high, with rulers in place of names. */
function* ruledForms({ cells, paper }: CellSketch): Generator<Block> {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => -y)].map((all) =>
    [...new Set(all)].sort((one, other) => one - other),
  );
  const labels = new Map(cells.map((cell) => [cell, cellLine(cell, contentLine(cell, 3, "·"), 3)]));
  for (const step of [4, 3, 2, 1]) {
    const across = step * 2 + 2;
    const at = ({ x, y }: Point): Point => ({ x: 2 + xs.indexOf(x) * across, y: ys.indexOf(-y) * step });
    const size = { width: (xs.length - 1) * across + 5, height: (ys.length - 1) * step + 1 };
    const map = drawMap(cells, labels, new Map(cells.map((cell) => [cell, at(cell)])), size, cells);
    const [numbers, letters] = [blank(size.height), canvas({ ...size, height: 1 })];
    for (const cell of cells) {
      numbers[at(cell).y] = text(cell.axes.row, DIM);
      stamp(letters, [text(cell.axes.column, DIM)], { x: at(cell).x, y: 0 });
    }
    yield beside([numbers, [...map.map((line) => onto(line, filled(paper))), ...letters]]);
  }
}

function stretched(places: Places, size: Size, margin: number): Places {
  const { left, top, columns, rows } = extentOf([...places.values()]);
  const at = ({ x, y }: Point): Point => ({
    x: margin + Math.round(((x - left) * (size.width - 1 - 2 * margin)) / (columns - 1 || 1)),
    y: Math.round(((top - y) * (size.height - 1)) / (rows - 1 || 1)),
  });
  return new Map(Array.from(places, ([cell, place]) => [cell, at(place)]));
}

function startOf(label: Line, { x, y }: Point, { width }: Size): Point {
  return { x: clamp(x - (label.length >> 1), 0, width - label.length), y };
}

function overlaps(labels: Map<Square, Line>, points: Places, size: Size): boolean {
  const spans = Array.from(points, ([cell, point]) => {
    const line = labels.get(cell) ?? [];
    return { ...startOf(line, point, size), length: line.length };
  }).sort((one, other) => one.y - other.y || one.x - other.x);
  return spans.some(({ x, y }, at) => at > 0 && spans[at - 1].y === y && spans[at - 1].x + spans[at - 1].length >= x);
}

/** Only what lies on each cell, in the room that its neighbours leave. Nothing if two cells fall on one point. */
function drawNameless({ cells, paper }: CellSketch, places: Places, room: Size): Block | undefined {
  const { columns, rows } = extentOf([...places.values()]);
  const size = { width: evenly(columns - 1, room.width - 5) + 5, height: evenly(rows - 1, room.height - 1) + 1 };
  const points = stretched(places, size, 2);
  const all = [...points.values()];
  const labels = new Map<Square, Line>();
  for (const [cell, point] of points) {
    const gaps = all.flatMap((other) => (other !== point && other.y === point.y ? Math.abs(other.x - point.x) : []));
    const gap = Math.min(LONGEST_WORD, ...gaps);
    if (gap < 1) return undefined;
    labels.set(cell, spot(cell, paper, Math.max(2, 2 * gap - 2)));
  }
  // Where some cells are the ways between two others, their lines alone show the shape of the map.
  const ways = cells.filter((cell) => cell.links.length === 2 && cell.links.every((at) => cells[at].links.length > 2));
  return drawMap(cells, labels, points, size, ways.length * 3 > cells.length ? ways : cells);
}

/** The most of `room` that a span can take at a whole ratio, so that a regular map stays regular. */
function evenly(span: number, room: number): number {
  return Math.ceil(span <= room ? span * Math.floor(room / (span || 1)) : span / Math.ceil(span / Math.max(1, room)));
}

/** The links of the `joined` cells are drawn, and those of the one under the cursor light up. */
function drawMap(cells: Square[], labels: Map<Square, Line>, points: Places, size: Size, joined: Square[]): Block {
  const picture = canvas(size);
  const lit = cells.filter(({ mark }) => mark.focused);
  [...joined, ...lit].forEach((cell, order) => {
    for (const link of cell.links) {
      const route = [cell, cells[link]].find(({ isRoute }) => isRoute);
      // A way that has been built on takes the colour of the piece.
      const built = joined !== cells && cell.pieces[0]?.[0].style.ink;
      const plain = built ? { ...readable(built), bold: true } : route ? readable(route.color) : DIM;
      const style = order >= joined.length ? { ...ACCENT, bold: true } : plain;
      const ends = [cells.indexOf(cell), link].sort((one, other) => one - other).map((at) => points.get(cells[at]));
      if (ends[0] && ends[1]) drawLink(picture, ends[0], ends[1], style);
    }
  });
  // Where labels meet, the shorter one stays whole.
  const longestFirst = [...points].sort(
    ([one], [other]) => (labels.get(other)?.length ?? 0) - (labels.get(one)?.length ?? 0),
  );
  for (const [cell, point] of longestFirst) {
    const line = restyle(labels.get(cell) ?? [], { option: cell.mark.option, isFresh: cell.isFresh });
    stamp(picture, [line], startOf(line, point, size));
  }
  return picture;
}

function label(cell: Square, paper: string, nameWidth: number): Line {
  const { mark } = cell;
  const style = { ...readable(cell.color), bold: true, ...(mark.focused && { ...ACCENT, ...CURSOR }) };
  const values = truncate(valuesLine(cell, nameWidth > 8), nameWidth);
  // A number in a colour gets the colour's initial, as in "4r".
  const hue = /\d$/.test(unstyled(values)) ? (cell.colorName?.[0] ?? "") : "";
  const name = slice(text(cell.label, style), 0, nameWidth);
  const things = onto(thingsLine(cell, Math.max(8, nameWidth)), filled(cell.cover ? cell.paper : paper));
  return join([[...signOf(cell), ...name], things, onto([...values, ...text(hue)], filled(cell.paper))]);
}

function signOf({ mark }: Square): Line {
  return text(mark.picked ? "✓" : mark.option === undefined ? "" : "•", ACCENT);
}

/** A cell without its name. Pieces matter most, then figures, and its caption has the room that is left. */
function spot(cell: Square, paper: string, width: number): Line {
  const pieces = onto(piecesLine(cell, width), filled(cell.cover ? cell.paper : paper));
  const hasCaption = cell.says.length > 0;
  const values = pieces.length > 0 && !hasCaption ? [] : slice(valuesLine(cell), 0, Math.max(width, 5) - pieces.length);
  const caption = cell.caption(width - pieces.length - (values.length && values.length + 1));
  const words = onto(
    join([caption, restyle(values, { bold: hasCaption })]),
    cell.things.length > 0 ? filled(cell.paper) : DIM,
  );
  const line = [...(pieces.length > 0 || hasCaption ? [] : signOf(cell)), ...words, ...pieces];
  const shown = line.length > 0 || cell.links.length === 2 ? line : text("·", DIM);
  return cell.mark.focused ? restyle(shown, { ...ACCENT, ...CURSOR, paper: undefined }) : shown;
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
