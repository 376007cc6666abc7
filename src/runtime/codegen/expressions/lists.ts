import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { depthOf, isList, isOnHeap, NO_NUMBER, noneOf } from "../../../rules/layout.ts";
import { elementType, type Type } from "../../../rules/types.ts";
import { COMPASS } from "../../machine/constants.ts";
import { Piece } from "../../machine/layout.ts";
import { Register } from "../../machine/memory.ts";
import { type Js, js } from "../code.ts";
import { eachBit, filterBits } from "../masks/bits.ts";
import { allocate, freeing, type JsScope, loop, openLoop } from "../scope.ts";
import { mayBeNone } from "../simplify/shapes.ts";
import { bodyScopes } from "./invariants.ts";
import { bestByLists, hasListKeys, likeness } from "./nested.ts";
import { compass, offset } from "./reads.ts";
import { cleanDatum, cleanTest, datum, number, testAll } from "./scalars.ts";
import { writerOf } from "./writers.ts";

/** Writes what to do with one item. */
export type Visit = (item: Js) => void;

/** Fusing copies the consumer into each branch of a list. Past this many copies the list is built instead. */
const MOST_COPIES = 6;

/**
 * Writes a loop over the items, fusing filters and projections into it so that no list is built.
 * A single thing counts as a list of one, and none as a list of nothing.
 */
export function each(expr: Expr, scope: JsScope, visit: Visit): void {
  const { out } = scope;
  if (!isList(expr.type)) {
    const item = out.once(cleanDatum(expr, scope));
    if (mayBeNone(expr)) out.branch(js`${item} !== ${noneOf(expr.type)}`, () => visit(item));
    else visit(item);
    return;
  }
  const { parts, each: fused } = scope.invariants.has(expr) ? {} : writerOf(expr);
  const copies = parts?.count(expr) || 1;
  if (parts && copies * out.copies <= MOST_COPIES) {
    out.copies *= copies;
    parts.each(expr, scope, (part) => each(part, scope, visit), visit);
    out.copies /= copies;
  } else if (fused) fused(expr, scope, visit);
  else eachStored(list(expr, scope), scope, visit);
}

/** The address of the list, or of a list of that one thing. */
export function list(expr: Expr, scope: JsScope): Js {
  return isList(expr.type) ? datum(expr, scope) : buildOf(expr.type, scope, () => pushAll(expr, scope));
}

/** The set of seats in a list of players, or of one. None is bit 0. */
export function seatSet(players: Expr, scope: JsScope): Js {
  return freeing(scope, () => {
    const seats = scope.out.variable(js`0`);
    each(players, scope, (seat) => scope.out.line(js`${seats} |= 1 << ${seat};`));
    return seats;
  });
}

export function eachStored(list: Js, scope: JsScope, visit: Visit): void {
  const { out } = scope;
  const at = out.variable(list);
  const end = out.variable(js`${at} + H[${at}]`);
  loop(scope, js`${end} - ${at}`, js`while (${at} < ${end})`, () => visit(out.variable(js`H[++${at}]`)));
}

export function build(scope: JsScope, fill: (start: Js) => void): Js {
  const start = scope.out.variable(js`R[${Register.ScratchTop}]`);
  freeing(scope, () => void fill(start));
  return allocate(scope, js`lists.seal(${start})`);
}

/** Builds a list of this type, or of one such item. Items that are addresses need what was made on the way to them. */
export function buildOf(type: Type, scope: JsScope, fill: (start: Js) => void): Js {
  if (!isOnHeap(elementType(type))) return build(scope, fill);
  const start = scope.out.variable(js`R[${Register.ScratchTop}]`);
  fill(start);
  return allocate(scope, js`lists.seal(${start})`);
}

