import { copiesOfZone, firstPlace, listPlaces } from "../../rules/places.ts";
import type { Board, Zone } from "../../rules/zone.ts";
import { readSize } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { checkLimit, fail, failQuietly, failUnknown } from "../report.ts";
import type { CellSpec, ZoneSpec } from "../schema/zones.ts";
import { quote } from "../spelling.ts";
import {
  entries,
  isMapping,
  keyOf,
  type Mapping,
  makeMapping,
  type Node,
  positionOf,
  readInteger,
  setEntry,
  sourceOf,
  Text,
} from "../yaml/nodes.ts";
import { addToColumn, type Column, typeColumn } from "./columns.ts";
import { readSheet, splitText } from "./rows.ts";
import { readPer } from "./settings.ts";

/** A declared zone, with what is compiled later, once every name is known. */
export interface ZoneSource {
  zone: number;
  spec: ZoneSpec;
  cells?: CellSpec[];
}

export function declareZones(program: Program): ZoneSource[] {
  const { rules } = program;
  const sources: ZoneSource[] = [];
  let places = 0;
  for (const [key, node] of entries(program.spec.zones)) {
    program.declaring(key.text, () => {
      if (places > FILE_LIMITS.places) failQuietly();
      const spec: ZoneSpec = isMapping(node) ? node : {};
      const rows = program.report.attempt(() => readCells(program, spec));
      const board = rows || !spec.file ? program.report.attempt(() => readBoard(program, spec, rows)) : undefined;
      const cells = board && rows && program.report.attempt(() => rowsByCell(board, rows, spec));
      if (!cells && (spec.cells || spec.file)) program.incomplete = true;
      if (!board && (spec.grid ?? spec.hex ?? spec.track ?? spec.slots ?? spec.cells ?? spec.file)) failQuietly();
      const per = readPer(program, spec.per);
      const zone: Zone = { name: key.text, per, see: "all", backs: "all", ...(board && { board }), at: key.at };
      if (spec.layout) zone.layout = spec.layout.text as Zone["layout"];
      const holds = spec.holds && readSize(program, spec.holds, "What it holds");
      if (holds) zone.holds = Math.min(holds, FILE_LIMITS.number);
      places += (board?.cells.length ?? 1) * copiesOfZone(rules, zone);
      checkLimit(key.at, "There are too many zones and cells", places, FILE_LIMITS.places);
      program.declare(key.text, { is: "zone", zone: rules.zones.length, at: key.at });
      sources.push({ zone: rules.zones.push(zone) - 1, spec, cells });
    });
  }
  for (const source of sources) nameCells(program, source.zone);
  for (const source of sources) program.report.attempt(() => linkRefill(program, source));
  return sources;
}

function readCells(program: Program, { cells, file }: ZoneSpec): CellSpec[] | undefined {
  if (!cells && !file) return undefined;
  const listed = (cells ?? []).map((row) => (row instanceof Text ? namedRow(row) : row));
  return [...listed, ...(file ? readSheet(program, file) : [])] as CellSpec[];
}

/** A row that is only its name. */
export function namedRow(name: Text): Mapping {
  const row = makeMapping(name.at);
  setEntry(row, name.with("name"), name);
  return row;
}

function nameCells({ rules, literals }: Program, zone: number): void {
  const { board, per } = rules.zones[zone];
  if (!board || per !== "game") return;
  const first = firstPlace(rules, zone);
  for (const [index, { name }] of board.cells.entries()) {
    if (!/^\d+$/.test(name)) literals.declareCell(name, first + index, zone);
  }
}

function linkRefill(program: Program, { zone, spec: { refill } }: ZoneSource): void {
  const { rules, names, symbols, report } = program;
  if (!refill || report.excused.has(refill.text)) return;
  const declared = names.get(refill.text);
  if (declared?.is !== "zone") failUnknown(refill, "No zone is called", program.namesOf("zone"));
  const [mine, theirs] = [rules.zones[zone], rules.zones[declared.zone]];
  if (mine === theirs || mine.board || theirs.board || (theirs.per !== "game" && theirs.per !== mine.per)) {
    fail(
      refill.at,
      "bad-value",
      `${quote(theirs.name)} cannot refill ${quote(mine.name)}.`,
      "Name another zone that is no board, and is shared or has the same `per`.",
    );
  }
  symbols.refer("zone", refill.text, refill.at);
  mine.refill = declared.zone;
}

/** The columns of `cells` rows, other than those that start a value of the zone. */
export function declareCellFields(program: Program, sources: ZoneSource[]): void {
  const { rules } = program;
  const columns = new Map<string, Column>();
  for (const { zone, spec, cells = [] } of sources) {
    for (let holder = 1; holder <= copiesOfZone(rules, rules.zones[zone]); holder++) {
      const first = firstPlace(rules, zone, holder) - 1;
      for (const [index, row] of cells.entries()) {
        for (const [key, node] of entries(row as Mapping)) {
          if (!["name", "at", "links"].includes(key.text) && !spec.values?.[key.text])
            addToColumn(columns, key, first + index, node);
        }
      }
    }
  }
  for (const [name, column] of columns) {
    program.declaring(name, () => {
      program.symbols.define("field", name, column.key.at);
      const typed = typeColumn(program, column, listPlaces(rules).length);
      program.placeMembers.set(name, [{ field: rules.fields.push({ name, per: "place", ...typed, shown: true }) - 1 }]);
    });
  }
}

type CellNamer = (x: number, y: number) => string;

const GROWING_SIZE = 41;
const SHAPES = ["grid", "hex", "track", "slots"] as const;

/** `rows` are the zone's `cells`, or those of its spreadsheet. */
function readBoard(program: Program, spec: ZoneSpec, rows: CellSpec[] | undefined): Board | undefined {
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
  if (square)
    return lay(spec.grid ? "grid" : "hex", ...readSides(program, square), square, (x, y) => columnName(x) + y);
  const length = spec.track ?? spec.slots;
  if (!length) return undefined;
  const cells = readSize(program, length, "The number of cells");
  return lay(spec.track ? "track" : "slots", cells, 1, length, String);
}

/** A row for each cell, in the board's order. On a board with a shape, only some cells have one in the file. */
function rowsByCell(board: Board, rows: CellSpec[], spec: ZoneSpec): CellSpec[] {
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

function readSides(program: Program, node: Text | Text[]): [number, number] {
  const sides = node instanceof Text ? splitText(node, /(?<=\d) *[xX×] *(?=\d)| [x×] /) : node;
  if (sides.length < 1 || sides.length > 2 || /^\d+[a-z×*]/i.test(sides[0].text)) {
    fail(
      positionOf(node),
      "bad-value",
      `${quote(sourceOf(node))} is not the size of a board.`,
      "Write columns by rows: `7x6`, or `[columns, rows]`.",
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
