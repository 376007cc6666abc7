// The cells of a zone: by a size, a drawing, or a list of them.
import { FILLED, type LatticePoint, plot } from "../../model/shape.ts";
import type { Board } from "../../rules/zone.ts";
import { readFigure } from "../expressions/drawings.ts";
import { readSize } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { checkLimit, fail, failUnknown } from "../report.ts";
import type { CellSpec, ZoneSpec } from "../schema/zones.ts";
import { splitText } from "../sheets/rows.ts";
import { quote } from "../spelling.ts";
import {
  entries,
  isMapping,
  keyOf,
  type Mapping,
  makeMapping,
  type Node,
  oneOrMany,
  positionOf,
  readInteger,
  setEntry,
  sourceOf,
  Text,
} from "../yaml/nodes.ts";
import { withParts } from "./corners.ts";

type CellNamer = (x: number, y: number) => string;

const GROWING_SIZE = 41;
const SHAPES = ["grid", "hex", "columns", "track", "slots"] as const;
export const BOARD_KEYS = [...SHAPES, "cells"] as const;

interface BoardSource {
  board: Board;
  /** A row of fields for each cell, if the file gives any. */
  cells?: CellSpec[];
}

export function readBoard(program: Program, spec: ZoneSpec): BoardSource | undefined {
  const rows = spec.cells?.map((row) => (row instanceof Text ? (namedRow(row) as CellSpec) : row));
  const [shape, other] = SHAPES.filter((key) => spec[key]);
  if (other)
    fail(
      keyOf(spec, other).at,
      "bad-value",
      `A zone cannot have both ${quote(shape)} and ${quote(other)}.`,
      "Keep one.",
    );
  const laid = shape ? readShape(program, spec, shape) : rows && { board: readMap(program, rows, spec), cells: rows };
  const board = spec.with ? addParts(laid?.board, spec.with) : laid?.board;
  if (!board || !shape) return laid;
  const cells = rows ? program.report.attempt(() => rowsByCell(board, rows, laid?.cells)) : laid?.cells;
  return { board, cells };
}

/** A row that is only its name. */
export function namedRow(name: Text): Mapping {
  const row = makeMapping(name.at);
  setEntry(row, name.with("name"), name);
  return row;
}

function readShape(program: Program, spec: ZoneSpec, shape: (typeof SHAPES)[number]): BoardSource {
  const node = spec[shape] as Text | Text[];
  if (shape === "columns") return { board: readColumns(program, node) };
  if (shape === "track" || shape === "slots")
    return { board: lay(shape, readSize(program, node, "The number of cells"), 1, node, String) };
  if (node instanceof Text && node.text === "growing" && (shape === "grid" || !program.names.has(node.text))) {
    const board = lay("growing", GROWING_SIZE, GROWING_SIZE, node, fromMiddle);
    return { board: shape === "hex" ? { ...board, hexagonal: true } : board };
  }
  const isDrawn = oneOrMany(node).some(
    ({ text }) => text.includes(FILLED) || (spec.legend && /\S\s*\n\s*\S/.test(text)),
  );
  if (isDrawn) return readOutline(shape, node, spec.legend);
  return { board: lay(shape, ...readSides(program, node), node, squareName) };
}

/** `#` is a plain cell, and any other sign is one with the fields that the legend gives. */
function readOutline(shape: "grid" | "hex", node: Text | Text[], legend: ZoneSpec["legend"]): BoardSource {
  const points = plot(readFigure(node, shape === "hex"), shape === "hex");
  const cells = points.map(({ sign: { text, at } }) => {
    const fields = legend?.[text];
    if (isMapping(fields) || text === FILLED) return (isMapping(fields) ? fields : {}) as CellSpec;
    const hint = `Draw \`#\` for a cell and \`.\` for none. For a cell with fields, add ${quote(`legend: { "${text}": { bonus: 2 } }`)}.`;
    return fail(at(), "unknown-name", `The sign ${quote(text)} stands for no cell.`, hint);
  });
  return { board: outline(shape, points, node), cells };
}

