import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isList } from "../../../rules/layout.ts";
import type { Rules } from "../../../rules/tables.ts";
import { FLAG, itemType } from "../../../rules/types.ts";
import { isLocal, substitute } from "../../../rules/walk.ts";
import { isCostly, mayFail, op } from "./shapes.ts";

/** Gives an expression that means the same and is quicker, if it knows one. The parts are simplified already. */
type Rewrite = (expr: Expr, rules: Rules) => Expr | undefined;

function where({ list, item }: ExprOf<"map">, body: Expr): Expr {
  return { op: "where", type: list.type, list, item, body };
}

/** Writing out a call often makes a condition constant. */
const knownBranch: Rewrite = (expr) => {
  if (expr.op !== "if" || expr.args[0].op !== "constant") return undefined;
  return expr.args[expr.args[0].constant ? 1 : 2];
};

/** `players.hand.cards` is two projections in a row. As one, the rules below can see what each player gives. */
const oneProjection: Rewrite = (expr) => {
  if (expr.op !== "map" || expr.list.op !== "map" || expr.list.body.op !== "zone") return undefined;
  if (expr.body.op !== "cards" || !isLocal(expr.body.args[0], expr.item)) return undefined;
  return { ...expr.list, type: expr.type, body: { ...expr.body, args: [expr.list.body] } } as Expr;
};

/** `any(players.hand)` asks each hand whether it is empty, and looks at no card. */
const anyOfParts: Rewrite = (expr) => {
  const whole = expr.op === "any" ? expr.args[0] : undefined;
  if (whole?.op === "join" || whole?.op === "else")
    return op("or", FLAG, ...whole.args.map((part) => op("any", FLAG, part)));
  if (whole?.op !== "map" || !isList(whole.body.type)) return undefined;
  return op("any", FLAG, where(whole, op("any", FLAG, whole.body)));
};

/** `x in (list where condition)` tests x alone, and `x in a + b` asks each part, which a zone can answer at once. */
const memberOfParts: Rewrite = (expr, rules) => {
  if (expr.op !== "contains") return undefined;
  const [whole, sought] = expr.args;
  if (isCostly(sought, rules) || mayFail(sought, rules)) return undefined;
  const isIn = (part: Expr): Expr => op("contains", FLAG, part, sought);
  if (whole.op === "join") return op("or", FLAG, ...whole.args.map(isIn));
  if (whole.op === "where") return op("and", FLAG, isIn(whole.list), substitute(whole.body, whole.item, sought));
  if (whole.op === "map" && isList(whole.body.type)) return op("any", FLAG, where(whole, isIn(whole.body)));
  return undefined;
};

/** `hand has King` becomes `any(hand where name == King)`, which is the one form that a zone's counts by kind answer. */
const kindAsFilter: Rewrite = (expr, rules) => {
  if (expr.op !== "contains") return undefined;
  const [kinds, sought] = expr.args;
  if (kinds.op !== "map" || kinds.body.op !== "kind" || !isLocal(kinds.body.args[0], kinds.item)) return undefined;
  if (isCostly(sought, rules)) return undefined;
  return op("any", FLAG, where(kinds, op("==", FLAG, kinds.body, sought)));
};

/** Where cells hold one piece, counting `board.cards where condition` is counting cells, which a mask can do. */
const piecesAsCells: Rewrite = (expr, rules) => {
  if (expr.op !== "count" && expr.op !== "any") return undefined;
  const [items] = expr.args;
  const cards = items.op === "where" ? items.list : items;
  if (cards.op !== "map" || cards.body.op !== "cards" || !isLocal(cards.body.args[0], cards.item)) return undefined;
  if (cards.list.op !== "cells" || rules.zones[cards.list.zone].holds !== 1) return undefined;
  const isTaken = op("any", FLAG, cards.body);
  const piece = op("last", itemType(cards.type), cards.body);
  const keeps = items.op === "where" ? op("and", FLAG, isTaken, substitute(items.body, items.item, piece)) : isTaken;
  return op(expr.op, expr.type, where(cards, keeps));
};

export const REWRITES: Rewrite[] = [knownBranch, oneProjection, anyOfParts, memberOfParts, kindAsFilter, piecesAsCells];
