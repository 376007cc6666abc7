import { type Board, type Cell, isHexagonal } from "../../rules/zone.ts";

type Part = NonNullable<Cell["part"]>;

/** A side of a space: its name, the step to the space across it, and the name of the corner at its clockwise end. */
type Side = [name: string, x: number, y: number, corner: string];

// biome-ignore format: a table
const SQUARE: Side[] = [["n", 0, 1, "ne"], ["e", 1, 0, "se"], ["s", 0, -1, "sw"], ["w", -1, 0, "nw"]];
// biome-ignore format: a table
const HEXAGON: Side[] = [
  ["ne", 0, 1, "ne"], ["e", 1, 0, "se"], ["se", 1, -1, "s"], ["sw", 0, -1, "sw"], ["w", -1, 0, "nw"], ["nw", -1, 1, "n"],
];

/** Each corner and edge lies on a whole number of these, so the spaces that share one agree on where it is. */
const SIXTHS = 6;

/** The board with its corners or edges as further cells. Each is named after the first space that it touches. */
export function withParts(board: Board, wanted: Part[]): Board {
  const sides = isHexagonal(board) ? HEXAGON : SQUARE;
  const spacesAtCorner = isHexagonal(board) ? 3 : 2;
  const spaces = board.cells.map((cell) => ({ ...cell }));
  const parts = new Map<string, Cell>();
  const touching = new Map<Cell, Set<Cell>>();
  const join = (...cells: Cell[]): void => {
    for (const cell of cells) touching.set(cell, new Set([...(touching.get(cell) ?? []), ...cells]));
  };
  const partAt = (part: Part, name: string, x: number, y: number): Cell => {
    const [across, up] = [x, y].map((exact) => Math.round(exact * SIXTHS));
    const cell = parts.get(`${across} ${up}`) ?? { name, x: across / SIXTHS, y: up / SIXTHS, part };
    parts.set(`${across} ${up}`, cell);
    return cell;
  };

  for (const space of spaces) {
    const corners = sides.map(([, x, y, name], at) => {
      const [, nextX, nextY] = sides[(at + 1) % sides.length];
      return partAt(
        "corner",
        space.name + name,
        space.x + (x + nextX) / spacesAtCorner,
        space.y + (y + nextY) / spacesAtCorner,
      );
    });
    for (const [at, [name, x, y]] of sides.entries()) {
      const edge = partAt("edge", `${space.name}_${name}`, space.x + x / 2, space.y + y / 2);
      const ends = [corners.at(at - 1) as Cell, corners[at]];
      edge.ends ??= ends.map((end) => ({ x: end.x, y: end.y }));
      join(space, edge, ...ends);
    }
  }
  // Two spaces touch across an edge, and two edges at a corner.
  for (const cell of parts.values())
    join(...[...(touching.get(cell) ?? [])].filter(({ part }) => part === (cell.part === "edge" ? undefined : "edge")));

  const cells = [...spaces, ...wanted.flatMap((sort) => [...parts.values()].filter(({ part }) => part === sort))];
  const indexes = new Map(cells.map((cell, index) => [cell, index]));
  for (const cell of cells) {
    const others = [...(touching.get(cell) ?? [])].filter((other) => other !== cell);
    cell.touches = others.flatMap((other) => indexes.get(other) ?? []).sort((a, b) => a - b);
  }
  return { ...board, cells };
}
