import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { CARD, elementType, FLAG, itemType, KIND, listOf, NUMBER, PLAYER, TEXT } from "../../rules/types.ts";
import { arithmetic, choice, equal, flag, none, not, number, op } from "../program/build.ts";
import { type CallSite, callFormula } from "../program/callables.ts";
import { cardsOf, unify } from "../program/convert.ts";
import { any, contains, first, single } from "../program/lists.ts";
import { type Scope, withMe } from "../program/scope.ts";
import { isTally } from "../program/tallies.ts";
import { isNested, isUnknown } from "../program/types.ts";
import { respell, rewrite } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { closest, quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { boardFunctions } from "./boards.ts";
import { family, usable } from "./cards.ts";
import { asItems, end, failWithoutKey, groups, lowerKey, orderKey, runs, subsets } from "./lists.ts";
import { demandList, lower, lowerAs, lowerList, overItems } from "./lower.ts";
import { demand, describe, mismatch, retypeColumn } from "./mismatch.ts";
import { findLocal, readDeclared } from "./names.ts";

export interface BuiltIn {
  /** How it is written. An argument that ends in `?` may be left out, and one that ends in dots may be repeated. */
  form: string;
  lower(scope: Scope, args: Ast[]): Expr;
}

export const FUNCTIONS = new Map(
  Object.entries<BuiltIn>({
    count: { form: "count(list)", lower: (scope, [list]) => count(scope, list) },
    any: { form: "any(list)", lower: (scope, [list]) => any(contents(scope, list)) },
    empty: { form: "empty(list)", lower: (scope, [list]) => not(any(contents(scope, list))) },
    all: { form: "all(list by condition)", lower: (scope, [list]) => all(scope, list) },
    sum: { form: "sum(numbers)", lower: (scope, [list]) => sum(scope, list) },
    min: { form: "min(numbers...)", lower: (scope, args) => extreme(scope, args, "min") },
    max: { form: "max(numbers...)", lower: (scope, args) => extreme(scope, args, "max") },
    abs: { form: "abs(number)", lower: (scope, [arg]) => abs(scope, arg) },
    first: { form: "first(list, count?)", lower: (scope, args) => end(scope, args, "first") },
    last: { form: "last(list, count?)", lower: (scope, args) => end(scope, args, "last") },
    top: { form: "top(zone, count?)", lower: (scope, args) => end(scope, args, "last") },
    subsets: { form: "subsets(list, size?)", lower: subsets },
    groups: { form: "groups(list by key)", lower: (scope, [list]) => groups(scope, list) },
    runs: { form: "runs(list by key, size?)", lower: runs },
    words: { form: "words(text)", lower: (scope, [text]) => split(lowerAs(scope, text, TEXT), "words") },
    reversed: { form: "reversed(list)", lower: (scope, [list]) => rearranged("reversed", lowerList(scope, list)) },
    distinct: { form: "distinct(list)", lower: (scope, [list]) => rearranged("distinct", collected(scope, list)) },
    collect: { form: "collect(list by value)", lower: (scope, [list]) => collected(scope, list) },
    sorted: { form: "sorted(list by key)", lower: (scope, [list]) => ranked(scope, list, "sorted") },
    most: { form: "most(list by key)", lower: (scope, [list]) => ranked(scope, list, "most") },
    least: { form: "least(list by key)", lower: (scope, [list]) => ranked(scope, list, "least") },
    position: { form: "position(list, item)", lower: (scope, [list, item]) => position(scope, list, item) },
    matches: { form: "matches(list, list)", lower: (scope, args) => op("matches", NUMBER, ...alike(scope, args)) },
    common: { form: "common(list, list)", lower: (scope, args) => op("common", NUMBER, ...alike(scope, args)) },
    after: { form: "after(player)", lower: (scope, [player]) => op("after", PLAYER, lowerAs(scope, player, PLAYER)) },
    ...boardFunctions(),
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
    const params = form.split(",");
    const least = params.filter((param) => !param.includes("?")).length;
    if (args.length >= least && (args.length <= params.length || form.includes("...")))
      return builtIn.lower(scope, args);
    const hint = `Write it as ${verbatim(form.replace(/\.\.\.|\?/g, ""))}.`;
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

/** `LIST by VALUE` as the list of those values. */
function mapped(scope: Scope, ast: AstOf<"where" | "until" | "by">): Expr {
  return overItems(scope, "map", lowerList(scope, ast.list), ast, (inner) => asItems(inner, lower(inner, ast.body)));
}

/** The same, and anything else as it is. */
function given(scope: Scope, ast: Ast): Expr {
  return ast.is === "by" ? mapped(scope, ast) : lower(scope, ast);
}

function collected(scope: Scope, ast: Ast, expr = given(scope, ast)): Expr {
  return demandList(scope, expr, ast);
}

/** Of a text, the letters count. */
function count(scope: Scope, ast: Ast): Expr {
  const expr = given(scope, ast);
  return scope.program.count(expr.type.is === "text" ? split(expr, "letters") : passing(scope, ast, expr));
}

function split(text: Expr, into: "words" | "letters"): Expr {
  return op("split", listOf(TEXT), text, flag(into === "words"));
}

/** Several tallies add up to one, and the numbers of one to a number. */
function sum(scope: Scope, ast: Ast): Expr {
  const expr = given(scope, ast);
  if (isList(expr.type) && isTally(expr.type.of)) return op("total", expr.type.of, expr);
  return op("sum", NUMBER, isTally(expr.type) ? amounts(expr) : numbers(scope, ast, collected(scope, ast, expr)));
}

function amounts(tally: Expr): Expr {
  return op("amounts", listOf(NUMBER), tally);
}

function numbers(scope: Scope, ast: Ast, list: Expr): Expr {
  if (elementType(list.type).is === "number") return list;
  if (retypeColumn(scope.program, list)) failQuietly();
  const isCards = ["card", "kind", "player"].includes(itemType(list.type).is) && ast.is !== "by";
  if (isCards) failWithoutNumbers(ast, `${verbatim(`count(${ast.source})`)} for how many there are`);
  return scope.program.lift(list, (item) => demand(scope.program, item, NUMBER, ast.is === "by" ? ast.body : ast));
}

function failWithoutNumbers({ source, at }: Ast, instead: string): never {
  return fail(at, "wrong-type", `${quote(source)} holds no numbers.`, `Name a field after a dot, or write ${instead}.`);
}

/** Of a list of flags, only the true ones count. */
function passing(scope: Scope, ast: Ast, expr?: Expr): Expr {
  const list = collected(scope, ast, expr);
  return elementType(list.type).is === "flag" ? scope.program.where(list, (item) => item) : list;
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

/** Among words, the least or greatest in their declared order. */
function extreme(scope: Scope, args: Ast[], which: "min" | "max"): Expr {
  const [arg] = args;
  if (args.length > 1) {
    const orZero = (expr: Expr): Expr =>
      expr.op === "constant" || ("at" in expr && expr.op !== "call") ? expr : op("else", NUMBER, expr, number(0));
    return op(which, NUMBER, op("list", listOf(NUMBER), ...args.map((each) => orZero(lowerAs(scope, each, NUMBER)))));
  }
  const expr = given(scope, arg);
  const list = isTally(expr.type) ? amounts(expr) : collected(scope, arg, expr);
  const better = which === "min" ? "least" : "most";
  const { is } = itemType(list.type);
  if (is === "word" || (is === "number" && isNested(list.type)))
    return first(scope.program.iterate(better, list, (item) => orderKey(scope, item, arg)));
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
    return overItems(scope, how, lowerList(scope, ast.list), ast, (inner) => lowerKey(inner, ast.body));
  if (ast.is === "name" && lower(scope, ast).type.is === "number" && scope.program.names.has(ast.name))
    fail(
      ast.at,
      "wrong-type",
      `${quote(ast.source)} is one number, and ${quote(how)} needs a list.`,
      `Write ${verbatim(`${how}(players by it.${ast.name})`)}.`,
    );
  const list = lowerList(scope, ast);
  if (!["number", "word"].includes(itemType(list.type).is)) failWithoutKey(how, ast);
  return scope.program.iterate(how, list, (item) => orderKey(scope, item, ast));
}

function position(scope: Scope, listAst: Ast, itemAst: Ast): Expr {
  const { program } = scope;
  const lowered = lower(scope, itemAst, listAst.is === "list" ? undefined : lowerList(scope, listAst).type);
  const whole = lowerList(scope, listAst, lowered.type);
  const [list] = unify(program, whole, single(lowered)) ?? mismatch(program, lowered, itemType(whole.type), itemAst);
  const args: CallSite["args"] = [
    ["list", list],
    ["item", demand(program, lowered, elementType(list.type), itemAst)],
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
