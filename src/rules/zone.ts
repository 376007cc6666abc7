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
  /** The most that the zone, or each of its cells, can hold. */
  holds?: number;
  /** The zone, of the same player or team if it has them, that is shuffled in when a deal runs short. */
  refill?: number;
  board?: Board;
  at: Span;
}

export interface Board {
  /** `growing` is a large grid of which only the occupied cells and their neighbours (or the middle) count. */
  shape: "grid" | "hex" | "growing" | "track" | "slots" | "map";
  /**
   * Cells run row by row from the bottom left, in all shapes but `map`. A track and slots are a single row.
   * Each row of hexagons lies half a cell to the right of the one below.
   */
  columns: number;
  rows: number;
  /** `x` and `y` count from 1, upward. `links` are indexes of cells, listed at both ends. */
  cells: { name: string; x: number; y: number; links?: number[] }[];
}
