import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isList, NO_NUMBER, noneOf } from "../../../rules/layout.ts";
import { COMPASS } from "../../machine/constants.ts";
import { Piece } from "../../machine/layout.ts";
import { Register } from "../../machine/memory.ts";
import { type Code, js } from "../code.ts";
import { eachBit, filterBits } from "../masks/bits.ts";
import { allocate, freeing, loop, openLoop, type Scope } from "../scope.ts";
import { mayBeNone } from "../simplify/shapes.ts";
import { cleanTest, test, testAll } from "./conditions.ts";
import { bodyScopes, remembered } from "./invariants.ts";
import { compass, offset, read } from "./reads.ts";
import { number, scalar, switchOn } from "./scalars.ts";

/** Writes what to do with one item. */
type Visit = (item: Code) => void;

/** Fusing copies the consumer into each branch of a list. Past this many copies the list is built instead. */
const MOST_COPIES = 6;

/**
 * Writes a loop over the items, fusing filters and projections into it so that no list is built.
 * A single thing counts as a list of one, and none as a list of nothing.
 */
export function each(expr: Expr, scope: Scope, visit: Visit): void {
  const { out } = scope;
  if (!isList(expr.type)) {
    const item = out.once(freeing(scope, () => scalar(expr, scope)));
    if (mayBeNone(expr)) out.branch(js`${item} !== ${noneOf(expr.type)}`, () => visit(item));
    else visit(item);
    return;
  }
  const branches = branchesOf(expr);
  if (scope.invariants.has(expr)) eachStored(list(expr, scope), scope, visit);
  else if (branches > 0 && branches * out.copies <= MOST_COPIES) {
    out.copies *= branches;
    eachBranch(expr, scope, (part) => each(part, scope, visit), visit);
    out.copies /= branches;
  } else if (!eachFused(expr, scope, visit)) eachStored(list(expr, scope), scope, visit);
}

/** The list's address on the heap. It holds what the items were when this ran. */
export function list(expr: Expr, scope: Scope): Code {
  const { unit } = scope;
  if (!isList(expr.type)) return build(scope, () => pushAll(expr, scope));
  const kept = remembered(expr, scope, list);
  if (kept) return kept;
  switch (expr.op) {
    case "call":
    case "constant":
    case "local":
    case "switch":
    case "if":
    case "else":
      return scalar(expr, scope);
    case "value":
    case "field":
      return read(expr, scope);
    case "cells": {
      const holder = expr.of ? scalar(expr.of, scope) : js`0`;
      const isGrowing = unit.rules.zones[expr.zone].board?.shape === "growing";
      if (isGrowing) return allocate(scope, js`boards.inUse(${expr.zone}, ${holder})`);
      return js`H[${offset(unit.constants.cells(expr.zone), holder)}]`;
    }
    case "seats":
      return js`H[${offset(unit.constants.seats(), scalar(expr.args[0], scope))}]`;
    case "neighbors":
      return js`H[${offset(unit.constants.neighbors(), scalar(expr.args[0], scope))}]`;
    case "without":
      return allocate(scope, js`lists.without(${expr.args.map((arg) => list(arg, scope))})`);
    case "distinct":
      return buildSet(scope, (add) => each(expr.args[0], scope, add));
    case "sorted":
      return sorted(expr, scope);
    case "most":
    case "least":
      return best(expr, scope);
    case "reach":
      return reach(expr, scope);
    default:
      return build(scope, () => pushAll(expr, scope));
  }
}

/** The set of seats in a list of players, or of one. None is bit 0. */
export function seatSet(players: Expr, scope: Scope): Code {
  return freeing(scope, () => {
    const seats = scope.out.variable(js`0`);
    each(players, scope, (seat) => scope.out.line(js`${seats} |= 1 << ${seat};`));
    return seats;
  });
}

export function eachStored(list: Code, scope: Scope, visit: Visit): void {
  const { out } = scope;
  const at = out.variable(list);
  const end = out.variable(js`${at} + H[${at}]`);
  loop(scope, js`${end} - ${at}`, js`while (${at} < ${end})`, () => visit(out.variable(js`H[++${at}]`)));
}

export function build(scope: Scope, fill: (start: Code) => void): Code {
  const start = scope.out.variable(js`R[${Register.ScratchTop}]`);
  freeing(scope, () => void fill(start));
  return allocate(scope, js`lists.seal(${start})`);
}

/** Builds a list that holds each item once. */
function buildSet(scope: Scope, fill: (add: Visit, start: Code) => void): Code {
  return build(scope, (start) => {
    const set = scope.out.variable(js`lists.newSet()`);
    fill((item) => scope.out.line(js`lists.pushNew(${start}, ${set}, ${item});`), start);
  });
}

export function push(item: Code, { out }: Scope): void {
  out.line(js`B[R[${Register.ScratchTop}]++] = ${item};`);
}

export function pushAll(expr: Expr, scope: Scope): void {
  const visit: Visit = (item) => push(item, scope);
  if (branchesOf(expr) > 0 && !scope.invariants.has(expr))
    eachBranch(expr, scope, (part) => pushAll(part, scope), visit);
  else each(expr, scope, visit);
}

function branchesOf(expr: Expr): number {
  if (!isList(expr.type)) return 0;
  if (expr.op === "list") return expr.args.length || 1;
  if (expr.op === "switch") return expr.cases.length || 1;
  return ["join", "if", "else"].includes(expr.op) ? 2 : 0;
}

