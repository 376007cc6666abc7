// The designer's layout of a table or a player, as far as the width allows.
import type { LayoutArea } from "../../model/presentation.ts";
import { linesOf } from "../../present/layout.ts";
import { type Block, beside, canvas, flow, stack, stamp, widthOf } from "../draw/block.ts";

const GAP = 2;

/** What a plot that is higher than it is wide gets, so that its words run downward. */
const NARROW = 16;

type Painter<T> = (plot: T, width: number) => Block;

/** As the designer's grid, or line by line if that is much lower or the grid is too wide. */
export function drawPlots<T extends LayoutArea>(plots: T[], width: number, draw: Painter<T>): Block {
  const lines = stack(linesOf(plots).map((line) => drawLine(line, width, draw)));
  const grid = drawGrid(plots, width, draw);
  return grid && grid.length <= lines.length + 1 ? grid : lines;
}

/** The widest gives way, so that all lie side by side. */
function drawLine<T>(plots: T[], width: number, draw: Painter<T>): Block {
  const pictures = plots.map((plot) => draw(plot, width));
  const widths = pictures.map(widthOf);
  const widest = widths.indexOf(Math.max(...widths));
  const room = widths[widest] + width - widthOf(beside(pictures, GAP));
  const flowed = flow(pictures, width, GAP);
  if (room >= widths[widest] || room < NARROW) return flowed;
  const squeezed = beside(pictures.with(widest, draw(plots[widest], room)), GAP);
  return widthOf(squeezed) <= width && squeezed.length <= flowed.length ? squeezed : flowed;
}

function drawGrid<T extends LayoutArea>(plots: T[], width: number, draw: Painter<T>): Block | undefined {
  let pictures = plots.map((plot) => draw(plot, plot.rows > plot.columns ? NARROW : width));
  const across = (): number[] =>
    edgesOf(
      plots.map(({ column, columns }, at) => [column, columns, widthOf(pictures[at])]),
      GAP,
    );
  const excess = Math.max(...across()) - GAP - width;
  if (excess > 0) {
    const widest = widthOf(pictures.flat());
    if (widest - excess < NARROW) return undefined;
    pictures = plots.map((plot, at) =>
      widthOf(pictures[at]) > widest - excess ? draw(plot, widest - excess) : pictures[at],
    );
  }
  const [lefts, tops] = [
    across(),
    edgesOf(
      plots.map(({ row, rows }, at) => [row, rows, pictures[at].length]),
      0,
    ),
  ];
  const size = { width: Math.max(...lefts) - GAP, height: Math.max(...tops) };
  if (size.width > width) return undefined;
  const grid = canvas(size);
  for (const [at, { row, column }] of plots.entries()) stamp(grid, pictures[at], { x: lefts[column], y: tops[row] });
  return grid;
}

/** Where each row or column begins, and where the last one ends. An empty one takes no room. */
function edgesOf(spans: [start: number, count: number, size: number][], gap: number): number[] {
  const edges = [0];
  for (let edge = 1; spans.some(([start, count]) => start + count >= edge); edge++) {
    const ending = spans.filter(([start, count, size]) => start + count === edge && size > 0);
    edges.push(Math.max(edges[edge - 1], ...ending.map(([start, , size]) => edges[start] + size + gap)));
  }
  return edges;
}
