import { cellsIn, copiesOfZone, firstPlace, listPlaces } from "../../rules/places.ts";
import { NUMBER } from "../../rules/types.ts";
import { substitute } from "../../rules/walk.ts";
import type { Zone } from "../../rules/zone.ts";
import { declarationScope, fixed, readSize } from "../expressions/fixed.ts";
import { read } from "../expressions/lower.ts";
import { FILE_LIMITS } from "../limits.ts";
import { constant } from "../program/build.ts";
import type { Program } from "../program/program.ts";
import { bindItem } from "../program/scope.ts";
import { checkLimit, fail, failQuietly, failUnknown } from "../report.ts";
import type { CellSpec, ZoneSpec } from "../schema/zones.ts";
import { NAME, quote } from "../spelling.ts";
import { entries, isMapping, type Mapping, type Text } from "../yaml/nodes.ts";
import { BOARD_KEYS, readBoard } from "./boards.ts";
import { addToColumn, type Column, typeColumn, warnOfStrayFields } from "./columns.ts";
import { readPer } from "./settings.ts";

/** A declared zone, with what is compiled later, once every name is known. */
export interface ZoneSource {
  zone: number;
  spec: ZoneSpec;
  cells?: CellSpec[];
  /** Its `holds`, if that reads the cell. */
  limit?: Text;
}

export function declareZones(program: Program): ZoneSource[] {
  const { rules } = program;
  const sources: ZoneSource[] = [];
  let places = 0;
  for (const [key, node] of entries(program.spec.zones)) {
    program.declaring(key.text, () => {
      if (places > FILE_LIMITS.places) failQuietly();
      const spec: ZoneSpec = isMapping(node) ? node : {};
      const isBoard = BOARD_KEYS.some((shape) => spec[shape]);
      const { board, cells } = program.report.attempt(() => readBoard(program, spec)) ?? {};
      if (!cells && spec.cells) program.incomplete = true;
      if (!board && isBoard) failQuietly();
      const per = readPer(program, spec.per);
      const zone: Zone = { name: key.text, per, see: "all", backs: "all", ...(board && { board }), at: key.at };
      if (spec.layout) zone.layout = spec.layout.text.replace("surface", "row") as Zone["layout"];
      const limit = board && spec.holds && readsCell(program, spec.holds, cells) ? spec.holds : undefined;
      const holds = spec.holds && !limit && readSize(program, spec.holds, "What it holds");
      if (holds) zone.holds = Math.min(holds, FILE_LIMITS.number);
      places += (board?.cells.length ?? 1) * copiesOfZone(rules, zone);
      checkLimit(key.at, "There are too many zones and cells", places, FILE_LIMITS.places);
      program.declare(key.text, { is: "zone", zone: rules.zones.length, at: key.at });
      sources.push({ zone: rules.zones.push(zone) - 1, spec, cells, limit });
    });
  }
  for (const source of sources) nameCells(program, source.zone);
  for (const source of sources) program.report.attempt(() => linkRefill(program, source));
  return sources;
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
  warnOfStrayFields(program, columns, []);
  for (const [name, column] of columns) {
    program.declaring(name, () => {
      program.symbols.define("field", name, column.key.at);
      const typed = typeColumn(program, column, listPlaces(rules).length);
      program.placeMembers.set(name, [{ field: rules.fields.push({ name, per: "place", ...typed, shown: true }) - 1 }]);
    });
  }
  declareLimits(program, sources);
}

/** Reads each `holds` that depends on the cell, now that cells have their fields. */
function declareLimits(program: Program, sources: ZoneSource[]): void {
  for (const { zone: index, limit } of sources) {
    if (!limit) continue;
    program.report.attempt(() => {
      const zone = program.rules.zones[index];
      const type = { is: "place", zone: index } as const;
      const cell = program.addLocal("it", type);
      const amount = read(bindItem(declarationScope(program), "it", program.readLocal(cell)), limit, NUMBER);
      const first = firstPlace(program.rules, index);
      const limits = Array.from({ length: cellsIn(zone) }, (_, at) => {
        const most = fixed(program, substitute(amount, cell, constant(type, first + at)), limit) as number | null;
        const where = quote(zone.board?.cells[at].name ?? zone.name);
        if (Number(most) < 0)
          fail(limit.at, "bad-value", `What ${where} holds comes to ${most}.`, "It must be at least 0.");
        return most;
      });
      zone.limits = limits;
    });
  }
}

/** Whether it names something of a cell's own. */
function readsCell({ names }: Program, { text }: Text, rows: CellSpec[] = []): boolean {
  const isOwn = (name: string): boolean => ["it", "row", "column"].includes(name) || rows.some((row) => name in row);
  return (text.match(new RegExp(NAME, "gu")) ?? []).some((name) => isOwn(name) && !names.has(name));
}
