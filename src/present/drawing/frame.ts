// The card that tt draws around the slots: a coloured frame with the top and the foot, and a panel between them.
import { inkOn, luminance, mix, shade, WHITE } from "../color.ts";
import type { TextRun } from "../runs.ts";
import { type CardContent, joined } from "./content.ts";
import { around, type Box, divided, inset, middle, pathOf, square } from "./marks.ts";
import type { Sketch } from "./sketch.ts";
import { type Lettering, LINE_HEIGHT, type SetText, type SizedRun, SMALLEST_PRINT } from "./typeset.ts";

export const INK = "#1d2026";
const SLATE = "#46566b";
const PANEL = "#fffdf6";
const COIN = { face: "#ffd45e", rim: "#8a6410" };

/** In points on a poker card: text that is read with ease. */
const COMFORTABLE = 9;

export interface CardFraming {
  /** 1 on a poker card. */
  unit: number;
  font?: string;
  /** It has no room for its text, nor for a coin beside its name. */
  isNarrow: boolean;
  /** What stands in for art, where there is none and room to spare. */
  monogram: string;
}

export function drawFrame(sketch: Sketch, content: CardContent, framing: CardFraming): void {
  const { unit, font, isNarrow } = framing;
  const color = content.color ?? SLATE;
  // Paper shows all round, so that a cut that strays a little spoils nothing.
  const border = (sketch.legible > 2 * SMALLEST_PRINT ? 3.5 : 7) * unit;
  const frame = inset(sketch.bounds, Math.max(border, sketch.safe - 4 * unit));
  sketch.fill(frame, 9 * unit, color, shade(mix(color, INK, 0.25), 0, 0.35), unit);

  const size = Math.max(18 * unit, sketch.legible * 1.15);
  const onFrame = { size, least: Math.max(SMALLEST_PRINT, sketch.legible * 0.75), color: inkOn(color), font };
  const inner = inset(frame, 4 * unit);
  if (content.short) {
    sketch.write(content.short, inner, { ...onFrame, size: sketch.legible * 1.6, bold: !font });
    return;
  }
  const hasTop = content.top.some((runs) => runs.length > 0) || content.coin;
  const [top, below] = divided(inner, hasTop ? Math.max(31 * unit, size * 1.35) : 0);
  const { panel, lines } = layOutFoot(sketch, content, below, onFrame, unit);
  const title = { ...inset(top, 4 * unit, 0), y: top.y - 3 * unit, height: top.height + 2 * unit };
  const side = size * 1.45 + (content.coin?.[0].trend ? size * 0.2 : 0);
  const beside = content.coin && !isNarrow ? side : 0;
  sketch.writeRow(
    content.top,
    { ...title, x: title.x + beside, width: title.width - beside },
    { ...onFrame, bold: !font },
  );

  drawPanel(sketch, { ...content, color }, panel, framing);
  for (const { parts, box, lettering } of lines) {
    // Icons are told apart by their colours, which need a plain ground.
    const hasPlate = parts.flat().some(({ icon, color }) => icon ?? color);
    if (hasPlate) sketch.fill(inset(box, -3 * unit, -unit / 2), 5 * unit, PANEL);
    sketch.writeRow(parts, box, hasPlate ? { ...lettering, color: INK } : lettering);
  }
  if (!content.coin) return;
  const coin = around({ x: inner.x + side / 2, y: isNarrow ? panel.y + side / 2 : middle(title).y }, square(side));
  sketch.fill(coin, side, COIN.face, COIN.rim, side * 0.06);
  sketch.write(content.coin, inset(coin, side * 0.04), { size: side * 0.7, least: 1, color: INK, font });
}

interface FootLine {
  parts: SizedRun[][];
  box: Box;
  lettering: Lettering;
}

/** The foot takes what it needs from the bottom of `box`, and the panel has the rest. */
function layOutFoot(sketch: Sketch, content: CardContent, box: Box, lettering: Lettering, unit: number) {
  const { text, foot, figures } = content;
  const lines: FootLine[] = [];
  let panel = box;
  const add = (parts: SizedRun[][], height: number, lettering: Lettering): void => {
    const [above, taken] = divided(panel, panel.height - height - 3 * unit);
    lines.unshift({ parts, lettering, box: { ...inset(taken, 3 * unit, 0), y: taken.y + 3 * unit, height } });
    panel = above;
  };
  const room = inset(box, 3 * unit, 0);
  const flowing = joined(foot, " ");
  const line = { ...lettering, bold: !lettering.font };
  const tight = { ...line, size: Math.max(sketch.legible * 1.1, line.size * 0.7) };
  // A row that would shrink too far takes a second line.
  const isCrowded = sketch.tryOut(flowing, { ...room, width: Infinity }, tight).width > room.width * 1.05;
  if (isCrowded) add([flowing], tight.size * LINE_HEIGHT * 2, tight);
  else if (flowing.length > 0) add(foot, line.size * 1.3, line);
  if (figures.length > 0) {
    const small = { ...lettering, size: Math.max(14 * unit, sketch.legible * 1.1) };
    const within = (share: number): SetText =>
      sketch.tryOut(figures, { ...room, height: Math.max(panel.height * share, small.size * LINE_HEIGHT) }, small);
    const usual = within(0.42);
    // On paper, the art gives way before a figure is cut or too small to read with ease.
    const isCramped = sketch.legible <= SMALLEST_PRINT && usual.size < COMFORTABLE * unit;
    add([figures], (isCramped ? within(text.length > 0 ? 0.6 : 0.85) : usual).height, small);
  }
  return { panel, lines };
}

