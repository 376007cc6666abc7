import type { Result } from "../../model/view.ts";
import { depthOf, isOnHeap, NO_NUMBER } from "../../rules/layout.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Type } from "../../rules/types.ts";
import { Fault } from "../errors.ts";
import { SeededRandom, Stream } from "../random.ts";
import { countBits, lowestBit, SLICE_BITS, SLICE_COUNTS, seatsIn } from "./bits.ts";
import { Boards } from "./boards.ts";
import { Dealer } from "./dealer.ts";
import type { Breakpoint, Entries, Executable, Question } from "./executable.ts";
import { Handler } from "./handler.ts";
import { deafened, FairChance, type Tracer } from "./hooks.ts";
import { Header, Piece } from "./layout.ts";
import { Lists } from "./lists.ts";
import { Memory, Register } from "./memory.ts";
import { MoveBuilder } from "./move-builder.ts";
import { type Path, Paths } from "./paths.ts";
import { hasPhases, Phases } from "./phases.ts";
import { Pieces } from "./pieces.ts";
import { PASS, Questions } from "./questions.ts";
import { Sight } from "./sight.ts";
import { Trials } from "./trials.ts";
import { Outcome, Turns } from "./turns.ts";
import { Twins } from "./twins.ts";
import { watchdog } from "./watchdog.ts";

/** A whole position, secrets included. It never changes, and any machine of the same game can load it. */
export interface Snapshot {
  readonly state: Int32Array;
  readonly stack: readonly number[];
  readonly heap: readonly number[];
}

export interface StackFrame {
  breakpoint: Breakpoint;
  /** Where its variables start on the stack. */
  address: number;
}

const OUTCOMES = [undefined, "win", "tie", "defeat", "unfinished"] as const;

// Functions made from equal source share what the engine has learned about them, which slows them all.
let machinesMade = 0;

/** Runs a program on one position at a time. */
export class Machine {
  readonly memory: Memory;
  readonly lists: Lists;
  readonly pieces: Pieces;
  readonly dealer: Dealer;
  readonly handler: Handler | undefined;
  readonly boards: Boards;
  readonly entries: Entries;
  readonly sight: Sight;
  readonly twins: Twins;
  readonly builder: MoveBuilder;
  readonly trials: Trials | undefined;
  readonly questions: Questions;
  readonly phases: Phases | undefined;
  readonly paths = new Paths(this);
  /** The dice and shuffles, unless `dealer.chance` is replaced. */
  readonly chanceRandom = new SeededRandom(0, Stream.Chance);
  /** The random moves of a playout. */
  readonly moveRandom = new SeededRandom(0, Stream.Choices);
  /** By position: whether that step has run, in a program that was generated to record it. */
  readonly reached: Uint8Array;
  /** The table before set-up. */
  readonly initial: Snapshot;
  private readonly listSlots: { address: number; type: Type }[] = [];

  constructor(
    readonly program: Executable,
    listener?: Tracer,
  ) {
    const { layout, hasTrials } = program;
    const tracer = listener && hasTrials ? deafened(listener, () => Boolean(this.trials?.depth)) : listener;
    const memory = new Memory(program);
    const lists = new Lists(memory);
    this.memory = memory;
    this.lists = lists;
    this.pieces = new Pieces(program, memory, lists, tracer);
    this.dealer = new Dealer(
      program,
      memory,
      lists,
      this.pieces,
      new FairChance(this.chanceRandom, memory.heap),
      tracer,
    );
    this.handler = this.pieces.lies && new Handler(this, this.pieces.lies, tracer);
    this.boards = new Boards(program, memory, lists);
    this.reached = new Uint8Array(program.positions.length);

    this.phases = hasPhases(program.rules) ? new Phases(this) : undefined;

    const link = new Function("kernel", `${program.source}\n//${machinesMade++}`);
    this.entries = link({
      ...this,
      tracer,
      turns: new Turns(layout, memory),
      ask: (question: number, seats: number) => this.questions.ask(question, seats),
      types: program.types,
      countBits,
      lowestBit,
      SLICE_COUNTS,
      SLICE_BITS,
    });
    this.sight = new Sight(program, memory.state, this.entries);
    this.twins = new Twins(program, memory, this.sight, this.entries);
    this.builder = new MoveBuilder(program, memory, lists, this.twins, this.entries);
    this.trials = hasTrials ? new Trials(program, memory, this.builder, this.entries) : undefined;
    this.questions = new Questions(this);

    memory.registers[Register.TurnLimit] = PLAY_LIMITS.turns;
    memory.registers[Register.DecisionLimit] = PLAY_LIMITS.decisions;
    memory.refuel();
    this.stopAtRounds(false);
    this.layTable();
    this.initial = this.save();
  }

  get isOver(): boolean {
    return this.memory.state[Header.Outcome] !== Outcome.Playing;
  }

  get question(): Question | undefined {
    return this.asked === 0 ? undefined : this.program.questions[this.memory.state[Header.Question]];
  }

