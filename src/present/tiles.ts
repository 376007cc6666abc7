// Tiles with four edges or six: how they lie, and the land that is drawn on them.
import type { Datum } from "../model/view.ts";
import { colorFor, type Presented } from "./color.ts";
import { valueText } from "./runs.ts";

const SQUARE_SIDES = ["north", "east", "south", "west"] as const;
const HEXAGON_SIDES = ["northeast", "east", "southeast", "southwest", "west", "northwest"] as const;

export interface TileFace {
  /** Clockwise from the top. A hexagon stands on a corner. */
  sides: typeof SQUARE_SIDES | typeof HEXAGON_SIDES;
  /** By side: as printed, and as the tile lies after `turns` steps to the right. */
  edges: Edge[];
  lying: Edge[];
  turns: number;
}

export interface Edge {
  name: string;
  color: string;
  terrain: "ground" | "area" | "way";
}

export function tileOf(game: Presented, words: Datum, facing: number): TileFace | undefined {
  if (!Array.isArray(words)) return undefined;
  const sides = [SQUARE_SIDES, HEXAGON_SIDES].find(({ length }) => length === words.length);
  if (!sides) return undefined;
  const { ways, grounds } = game.presentation.terrain;
  const edges = words.map((word): Edge => {
    const name = valueText(word);
    const isAmong = (names: string[]): boolean => names.includes(name.replace(/(?<!s)s$/, ""));
    return { name, color: colorFor(game, name), terrain: isAmong(ways) ? "way" : isAmong(grounds) ? "ground" : "area" };
  });
  const around = (steps: number): number => ((steps % sides.length) + sides.length) % sides.length;
  return { sides, edges, turns: around(facing), lying: edges.map((_, side) => edges[around(side - facing)]) };
}

/** A tile as it is printed, in SVG paths within a square from -1 to 1. Ways are lines, and the rest is filled. */
export interface TileShapes {
  outline: string;
  /** The colour under all else, unless the areas cover the tile. */
  ground?: string;
  areas: { path: string; color: string }[];
  ways: { path: string; color: string }[];
}

/** Like edges are drawn joined. */
export function tileShapes({ edges }: Pick<TileFace, "edges">): TileShapes {
  const corners = edges.length === HEXAGON_SIDES.length ? HEXAGON : SQUARE;
  const sidesOf = ({ name }: Edge): number[] => edges.flatMap((edge, side) => (edge.name === name ? side : []));
  const kinds = edges.filter((edge, side) => sidesOf(edge)[0] === side);
  const ways = kinds.filter(({ terrain }) => terrain === "way");
  const areas = kinds.filter((kind) => !ways.includes(kind)).sort((a, b) => sidesOf(b).length - sidesOf(a).length);
  const ground = areas.find(({ terrain }) => terrain === "ground") ?? (areas.length < 3 ? areas[0] : undefined);
  return {
    outline: `M${corners.join("L")}Z`,
    ground: ground?.color,
    areas: areas.flatMap((kind) => (kind === ground ? [] : { path: area(corners, sidesOf(kind)), color: kind.color })),
    ways: ways.map((kind) => ({ path: way(corners, sidesOf(kind)), color: kind.color })),
  };
}

/** Clockwise, the corner at which each side begins. */
type Corners = readonly (readonly [x: number, y: number])[];

const cornersOf = (pairs: string): Corners =>
  pairs.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]);
const SQUARE = cornersOf("-1,-1 1,-1 1,1 -1,1");
const HEXAGON = cornersOf("0,-1 .866,-.5 .866,.5 0,1 -.866,.5 -.866,-.5");

/** Runs along each of these sides, and curves through the middle from one to the next. */
function area(corners: Corners, sides: number[]): string {
  const steps = sides.map((side, index) => {
    const [end, next] = [(side + 1) % corners.length, sides[(index + 1) % sides.length]];
    return `L${corners[end]}${end === next ? "" : `Q0,0 ${corners[next]}`}`;
  });
  return `M${corners[sides[0]]}${steps.join("")}`;
}

function way(corners: Corners, sides: number[]): string {
  const middles = sides.map((side) =>
    corners[side].map((at, axis) => (at + corners[(side + 1) % corners.length][axis]) / 2),
  );
  return sides.length === 2 ? `M${middles[0]}Q0,0 ${middles[1]}` : middles.map((middle) => `M${middle}L0,0`).join("");
}
