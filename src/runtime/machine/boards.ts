import { cellsIn } from "../../rules/places.ts";
import { type Board, isHexagonal, isRectangle } from "../../rules/zone.ts";
import { lowestBit } from "./bits.ts";
import type { Executable } from "./executable.ts";
import { Header, Piece } from "./layout.ts";
import type { Lists } from "./lists.ts";
import { type Memory, Register } from "./memory.ts";

/** Questions about whole boards, for those that generated bit masks cannot answer. */
export class Boards {
  private readonly rules = this.program.rules;
  private readonly layout = this.program.layout;
  /** A bit for each place, for the question that is being answered. */
  private readonly marks = new Int32Array((this.layout.places.length >> 5) + 1);

  constructor(
    private readonly program: Executable,
    private readonly memory: Memory,
    private readonly lists: Lists,
  ) {}

  longestLine(cells: number): number {
    const { heap } = this.memory;
    this.markOnly(cells);
    this.memory.burn(heap[cells] * 16 + this.marks.length);
    let longest = 0;
    for (let i = 1; i <= heap[cells]; i++) {
      for (let axis = 0; axis < AXES.length; axis++) {
        if (this.isMarked(this.step(heap[cells + i], opposite(AXES[axis])))) continue;
        let length = 0;
        for (let cell = heap[cells + i]; this.isMarked(cell); cell = this.step(cell, AXES[axis])) length++;
        longest = Math.max(longest, length);
      }
    }
    return longest;
  }

  /** The cells of a growing table that are in use: the occupied ones and their neighbours, or else the middle. */
  inUse(zone: number, holder: number): number {
    const { state } = this.memory;
    const first = this.layout.placeOf(zone, holder);
    const cells = cellsIn(this.rules.zones[zone]);
    const board = this.rules.zones[zone].board as Board;
    const { columns, rows } = board;
    const sides = isHexagonal(board) ? HEXAGON_SIDES : SQUARE_SIDES;
    this.marks.fill(0);
    // There are far fewer pieces than cells.
    this.memory.burn((state[Header.Size] - this.program.pieces) >> 3);
    for (let card = this.program.pieces; card < state[Header.Size]; card += this.layout.pieceSize) {
      const place = state[card + Piece.Place];
      const cell = place - first;
      if (cell < 0 || cell >= cells) continue;
      this.mark(place);
      const column = cell % columns;
      const row = (cell - column) / columns;
      for (let side = 0; side < sides.length; side += 2) {
        const x = column + sides[side];
        const y = row + sides[side + 1];
        if (x >= 0 && x < columns && y >= 0 && y < rows) this.mark(first + y * columns + x);
      }
    }
    const start = this.lists.open();
    for (let word = 0; word < this.marks.length; word++) {
      for (let rest = this.marks[word]; rest !== 0; rest &= rest - 1) this.lists.push(word * 32 + lowestBit(rest));
    }
    if (this.lists.open() === start) this.lists.push(first + (cells >> 1));
    return this.lists.seal(start);
  }

  /**
   * The ways that a shape can lie wholly on the cells `within`, and on one of `covering` at least. `ways` has the
   * shape's number of squares, and then the column and row of each square for each way that it can be turned.
   */
  placements(ways: number, within: number, covering: number): number {
    const { heap } = this.memory;
    const size = heap[ways] === 0 ? 0 : heap[ways + 1];
    this.memory.burn(heap[within] + heap[covering] * heap[ways] * size + this.marks.length);
    this.markOnly(within);
    const start = this.lists.open();
    for (let i = 1; i <= heap[covering]; i++) {
      const anchor = heap[covering + i];
      if (!this.isMarked(anchor)) continue;
      for (let way = ways + 2; way < ways + heap[ways]; way += 2 * size)
        for (let square = way; square < way + 2 * size; square += 2) this.tryPlacement(way, size, square, anchor);
      // All that cover it are found, so none is found twice.
      this.marks[anchor >> 5] &= ~(1 << anchor);
    }
    return this.lists.seal(start);
  }

