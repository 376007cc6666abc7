import type { BoardInfo } from "../model/game-info.ts";
import { labelOf, type Plan, type ZoneLook } from "../model/presentation.ts";
import type { CellView } from "../model/view.ts";
import { type Presented, parseColor, seatOf } from "./color.ts";
import { type Parts, partsOf } from "./things.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A cell apart from what lies on it. `x` runs right and `y` up, from 1. */
export interface CellFace extends Parts, Point {
  name: string;
  label: string;
  /** It lies between the board's spaces. An edge runs from one of its `ends` to the other. */
  part?: "corner" | "edge";
  ends?: Point[];
  /** The cells that it is joined to, by their indexes. */
  links: number[];
  /** The cells that its stats lead to, as a ladder does. */
  exits: { stat: string; to: number }[];
  /** A slot's small numbers that are named for a colour, which are drawn as that many dots. */
  dots: { stat: string; count: number; color: string }[];
  /** The player whom one of its values names, and that value. */
  keeper?: { seat: number; stat: string };
  /** Its keeper's colour, or else its own. */
  paint?: string;
  /** On a map whose coloured cells each lie between two plain ones, those are drawn as the ways between them. */
  isRoute: boolean;
}

const MOST_DOTS = 12;

/** `players` are the names of those who may keep a cell. A growing board's `cells` are only those in use. */
export function cellFaces(game: Presented, board: BoardInfo, cells: CellView[], players: string[] = []): CellFace[] {
  const plan = new Map(board.cells.map((cell) => [cell.name, cell]));
  const indexes = new Map(cells.map(({ name }, index) => [name, index]));
  const faces = cells.map(({ name, values }, index): CellFace => {
    const parts = partsOf(game, name, values, game.presentation.cell);
    const { x = 1, y = 1, links = [], part, ends }: Partial<CellFace> = plan.get(name) ?? {};
    const kept = parts.stats.find(({ value }) => typeof value === "string" && players.includes(value));
    const keeper = kept && { seat: players.indexOf(String(kept.value)) + 1, stat: kept.name };
    const exits = parts.stats.flatMap(({ name, value }) => {
      const isNumbered = board.shape === "track" && name === "to" && typeof value === "number";
      const to = isNumbered ? value - 1 : typeof value === "string" ? indexes.get(value) : undefined;
      return to !== undefined && to !== index && cells[to] ? { stat: name, to } : [];
    });
    const dots = parts.stats.flatMap(({ name, value }) => {
      const color = board.shape === "slots" && parseColor(game, name);
      return color && typeof value === "number" && value >= 0 && value <= MOST_DOTS
        ? { stat: name, count: value, color }
        : [];
    });
    const paint = keeper ? seatOf(game, keeper.seat).color : parts.color;
    return {
      ...parts,
      name,
      label: labelOf(game.presentation, name),
      x,
      y,
      ...(part && { part, ends }),
      links,
      exits,
      dots,
      keeper,
      paint,
      isRoute: false,
    };
  });
  const isBetweenPlain = ({ links }: CellFace): boolean => links.length === 2 && links.every((at) => !faces[at].color);
  const colored = faces.filter(({ color }) => color);
  if (colored.every(isBetweenPlain)) for (const route of colored) route.isRoute = true;
  return faces;
}

/** A board laid flat, in cells: their middles from the top left, and the size from the first middle to the last. */
export interface BoardLayout extends Size {
  points: Point[];
}

const HEX_ROW = Math.sqrt(3) / 2;
/** In cells, from one place on a map to its nearest. */
const MAP_SPACING = 1.5;
const LARGEST_PLACE = 3.4;

/** A track of more than `straight` cells winds to and fro in a square. `spacing` is as for `MAP_SPACING`. */
export function layOut(
  shape: ZoneLook["style"],
  cells: readonly Point[],
  straight: number,
  spacing = MAP_SPACING,
): BoardLayout {
  const side = Math.ceil(Math.sqrt(cells.length));
  const across =
    cells.length <= straight ? cells.length : ([side, side + 1].find((each) => cells.length % each === 0) ?? side);
  const scale = shape === "map" ? spacing / Math.min(...cells.map((cell) => clearance(cell, cells))) || 1 : 1;
  const points = cells.map(({ x, y }, index) => {
    if (shape === "track") return wound(index, across);
    return shape === "hex" ? slanted({ x, y }) : { x: x * scale, y: y * scale };
  });
  const { left, top, columns, rows } = extentOf(points);
  return { points: points.map(({ x, y }) => ({ x: x - left, y: top - y })), width: columns - 1, height: rows - 1 };
}

/** Where the middle of a hexagon lies, if its neighbours are 1 away. */
export function slanted({ x, y }: Point): Point {
  return { x: x + y / 2, y: y * HEX_ROW };
}

