import type { CardBox } from "../../model/card-look.ts";
import { pathFor } from "../../model/pictures.ts";
import { inkOn, type Presented, WHITE } from "../color.ts";
import { holds } from "../terms.ts";
import { captionOf, colorIn, type Thing } from "../things.ts";
import { contentOf } from "./content.ts";
import { drawFrame, INK } from "./frame.ts";
import { cardSize, type Drawing, inset, type Measure } from "./marks.ts";
import { drawPlayingCard } from "./playing-card.ts";
import { Sketch } from "./sketch.ts";
import { SMALLEST_PRINT } from "./typeset.ts";

/** How a card is seen on a table, where it is smaller than on paper. */
export interface Distance {
  /** The smallest text that can be read, in points. */
  legible: number;
  /** The card's height in points, where the table has no room for its own. */
  height?: number;
}

/** A card narrower than this many of the smallest letters has no room for sentences. */
const NARROW = 8.4;

/**
 * Without `distance` it is the card as printed. With one it has larger letters, and leaves out what it must. Its text
 * keeps `safe` points from the edge.
 */
export function drawCard(game: Presented, thing: Thing, measure: Measure, distance?: Distance, safe = 0): Drawing {
  const { look, index, short } = thing;
  const size = cardSize(look.size);
  const sketch = new Sketch({ ...size, height: distance?.height ?? size.height }, measure, distance?.legible, safe);
  const isNarrow = distance !== undefined && size.width < distance.legible * NARROW;
  const unit = Math.min(size.width, size.height) / cardSize().width;
  const framing = { unit, font: look.font, isNarrow, monogram: monogramOf(thing) };
  const picture = look.picture && pathFor(look.picture, thing.face);

  if (index) drawPlayingCard(sketch, index, distance ? [] : contentOf(game, thing, false).figures);
  else if (isNarrow && short?.length) {
    drawFrame(sketch, { color: thing.color, top: [], emblem: [], text: [], foot: [], figures: [], short }, framing);
    sketch.isWhole = false;
  } else {
    if (picture) {
      sketch.fill(sketch.bounds, 0, thing.color ?? WHITE);
      sketch.picture(picture, sketch.bounds, true);
    } else drawFrame(sketch, contentOf(game, thing, distance !== undefined), framing);
    for (const box of look.boxes ?? []) if (holds(box.if, thing.face)) drawBox(sketch, game, thing, box);
  }
  return sketch;
}

/** The name, if it is short or all that there is. Otherwise the number of "green 4", or else its first letter. */
function monogramOf({ name, text, stats, captions }: Thing): string {
  const isAll = !text && stats.length === 0 && captions.length === 0;
  if (isAll || [...name].length <= 3) return name;
  return (/^\d{1,3}(?= \S+$)|(?<=^\S+ )\d{1,3}$/.exec(name) ?? /\p{L}\p{M}*/u.exec(name))?.[0] ?? "";
}

function drawBox(sketch: Sketch, game: Presented, thing: Thing, spec: CardBox): void {
  const [x, y, width, height] = spec.at.map((share, at) => (share / 100) * (at % 2 ? sketch.height : sketch.width));
  const box = { x, y, width, height };
  const runs = captionOf(game, spec, thing.face);
  if (spec.show.length > 0 && runs.length === 0) return;
  const [fill, picture] = [colorIn(game, spec.fill, thing.face), spec.picture && pathFor(spec.picture, thing.face)];
  const margin = fill ? Math.min(width, height) * 0.08 : 0;
  if (fill) sketch.fill(box, Math.min(margin * 3, 6), fill);
  if (picture) sketch.picture(picture, box, runs.length === 0);
  sketch.write(runs, inset(box, margin), {
    // A low box holds one line as tall as itself. A deep one holds paragraphs.
    size: spec.size ?? (height > sketch.height / 5 && runs.some(({ text }) => text.length > 12) ? 14 : height * 0.75),
    least: SMALLEST_PRINT,
    color: colorIn(game, spec.color, thing.face) ?? (fill ? inkOn(fill) : INK),
    font: spec.font ?? thing.look.font,
    align: spec.align,
  });
}
