import { pausesFor } from "../../rules/core-steps.ts";
import { hasSecrets, secrecyOf } from "../../rules/secrecy/index.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import { triedActions } from "../../rules/trials.ts";
import { zoneOf } from "../../rules/types.ts";
import { readsOf, walkThrough } from "../../rules/walk.ts";
import type { Report } from "../report.ts";
import { quote } from "../spelling.ts";
import { describeSecret } from "./secrets.ts";

/** A move that is only tried must leave no trace, so it may not draw chance, ask anybody or read a secret. */
export function checkTrials(rules: Rules, report: Report): void {
  const tried = triedActions(rules);
  for (const index of tried) {
    const { name, body, after } = rules.actions[index];
    const why = `Moves of ${quote(name)} are tried before they are allowed, because ${after ? "it has `after`" : "an `act` demands the best of them"}.`;
    let isTold = false;
    walkThrough(rules, body, (node) => {
      const deed = !isTold && "do" in node && untriable(node, rules);
      if (!deed) return;
      isTold = true;
      const hint = "Move this step out of the action and its triggers, to follow the `act`.";
      report.error(node.at, "impossible", `${why} A move that is only tried cannot ${deed}.`, hint);
    });
  }
  if (tried.size === 0 || report.failures > 0 || !hasSecrets(rules)) return;
  for (const { at, secret, action } of secrecyOf(rules).peeks) {
    const message = `Moves of ${quote(action)} are tried before they are allowed, and this would tell the mover of ${describeSecret(secret)}.`;
    const hint = "Let the action read and move only what its player sees. Do the rest in steps that follow the `act`.";
    report.error(at, "leak", message, hint);
  }
}

function untriable(step: Step, rules: Rules): string | undefined {
  if (pausesFor(step) !== "nothing") return step.do === "turns" ? "take turns" : "wait for a player";
  if (step.do !== "deal") return readsOf(step, rules).includes("chance") ? "leave anything to chance" : undefined;
  const zone = zoneOf(step.from.type);
  const sources = zone === undefined ? rules.zones : [rules.zones[zone]];
  const mayRefill = step.from.type.is === "place" && sources.some(({ refill }) => refill !== undefined);
  return mayRefill ? "draw from a zone that is shuffled when it runs short" : undefined;
}
