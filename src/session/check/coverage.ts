import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import { allSteps, bodiesOf } from "../../rules/walk.ts";
import type { Finding } from "./playtest.ts";

const MOST_NOTES = 10;

/** Notes on what no random game reached: the first step of each stretch, and nothing that lies inside one. */
export function unreached(versions: Rules[], reached: Span[], games: number): Finding[] {
  const ran = new Set(reached.map(lineOf));
  const missed = new Map<string, { at: Span; what: string }>();
  const search = (steps: Step[], what = "reached this step", start?: Span): void => {
    for (const [index, step] of steps.entries()) {
      if (!ran.has(lineOf(step.at))) {
        const at = (index === 0 && start) || step.at;
        missed.set(lineOf(at), { at, what: index === 0 ? what : "reached this step" });
        return;
      }
      for (const branch of branchesOf(step)) search(branch);
    }
  };

  for (const rules of versions) {
    const called = new Set([rules.main, rules.onMove]);
    for (const step of allSteps(rules)) if (step.do === "call" && ran.has(lineOf(step.at))) called.add(step.routine);
    for (const [index, { body }] of rules.routines.entries()) if (called.has(index)) search(body);
    for (const { name, body, at } of rules.actions) search(body, `took the action "${name}"`, at);
  }

  const all = [...missed.values()].sort((a, b) => a.at.line - b.at.line);
  return all.slice(0, MOST_NOTES).map(({ at, what }, index) => ({
    severity: "note",
    code: "not-reached",
    at,
    message: `None of ${games.toLocaleString("en")} random games ${what}.`,
    ...(index === MOST_NOTES - 1 && all.length > MOST_NOTES && { hint: `There are ${all.length} such places in all.` }),
  }));
}

/** One written step becomes several of the core, of which some may never run. So a line counts as a whole. */
function lineOf({ file, line }: Span): string {
  return `${file}:${line}`;
}

function branchesOf(step: Step): Step[][] {
  // The choices that open a `together` run as one with it.
  return step.do === "together" ? [...step.opening.flatMap(bodiesOf), step.body] : bodiesOf(step);
}
