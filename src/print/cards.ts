import { inkOn, luminance, shade } from "../present/color.ts";
import { type CardIndex, pipsOf, type Stat, type Thing } from "../present/things.ts";
import type { Canvas } from "./canvas.ts";
import { labelled } from "./components.ts";
import { around, type Box, band, GREY, INK, inset, middle, pale, SLATE, square } from "./paper.ts";

/** White all round, so that a cut that strays a little spoils nothing. */
const BORDER = 8;
const TITLE_HEIGHT = 34;
const FIGURE_HEIGHT = 34;
const FIGURES_ACROSS = 4;
/** In characters. A longer field is prose, and goes under the text. */
const LONGEST_FIGURE = 30;
const GOLD = "#fad65a";

/** A title bar with the cost, a picture or a symbol, the text, and the other fields along the bottom. */
export function drawCard(canvas: Canvas, card: Thing, box: Box): void {
  const { doc } = canvas;
  const color = card.color ?? SLATE;
  const frame = inset(box, BORDER);
  const cost = /^\d{1,3}$/.exec(card.cost?.text ?? "")?.[0];
  const others = card.stats.filter((stat) => !(cost && stat === card.cost));
  const stats = others.filter(({ text }) => text.length <= LONGEST_FIGURE);
  const prose = others.filter((stat) => !stats.includes(stat));
  const text = [card, ...prose].flatMap(({ text }) => text || []).join("\n\n");
  const rows = Math.ceil(stats.length / FIGURES_ACROSS);
  const footHeight = Math.min(rows * FIGURE_HEIGHT, frame.height * 0.45);
  const foot = { ...frame, y: frame.y + frame.height - footHeight, height: footHeight };
  canvas.apart(() => {
    doc.roundedRect(frame.x, frame.y, frame.width, frame.height, 7).clip();
    doc.rect(frame.x, frame.y, frame.width, TITLE_HEIGHT).fill(color);
    doc.rect(foot.x, foot.y, foot.width, foot.height).fill(pale(color));
  });
  doc.roundedRect(frame.x, frame.y, frame.width, frame.height, 7).lineWidth(1.2);
  doc.stroke(luminance(color) > 0.75 ? GREY : color);

  drawTitle(canvas, card.name, cost, { ...frame, height: TITLE_HEIGHT }, color);
  const body = { ...frame, y: frame.y + TITLE_HEIGHT, height: foot.y - frame.y - TITLE_HEIGHT };
  drawBody(canvas, card, text, inset(body, 8));
  for (let row = 0; row < rows; row++) {
    const [first, next] = [row, row + 1].map((line) => Math.ceil((line * stats.length) / rows));
    drawFigures(canvas, stats.slice(first, next), inset(band(foot, row / rows, (row + 1) / rows), 3, 2));
  }
}

/** Side by side, each value large above its label, and with room by its length. */
function drawFigures(canvas: Canvas, stats: Stat[], row: Box): void {
  const shares = stats.map(({ label, text }) => Math.min(Math.max(label.length * 0.6, text.length, 4), 16));
  const unit = row.width / shares.reduce((sum, share) => sum + share);
  let x = row.x;
  for (const [index, { label, text: value }] of stats.entries()) {
    const box = inset({ ...row, x, width: shares[index] * unit }, 2, 0);
    const size = /\p{L}/u.test(value || label) ? 11 : 17;
    canvas.write(value || label, value ? band(box, 0, 0.68) : box, { size, bold: true });
    if (value) canvas.write(label, band(box, 0.64, 1), { size: 8 });
    x += shares[index] * unit;
  }
}

function drawTitle(canvas: Canvas, name: string, cost: string | undefined, bar: Box, color: string): void {
  const title = inset(bar, 6, 2);
  if (cost) {
    const center = { x: bar.x + bar.width - 18, y: middle(bar).y };
    canvas.doc.circle(center.x, center.y, 12).lineWidth(0.8).fillAndStroke(GOLD, INK);
    canvas.write(cost, around(center, square(20)), { size: 14, bold: true });
  }
  const room = cost ? { ...title, x: title.x + 2, width: title.width - 30 } : title;
  canvas.write(name, room, { size: 14, bold: true, color: inkOn(color), align: cost ? "left" : "center" });
}

function drawBody(canvas: Canvas, { name, color = SLATE, image, symbol }: Thing, text: string, body: Box): void {
  const hasArt = canvas.hasPicture(image) || symbol !== "";
  const textStyle = { size: hasArt ? 11 : 13 };
  const most = { ...body, height: body.height * (hasArt ? 0.68 : 1) };
  const needed = text ? Math.max(canvas.heightOf(text, most, textStyle) + 4, body.height * 0.36) : 0;
  const art = { ...body, height: hasArt || !text ? body.height - needed : 0 };
  const ink = shade(color, 0, 0.3);

  if (canvas.hasPicture(image)) canvas.picture(image, art);
  else if (symbol) canvas.write(symbol, art, { size: 64, color: ink });
  else if (!text) canvas.write(name, art, { size: name.length > 3 ? 24 : 72, bold: true, color: ink });
  const below = { ...body, y: body.y + art.height, height: body.height - art.height };
  if (text) canvas.write(text, around(middle(below), most), textStyle);
}

export function drawPlayingCard(canvas: Canvas, index: CardIndex, stats: Stat[], box: Box): void {
  const { rank, sign, color, figure = rank } = index;
  const center = middle(box);
  const turned = (degrees: number, draw: () => void): void =>
    canvas.apart(() => {
      canvas.doc.rotate(degrees, { origin: [center.x, center.y] });
      draw();
    });
  for (const degrees of [0, 180]) {
    turned(degrees, () => {
      canvas.write(rank, { x: box.x + 7, y: box.y + 9, width: 27, height: 27 }, { size: 22, bold: true, color });
      canvas.write(sign, { x: box.x + 7, y: box.y + 31, width: 27, height: 27 }, { size: 21, color });
    });
  }
  const labels = labelled(stats).join("\u00a0· ");
  canvas.write(labels, { ...inset(box, 36), y: box.y + box.height - 25, height: 17 }, { size: 8 });

  const pips = pipsOf(index);
  if (pips.length > 0) {
    for (const { x, y } of pips) {
      const spot = around({ x: center.x + 31 * x, y: center.y - 76 * Math.abs(y) }, square(56));
      turned(y > 0 ? 180 : 0, () => canvas.write(sign, spot, { size: 44, color }));
    }
  } else if (rank === "A" || rank === "1") {
    canvas.write(sign, inset(box, 20), { size: 110, color });
  } else {
    const frame = inset(box, 38, 30);
    canvas.doc.roundedRect(frame.x, frame.y, frame.width, frame.height, 6).lineWidth(1);
    canvas.doc.fillAndStroke(pale(color, 0.07), color);
    canvas.write(figure, band(inset(frame, 4), 0, 0.66), { size: 96, color });
    canvas.write(sign, band(frame, 0.6, 0.96), { size: 50, color });
  }
}