function readColumns(program: Program, node: Text | Text[]): Board {
  const points: LatticePoint[] = [];
  for (const [index, column] of items(node).entries()) {
    const height = readSize(program, column, "The height of a column");
    checkLimit(column.at, "This board has too many cells", points.length + height, FILE_LIMITS.places);
    for (let y = 1; y <= height; y++) points.push({ x: index + 1, y });
  }
  return outline(
    "grid",
    points.sort((a, b) => a.y - b.y || a.x - b.x),
    node,
  );
}

function outline(shape: "grid" | "hex", points: LatticePoint[], node: Node): Board {
  if (points.length === 0) fail(positionOf(node), "bad-value", "This board has no cells.", "Give it some.");
  const cells = points.map(({ x, y }) => ({ name: squareName(x, y), x, y }));
  return { shape, columns: extent(cells, "x"), rows: extent(cells, "y"), cells };
}

function extent(cells: LatticePoint[], axis: "x" | "y"): number {
  return cells.reduce((most, cell) => Math.max(most, cell[axis]), 1);
}

const PARTS = { corners: "corner", edges: "edge" } as const;

function addParts(board: Board | undefined, node: Text | Text[]): Board {
  const words = items(node);
  for (const word of words)
    if (!Object.hasOwn(PARTS, word.text)) failUnknown(word, "A board has no", Object.keys(PARTS));
  if (board?.shape !== "grid" && board?.shape !== "hex") {
    const message = "Only a board of squares or hexagons that does not grow has corners and edges.";
    fail(positionOf(node), "bad-value", message, "Give the zone a `grid` or a `hex` of a fixed size, or remove this.");
  }
  const wanted = Object.entries(PARTS).filter(([word]) => words.some(({ text }) => text === word));
  return withParts(
    board,
    wanted.map(([, part]) => part),
  );
}

/** A row for each cell, in the board's order. Only some cells have one in the file, which adds to what is `drawn`. */
function rowsByCell(board: Board, rows: CellSpec[], drawn: CellSpec[] = []): CellSpec[] {
  const indexes = indexRows(rows);
  const names = new Set(board.cells.map(({ name }) => name));
  for (const { name, at, links } of rows) {
    if (!names.has(name.text)) failUnknown(name, "No cell is called", names);
    if (at ?? links)
      fail(name.at, "bad-value", "The board's shape already places this cell.", "Remove its `at` and `links`.");
  }
  return board.cells.map(({ name }, cell) => {
    const given = [drawn[cell], rows[indexes.get(name) ?? -1]].flatMap((row) => entries(row as Mapping | undefined));
    const row = makeMapping(positionOf(rows));
    for (const [key, node] of given) setEntry(row, key, node);
    return row as CellSpec;
  });
}

function readSides(program: Program, node: Text | Text[]): [number, number] {
  const sides = node instanceof Text ? splitText(node, /(?<=\d) *[xX×] *(?=\d)| [x×] /) : node;
  if (sides.length < 1 || sides.length > 2 || /^\d+[a-z×*]/i.test(sides[0].text)) {
    fail(
      positionOf(node),
      "bad-value",
      `${quote(sourceOf(node))} is not the size of a board.`,
      'Write columns by rows, as `7x6` or `[columns, rows]`, or draw it in quotes: `"##./###"`.',
    );
  }
  const [columns, rows = columns] = sides.map((side) => readSize(program, side, "A side of the board"));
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

function squareName(x: number, y: number): string {
  return columnName(x) + y;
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
  const node = spec.cells ?? [];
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
  warnOfOverlaps(program, rows, points);
  const [left, low] = [0, 1].map((axis) => points.reduce((least, point) => Math.min(least, point[axis]), 1));
  const cells = track.cells.map(({ name }, index) => ({
    name,
    x: points[index][0] - left + 1,
    y: points[index][1] - low + 1,
    links: [...links[index]],
  }));
  return { shape: "map", columns: extent(cells, "x"), rows: extent(cells, "y"), cells };
}

function warnOfOverlaps({ report }: Program, rows: CellSpec[], points: number[][]): void {
  const taken = new Map<string, string>();
  for (const [index, { name, at }] of rows.entries()) {
    const other = taken.get(`${points[index]}`);
    if (other && at)
      report.warn(positionOf(at), "duplicate", `${quote(other)} lies here too, and is covered.`, "Move one of them.");
    taken.set(`${points[index]}`, name.text);
  }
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
