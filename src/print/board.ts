import type { BoardInfo } from "../model/game-info.ts";
import type { CellFace, Point } from "../present/board.ts";
import { WHITE } from "../present/color.ts";
import { around, type Box, band, inset, middle, square } from "../present/drawing/marks.ts";
import type { Canvas } from "./canvas.ts";
import { labelled } from "./components.ts";
import { GREY, INK, pale, SLATE } from "./paper.ts";

export interface PlacedCell extends CellFace {
  box: Box;
}

type Shape = BoardInfo["shape"];

const WOOD = "#eee2cc";
const [FORWARD, BACKWARD] = ["#268746", "#c82428"];

/** Draws those of `cells` that `isShown`, with the lines between them. */
export function drawBoard(canvas: Canvas, shape: Shape, cells: PlacedCell[], isShown: (box: Box) => boolean): void {
  const { doc } = canvas;
  const unit = cells[0].box.width;
  for (const [index, cell] of cells.entries()) {
    const onward = shape === "track" ? cells.slice(index + 1, index + 2) : cell.links.map((link) => cells[link]);
    const from = middle(cell.box);
    for (const { x, y } of onward.map(({ box }) => middle(box))) doc.moveTo(from.x, from.y).lineTo(x, y);
  }
  if (shape === "track") doc.lineWidth(unit * 0.5).stroke(pale(SLATE, 0.45));
  else doc.lineWidth(unit * 0.06).stroke(GREY);

  const shown = cells.filter(({ box }) => isShown(box));
  for (const { box, color, x, y } of shown) {
    const isDark = (shape === "grid" || shape === "track") && (x + y) % 2 === 0;
    outline(canvas, shape, box);
    doc.lineWidth(0.9).fillAndStroke(color ? pale(color, 0.45) : isDark ? WOOD : WHITE, INK);
  }
  for (const [index, { box, exits }] of shape === "map" ? [] : cells.entries()) {
    for (const { to } of exits)
      arrow(canvas, middle(box), middle(cells[to].box), unit, to > index ? FORWARD : BACKWARD);
  }
  for (const cell of shown) drawLabels(canvas, shape, cell);
}

function outline({ doc }: Canvas, shape: Shape, box: Box): void {
  const { x, y } = middle(box);
  if (shape === "map") doc.circle(x, y, box.width / 2);
  else if (shape === "hex") {
    const angles = [1, 3, 5, 7, 9, 11].map((twelfths) => (twelfths * Math.PI) / 6);
    doc.polygon(...angles.map((a) => [x + (Math.cos(a) * box.height) / 2, y + (Math.sin(a) * box.height) / 2]));
  } else doc.roundedRect(box.x, box.y, box.width, box.height, shape === "slots" ? 8 : 0);
}

function drawLabels(canvas: Canvas, shape: Shape, cell: PlacedCell): void {
  const { label, box, symbol, text, image, stats } = cell;
  // A place's colour often matters to the rules, so it is named too, for printers and eyes without it.
  const colorName = shape === "map" && cell.colorName;
  const details = [symbol, text, colorName, labelled(stats).join("\u00a0· ")].filter(Boolean).join("\n");
  const side = Math.min(box.width, box.height);
  const isRound = shape === "map" || shape === "hex";
  const room = isRound ? around(middle(box), square(box.width * 0.76)) : inset(box, side * 0.06);
  if (canvas.hasPicture(image)) canvas.picture(image, room);
  const size = Math.min(side * 0.18, 13);
  if (shape === "map") {
    canvas.write(label, details ? band(room, 0.05, 0.42) : inset(room, -box.width * 0.06), { size, bold: true });
  } else {
    const style = shape === "grid" || shape === "hex" ? { size: size * 0.7, color: GREY } : { size, bold: true };
    canvas.write(label, { ...room, height: size * 1.3 }, { ...style, align: isRound ? "center" : "left" });
  }
  const rest = band(room, shape === "map" ? 0.42 : 0.28, 1);
  canvas.write(details, rest, { size: details === symbol ? side * 0.4 : size * 0.85 });
}

function arrow(canvas: Canvas, from: Point, to: Point, unit: number, color: string): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [shaft, head] = [unit * 0.035, unit * 0.13];
  const neck = length - 2 * head;
  const side = [
    [Math.min(unit * 0.3, neck), shaft],
    [neck, shaft],
    [neck, head],
  ];
  canvas.apart(() => {
    canvas.doc.translate(from.x, from.y).rotate((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
    canvas.doc.polygon(...side, [length, 0], ...side.map(([x, y]) => [x, -y]).reverse());
    canvas.doc.fillOpacity(0.55).fill(color);
  });
}
