import { PLAY_LIMITS } from "../../rules/limits.ts";
import { constantItems } from "../../rules/operators.ts";
import { copiesOfZone, firstPlace, listPlaces, type Place } from "../../rules/places.ts";
import { describeLine, type Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { KIND, listOf, PLACE, PLAYER } from "../../rules/types.ts";
import { isHexagonal, limitOf } from "../../rules/zone.ts";
import { declarationScope, readAmount, readFixed } from "../expressions/fixed.ts";
import { findMember } from "../expressions/members.ts";
import { BUILT_IN_NAMES, RESERVED } from "../expressions/names.ts";
import { FILE_LIMITS } from "../limits.ts";
import { constant, none } from "../program/build.ts";
import type { Program, Row } from "../program/program.ts";
import { bind, type Scope, withMe } from "../program/scope.ts";
import { Variable } from "../program/types.ts";
import { fail, failOverLimit } from "../report.ts";
import { NAME, plural, quote } from "../spelling.ts";
import { entries, makeList, type Node, positionOf, sourceOf, Text } from "../yaml/nodes.ts";
import { addToColumn, type Column, isAsTyped, PROSE, typeColumn, warnOfStrayFields } from "./columns.ts";
import { isStatement, isSteps } from "./definitions.ts";
import { CARD_KEYS, expandGroup } from "./rows.ts";
import { keysOfZone, readStart } from "./start.ts";

export function declareKinds(program: Program): void {
  const { rules, rows, literals, report } = program;
  for (const [key, node] of entries(program.spec.cards)) {
    const expanded = report.attempt(() => expandGroup(program, key, node, FILE_LIMITS.kinds - rows.length));
    if (!expanded) program.incomplete = true;
    program.groups.set(key.text, []);
    program.symbols.define("card", key.text, key.at);
    for (const row of expanded ?? []) {
      // Names that were made of fields may meet those of another group.
      const twin = rows[(literals.kinds.get(row.name) ?? 0) - 1];
      if (twin && twin.group !== row.group && !row.spec.name) row.name = `${row.name} ${row.group}`;
      if (literals.kinds.has(row.name)) {
        report.error(
          row.at,
          "duplicate",
          `Two kinds of card are called ${quote(row.name)}: the other is on ${describeLine((twin ?? row).at, row.at.file)}.`,
          "Rename one, or use `copies` for cards that are alike.",
        );
        continue;
      }
      const { back } = row.spec;
      const kind = rules.kinds.push({
        name: row.name,
        group: row.group,
        ...(back instanceof Text && { back: back.text }),
      });
      rows.push(row);
      if (row.spec.name) program.symbols.define("card", row.spec.name.text, row.spec.name.at);
      literals.kinds.set(row.name, kind);
      program.groups.get(row.group)?.push(kind);
      if (row.family !== undefined && row.family !== row.group) addToFamily(program, row.family, kind);
    }
  }
}

function addToFamily({ groups, families }: Program, family: string, kind: number): void {
  families.add(family);
  if (!groups.get(family)?.push(kind)) groups.set(family, [kind]);
}

export function declareCardFields(program: Program): void {
  const { rules, rows } = program;
  const columns = new Map<string, Column>();
  const states = new Set(["face_up"]);
  if (rows.some(({ spec }) => spec.faces)) states.add("face");
  if (rows.some(({ spec }) => spec.edges)) states.add("facing");
  for (const { spec } of rows) for (const [key] of entries(spec.state)) states.add(key.text);
  for (const [index, { spec }] of rows.entries()) {
    for (const [key, node] of entries(spec)) {
      if (!CARD_KEYS.includes(key.text) && !states.has(key.text)) addToColumn(columns, key, index, node);
    }
  }
  checkEdges(program);
  warnOfStrayFields(program, columns, [...PROSE, "color", "name", "copies"]);
  for (const [name, column] of inOrderOfRows(columns, rows)) {
    program.symbols.define("field", name, column.key.at);
    const holdsSteps = (node: Node): boolean =>
      isSteps(node) || (isStatement(node) && !isAsTyped(node as Text) && /^[^\s=]+ *[+-]=/.test((node as Text).text));
    if (!PROSE.has(name) && [...column.cells.values()].some(holdsSteps)) program.stepFields.set(name, column.key.at);
    else {
      if (name === "faces")
        for (const [index, node] of column.cells)
          if (node instanceof Text && /^\w+$/.test(node.text)) column.cells.set(index, makeList([node], node.at));
      program.declaring(name, () => {
        // In a view, `modified` tells what modifiers have changed.
        const shown = name !== "modified";
        const field = rules.fields.push({ name, per: "kind", ...typeColumn(program, column, rows.length), shown }) - 1;
        program.cardMembers.set(name, { field });
        fieldVariable(program, field);
      });
    }
  }
}

/** A field's type widens to hold the words that modifiers put into it. */
export function fieldVariable({ inference, rules }: Program, field: number): Variable {
  return new Variable(inference, `field ${rules.fields[field].name}`, rules.fields[field]);
}

/** A field that the first rows leave out stands where the row that brings it puts it: before the next one known. */
function inOrderOfRows(columns: Map<string, Column>, rows: Row[]): [string, Column][] {
  const order: string[] = [];
  for (const { spec } of rows) {
    if (order.length === columns.size) break;
    let next = order.length;
    for (const [{ text }] of entries(spec).toReversed()) {
      if (order.includes(text)) next = order.indexOf(text);
      else if (columns.has(text)) order.splice(next, 0, text);
    }
  }
  return [...columns].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
}

/** Tiles are all squares or all hexagons. */
function checkEdges({ rules, rows, report }: Program): void {
  const tiles = rows.flatMap(({ spec: { edges } }) => (Array.isArray(edges) ? [edges] : []));
  const hasHexagons = rules.zones.some(({ board }) => board && isHexagonal(board));
  const [sides, word, order] =
    hasHexagons && tiles.some(({ length }) => length !== 4)
      ? [6, "six", "northeast, east, southeast, southwest, west, northwest."]
      : [4, "four", "north, east, south, west. Only a game with a `hex` board has tiles of six."];
  for (const edges of tiles.filter(({ length }) => length !== sides))
    report.error(
      positionOf(edges),
      "bad-value",
      `A tile has ${word} edges, not ${edges.length}.`,
      `List them in this order: ${order}`,
    );
}

/** Puts each kind's copies where `in` says, and then what the boards' drawings show. */
export function placePieces(program: Program): void {
  const { rules } = program;
  const readCopies = rowReader(program, (scope, node) => readAmount(scope, node, "The number of copies", 0));
  const readPlaces = rowReader(program, startingPlaces);
  const everywhere = listPlaces(rules);
  const held = new Map<number, number>();
  let total = 0;
  const count = (copies: number, places: number, at: () => Span): void => {
    total += copies * places;
    if (Math.max(total, copies) > PLAY_LIMITS.pieces)
      failOverLimit(at(), "There are too many cards and pieces", PLAY_LIMITS.pieces);
  };
  const put = (piece: Rules["pieces"][number], at: () => Span): void => {
    const { kind, place, copies } = piece;
    rules.pieces.push(piece);
    held.set(place, (held.get(place) ?? 0) + copies);
    checkRoom(program, everywhere[place - 1], held.get(place) ?? 0, kind, at);
  };

  for (const [index, row] of program.rows.entries()) {
    const { in: zone, copies: amount } = row.spec;
    const copies = amount ? (readCopies(amount, index + 1) ?? 0) : 1;
    const starts = (zone && readPlaces(zone, index + 1)) ?? [];
    if (zone && copies === 0) rules.kinds[index].isLeftOut = true;
    count(copies, starts.length, () => amount?.at ?? row.at);
    for (const place of copies > 0 ? starts : [])
      put({ kind: index + 1, place, copies }, () => positionOf(zone ?? row.spec));
  }
  for (const [index, zone] of rules.zones.entries()) {
    const { start } = keysOfZone(program, zone.name);
    if (!start) continue;
    const holders = copiesOfZone(rules, zone);
    const firsts = Array.from({ length: holders }, (_, holder) => firstPlace(rules, index, holder + 1));
    for (const { kind, cell, copies, owner, sign } of readStart(program, index, start)) {
      count(copies, holders, sign.at);
      for (const first of firsts) put({ kind, place: first + cell, copies, ...(owner && { owner }) }, sign.at);
    }
  }
}

/**
 * Reads a key such as `copies` for one kind after another. A name in it that means nothing else is that kind's field.
 * A key that names no field is read only once, however many kinds share it.
 */
export function rowReader<T>(
  program: Program,
  read: (scope: Scope, node: Node) => T,
): (node: Node, kind: number) => T | undefined {
  const { report, cardMembers, literals, names } = program;
  const scope = declarationScope(program);
  const isField = (name: string): boolean =>
    (name === "name" || cardMembers.has(name)) &&
    !names.has(name) &&
    !literals.find(name) &&
    !(RESERVED.has(name) && BUILT_IN_NAMES.has(name));
  const fieldsIn = new Map<Node, string[]>();
  const shared = new Map<Node, T | undefined>();
  return (node, kind) => {
    const fields = fieldsIn.get(node) ?? [...new Set(sourceOf(node).match(new RegExp(NAME, "gu")))].filter(isField);
    fieldsIn.set(node, fields);
    if (shared.has(node)) return shared.get(node);
    const row = constant(KIND, kind);
    const inner = fields.reduce((outer, name) => bind(outer, name, findMember(program, row, name) ?? none()), scope);
    const result = report.attempt(() => read(inner, node));
    if (fields.length === 0 || result === undefined) shared.set(node, result);
    return result;
  };
}

function checkRoom({ rules }: Program, place: Place, held: number, kind: number, at: () => Span): void {
  const { name, board } = rules.zones[place.zone];
  const holds = limitOf(rules.zones[place.zone], place.cell) ?? held;
  if (held <= holds) return;
  const where = board ? `${name}.${board.cells[place.cell].name}` : name;
  fail(
    at(),
    "bad-value",
    `${quote(where)} holds ${plural(holds, "card")}, and ${quote(rules.kinds[kind - 1].name)} does not fit.`,
    "Raise `holds`, or start it elsewhere.",
  );
}

/** A zone that is per player or team stands for everyone's. */
function startingPlaces(scope: Scope, node: Node): number[] {
  const places = scope.program.rules.seats.flatMap((_, seat) =>
    constantItems(readFixed(withMe(scope, constant(PLAYER, seat + 1)), node, listOf(PLACE))),
  );
  return [...new Set(places)];
}
