import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Resource } from "../../rules/traits.ts";
import { allSteps, readsOf, stepsIn, walkThrough, writesOf } from "../../rules/walk.ts";
import type { PlayedGame } from "../../runtime/playtest/playtester.ts";
import type { Finding } from "./playtest.ts";

/**
 * What to make of random games that ran into a limit. Players may well bring about an end that random play never
 * finds, so it is a warning only where they cannot: they have no choice, or nothing changes what the ends depend on.
 */
export function explainUnfinished(rules: Rules, unfinished: PlayedGame[], games: number, hadChoice: boolean): Finding {
  const steps = allSteps({ ...rules, routines: rules.routines.filter(({ exported }) => !exported) });
  const ends = steps.filter((step) => step.do === "finish");
  const { at } = ends[0] ?? steps.find((step) => step.do === "turns") ?? rules.routines[rules.main];
  if (ends.length === 0) {
    const hint = "Add an `end` with a `when` and a `winner`, or a `win` step.";
    return { severity: "error", code: "no-end", at, message: "This game has no way to end.", hint };
  }
  const limits = unfinished.map(({ decisions }) => (decisions > PLAY_LIMITS.decisions ? "decisions" : "turns"));
  const limit = [...new Set(limits)].map((unit) => `${PLAY_LIMITS[unit].toLocaleString("en")} ${unit}`).join(" or ");
  const hint = "Check that play can bring this end about.";
  if (unfinished.length === games && (!hadChoice || areOutOfReach(rules, steps, ends))) {
    const message = `This game seems to have no way to end: every random game went on to the limit of ${limit}.`;
    return { severity: "warning", code: "no-end", at, message, hint };
  }
  const message = `${unfinished.length} of ${games} random games had not ended at the limit of ${limit}.`;
  const doubt = unfinished.length === games && { hint: `Random play may just be slow. ${hint}` };
  return { severity: "note", code: "unfinished", at, message, ...doubt };
}

/** Whether each end lies under a condition that reads only what no step changes. */
function areOutOfReach(rules: Rules, steps: Step[], ends: Step[]): boolean {
  const changed = new Set(
    steps
      .flatMap(writesOf)
      .filter(isValue)
      .map(({ value }) => value),
  );
  const barred = steps.flatMap((step) => {
    if (step.do !== "if") return [];
    let mayChange = false;
    walkThrough(rules, step.if, (node) => {
      mayChange ||= readsOf(node, rules).some((read) => !isValue(read) || changed.has(read.value));
    });
    return mayChange ? [] : stepsIn(step.then);
  });
  return ends.every((end) => barred.includes(end));
}

function isValue(resource: Resource): resource is Resource & { value: number } {
  return typeof resource === "object" && "value" in resource;
}
