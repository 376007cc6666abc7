import type { Rules } from "./tables.ts";
import { allSteps } from "./walk.ts";

/** The actions whose moves are tried before they are allowed, for their own `after` or for an `act` that makes a demand. */
export function triedActions(rules: Rules): Set<number> {
  const demanded = allSteps(rules).flatMap((step) => (step.do === "act" && step.demands ? step.actions : []));
  return new Set([...rules.actions.flatMap(({ after }, index) => (after ? index : [])), ...demanded]);
}
