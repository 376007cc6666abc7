// A board as the page and paper draw it: its cells, and the lines and letters between them. All is measured in cells.
import type { ZoneInfo } from "../model/game-info.ts";
import type { ZoneLook } from "../model/presentation.ts";
import { axesOf, type BoardPlan, type CellFace, type Placing, type Point } from "./board.ts";
import type { CellContents } from "./cells.ts";
import type { Stat } from "./things.ts";

export interface Figured extends Pick<ZoneLook, "style" | "surface"> {
  info: Pick<ZoneInfo, "board">;
  cells: readonly (CellFace & Partial<CellContents>)[];
}

export interface BoardFigure extends BoardPlan {
  /** The height of a cell over its width. */
  depth: number;
  /** Every cell is a card with a word. */
  isWordy: boolean;
  /** Each cell has its name written on it, unless it is a route. */
  isNamed: boolean;
  /** Its cells are named by their columns and rows. */
  isRuled: boolean;
  rulers: Ruler[];
  /** The lines on whose crossings pieces stand. */
  crossings: Segment[];
  /** A map's links. Those of a route have its colour. */
  links: (Segment & { color?: string })[];
  /** From each cell of a track that leads somewhere else. */
  arrows: Segment[];
}

export interface Segment {
  from: Point;
  to: Point;
}

/** A column's letter or a row's number, and the point on the rim that it stands below or beside. */
export interface Ruler extends Point {
  text: string;
  side: "below" | "beside";
}

/** The height of a cell over its width: one on which pieces line up, and one that is a card with a word. */
const DEPTHS = { stack: 5.2, word: 0.72 };

/** `plan` is the board's `planOf`, and `proportions` are the height of its picture over the width. */
export function figureOf(board: Figured, plan: BoardPlan, { isTurned = false, proportions = 1 } = {}): BoardFigure {
  const { info, style, cells, surface = { cells: "squares" } } = board;
  const shape = info.board?.shape;
  const isWordy = shape === "grid" && !surface.picture && cells.every(({ flat = [] }) => flat.length > 0);
  const depth = surface.plan?.stretches ? 1 : surface.stack ? DEPTHS.stack : isWordy ? DEPTHS.word : 1;
  const stretch = surface.plan?.stretches ? proportions : depth;
  const [width, height] = [plan.width, plan.height * stretch];
  const placings = plan.placings.map(
    ({ x, y, ...rest }): Placing => ({
      ...rest,
      x: isTurned ? width - x : x,
      y: isTurned ? height - y * stretch : y * stretch,
    }),
  );
  const isRuled = style === "grid" || style === "hex" || isRuledMap(board);
  const isLattice = shape === "grid" || shape === "hex" || shape === "growing";
  const isBare = surface.cells === "bare";
  return {
    ...{ width, height, placings, depth, isWordy, isRuled },
    isNamed: !isLattice && !isRuled && !surface.labels && !isBare,
    labels: plan.labels.map((label) => ({ ...label, y: (label.y - 0.5) * stretch })),
    rulers: isRuled && !surface.labels ? rulersOf(board, placings, depth) : [],
    crossings: surface.cells === "points" ? crossingsOf(placings) : [],
    links: shape === "map" && !isBare ? linksOf(board, placings) : [],
    arrows: shape === "track" && !isBare ? joins(placings, (at) => cells[at].exits.map(({ to }) => to)) : [],
  };
}

/** A map of points that are named for their columns and rows, as a grid's cells are. Rulers stand for its names. */
export function isRuledMap({ style, surface, cells }: Omit<Figured, "info">): boolean {
  if (style !== "map" || surface?.cells !== "points" || surface.labels) return false;
  const named = cells.map((cell) => ({ x: cell.x, y: cell.y, ...axesOf(cell) }));
  const agrees = (one: (typeof named)[number]): boolean =>
    named.every(
      ({ x, y, column, row }) => (x === one.x) === (column === one.column) && (y === one.y) === (row === one.row),
    );
  return named.every((one) => one.column !== "" && agrees(one));
}

/**
 * A letter goes under the lowest cell of its column, and a number before the first of its row, whatever the outline.
 * On a map they keep to the rim, since links run between the cells.
 */
