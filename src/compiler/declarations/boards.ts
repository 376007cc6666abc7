import type { Board } from "../../rules/tables.ts";
import { declarationScope, readAmount } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { checkLimit, fail, failUnknown } from "../report.ts";
import type { CellSpec, ZoneSpec } from "../schema/game.ts";
import { quote } from "../spelling.ts";
import { keyOf, type Node, positionOf, readInteger, sourceOf, Text } from "../yaml/nodes.ts";
import { splitText } from "./rows.ts";

type CellNamer = (x: number, y: number) => string;

const GROWING_SIZE = 41;
const SHAPES = ["grid", "hex", "track", "slots"] as const;

/** `rows` are the zone's `cells`, or those of its spreadsheet. */
export function readBoard(program: Program, spec: ZoneSpec, rows: CellSpec[] | undefined): Board | undefined {
  const [shape, other] = SHAPES.filter((key) => spec[key]);
  if (other)
    fail(
      keyOf(spec, other).at,
      "bad-value",
      `A zone cannot have both ${quote(shape)} and ${quote(other)}.`,
      "Keep one.",
    );
  if (rows && !shape) return readMap(program, rows, spec);
  if (spec.grid instanceof Text && spec.grid.text === "growing")
    return lay("growing", GROWING_SIZE, GROWING_SIZE, spec.grid, fromMiddle);
  const square = spec.grid ?? spec.hex;
  if (square) return lay(spec.grid ? "grid" : "hex", ...readSize(program, square), square, (x, y) => columnName(x) + y);
  const length = spec.track ?? spec.slots;
  if (!length) return undefined;
  const cells = readAmount(declarationScope(program), length, "The number of cells", 1);
  return lay(spec.track ? "track" : "slots", cells, 1, length, String);
}

/** A row for each cell, in the board's order. On a board with a shape, only some cells have one in the file. */
export function rowsByCell(board: Board, rows: CellSpec[], spec: ZoneSpec): CellSpec[] {
  if (!SHAPES.some((key) => spec[key])) return rows;
  const indexes = indexRows(rows);
  const names = new Set(board.cells.map(({ name }) => name));
  for (const { name, at, links } of rows) {
    if (!names.has(name.text)) failUnknown(name, "No cell is called", names);
    if (at ?? links)
      fail(name.at, "bad-value", "The board's shape already places this cell.", "Remove its `at` and `links`.");
  }
  return board.cells.map(({ name }) => rows[indexes.get(name) ?? -1] ?? {});
}

function readSize(program: Program, node: Text | Text[]): [number, number] {
  const sides = node instanceof Text ? splitText(node, /(?<=\d) *[xX×] *(?=\d)| [x×] /) : node;
  if (sides.length < 1 || sides.length > 2 || /^\d+[a-z×*]/i.test(sides[0].text)) {
    fail(
      positionOf(node),
      "bad-value",
      `${quote(sourceOf(node))} is not the size of a board.`,
      "Write columns by rows: `7x6`, or `[columns, rows]`.",
    );
  }
  const [columns, rows = columns] = sides.map((side) =>
    readAmount(declarationScope(program), side, "A side of the board", 1),
  );
  return [columns, rows];
}

function lay(shape: Board["shape"], columns: number, rows: number, node: Node, name: CellNamer): Board {
  checkLimit(positionOf(node), "This board has too many cells", columns * rows, FILE_LIMITS.places);
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [(index % columns) + 1, Math.floor(index / columns) + 1];
    return { name: name(x, y), x, y };
  });
  return { shape, columns, rows, cells };
}

/** a, b, ..., z, aa, ab, ... */
function columnName(x: number): string {
  return x === 0 ? "" : columnName(Math.floor((x - 1) / 26)) + String.fromCharCode(97 + ((x - 1) % 26));
}

/** `middle`, `n1`, `s2e1`. */
function fromMiddle(x: number, y: number): string {
  const middle = (GROWING_SIZE + 1) / 2;
  const leg = (offset: number, ahead: string, back: string): string =>
    offset === 0 ? "" : (offset > 0 ? ahead : back) + Math.abs(offset);
  return leg(y - middle, "n", "s") + leg(x - middle, "e", "w") || "middle";
}

function readMap(program: Program, rows: CellSpec[], spec: ZoneSpec): Board {
  const node = spec.cells ?? spec.file ?? [];
  if (rows.length === 0)
    fail(positionOf(node), "bad-value", "This board has no cells.", "List them, each with a `name`.");
  const indexes = indexRows(rows);
  const track = lay("track", rows.length, 1, node, (x) => rows[x - 1].name.text);
  if (!rows.some((row) => row.at || row.links)) return track;

  const links = rows.map(() => new Set<number>());
  for (const [index, row] of rows.entries()) {
    for (const link of items(row.links)) {
      const other = indexes.get(link.text);
      if (other === undefined) program.report.attempt(() => failUnknown(link, "No cell is called", indexes.keys()));
      else if (other !== index) [links[index], links[other]] = [links[index].add(other), links[other].add(index)];
    }
  }
  const points = rows.some((row) => row.at)
    ? rows.map(readPoint)
    : rows.map((_, index) => onCircle(index, rows.length));
  const [left, low] = [0, 1].map((axis) => points.reduce((least, point) => Math.min(least, point[axis]), 1));
  const cells = track.cells.map(({ name }, index) => ({
    name,
    x: points[index][0] - left + 1,
    y: points[index][1] - low + 1,
    links: [...links[index]],
  }));
  const extent = (axis: "x" | "y"): number => cells.reduce((most, cell) => Math.max(most, cell[axis]), 1);
  return { shape: "map", columns: extent("x"), rows: extent("y"), cells };
}

function indexRows(rows: CellSpec[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    if (!(row.name instanceof Text))
      fail(
        positionOf(row),
        "missing-key",
        "A cell needs `name`.",
        "Give the spreadsheet a column `name`, and fill it in.",
      );
    if (indexes.has(row.name.text))
      fail(row.name.at, "duplicate", `Two cells are called ${quote(row.name.text)}.`, "Rename one.");
    indexes.set(row.name.text, index);
  }
  return indexes;
}

function items(node: Text | Text[] | undefined): Text[] {
  return node instanceof Text ? splitText(node, /[,;]/) : (node ?? []);
}

function readPoint(row: CellSpec): number[] {
  const point = items(row.at).map(({ text }) => readInteger(text) ?? Number.NaN);
  if (point.length === 2 && point.every((value) => Math.abs(value) <= 1000)) return point;
  return fail(
    positionOf(row.at ?? row),
    "bad-value",
    `${quote(row.name.text)} has no position on the map.`,
    "Give it two whole numbers up to 1,000: `at: [2, 5]`.",
  );
}

function onCircle(index: number, count: number): number[] {
  const angle = (2 * Math.PI * index) / count;
  return [Math.sin(angle), Math.cos(angle)].map((part) => Math.round(part * Math.max(2, count / 3)));
}
