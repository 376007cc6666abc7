import { copiesOfZone, firstPlace, listPlaces } from "../../rules/places.ts";
import type { Zone } from "../../rules/tables.ts";
import { declarationScope, readAmount } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { checkLimit, fail, failQuietly, failUnknown } from "../report.ts";
import type { CellSpec, ZoneSpec } from "../schema/game.ts";
import { quote } from "../spelling.ts";
import { entries, isMapping, type Mapping, makeMapping, setEntry, Text } from "../yaml/nodes.ts";
import { readBoard, rowsByCell } from "./boards.ts";
import { addToColumn, type Column, typeColumn } from "./columns.ts";
import { readSheet } from "./rows.ts";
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
      const holds = spec.holds && readAmount(declarationScope(program), spec.holds, "What it holds", 1);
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
