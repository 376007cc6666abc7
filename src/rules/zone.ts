import type { Expr } from "./expression.ts";
import type { Span } from "./span.ts";

/** Who sees something. `owner` is a local, bound to the player or team whose zone or value it is. */
export type See = "all" | "nobody" | { owner: number; players: Expr };

export interface Zone {
  name: string;
  per: "game" | "player" | "team";
  see: See | "top";
  /** Who sees that there are cards at all, if they may not see the faces. */
  backs: See;
  layout?: "row" | "stacks" | "pile";
  /** At a free table: things lie anywhere on it, and those at one point are a pile. */
  isSurface?: true;
  /** The most that the zone, or each of its cells, can hold. */
  holds?: number;
  /** In place of `holds`, where cells differ: each one's, or null for no limit. */
  limits?: (number | null)[];
  /** The zone, of the same player or team if it has them, that is shuffled in when a deal runs short. */
  refill?: number;
  /** The states that go back to their starts when a card leaves for another zone. */
  resets?: number[];
  board?: Board;
  at: Span;
}

/** A surface is measured from its middle, rightward and downward, in hundredths of a card's width. */
export const SURFACE = { reach: 5000, slot: { width: 115, height: 155 } };

export interface Board {
  /** `growing` is a large grid of which only the occupied cells and their neighbours (or the middle) count. */
  shape: "grid" | "hex" | "growing" | "track" | "slots" | "map";
  /** For a `growing` table whose cells are hexagons. */
  hexagonal?: true;
  /** The rectangle around the cells. Each row of hexagons lies half a cell to the right of the one below. */
  columns: number;
  rows: number;
  /**
   * They run row by row from the bottom left, in all shapes but `map`, and an outline may leave some out. A track and
   * slots are a single row. Corners and edges come last.
   */
  cells: Cell[];
}

export interface Cell {
  name: string;
  /** They count from 1, upward. Those of corners and edges are fractions. */
  x: number;
  y: number;
  /** On a map: indexes of cells, listed at both ends. */
  links?: number[];
  /** Missing for a square or a hexagon, which is a space. */
  part?: "corner" | "edge";
  /** Where an edge begins and ends. */
  ends?: { x: number; y: number }[];
  /** On a board with corners or edges: the indexes of the cells of any sort that are next to it. */
  touches?: number[];
}

export function isHexagonal({ shape, hexagonal }: Board): boolean {
  return shape === "hex" || hexagonal === true;
}

/** Whether its cells fill its rectangle and nothing else, so that a step in any direction is a fixed stride. */
export function isRectangle({ columns, rows, cells }: Board): boolean {
  return cells.length === columns * rows && !cells[cells.length - 1].part;
}

/** The most that the zone or this cell of it can hold, if there is a limit. */
export function limitOf({ holds, limits }: Zone, cell: number): number | undefined {
  return limits?.[cell] ?? holds;
}
