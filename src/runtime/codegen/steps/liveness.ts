import { coreStepOf, flowOf } from "../../../rules/core-steps.ts";
import type { Step } from "../../../rules/step.ts";
import { bodiesOf, boundBy, exprsOf, freeLocals, localsIn, readsOf, targetsOf } from "../../../rules/walk.ts";
import type { Unit } from "../unit.ts";

type Locals = ReadonlySet<number>;

const NOTHING: Locals = new Set();
const union = (...sets: Locals[]): Locals => sets.reduce(both);
const both = (a: Locals, b: Locals): Locals => (b.size === 0 || b === a ? a : new Set([...a, ...b]));
const without = (set: Locals, locals: number[]): Locals =>
  locals.length === 0 ? set : new Set([...set].filter((local) => !locals.includes(local)));

/** Finds the locals that are still needed where a step pauses. Only those are kept, so no stale secret is. */
export class Liveness {
  private readonly kept = new Map<Step, Locals>();
  private readonly loopReads = new Map<Step, Locals>();

  constructor(
    private readonly unit: Unit,
    body: Step[],
  ) {
    if (body.some((step) => unit.pauses(step))) this.before(body, NOTHING, NOTHING, true);
  }

  /** For a loop, at the start of a round; for any other step, at its pause. */
  at(step: Step): Locals {
    return this.kept.get(step) ?? NOTHING;
  }

  /** `stopped` is what is needed after a `stop`. Without `descend`, loops are summed up and not entered again. */
  private before(steps: Step[], after: Locals, stopped: Locals, descend: boolean): Locals {
    return steps.reduceRight((live, step) => this.beforeStep(step, live, stopped, descend), after);
  }

  private beforeStep(step: Step, after: Locals, stopped: Locals, descend: boolean): Locals {
    const inside = (steps: Step[], live = after): Locals => this.before(steps, live, stopped, descend);
    const bodies = bodiesOf(step);
    const reads = this.readsOf(step);
    const keep = (live: Locals): Locals => {
      if (descend) this.kept.set(step, live);
      return live;
    };
    const flow = flowOf(step);
    switch (flow) {
      case "stop":
        return stopped;
      case "finish":
        return reads;
      case "block":
        return union(reads, this.before(bodies.flat(), after, after, descend));
      case "loop":
      case "each": {
        const inRounds = bodies.length > 0 ? union(stopped, this.readsInRound(step)) : NOTHING;
        const head = keep(union(after, inRounds, flow === "loop" ? reads : NOTHING));
        if (descend) inside(bodies.flat(), head);
        return union(head, reads);
      }
      case "on":
      case "branch": {
        const live = flow === "on" ? inside(bodies.flat()) : union(after, ...bodies.map((body) => inside(body)));
        const targets = targetsOf(step);
        const before = without(live, localsIn(targets));
        // A choice pauses before it fills its target, but a step that moves cards has filled it when a trigger asks.
        const isFilled = coreStepOf(step).moves && this.unit.rules.revision !== 1;
        const holders = freeLocals(targets.map((target) => ("of" in target ? target.of : undefined)));
        keep(union(isFilled ? live : before, holders));
        return union(reads, before);
      }
    }
  }

  private readsInRound(step: Step): Locals {
    let reads = this.loopReads.get(step);
    if (!reads) {
      reads = without(this.before(bodiesOf(step).flat(), NOTHING, NOTHING, false), boundBy(step));
      this.loopReads.set(step, reads);
    }
    return reads;
  }

  /** What the step itself reads, apart from the steps inside it. */
  private readsOf(step: Step): Locals {
    const captures = step.do === "choose" ? this.unit.captures[step.action] : [];
    return new Set([...freeLocals(exprsOf(step)), ...localsIn(readsOf(step, this.unit.rules)), ...captures]);
  }
}
