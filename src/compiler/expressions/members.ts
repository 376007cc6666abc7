import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { constantItems } from "../../rules/operators.ts";
import { firstPlace, listPlaces, type Place } from "../../rules/places.ts";
import type { Span } from "../../rules/span.ts";
import type { Board } from "../../rules/tables.ts";
import {
  CARD,
  type Constant,
  itemType,
  KIND,
  listOf,
  NUMBER,
  PLACE,
  PLAYER,
  type Scalar,
  type Type,
  zoneOf,
} from "../../rules/types.ts";
import {
  cardsIn,
  constant,
  equal,
  last,
  lift,
  membersOf,
  none,
  number,
  op,
  readBuiltIn,
  readField,
  readValue,
} from "../program/build.ts";
import { convert, holdsOne } from "../program/convert.ts";
import type { Declared, Member, Program } from "../program/program.ts";
import { newScope, type Scope } from "../program/scope.ts";
import { flatListOf, isUnknown } from "../program/types.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { quote } from "../spelling.ts";
import type { AstOf } from "../syntax/ast.ts";
import { habitOfMember } from "./habits.ts";
import { lower } from "./lower.ts";
import { describe } from "./mismatch.ts";
import { findGroup, findLocal, noteRead, readDeclared } from "./names.ts";
import { RESERVED } from "./reserved.ts";

type Reader = (program: Program, of: Expr) => Expr | undefined;

/** What everything of a type has after a dot, unless the file uses the name. */
export const BUILT_IN_MEMBERS: Partial<Record<Scalar["is"], Map<string, Reader>>> = {
  player: readers({
    left: (program, of) => perSeat(program, of, "left", PLAYER, (seat, seats) => (seat % seats) + 1),
    right: (program, of) => perSeat(program, of, "right", PLAYER, (seat, seats) => ((seat + seats - 2) % seats) + 1),
    seat: seatNumber,
    team: (program, of) => readBuiltIn(program, "team", of),
    eliminated: (program, of) => readBuiltIn(program, "eliminated", of),
  }),
  team: readers({ players: membersOf }),
  kind: readers({ name: (_, of) => of }),
  card: readers({
    name: (_, of) => op("kind", KIND, of),
    owner: (program, of) => readBuiltIn(program, "owner", of),
    face_up: (program, of) => equal(readBuiltIn(program, "face_up", of), number(1)),
    zone: (program, of) => op("place", onlyPlaces(program), of),
  }),
  place: readers({
    cards: (_, of) => cardsIn(of),
    row: (program, of) => perCell(program, of, "row", NUMBER, ({ y }) => y),
    column: (program, of) => perCell(program, of, "column", NUMBER, ({ x }) => x),
    name: (program, of) => (mayBeCell(program, of.type) && !holdsOne(program, of.type) ? of : undefined),
    owner: (program, of) => {
      const per = program.rules.zones[zoneOf(of.type) ?? -1]?.per ?? "player";
      const holder = ({ zone, holder }: Place): Constant =>
        program.rules.zones[zone].per === "player" ? holder : null;
      return per === "player" ? perPlace(program, of, "owner", PLAYER, holder) : undefined;
    },
  }),
};

function readers(table: Record<string, Reader>): Map<string, Reader> {
  return new Map(Object.entries(table));
}

/** In a game with one zone, every card lies in it. */
function onlyPlaces({ rules }: Program): Scalar {
  return rules.zones.length === 1 ? { is: "place", zone: 0 } : PLACE;
}

function perSeat(
  program: Program,
  of: Expr,
  name: string,
  type: Type,
  read: (seat: number, seats: number) => number,
): Expr {
  const { seats } = program.rules;
  return readField(
    program,
    program.field(name, "player", type, () => seats.map((_, index) => read(index + 1, seats.length))),
    of,
  );
}

export function seatNumber(program: Program, player: Expr): Expr {
  return perSeat(program, player, "seat", NUMBER, (seat) => seat);
}

export function perPlace(program: Program, of: Expr, name: string, type: Type, read: (place: Place) => Constant): Expr {
  return readField(
    program,
    program.field(name, "place", type, () => listPlaces(program.rules).map(read)),
    of,
  );
}

