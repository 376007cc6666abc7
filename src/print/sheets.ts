import type { Components } from "../model/presentation.ts";
import type { Size } from "../present/board.ts";
import { drawCard } from "../present/drawing/card.ts";
import { around, type Box } from "../present/drawing/marks.ts";
import type { Canvas } from "./canvas.ts";
import type { Component } from "./components.ts";
import { GREY, INK, MARGIN, pale } from "./paper.ts";
import { drawBack, drawTile, drawToken } from "./pieces.ts";

interface SheetOptions {
  game: Components;
  paper: Size;
  /** Follows each sheet with its backs. */
  backs?: boolean;
}

/** Lays out components of one size edge to edge, so that one cut parts two of them. */
export function printSheets(canvas: Canvas, components: Component[], size: Size, options: SheetOptions): void {
  const { game, paper, backs } = options;
  const columns = Math.floor((paper.width - 2 * MARGIN) / size.width);
  const rows = Math.floor((paper.height - 2 * MARGIN) / size.height);
  const center = { x: paper.width / 2, y: paper.height / 2 };
  const grid = around(center, { width: columns * size.width, height: rows * size.height });
  const boxAt = (index: number): Box => ({
    x: grid.x + (index % columns) * size.width,
    y: grid.y + Math.floor(index / columns) * size.height,
    ...size,
  });

  for (let first = 0; first < components.length; first += columns * rows) {
    const sheet = components.slice(first, first + columns * rows);
    canvas.addPage(paper);
    for (const [index, component] of sheet.entries()) drawFront(canvas, component, boxAt(index), game);
    drawCutMarks(canvas, { ...grid, height: Math.ceil(sheet.length / columns) * size.height }, size);
    if (!backs) continue;
    canvas.addPage(paper);
    for (const [index, component] of sheet.entries()) {
      // The sheet is turned over like the page of a book, which swaps left and right.
      const box = boxAt(index);
      drawBack(canvas, component, { ...box, x: paper.width - box.x - box.width }, game);
    }
  }
}

function drawFront(canvas: Canvas, component: Component, box: Box, game: Components): void {
  const { cut, thing } = component;
  if (cut === "tile") drawTile(canvas, thing, box);
  else if (cut === "token") drawToken(canvas, component, box);
  else canvas.paint(drawCard(game, thing, canvas.fonts.measure), box);
  // The marks in the margin go with the first cut, and scissors need a line.
  canvas.doc.rect(box.x, box.y, box.width, box.height).lineWidth(0.25).stroke(pale(GREY, 0.6));
}

function drawCutMarks({ doc }: Canvas, grid: Box, size: Size): void {
  const [gap, reach] = [2, 14];
  const [right, bottom] = [grid.x + grid.width, grid.y + grid.height];
  for (let x = grid.x; x < right + 1; x += size.width) {
    doc.moveTo(x, grid.y - gap).lineTo(x, grid.y - reach);
    doc.moveTo(x, bottom + gap).lineTo(x, bottom + reach);
  }
  for (let y = grid.y; y < bottom + 1; y += size.height) {
    doc.moveTo(grid.x - gap, y).lineTo(grid.x - reach, y);
    doc.moveTo(right + gap, y).lineTo(right + reach, y);
  }
  doc.lineWidth(0.5).stroke(INK);
}
