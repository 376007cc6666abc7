import type { Face } from "../../model/view.ts";
import type { Block } from "../draw/block.ts";
import { filled, parseColor, seriesColor } from "../draw/color.ts";
import { type Line, onto, sized, slice, spaces, text } from "../draw/line.ts";
import { wordField } from "../words/faces.ts";

/** Common kinds of land. Any other word gets a colour from its spelling. */
const TERRAIN: readonly [RegExp, string][] = [
  [/field|grass|meadow|plain/, "#7fb456"],
  [/forest|wood/, "#2c6b3a"],
  [/water|river|sea|lake/, "#3f86cf"],
  [/road|path|sand|desert/, "#e2d6b0"],
  [/city|town|wall|village/, "#b5653c"],
  [/mountain|rock|hill/, "#8a8a92"],
];

export const TILE = { width: 8, height: 3 };
export const SMALL_TILE = { width: 4, height: 2 };

const GROUND = "#55614f";

function edgeColor(edge: string): string {
  const spelled = Array.from(edge).reduce((sum, char) => (sum * 3 + char.charCodeAt(0)) % 1009, 0);
  return parseColor(edge) ?? TERRAIN.find(([words]) => words.test(edge))?.[1] ?? seriesColor(spelled);
}

/** Each edge is a band of colour with the start of its name. */
export function drawTile(face: Face, [north, east, south, west]: string[]): Block {
  const ground = filled(parseColor(face.color) ?? GROUND);
  const band = (edge: string, width: number): Line =>
    onto(sized(slice(text(edge), 0, 2), width, "center"), filled(edgeColor(edge)));
  const corner = (one: string, other: string): Line => spaces(1, one === other ? filled(edgeColor(one)) : ground);
  const across = (edge: string): Line => [...corner(edge, west), ...band(edge, TILE.width - 2), ...corner(edge, east)];
  const middle = onto(sized(text(wordField(face, "symbol")), TILE.width - 4, "center"), ground);
  return [across(north), [...band(west, 2), ...middle, ...band(east, 2)], across(south)];
}

/** For an overview: colours alone, in half blocks. */
export function drawSmallTile(edges: string[]): Block {
  const [north, east, south, west] = edges.map(edgeColor);
  const halves = (top: string, bottom: string, count = 1): Line => text("▀".repeat(count), { ink: top, paper: bottom });
  return [
    [...halves(GROUND, west), ...halves(north, GROUND, 2), ...halves(GROUND, east)],
    [...halves(west, GROUND), ...halves(GROUND, south, 2), ...halves(east, GROUND)],
  ];
}