function perCell(
  program: Program,
  of: Expr,
  name: string,
  type: Type,
  read: (cell: Board["cells"][number]) => number,
): Expr | undefined {
  if (!mayBeCell(program, of.type)) return undefined;
  return perPlace(program, of, name, type, ({ zone, cell }) => {
    const found = program.rules.zones[zone].board?.cells[cell];
    return found ? read(found) : null;
  });
}

function mayBeCell({ rules }: Program, type: Type): boolean {
  const zone = zoneOf(type);
  return zone === undefined ? rules.zones.some(({ board }) => board) : rules.zones[zone].board !== undefined;
}

export function lowerMember(scope: Scope, ast: AstOf<"member">): Expr {
  const { program } = scope;
  const { name } = ast;
  const of = lower(scope, ast.of);
  if (isUnknown(of.type)) return none();
  const group =
    ast.of.is === "name" &&
    !findLocal(scope, ast.of.name) &&
    !program.names.has(ast.of.name) &&
    findGroup(program, ast.of.name);
  const found =
    findCell(program, of, name) ??
    (group ? valuesInGroup(program, group, ast) : undefined) ??
    findMember(program, of, name, { at: ast.nameAt });
  if (found) return found;
  if (program.report.excused.has(name) || program.incomplete) failQuietly();
  if (program.stepFields.has(name))
    fail(
      ast.nameAt,
      "wrong-type",
      `${quote(name)} holds steps, and has no value.`,
      `Run it as a step: ${quote(`- run: ${ast.source}`)}.`,
    );
  const cells = program.rules.zones[zoneOf(of.type) ?? -1]?.board?.cells.map((cell) => cell.name) ?? [];
  const shared =
    program.names.has(name) && itemType(of.type).is === "player"
      ? `It is shared by all: write just ${quote(name)}, or give it \`per: player\`.`
      : undefined;
  const hint =
    shared ??
    habitOfMember(ast) ??
    respellOrList(ast.nameAt, name, [...memberNames(program, of.type), ...cells]) ??
    "Only cards, players, teams, zones and cells have fields.";
  const { call } = scope.body;
  const isGiven = call?.args.some(([param]) => param === ast.of.source && param !== "this");
  return fail(
    ast.nameAt,
    "unknown-name",
    `${quote(ast.of.source)}${isGiven ? `, as line ${call?.at.line} gives it,` : ""} is ${describe(program, of)}, which has no ${quote(name)}.`,
    hint,
  );
}

function findCell(program: Program, cells: Expr, name: string): Expr | undefined {
  const zone = zoneOf(cells.type) ?? -1;
  const { board, per } = program.rules.zones[zone] ?? {};
  const index = isList(cells.type) ? (board?.cells.findIndex((cell) => cell.name === name) ?? -1) : -1;
  if (index < 0) return undefined;
  const type: Scalar = { is: "place", zone };
  return per === "game"
    ? constant(type, firstPlace(program.rules, zone) + index)
    : op("index", type, cells, number(index + 1));
}

/** `character.name` lists a field's values, each once. */
function valuesInGroup(program: Program, group: Expr, { name, nameAt }: AstOf<"member">): Expr | undefined {
  const member = program.cardMembers.get(name);
  if (!member || !("field" in member) || group.op !== "constant" || !isList(group.type)) return undefined;
  program.symbols.refer("field", name, nameAt);
  const { type, constants } = program.rules.fields[member.field];
  const values = [...new Set(constantItems(group.constant).flatMap((kind) => constantItems(constants[kind - 1])))];
  return constant(flatListOf(type), values);
}

/** How the file refers to a member. A bare name, inside `where`, does not reach through a cell to a pile of cards. */
interface Mention {
  at?: Span;
  isBare?: boolean;
}

/** `of.name`, over a list too. */
export function findMember(program: Program, of: Expr, name: string, mention: Mention = {}): Expr | undefined {
  let missing = false;
  const result = lift(program, of, (item) => {
    const found = readMember(program, item, name, mention);
    missing = !found;
    return found ?? item;
  });
  if (missing) return undefined;
  const declared = itemType(of.type).is !== "card" && program.names.get(name);
  const isPool =
    isList(of.type) &&
    declared &&
    declared.is === "zone" &&
    zoneOf(result.type) === declared.zone &&
    !program.rules.zones[declared.zone].board;
  return isPool ? { ...result, type: listOf({ is: "place", zone: declared.zone, pooled: true }) } : result;
}

