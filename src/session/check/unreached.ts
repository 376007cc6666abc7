import { LIBRARY } from "../../compiler/source.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Resource } from "../../rules/traits.ts";
import { allSteps, bodiesOf, readsOf, stepsIn, valuesIn, walkThrough, writesOf } from "../../rules/walk.ts";
import type { PlayedGame } from "../../runtime/playtest/playtester.ts";
import type { Finding } from "./playtest.ts";

// What the random games of a playtest did not reach: some of the steps, or an end.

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
    // Random players take no action that is open at any time.
    for (const { name, body, at, anytime } of rules.actions)
      if (!anytime) search(body, `took the action "${name}"`, at);
  }

  const all = [...missed.values()]
    .filter(({ at }) => !at.file.startsWith(LIBRARY))
    .sort((a, b) => a.at.line - b.at.line);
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
  const limit = [...new Set(unfinished.map(limitOf))].join(" or ");
  const hint = "Check that play can bring this end about.";
  if (unfinished.length === games && (!hadChoice || areOutOfReach(rules, steps, ends))) {
    const message = `This game seems to have no way to end: every random game went on to the limit of ${limit}.`;
    return { severity: "warning", code: "no-end", at, message, hint };
  }
  const message = `${unfinished.length} of ${games} random games had not ended at the limit of ${limit}.`;
  const doubt = unfinished.length === games && { hint: `Random play may just be slow. ${hint}` };
  return { severity: "note", code: "unfinished", at, message, ...doubt };
}

/** A slow game is given up before the limit of play. */
function limitOf({ turns, decisions }: PlayedGame): string {
  const isOfTurns = turns >= PLAY_LIMITS.turns && decisions <= PLAY_LIMITS.decisions;
  return isOfTurns
    ? `${PLAY_LIMITS.turns.toLocaleString("en")} turns`
    : `${(decisions - 1).toLocaleString("en")} decisions`;
}

/** Whether each end lies under a condition that reads only what no step changes. */
function areOutOfReach(rules: Rules, steps: Step[], ends: Step[]): boolean {
  const changed = new Set(valuesIn(steps.flatMap(writesOf)));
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
