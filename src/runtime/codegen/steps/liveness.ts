import { flowOf } from "../../../rules/core-steps.ts";
import type { Step } from "../../../rules/step.ts";
import { bodiesOf, boundBy, exprsOf, freeLocals, localsIn, readsOf, targetsOf } from "../../../rules/walk.ts";
import type { Unit } from "../unit.ts";

type Locals = ReadonlySet<number>;

const union = (...sets: Locals[]): Locals => new Set(sets.flatMap((set) => [...set]));
const NOTHING: Locals = new Set();

/** Finds the locals that are still needed where a step pauses. Only those are kept, so no stale secret is. */
export class Liveness {
  private readonly unit: Unit;
  private readonly kept = new Map<Step, Locals>();
  private readonly loopReads = new Map<Step, Locals>();

  constructor(unit: Unit, body: Step[]) {
    this.unit = unit;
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
        const live = new Set(
          flow === "on" ? inside(bodies.flat()) : union(after, ...bodies.map((body) => inside(body))),
        );
        const targets = targetsOf(step);
        for (const local of localsIn(targets)) live.delete(local);
        // A target's holder is worked out after the pause.
        return union(
          reads,
          keep(union(live, freeLocals(targets.map((target) => ("of" in target ? target.of : undefined))))),
        );
      }
    }
  }

  private readsInRound(step: Step): Locals {
    let reads = this.loopReads.get(step);
    if (!reads) {
      const all = this.before(bodiesOf(step).flat(), NOTHING, NOTHING, false);
      reads = new Set([...all].filter((local) => !boundBy(step).includes(local)));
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