/** Where one cell is drawn, in cells from the top left corner of its board. */
export interface Placing extends Point {
  /** Its index among the board's cells. */
  index: number;
  size: number;
  /** The way that pieces line up on it, if they do. */
  grows?: "up" | "down";
  /** An edge is a line through its middle: this many degrees clockwise from level, and this many cells long. */
  line?: { angle: number; length: number };
}

/** A whole board as it is drawn, from edge to edge. A cell that the designer left out has no placing. */
export interface BoardPlan extends Size {
  placings: Placing[];
  /** Each stands over its column, and has the position of the column's topmost cell. */
  labels: (Point & { text: string })[];
}

/** In cells, from the outermost middles to the board's edge. */
const MARGINS: Partial<Record<ZoneLook["style"], number>> = { map: 0.9, hex: 0.62 };

/** The same, where the outermost cells are corners or edges. */
const RIM = 0.28;
/** In cells: how wide a corner is, and how thick an edge. */
const PART_SIZES = { corner: 0.36, edge: 0.24 };

type Lattice = readonly (Point & Pick<CellFace, "part" | "ends">)[];

/** Lays a board out by the designer's plan, or else by its shape. `straight` is as for `layOut`. */
export function planOf(
  { style, surface, cells }: Pick<ZoneLook, "style" | "surface"> & { cells: Lattice },
  straight: number,
): BoardPlan {
  const shape = surface?.isSlanted ? "hex" : style;
  const { width, height, spots } = surface?.plan ?? planByShape(shape, cells, straight, !surface?.labels);
  const placings = spots.flatMap((spot, index): Placing[] => {
    if (!spot) return [];
    const grows = surface?.stack === "inward" ? (spot.y < height / 2 ? "down" : "up") : surface?.stack;
    const { part, ends } = cells[index];
    const line = ends && lineBetween(shape === "hex" ? ends.map(slanted) : ends);
    return [{ size: part ? PART_SIZES[part] : 1, ...spot, index, grows, ...(line && { line }) }];
  });
  const columns = [...new Set(placings.map(({ x }) => x))].sort((a, b) => a - b);
  const labels = (surface?.labels ?? []).slice(0, columns.length).map((text, at) => {
    const ys = placings.filter(({ x }) => x === columns[at]).map(({ y }) => y);
    return { text, x: columns[at], y: Math.min(...ys) };
  });
  return { width, height, placings, labels };
}

function lineBetween([from, to]: Point[]): Placing["line"] {
  const [across, down] = [to.x - from.x, from.y - to.y];
  return { angle: Math.round((Math.atan(down / across) * 180) / Math.PI), length: Math.hypot(across, down) };
}

function planByShape(style: ZoneLook["style"], cells: Lattice, straight: number, isNamed: boolean): Plan {
  const isPacked = style === "map" && !isNamed;
  const { points, width, height } = isPacked ? packed(cells) : layOut(style, cells, straight);
  const margin = cells.some(({ part }) => part) ? RIM : (MARGINS[style] ?? 0.5);
  const spots = points.map((point) => {
    const room = isPacked ? clearance(point, points) : 0;
    const size = room > MAP_SPACING ? { size: Math.min(LARGEST_PLACE, 2 * room - 0.3) } : {};
    return { x: point.x + margin, y: point.y + margin, ...size };
  });
  return { width: width + 2 * margin, height: height + 2 * margin, spots };
}

/** A map without names needs no room between its places. It is no taller than wide, and a place that has room fills it. */
function packed(cells: readonly Point[]): BoardLayout {
  const { columns, rows } = extentOf(cells);
  const squeezed = cells.map(({ x, y }) => ({ x, y: y * Math.min(1, columns / rows) }));
  return layOut("map", squeezed, 0, 1);
}

/** Where a cell lies on a track that winds upward from the bottom left, counted from 0. */
export function wound(index: number, across: number): Point {
  const [y, along] = [Math.floor(index / across), index % across];
  return { x: y % 2 ? across - 1 - along : along, y };
}

/** The rectangle that cells cover, with `y` running up. */
export function extentOf(cells: readonly Point[]): { left: number; top: number; columns: number; rows: number } {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: top - Math.min(...ys) + 1 };
}

/** How far the nearest other point is. */
function clearance(from: Point, points: readonly Point[]): number {
  return points.reduce((least, { x, y }) => Math.min(least, Math.hypot(x - from.x, y - from.y) || least), Infinity);
}

/** The letter and the number in the name of a grid's cell, which label its column and its row. */
export function axesOf({ name }: CellFace): { column: string; row: string } {
  const [, column = "", row = ""] = /^([a-z]+)(\d+)$/.exec(name) ?? [];
  return { column, row };
}
