import type { Result } from "../../model/view.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { generate } from "../codegen/generate.ts";
import { seatsIn } from "../machine/bits.ts";
import type { Question } from "../machine/executable.ts";
import { Header } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import type { Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";
import { Choices } from "../search/choices.ts";
import { Proofreader } from "./proofreader.ts";

export interface PlayedGame {
  /** Missing if the game was left before its end. */
  result: Result | undefined;
  turns: number;
  decisions: number;
}

/** Gives one of a seat's moves, or nothing to leave the game there. */
export type Policy = (choices: Choices) => Path | undefined;

class CountedChoices extends Choices {
  constructor(
    seat: number,
    machine: Machine,
    private readonly count: () => void,
  ) {
    super(seat, () => machine);
  }

  override score(path: Path, bot: number): number {
    this.count();
    return super.score(path, bot);
  }
}

/**
 * Plays whole games quickly, notes which steps they reach, and throws the `Fault` that a game runs into.
 * `game.start({ seed })` with `playAtRandom(choicesOf(seed))` plays the same random game move by move.
 */
export class Playtester {
  /** How many moves policies have scored so far. */
  scored = 0;
  private readonly reader: Proofreader;
  private readonly machine: Machine;

  constructor(game: { rules: Rules }) {
    this.reader = new Proofreader(generate(game.rules, true));
    this.machine = this.reader.machine;
  }

  /** A random game. Its first `watched` questions and its end are also worked out as screens and bots would. */
  play(
    seed: number,
    turnLimit: number = PLAY_LIMITS.turns,
    watched = 0,
    decisionLimit: number = PLAY_LIMITS.decisions,
  ): PlayedGame {
    const { machine } = this;
    machine.memory.registers[Register.DecisionLimit] = decisionLimit;
    machine.memory.registers[Register.TurnLimit] = turnLimit;
    this.watch(seed, watched, (question) => this.answerAtRandom(question));
    if (!machine.isOver && !machine.program.rules.free) machine.playOut();
    return this.end();
  }

  /** A game of at most so many questions, all of them watched, in which every seat follows the policy. */
  playBy(policy: Policy, seed: number, questions: number): PlayedGame {
    this.watch(seed, questions, (question) => this.answerBy(policy, question));
    return this.end();
  }

  /** Where the steps are that have run in any game so far. */
  reached(): Span[] {
    return this.machine.program.positions.filter((_, position) => this.machine.reached[position] === 1);
  }

  /** Starts a game, and leaves it with its last question answered. `answer` may say to leave it sooner. */
  private watch(seed: number, questions: number, answer: (question: Question) => boolean): void {
    const { machine, reader } = this;
    const { registers } = machine.memory;
    reader.reset();
    machine.seed(seed);
    registers[Register.Pausing] = 1;
    for (let left = questions; left > 0; left--) {
      machine.run();
      const { question, asked } = machine;
      if (!question || machine.isOver) break;
      reader.readTable();
      for (const seat of seatsIn(asked)) reader.readQuestion(seat);
      if (question.mode !== "pause" && !answer(question)) break;
    }
    registers[Register.Pausing] = 0;
  }

  private answerAtRandom(question: Question): boolean {
    const { questions, paths, moveRandom, asked, memory } = this.machine;
    if (question.mode === "first") {
      if (questions.race(question, asked, moveRandom)) this.give(memory.answers[0], paths.read(memory.answers[0]));
      return true;
    }
    for (const seat of seatsIn(asked)) {
      if (questions.answer(question, seat, moveRandom)) this.give(seat, paths.read(seat));
    }
    return true;
  }

  /** In a race, the first seat that calls is taken to be the quickest. */
  private answerBy(policy: Policy, question: Question): boolean {
    for (const seat of seatsIn(this.machine.asked)) {
      const path = policy(new CountedChoices(seat, this.machine, () => this.scored++));
      if (!path) return false;
      this.give(seat, path);
      if (question.mode === "first" && path[0] !== PASS) break;
    }
    return true;
  }

  private give(seat: number, path: Path): void {
    this.reader.readMove(seat, path);
    this.machine.answer(seat, path);
  }

  private end(): PlayedGame {
    const { state } = this.machine.memory;
    if (this.machine.isOver) this.reader.readTable();
    return { result: this.machine.result(), turns: state[Header.Turn], decisions: state[Header.Decisions] };
  }
}
