import type { Action } from "../action.ts";
import type { Step } from "../step.ts";
import type { Routine, Rules } from "../tables.ts";
import { calleesOf, stepsIn, targetsOf, walk } from "../walk.ts";

type Steps = Routine | Action;

/**
 * By routine and action: the compiler's own values through which it talks with its caller, such as an event's
 * arguments. One that it saves, uses for an event of its own and puts back is not among them.
 */
export function sharedValues(rules: Rules): Map<Steps, Set<number>> {
  const all = [...rules.routines, ...rules.actions];
  const shared = new Map(all.map((steps) => [steps, new Set<number>()]));
  if (!rules.values.some(({ internal }) => internal)) return shared;
  const calls: [caller: Set<number>, callee: Set<number>, saved: number[]][] = [];
  for (const [{ body }, values] of shared) {
    const steps = stepsIn(body);
    const saving = steps.flatMap((step) => (isSaving(rules, step) && step.do === "set" ? step.to : []));
    const saved = saving.flatMap((read) => (read.op === "value" ? read.value : []));
    // A choice's options read the arguments too.
    const offers = steps.flatMap((step) => (step.do === "choose" ? rules.actions[step.action] : []));
    walk([body, offers], (node) => {
      if ("op" in node && node.op === "value" && !saving.includes(node)) values.add(node.value);
    });
    for (const step of steps) {
      for (const target of targetsOf(step))
        if ("value" in target && !saved.includes(target.value)) values.add(target.value);
      for (const callee of calleesOf(step, rules))
        calls.push([values, shared.get(callee as Steps) ?? new Set(), saved]);
    }
  }
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const [caller, callee, saved] of calls) {
      const { size } = caller;
      for (const value of callee) if (rules.values[value].internal && !saved.includes(value)) caller.add(value);
      hasGrown ||= caller.size > size;
    }
  }
  return shared;
}

function isSaving({ locals }: Rules, step: Step): boolean {
  return step.do === "set" && "local" in step.target && locals[step.target.local].name === "saved";
}
