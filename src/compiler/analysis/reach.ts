import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import { allSteps } from "../../rules/walk.ts";

export function eachStep(rules: Rules, visit: (step: Step) => void): void {
  allSteps(rules).forEach(visit);
}
