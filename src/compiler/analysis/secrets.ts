import type { Expr } from "../../rules/expression.ts";
import { namesHidden } from "../../rules/secrecy/offers.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules, Zone } from "../../rules/tables.ts";
import { zoneOf } from "../../rules/types.ts";
import { allSteps } from "../../rules/walk.ts";
import type { Program } from "../program/program.ts";
import type { Report } from "../report.ts";
import { quote } from "../spelling.ts";
import { isMapping, positionOf } from "../yaml/nodes.ts";

/** Tells whether an expression reads something that not everyone sees. */
class Secrets {
  private readonly formulas = new Map<number, boolean>();
  /** Locals that were computed from something hidden. */
  readonly locals = new Set<number>();

  /** `faceDown` is whether single cards may be hidden in an open zone. */
  constructor(
    private readonly rules: Rules,
    private readonly faceDown: boolean,
  ) {}

  reads(expr: Expr | undefined): boolean {
    if (!expr) return false;
    switch (expr.op) {
      case "local":
        return this.locals.has(expr.local);
      case "value":
        return this.rules.values[expr.value].see !== "all" && !this.rules.values[expr.value].internal
          ? true
          : this.reads(expr.of);
      case "field":
        return (this.faceDown && expr.of.type.is === "card") || this.reads(expr.of);
      case "kind":
        return this.faceDown || this.reads(expr.args[0]);
      case "cards":
        return this.hides(expr.args[0], (zone) => zone.see !== "all");
      case "last":
        return this.readsPart(expr.args[0], (zone) => zone.see !== "all" && zone.see !== "top");
      case "count":
      case "any":
        return this.readsPart(expr.args[0], (zone) => zone.see !== "all" && zone.backs !== "all");
      case "call":
        return this.formula(expr.formula) || expr.args.some((arg) => this.reads(arg));
      default:
        return partsOf(expr).some((part) => this.reads(part));
    }
  }

  /** Less than all the faces of a zone is read: its top card, or its count. */
  private readsPart(list: Expr, isHidden: (zone: Zone) => boolean): boolean {
    if (list.op === "cards") return this.hides(list.args[0], isHidden);
    if (list.op === "join") return list.args.some((part) => this.readsPart(part, isHidden));
    return list.op === "map" && list.body.op === "cards"
      ? this.reads(list.list) || this.readsPart(list.body, isHidden)
      : this.reads(list);
  }

  private hides(place: Expr, isHidden: (zone: Zone) => boolean): boolean {
    const zone = this.rules.zones[zoneOf(place.type) ?? -1];
    return (zone ? isHidden(zone) : this.rules.zones.some(isHidden)) || this.reads(place);
  }

  private formula(index: number): boolean {
    if (!this.formulas.has(index))
      this.formulas.set(index, false).set(index, this.reads(this.rules.formulas[index].body));
    return this.formulas.get(index) === true;
  }
}

function partsOf(expr: Expr): (Expr | undefined)[] {
  if ("args" in expr) return expr.args;
  if ("list" in expr) return [expr.list, expr.body];
  if ("cases" in expr) return [expr.on, ...expr.cases];
  return "of" in expr ? [expr.of] : [];
}

/** Marks the actions whose options depend on something hidden. */
export function markSecrets(rules: Rules): void {
  for (const [index, isSecret] of namesHidden(rules).entries())
    rules.actions[index].secret ||= isSecret || rules.actions[index].picks.some(({ always }) => always);
}

/** Everyone sees who is being waited for, so a question that is put only if a secret holds gives that secret away. */
export function warnOfLeaks(rules: Rules, report: Report): void {
  const secrets = new Secrets(rules, false);
  const opensWithQuestion = (steps: Step[]): boolean => {
    const first = steps.find((step) => step.do !== "set" || "value" in step.target);
    if (first?.do === "block" || first?.do === "because") return opensWithQuestion(first.body);
    return first?.do === "choose" || first?.do === "act";
  };
  allSteps(rules).forEach((step) => {
    const isGuard =
      step.do === "if" &&
      [
        [step.then, step.else],
        [step.else, step.then],
      ].some(([one, other]) => opensWithQuestion(one) && other.length === 0);
    const asksSome =
      step.do === "for" &&
      step.list.type.is === "list" &&
      step.list.type.of.is === "player" &&
      opensWithQuestion(step.body);
    const guard = isGuard ? step.if : asksSome ? step.list : step.do === "together" ? step.players : undefined;
    if (!secrets.reads(guard)) return;
    const hint =
      "Ask everyone who might qualify, and put the condition into the choice's `from`, with `optional: true`.";
    report.warn(
      step.at,
      "leak",
      "Whether a player is asked here depends on something hidden, and everyone sees who is being waited for.",
      hint,
    );
  });
}

/** A value with `is` and no `see` is shown to everyone, whatever it is worked out from. */
export function warnOfOpenReadouts({ rules, spec, report }: Program): void {
  const secrets = new Secrets(rules, false);
  for (const { name, formula } of rules.readouts) {
    const keys = spec.values?.[name];
    if (!isMapping(keys) || keys.see || !secrets.reads(rules.formulas[formula].body)) continue;
    const message = `Everyone sees ${quote(name)}, which is worked out from something hidden.`;
    report.warn(positionOf(keys), "leak", message, "Say who may see it: `see: owner`, or `see: all` if that is meant.");
  }
}

export function checkSecrets(program: Program): void {
  markSecrets(program.rules);
  warnOfOpenReadouts(program);
  if (!program.rules.free) warnOfLeaks(program.rules, program.report);
}