function rulersOf({ cells, style }: Figured, placings: Placing[], depth: number): Ruler[] {
  const spaces = placings.filter(({ index }) => !cells[index].part);
  const clear = spaces.length < placings.length || style === "map" ? 0.1 : 0;
  const slant = style === "hex" ? 0.28 : 0;
  const bottom = Math.max(...spaces.map(({ y }) => y));
  const left = Math.min(...spaces.map(({ x }) => x));
  const rulers = new Map<string, Ruler>();
  for (const { index, x, y } of spaces.toSorted((one, other) => one.y - other.y || other.x - one.x)) {
    const { column, row } = axesOf(cells[index]);
    const rim = style === "map" ? { x: left, y: bottom } : { x, y };
    // Further up the side of a hexagonal outline, a letter would lie on a row's number.
    if (!slant || y === bottom)
      rulers.set(column, { text: column, side: "below", x: x - slant, y: rim.y + depth / 2 + clear });
    rulers.set(row, { text: row, side: "beside", x: rim.x - 0.5 - clear, y });
  }
  return [...rulers.values()];
}

function crossingsOf(placings: Placing[]): Segment[] {
  return placings.flatMap((from, at) =>
    placings.slice(at + 1).flatMap((to) => (Math.hypot(from.x - to.x, from.y - to.y) < 1.01 ? { from, to } : [])),
  );
}

function linksOf({ cells }: Figured, placings: Placing[]): BoardFigure["links"] {
  return joins(placings, (at) => cells[at].links.filter((to) => to > at)).map(({ from, to }) => {
    const route = [cells[from.index], cells[to.index]].find(({ isRoute }) => isRoute);
    return { from, to, color: route?.paint };
  });
}

/** From each cell to those whose indexes `endsOf` gives for its own. */
function joins(placings: Placing[], endsOf: (index: number) => number[]): { from: Placing; to: Placing }[] {
  const placed = new Map(placings.map((placing) => [placing.index, placing]));
  return placings.flatMap((from) =>
    endsOf(from.index)
      .flatMap((end) => placed.get(end) ?? [])
      .map((to) => ({ from, to })),
  );
}

/** An arrow as SVG paths that run right from its point, at 0. It is to be turned by `angle` degrees about that. */
export interface ArrowShape {
  angle: number;
  /** A way down winds, and a way up has two rails. */
  isDown: boolean;
  shaft: string;
  rungs: string;
  head: string;
}

export function arrowShape({ from, to }: Segment): ArrowShape {
  const length = Math.hypot(from.x - to.x, from.y - to.y);
  const bends = Math.max(2, Math.round(length * 1.2));
  const bend = (length - 0.5) / bends;
  const isDown = to.y > from.y;
  const rungs = isDown
    ? []
    : Array.from({ length: Math.max(0, Math.ceil((length - 0.65) / 0.2)) }, (_, at) => 0.45 + at * 0.2);
  return {
    isDown,
    angle: (Math.atan2(from.y - to.y, from.x - to.x) * 180) / Math.PI,
    shaft: isDown
      ? `M.3 0q${bend / 2} .25 ${bend} 0${`t${bend} 0`.repeat(bends - 1)}`
      : `M.3 -.11H${length - 0.15}M.3 .11H${length - 0.15}`,
    rungs: rungs.map((along) => `M${along.toFixed(2)} -.11v.22`).join(""),
    head: "M.04 0L.34 -.19V.19Z",
  };
}

/** A grid's corner cell is dark, and along a track every other one is. */
export function isDark({ info, cells }: Pick<Figured, "info" | "cells">, index: number): boolean {
  return (info.board?.shape === "track" ? index : cells[index].x + cells[index].y) % 2 === 0;
}

/** The values that are written on a cell: not those that its colour, an arrow or its own words have told. */
export function writtenStats({ info }: Pick<Figured, "info">, cell: Figured["cells"][number]): Stat[] {
  const { stats, keeper, exits, told = [] } = cell;
  const drawn = [keeper, ...(info.board?.shape === "track" ? exits : [])].map((part) => part?.stat);
  return stats.filter(({ name }) => !drawn.includes(name) && !told.includes(name));
}
