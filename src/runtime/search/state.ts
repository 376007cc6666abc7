import { NO_NUMBER } from "../../rules/layout.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Rules } from "../../rules/tables.ts";
import { Fault } from "../errors.ts";
import { seatsIn } from "../machine/bits.ts";
import type { Executable, Question } from "../machine/executable.ts";
import { Header } from "../machine/layout.ts";
import { Machine, type Snapshot } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import type { Path } from "../machine/paths.ts";
import type { Outcome } from "../machine/turns.ts";
import type { Random } from "../random.ts";
import { Choices, type PortableMove } from "./choices.ts";
import { mix, ObservationHash } from "./hash.ts";
import { heuristicsIn } from "./heuristics.ts";
import { Inspector, stored } from "./inspector.ts";

export interface SearchGame {
  readonly rules: Rules;
  readonly program: Executable;
}

/** A game position to play on quickly, with no log and no history. Seats count from 1. */
export class SearchState {
  readonly rules = this.machine.program.rules;
  readonly inspector = new Inspector(this.machine);
  /** The formulas that estimate how well a seat stands, if the rules suggest any. Higher is better. */
  readonly heuristics = heuristicsIn(this.rules);
  /** The table before set-up. */
  readonly initial = this.machine.initial;
  /** The streams that `seed` sets: one for dice and shuffles, and one for the random moves of a playout. */
  readonly chanceStream: Random = this.machine.chanceRandom;
  readonly moveStream: Random = this.machine.moveRandom;
  private readonly words = this.machine.memory.state;
  private readonly registers = this.machine.memory.registers;
  private readonly hash = new ObservationHash(this.machine);

  constructor(
    { program }: SearchGame,
    private readonly machine = new Machine(program),
  ) {}

  save(): Snapshot {
    return this.machine.save();
  }

  load(snapshot: Snapshot): void {
    this.machine.load(snapshot);
  }

  seed(seed: number): void {
    this.machine.seed(seed);
  }

  /** Calls `play`, during which the game ends as unfinished after that many more decisions or turns. */
  withHorizon<Answer>(unit: "decisions" | "turns", count: number, play: () => Answer): Answer {
    const limit = unit === "turns" ? Register.TurnLimit : Register.DecisionLimit;
    this.registers[limit] = this[unit] + count;
    try {
      return play();
    } finally {
      this.registers[limit] = PLAY_LIMITS[unit];
    }
  }

  /** Runs to the next question or the end. Any open question must have been answered. */
  run(): void {
    this.machine.run();
  }

  /** Like `run`, but goes on to the end with random moves. */
  playOut(): void {
    this.machine.playOut();
  }

  /** Who must answer the open question: `one` seat, `all` that are asked, or the `first` of them in a race. */
  get mode(): Question["mode"] | undefined {
    return this.machine.question?.mode;
  }

  /** Those of all the game's questions. */
  get modes(): Question["mode"][] {
    return this.machine.program.questions.map(({ mode }) => mode);
  }

  get asked(): number[] {
    return seatsIn(this.machine.asked);
  }

  /** The milliseconds that the open race allows. */
  get timeLimit(): number {
    const step = this.machine.question?.step;
    return step?.do === "race" && step.within ? this.words[Header.Within] : Number.POSITIVE_INFINITY;
  }

  /** Whether the open question is about this action, legal or not. */
  offers(action: number): boolean {
    return this.machine.question?.actions.includes(action) || this.machine.program.anytime.includes(action);
  }

  /** The action of this name, if the seat's taking it would interrupt the open question. */
  interruption(seat: number, name: string | undefined): number | undefined {
    const { machine, rules } = this;
    return machine.program.anytime.find(
      (action) => rules.actions[action].name === name && machine.interrupts(seat, action),
    );
  }

  /** In a sealed phase, the seat is then the one that is asked. */
  choices(seat: number): Choices {
    this.machine.turnTo(seat);
    return new Choices(seat, () => this.machine);
  }

  /** To let a race's time run out, answer `[PASS]` for any seat. */
  answer(seat: number, path: Path): void {
    this.machine.answer(seat, path);
  }

  /** Answers with a move from another position, without checking that it is legal in this one. */
  answerWith(seat: number, { action, picks }: PortableMove): void {
    const { builder, memory } = this.machine;
    this.machine.turnTo(seat);
    builder.begin(seat, action);
    this.machine.noteMover(seat, action);
    for (let at = 0; at < picks.length; at++) {
      const { type } = this.rules.locals[this.rules.actions[action].picks[at].local];
      memory.answers[builder.slot(seat, at)] = stored(this.machine, picks[at], type);
    }
  }

  answerAtRandom(seat: number, random: Random): void {
    const { question, questions } = this.machine;
    if (question) questions.answer(question, seat, random);
  }

  /** Settles the open race at random among the seats that are asked, but for one. Gives the call that won, if any. */
  raceAtRandom(random: Random, except = 0): { seat: number; path: Path } | undefined {
    const { question, questions, asked, paths, memory } = this.machine;
    if (!question || !questions.race(question, asked & ~(1 << except), random)) return undefined;
    return { seat: memory.answers[0], path: paths.read(memory.answers[0]) };
  }

  /** Equal for positions that look the same to the seat. */
  observationHash(seat: number): number {
    return mix(this.hash.of(seat), this.words[Header.Question]);
  }

  get isOver(): boolean {
    return this.machine.isOver;
  }

  get outcome(): Outcome {
    return this.words[Header.Outcome];
  }

  /** Bit `n` is set if seat `n` won or shared a tie. */
  get winners(): number {
    return this.words[Header.Winners];
  }

  /** The index, among the game's `endings`, of the one that was reached. */
  get ending(): number {
    return this.words[Header.Ending] - 1;
  }

  get turns(): number {
    return this.words[Header.Turn];
  }

  get decisions(): number {
    return this.words[Header.Decisions];
  }

  /** A meter of the work that the rules have done. It wraps round at 32 bits, so only differences count. */
  get effort(): number {
    return this.registers[Register.Spent];
  }

  /** The same for the work of listing moves and reading formulas, in a finer unit. */
  get inspection(): number {
    return this.registers[Register.Inspected];
  }

  /** A value that is no list. `holder` is its player or team, or 0 for one of the whole game. */
  value(value: number, holder: number): number | undefined {
    return unlessNone(this.words[this.machine.program.layout.values[value] + holder]);
  }

  formula(formula: number, seat: number): number | undefined {
    const { machine } = this;
    return unlessNone(machine.inspect(() => machine.entries.formulas[formula](0, seat)));
  }

  /** A bot's score for the action that the seat has just answered with. */
  score(bot: number, scores: "prefer" | "opening", seat: number, action: number): number {
    return this.machine.entries[scores][bot][action]?.(seat) ?? 0;
  }
}

/** Gives nothing if the rules run into a fault. An imagined world may break assumptions that hold in the real one. */
export function unlessFaulty<Answer>(play: () => Answer): Answer | undefined {
  try {
    return play();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

function unlessNone(number: number): number | undefined {
  return number === NO_NUMBER ? undefined : number;
}