  /** The set of seats that the open question waits for. */
  get asked(): number {
    return this.memory.state[Header.Asked];
  }

  /** In a sealed phase, makes this seat's question the open one. */
  turnTo(seat: number): void {
    if (this.phases && !(this.asked & (1 << seat))) this.phases.turnTo(seat);
  }

  /** Whether the seat's taking this action would interrupt the open question, and not answer it. */
  interrupts(seat: number, action: number): boolean {
    if (!this.program.rules.actions[action]?.anytime) return false;
    return !(this.asked & (1 << seat) && this.question?.actions.includes(action));
  }

  result(): Result | undefined {
    const outcome = OUTCOMES[this.memory.state[Header.Outcome]];
    if (!outcome) return undefined;
    const result = { outcome, winners: seatsIn(this.memory.state[Header.Winners]) };
    try {
      return { ...result, ...this.scores() };
    } catch (error) {
      // A recorded game must open, even if its score cannot be worked out.
      if (error instanceof Fault) return result;
      throw error;
    }
  }

  /** What the file's `score` gives, if it has one. */
  scores(): Pick<Result, "score" | "scores"> {
    const { score, seats } = this.program.rules;
    if (!score) return {};
    const of = (seat: number): number => {
      const points = this.inspect(() => this.entries.formulas[score.formula](0, seat));
      return points === NO_NUMBER ? 0 : points;
    };
    return score.isShared ? { score: of(1) } : { scores: seats.map((_, index) => of(index + 1)) };
  }

  seed(seed: number): void {
    this.chanceRandom.reseed(seed, Stream.Chance);
    this.moveRandom.reseed(seed, Stream.Choices);
  }

  /** With `reused`, it takes over that snapshot's memory if that is of the right size, which spoils the old one. */
  save(reused?: Snapshot): Snapshot {
    const { state, stack, heap, heapBottom, registers } = this.memory;
    const words = reused?.state.length === state[Header.Size] ? reused.state : undefined;
    words?.set(state.subarray(0, words.length));
    return {
      state: words ?? state.slice(0, state[Header.Size]),
      stack: copy(stack, 0, registers[Register.StackTop]),
      heap: copy(heap, heapBottom, registers[Register.HeapTop]),
    };
  }

  load(snapshot: Snapshot): void {
    const { state, stack, heap, heapBottom, registers } = this.memory;
    state.set(snapshot.state);
    for (let i = 0; i < snapshot.stack.length; i++) stack[i] = snapshot.stack[i];
    for (let i = 0; i < snapshot.heap.length; i++) heap[heapBottom + i] = snapshot.heap[i];
    registers[Register.StackTop] = snapshot.stack.length;
    registers[Register.HeapTop] = heapBottom + snapshot.heap.length;
    registers[Register.ScratchTop] = 0;
    this.pieces.forgetMoves();
    this.trials?.reset();
    this.memory.refuel();
  }

  /** Gives a seat's whole move. `run` goes on once all who were asked have answered, or one has in a race. */
  answer(seat: number, path: Path): void {
    this.turnTo(seat);
    this.paths.write(seat, path);
    this.noteMover(seat, path[0]);
  }

  /** Tells generated code who has won a race, or as a negative number who has interrupted. */
  noteMover(seat: number, action: number): void {
    this.memory.answers[0] = action === PASS ? 0 : this.interrupts(seat, action) ? -seat : seat;
  }

  /** Runs to the next question or the end. A race that nobody answered needs `answer(seat, [PASS])` first. */
  run(): void {
    this.memory.registers[Register.Automatic] = 0;
    do this.step();
    while (this.asked === 0 && !this.isOver);
  }

  /** Plays to the end at random, from the start or after the open question is answered. */
  playOut(): void {
    // A playout would otherwise run to its end unwatched.
    const alarm = this.memory.registers[Register.HeapAlarm];
    if (watchdog) this.stopAtRounds(true);
    do {
      this.memory.registers[Register.Automatic] = 1;
      this.step();
      if (this.question) this.questions.answerAll(this.question, this.asked);
    } while (!this.isOver);
    this.memory.registers[Register.HeapAlarm] = alarm;
    this.memory.registers[Register.Automatic] = 0;
  }

  /** Like `run`, but also stops before a round of a loop or a turn when the heap is high, or `stopAtRounds` is on. */
  step(): void {
    const { state, registers } = this.memory;
    watchdog?.();
    if (state[Header.Asked] !== 0) this.closeQuestion();
    registers[Register.Resuming] = registers[Register.StackTop];
    registers[Register.RunningTop] = 0;
    if (!this.entries.main(0)) this.memory.fail("no-end", "", 0);
    if (this.isOver) registers[Register.StackTop] = 0;
    else this.sweep();
  }

  stopAtRounds(on: boolean): void {
    this.memory.registers[Register.HeapAlarm] = on ? -1 : this.memory.heapBottom + PLAY_LIMITS.listItems / 4;
  }

