import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { CARD, FLAG, itemType, KIND, listOf, NUMBER, PLACE, PLAYER } from "../../rules/types.ts";
import { arithmetic, choice, equal, none, not, number, op } from "../program/build.ts";
import { type CallSite, callFormula } from "../program/callables.ts";
import { asList, cardsOf, unify } from "../program/convert.ts";
import { any, cardsIn, contains, first, last, single } from "../program/lists.ts";
import { type Scope, withMe } from "../program/scope.ts";
import { isUnknown } from "../program/types.ts";
import { respell, rewrite } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { closest, quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { edge, line, neighbors, reach, toward, turned } from "./boards.ts";
import { family, usable } from "./cards.ts";
import { lower, lowerAs, lowerList, orderKey, overItems } from "./lower.ts";
import { demand, describe, mismatch } from "./mismatch.ts";
import { findLocal, readDeclared } from "./names.ts";

interface BuiltIn {
  /** How it is written. It takes as many arguments as this shows, or more if it ends in dots. */
  form: string;
  lower(scope: Scope, args: Ast[]): Expr;
}

export const FUNCTIONS = new Map(
  Object.entries<BuiltIn>({
    count: { form: "count(list)", lower: (scope, [list]) => scope.program.count(passing(scope, list)) },
    any: { form: "any(list)", lower: (scope, [list]) => any(contents(scope, list)) },
    empty: { form: "empty(list)", lower: (scope, [list]) => not(any(contents(scope, list))) },
    all: { form: "all(list by condition)", lower: (scope, [list]) => all(scope, list) },
    full: { form: "full(zone)", lower: (scope, [places]) => full(scope, places) },
    sum: { form: "sum(numbers)", lower: (scope, [list]) => op("sum", NUMBER, numbers(scope, list)) },
    min: { form: "min(numbers...)", lower: (scope, args) => extreme(scope, args, "min") },
    max: { form: "max(numbers...)", lower: (scope, args) => extreme(scope, args, "max") },
    abs: { form: "abs(number)", lower: (scope, [arg]) => abs(scope, arg) },
    first: { form: "first(list)", lower: (scope, [list]) => first(lowerList(scope, list)) },
    last: { form: "last(list)", lower: (scope, [list]) => last(lowerList(scope, list)) },
    top: { form: "top(zone)", lower: (scope, [list]) => last(lowerList(scope, list)) },
    reversed: { form: "reversed(list)", lower: (scope, [list]) => rearranged("reversed", lowerList(scope, list)) },
    distinct: { form: "distinct(list)", lower: (scope, [list]) => rearranged("distinct", collected(scope, list)) },
    collect: { form: "collect(list by value)", lower: (scope, [list]) => collected(scope, list) },
    sorted: { form: "sorted(list by key)", lower: (scope, [list]) => ranked(scope, list, "sorted") },
    most: { form: "most(list by key)", lower: (scope, [list]) => ranked(scope, list, "most") },
    least: { form: "least(list by key)", lower: (scope, [list]) => ranked(scope, list, "least") },
    position: { form: "position(list, item)", lower: (scope, [list, item]) => position(scope, list, item) },
    matches: { form: "matches(list, list)", lower: (scope, args) => op("matches", NUMBER, ...alike(scope, args)) },
    common: { form: "common(list, list)", lower: (scope, args) => op("common", NUMBER, ...alike(scope, args)) },
    reach: { form: "reach(start by onward)", lower: (scope, [arg]) => reach(scope, arg) },
    after: { form: "after(player)", lower: (scope, [player]) => op("after", PLAYER, lowerAs(scope, player, PLAYER)) },
    neighbor: { form: "neighbor(cell, direction)", lower: (scope, args) => toward(scope, args, "neighbor") },
    ray: { form: "ray(cell, direction)", lower: (scope, args) => toward(scope, args, "ray") },
    neighbors: { form: "neighbors(cell)", lower: (scope, [cell]) => neighbors(scope, cell) },
    line: { form: "line(cells, player...)", lower: (scope, [cells, player]) => line(scope, cells, player) },
    turned: { form: "turned(direction, turns)", lower: turned },
    edge: { form: "edge(tile, direction)", lower: edge },
    family: { form: "family(card)", lower: (scope, [card]) => family(scope.program, lowerAs(scope, card, KIND)) },
    public: { form: "public(value)", lower: (scope, [value]) => ({ ...lower(scope, value), public: true }) },
    usable: { form: "usable(card)", lower: (scope, [card]) => usable(scope, lowerAs(scope, card, CARD), card.at) },
  }),
);

export function lowerCall(scope: Scope, ast: AstOf<"call">): Expr {
  const { program } = scope;
  const { name, args, at, of } = ast;
  const declared = program.names.get(name);
  const builtIn = FUNCTIONS.get(name);
  if (of && declared?.is === "formula")
    return program.lift(lowerSubject(scope, of, ast), (me) =>
      readDeclared(scope, declared, ast, args, withMe(scope, me)),
    );
  if (of && builtIn)
    fail(ast.nameAt, "syntax", `${quote(name)} does not go after a dot.`, rewrite(at, withoutDot(of, ast)));
  if (declared && "params" in declared && (declared.params.length > 0 || !builtIn))
    return readDeclared(scope, declared, ast, args);
  if (builtIn) {
    const { form } = builtIn;
    const fits = form.endsWith("...)")
      ? args.length > 0 && (name !== "line" || args.length < 3)
      : args.length === form.split(",").length;
    if (fits) return builtIn.lower(scope, args);
    const hint = `Write it as ${verbatim(form.replace("...", ""))}.`;
    fail(at, "wrong-type", `${quote(name)} has the wrong number of arguments.`, hint);
  }
  if (program.report.excused.has(name)) failQuietly();
  const near = closest(name, [...program.namesOf("formula"), ...FUNCTIONS.keys()]);
  const hint = declared
    ? `It is a ${declared.is}: write it without brackets.`
    : near
      ? respell(ast.nameAt, near)
      : `Declare it under \`define\`, or use one of ${[...FUNCTIONS.keys()].join(", ")}.`;
  return fail(at, "unknown-name", `There is no formula ${quote(name)}.`, hint);
}

/** The player, or players, for whom `left.owed(2)` is worked out or run. */
export function lowerSubject(scope: Scope, of: Ast, ast: AstOf<"call">): Expr {
  const { name, at } = ast;
  const subject = lower(scope, of, PLAYER);
  if (itemType(subject.type).is === "player") return subject;
  if (isUnknown(subject.type)) return none(PLAYER);
  const message = `Only a player can stand before ${quote(name)}, and ${quote(of.source)} is ${describe(scope.program, subject)}.`;
  return fail(
    at,
    "wrong-type",
    message,
    `Give ${quote(name)} a parameter for it, and write ${verbatim(withoutDot(of, ast))}.`,
  );
}

/** `a.f(b)` as `f(a, b)`. */
function withoutDot(of: Ast, { name, args }: AstOf<"call">): string {
  return `${name}(${[of, ...args].map(({ source }) => source).join(", ")})`;
}

/** `LIST by VALUE` as the list of those values; any other list as it is. */
function collected(scope: Scope, ast: Ast): Expr {
  if (ast.is !== "by") return lowerList(scope, ast);
  return overItems(scope, "map", lowerList(scope, ast.list), ast, (inner) => {
    const value = lower(inner, ast.body);
    return scope.program.isPlainZone(value.type) || isList(value.type) ? asList(scope.program, value) : value;
  });
}

function numbers(scope: Scope, ast: Ast): Expr {
  const list = collected(scope, ast);
  if (itemType(list.type).is === "number") return list;
  const isCards = ["card", "kind", "player"].includes(itemType(list.type).is) && ast.is !== "by";
  if (isCards) failWithoutNumbers(ast, `${verbatim(`count(${ast.source})`)} for how many there are`);
  return scope.program.lift(list, (item) => demand(scope.program, item, NUMBER, ast.is === "by" ? ast.body : ast));
}

function failWithoutNumbers({ source, at }: Ast, instead: string): never {
  return fail(at, "wrong-type", `${quote(source)} holds no numbers.`, `Name a field after a dot, or write ${instead}.`);
}

/** Of a list of flags, only the true ones count. */
function passing(scope: Scope, ast: Ast): Expr {
  const list = collected(scope, ast);
  return itemType(list.type).is === "flag" ? scope.program.where(list, (item) => item) : list;
}

/** A whole board is empty when no card is on it. */
function contents(scope: Scope, ast: Ast): Expr {
  const list = passing(scope, ast);
  return list.op === "cells" ? cardsOf(scope.program, list) : list;
}

function all(scope: Scope, ast: Ast): Expr {
  if (ast.is !== "by" && ast.is !== "where")
    return scope.program.every(lowerAs(scope, ast, listOf(FLAG)), (item) => item);
  const fails = (inner: Scope): Expr => not(lowerAs(inner, ast.body, FLAG));
  return not(any(overItems(scope, "where", lowerList(scope, ast.list), ast, fails)));
}

function full(scope: Scope, ast: Ast): Expr {
  const { program } = scope;
  const lowered = lower(scope, ast, PLACE);
  const places = lowered.type.is === "place" ? lowered : demand(program, lowered, listOf(PLACE), ast);
  const zone = program.zoneOf(places.type);
  const holds = zone?.holds ?? (zone?.board || isUnknown(lowered.type) ? 1 : undefined);
  if (holds === undefined)
    fail(
      ast.at,
      "wrong-type",
      `${quote(ast.source)} is never full.`,
      "Give the zone a `holds`, or compare its `count`.",
    );
  if (zone?.board && zone.holds === undefined) {
    const message = `The cells of ${quote(zone.name)} have no limit, so \`full\` takes one card to fill each.`;
    program.report.warn(
      ast.at,
      "impossible",
      message,
      "Give the zone a `holds`, or test `any` or `count` of the cell.",
    );
  }
  const hasRoom = (place: Expr): Expr =>
    holds === 1 ? not(any(cardsIn(place))) : op("<", FLAG, program.count(cardsIn(place)), number(holds));
  return not(isList(places.type) ? any(program.where(places, hasRoom)) : hasRoom(places));
}

/** Among words, the least or greatest in their declared order. */
function extreme(scope: Scope, args: Ast[], which: "min" | "max"): Expr {
  const [arg] = args;
  if (args.length > 1) {
    const orZero = (expr: Expr): Expr =>
      expr.op === "constant" || ("at" in expr && expr.op !== "call") ? expr : op("else", NUMBER, expr, number(0));
    return op(which, NUMBER, op("list", listOf(NUMBER), ...args.map((each) => orZero(lowerAs(scope, each, NUMBER)))));
  }
  const list = collected(scope, arg);
  const better = which === "min" ? "least" : "most";
  const { is } = itemType(list.type);
  if (is === "word") return first(scope.program.iterate(better, list, (item) => orderKey(scope, item, arg)));
  if (is === "number") return op(which, NUMBER, list);
  return failWithoutNumbers(arg, `${verbatim(`${better}(${arg.source} by ...)`)} for the items themselves`);
}

function abs(scope: Scope, ast: Ast): Expr {
  const magnitude = (value: Expr): Expr =>
    choice(op("<", FLAG, value, number(0)), arithmetic("-", number(0), value, ast.at), value);
  return callFormula(scope, { name: "abs", at: ast.at, args: [["number", lowerAs(scope, ast, NUMBER)]] }, (inner) =>
    magnitude(findLocal(inner, "number") ?? none()),
  );
}

function rearranged(how: "reversed" | "distinct", list: Expr): Expr {
  return op(how, list.type, list);
}

function ranked(scope: Scope, ast: Ast, how: "sorted" | "most" | "least"): Expr {
  if (ast.is === "by")
    return overItems(scope, how, lowerList(scope, ast.list), ast, (inner) =>
      orderKey(inner, lower(inner, ast.body), ast.body),
    );
  if (ast.is === "name" && lower(scope, ast).type.is === "number" && scope.program.names.has(ast.name))
    fail(
      ast.at,
      "wrong-type",
      `${quote(ast.source)} is one number, and ${quote(how)} needs a list.`,
      `Write ${verbatim(`${how}(players by it.${ast.name})`)}.`,
    );
  const list = lowerList(scope, ast);
  if (!["number", "word"].includes(itemType(list.type).is)) {
    fail(
      ast.at,
      "wrong-type",
      `${quote(how)} needs to know what to compare.`,
      `Add a key: ${verbatim(`${how}(${ast.source} by ...)`)}.`,
    );
  }
  return scope.program.iterate(how, list, (item) => orderKey(scope, item, ast));
}

function position(scope: Scope, listAst: Ast, itemAst: Ast): Expr {
  const { program } = scope;
  const lowered = lower(scope, itemAst, listAst.is === "list" ? undefined : lowerList(scope, listAst).type);
  const whole = lowerList(scope, listAst, lowered.type);
  const [list] = unify(program, whole, single(lowered)) ?? mismatch(program, lowered, itemType(whole.type), itemAst);
  const args: CallSite["args"] = [
    ["list", list],
    ["item", demand(program, lowered, itemType(list.type), itemAst)],
  ];
  return callFormula(scope, { name: "position", at: listAst.at, args }, (inner) => {
    const [items, item] = args.map(([name]) => findLocal(inner, name) ?? none());
    const before = program.iterate("until", items, (other) => equal(other, item));
    return choice(contains(items, item), arithmetic("+", program.count(before), number(1), listAst.at), none(NUMBER));
  });
}

/** Cards are alike when they are of one kind. */
function alike(scope: Scope, [a, b]: Ast[]): [Expr, Expr] {
  const { program } = scope;
  const byKind = (list: Expr, ast: Ast): Expr =>
    itemType(list.type).is === "card" ? demand(program, list, listOf(KIND), ast) : list;
  const left = byKind(lowerList(scope, a), a);
  const right = byKind(lowerList(scope, b, left.type), b);
  return unify(program, left, right) ?? mismatch(program, right, left.type, b);
}
