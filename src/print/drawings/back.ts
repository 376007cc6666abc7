import type { CardBack } from "../../model/card-look.ts";
import { spaced } from "../../model/words.ts";
import type { Size } from "../../present/board.ts";
import { colorFor, mix, type Presented, parseColor, WHITE } from "../../present/color.ts";
import { INK } from "../../present/drawing/frame.ts";
import { around, inset, type Mark, type Measure, middle, pathOf, rounded } from "../../present/drawing/marks.ts";
import { runsIn } from "../../present/runs.ts";
import { type Cutout, smallSketch } from "./pieces.ts";

/** As on the page. */
const USUAL_COLORS = { card: "#9c3a40", other: "#6b5a45" };
const LATTICE = 14;

/** All that a back is drawn from, so that it gives nothing else away. */
export interface BackDesign extends Omit<CardBack, "size"> {
  size: Size;
  outline?: string;
  isCard: boolean;
}

export function drawBack(game: Presented & { name: string }, design: BackDesign, measure: Measure): Cutout {
  const { size, outline, isCard, picture, word } = design;
  const sketch = smallSketch(size, measure);
  const { width, height, bounds } = sketch;
  const color = word === undefined ? USUAL_COLORS[isCard ? "card" : "other"] : colorFor(game, word);
  // Paper shows all round a card, since the two sides of a sheet never meet exactly.
  const frame = isCard ? inset(bounds, Math.min(width, height) * 0.055) : bounds;
  const clip = outline ?? rounded(picture ? bounds : frame, isCard && !picture ? width * 0.04 : 0);

  const lines: (string | number)[] = [];
  for (let x = -Math.ceil(height / LATTICE) * LATTICE; x < width; x += LATTICE)
    lines.push("M", x, 0, "l", height, height, "M", width - x, 0, "l", -height, height);
  const marks: Mark[] = picture
    ? [{ is: "picture", path: picture, box: bounds, covers: true }]
    : [
        { is: "shape", path: clip, fill: color },
        { is: "shape", path: pathOf(...lines), stroke: mix(color, WHITE, 0.2), lineWidth: 1.6 },
      ];
  sketch.marks.push({ is: "group", clip, marks });
  if (picture || !isCard) sketch.backdrop.push(...sketch.marks);

  const label = word === undefined ? isCard && game.name : !parseColor(game, word) && spaced(word);
  if (label && !picture) {
    const room = around(middle(bounds), { width: frame.width * 0.72, height: frame.height * 0.3 });
    const [runs, lettering] = [runsIn(game, label), { size: width * 0.11, color: INK, bold: true }];
    const set = sketch.tryOut(runs, room, lettering);
    sketch.fill(inset(around(middle(bounds), set), -set.size * 0.4), set.size * 0.4, WHITE);
    sketch.write(runs, room, lettering);
  }
  return Object.assign(sketch, { outline });
}