  /** Runs an exported routine where the game stands. It sets off no triggers of moving cards. */
  edit(routine: number, seat: number): void {
    const { state, registers } = this.memory;
    const stackTop = registers[Register.StackTop];
    registers[Register.Editing] = 1;
    try {
      const stopped = this.entries.routines[routine](0, seat);
      if (stopped && !this.isOver) this.memory.fail("decision-in-edit");
    } finally {
      registers[Register.Editing] = 0;
    }
    registers[Register.StackTop] = this.isOver ? 0 : stackTop;
    if (this.isOver) state[Header.Asked] = 0;
    this.trials?.reset();
    this.sweep();
  }

  /** Reads the position, and frees the lists that reading it made. */
  inspect<Answer>(read: () => Answer): Answer {
    const { registers } = this.memory;
    const heapTop = registers[Register.HeapTop];
    const scratchTop = registers[Register.ScratchTop];
    const fuel = registers[Register.Fuel];
    watchdog?.();
    registers[Register.Fuel] = PLAY_LIMITS.fuel;
    try {
      return read();
    } finally {
      registers[Register.HeapTop] = heapTop;
      registers[Register.ScratchTop] = scratchTop;
      registers[Register.Inspected] += PLAY_LIMITS.fuel - registers[Register.Fuel];
      registers[Register.Fuel] = fuel;
    }
  }

  /** The routines that are put away, outermost first. */
  frames(): StackFrame[] {
    const frames: StackFrame[] = [];
    for (let top = this.memory.registers[Register.StackTop]; top > 0; ) {
      const breakpoint = this.program.breakpoints[this.memory.stack[top - 1]];
      top -= breakpoint.variables.length + 1;
      frames.push({ breakpoint, address: top });
    }
    return frames;
  }

  /** Frees every list that no value, variable or open question holds. */
  sweep(): void {
    const { state, stack, heap, scratch, heapBottom, registers } = this.memory;
    if (registers[Register.HeapTop] === heapBottom) return;
    for (let i = 0; i < this.listSlots.length; i++) this.keep(state, this.listSlots[i].address, this.listSlots[i].type);
    for (let top = registers[Register.StackTop]; top > 0; ) {
      const { variables } = this.program.breakpoints[stack[top - 1]];
      top -= variables.length + 1;
      for (let i = 0; i < variables.length; i++) this.keep(stack, top + i, variables[i].type);
    }
    const { rules, layout } = this.program;
    const captures = this.question?.captures;
    for (let i = 0; captures && i < captures.length; i++) {
      const { type } = rules.locals[captures[i]];
      for (let rest = this.asked; rest !== 0; rest &= rest - 1)
        this.keep(state, layout.capture(i) + lowestBit(rest), type);
    }
    const size = registers[Register.ScratchTop];
    if (size > scratch.length) this.memory.fail("too-much-work", "lists");
    for (let i = 0; i < size; i++) heap[heapBottom + i] = scratch[i];
    registers[Register.HeapTop] = heapBottom + size;
    registers[Register.ScratchTop] = 0;
  }

  private keep(array: Int32Array, slot: number, type: Type): void {
    if (isOnHeap(type)) array[slot] = this.lists.rescue(array[slot], depthOf(type));
  }

  /** The captures are wiped, so that equal positions have equal states. */
  forgetQuestion(): void {
    const { state } = this.memory;
    const { layout, pieces } = this.program;
    for (let address = layout.captures; address < pieces; address++) state[address] = 0;
    state[Header.Asked] = 0;
  }

  /** Seats that were not asked pass, unless they have interrupted. */
  private closeQuestion(): void {
    for (let seat = 1; seat <= this.program.layout.seats; seat++) {
      if (!(this.asked & (1 << seat)) && this.memory.answers[0] !== -seat) this.builder.begin(seat, PASS);
    }
    this.forgetQuestion();
    this.memory.refuel();
  }

  private layTable(): void {
    const { rules, layout, starts } = this.program;
    const { state, registers } = this.memory;
    registers[Register.HeapTop] = this.memory.heapBottom;
    rules.values.forEach(({ per, type }, value) => {
      if (per === "card") return;
      state.set(starts[value], layout.values[value]);
      for (const holder of isOnHeap(type) ? starts[value].keys() : [])
        this.listSlots.push({ address: layout.values[value] + holder, type });
    });
    state[Piece.FaceUp] = NO_NUMBER;
    state[Header.Size] = this.program.pieces;
    state[Header.Active] = 1;
    state[Header.Turn] = 0;
    for (const { kind, place, copies, owner = 0 } of rules.pieces) {
      for (let copy = 0; copy < copies; copy++) this.pieces.create(kind, place, owner);
    }
    this.pieces.forgetMoves();
  }
}

function copy(array: Int32Array, start: number, end: number): number[] {
  const items = [];
  for (let at = start; at < end; at++) items.push(array[at]);
  return items;
}
