import { extentOf } from "../../present/board.ts";
import type { Thing } from "../../present/things.ts";
import type { Edge, TileFace } from "../../present/tiles.ts";
import { type Block, canvas, type Point, type Size, stamp } from "../draw/block.ts";
import { ACCENT, CURSOR, filled } from "../draw/color.ts";
import { DIM, type Line, onto, restyle, sized, slice, spaces, text } from "../draw/line.ts";
import { type CellSketch, cellLine, contentLine, LONGEST_WORD, piecesLine, type Square } from "./cells.ts";

const TILE = { width: 10, height: 3 };
const SMALL_TILE = { width: 4, height: 2 };
/** The width of a tile's left and right edges. */
const SIDE = 3;
/** The way to the neighbours that are read before a tile. Where two edges meet, only the first is named. */
const EARLIER: Record<string, Point | undefined> = {
  north: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  northeast: { x: 0, y: 1 },
  northwest: { x: -1, y: 1 },
};
const GROUND = "#55614f";

export function* growingForms({ area, cells, size }: CellSketch): Generator<Block> {
  // The empty rim matters only where something can be laid on it.
  const used = cells.filter(({ things, mark }) => things.length > 0 || mark.option !== undefined || mark.picked);
  const shown = used.length > 0 ? used : cells;
  if (shown.length === 0) return;
  // Hexagons lie as bricks do, which have the same neighbours.
  const across = ({ x, y }: Square): number => (area.info.board?.hexagonal ? x + y / 2 : x);
  const { left, top, columns, rows } = extentOf(shown.map((cell) => ({ x: across(cell), y: cell.y })));
  const hasTiles = cells.some(({ things, mark }) => mark.preview || things.some((thing) => thing?.tile));
  const words = Math.max(...shown.map((cell) => contentLine(cell, LONGEST_WORD, "").length + 2));
  const plain = [Math.max(7, words), 3].map((width) => ({ width, height: 1 }));
  const laid = new Set(cells.flatMap(({ x, y, things }) => (things.some((one) => one?.tile) ? `${x} ${y}` : [])));
  const isMet = ({ x, y }: Square, side: string): boolean => {
    const way = EARLIER[side];
    return way !== undefined && laid.has(`${x + way.x} ${y + way.y}`);
  };
  for (const plot of hasTiles ? [TILE, SMALL_TILE] : plain) {
    const picture = canvas({
      width: Math.max(Math.ceil(columns * plot.width), size.width),
      height: rows * plot.height,
    });
    const margin = Math.max(0, size.width - columns * plot.width) >> 1;
    for (const cell of shown) {
      stamp(
        picture,
        drawPlot(cell, plot, (side) => !cell.mark.preview && isMet(cell, side)),
        {
          x: margin + Math.floor((across(cell) - left) * plot.width),
          y: (top - cell.y) * plot.height,
        },
      );
    }
    yield picture;
  }
}

function drawPlot(cell: Square, size: Size, isMet: (side: string) => boolean): Block {
  const { mark } = cell;
  if (size.height === 1) return [cellLine(cell, contentLine(cell, size.width, "·"), size.width)];
  const thing = mark.preview ?? cell.things.find((one) => one?.tile);
  const tile = thing?.tile;
  const style = mark.focused ? { ...ACCENT, ...CURSOR } : mark.picked ? { ...ACCENT, bold: true } : DIM;
  const picture = !tile ? canvas(size, style) : size === TILE ? drawTile(thing, tile, isMet) : drawSmallTile(tile);
  const room = size === TILE ? size.width - 2 * SIDE : 1;
  const pieces = slice(piecesLine(cell, size.width), 0, room);
  if (!tile && size === TILE)
    stamp(picture, [onto(sized(text(cell.name), size.width, "center"), style)], { x: 0, y: 1 });
  stamp(picture, [onto(pieces, filled(cell.paper))], {
    x: (size.width - pieces.length) >> 1,
    y: (size.height - 1) >> 1,
  });
  if (!tile || mark.focused || mark.picked || cell.isFresh) {
    Array.from(mark.focused || mark.preview ? "┏┓┗┛" : "╭╮╰╯").forEach((corner, index) => {
      stamp(picture, [text(corner, style)], { x: (index % 2) * (size.width - 1), y: (index >> 1) * (size.height - 1) });
    });
  }
  return picture.map((line) => restyle(line, { option: mark.option, isFresh: cell.isFresh }));
}

/** Each edge is a band of colour with the start of its name. */
export function drawTile(
  { color = GROUND, symbol }: Thing,
  { lying, sides }: TileFace,
  isMet = (_: string) => false,
): Block {
  const edges = lying.map((edge, at) => ({ ...edge, label: isMet(sides[at]) ? "" : edge.name }));
  type Labelled = (typeof edges)[number];
  const band = (edge: Labelled, width: number): Line =>
    onto(
      sized(slice(text(edge.label), 0, width === TILE.width / 2 ? width - 1 : width), width, "center"),
      filled(edge.color),
    );
  const middle = onto(sized(text(symbol), TILE.width - 2 * SIDE, "center"), filled(color));
  if (edges.length === 6) {
    const [northeast, east, southeast, southwest, west, northwest] = edges;
    const halves = (one: Labelled, other: Labelled): Line => [
      ...band(one, TILE.width / 2),
      ...band(other, TILE.width / 2),
    ];
    return [
      halves(northwest, northeast),
      [...band(west, SIDE), ...middle, ...band(east, SIDE)],
      halves(southwest, southeast),
    ];
  }
  const [north, east, south, west] = edges;
  const corner = (one: Edge, other: Edge): Line => spaces(1, filled(one.name === other.name ? one.color : color));
  const across = (edge: Labelled): Line => [
    ...corner(edge, west),
    ...band(edge, TILE.width - 2),
    ...corner(edge, east),
  ];
  return [across(north), [...band(west, SIDE), ...middle, ...band(east, SIDE)], across(south)];
}

/** For an overview: colours alone, in half blocks. */
function drawSmallTile({ lying }: TileFace): Block {
  const halves = (top: string, bottom: string, count = 1): Line => text("▀".repeat(count), { ink: top, paper: bottom });
  const colors = lying.map(({ color }) => color);
  if (colors.length === 6) {
    const [northeast, east, southeast, southwest, west, northwest] = colors;
    return [
      [
        ...halves(northwest, west),
        ...halves(northwest, GROUND),
        ...halves(northeast, GROUND),
        ...halves(northeast, east),
      ],
      [
        ...halves(west, southwest),
        ...halves(GROUND, southwest),
        ...halves(GROUND, southeast),
        ...halves(east, southeast),
      ],
    ];
  }
  const [north, east, south, west] = colors;
  return [
    [...halves(GROUND, west), ...halves(north, GROUND, 2), ...halves(GROUND, east)],
    [...halves(west, GROUND), ...halves(GROUND, south, 2), ...halves(east, GROUND)],
  ];
}
