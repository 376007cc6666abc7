// Follows a condition down to the part that fails. Each part is compiled as a formula of its own, so the runtime answers.
import type { Written } from "../../compiler/index.ts";
import type { Expr } from "../../rules/expression.ts";
import type { Rules } from "../../rules/tables.ts";
import { exprsIn, exprsOf, freeLocals, offerOf, walkThrough } from "../../rules/walk.ts";
import type { Inquiry, Locals } from "../../runtime/index.ts";
import { spellDatum } from "../spelling.ts";
import type { Reason } from "./reason.ts";

const MOST_VALUES = 6;
const LONGEST_VALUE = 120;

/** The rules with a formula for each part of what these actions offer, and those formulas' indexes. */
export function withProbes(rules: Rules, actions: readonly number[]): { rules: Rules; probes: Map<Expr, number> } {
  const formulas = [...rules.formulas];
  const probes = new Map<Expr, number>();
  const offers = actions.map((action) => offerOf(rules.actions[action]));
  walkThrough(rules, offers, (body) => {
    if (!("op" in body) || probes.has(body)) return;
    probes.set(body, formulas.length);
    formulas.push({ name: `probe ${formulas.length}`, params: [...freeLocals(body)], body, exported: true });
  });
  return { rules: { ...rules, formulas }, probes };
}

export class Prober {
  constructor(
    private readonly rules: Rules,
    private readonly probes: ReadonlyMap<Expr, number>,
    private readonly written: Written,
    private readonly inquiry: Inquiry,
  ) {}

  /** Why a condition does not hold. Parts that read what is not picked yet are passed over, so there may be no reason. */
  whyFalse(condition: Expr, locals: Locals): Reason[] {
    if (condition.op === "and")
      return condition.args.map((part) => () => this.whyFalse(part, locals)).reduce(firstFound, []);
    if (!this.isKnown(condition, locals) || this.read(condition, locals)) return [];
    if (condition.op === "or") return condition.args.flatMap((part) => this.whyFalse(part, locals));
    const inner = this.branchOf(condition, locals);
    const found = inner ? this.whyFalse(...inner) : [];
    if (found.length > 0) return found;
    const { source, at } = this.written.get(condition) ?? {};
    if (source) return [{ says: `\`${source}\` does not hold.`, at, values: this.valuesIn(condition, locals) }];
    return condition.op === "any" ? this.whyEmpty(condition.args[0], locals) : [];
  }

  /** Why the list lacks the item. Nothing if it is not even among those that the list is sifted from. */
  whyLacking(list: Expr, item: number, locals: Locals): Reason[] {
    const has = (part: Expr): boolean => this.items(part, locals).includes(item);
    const inner = this.branchOf(list, locals);
    if (inner) return this.whyLacking(inner[0], item, inner[1]);
    switch (list.op) {
      case "where":
        return has(list.list)
          ? this.whyFalse(list.body, new Map(locals).set(list.item, item))
          : this.whyLacking(list.list, item, locals);
      case "else":
        if (this.items(list.args[0], locals).length === 0) return this.whyLacking(list.args[1], item, locals);
        return this.whyLacking(list.args[0], item, locals);
      case "join":
      case "distinct":
      case "reversed":
        return list.args.flatMap((part) => this.whyLacking(part, item, locals));
      case "without":
        return has(list.args[0])
          ? this.contents(list.args[1], locals, "It is taken out, with")
          : this.whyLacking(list.args[0], item, locals);
      case "sorted":
      case "most":
      case "least":
      case "until":
        return has(list.list) ? this.contents(list, locals, "It is not in") : this.whyLacking(list.list, item, locals);
      default:
        return [];
    }
  }

  whyEmpty(list: Expr, locals: Locals): Reason[] {
    if (!this.isKnown(list, locals) || this.items(list, locals).length > 0) return [];
    // The compiler sifts a card's own pick by whether the rest of it can be made.
    if (list.op === "where" && !this.written.has(list)) {
      const [first] = this.items(list.list, locals);
      return first === undefined ? this.whyEmpty(list.list, locals) : this.whyLacking(list, first, locals);
    }
    const { source, at } = this.labelOf(list) ?? {};
    return source
      ? [{ says: `There is nothing to pick from \`${source}\`.`, at, values: this.valuesIn(list, locals) }]
      : [];
  }

  /** `opening` is followed by the list as it was written. */
  contents(list: Expr, locals: Locals, opening: string): Reason[] {
    const { source, at } = this.labelOf(list) ?? {};
    return source ? [{ says: `${opening} \`${source}\`.`, at, values: [this.valueOf(list, source, locals)] }] : [];
  }

  items(list: Expr, locals: Locals): number[] {
    return this.inquiry.items(this.read(list, locals));
  }

  private read(expr: Expr, locals: Locals): number {
    return this.inquiry.evaluate(this.probes.get(expr) as number, locals);
  }

  private isKnown(expr: Expr, locals: Locals): boolean {
    return [...freeLocals(expr)].every((local) => locals.has(local));
  }

  /** The one expression that gives this one's value here: a formula's body, or the case that applies. */
  private branchOf(expr: Expr, locals: Locals): [Expr, Locals] | undefined {
    if (expr.op === "if") return [expr.args[this.read(expr.args[0], locals) ? 1 : 2], locals];
    if (expr.op === "==" && expr.args[0].op === "switch" && !this.written.has(expr)) return [expr.args[0], locals];
    if (expr.op === "switch") {
      const chosen = expr.cases[this.read(expr.on, locals) - 1];
      return chosen && [chosen, locals];
    }
    if (expr.op !== "call") return undefined;
    const { params, body } = this.rules.formulas[expr.formula];
    return [body, new Map(params.map((local, at) => [local, this.read(expr.args[at], locals)]))];
  }

  /** A conversion has no text of its own. */
  private labelOf(expr: Expr): ReturnType<Written["get"]> {
    return exprsIn(expr)
      .map((part) => this.written.get(part))
      .find(Boolean);
  }

  private valuesIn(expr: Expr, locals: Locals): NonNullable<Reason["values"]> {
    const values = new Map<string, Expr>();
    const parts = [...exprsOf(expr)];
    for (const part of parts) {
      const { source } = this.written.get(part) ?? {};
      const isShown = source && part.op !== "constant" && !values.has(source) && this.isKnown(part, locals);
      if (isShown) values.set(source, part);
      parts.push(...exprsOf(part));
    }
    return [...values].slice(0, MOST_VALUES).map(([source, part]) => this.valueOf(part, source, locals));
  }

  private valueOf(expr: Expr, of: string, locals: Locals): { of: string; is: string } {
    const is = spellDatum(this.inquiry.datum(this.read(expr, locals), expr.type));
    return { of, is: is.length > LONGEST_VALUE ? `${is.slice(0, LONGEST_VALUE)}…` : is };
  }
}

/** Later conditions are not tried, since an earlier one may be what keeps them from a fault. */
export function firstFound(found: Reason[], next: () => Reason[]): Reason[] {
  return found.length > 0 ? found : next();
}
