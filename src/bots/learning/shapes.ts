// Which cells of a grid are looked at together, and with which others they share what is learnt.
import { type Grid, mix } from "../../runtime/search/index.ts";

/** Tuples with the same salt share their weights. `by` gives each seat, or each stage of the game, weights of its own. */
interface Table {
  salt: number;
  by?: "seat" | "stage";
}

export interface Tuple {
  /** Those of its cells. */
  features: number[];
  tables: Table[];
}

export const TABLES = 2;

type Point = readonly [x: number, y: number];
type Mirror = (point: Point) => Point;

/** A pattern counts where it lies and in the mirror images of there, or else anywhere on the board. */
type Sharing = readonly [reach: "mirrored" | "anywhere", by?: Table["by"]];

interface Shape {
  offsets: Point[];
  sharings: [Sharing, Sharing];
  /** It is laid only where it touches this many edges of the board. */
  edges?: number;
}

const LINE = 4;
const LONGEST_EDGE = 8;

const line = (dx: number, dy: number, length: number): Point[] => Array.from({ length }, (_, at) => [at * dx, at * dy]);
const block = (side: number): Point[] =>
  Array.from({ length: side * side }, (_, at) => [at % side, Math.floor(at / side)]);

function shapesFor({ board: { columns, rows, shape }, isOriented }: Grid): Shape[] {
  const length = Math.min(LINE, Math.max(columns, rows));
  const ways = [[1, 0], [0, 1], [1, -1], ...(shape === "grid" ? [[1, 1]] : [])];
  const rims = [line(1, 0, Math.min(columns, LONGEST_EDGE)), line(0, 1, Math.min(rows, LONGEST_EDGE))];
  // Where directions matter, the seats may face different ways.
  const general: Shape["sharings"] = isOriented
    ? [["mirrored", "seat"], ["anywhere"]]
    : [
        ["mirrored", "stage"],
        ["anywhere", "stage"],
      ];
  const special: Shape["sharings"] = [
    ["mirrored", isOriented ? "seat" : undefined],
    ["mirrored", "stage"],
  ];
  return [
    { offsets: block(1), sharings: special },
    ...[block(2), ...ways.map(([dx, dy]) => line(dx, dy, length))].map((offsets) => ({ offsets, sharings: general })),
    ...rims.map((offsets) => ({ offsets, sharings: special, edges: 3 })),
    { offsets: block(3), sharings: special, edges: 2 },
  ];
}

export function tuplesOn(grid: Grid): Tuple[] {
  const { name, board, first } = grid;
  const { columns, rows, cells } = board;
  const cellAt = new Map(cells.map(({ x, y }, cell) => [`${x - 1},${y - 1}`, cell]));
  const mirrors = mirrorsOf(grid);
  const hashOf = (points: readonly Point[], salt: number): number => points.flat().reduce(mix, mix(name, salt));
  const edgesOf = (points: readonly Point[]): number =>
    [0, columns - 1].filter((edge) => points.some(([x]) => x === edge)).length +
    [0, rows - 1].filter((edge) => points.some(([, y]) => y === edge)).length;

  return shapesFor(grid).flatMap(({ offsets, sharings, edges = 0 }) =>
    cells.flatMap(({ x, y }): Tuple[] => {
      const points = offsets.map(([dx, dy]): Point => [x - 1 + dx, y - 1 + dy]);
      if (!points.every((point) => cellAt.has(String(point))) || edgesOf(points) < edges) return [];
      // Mirror images read their cells in the same order, so that they can share weights.
      const images = mirrors.map((mirror) => {
        const ordered = points.toSorted((a, b) => mirror(a)[1] - mirror(b)[1] || mirror(a)[0] - mirror(b)[0]);
        return { ordered, hash: hashOf(ordered.map(mirror), 1) };
      });
      const { ordered, hash } = images.reduce((a, b) => (b.hash < a.hash ? b : a));
      const [[left, bottom]] = ordered;
      const anywhere = hashOf(
        ordered.map(([across, up]) => [across - left, up - bottom]),
        2,
      );
      const salts = { mirrored: hash, anywhere };
      const features = ordered.map((point) => first + (cellAt.get(String(point)) ?? 0));
      return [{ features, tables: sharings.map(([reach, by]) => ({ salt: salts[reach], by })) }];
    }),
  );
}

function mirrorsOf({ board: { columns, rows, shape }, isOriented }: Grid): Mirror[] {
  const same: Mirror = (point) => point;
  const turned: Mirror = ([x, y]) => [columns - 1 - x, rows - 1 - y];
  const sideways: Mirror = ([x, y]) => [columns - 1 - x, y];
  if (shape === "hex") return [same, turned];
  if (isOriented) return [same, sideways];
  const flips = [same, turned, sideways, (point: Point) => turned(sideways(point))];
  const transposed = flips.map(
    (flip): Mirror =>
      ([x, y]) =>
        flip([y, x]),
  );
  return columns === rows ? [...flips, ...transposed] : flips;
}
