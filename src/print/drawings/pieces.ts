// Tokens, tiles and shapes, as they are cut out.
import type { Point, Size } from "../../present/board.ts";
import type { Presented } from "../../present/color.ts";
import { colorFor, inkOn, luminance, mix, shade, WHITE } from "../../present/color.ts";
import { joined } from "../../present/drawing/content.ts";
import { INK } from "../../present/drawing/frame.ts";
import {
  around,
  band,
  type Drawing,
  inset,
  type Mark,
  type Measure,
  middle,
  moved,
  polygon,
  rounded,
  square,
  turned,
} from "../../present/drawing/marks.ts";
import { Sketch } from "../../present/drawing/sketch.ts";
import { runsIn, type TextRun } from "../../present/runs.ts";
import { type Shape, shapeFigure } from "../../present/shapes.ts";
import { type Stat, statRuns, type Thing } from "../../present/things.ts";
import { tileShapes } from "../../present/tiles.ts";

/** In points. The words on a small token or cell may be smaller than any on a card. */
const SMALLEST_LABEL = 4;
const SHAPE_COLOR = "#c9a66b";

/** What is not a rectangle is cut along its `outline`. */
export interface Cutout extends Drawing {
  outline?: string;
}

export function smallSketch(size: Size, measure: Measure): Sketch {
  return new Sketch(size, measure, SMALLEST_LABEL);
}

/** Stats as running text, as in "power 3". */
export function labelled(game: Presented, stats: Stat[]): TextRun[][] {
  return stats.map((stat) => joined([runsIn(game, stat.label), statRuns(game, stat)], "\u00a0"));
}

export function discOf({ width }: Size): string {
  return rounded(inset({ x: 0, y: 0, ...square(width) }, 0.5), width);
}

/**
 * A disc with a picture, a symbol or a name. Words go with the colour, for printers and eyes without it. The name of a
 * game's only piece tells nothing, and is left off.
 */
export function drawToken(
  thing: Thing,
  owner: string | undefined,
  size: Size,
  measure: Measure,
  isOnly: boolean,
): Cutout {
  const { game, name, paint, image, symbol, emblem, letter, stats } = thing;
  const sketch = smallSketch(size, measure);
  const { width, bounds } = sketch;
  const outline = discOf(size);
  // A chess figure without an owner shows its side by being hollow or solid, which white ink would reverse.
  const ground = paint && (owner || !/^[♔-♟]/.test(symbol)) ? paint : WHITE;
  const disc: Mark = { is: "shape", path: outline, fill: ground };
  sketch.backdrop.push(disc);
  sketch.marks.push(disc);

  const face = around(middle(bounds), square(width * 0.7));
  const isPlain = isOnly && owner !== undefined && !symbol && !letter && !image;
  const mark = symbol ? emblem : runsIn(game, letter ?? (isPlain ? owner : name));
  if (isPlain) {
    const ring = rounded(inset(bounds, width * 0.11), width);
    sketch.marks.push({ is: "shape", path: ring, stroke: mix(ground, inkOn(ground), 0.3), lineWidth: width * 0.025 });
  }
  const told = [...(owner && owner !== letter && !isPlain ? [runsIn(game, owner)] : []), ...labelled(game, stats)];
  const notes = joined(told, " ");
  const room = notes.length > 0 ? band(face, 0, 0.74) : inset(face, 0, -width * 0.06);
  const lettering = { color: inkOn(ground), bold: true };
  // What has colours of its own needs a plain ground.
  const isColored =
    emblem.some(({ icon }) => icon?.color ?? icon?.picture) || /\p{Emoji_Presentation}|\ufe0f/u.test(symbol);
  const plate = around(middle(room), square(Math.min(room.height * 1.12, width * 0.8)));
  if (isColored && ground !== WHITE && !image) sketch.fill(plate, width, mix(WHITE, ground, 0.12));
  if (image) sketch.picture(image, notes.length > 0 ? room : face, false);
  else if (isColored)
    sketch.write(mark, inset(plate, plate.width * 0.08), { ...lettering, color: INK, size: plate.width * 0.66 });
  else if (isPlain)
    sketch.write(mark, inset(room, width * 0.05), { color: mix(ground, inkOn(ground), 0.6), size: width * 0.17 });
  else
    sketch.write(mark, room, { ...lettering, size: width * (!symbol && [...(letter ?? name)].length > 2 ? 0.2 : 0.6) });
  sketch.write(notes, band(inset(face, face.width * 0.06, 0), 0.76, 1.08), { ...lettering, size: width * 0.12 });
  if (luminance(ground) > 0.6)
    sketch.marks.push({ is: "shape", path: outline, stroke: shade(ground, 0, 0.3), lineWidth: 0.7 });
  return Object.assign(sketch, { outline });
}

