// Pieces that cover several cells, as small pictures.
import { type Shape, shapeFigure, turnsOf } from "../../present/shapes.ts";
import { type Block, canvas, stamp } from "../draw/block.ts";
import { readable } from "../draw/color.ts";
import { text } from "../draw/line.ts";

/** It lies on its long side. A square is half a character, and a hexagon a disc. */
export function drawShape(shape: Shape, color: string | undefined): Block {
  const figures = turnsOf(shape).reverse().map(shapeFigure);
  const { middles, width, height } = figures.reduce((best, figure) => (figure.height < best.height ? figure : best));
  const style = readable(color);
  if (shape.isHex) {
    const picture = canvas({
      width: Math.round(width * 2) - 1,
      height: new Set(middles.map(({ y }) => y.toFixed(1))).size,
    });
    for (const { x, y } of middles)
      stamp(picture, [text("●", style)], { x: Math.round(x * 2) - 1, y: Math.floor(y / 0.866) });
    return picture;
  }
  const has = (x: number, y: number): number =>
    Number(middles.some((at) => Math.floor(at.x) === x && Math.floor(at.y) === y));
  return Array.from({ length: Math.ceil(height / 2) }, (_, row) =>
    text(Array.from({ length: width }, (_, x) => " ▀▄█"[has(x, 2 * row) + 2 * has(x, 2 * row + 1)]).join(""), style),
  );
}
