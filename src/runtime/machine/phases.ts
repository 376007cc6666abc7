import type { Rules } from "../../rules/tables.ts";
import { allSteps } from "../../rules/walk.ts";
import { Header } from "./layout.ts";
import type { Machine } from "./machine.ts";
import { Register } from "./memory.ts";

/** The name of the variable in which a question's frame holds the seat that it is put to. */
export const DECIDER = "decider";

const phased = new WeakMap<Rules, boolean>();

export function hasPhases(rules: Rules): boolean {
  if (!phased.has(rules))
    phased.set(
      rules,
      allSteps(rules).some((step) => step.do === "privately"),
    );
  return phased.get(rules) === true;
}

/** One player's way through a sealed phase: a stretch of the stack, whose lowest frame is at a question. */
interface Run {
  start: number;
  end: number;
  breakpoint: number;
  seat: number;
}

/**
 * In a sealed phase each player has a run of their own. All lie on the stack, and the topmost goes on with the next
 * answer. Its question is the open one, so the rest of the runtime sees an ordinary question to one seat.
 */
export class Phases {
  constructor(private readonly machine: Machine) {}

  /** The seats that may answer now, or none outside a phase. */
  get seats(): number {
    return this.runs().reduce((seats, { seat }) => seats | (1 << seat), 0);
  }

  /** A run has stopped. If that is for one seat's answer, it is left on the stack, and the machine goes on. */
  park(): boolean {
    const { machine } = this;
    if (machine.isOver || machine.question?.mode !== "one") return false;
    machine.forgetQuestion();
    return true;
  }

  /** Every run has begun, and the machine stops at the question of the first seat that has one. */
  resume(): true {
    this.raise(this.runs(true), 0);
    return true;
  }

  /** Opens this seat's question, or else that of the first seat. Nothing else about the position changes. */
  turnTo(seat: number): void {
    this.raise(this.runs(), seat);
  }

  /** The runs always lie in one order, so that equal positions have equal stacks. */
  private raise(runs: Run[], seat: number): void {
    if (runs.length === 0) return;
    const { program, memory } = this.machine;
    const { stack, state } = memory;
    const rank = (run: Run): number => (run.seat === seat ? 0 : run.seat);
    const sorted = runs.toSorted((a, b) => rank(b) - rank(a) || a.start - b.start);
    const open = sorted[sorted.length - 1];
    const { variables, question = 0 } = program.breakpoints[open.breakpoint];
    this.machine.forgetQuestion();
    for (const [index, local] of program.questions[question].captures.entries()) {
      const at = variables.findIndex((variable) => variable.local === local);
      state[program.layout.capture(index) + open.seat] = at < 0 ? 0 : stack[open.start + at];
    }
    state[Header.Question] = question;
    state[Header.Asked] = 1 << open.seat;
    stack.set(sorted.flatMap(({ start, end }) => [...stack.subarray(start, end)]));
    this.machine.trials?.reset();
  }

  /** While the phase's own routine is running, the stack holds nothing but the runs. */
  private runs(isRunning = false): Run[] {
    const { machine } = this;
    const { stack, registers } = machine.memory;
    const frames = machine.frames();
    const phase = frames.findIndex(({ breakpoint }) => breakpoint.is === "phase");
    if (!isRunning && (phase < 0 || machine.question?.mode !== "one")) return [];
    const runs: Run[] = [];
    let end = frames[phase]?.address ?? registers[Register.StackTop];
    for (const { breakpoint, address } of frames.slice(phase + 1)) {
      if (breakpoint.is !== "question") continue;
      const { variables } = breakpoint;
      const seat =
        stack[address + variables.findLastIndex(({ name, local }) => name === DECIDER && local === undefined)];
      runs.push({ start: address, end, breakpoint: stack[address + variables.length], seat });
      end = address;
    }
    return runs;
  }
}
