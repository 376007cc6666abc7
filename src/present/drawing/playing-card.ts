import { mix, WHITE } from "../color.ts";
import type { CardIndex } from "../things.ts";
import { INK } from "./frame.ts";
import { inset, type Mark, middle, turned } from "./marks.ts";
import type { Sketch } from "./sketch.ts";
import { type SizedRun, SMALLEST_PRINT } from "./typeset.ts";

/** Asks for the plain glyph, where a phone would draw an emoji. */
export const AS_TEXT = "\uFE0E";

/** For 2 to 10 pips: the heights of those in each outer column, and of those in the middle, from -3 to 3. */
const PIPS = [
  { outer: [], middle: [-3, 3] },
  { outer: [], middle: [-3, 0, 3] },
  { outer: [-3, 3], middle: [] },
  { outer: [-3, 3], middle: [0] },
  { outer: [-3, 0, 3], middle: [] },
  { outer: [-3, 0, 3], middle: [-1.5] },
  { outer: [-3, 0, 3], middle: [-1.5, 1.5] },
  { outer: [-3, -1, 1, 3], middle: [0] },
  { outer: [-3, -1, 1, 3], middle: [-2, 2] },
];

/** In shares of the card's width. Across a table the corners are all that is read, so they are large. */
const IN_HAND = { corner: 0.125, edge: 0.115, margin: 0.05, rank: 0.17, columns: 0.17, court: 0.21 };
const ON_TABLE = { corner: 0.25, edge: 0.15, margin: 0.034, rank: 0.25, columns: 0.12, court: 0.29 };

/** `figures` are its other fields, which go along the bottom. */
export function drawPlayingCard(
  sketch: Sketch,
  { rank, color, figure, ...index }: CardIndex,
  figures: SizedRun[],
): void {
  const { width, height, bounds } = sketch;
  const shares = sketch.legible > SMALLEST_PRINT ? ON_TABLE : IN_HAND;
  const center = middle(bounds);
  const sign = index.sign + AS_TEXT;
  const glyph = (text: string, x: number, y: number, size: number): Mark => ({ is: "text", text, x, y, size, color });

  const size = shares.corner * width;
  const edge = Math.max(shares.edge * width, sketch.safe && sketch.safe + size * 0.5);
  const baseline = Math.max(shares.rank * width, sketch.safe + size * 0.8);
  const margin = Math.max(shares.margin * width, sketch.safe);
  const set = sketch.tryOut([{ text: rank }], { ...bounds, width: Infinity }, { size, bold: true, color });
  const squeeze = Math.min(1, (2 * (edge - margin)) / set.width);
  const corner: Mark[] = [
    {
      is: "group",
      matrix: [squeeze, 0, 0, 1, edge, baseline],
      marks: [{ is: "text", text: rank, x: 0, y: 0, size, color, bold: true }],
    },
    glyph(sign, edge, baseline + size * 0.86, size),
  ];
  sketch.marks.push(...corner, turned(corner, 180, center));
  sketch.write(
    figures,
    { ...inset(bounds, width * 0.2), y: height * 0.9, height: height * 0.07 },
    { size: 10, color: INK },
  );

  const pips = PIPS[Number(rank) - 2];
  if (pips) {
    for (const column of [-1, 0, 1]) {
      for (const row of column ? pips.outer : pips.middle) {
        const y = center.y - Math.abs(row) * height * 0.095 + width * 0.08;
        const pip = glyph(sign, center.x + column * shares.columns * width, y, width * 0.24);
        sketch.marks.push(row > 0 ? turned([pip], 180, center) : pip);
      }
    }
  } else if (rank === "A" || rank === "1") {
    sketch.marks.push(glyph(sign, center.x, center.y + width * 0.2, width * 0.62));
  } else {
    const court = inset(bounds, shares.court * width, height * 0.17);
    sketch.fill(court, width * 0.05, mix(WHITE, "#e3b93f", 0.45), color, width * 0.008);
    const runs = [{ text: `${figure ? figure + AS_TEXT : rank}\n` }, { text: sign, scale: 0.55 }];
    sketch.write(runs, inset(court, 1), { size: court.width, least: SMALLEST_PRINT, color });
  }
}
