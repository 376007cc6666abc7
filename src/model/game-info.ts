import type { Presentation } from "./presentation.ts";
import type { LatticePoint } from "./shape.ts";

/** What never changes during a match, and is no secret: how to introduce the game and lay it out. */
export interface GameInfo {
  name: string;
  about: string;
  rules: string;
  players: { min: number; max: number };
  /** One for each seat: its role, or its place at the table. */
  seats: string[];
  hasRoles: boolean;
  free: boolean;
  /** Whether anything is ever hidden from one player and shown to another. */
  hasSecrets: boolean;
  hasRaces: boolean;
  /** All its questions are races, so a turn is everyone's: a round. */
  hasRounds?: boolean;
  options: OptionInfo[];
  /** The bots that the file names. The first is its default. */
  bots: string[];
  /** The cards' suits and ranks in the file's order. Not their names, which may be a surprise. */
  order: { suit: string[]; rank: string[] };
  zones: ZoneInfo[];
  presentation: Presentation;
}

export type Setting = number | boolean | string;

export interface OptionInfo {
  name: string;
  value: Setting;
  choices?: Setting[];
  /** The bounds of a number. */
  min?: number;
  max?: number;
  text?: string;
}

export interface ZoneInfo {
  name: string;
  per: "game" | "player" | "team";
  /** `row` shows every card, `stacks` groups equal ones with a count, and `pile` shows the top and a count. */
  layout: "row" | "stacks" | "pile";
  /** Everyone sees its cards, or at least the top one. */
  open?: boolean;
  /** Things lie anywhere on it, and those at one point are a pile. */
  isSurface?: true;
  holds?: number;
  /** In place of `holds`, where cells differ: each one's, or null for no limit. */
  limits?: (number | null)[];
  board?: BoardInfo;
}

export interface BoardInfo {
  /** The view of a `growing` table lists only the cells in use. Each row of `hex` lies half a cell further right. */
  shape: "grid" | "hex" | "growing" | "track" | "slots" | "map";
  /** For a `growing` table whose cells are hexagons. */
  hexagonal?: true;
  /** The rectangle around the cells, which an outline need not fill. */
  columns: number;
  rows: number;
  cells: CellInfo[];
}

export interface CellInfo extends LatticePoint {
  name: string;
  /** On a map: indexes of cells, listed at both ends. */
  links?: number[];
  /** Missing for a square or a hexagon. Corners and edges come after those, and their `x` and `y` are fractions. */
  part?: "corner" | "edge";
  /** Where an edge begins and ends. */
  ends?: LatticePoint[];
  /** On a board with corners or edges: the indexes of the cells of any sort that are next to it. */
  touches?: number[];
}
