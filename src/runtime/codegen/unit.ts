import { flowOf, pausesFor } from "../../rules/core-steps.ts";
import type { Span } from "../../rules/span.ts";
import type { Step, StepOf } from "../../rules/step.ts";
import { builtInValue, type Rules } from "../../rules/tables.ts";
import type { Callee } from "../../rules/traits.ts";
import type { Scalar } from "../../rules/types.ts";
import {
  allSteps,
  bodiesOf,
  calleesOf,
  faultsOf,
  freeLocals,
  offerOf,
  paramsOf,
  valuesIn,
  writesOf,
} from "../../rules/walk.ts";
import { Constants } from "../machine/constants.ts";
import type { Breakpoint, FinishStep, Question } from "../machine/executable.ts";
import { Layout } from "../machine/layout.ts";
import { type Js, js } from "./code.ts";
import { zonesCountedByKind } from "./simplify/shapes.ts";
import { holdsCards, Pointers } from "./steps/pointers.ts";

/** One program under construction: its tables, and what is known of the rules as a whole. */
export class Unit {
  readonly layout: Layout;
  readonly constants: Constants;
  readonly positions: Span[] = [];
  readonly questions: Question[] = [];
  readonly breakpoints: Breakpoint[] = [];
  readonly messages: StepOf<"say">[] = [];
  readonly endings: FinishStep[] = [];
  readonly types: Scalar[] = [];
  readonly createsPieces: boolean;
  readonly hasTwins: boolean;
  readonly pointers: Pointers;
  /** By action: for a choice, the locals around it that its options, its prompt and the bots' scores read. */
  readonly captures: number[][];
  /** The formulas that are called as functions. It grows while they are written. */
  readonly calledFormulas = new Set<number>();
  /** Bounds the work of planning masks. Past it, filters go cell by cell. */
  readonly maskFuel = { left: 200_000 };
  private readonly keys = new Map<string, number>();
  private readonly stoppingRoutines = new Set<Callee>();
  private readonly stoppingSteps = new Map<Step, boolean>();
  private readonly assigned: Set<number>;

  constructor(
    readonly rules: Rules,
    readonly recordsReach: boolean,
  ) {
    this.layout = new Layout(rules, zonesCountedByKind(rules));
    this.constants = new Constants(rules, this.layout);
    this.position(rules.routines[rules.main].at);
    const scores = rules.bots.flatMap((bot) => [...bot.prefer, ...bot.opening]);
    this.captures = rules.actions.map((action, index) => {
      const scored = scores.map((score) => (score.action === index ? score.score : undefined));
      return [...freeLocals([offerOf(action), scored])].filter((local) => !paramsOf(action).includes(local));
    });
    const steps = allSteps(rules);
    this.assigned = new Set(valuesIn(steps.flatMap(writesOf)));
    this.createsPieces = steps.some((step) => faultsOf(step, rules).includes("too-many-pieces"));
    const dealt = rules.pieces.reduce((sum, { copies }) => sum + copies, 0);
    const hasCopies = this.createsPieces || dealt > new Set(rules.pieces.map(({ kind }) => kind)).size;
    this.hasTwins = hasCopies && rules.actions.some(({ picks }) => picks.some(({ from }) => holdsCards(from)));
    this.pointers = new Pointers(rules, this.hasTwins ? steps : undefined);
    for (let known = -1; known < this.stoppingRoutines.size; ) {
      known = this.stoppingRoutines.size;
      this.stoppingSteps.clear();
      for (const routine of rules.routines) if (this.mayStop(routine.body)) this.stoppingRoutines.add(routine);
    }
  }

  position(at: Span): number {
    return this.positions.push(at) - 1;
  }

  uniqueKey(key: string): string {
    const count = (this.keys.get(key) ?? 0) + 1;
    this.keys.set(key, count);
    return count === 1 ? key : `${key} ${count}`;
  }

  formula(index: number): Js {
    this.calledFormulas.add(index);
    return js`formula${index}`;
  }

  /** Whether the seats always take their turns in order. */
  get hasPlainRotation(): boolean {
    const clockwise = builtInValue("clockwise");
    const isFixed = !this.assigned.has(clockwise) && !this.assigned.has(builtInValue("eliminated"));
    return isFixed && this.rules.values[clockwise].starts[0] === 1;
  }

  /** Whether the step may wait for players, so that it has to be written as a state machine. */
  pauses(step: Step): boolean {
    let pauses = this.stoppingSteps.get(step);
    if (pauses === undefined) {
      pauses = this.pausesItself(step) || bodiesOf(step).some((body) => body.some((inner) => this.pauses(inner)));
      this.stoppingSteps.set(step, pauses);
    }
    return pauses;
  }

  /** Whether the steps may pause or end the game. */
  mayStop(steps: Step[]): boolean {
    return steps.some(
      (step) => flowOf(step) === "finish" || this.pauses(step) || bodiesOf(step).some((body) => this.mayStop(body)),
    );
  }

  routineMayStop(routine: number): boolean {
    return this.stoppingRoutines.has(this.rules.routines[routine]);
  }

  private pausesItself(step: Step): boolean {
    return (
      pausesFor(step) !== "nothing" || calleesOf(step, this.rules).some((callee) => this.stoppingRoutines.has(callee))
    );
  }
}
