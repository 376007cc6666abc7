import type { FaultCode } from "../../rules/faults.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { Fault } from "../errors.ts";
import type { Executable } from "./executable.ts";

/** Numbers stay within this either side of 0, which leaves room for none. */
export const LARGEST = 0x7fff_ffff;

/** Working numbers that are no part of a position. */
export enum Register {
  HeapTop,
  ScratchTop,
  StackTop,
  RunningTop,
  Fuel,
  /** The fuel burnt on the way to each question, in sixteens, for whoever budgets work. It may wrap round. */
  Spent,
  /** The same for the fuel burnt in reading the position, in ones. */
  Inspected,
  Rounds,
  /** The step that is running, for a fault to name. */
  Position,
  /** Routines are being called again, to take their variables back from the stack. */
  Resuming,
  /** Every decision is made at random, without stopping. */
  Automatic,
  /** A round of a loop stops first if the heap is higher than this, so that it can be swept. */
  HeapAlarm,
  Pausing,
  Editing,
  /** A game is unfinished once it passes either of these. A search lowers them to set its horizon. */
  TurnLimit,
  DecisionLimit,
  End,
}

/** The typed arrays that generated code and the kernel work on. */
export class Memory {
  readonly state: Int32Array;
  /** A list is the address of its length here, followed by its items. Lists never change. */
  readonly heap: Int32Array;
  /** Lists are built here and then copied to the heap, so that building one may use others. */
  readonly scratch = new Int32Array(PLAY_LIMITS.listItems / 2);
  /** The frames of the routines that are put away. */
  readonly stack: Int32Array;
  /** While the machine runs: copies of the frames that hold cards, made for as long as they wait for a question. */
  readonly running: Int32Array;
  readonly registers = words(Register.End);
  /** A row for each seat: the action it takes, then its picks. Row 0 starts with the seat that won a race. */
  readonly answers: Int32Array;
  readonly answerSize: number;
  readonly heapBottom: number;

  constructor(private readonly program: Executable) {
    const { layout, constants, breakpoints } = program;
    const frame = breakpoints.reduce((most, { variables }) => Math.max(most, variables.length), 0) + 1;
    this.state = new Int32Array(program.pieces + PLAY_LIMITS.pieces * layout.pieceSize);
    this.heapBottom = constants.length;
    this.heap = new Int32Array(this.heapBottom + PLAY_LIMITS.listItems);
    this.heap.set(constants);
    this.stack = new Int32Array(frame * (PLAY_LIMITS.depth + 2) * layout.seats);
    this.running = new Int32Array(this.stack.length);
    this.answerSize = answerSize(program);
    this.answers = words(this.answerSize * (layout.seats + 1));
  }

  refuel(): void {
    this.registers[Register.Spent] += (PLAY_LIMITS.fuel - this.registers[Register.Fuel]) >> 4;
    this.registers[Register.Fuel] = PLAY_LIMITS.fuel;
    this.registers[Register.Rounds] = PLAY_LIMITS.rounds;
  }

  burn(fuel: number): void {
    const left = this.registers[Register.Fuel] - fuel;
    if (left < 0) this.fail("too-much-work");
    this.registers[Register.Fuel] = left;
  }

  fail(code: FaultCode, subject = "", position = this.registers[Register.Position]): never {
    throw new Fault(code, this.program.positions[position], subject);
  }
}

/** A small array without a buffer of its own may move, so the engine could not compile its address in. */
function words(length: number): Int32Array {
  return new Int32Array(new ArrayBuffer(length * 4));
}

export function answerSize({ rules }: Pick<Executable, "rules">): number {
  return rules.actions.reduce((most, { picks }) => Math.max(most, picks.length), 0) + 1;
}
