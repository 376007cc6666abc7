import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { constantItems } from "../../rules/operators.ts";
import { firstPlace, listPlaces, type Place } from "../../rules/places.ts";
import type { Span } from "../../rules/span.ts";
import {
  CARD,
  type Constant,
  isMixed,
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
import { choice, constant, equal, exists, none, number, op } from "../program/build.ts";
import { convert, holdsOne, unify } from "../program/convert.ts";
import { asCard, asPlayer, cardsIn, kindOf, last } from "../program/lists.ts";
import type { Declared, Member, Program } from "../program/program.ts";
import { newScope, type Scope } from "../program/scope.ts";
import { flatListOf, isUnknown } from "../program/types.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { quote } from "../spelling.ts";
import type { AstOf } from "../syntax/ast.ts";
import { carries } from "./cards.ts";
import { habitOfMember } from "./habits.ts";
import { lower } from "./lower.ts";
import { describe, retypeColumn } from "./mismatch.ts";
import { failAsSteps, findGroup, findLocal, noteRead, RESERVED, readDeclared } from "./names.ts";
import { amountNamed } from "./tallies.ts";

type Reader = (program: Program, of: Expr) => Expr | undefined;

/** What everything of a type has after a dot, unless the file uses the name. */
export const BUILT_IN_MEMBERS: Partial<Record<Scalar["is"], Map<string, Reader>>> = {
  player: readers({
    left: (program, of) => perSeat(program, of, "left", PLAYER, (seat, seats) => (seat % seats) + 1),
    right: (program, of) => perSeat(program, of, "right", PLAYER, (seat, seats) => ((seat + seats - 2) % seats) + 1),
    seat: seatNumber,
    team: (program, of) => program.readBuiltIn("team", of),
    eliminated: (program, of) => program.readBuiltIn("eliminated", of),
  }),
  team: readers({ players: (program, of) => program.membersOf(of) }),
  kind: readers({ name: (_, of) => of }),
  card: readers({
    name: (_, of) => kindOf(of),
    owner: (program, of) => program.readBuiltIn("owner", of),
    face_up: (program, of) => equal(program.readBuiltIn("face_up", of), number(1)),
    zone: (program, of) => op("place", onlyPlaces(program), of),
    carries,
  }),
  place: readers({
    cards: (_, of) => cardsIn(of),
    row: (program, of) => coordinate(program, of, "row", "y"),
    column: (program, of) => coordinate(program, of, "column", "x"),
    name: (program, of) => (mayBeCell(program, of.type) && !holdsOne(program, of.type) ? of : undefined),
    owner: (program, of) => {
      const per = program.zoneOf(of.type)?.per ?? "player";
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

function perSeat(program: Program, of: Expr, name: string, type: Type, read: (seat: number, seats: number) => number) {
  const { seats } = program.rules;
  const field = program.field(name, "player", type, () => seats.map((_, index) => read(index + 1, seats.length)));
  return program.readField(field, of);
}

export function seatNumber(program: Program, player: Expr): Expr {
  return perSeat(program, player, "seat", NUMBER, (seat) => seat);
}

export function perPlace(program: Program, of: Expr, name: string, type: Type, read: (place: Place) => Constant): Expr {
  const field = program.field(name, "place", type, () => listPlaces(program.rules).map(read));
  return program.readField(field, of);
}

export function isOfZone(program: Program, place: Expr, zone: number): Expr {
  const own = perPlace(program, place, "zone", NUMBER, (each) => each.zone);
  return equal(own, number(zone));
}

function coordinate(program: Program, of: Expr, name: string, axis: "x" | "y"): Expr | undefined {
  if (!mayBeCell(program, of.type)) return undefined;
  const { zones } = program.rules;
  return perPlace(program, of, name, NUMBER, ({ zone, cell }) => {
    const found = zones[zone].board?.cells[cell];
    return found && !found.part ? found[axis] : null;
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
  if (retypeColumn(program, of) || program.mayBeLost(name)) failQuietly();
  if (program.stepFields.has(name)) failAsSteps(ast.nameAt, `${quote(name)} holds steps`, ast);
  const cells = program.zoneOf(of.type)?.board?.cells.map((cell) => cell.name) ?? [];
  const isShared = program.names.has(name) && itemType(of.type).is === "player";
  const hint =
    (isShared ? `It is shared by all: write just ${quote(name)}, or give it \`per: player\`.` : undefined) ??
    habitOfMember(ast) ??
    respellOrList(ast.nameAt, name, [...memberNames(program, of.type), ...cells]) ??
    "Only cards, players, teams, zones and cells have fields.";
  const { call } = scope.body;
  const isGiven = call?.args.some(([param]) => param === ast.of.source && param !== "this");
  const subject = `${quote(ast.of.source)}${isGiven ? `, as line ${call?.at.line} gives it,` : ""}`;
  const message = `${subject} is ${describe(program, of)}, which has no ${quote(name)}.`;
  return fail(ast.nameAt, "unknown-name", message, hint);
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
  if (type.is === "tally") return undefined;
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
  const result = program.lift(of, (item) => {
    const found = readMember(program, item, name, mention);
    missing = !found;
    return found ?? item;
  });
  if (missing) return undefined;
  // The plain zones of several holders, such as `players.hand`, are pooled.
  const declared = isList(of.type) && itemType(of.type).is !== "card" ? program.names.get(name) : undefined;
  if (declared?.is !== "zone" || zoneOf(result.type) !== declared.zone || program.zoneOf(result.type)?.board)
    return result;
  return { ...result, type: listOf({ is: "place", zone: declared.zone, pooled: true }) };
}

function readMember(program: Program, of: Expr, name: string, mention: Mention): Expr | undefined {
  const { is } = itemType(of.type);
  if (isMixed(of.type)) return memberOfEither(program, of, name, mention);
  if (is === "tally") return mention.isBare ? undefined : amountNamed(program, of, name);
  const builtIn = BUILT_IN_MEMBERS[is]?.get(name);
  const isReserved = RESERVED.has(name);
  return (
    ownMember(program, of, name, mention.at) ??
    (isReserved ? builtIn?.(program, of) : undefined) ??
    memberWithin(program, of, name, mention) ??
    (isReserved || mention.isBare ? undefined : builtIn?.(program, of))
  );
}

/** A player's members are never bare. Where both have the member, it is that of whichever this is. */
function memberOfEither(program: Program, of: Expr, name: string, mention: Mention): Expr | undefined {
  const ofCard = readMember(program, asCard(of), name, mention);
  const ofPlayer = mention.isBare ? undefined : readMember(program, asPlayer(of), name, mention);
  const both = ofCard && ofPlayer && unify(program, ofCard, ofPlayer);
  return both ? choice(exists(asCard(of)), ...both) : (ofCard ?? ofPlayer);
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
      ? program.readField(member.field, of)
      : noteRead(program, program.readValue(member.value, of));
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
    return readDeclared(newScope(program, name, of), declared, ast, []);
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
  if (per === "team" && of?.type.is === "player") of = program.readBuiltIn("team", of);
  if (declared.is === "value") return noteRead(program, program.readValue(declared.value, of));
  return declared.is === "zone" ? readZone(program, declared.zone, of) : none();
}

export function readZone(program: Program, zone: number, of?: Expr): Expr {
  const type: Scalar = { is: "place", zone };
  const isBoard = program.rules.zones[zone].board;
  return { op: isBoard ? "cells" : "zone", type: isBoard ? listOf(type) : type, zone, ...(of && { of }) };
}

export function memberNames(program: Program, type: Type): string[] {
  const item = itemType(type);
  if (item.is === "tally") return item.words;
  if (isMixed(item)) return [CARD, PLAYER].flatMap((one) => memberNames(program, one));
  const { is } = item;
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