function readMember(program: Program, of: Expr, name: string, mention: Mention): Expr | undefined {
  const { is } = itemType(of.type);
  const builtIn = BUILT_IN_MEMBERS[is]?.get(name);
  const isReserved = RESERVED.has(name);
  return (
    ownMember(program, of, name, mention.at) ??
    (isReserved ? builtIn?.(program, of) : undefined) ??
    memberWithin(program, of, name, mention) ??
    (isReserved || mention.isBare ? undefined : builtIn?.(program, of))
  );
}

/** A word has the members of what it names, and a place those of its cards. */
function memberWithin(program: Program, of: Expr, name: string, mention: Mention): Expr | undefined {
  const { is } = itemType(of.type);
  if (is !== "place" && is !== "word") return undefined;
  if (is === "word") {
    const named = convert(program, of, KIND) ?? convert(program, of, PLACE);
    return named && readMember(program, named, name, mention);
  }
  if (holdsOne(program, of.type)) return readMember(program, last(cardsIn(of)), name, mention);
  return mention.isBare ? undefined : findMember(program, cardsIn(of), name, mention);
}

function ownMember(program: Program, of: Expr, name: string, at: Span | undefined): Expr | undefined {
  const { is } = itemType(of.type);
  const read = (member: Member): Expr => {
    program.symbols.refer("field", name, at);
    return "field" in member
      ? readField(program, member.field, of)
      : noteRead(program, readValue(program, member.value, of));
  };
  if (is === "card" || is === "kind") {
    const member = program.cardMembers.get(name);
    if (member && "value" in member && is === "kind") {
      const { type, starts } = program.rules.values[member.value];
      return read({ field: program.field(`starting ${name}`, "kind", type, () => starts) });
    }
    return member && read(member);
  }
  if (is === "place") {
    const zone = zoneOf(of.type);
    const fits = (member: Member): boolean =>
      "field" in member
        ? mayBeCell(program, of.type)
        : zone === undefined || program.rules.values[member.value].zone === zone;
    const member = program.placeMembers.get(name)?.find(fits);
    return member && read(member);
  }
  const declared = program.names.get(name);
  if (is === "player" && declared?.is === "formula" && declared.params.length === 0) {
    const ast = { is: "name", name, at: at ?? declared.at, source: name } as const;
    return readDeclared(newScope(program, name, { expr: of }), declared, ast, []);
  }
  const per = perOf(program, declared);
  if (!declared || !(per === is || (per === "team" && is === "player"))) return undefined;
  program.symbols.refer(declared.is, name, at);
  return readHeld(program, declared, () => of);
}

function perOf({ rules }: Program, declared: Declared | undefined): string | undefined {
  if (declared?.is === "value") return rules.values[declared.value].per;
  return declared?.is === "zone" ? rules.zones[declared.zone].per : undefined;
}

/** A declared value or zone. `holder` gives the player or team that it belongs to, if it is not shared. */
export function readHeld(program: Program, declared: Declared, holder: () => Expr): Expr {
  const per = perOf(program, declared);
  let of = per === "game" ? undefined : holder();
  if (per === "team" && of?.type.is === "player") of = readBuiltIn(program, "team", of);
  if (declared.is === "value") return noteRead(program, readValue(program, declared.value, of));
  return declared.is === "zone" ? readZone(program, declared.zone, of) : none();
}

export function readZone(program: Program, zone: number, of?: Expr): Expr {
  const type: Scalar = { is: "place", zone };
  const isBoard = program.rules.zones[zone].board;
  return { op: isBoard ? "cells" : "zone", type: isBoard ? listOf(type) : type, zone, ...(of && { of }) };
}

export function memberNames(program: Program, type: Type): string[] {
  const { is } = itemType(type);
  const builtIn = [...(BUILT_IN_MEMBERS[is]?.keys() ?? [])];
  if (is === "card" || is === "kind") return [...program.cardMembers.keys(), ...program.stepFields.keys(), ...builtIn];
  if (is === "place") return [...program.placeMembers.keys(), ...builtIn, ...memberNames(program, CARD)];
  if (is !== "player" && is !== "team") return [];
  const held = [...program.names].filter(
    ([, declared]) =>
      [is, "team"].includes(perOf(program, declared) ?? "") ||
      (declared.is === "formula" && declared.params.length === 0),
  );
  return [...held.map(([name]) => name), ...builtIn];
}
