import type { Expr, ExprOf, Iterator } from "../../../rules/expression.ts";
import { isList, isOnHeap } from "../../../rules/layout.ts";
import { boundBy, exprsOf, findExpr, readsLocal } from "../../../rules/walk.ts";
import { Register } from "../../machine/memory.ts";
import { type Js, js } from "../code.ts";
import { bind, type Invariant, type JsScope } from "../scope.ts";
import { isCostly, shapeOf } from "../simplify/shapes.ts";
import { cleanDatum, datum } from "./scalars.ts";
import { writerOf } from "./writers.ts";

// A search that would be made many times with the same result is made once, and kept in a variable.
// That happens when it is first needed, so a condition before it still spares it and its faults.

/**
 * Keeps what does not depend on a loop's item, such as the `max` in `hand where rank == max(hand.rank)`.
 * Call this before the loop. It gives the scope in which to read the body for an item.
 */
export function bodyScopes({ item, body }: ExprOf<Iterator>, scope: JsScope): (item: Js) => JsScope {
  const searches: Expr[] = [];
  visitSearches(body, [item], scope, (search) => void searches.push(search));
  const inside = keeping(searches, scope);
  return (code) => bind(inside, item, code);
}

/** Keeps what an expression says more than once, which it often does when formulas are written out in it. */
export function keepingRepeats(expr: Expr, scope: JsScope): JsScope {
  const searches: Expr[] = [];
  visitSearches(expr, [], scope, (search) => searches.push(search) > 0);
  if (searches.length < 2) return scope;
  const shapes = new Map(searches.map((search) => [search, shapeOf(search)]));
  const counts = new Map<string | undefined, number>();
  const countOf = (search: Expr): number => counts.get(shapes.get(search)) ?? 0;
  // What lies inside a repeat is not repeated by it.
  visitSearches(expr, [], scope, (search) => {
    counts.set(shapes.get(search), countOf(search) + 1);
    return countOf(search) === 1;
  });
  const repeats = searches.filter((search) => countOf(search) > 1);
  return keeping(repeats, scope);
}

/** The variable that keeps the expression, if there is one. */
export function remembered(expr: Expr, scope: JsScope): Js | undefined {
  const invariant = scope.invariants.get(expr);
  if (!invariant) return undefined;
  const { out } = scope;
  const { isKnown, value, floor } = invariant;
  const invariants = new Map(scope.invariants);
  invariants.delete(expr);
  const inner = { ...scope, invariants };
  out.branch(js`!${isKnown}`, () => {
    out.line(js`${value} = ${floor ? datum(expr, inner) : cleanDatum(expr, inner)};`);
    out.line(js`${isKnown} = true;`);
    if (floor) out.line(js`${floor} = R[${Register.HeapTop}];`);
  });
  return value;
}

/** Declares the variables. Searches that are written alike share theirs. */
function keeping(searches: Expr[], scope: JsScope): JsScope {
  if (searches.length === 0) return scope;
  const { out } = scope;
  const floor = searches.some(({ type }) => isOnHeap(type)) ? out.variable(js`0`) : undefined;
  if (floor) out.allocations++;
  const invariants = new Map(scope.invariants);
  const byShape = new Map<string, Invariant>();
  for (const search of searches) {
    const shape = shapeOf(search);
    const invariant = byShape.get(shape) ?? {
      isKnown: out.variable(js`false`),
      value: out.variable(js`0`),
      floor: isOnHeap(search.type) ? floor : undefined,
    };
    byShape.set(shape, invariant);
    invariants.set(search, invariant);
  }
  return { ...scope, invariants, floors: floor ? [...scope.floors, floor] : scope.floors };
}

/** Visits the costly parts that read none of `items`, nor an item of a loop around them. True looks inside one. */
function visitSearches(
  expr: Expr,
  items: number[],
  scope: JsScope,
  visit: (search: Expr) => boolean | undefined,
): void {
  if (scope.invariants.has(expr) || !isCostly(expr, scope.unit.rules)) return;
  if (!items.some((item) => readsLocal(expr, item)) && !walksSubsets(expr) && !visit(expr)) return;
  const inside = [...items, ...boundBy(expr)];
  for (const part of exprsOf(expr)) visitSearches(part, inside, scope, visit);
}

/** To keep such a list would be to build it, and it may be far too long for that. */
function walksSubsets(expr: Expr): boolean {
  const isWalked = isList(expr.type) && writerOf(expr).datum === undefined;
  return isWalked && findExpr(expr, ({ op }) => op === "subsets") !== undefined;
}