  /** Adds the shape's cells to the list that is open, if all are marked when one `square` of it lies on `anchor`. */
  private tryPlacement(way: number, size: number, square: number, anchor: number): void {
    const { heap, registers } = this.memory;
    const { zone, cell } = this.layout.places[anchor - 1];
    const { board } = this.rules.zones[zone];
    if (!board || board.shape === "map" || board.cells[cell].part) return;
    const [x, y] = [board.cells[cell].x - heap[square], board.cells[cell].y - heap[square + 1]];
    const start = this.lists.open();
    for (let at = way; at < way + 2 * size; at += 2) {
      const covered = spaceAt(board, x + heap[at], y + heap[at + 1]);
      if (covered < 0 || !this.isMarked(anchor + covered - cell)) {
        registers[Register.ScratchTop] = start;
        return;
      }
      this.lists.push(anchor + covered - cell);
    }
    this.lists.push(this.lists.seal(start));
  }

  private step(place: number, direction: number): number {
    const { zone, cell } = this.layout.places[place - 1];
    const { board } = this.rules.zones[zone];
    const next = board ? neighborOf(board, cell, direction) : -1;
    return next < 0 ? 0 : place + next - cell;
  }

  private markOnly(places: number): void {
    const { heap } = this.memory;
    this.marks.fill(0);
    for (let i = 1; i <= heap[places]; i++) this.mark(heap[places + i]);
  }

  private mark(place: number): void {
    if (place !== 0) this.marks[place >> 5] |= 1 << place;
  }

  private isMarked(place: number): boolean {
    return (this.marks[place >> 5] & (1 << place)) !== 0;
  }
}

type Offset = readonly [columns: number, rows: number] | undefined;

// In the order of DIRECTIONS.
// biome-ignore format: a table
const SQUARE: Offset[] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
// biome-ignore format: a table
const HEXAGON: Offset[] = [undefined, [0, 1], [1, 0], [1, -1], undefined, [0, -1], [-1, 0], [-1, 1]];

/** The columns and rows to each neighbour across a side, one pair after another. */
const SQUARE_SIDES = Int8Array.from([0, 2, 4, 6].flatMap((direction) => SQUARE[direction] ?? []));
const HEXAGON_SIDES = Int8Array.from(HEXAGON.flatMap((offset) => offset ?? []));

/** Direction words that, with their opposites, cover every straight line. Each leads to later cells. */
export const AXES = [1, 2, 3, 8];

function opposite(direction: number): number {
  return ((direction + 3) % 8) + 1;
}

export function offsetOf(board: Board, direction: number): Offset {
  if (board.shape === "map") return undefined;
  return (isHexagonal(board) ? HEXAGON : SQUARE)[direction - 1];
}

/** The directions that cross a cell's sides. */
export function sidesOf(board: Board): number[] {
  return isHexagonal(board) ? [2, 3, 4, 6, 7, 8] : [1, 3, 5, 7];
}

/** The index of the next cell that way, or -1. */
export function neighborOf(board: Board, cell: number, direction: number): number {
  const offset = offsetOf(board, direction);
  const { x, y, part } = board.cells[cell];
  return offset && !part ? spaceAt(board, x + offset[0], y + offset[1]) : -1;
}

/** A corner's neighbours are corners, and an edge's are edges. */
export function neighborsOf(board: Board, cell: number): number[] {
  const { links = [], part, touches = [] } = board.cells[cell];
  if (board.shape === "map") return links;
  if (part) return touches.filter((other) => board.cells[other].part === part);
  return sidesOf(board)
    .map((direction) => neighborOf(board, cell, direction))
    .filter((index) => index >= 0);
}

/** For each board with an outline: the index of the space at each point of its rectangle. */
const outlines = new WeakMap<Board, Map<number, number>>();

/** The index of the square or hexagon there, or -1. */
function spaceAt(board: Board, x: number, y: number): number {
  const { columns, rows, cells } = board;
  if (x < 1 || x > columns || y < 1 || y > rows) return -1;
  const point = (y - 1) * columns + x - 1;
  if (isRectangle(board)) return point;
  const spaces =
    outlines.get(board) ??
    new Map(cells.flatMap((cell, index) => (cell.part ? [] : [[(cell.y - 1) * columns + cell.x - 1, index]])));
  outlines.set(board, spaces);
  return spaces.get(point) ?? -1;
}
