import type { Expr, ExprOf } from "../../../rules/expression.ts";
import type { Rules, Score } from "../../../rules/tables.ts";
import { isLocal, mapOffer, mapParts, mapSteps } from "../../../rules/walk.ts";
import { REWRITES } from "./rewrites.ts";
import { countNodes, isWorthKeeping } from "./shapes.ts";
import { FixedTables } from "./tables.ts";
import { narrowTriggers } from "./triggers.ts";

/** A call that would have more parts than this if it were written out stays a call. */
const INLINE_SIZE = 120;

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
