import type { Expr, ExprOf, Operator } from "../../../rules/expression.ts";
import { costOf, guaranteeOf, operatorOf } from "../../../rules/operators.ts";
import type { Rules } from "../../../rules/tables.ts";
import { type Type, zoneOf } from "../../../rules/types.ts";
import {
  boundBy,
  calleesOf,
  exprsIn,
  exprsOf,
  faultsOf,
  findExpr,
  isLocal,
  readsLocal,
  readsOf,
} from "../../../rules/walk.ts";

// What the optimiser can tell of a whole expression, from the traits of its operators and from its shape.

/** An expression with more nodes than this is worth keeping even if it searches nothing. */
const LONG = 9;

export function mayBeNone(expr: Expr): boolean {
  return guaranteeOf(expr) !== "something";
}

/** A list that lies on the heap already. */
export function isStored(list: Expr, rules: Rules): boolean {
  return costOf(list, rules) === "stored";
}

/** Whether it comes out the same in every position, given the same locals. A card's kind counts as part of it. */
export function isFixed(expr: Expr, rules: Rules): boolean {
  const changes = (node: Expr): boolean =>
    node.op !== "local" && (readsOf(node, rules).length > 0 || calleesOf(node, rules).length > 0);
  return !findExpr(expr, changes);
}

/** Whether it may raise a fault, and so must not be worked out where the rules would spare it. */
export function mayFail(expr: Expr, rules: Rules): boolean {
  return findExpr(expr, (node) => faultsOf(node, rules).length > 0) !== undefined;
}

/** Whether it searches, so that working it out twice is worse than keeping it. */
export function isCostly(expr: Expr, rules: Rules): boolean {
  return findExpr(expr, (node) => costOf(node, rules) === "search") !== undefined;
}

export function isWorthKeeping(expr: Expr, rules: Rules): boolean {
  return countNodes(expr) > LONG || isCostly(expr, rules);
}

export function countNodes(expr: Expr, passes: (node: Expr) => boolean = () => true): number {
  return exprsOf(expr).reduce((count, part) => count + countNodes(part, passes), Number(passes(expr)));
}

/** Equal for expressions that are written alike, wherever they stand and whatever their loops call their items. */
export function shapeOf(expr: Expr, items: readonly number[] = []): string {
  if (expr.op === "local" && items.includes(expr.local)) return `item ${items.indexOf(expr.local)}`;
  const { parts } = operatorOf(expr);
  const keys = Object.keys(expr).filter((key) => !(key in parts || key === "type" || key === "at" || key === "item"));
  const inside = items.concat(boundBy(expr));
  return `${expr.type.is} ${JSON.stringify(expr, keys.sort())}(${exprsOf(expr).map((part) => shapeOf(part, inside))})`;
}

/** The parts of a condition that are joined by `and`. */
export function conjuncts(flag: Expr): Expr[] {
  return flag.op === "and" ? flag.args.flatMap(conjuncts) : [flag];
}

/** What a condition says of a card: the zone that it lies in, as `this in field` does, or what it equals. */
export function whereCardIs(condition: Expr, card: number): { zone?: number; equals?: Expr } {
  if (condition.op !== "==" && condition.op !== "contains") return {};
  const beside = (isSide: (side: Expr) => boolean): Expr | undefined =>
    condition.args[1 - condition.args.findIndex(isSide)];
  const places = beside((side) => side.op === "place" && isLocal(side.args[0], card));
  return {
    zone: places && zoneOf(places.type),
    equals: condition.op === "==" ? beside((side) => isLocal(side, card)) : undefined,
  };
}

export function op(name: Operator, type: Type, ...args: Expr[]): Expr {
  return { op: name, type, args } as Expr;
}

/** `zone where name == kind`, whose length the state holds ready. */
interface KindQuery {
  place: ExprOf<"zone">;
  kind: Expr;
}

export function kindQueryOf(list: Expr, rules: Rules): KindQuery | undefined {
  if (list.op !== "where" || list.list.op !== "cards" || list.body.op !== "==") return undefined;
  const [place] = list.list.args;
  const { args } = list.body;
  const side = args.findIndex((arg) => arg.op === "kind" && isLocal(arg.args[0], list.item));
  const kind = side < 0 ? undefined : args[1 - side];
  if (place.op !== "zone" || !kind || readsLocal(kind, list.item) || mayFail(kind, rules)) return undefined;
  return { place: place as ExprOf<"zone">, kind };
}

/** The zones in which the rules count cards of a kind, or ask whether there is one. */
export function zonesCountedByKind(rules: Rules): Set<number> {
  const exprs = exprsIn([rules.routines, rules.actions, rules.formulas, rules.modifiers]);
  const queries = exprs.map((expr) =>
    expr.op === "any" || expr.op === "count" ? kindQueryOf(expr.args[0], rules) : undefined,
  );
  return new Set(queries.flatMap((query) => query?.place.zone ?? []));
}
