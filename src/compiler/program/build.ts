import type { Arithmetic, Expr, Iterator, Operator } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { operatorOf } from "../../rules/operators.ts";
import type { Span } from "../../rules/span.ts";
import { type BUILT_IN_VALUES, builtInValue } from "../../rules/tables.ts";
import {
  CARD,
  type Constant,
  FLAG,
  itemType,
  listOf,
  NUMBER,
  PLAYER,
  TEAM,
  type Type,
  UNKNOWN,
} from "../../rules/types.ts";
import type { Program } from "./program.ts";
import { flatListOf } from "./types.ts";

// Makers of typed expressions. Each folds what is constant.

export function constant(type: Type, value: Constant): Expr {
  return { op: "constant", type, constant: isList(type) ? (value ?? []) : value };
}

export const number = (value: number): Expr => constant(NUMBER, value);
export const flag = (value: boolean): Expr => constant(FLAG, Number(value));
export const none = (type: Type = UNKNOWN): Expr => constant(type, null);

export function constantOf(expr: Expr): Constant | undefined {
  return expr.op === "constant" ? expr.constant : undefined;
}

function fold(expr: Expr, operands: Expr[]): Expr {
  const args = operands.map(constantOf);
  const folded = args.every((arg) => arg !== undefined) ? operatorOf(expr).fold?.(...args) : undefined;
  return folded === undefined ? expr : constant(expr.type, folded);
}

export function op(operator: Operator, type: Type, ...args: Expr[]): Expr {
  return fold({ op: operator, type, args } as Expr, args);
}

export function arithmetic(operator: Arithmetic, a: Expr, b: Expr, at: Span): Expr {
  return fold({ op: operator, type: NUMBER, args: [a, b], at }, [a, b]);
}

export function choice(condition: Expr, then: Expr, otherwise: Expr): Expr {
  if (condition.op === "constant") return condition.constant ? then : otherwise;
  return op("if", then.type, condition, then, otherwise);
}

export function and(...parts: Expr[]): Expr {
  return parts.reduce((a, b) => {
    if (a.op === "constant") return a.constant ? b : flag(false);
    return constantOf(b) === 1 ? a : op("and", FLAG, a, b);
  }, flag(true));
}

export function or(...parts: Expr[]): Expr {
  return parts.reduce((a, b) => {
    if (a.op === "constant") return a.constant ? flag(true) : b;
    return constantOf(b) === 0 ? a : op("or", FLAG, a, b);
  }, flag(false));
}

export const not = (a: Expr): Expr => op("not", FLAG, a);
export const equal = (a: Expr, b: Expr): Expr => op("==", FLAG, a, b);
export const exists = (a: Expr): Expr => op("!=", FLAG, a, none(a.type));
export const any = (list: Expr): Expr => op("any", FLAG, list);
export const contains = (list: Expr, item: Expr): Expr => op("contains", FLAG, list, item);
export const single = (item: Expr): Expr => op("list", flatListOf(item.type), item);
export const first = (list: Expr): Expr => op("first", itemType(list.type), list);
export const last = (list: Expr): Expr => op("last", itemType(list.type), list);
export const cardsIn = (place: Expr): Expr => op("cards", listOf(CARD), place);
export const pieces = (): Expr => op("pieces", listOf(CARD));
export const seatsFrom = (player: Expr): Expr => op("seats", listOf(PLAYER), player);

export function count(program: Program, list: Expr): Expr {
  return list.op === "seats" ? number(program.rules.seats.length) : op("count", NUMBER, list);
}

export function readLocal(program: Program, local: number): Expr {
  return { op: "local", type: program.rules.locals[local].type, local };
}

export function readValue(program: Program, value: number, of?: Expr): Expr {
  return { op: "value", type: program.rules.values[value].type, value, ...(of && { of }) };
}

export function readBuiltIn(program: Program, name: (typeof BUILT_IN_VALUES)[number], of?: Expr): Expr {
  return readValue(program, builtInValue(name), of);
}

export function readField(program: Program, field: number, of: Expr): Expr {
  const { type, constants } = program.rules.fields[field];
  if (of.op !== "constant") return { op: "field", type, field, of };
  return constant(type, constants[Number(of.constant) - 1] ?? null);
}

/** `body` is given the expression that reads the item. */
export function iterate(program: Program, how: Iterator, list: Expr, body: (item: Expr) => Expr, name = "it"): Expr {
  const item = program.addLocal(name, itemType(list.type));
  const result = body(readLocal(program, item));
  if (how === "where" && constantOf(result) === 1) return list;
  if (how === "map" && result.op === "local" && result.local === item) return list;
  return { op: how, type: how === "map" ? flatListOf(result.type) : list.type, list, item, body: result };
}

/** Applies `body` to a scalar, or to each item of a list. */
export function lift(program: Program, expr: Expr, body: (item: Expr) => Expr): Expr {
  return isList(expr.type) ? iterate(program, "map", expr, body) : body(expr);
}

export function membersOf(program: Program, team: Expr): Expr {
  const sameTeam = (player: Expr): Expr => equal(readBuiltIn(program, "team", player), team);
  return iterate(program, "where", seatsFrom(none(PLAYER)), sameTeam);
}

export function allTeams(program: Program): Expr {
  return constant(
    listOf(TEAM),
    program.rules.teams.map((_, index) => index + 1),
  );
}

/** Those who are still in, in seat order from `from`. */
export function playersFrom(program: Program, from: Expr): Expr {
  if (!program.uses.eliminate) return seatsFrom(from);
  return iterate(program, "where", seatsFrom(from), (player) => not(readBuiltIn(program, "eliminated", player)));
}
