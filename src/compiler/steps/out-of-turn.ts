// Play that does not wait for one player: sealed phases, and actions that may be taken at any time.
import type { Action } from "../../rules/action.ts";
import { pausesFor } from "../../rules/core-steps.ts";
import { isList } from "../../rules/layout.ts";
import { describeLine, type Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Callee } from "../../rules/traits.ts";
import { FLAG, PLAYER } from "../../rules/types.ts";
import { allSteps, calleesOf, stepsIn } from "../../rules/walk.ts";
import { readPlayers } from "../expressions/lower.ts";
import { findLocal } from "../expressions/names.ts";
import { and, assign, block, flag, not } from "../program/build.ts";
import { type CallSite, callRoutine } from "../program/callables.ts";
import type { Program } from "../program/program.ts";
import { bind, chain, type Scope, withMe } from "../program/scope.ts";
import type { StepSpec } from "../schema/steps.ts";
import { NAME, quote } from "../spelling.ts";
import { sourceOf } from "../yaml/nodes.ts";
import { lowerSteps } from "./lower.ts";

/** The steps are a routine, so that each player has a run of their own. It gets copies of the locals that it names. */
export function privately(scope: Scope, spec: StepSpec<"privately">, at: Span): Step {
  const { program, bound, body } = scope;
  const players = readPlayers(scope, spec.privately);
  const spelled = new Set(sourceOf(spec.do).match(new RegExp(NAME, "gu")));
  const names = new Set([...Array.from(chain(bound), ({ name }) => name), ...body.locals.keys()]);
  const args = [...names].flatMap((name): CallSite["args"] => {
    const local = spelled.has(name) && findLocal(scope, name, at);
    return local ? [[name, local]] : [];
  });
  const lowerBody = (inner: Scope): Step[] => {
    const copies = args.map(([name, arg]) => program.keep(name, findLocal(inner, name) ?? arg, at));
    inner.body.locals.clear();
    const own = copies.reduce((outer, [, copy], index) => bind(outer, args[index][0], copy), inner);
    return [...copies.map(([step]) => step), ...lowerSteps(own, spec.do)];
  };
  const me = program.addLocal("me", PLAYER);
  // A reload finds a routine by its name, which must therefore outlast an edit.
  const number = program.rules.routines.filter(({ name }) => name.startsWith("privately ")).length + 1;
  const site = { name: `privately ${number}`, at, args };
  return {
    do: "privately",
    players,
    me,
    body: [callRoutine(withMe(scope, program.readLocal(me)), site, at, lowerBody)],
    at,
  };
}

/** Once all steps are compiled: makes the picks of sealed phases private, and keeps interruptions from nesting. */
export function settleOutOfTurn(program: Program): void {
  const { rules, report } = program;
  for (const phase of allSteps(rules).filter((step) => step.do === "privately")) {
    const { steps, actions } = reachedFrom(rules, phase.body);
    for (const action of actions) Object.assign(action, { open: false, private: true });
    const stray = steps.find((step) => pausesFor(step) !== "nothing" && !asksOnePlayer(step));
    if (!stray) continue;
    const message = `This waits for several players, and may run under the \`privately\` of ${describeLine(phase.at, stray.at.file)}, where each plays alone.`;
    report.error(stray.at, "impossible", message, "Put it after those steps.");
  }
  for (const action of rules.actions.filter(({ anytime }) => anytime)) {
    const waits = reachedFrom(rules, action.body).steps.filter((step) => pausesFor(step) !== "nothing");
    const stray = waits.find((step) => step.do === "turns" || step.do === "privately");
    if (stray && rules.free) {
      // The file asked for none of this: a trigger of its own leads here from one of the table's moves.
      delete action.anytime;
      continue;
    }
    if (stray) {
      const message = `${quote(action.name)} may be taken at any time, so it cannot hold ${quote(stray.do)}.`;
      report.error(
        stray.at,
        "impossible",
        message,
        "Let the action set a value, which the turn or the flow then tests.",
      );
    }
    if (waits.length > 0) allowOneAtATime(program, action);
  }
}

function asksOnePlayer(step: Step): boolean {
  return step.do === "choose" || (step.do === "act" && !isList(step.by.type));
}

/** All the steps that these may run and the actions that they offer, apart from those that interrupt them. */
function reachedFrom(rules: Rules, body: Step[]): { steps: Step[]; actions: Action[] } {
  const steps = stepsIn(body);
  const reached = new Set<Callee>();
  for (const step of steps) {
    for (const callee of calleesOf(step, rules)) {
      const isListed = "actions" in step && step.actions.some((action) => rules.actions[action] === callee);
      if (reached.has(callee) || ("anytime" in callee && !isListed) || !Array.isArray(callee.body)) continue;
      reached.add(callee);
      stepsIn(callee.body, steps);
    }
  }
  return { steps, actions: [...reached].filter((callee) => "picks" in callee) };
}

/** An offer cannot be answered with another offer, or the questions would pile up without end. */
function allowOneAtATime(program: Program, action: Action): void {
  const value = program.internalValue("interrupted", FLAG);
  const { at, body } = action;
  action.if = and(not(program.readValue(value)), action.if ?? flag(true));
  action.body = [assign({ value }, flag(true), at), block(body, at), assign({ value }, flag(false), at)];
}
