import type { BoardInfo } from "../../model/game-info.ts";

export interface Point {
  x: number;
  y: number;
}

/** A board laid flat. Lengths are in cells, `y` runs down, and a point is the middle of its cell. */
export interface Layout {
  width: number;
  height: number;
  points: Map<string, Point>;
}

type Cell = BoardInfo["cells"][number];

const HEX_ROW = Math.sqrt(3) / 2;
const LONGEST_STRAIGHT_TRACK = 12;
/** The room that a map leaves between its closest places. */
const MAP_SPACING = 1.5;

/** Whether it matters where its cells lie. Slots are a list, and so is a track whose cells have names. */
export function isSpatial({ shape, cells }: BoardInfo): boolean {
  return shape !== "slots" && (shape !== "track" || cells.every(({ name }) => /^\d+$/.test(name)));
}

/** Lays out the cells named in `shown`. */
export function layOut(board: BoardInfo, shown: ReadonlySet<string>, upsideDown: boolean): Layout {
  const cells = board.cells.filter(({ name }) => shown.has(name));
  const place = placer(board);
  const turn = upsideDown ? -1 : 1;
  const raw = cells.map((cell) => ({ name: cell.name, x: place(cell).x * turn, y: place(cell).y * turn }));
  const [left, right] = extent(raw.map(({ x }) => x));
  const [top, bottom] = extent(raw.map(({ y }) => y));
  const margin = board.shape === "map" ? 0.9 : board.shape === "hex" ? 0.62 : 0.5;
  return {
    width: right - left + margin * 2,
    height: bottom - top + margin * 2,
    points: new Map(raw.map(({ name, x, y }) => [name, { x: x - left + margin, y: y - top + margin }])),
  };
}

function placer({ shape, cells }: BoardInfo): (cell: Cell) => Point {
  if (shape === "hex") return ({ x, y }) => ({ x: x + y / 2, y: -y * HEX_ROW });
  if (shape === "track") {
    // A long track winds to and fro, from the bottom left.
    const columns = cells.length <= LONGEST_STRAIGHT_TRACK ? cells.length : Math.ceil(Math.sqrt(cells.length));
    return ({ x }) => {
      const [row, along] = [Math.floor((x - 1) / columns), (x - 1) % columns];
      return { x: row % 2 ? columns - 1 - along : along, y: -row };
    };
  }
  const scale = shape === "map" ? MAP_SPACING / closest(cells) : 1;
  return ({ x, y }) => ({ x: x * scale, y: -y * scale });
}

function closest(cells: readonly Cell[]): number {
  let least = Infinity;
  for (const a of cells) for (const b of cells) least = Math.min(least, Math.hypot(a.x - b.x, a.y - b.y) || Infinity);
  return least === Infinity ? 1 : least;
}

function extent(numbers: number[]): [number, number] {
  return numbers.length ? [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))] : [0, 0];
}