/** Builds a list that holds each item once. */
export function buildSet(type: Type, scope: JsScope, fill: (add: Visit, start: Js) => void): Js {
  const { out } = scope;
  return buildOf(type, scope, (start) => {
    if (depthOf(type) > 1) {
      const isNew = (item: Js): Js => js`lists.nested.find(${start}, ${item}, ${likeness(elementType(type))}) < 0`;
      fill((item) => out.branch(isNew(item), () => push(kept(item, type, scope), scope)), start);
    } else {
      const set = out.variable(js`lists.newSet()`);
      fill((item) => out.line(js`lists.pushNew(${start}, ${set}, ${item});`), start);
    }
  });
}

/** An item of a list of this type, in a form that outlasts the visit. A subset is overwritten by the next. */
export function kept(item: Js, type: Type, scope: JsScope): Js {
  return isList(elementType(type)) ? allocate(scope, js`lists.copy(${item})`) : item;
}

export function push(item: Js, { out }: JsScope): void {
  out.line(js`B[R[${Register.ScratchTop}]++] = ${item};`);
}

export function pushAll(expr: Expr, scope: JsScope): void {
  const visit: Visit = (item) => push(kept(item, expr.type, scope), scope);
  const { parts } = isList(expr.type) && !scope.invariants.has(expr) ? writerOf(expr) : {};
  if (parts) parts.each(expr, scope, (part) => pushAll(part, scope), visit);
  else each(expr, scope, visit);
}

export function eachOrElse(
  { args }: ExprOf<"else">,
  scope: JsScope,
  visitAll: (part: Expr) => void,
  visit: Visit,
): void {
  const { out } = scope;
  const isEmpty = out.variable(js`true`);
  each(args[0], scope, (item) => {
    out.line(js`${isEmpty} = false;`);
    visit(item);
  });
  out.branch(isEmpty, () => visitAll(args[1]));
}

export function eachUntil(expr: ExprOf<"until">, scope: JsScope, visit: Visit): void {
  const scopeOf = bodyScopes(expr, scope);
  scope.out.exitable((exit) =>
    each(expr.list, scope, (item) => {
      scope.out.line(js`if (${cleanTest(expr.body, scopeOf(item))}) ${exit}`);
      visit(item);
    }),
  );
}

export function eachMapped(expr: ExprOf<"map">, scope: JsScope, visit: Visit): void {
  const scopeOf = bodyScopes(expr, scope);
  each(expr.list, scope, (item) => each(expr.body, scopeOf(item), visit));
}

export function eachPiece(scope: JsScope, visit: Visit): void {
  const { places, counts } = scope.unit.layout;
  const place = scope.out.variable(js`1`);
  loop(scope, js`${places.length}`, js`for (; ${place} <= ${places.length}; ${place}++)`, () =>
    scope.out.branch(js`S[${counts} + ${place}] !== 0`, () => eachCard(place, scope, visit)),
  );
}

export function eachInRange({ args }: ExprOf<"range">, scope: JsScope, visit: Visit): void {
  const [at, last] = args.map((arg) => scope.out.variable(number(arg, scope)));
  loop(scope, js`Math.max(${last} - ${at}, 0) + 1`, js`for (; ${at} <= ${last}; ${at}++)`, () => visit(at));
}

export function eachAlongRay({ args }: ExprOf<"ray">, scope: JsScope, visit: Visit): void {
  const [cell, column] = [scope.out.variable(datum(args[0], scope)), scope.out.once(compass(args[1], scope))];
  openLoop(scope, js`while ((${cell} = H[${column} + ${cell} * ${COMPASS}]) !== 0)`, () => visit(cell));
}

export function eachBackward(items: Expr, scope: JsScope, visit: Visit): void {
  const { out } = scope;
  const start = out.once(list(items, scope));
  const at = out.variable(js`${start} + H[${start}]`);
  loop(scope, js`H[${start}]`, js`while (${at} > ${start})`, () => visit(out.variable(js`H[${at}--]`)));
}

