import type { Expr } from "../../rules/expression.ts";
import { isModified } from "../../rules/operators.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import { allSteps, isLocal, readsLocal, targetsOf, valuesIn } from "../../rules/walk.ts";

/**
 * The field that a state with a `see` always equals, once it is set: a clue that is true. Every step that sets it must
 * be like `card.clue = card.suit`, like `(cards where suit == named).clue = named`, or set it to none.
 */
export function fieldToldBy(rules: Rules, value: number): number | undefined {
  if (rules.values[value].starts.some((start) => start !== null)) return undefined;
  const writes = allSteps(rules).filter((step) => valuesIn(targetsOf(step)).includes(value));
  const clears = (step: Step): boolean => step.do === "set" && step.to.op === "constant" && step.to.constant === null;
  const [field, ...others] = new Set(writes.filter((step) => !clears(step)).map((step) => fieldCopied(rules, step)));
  return others.length === 0 ? field : undefined;
}

function fieldCopied(rules: Rules, step: Step): number | undefined {
  if (step.do !== "set" || step.how !== "=" || !("value" in step.target)) return undefined;
  const { to, target } = step;
  const fieldOf = (read: Expr, card: number): number | undefined =>
    read.op === "field" && isLocal(read.of, card) && !isModified(read, rules) ? read.field : undefined;
  if (target.of?.op === "local") return fieldOf(to, target.of.local);
  if (target.of?.op !== "where" || target.of.body.op !== "==" || to.op !== "local") return undefined;
  const { item, body } = target.of;
  const [read] = body.args.filter((side) => readsLocal(side, item));
  return read && body.args.some((side) => isLocal(side, to.local)) ? fieldOf(read, item) : undefined;
}