export function shapeSize(shape: Shape, cellWidth: number): Size {
  const { width, height } = shapeFigure(shape);
  return { width: width * cellWidth, height: height * cellWidth };
}

/** A piece that covers several cells. Its first has its symbol or its name, and its second its owner and its stats. */
export function drawShape(thing: Thing, shape: Shape, owner: string | undefined, size: Size, measure: Measure): Cutout {
  const { game, emblem, name, stats, paint = SHAPE_COLOR } = thing;
  const sketch = smallSketch(size, measure);
  const figure = shapeFigure(shape);
  const unit = size.width / figure.width;
  const middles = figure.middles.map(({ x, y }) => ({ x: x * unit, y: y * unit }));
  const outline = middles
    .map((at) => (shape.isHex ? hexagon(at, unit) : rounded(around(at, square(unit)), 0)))
    .join(" ");
  sketch.marks.push({ is: "shape", path: outline, fill: paint, stroke: mix(paint, INK, 0.3), lineWidth: 0.6 });
  const [first, second] = middles.map((at) => around(at, square(unit * 0.76)));
  const color = inkOn(paint);
  const notes = joined([runsIn(game, owner ?? ""), ...labelled(game, stats)], "\n");
  const title = emblem.length > 0 ? emblem : runsIn(game, name);
  sketch.write(title, second ? first : band(first, 0, 0.55), {
    size: unit * (emblem.length > 0 ? 0.5 : 0.24),
    color,
    bold: true,
  });
  sketch.write(notes, second ?? band(first, 0.55, 1), { size: unit * 0.18, color });
  return Object.assign(sketch, { outline });
}

/** One that stands on a corner, and is `across` from side to side. */
export function hexagon({ x, y }: Point, across: number): string {
  const angles = [1, 3, 5, 7, 9, 11].map((twelfths) => (twelfths * Math.PI) / 6);
  const radius = across / Math.sqrt(3);
  return polygon(angles.map((angle) => ({ x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius })));
}

/** A hexagon that is `across` from side to side stands on a corner. */
export function tileSize({ tile }: Thing, across: number): Size {
  return { width: across, height: tile?.edges.length === 6 ? (across * 2) / Math.sqrt(3) : across };
}

export function tileOutline({ tile }: Thing, { width, height }: Size): string | undefined {
  if (tile?.edges.length !== 6) return undefined;
  return `M${width / 2} 0L${width} ${height / 4}v${height / 2}L${width / 2} ${height}L0 ${height * 0.75}v${-height / 2}z`;
}

/** Its land as the page draws it, with each edge named too, unless there is a picture. */
export function drawTile(thing: Thing, size: Size, measure: Measure): Cutout {
  const { game, tile, image, emblem, name, paint, stats } = thing;
  const sketch = smallSketch(size, measure);
  const { width, height, bounds } = sketch;
  const center = middle(bounds);
  const outline = tileOutline(thing, size);
  const {
    ground = (tile ? undefined : paint) ?? colorFor(game, "field"),
    areas,
    ways,
  } = tileShapes(tile ?? { edges: [] });
  const land: Mark[] = [
    ...areas.map(({ path, color }): Mark => ({ is: "shape", path, fill: color })),
    ...ways.map(({ path, color }): Mark => ({ is: "shape", path, stroke: color, lineWidth: 0.3 })),
  ];
  const top: Mark = image ? { is: "picture", path: image, box: bounds, covers: true } : moved(land, center, height / 2);
  const clip = outline ?? rounded(bounds, 0);
  sketch.backdrop.push({ is: "group", clip, marks: [{ is: "shape", path: clip, fill: ground }, top] });
  sketch.marks.push(...sketch.backdrop);

  for (const [side, edge] of (image ? [] : (tile?.edges ?? [])).entries()) {
    const box = around({ x: center.x, y: center.y - width * 0.44 }, { width: width * 0.42, height: width * 0.1 });
    const { marks } = sketch.tryOut(runsIn(game, edge.name), box, { size: width * 0.06, color: inkOn(edge.color) });
    sketch.marks.push(turned(marks, outline ? 30 + 60 * side : 90 * side, center));
  }
  const title = emblem.length > 0 || tile || image ? emblem : runsIn(game, name);
  const words = joined([title, ...labelled(game, stats)], "\n");
  const plate = around(center, square(width * (tile || image ? 0.44 : 0.8)));
  const isSign = stats.length === 0 && emblem.length > 0;
  if (words.length > 0 && !isSign) sketch.fill(plate, width, WHITE, INK, 0.5);
  sketch.write(words, inset(plate, isSign ? 0 : plate.width * 0.13), {
    size: plate.width * (isSign ? 0.7 : 0.3),
    color: INK,
  });
  return Object.assign(sketch, { outline });
}
