import type { Expr } from "../../rules/expression.ts";
import { isList, isOnHeap } from "../../rules/layout.ts";
import { elementType, itemType, listOf, NUMBER, type Type } from "../../rules/types.ts";
import { arithmetic, choice, number, op } from "../program/build.ts";
import { asList } from "../program/convert.ts";
import { first, last, only } from "../program/lists.ts";
import type { Scope } from "../program/scope.ts";
import { isPooled, isUnknown } from "../program/types.ts";
import { fail } from "../report.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { lower, lowerAs, lowerList, overItems } from "./lower.ts";
import { demand } from "./mismatch.ts";

// Keys to order by, parts of lists, and lists of lists.

/** A number to order by: a number itself, a flag, or a word's position among its fellows. A list gives a list of them. */
export function orderKey(scope: Scope, expr: Expr, ast: Ast): Expr {
  const { program } = scope;
  if (isList(expr.type) && (isUnknown(expr.type) || ["number", "flag", "word"].includes(itemType(expr.type).is)))
    return program.lift(expr, (item) => orderKey(scope, item, ast));
  if (expr.type.is === "word") return program.readField(program.literals.ranks(expr.type), expr);
  return expr.type.is === "flag" ? choice(expr, number(1), number(0)) : demand(program, expr, NUMBER, ast);
}

/** The parts of a key that is written as a list may differ in type, and one that is none keeps its place, as 0. */
export function lowerKey(scope: Scope, ast: Ast): Expr {
  if (ast.is !== "list") return orderKey(scope, lower(scope, ast), ast);
  const keys = listOf(NUMBER);
  const parts = ast.items.map((item) => {
    const key = lowerKey(scope, item);
    return isList(key.type) ? key : op("list", keys, op("else", NUMBER, key, number(0)));
  });
  return parts.reduce((a, b) => op("join", keys, a, b), parts.shift() ?? op("list", keys));
}

export function slice(list: Expr, from: Expr, to: Expr): Expr {
  return op("slice", list.type, list, from, to);
}

/** `first(list)` or `last(list)`; with a count, that many from that end, in the list's order. */
export function end(scope: Scope, [ast, count]: Ast[], which: "first" | "last"): Expr {
  const list = lowerList(scope, ast);
  if (!count) return which === "first" ? first(list) : last(list);
  const turned = (items: Expr): Expr => (which === "first" ? items : op("reversed", items.type, items));
  return turned(slice(turned(list), number(1), lowerAs(scope, count, NUMBER)));
}

/** Joins the lists that `make` gives for each of the sizes, which are one number or several. */
function forSizes(scope: Scope, ast: Ast, make: (size: Expr) => Expr): Expr {
  const sizes = lower(scope, ast);
  const type: Type = isList(sizes.type) ? listOf(NUMBER) : NUMBER;
  return scope.program.lift(demand(scope.program, sizes, type, ast), make);
}

export function subsets(scope: Scope, [ast, sizes]: Ast[]): Expr {
  const { program } = scope;
  const list = lowerList(scope, ast);
  const ofSize = (items: Expr, size: Expr): Expr => op("subsets", listOf(list.type), items, size);
  if (sizes) return forSizes(scope, sizes, (size) => ofSize(list, size));
  return program.iterate("map", only(list), (items) =>
    program.lift(op("range", listOf(NUMBER), number(1), program.count(items)), (size) => ofSize(items, size)),
  );
}

/** Cards, players and places can be told apart as keys, though they have no order to speak of. */
export function groups(scope: Scope, ast: Ast): Expr {
  const keyOf = (key: Expr, source: Ast): Expr =>
    isOnHeap(key.type) || key.type.is === "word" ? orderKey(scope, key, source) : key;
  if (ast.is !== "by") return scope.program.iterate("groups", lowerList(scope, ast), (item) => keyOf(item, ast));
  return overItems(scope, "groups", lowerList(scope, ast.list), ast, (inner) =>
    ast.body.is === "list" ? lowerKey(inner, ast.body) : keyOf(lower(inner, ast.body), ast.body),
  );
}

/** With sizes, it gives the shorter runs inside the longest ones too. */
export function runs(scope: Scope, [ast, sizes]: Ast[]): Expr {
  const { program } = scope;
  const longest = longestRuns(scope, ast);
  if (!sizes) return longest;
  const plus = (a: Expr, b: Expr): Expr => arithmetic("+", a, b, ast.at);
  const windows = (run: Expr, size: Expr): Expr => {
    const beyond = arithmetic("-", size, number(1), ast.at);
    const starts = op("range", listOf(NUMBER), number(1), arithmetic("-", program.count(run), beyond, ast.at));
    return program.lift(starts, (start) => only(slice(run, start, plus(start, beyond))));
  };
  const all = program.iterate("map", longest, (run) => forSizes(scope, sizes, (size) => windows(run, size)));
  return op("distinct", all.type, all);
}

function longestRuns(scope: Scope, ast: Ast): Expr {
  const { program } = scope;
  const step = (key: Expr, source: Ast): Expr =>
    demand(program, key.type.is === "word" ? orderKey(scope, key, source) : key, NUMBER, source);
  if (ast.is === "by")
    return overItems(scope, "runs", lowerList(scope, ast.list), ast, (inner) => step(lower(inner, ast.body), ast.body));
  const list = lowerList(scope, ast);
  if (!["number", "word"].includes(elementType(list.type).is)) failWithoutKey("runs", ast);
  return program.iterate("runs", list, (item) => step(item, ast));
}

export function failWithoutKey(name: string, { source, at }: Ast): never {
  const hint = `Add a key: ${verbatim(`${name}(${source} by ...)`)}.`;
  return fail(at, "wrong-type", `${quote(name)} needs to know what to compare.`, hint);
}

/** What a list takes of a value for each item: a zone's cards, and else the value itself. */
export function asItems({ program }: Scope, value: Expr): Expr {
  return program.isPlainZone(value.type) || isPooled(value.type) ? asList(program, value) : value;
}
