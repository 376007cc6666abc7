import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isList } from "../../../rules/layout.ts";
import type { Rules, Score } from "../../../rules/tables.ts";
import { FLAG, itemType } from "../../../rules/types.ts";
import { isLocal, mapOffer, mapParts, mapSteps, substitute } from "../../../rules/walk.ts";
import { countNodes, isCostly, isWorthKeeping, mayFail, op } from "./shapes.ts";
import { FixedTables } from "./tables.ts";
import { narrowTriggers } from "./triggers.ts";

/** A call that would have more parts than this if it were written out stays a call. */
const INLINE_SIZE = 120;
/** A condition with more parts than this is not copied. */
const SHORT_TEST = 20;

/**
 * The same game with quicker expressions. Every index keeps its meaning; fields and locals are added.
 * With `runsEveryStep`, no step is passed over, even where it would do nothing.
 */
export function simplify(rules: Rules, runsEveryStep: boolean): Rules {
  return new Simplifier(rules).run(runsEveryStep);
}

class Simplifier {
  private readonly rules: Rules;
  private readonly tables: FixedTables;
  /** By formula: its simplified body, or none while that is under way. */
  private readonly bodies = new Map<number, Expr | undefined>();
  /** Every circle of formulas has one of these, which is never written out. */
  private readonly recursive = new Set<number>();

  constructor(rules: Rules) {
    this.rules = { ...rules, fields: [...rules.fields], locals: [...rules.locals] };
    this.tables = new FixedTables(this.rules);
  }

  run(runsEveryStep: boolean): Rules {
    const routines = runsEveryStep ? this.rules.routines : narrowTriggers(this.rules);
    const { formulas, actions, modifiers, bots } = this.rules;
    const change = (expr: Expr): Expr => this.simplified(expr);
    const scores = (list: Score[]): Score[] => list.map(({ action, score }) => ({ action, score: change(score) }));
    return {
      ...this.rules,
      routines: routines.map((routine) => ({ ...routine, body: mapSteps(routine.body, change) })),
      actions: actions.map((action) => ({ ...mapOffer(action, change), body: mapSteps(action.body, change) })),
      modifiers: modifiers.map((modifier) => ({
        ...modifier,
        if: change(modifier.if),
        amount: change(modifier.amount),
      })),
      bots: bots.map((bot) => ({ ...bot, prefer: scores(bot.prefer), opening: scores(bot.opening) })),
      formulas: formulas.map((formula, index) => ({ ...formula, body: this.bodyOf(index) ?? formula.body })),
    };
  }

  private simplified(original: Expr): Expr {
    if (original.op === "constant" || original.op === "local") return original;
    const expr = mapParts(original, (part) => this.simplified(part));
    const better = expr.op === "call" ? this.inlined(expr) : (this.tables.lookUp(expr) ?? this.rewritten(expr));
    return better ? { ...this.simplified(better), type: expr.type } : expr;
  }

  private rewritten(expr: Expr): Expr | undefined {
    for (const rewrite of REWRITES) {
      const better = rewrite(expr, this.rules);
      if (better) return better;
    }
    return undefined;
  }

  /** Writing a call out lets its loops fuse with those around it, and shows its shape to the other rules. */
  private inlined({ formula, args }: ExprOf<"call">): Expr | undefined {
    const { params } = this.rules.formulas[formula];
    const body = this.bodyOf(formula);
    if (!body) this.recursive.add(formula);
    if (!body || this.recursive.has(formula)) return undefined;
    const uses = params.map((param) => countNodes(body, (node) => isLocal(node, param)));
    if (args.some((arg, index) => uses[index] > 1 && isWorthKeeping(arg, this.rules))) return undefined;
    const size = args.reduce((sum, arg, index) => sum + uses[index] * (countNodes(arg) - 1), countNodes(body));
    if (size > INLINE_SIZE) return undefined;
    return this.copy(body, new Map(params.map((param, index) => [param, args[index]])));
  }

  /** Each loop of the copy gets an item of its own, so that copies inside one another keep theirs apart. */
  private copy(expr: Expr, locals: ReadonlyMap<number, Expr>): Expr {
    if (expr.op === "local") return locals.get(expr.local) ?? expr;
    if (!("list" in expr)) return mapParts(expr, (part) => this.copy(part, locals));
    const { type } = this.rules.locals[expr.item];
    const item = this.rules.locals.push(this.rules.locals[expr.item]) - 1;
    const inside = new Map(locals).set(expr.item, { op: "local", type, local: item });
    return { ...expr, item, list: this.copy(expr.list, locals), body: this.copy(expr.body, inside) };
  }

  private bodyOf(formula: number): Expr | undefined {
    if (!this.bodies.has(formula)) {
      this.bodies.set(formula, undefined);
      this.bodies.set(formula, this.simplified(this.rules.formulas[formula].body));
    }
    return this.bodies.get(formula);
  }
}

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

/** A short test goes to each part of a list that is put together, which then need not be built. */
const searchOfParts: Rewrite = (expr, rules) => {
  const search = expr.op === "any" ? expr.args[0] : undefined;
  if (search?.op !== "where" || isCostly(search.body, rules) || countNodes(search.body) > SHORT_TEST) return undefined;
  const whole = search.list;
  if (isList(itemType(whole.type))) return undefined;
  const anyIn = (list: Expr): Expr => op("any", FLAG, { ...search, list });
  if (whole.op === "if") return op("if", FLAG, whole.args[0], anyIn(whole.args[1]), anyIn(whole.args[2]));
  if (whole.op === "join") return op("or", FLAG, ...whole.args.map(anyIn));
  return whole.op === "map" && isList(whole.body.type) ? op("any", FLAG, where(whole, anyIn(whole.body))) : undefined;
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

const REWRITES: Rewrite[] = [
  knownBranch,
  oneProjection,
  anyOfParts,
  searchOfParts,
  memberOfParts,
  kindAsFilter,
  piecesAsCells,
];
