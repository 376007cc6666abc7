import type { Rules } from "../../rules/tables.ts";
import type { Random, SeededRandom } from "../random.ts";
import { countBits, lowestBit, nthBit } from "./bits.ts";
import type { Entries, Question } from "./executable.ts";
import { Header } from "./layout.ts";
import type { Lists } from "./lists.ts";
import type { Machine } from "./machine.ts";
import { type Memory, Register } from "./memory.ts";
import { DONE, MOST_SINGLE_NUMBERS, type MoveBuilder } from "./move-builder.ts";
import type { Trials } from "./trials.ts";
import { Outcome } from "./turns.ts";
import type { Twins } from "./twins.ts";

/** In place of an action: the seat does nothing. */
export const PASS = -1;

/** Decides who must be asked at a question, and in a playout answers for them. */
export class Questions {
  private readonly rules: Rules;
  private readonly questions: Question[];
  private readonly memory: Memory;
  private readonly lists: Lists;
  private readonly builder: MoveBuilder;
  private readonly twins: Twins;
  private readonly trials: Trials | undefined;
  private readonly random: SeededRandom;
  private readonly passes: Entries["passes"];
  /** Trying a move costs much, so a playout draws one without first looking whether there is any. */
  private readonly drawsFirst: boolean;
  /** By action of the question being answered, and then for `pass`: where its first items lie, and how many. */
  private readonly starts: Int32Array;
  private readonly counts: Int32Array;
  /** How many moves those count as. A long range of numbers is one move with an amount. */
  private readonly weights: Int32Array;

  constructor({ program, memory, lists, builder, twins, trials, moveRandom, entries }: Machine) {
    this.memory = memory;
    this.lists = lists;
    this.builder = builder;
    this.twins = twins;
    this.trials = trials;
    this.random = moveRandom;
    this.passes = entries.passes;
    this.drawsFirst = program.hasTrials && !program.hasTwins;
    this.rules = program.rules;
    this.questions = program.questions;
    const width = program.questions.reduce((most, { actions }) => Math.max(most, actions.length), 0) + 1;
    this.starts = new Int32Array(width);
    this.counts = new Int32Array(width);
    this.weights = new Int32Array(width);
  }

  /** Puts a question to a set of seats. True means that the game stops here; else the answers are in. */
  ask(index: number, seats: number): boolean {
    const { state, registers, answers } = this.memory;
    const question = this.questions[index];
    const isAutomatic = registers[Register.Automatic] !== 0;
    if (question.mode === "pause") return registers[Register.Pausing] !== 0 && this.stop(index, seats);
    if (seats & 1) this.memory.fail("no-player");

    let asked = 0;
    answers[0] = 0;
    this.trials?.reset(question);
    for (let rest = seats; rest !== 0; rest &= rest - 1) {
      const seat = lowestBit(rest);
      const hasMove =
        isAutomatic && question.mode !== "first" ? this.answerInPlayout(question, seat) : this.hasMove(question, seat);
      if (hasMove || this.isAskedAnyway(question, seat)) asked |= 1 << seat;
      if (!hasMove) this.builder.begin(seat, PASS);
    }
    if (asked === 0 && question.mode !== "first") return false;
    if (asked === 0 && !question.offersPass) this.memory.fail("stuck-action", "Somebody");
    if (asked === 0) return false;

    if (++state[Header.Decisions] > registers[Register.DecisionLimit] && !this.rules.free) {
      state[Header.Outcome] = Outcome.Unfinished;
      return true;
    }
    this.memory.refuel();
    if (!isAutomatic) return this.stop(index, asked);
    if (question.mode === "first") this.race(question, asked, this.random);
    return false;
  }

  /** Answers as a playout does, at a question where it has had to stop. */
  answerAll(question: Question, asked: number): void {
    this.memory.answers[0] = 0;
    if (question.mode === "first") this.race(question, asked, this.random);
    for (let rest = question.mode === "first" ? 0 : asked; rest !== 0; rest &= rest - 1) {
      if (!this.answer(question, lowestBit(rest), this.random)) this.builder.begin(lowestBit(rest), PASS);
    }
  }

  isSecret({ actions }: Question): boolean {
    for (let i = 0; i < actions.length; i++) if (this.rules.actions[actions[i]].secret) return true;
    return false;
  }

  offersPass({ offersPass, index }: Question, seat: number): boolean {
    return offersPass && (this.passes[index]?.(seat) ?? true);
  }

  /**
   * Writes a random move into the seat's answers: even among all pairs of an action and its first item, and then
   * among each further item. False if there is no move but to pass or to pick nothing.
   */
  answer(question: Question, seat: number, random: Random): boolean {
    // A question that is skipped must draw nothing, or a match could not repeat a playout.
    return (!question.mayFindNothing || this.hasMove(question, seat)) && this.draw(question, seat, random);
  }

  private answerInPlayout(question: Question, seat: number): boolean {
    const { random } = this;
    if (!this.drawsFirst || question.isChoice) return this.answer(question, seat, random);
    const { counter } = random;
    const hasMove = this.draw(question, seat, random);
    if (!hasMove) random.counter = counter;
    return hasMove;
  }