function eachBranch(expr: Expr, scope: Scope, visitAll: (part: Expr) => void, visit: Visit): void {
  const { out } = scope;
  if (expr.op === "switch") switchOn(expr, scope, visitAll);
  else if (expr.op === "if")
    out.branch(
      test(expr.args[0], scope),
      () => visitAll(expr.args[1]),
      () => visitAll(expr.args[2]),
    );
  else if (expr.op === "else") {
    const isEmpty = out.variable(js`true`);
    each(expr.args[0], scope, (item) => {
      out.line(js`${isEmpty} = false;`);
      visit(item);
    });
    out.branch(isEmpty, () => visitAll(expr.args[1]));
  } else if ("args" in expr) expr.args.forEach(visitAll);
}

/** False for a list that has to be built. */
function eachFused(expr: Expr, scope: Scope, visit: Visit): boolean {
  const { unit, out } = scope;
  switch (expr.op) {
    case "where":
      eachWhere(expr, scope, visit);
      return true;
    case "until": {
      const scopeOf = bodyScopes(expr, scope);
      out.exitable((exit) =>
        each(expr.list, scope, (item) => {
          out.line(js`if (${cleanTest(expr.body, scopeOf(item))}) ${exit}`);
          visit(item);
        }),
      );
      return true;
    }
    case "map": {
      const scopeOf = bodyScopes(expr, scope);
      each(expr.list, scope, (item) => each(expr.body, scopeOf(item), visit));
      return true;
    }
    case "cards":
      eachCard(scalar(expr.args[0], scope), scope, visit);
      return true;
    case "pieces": {
      const place = out.variable(js`1`);
      const { length } = unit.layout.places;
      loop(scope, js`${length}`, js`for (; ${place} <= ${length}; ${place}++)`, () =>
        out.branch(js`S[${unit.layout.counts} + ${place}] !== 0`, () => eachCard(place, scope, visit)),
      );
      return true;
    }
    case "range": {
      const [at, last] = expr.args.map((arg) => out.variable(number(arg, scope)));
      loop(scope, js`Math.max(${last} - ${at}, 0) + 1`, js`for (; ${at} <= ${last}; ${at}++)`, () => visit(at));
      return true;
    }
    case "ray": {
      const [cell, column] = [out.variable(scalar(expr.args[0], scope)), out.once(compass(expr.args[1], scope))];
      openLoop(scope, js`while ((${cell} = H[${column} + ${cell} * ${COMPASS}]) !== 0)`, () => visit(cell));
      return true;
    }
    case "reversed": {
      const start = out.once(list(expr.args[0], scope));
      const at = out.variable(js`${start} + H[${start}]`);
      loop(scope, js`H[${start}]`, js`while (${at} > ${start})`, () => visit(out.variable(js`H[${at}--]`)));
      return true;
    }
    default:
      return false;
  }
}

function eachWhere(expr: ExprOf<"where">, scope: Scope, visit: Visit): void {
  const filter = filterBits(expr, scope);
  const scopeOf = bodyScopes(expr, scope);
  const visitIf: Visit = (item) =>
    scope.out.branch(testAll(filter?.rest ?? [expr.body], scopeOf(item)), () => visit(item));
  if (filter) eachBit(filter.bits, scope, visitIf);
  else each(expr.list, scope, visitIf);
}

export function eachCard(place: Code, scope: Scope, visit: Visit): void {
  const { unit, out } = scope;
  const where = out.once(place);
  const card = out.variable(js`S[${offset(unit.layout.bottoms, where)}]`);
  const head = js`for (; ${card} !== 0; ${card} = S[${card} + ${Piece.Next}])`;
  loop(scope, js`S[${offset(unit.layout.counts, where)}]`, head, () => visit(card));
}

export function eachKeyed(
  expr: ExprOf<"sorted" | "most" | "least">,
  scope: Scope,
  visit: (item: Code, key: Code) => void,
): void {
  const scopeOf = bodyScopes(expr, scope);
  each(expr.list, scope, (item) => {
    const inner = scopeOf(item);
    visit(item, scope.out.once(freeing(inner, () => number(expr.body, inner))));
  });
}

function sorted(expr: ExprOf<"sorted">, scope: Scope): Code {
  const start = scope.out.variable(js`R[${Register.ScratchTop}]`);
  eachKeyed(expr, scope, (item, key) => {
    push(item, scope);
    push(key, scope);
  });
  return allocate(scope, js`lists.sealSorted(${start})`);
}

function best(expr: ExprOf<"most" | "least">, scope: Scope): Code {
  const { out } = scope;
  return build(scope, (start) => {
    const record = out.variable(js`${NO_NUMBER}`);
    eachKeyed(expr, scope, (item, key) => {
      const beats = js`${record} === ${NO_NUMBER} || ${key} ${expr.op === "most" ? js`>` : js`<`} ${record}`;
      out.line(js`if (${beats}) { ${record} = ${key}; R[${Register.ScratchTop}] = ${start}; }`);
      out.branch(js`${key} === ${record}`, () => push(item, scope));
    });
  });
}

/** The list being built is its own queue. */
function reach(expr: ExprOf<"reach">, scope: Scope): Code {
  const { out } = scope;
  return buildSet(scope, (add, start) => {
    const scopeOf = bodyScopes(expr, scope);
    each(expr.list, scope, add);
    const at = out.variable(start);
    openLoop(scope, js`while (${at} < R[${Register.ScratchTop}])`, () => {
      const inner = scopeOf(out.variable(js`B[${at}++]`));
      freeing(inner, () => void each(expr.body, inner, add));
    });
  });
}
