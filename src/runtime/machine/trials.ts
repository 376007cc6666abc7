import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Entries, Executable, Question } from "./executable.ts";
import { Header } from "./layout.ts";
import { LARGEST, type Memory, Register } from "./memory.ts";
import type { ActionForm, MoveBuilder } from "./move-builder.ts";

/** The worth of a move that is not allowed, which is below that of any other. */
const BARRED = Number.NEGATIVE_INFINITY;

/** The position before a move that is being tried. The views are kept, because making one costs more than the copy. */
interface Backup {
  live: Int32Array;
  copy: Int32Array;
}

/** Judges whole moves by making them, looking at the position, and taking them back. */
export class Trials {
  /** How many moves are being tried, one after another. */
  depth = 0;
  private readonly backups: Backup[] = [];
  /** The question that is being put, before it is open. */
  private asking: Question | undefined;
  /** The worth of the best move at the question, once that is known. */
  private target: number | undefined;

  constructor(
    private readonly program: Executable,
    private readonly memory: Memory,
    private readonly builder: MoveBuilder,
    private readonly entries: Entries,
  ) {
    builder.judge = (seat, form) => this.allows(seat, form);
  }

  /** Must be called whenever the position or the question is another. */
  reset(asking?: Question): void {
    this.asking = asking;
    this.target = undefined;
  }

  private allows(seat: number, form: ActionForm): boolean {
    const { state } = this.memory;
    const question = state[Header.Asked] === 0 ? this.asking : this.program.questions[state[Header.Question]];
    if (question?.step.do !== "act" || !question.step.demands || !question.actions.includes(form.action))
      return this.worth(seat, form, undefined, 0) !== BARRED;
    this.target ??= this.best(seat, question, question.step.measure ? 0 : Number.POSITIVE_INFINITY);
    return this.target !== BARRED && this.worth(seat, form, question, this.target) >= this.target;
  }

  /** The worth of the seat's best move, or of the first that is worth `enough`. */
  private best(seat: number, question: Question, enough: number): number {
    const { builder, memory } = this;
    const { judge } = builder;
    const row = builder.slot(seat, -1);
    const move = memory.answers.slice(row, row + memory.answerSize);
    let best = BARRED;
    builder.judge = (_, form) => {
      best = Math.max(best, this.worth(seat, form, question, enough));
      return best >= enough;
    };
    try {
      question.actions.some((action) => builder.isAvailable(seat, action));
      return best;
    } finally {
      builder.judge = judge;
      memory.answers.set(move, row);
    }
  }

  /** Tries the move in the seat's answers. Under a question's demand, it is worth as much as the best run that it begins. */
  private worth(seat: number, form: ActionForm, demanding: Question | undefined, enough: number): number {
    const { memory } = this;
    const { registers } = memory;
    const heapTop = registers[Register.HeapTop];
    const heapAlarm = registers[Register.HeapAlarm];
    const stackTop = registers[Register.StackTop];
    const runningTop = registers[Register.RunningTop];
    const position = registers[Register.Position];
    if (this.depth >= PLAY_LIMITS.depth) memory.fail("endless-run", "", demanding?.position);
    const { live, copy } = this.backUp();
    this.depth++;
    // A loop must not stop for the heap to be swept.
    registers[Register.HeapAlarm] = LARGEST;
    try {
      if (!form.attempt?.(seat)) return BARRED;
      return demanding ? this.worthOfRest(seat, demanding, enough) : 0;
    } finally {
      this.depth--;
      live.set(copy);
      registers[Register.HeapTop] = heapTop;
      registers[Register.HeapAlarm] = heapAlarm;
      registers[Register.StackTop] = stackTop;
      registers[Register.RunningTop] = runningTop;
      registers[Register.Position] = position;
    }
  }

  private worthOfRest(seat: number, question: Question, enough: number): number {
    const { step, index } = question;
    const goesOn = step.do === "act" && step.repeats && this.memory.state[Header.Outcome] === 0;
    const measure = this.entries.measures[index];
    if (!measure) return 1 + (goesOn && enough > 1 ? Math.max(this.best(seat, question, enough - 1), 0) : 0);
    const rest = goesOn ? this.best(seat, question, enough) : BARRED;
    return rest === BARRED ? -Math.max(measure(seat), 0) : rest;
  }

  private backUp(): Backup {
    const { state } = this.memory;
    const size = state[Header.Size];
    let backup = this.backups[this.depth];
    if (backup?.live.length !== size) {
      const room = backup?.copy.buffer.byteLength >= size * 4 ? backup.copy.buffer : new ArrayBuffer(size * 8);
      backup = { live: state.subarray(0, size), copy: new Int32Array(room, 0, size) };
      this.backups[this.depth] = backup;
    }
    this.memory.burn(size >> 5);
    backup.copy.set(backup.live);
    return backup;
  }
}