export function eachInSlice({ args: [items, ...bounds] }: ExprOf<"slice">, scope: JsScope, visit: Visit): void {
  const { out } = scope;
  const [from, to] = bounds.map((bound) => out.variable(number(bound, scope)));
  const position = out.variable(js`0`);
  out.exitable((exit) =>
    each(items, scope, (item) => {
      out.line(js`if (++${position} > ${to}) ${exit}`);
      out.branch(js`${position} >= ${from}`, () => visit(item));
    }),
  );
}

export function eachWhere(expr: ExprOf<"where">, scope: JsScope, visit: Visit): void {
  const filter = filterBits(expr, scope);
  const scopeOf = bodyScopes(expr, scope);
  const visitIf: Visit = (item) =>
    scope.out.branch(testAll(filter?.rest ?? [expr.body], scopeOf(item)), () => visit(item));
  if (filter) eachBit(filter.bits, scope, visitIf);
  else each(expr.list, scope, visitIf);
}

export function eachCard(place: Js, scope: JsScope, visit: Visit): void {
  const { unit, out } = scope;
  const where = out.once(place);
  const card = out.variable(js`S[${offset(unit.layout.bottoms, where)}]`);
  const head = js`for (; ${card} !== 0; ${card} = S[${card} + ${Piece.Next}])`;
  loop(scope, js`S[${offset(unit.layout.counts, where)}]`, head, () => visit(card));
}

type Keyed = ExprOf<"sorted" | "most" | "least" | "groups" | "runs">;

/** A key that is none counts as 0, but its item belongs to no group or run. */
export function eachKeyed(expr: Keyed, scope: JsScope, visit: (item: Js, key: Js) => void): void {
  const { out } = scope;
  const { body } = expr;
  const scopeOf = bodyScopes(expr, scope);
  each(expr.list, scope, (item) => {
    const inner = scopeOf(item);
    if (hasListKeys(expr)) visit(item, allocate(scope, js`lists.copy(${list(body, inner)})`));
    else if (expr.op === "groups" || expr.op === "runs") each(body, inner, (key) => visit(item, key));
    else visit(item, out.once(freeing(inner, () => number(body, inner))));
  });
}

/** Opens a list of pairs: each item, and a number that orders it as its key does. */
export function pushKeyed(expr: Keyed, scope: JsScope): Js {
  const start = scope.out.variable(js`R[${Register.ScratchTop}]`);
  eachKeyed(expr, scope, (item, key) => {
    push(kept(item, expr.list.type, scope), scope);
    push(key, scope);
  });
  if (hasListKeys(expr)) scope.out.line(js`lists.nested.rankKeys(${start});`);
  return start;
}

export function sorted(expr: ExprOf<"sorted">, scope: JsScope): Js {
  return allocate(scope, js`lists.sealSorted(${pushKeyed(expr, scope)})`);
}

export function best(expr: ExprOf<"most" | "least">, scope: JsScope): Js {
  const { out } = scope;
  if (hasListKeys(expr)) return bestByLists(expr, scope);
  return buildOf(expr.type, scope, (start) => {
    const record = out.variable(js`${NO_NUMBER}`);
    eachKeyed(expr, scope, (item, key) => {
      const beats = js`${record} === ${NO_NUMBER} || ${key} ${expr.op === "most" ? js`>` : js`<`} ${record}`;
      out.line(js`if (${beats}) { ${record} = ${key}; R[${Register.ScratchTop}] = ${start}; }`);
      out.branch(js`${key} === ${record}`, () => push(kept(item, expr.type, scope), scope));
    });
  });
}

/** The list being built is its own queue. */
export function reach(expr: ExprOf<"reach">, scope: JsScope): Js {
  const { out } = scope;
  return buildSet(expr.type, scope, (add, start) => {
    const scopeOf = bodyScopes(expr, scope);
    each(expr.list, scope, add);
    const at = out.variable(start);
    openLoop(scope, js`while (${at} < R[${Register.ScratchTop}])`, () => {
      const inner = scopeOf(out.variable(js`B[${at}++]`));
      if (depthOf(expr.type) > 1) each(expr.body, inner, add);
      else freeing(inner, () => void each(expr.body, inner, add));
    });
  });
}