/** The text takes what it needs, and the art has the rest. */
function drawPanel(sketch: Sketch, content: CardContent & { color: string }, panel: Box, framing: CardFraming): void {
  const { unit, font, isNarrow } = framing;
  const { picture, emblem } = content;
  const hasArt = picture !== undefined || emblem.length > 0;
  const isSquat = sketch.height < sketch.width && sketch.legible > SMALLEST_PRINT;
  const text = (isNarrow && hasArt) || (isSquat && picture) ? [] : content.text;
  if (text !== content.text && content.text.length > 0) sketch.isWhole = false;
  sketch.fill(panel, 5 * unit, PANEL);

  const [across, down] = [6 * unit, 3 * unit];
  const lettering = { size: Math.max(14 * unit, sketch.legible * (isSquat ? 1 : 1.2)), color: INK, font };
  const comfortable = Math.max(COMFORTABLE * unit, sketch.legible);
  const shares = hasArt ? [0.55, 0.75, ...(picture && sketch.legible <= SMALLEST_PRINT ? [] : [1])] : [1];
  const tries = shares.map((share) => {
    const room = inset({ ...panel, height: panel.height * share }, across, down);
    return sketch.tryOut(text, room, lettering);
  });
  const set = tries.find(({ size, isWhole }) => isWhole && size >= comfortable) ?? tries[tries.length - 1];
  const needed = text.length > 0 ? Math.max(set.height + 2 * down, panel.height * 0.4) : 0;
  const spare = panel.height - needed;
  const isRoomy = hasArt ? spare >= Math.min(sketch.legible * 1.4, panel.height) : spare >= panel.height * 0.5;
  const [art, words] = divided(panel, isRoomy ? spare : 0);
  if (isRoomy) drawArt(sketch, content, art, framing);
  sketch.write(text, inset(words, across, down), { ...lettering, size: set.size });
}

function drawArt(sketch: Sketch, content: CardContent & { color: string }, box: Box, framing: CardFraming): void {
  const { color, picture, emblem } = content;
  const { unit, font, monogram } = framing;
  const tint = luminance(color) > 0.75 ? mix(color, INK, 0.4) : color;
  const field = inset(box, 2 * unit);
  sketch.fill(field, 2 * unit, mix(WHITE, tint, 0.24));
  if (picture) {
    sketch.picture(picture.path, field, picture.covers);
    return;
  }
  sketch.marks.push({ is: "shape", path: rays(field), fill: mix(WHITE, tint, 0.13) });
  const side = Math.min(field.width, field.height);
  const runs: TextRun[] = emblem.length > 0 ? emblem : [{ text: monogram, bold: true }];
  const isMedal = emblem.length === 0 && [...monogram].length <= 3 && side > sketch.legible * 2.5;
  const room = isMedal ? around(middle(field), square(side * 0.78)) : field;
  if (isMedal) sketch.fill(room, side, PANEL, tint, side * 0.025);
  const largest = emblem.length > 0 || [...monogram].length <= 3 ? 84 * unit : Math.max(30 * unit, sketch.legible);
  const size = Math.min(room.height * (side > sketch.legible * 3 ? 0.64 : 0.8), largest);
  const letters = inset(room, isMedal ? room.width * 0.1 : 2 * unit, 0);
  sketch.write(runs, letters, { size, least: SMALLEST_PRINT, color: shade(tint, 0, 0.16), font });
}

/** Every other wedge from the middle of a box to its edge. */
function rays(box: Box): string {
  const { x, y, width, height } = box;
  const center = middle(box);
  const steps = [0, 1, 2, 3, 4, 5].map((step) => step / 6);
  const edge = [
    ...steps.map((along) => [x + width * along, y]),
    ...steps.map((along) => [x + width, y + height * along]),
    ...steps.map((along) => [x + width * (1 - along), y + height]),
    ...steps.map((along) => [x, y + height * (1 - along)]),
  ];
  return pathOf(
    ...edge.flatMap((point, at) => (at % 2 ? ["L", ...point, "z"] : ["M", center.x, center.y, "L", ...point])),
  );
}