  private draw(question: Question, seat: number, random: Random): boolean {
    const { builder, starts, counts, weights } = this;
    const { scratch, registers } = this.memory;
    const { actions } = question;
    const start = this.lists.open();
    for (let left = this.pushOpenings(question, seat); left > 0; ) {
      let index = random.below(left);
      let group = 0;
      while (index >= weights[group]) index -= weights[group++];
      // Most bids and bets are low.
      if (weights[group] < counts[group]) index = random.below(1 + random.below(1 + random.below(counts[group])));
      const item = scratch[starts[group] + index];
      const action = group < actions.length ? actions[group] : PASS;
      const form = action === PASS ? undefined : builder.forms[action];
      builder.begin(seat, action);
      if (form === undefined || builder.finishesAtRandom(seat, form, item, random)) {
        registers[Register.ScratchTop] = start;
        return true;
      }
      scratch[starts[group] + index] = scratch[starts[group] + --counts[group]];
      if (weights[group] <= counts[group]) continue;
      weights[group]--;
      left--;
    }
    registers[Register.ScratchTop] = start;
    builder.begin(seat, PASS);
    return false;
  }

  /** The seats get their chance in a random order, and the first who does not pass wins. False if none does. */
  race(question: Question, asked: number, random: Random): boolean {
    const { answers } = this.memory;
    answers[0] = 0;
    for (let rest = asked; rest !== 0 && answers[0] === 0; ) {
      const seat = nthBit(rest, random.below(countBits(rest)));
      rest &= ~(1 << seat);
      this.answer(question, seat, random);
      if (answers[this.builder.slot(seat, -1)] !== PASS + 1) answers[0] = seat;
    }
    return answers[0] !== 0;
  }

  /** Whether the seat has any move, or for a choice anything to pick. */
  hasMove(question: Question, seat: number): boolean {
    const { splits } = this.twins;
    if (!this.findsMove(question, seat)) return false;
    return this.twins.splits === splits || !this.maySkip(question) || this.findsMoveByLooks(question, seat);
  }

  /** Whether the rules go on if the seat has no move. Where they do not, that is a fault. */
  maySkip({ step, isWindow }: Question): boolean {
    if (step.do !== "choose") return step.do === "act" && (isWindow || step.repeats || step.else !== undefined);
    const [{ optional, count }] = this.rules.actions[step.action].picks;
    return step.else !== undefined || optional || count !== undefined;
  }

  /** Telling twins apart adds moves to a question, but never a question to a game: its saves would not replay. */
  private findsMoveByLooks(question: Question, seat: number): boolean {
    return this.twins.byLooks(() => this.findsMove(question, seat));
  }

  private findsMove(question: Question, seat: number): boolean {
    const { builder } = this;
    if (!question.isWindow && this.offersPass(question, seat)) return true;
    for (let i = 0; i < question.actions.length; i++) {
      const action = question.actions[i];
      if (!builder.isAvailable(seat, action)) continue;
      if (!question.isChoice || builder.remaining(seat, builder.forms[action], 0) !== 0) return true;
    }
    return false;
  }

  /** Pushes each action's first items, or `DONE` for one without picks, and gives how many moves they count as. */
  private pushOpenings(question: Question, seat: number): number {
    const { actions, isChoice } = question;
    const { builder, lists, starts, counts, weights } = this;
    const start = lists.open();
    const isAlone = actions.length === 1 && !question.offersPass;
    let moves = 0;
    for (let group = 0; group < actions.length; group++) {
      const form = builder.forms[actions[group]];
      starts[group] = lists.open();
      builder.begin(seat, actions[group]);
      if (builder.allows(seat, form, 0)) {
        if (form.picks.length === 0) lists.push(DONE);
        else builder.pushCandidates(seat, form, 0);
      }
      counts[group] = lists.open() - starts[group];
      weights[group] = !isAlone && counts[group] > MOST_SINGLE_NUMBERS && form.picks[0].isAmount ? 1 : counts[group];
      moves += weights[group];
    }
    if (isChoice && this.memory.scratch[start] === DONE) return 0;
    starts[actions.length] = lists.open();
    counts[actions.length] = 1;
    weights[actions.length] = 1;
    return moves + (this.offersPass(question, seat) ? 1 : 0);
  }

  /** A seat without a move is still asked where skipping it would give a secret away. */
  private isAskedAnyway(question: Question, seat: number): boolean {
    const { step, position } = question;
    const who = this.rules.seats[seat - 1];
    if (step.do === "race") return false;
    if (this.maySkip(question)) return this.isSecret(question);
    if (step.do !== "choose") return this.memory.fail("stuck-action", who, position);
    return this.memory.fail("stuck-choice", `${who}'s \`${this.rules.actions[step.action].name}\``, position);
  }

  private stop(index: number, seats: number): true {
    this.memory.state[Header.Question] = index;
    this.memory.state[Header.Asked] = seats;
    return true;
  }
}
