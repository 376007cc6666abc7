import type { Expr } from "../expression.ts";
import type { StepOf } from "../step.ts";
import { builtInValue, type Rules } from "../tables.ts";
import { zoneOf } from "../types.ts";
import { allSteps, exprsOf } from "../walk.ts";
import type { Zone } from "../zone.ts";

/** Whether a card can lie face down in a zone that is otherwise open. */
export function turnsCardsDown(rules: Rules): boolean {
  const faceUp = builtInValue("face_up");
  const mayTurnDown = ({ target, to }: StepOf<"set">): boolean =>
    "value" in target && target.value === faceUp && (to.op !== "constant" || to.constant === 0);
  const startsDown = rules.values[faceUp].starts.includes(0);
  return startsDown || allSteps(rules).some((step) => step.do === "set" && mayTurnDown(step));
}

/**
 * By action: whether its offer names something hidden, itself or through a formula, a `let`, a loop or an argument.
 * Such an action is asked even when it has no option. Saves record those questions, so this rule is part of format 1
 * and must never grow wiser. Where it misses a secret, `tt check` warns.
 */
export function namesHidden(rules: Rules): boolean[] {
  const hasFaceDown = turnsCardsDown(rules);
  const locals = new Set<number>();
  const formulas = new Map<number, boolean>();

  const inPlace = (place: Expr, hides: (zone: Zone) => boolean): boolean => {
    const zone = rules.zones[zoneOf(place.type) ?? -1];
    return (zone ? hides(zone) : rules.zones.some(hides)) || names(place);
  };
  const inPart = (list: Expr, hides: (zone: Zone) => boolean): boolean => {
    if (list.op === "cards") return inPlace(list.args[0], hides);
    if (list.op === "join") return list.args.some((part) => inPart(part, hides));
    return list.op === "map" && list.body.op === "cards" ? names(list.list) || inPart(list.body, hides) : names(list);
  };
  const inFormula = (index: number): boolean => {
    if (!formulas.has(index)) formulas.set(index, false).set(index, names(rules.formulas[index].body));
    return formulas.get(index) === true;
  };
  const isHidden = (expr: Expr): boolean => {
    if (expr.op === "local") return locals.has(expr.local);
    if (expr.op === "value") return rules.values[expr.value].see !== "all" && !rules.values[expr.value].internal;
    if (expr.op === "call") return inFormula(expr.formula);
    return hasFaceDown && (expr.op === "kind" || (expr.op === "field" && expr.of.type.is === "card"));
  };
  const names = (expr: Expr): boolean => {
    if (expr.op === "cards") return inPart(expr, ({ see }) => see !== "all");
    if (expr.op === "last") return inPart(expr.args[0], ({ see }) => see !== "all" && see !== "top");
    if (expr.op === "count" || expr.op === "any")
      return inPart(expr.args[0], ({ see, backs }) => see !== "all" && backs !== "all");
    return isHidden(expr) || exprsOf(expr).some(names);
  };

  const flows = allSteps(rules).flatMap((step): [local: number, from: Expr][] => {
    if (step.do === "set" && "local" in step.target) return [[step.target.local, step.to]];
    if (step.do === "for") return [[step.item, step.list]];
    return step.do === "call" ? step.args.map((arg, at) => [rules.routines[step.routine].params[at], arg]) : [];
  });
  for (let known = -1; known < locals.size; ) {
    known = locals.size;
    for (const [local, from] of flows)
      if (!locals.has(local) && from.type.is !== "player" && names(from)) locals.add(local);
  }
  return rules.actions.map(({ if: condition, after, picks }) => {
    const counts = picks.flatMap(({ count }) => (typeof count === "object" ? [count.min, count.max] : []));
    return [condition, after, ...picks.flatMap((pick) => [pick.from, pick.if, pick.optionalIf]), ...counts].some(
      (expr) => expr && names(expr),
    );
  });
}
