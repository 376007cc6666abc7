import type { Components } from "../model/presentation.ts";
import { spaced } from "../model/words.ts";
import { colorFor, inkOn, parseColor, WHITE } from "../present/color.ts";
import { joined } from "../present/drawing/content.ts";
import { around, type Box, band, inset, middle, square } from "../present/drawing/marks.ts";
import type { Thing } from "../present/things.ts";
import type { Canvas } from "./canvas.ts";
import { type Component, labelled } from "./components.ts";
import { GREY, INK } from "./paper.ts";

/** A disc with a picture, a symbol or a name. Words go with the colour, for printers and eyes without it. */
export function drawToken(canvas: Canvas, { thing, owner }: Component, box: Box): void {
  const { name, paint, image, symbol, emblem, letter, stats } = thing;
  const center = middle(box);
  // A chess figure without an owner shows its side by being hollow or solid, which white ink would reverse.
  const ground = paint && (owner || !/^[♔-♟]/.test(symbol)) ? paint : WHITE;
  canvas.doc
    .circle(center.x, center.y, box.width * 0.47)
    .lineWidth(0.7)
    .fillAndStroke(ground, INK);
  const face = around(center, square(box.width * 0.7));
  if (canvas.hasPicture(image)) {
    canvas.picture(image, face);
    return;
  }
  const mark = symbol || letter || name;
  const notes = [mark === owner ? [] : (owner ?? []), labelled(stats)].flat().join(" ");
  const style = { color: inkOn(ground), bold: true };
  canvas.write(symbol ? emblem : mark, notes ? band(face, 0, 0.74) : inset(face, 0, -4), {
    ...style,
    size: box.width * (!symbol && [...mark].length > 2 ? 0.2 : 0.6),
  });
  canvas.write(notes, band(inset(face, face.width * 0.1, 0), 0.7, 1.06), { ...style, size: box.width * 0.12 });
}

/** Four quarters, each in the colour of its edge and named on it, unless there is a picture. */
export function drawTile(canvas: Canvas, { tile, image, emblem, name, paint, stats }: Thing, box: Box): void {
  const { doc } = canvas;
  const center = middle(box);
  if (canvas.hasPicture(image)) {
    canvas.picture(image, box);
    return;
  }
  if (!tile && paint) doc.rect(box.x, box.y, box.width, box.height).fill(paint);
  for (const [side, { name, color }] of (tile?.edges ?? []).entries()) {
    canvas.apart(() => {
      doc.rotate(90 * side, { origin: [center.x, center.y] });
      doc.polygon([box.x, box.y], [box.x + box.width, box.y], [center.x, center.y]).fill(color);
      canvas.write(name, { ...inset(box, 22, 4), height: 12 }, { size: 8, color: inkOn(color) });
    });
  }
  doc.rect(box.x, box.y, box.width, box.height).lineWidth(1.5).stroke(WHITE);
  const lines = [emblem.length > 0 || tile ? emblem : [{ text: name }], ...labelled(stats).map((text) => [{ text }])];
  const mark = joined(lines, "\n");
  if (mark.length > 0) {
    doc
      .circle(center.x, center.y, box.width * 0.22)
      .lineWidth(0.5)
      .fillAndStroke(WHITE, INK);
    canvas.write(mark, around(center, square(box.width * 0.33)), { size: 26 });
  }
}

/** Backs differ only by `back`, so they give nothing else away. */
export function drawBack(canvas: Canvas, component: Component, box: Box, game: Components): void {
  const { doc } = canvas;
  const { cut, thing } = component;
  const { picture, word: back = component.back } = thing.look.back ?? {};
  if (canvas.hasPicture(picture)) {
    canvas.picture(picture, box, true);
    return;
  }
  const color = colorFor(game, back ?? "#2c4a7c");
  const frame = inset(box, cut === "card" ? 10 : 4);
  const center = middle(box);
  const outline = (): PDFKit.PDFDocument =>
    doc.roundedRect(frame.x, frame.y, frame.width, frame.height, cut === "token" ? frame.width / 2 : 7);
  canvas.apart(() => {
    outline().clip();
    // A lattice takes far less ink than a solid colour.
    for (let offset = -box.height; offset < box.width; offset += 9) {
      doc.moveTo(box.x + offset, box.y).lineTo(box.x + offset + box.height, box.y + box.height);
      doc.moveTo(box.x + offset + box.height, box.y).lineTo(box.x + offset, box.y + box.height);
    }
    doc.lineWidth(1.1).stroke(color);
    outline().lineWidth(5).stroke(color);
  });
  const label = back === undefined ? cut === "card" && game.name : !parseColor(game, back) && spaced(back);
  if (!label) return;
  const plate = around(center, { width: frame.width * 0.76, height: frame.height * 0.26 });
  doc.roundedRect(plate.x, plate.y, plate.width, plate.height, 5).lineWidth(1).fillAndStroke(WHITE, GREY);
  canvas.write(label, inset(plate, plate.height * 0.1), { size: 18, bold: true });
}
