import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { depthOf, isList } from "../../../rules/layout.ts";
import { itemType, type Type } from "../../../rules/types.ts";
import { Register } from "../../machine/memory.ts";
import { flag, type Js, js } from "../code.ts";
import { allocate, freeing, type JsScope, openLoop } from "../scope.ts";
import { bodyScopes } from "./invariants.ts";
import { each, kept, list, push, pushKeyed, type Visit } from "./lists.ts";
import { datum, number } from "./scalars.ts";

// Lists of lists, and keys that are lists.

/** The arguments that tell `NestedLists` how to compare data of this type. */
export function likeness(type: Type): Js {
  return js`${depthOf(type)}, ${flag(itemType(type).is === "text")}`;
}

/** One list is overwritten with each subset in turn. */
export function eachSubset({ args }: ExprOf<"subsets">, scope: JsScope, visit: Visit): void {
  const whole = scope.out.variable(list(args[0], scope));
  const walk = allocate(scope, js`lists.nested.firstSubset(${whole}, ${number(args[1], scope)})`);
  openLoop(scope, js`for (; ${walk} !== 0; ${walk} = lists.nested.nextSubset(${whole}, ${walk}))`, () => visit(walk));
}

export function eachOnly(inner: Expr, scope: JsScope, visit: Visit): void {
  const address = scope.out.once(datum(inner, scope));
  scope.out.branch(js`${address} !== 0`, () => visit(address));
}

export function grouped(expr: ExprOf<"groups" | "runs">, scope: JsScope): Js {
  const start = pushKeyed(expr, scope);
  return allocate(scope, js`lists.nested.${expr.op === "groups" ? js`sealGroups` : js`sealRuns`}(${start})`);
}

/** `most` or `least` by keys that are lists. Only the best key so far is kept. */
export function bestByLists(expr: ExprOf<"most" | "least">, scope: JsScope): Js {
  const { out } = scope;
  const start = out.variable(js`R[${Register.ScratchTop}]`);
  const scopeOf = bodyScopes(expr, scope);
  each(expr.list, scope, (item) => {
    const inner = scopeOf(item);
    const sign = expr.op === "most" ? 1 : -1;
    const isAsGood = freeing(inner, () => js`lists.nested.challenge(${start}, ${list(expr.body, inner)}, ${sign})`);
    out.branch(isAsGood, () => push(kept(item, expr.list.type, scope), scope));
  });
  return allocate(scope, js`lists.nested.sealChallenged(${start})`);
}

export function hasListKeys({ body }: { body: Expr }): boolean {
  return isList(body.type);
}
