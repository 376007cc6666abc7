import type { Decision, Offer } from "../model/decision.ts";
import { parseMove } from "../model/move.ts";
import type { GameEvent } from "../model/observation.ts";
import type { Datum, Result, View } from "../model/view.ts";
import { type Cast, phrase, type Term } from "../model/wording.ts";
import type { Engine } from "./engine.ts";
import { IllegalMove, ReplayError } from "./errors.ts";
import { type ChanceOutcome, type FixedChance, type HistoryEntry, RecordedChance } from "./history.ts";
import { countBits, seatsIn } from "./machine/bits.ts";
import { Header } from "./machine/layout.ts";
import type { Machine, Snapshot } from "./machine/machine.ts";
import { Register } from "./machine/memory.ts";
import type { Path } from "./machine/paths.ts";
import { PASS } from "./machine/questions.ts";
import { includes } from "./machine/sight.ts";
import { type Grip, gripOf, type Whereabouts, whereaboutsOf } from "./moves/grip.ts";
import { Inquiry } from "./moves/inquiry.ts";
import type { PartialMove } from "./moves/notation.ts";
import { isOpen } from "./moves/picks.ts";
import { type Position, readPosition } from "./position.ts";
import { type Random, SeededRandom } from "./random.ts";
import { DecisionPoint, type Past, type PastStep } from "./search/decision-point.ts";
import type { Answer } from "./seat/announcer.ts";
import { Chronicle, type Packer } from "./seat/chronicle.ts";
import { castOf, type OnFault, REFEREE } from "./seat/masker.ts";
import { viewOf } from "./seat/view.ts";

/** What chance is to bring, as it was recorded. */
type Script = readonly ChanceOutcome[];

const NO_DRAWS: readonly number[] = [];

export interface MatchSettings {
  names: string[];
  pauses: boolean;
  turnLimit: number;
}

/** All of a match that changes. It is replaced whole, so a move that fails leaves no trace. */
interface Progress {
  snapshot: Snapshot;
  past: Past;
  /** Counts the questions so far. */
  id: number;
  /** Sealed moves and a race's passes, kept out of the state until the question closes. */
  answers: readonly Answer[];
  /** Those of questions that an interruption has put aside, each with how many frames lay on the stack. */
  aside: readonly { question: number; frames: number; answers: readonly Answer[] }[];
  /** In a sealed phase: the ids of the questions that have stayed open while other seats moved. */
  ids?: ReadonlyMap<number, number>;
  random: Random;
  fixed: FixedChance;
  /** During a pause: what chance is yet to bring, of the last entry. */
  ahead: Script;
  /** Exported routines that wait for the first turn or question. */
  arrange: readonly number[];
  /** The last start of a turn or of a round outside turns, and how far the history had come. */
  restart?: { snapshot: Snapshot; entries: number; outcomes: number };
}

/** Where a match once stood. Its events and history only grow, so their lengths are enough. */
export interface Checkpoint {
  progress: Progress;
  entries: number;
  events: number;
}

/** One game being played. Seats count from 1; seat 0 is a watcher. */
export class Match {
  readonly cast: Cast;
  private progress: Progress;
  private entries: HistoryEntry[] = [];
  private chronicle: Chronicle;

  /** The match is not under way until `begin`. */
  constructor(
    private readonly engine: Engine,
    private readonly settings: MatchSettings,
    from: Pick<Progress, "snapshot" | "random" | "fixed" | "arrange">,
  ) {
    this.cast = castOf(engine.machine.program.rules, settings.names);
    const past = { snapshot: from.snapshot, isBare: from.snapshot === engine.machine.initial };
    this.progress = { ...from, past, id: 0, answers: [], aside: [], ahead: [] };
    this.chronicle = new Chronicle(settings.names.length + 1);
  }

  /** Runs to the first decision. With `mayImprovise`, chance that the script lacks is drawn. */
  begin(script?: Script, mayImprovise?: boolean): this {
    this.advance({}, () => [], script, mayImprovise);
    return this;
  }

  get history(): readonly HistoryEntry[] {
    return this.entries;
  }

  /** What the log and the views call the players. */
  get names(): readonly string[] {
    return this.settings.names;
  }

  waiting(): number[] {
    const { asked, question, phases } = this.enter();
    if (question?.mode === "pause") return [];
    return seatsIn(phases?.seats || asked).filter(
      (seat) => !this.progress.answers.some((answer) => answer.seat === seat),
    );
  }

  /** The seat's legal moves in the position as it is now, made one at a time. */
  moves(seat: number): Iterable<string> {
    return this.waiting().includes(seat) ? this.movesFrom(seat) : [];
  }

  /** Likewise for the moves that the seat may make at any time, which `moves` leaves out. */
  anytimeMoves(seat: number): Iterable<string> {
    this.enter(seat);
    const start = this.engine.notation.startInterruption(seat);
    return this.movesFrom(seat, start);
  }

  /** Whether the move is one that may be made at any time, and answers no question. */
  interrupts(seat: number, move: string): boolean {
    const words = parseMove(move);
    const draft = this.enter(seat).program.anytime.length > 0 ? this.follow(seat, words) : undefined;
    return draft !== undefined && this.engine.machine.interrupts(seat, draft.path[0]);
  }

  /** The move in the machine's own terms, which keep their meaning while things move. Nothing if it is not legal. */
  grip(seat: number, move: string): Grip | undefined {
    const draft = this.follow(seat, parseMove(move));
    return draft && gripOf(this.engine, seat, draft);
  }

  /** The text of a grip's move as things lie now, or nothing if it is not legal. */
  spell(seat: number, path: Path): string | undefined {
    this.enter(seat);
    return unlessIllegal(() => this.engine.notation.write(seat, path));
  }

  whereabouts(card: number, seat: number): Whereabouts {
    return whereaboutsOf(this.enter(), card, seat);
  }

  /** Lets `ask` read the seat's question, where a move has come as far as `words`. */
  inquire<Answer>(seat: number, words: readonly string[], ask: (inquiry: Inquiry) => Answer): Answer {
    const begun = words.length > 0 ? this.follow(seat, words)?.path : undefined;
    return this.enter(seat).inspect(() => ask(new Inquiry(this.engine, seat, begun)));
  }

  /** Like `decision` and `offer`, it never throws a `Fault`: what cannot be worked out is left out, and `onFault` is told. */
  view(seat: number, onFault?: OnFault): View {
    return this.reading(onFault, () => viewOf(this.enter(), this.engine.masker, this.checked(seat)));
  }

  /** The table with nothing hidden, for a playtester. */
  openView(onFault?: OnFault): View {
    return this.reading(onFault, () => viewOf(this.enter(), this.engine.masker, REFEREE));
  }

  /** What the seat has seen happen, or a part of that. It only grows. */
  events(seat: number, from?: number, to?: number): readonly GameEvent[] {
    return this.chronicle.seenBy(this.checked(seat), from, to);
  }

  eventCount(seat: number): number {
    return this.chronicle.counts[this.checked(seat)];
  }

  /** Lets old events take less memory, for a host of many long matches. */
  stow(pack: Packer): void {
    this.chronicle.stow(pack);
  }

  /** All that the seat knows, for a bot. */
  knowledge(seat: number): DecisionPoint {
    return new DecisionPoint(this.engine, this.checked(seat), this.progress, this);
  }

  result(): Result | undefined {
    return this.enter().result();
  }

  decision(seat: number, onFault?: OnFault): Decision | undefined {
    const waiting = this.waiting();
    const { question, asked, memory, questions, phases, program } = this.enter(seat);
    if (!question) return undefined;
    const { mode, step, isWindow } = question;
    const isMine = waiting.includes(seat);
    const { offers, masker } = this.engine;
    const isTyped = question.actions.some((action) => program.rules.actions[action].picks.some(({ typed }) => typed));
    const mayBeForced = isMine && mode !== "first" && !isTyped && !questions.isSecret(question);
    const { prompt, actions, anytime, forced } = this.reading(onFault, () => ({
      prompt: isMine || mode === "pause" ? offers.questionPrompt(seat) : undefined,
      actions: isMine ? offers.actions(seat) : [],
      anytime: offers.interruptions(seat),
      forced: mayBeForced ? masker.guard(() => onlyOne(this.movesFrom(seat))) : undefined,
    }));
    return {
      id: this.progress.ids?.get(seat) ?? this.progress.id,
      seats: mode === "pause" ? seatsIn(asked) : waiting,
      mode: phases?.seats ? "all" : mode,
      ...(prompt && { prompt }),
      ...(step.do === "race" && step.within && { within: memory.state[Header.Within] }),
      ...(isWindow && { isWindow }),
      actions,
      ...(anytime.length > 0 && { anytime }),
      ...(forced !== undefined && { forced }),
    };
  }

  offer(seat: number, words: readonly string[], onFault?: OnFault): Offer | undefined {
    const { offers, masker } = this.engine;
    // The guard frees what is made inside it, which would take this position's lists if they were loaded there.
    this.enter(seat);
    return this.reading(onFault, () =>
      masker.guard(() => {
        const draft = this.follow(seat, words);
        return draft && offers.offer(seat, draft);
      }),
    );
  }

  /**
   * Throws `IllegalMove`, or a `Fault` in the rules. Either way nothing changes. A new move also faults if it leads to a
   * position that cannot be shown. One that comes with its recorded `chance` stands, so that a save always opens.
   */
  play(seat: number, move: string, chance?: Script): void {
    const waiting = this.waiting();
    const { notation } = this.engine;
    const words = parseMove(String(move));
    const machine = this.enter(seat);
    if (!this.mayMove(seat, words, waiting)) throw notation.refusal(this.whyNot(seat, waiting));
    const draft = notation.read(seat, words, waiting.includes(seat));
    const answer = { seat, path: draft.path, move: notation.text(draft) };
    const mode = machine.question?.mode;
    const isWinning = mode === "first" && answer.path[0] !== PASS;
    const answers = isWinning ? [answer] : [...this.progress.answers, answer];
    const entry = { seat, move: answer.move };
    if (machine.interrupts(seat, answer.path[0])) this.interrupt(answer, chance);
    else if (machine.phases?.seats) this.playInPhase(answer, waiting, chance);
    else if (isWinning || waiting.length === 1) this.advance(entry, () => this.close(answers), chance);
    else {
      if (mode === "all") this.attempt(() => this.engine.announcer.quietly(answer, "sealed"));
      this.progress = { ...this.progress, answers };
      this.entries.push(entry);
    }
  }

  /** Ends a race that nobody won. */
  timeOut(chance?: Script): void {
    const { question } = this.enter();
    if (question?.mode !== "first" || !question.offersPass)
      throw this.engine.notation.refusal(phrase("refusal.noRace"));
    this.advance({ timeout: true }, () => this.close([]), chance);
  }

  /** Ends a pause, if there is one. */
  proceed(): void {
    if (this.enter().question?.mode !== "pause") return;
    const { ahead } = this.progress;
    const done = (this.entries.at(-1)?.chance?.length ?? 0) - ahead.length;
    this.progress = this.attempt(() => this.run(this.chanceFor(ahead), this.entries.length, done, ahead));
    if (!("previous" in this.progress.past)) this.forgetPast();
  }

  /** Plays a recorded entry, after any pause that is open. */
  apply({ seat, move, timeout, chance = [] }: HistoryEntry): void {
    while (this.enter().question?.mode === "pause") this.proceed();
    if (timeout) this.timeOut(chance);
    else if (seat !== undefined && move !== undefined) this.play(seat, move, chance);
    else throw new ReplayError("An entry is neither a move nor a time-out.");
  }

  /** Answers the open question as a playout would, so that the same streams give the same game. */
  playAtRandom(random: Random): void {
    const machine = this.enter();
    const { question, questions, paths, memory } = machine;
    const spell = (seat: number): string => this.engine.notation.write(seat, paths.read(seat));
    if (!question || question.mode === "pause") this.proceed();
    else if (question.mode === "first") {
      const undecided = this.waiting().reduce((seats, seat) => seats | (1 << seat), 0);
      const move = machine.inspect(() => questions.race(question, undecided, random) && spell(memory.answers[0]));
      if (move) this.play(memory.answers[0], move);
      else this.timeOut();
    } else {
      for (const seat of this.waiting().slice(0, question.mode === "one" ? 1 : undefined)) {
        const move = this.enter(seat).inspect(() => questions.answer(question, seat, random) && spell(seat));
        this.play(seat, move || [...this.moves(seat)][0]);
      }
    }
  }

  /** Decides the next dice or random draws. */
  fix({ rolls = [], randoms = [] }: FixedChance): void {
    const { fixed } = this.progress;
    this.progress = {
      ...this.progress,
      fixed: { rolls: [...(fixed.rolls ?? []), ...rolls], randoms: [...(fixed.randoms ?? []), ...randoms] },
    };
  }

  /** Runs an exported routine where the game stands, and gives the chance that it used. It is no part of the history. */
  edit(routine: number, seat: number, script?: Script): ChanceOutcome[] {
    const { machine, recorder } = this.engine;
    const random = copyOf(this.progress.random);
    const chance = this.chanceFor(script, random);
    this.progress = this.attempt(() => {
      machine.dealer.chance = chance;
      machine.edit(routine, seat);
      recorder.ended();
      const snapshot = machine.save();
      if (!script) this.engine.proofread();
      return { ...this.progress, snapshot, answers: [], random, fixed: chance.fixed };
    });
    this.forgetPast();
    return chance.outcomes;
  }

  /** The value of an exported formula, with nothing hidden. */
  evaluate(formula: number, seat: number): Datum {
    const machine = this.enter();
    const { type } = machine.program.rules.formulas[formula].body;
    return machine.inspect(() => this.engine.masker.datum(machine.entries.formulas[formula](0, seat), type, REFEREE));
  }

  /** The last restart point, how many entries led to it, and the rest of the last one's chance. */
  position(): { position: Position; entries: number; chance: ChanceOutcome[] } | undefined {
    const { restart } = this.progress;
    if (!restart) return undefined;
    this.engine.show(restart.snapshot);
    const chance = this.entries[restart.entries - 1].chance?.slice(restart.outcomes) ?? [];
    return { position: readPosition(this.engine.machine), entries: restart.entries, chance };
  }

  /** The cards and values as they are now, by name and with nothing hidden. */
  arrangement(): Pick<Position, "cards" | "values"> {
    const { cards, values } = readPosition(this.enter());
    return { cards, values };
  }

  clone(): Match {
    return this.at({ ...this.checkpoint(), progress: this.progress });
  }

  /** It leaves out any chance that was fixed in advance. */
  checkpoint(): Checkpoint {
    return { progress: { ...this.progress, fixed: {} }, entries: this.entries.length, events: this.chronicle.size };
  }

  /** A copy of the match as it was then, perhaps with other names for the players. */
  at({ progress, entries, events }: Checkpoint, names = this.settings.names): Match {
    const copy = new Match(this.engine, { ...this.settings, names }, progress);
    copy.progress = progress;
    copy.entries = this.entries.slice(0, entries);
    copy.chronicle = this.chronicle.at(events);
    return copy;
  }

  /** In a sealed phase, the open question is then this seat's. */
  private enter(seat = 0): Machine {
    this.engine.show(this.progress.snapshot, this.cast);
    this.engine.machine.turnTo(seat);
    return this.engine.machine;
  }

  private movesFrom(seat: number, start?: PartialMove): Iterable<string> {
    const { engine, cast } = this;
    const { snapshot } = this.progress;
    const enter = (): void => {
      engine.show(snapshot, cast);
      engine.machine.turnTo(seat);
    };
    return start?.options.length === 0 ? [] : { [Symbol.iterator]: () => engine.notation.all(seat, enter, start) };
  }

  private mayMove(seat: number, words: readonly string[], waiting: number[]): boolean {
    return waiting.includes(seat) || (seat - 1 in this.names && this.engine.notation.namesInterruption(seat, words));
  }

  /** Nothing if no legal move starts with these words. */
  private follow(seat: number, words: readonly string[]): PartialMove | undefined {
    const waiting = this.waiting();
    this.enter(seat);
    return unlessIllegal(() =>
      this.mayMove(seat, words, waiting) ? this.engine.notation.follow(seat, words, waiting.includes(seat)) : undefined,
    );
  }

  /** The answers that are in already are put aside, until their question is put again. */
  private interrupt(answer: Answer, chance?: Script): void {
    const { machine, announcer } = this.engine;
    const before = this.progress;
    const { answers } = before;
    const held = { question: machine.question?.index ?? 0, frames: machine.frames().length, answers };
    const give = (): PastStep["answers"] => {
      machine.turnTo(answer.seat);
      if (isOpen(machine, answer.path)) announcer.openly(answer);
      else announcer.quietly(answer);
      machine.answer(answer.seat, answer.path);
      return [{ seat: answer.seat, path: answer.path }];
    };
    if (answers.length > 0) this.progress = { ...before, aside: [...before.aside, held] };
    try {
      this.advance({ seat: answer.seat, move: answer.move }, give, chance);
    } catch (error) {
      this.progress = before;
      throw error;
    }
  }

  /** Those of the answers that were put aside that stand again, if the machine is back at their question. */
  private takeUpAnswers(): Pick<Progress, "answers" | "aside"> {
    const { machine, notation } = this.engine;
    const { aside } = this.progress;
    const frames = aside.length > 0 ? machine.frames().length : 0;
    const back = aside.find((held) => held.frames === frames && held.question === machine.question?.index);
    const answers = (back?.answers ?? []).flatMap((answer) => {
      try {
        return includes(machine.asked, answer.seat)
          ? { ...answer, path: notation.read(answer.seat, parseMove(answer.move)).path }
          : [];
      } catch (error) {
        if (error instanceof IllegalMove) return [];
        throw error;
      }
    });
    // Somebody must be left to close the question.
    return {
      answers: answers.slice(0, countBits(machine.asked) - 1),
      aside: aside.filter((held) => held.frames < frames),
    };
  }

  private playInPhase(answer: Answer, waiting: number[], chance?: Script): void {
    const { id, ids } = this.progress;
    this.advance({ seat: answer.seat, move: answer.move }, () => this.close([answer]), chance);
    const others = waiting.filter((seat) => seat !== answer.seat);
    this.progress = { ...this.progress, ids: new Map(others.map((seat) => [seat, ids?.get(seat) ?? id])) };
  }

  private reading<Read>(onFault: OnFault | undefined, read: () => Read): Read {
    const { masker } = this.engine;
    masker.onFault = onFault ?? (() => {});
    try {
      return read();
    } finally {
      masker.onFault = undefined;
    }
  }

  /** Changes the position on the engine. If that throws, the chronicle is as before. */
  private attempt<Result>(change: () => Result, isRecorded = true): Result {
    this.engine.open(this.progress.snapshot, this.cast, isRecorded ? this.chronicle : undefined);
    try {
      return change();
    } catch (error) {
      this.engine.recorder.rollBack();
      throw error;
    }
  }

  /** Closes the question with `answer`, runs on, and records the entry with all its chance, past any pauses too. */
  private advance(
    entry: HistoryEntry,
    answer: () => PastStep["answers"],
    script?: Script,
    mayImprovise?: boolean,
  ): void {
    const random = copyOf(this.progress.random);
    const chance = this.chanceFor(script, random, mayImprovise);
    const entries = this.entries.length + 1;
    const hasPauses =
      this.settings.pauses && this.engine.machine.program.questions.some(({ mode }) => mode === "pause");
    const play = (source: RecordedChance, ahead?: Script): Progress => {
      const answers = answer();
      const progress = this.run(source, entries, 0, ahead);
      if (!mayImprovise && script && chance.outcomes.length < script.length)
        throw new ReplayError("More chance was recorded than the rules ask for.");
      if (!script && !ahead) this.engine.proofread();
      const draws = chance.draws.length > 0 ? chance.draws.slice() : NO_DRAWS;
      return { ...progress, past: { previous: this.progress.past, answers, draws } };
    };
    const isArranged = this.progress.arrange.length > 0;
    let progress = this.attempt(() => play(chance), !hasPauses);
    if (hasPauses) progress = this.attempt(() => play(this.chanceFor(chance.outcomes), chance.outcomes));
    this.progress = { ...progress, random, fixed: chance.fixed };
    if (isArranged) this.forgetPast();
    this.entries.push(
      chance.outcomes.length > 0 ? { ...entry, chance: chance.outcomes } : this.engine.recorder.interner.intern(entry),
    );
  }

  /** After a change from outside the rules, moves and chance no longer lead to the position. */
  private forgetPast(): void {
    this.progress = { ...this.progress, past: { snapshot: this.progress.snapshot, isBare: false } };
  }

  /** Runs to the next question. It stops at pauses only if the chance `ahead` is known. */
  private run(chance: RecordedChance, entries: number, outcomesBefore: number, ahead?: Script): Progress {
    const { machine, recorder } = this.engine;
    const { state, registers } = machine.memory;
    let { restart, arrange } = this.progress;
    machine.dealer.chance = chance;
    machine.stopAtRounds(true);
    registers[Register.Pausing] = Number(ahead !== undefined);
    registers[Register.TurnLimit] = this.settings.turnLimit;
    do {
      machine.step();
      if (machine.isOver) break;
      const is = machine.frames().at(-1)?.breakpoint.is;
      if (is !== "loop") {
        for (const routine of arrange) machine.edit(routine, state[Header.Active]);
        arrange = [];
      }
      if (is !== "question" && state[Header.InTurn] === 0) {
        restart = { snapshot: machine.save(), entries, outcomes: outcomesBefore + chance.outcomes.length };
      }
    } while (machine.asked === 0 && !machine.isOver);
    recorder.ended();
    const id = this.progress.id + 1;
    return {
      ...this.progress,
      snapshot: machine.save(),
      id,
      ids: undefined,
      ...this.takeUpAnswers(),
      ahead: ahead?.slice(chance.outcomes.length) ?? [],
      restart,
      arrange,
    };
  }

  /** Tells of the answers and gives them to the machine. */
  private close(answers: readonly Answer[]): PastStep["answers"] {
    const { engine } = this;
    const last = answers.at(-1);
    engine.machine.turnTo(last?.seat ?? 0);
    const { question, phases } = engine.machine;
    if (question?.mode === "first" && (!last || last.path[0] === PASS)) {
      engine.announcer.timedOut();
      engine.machine.answer(1, [PASS]);
      return [{ seat: 1, path: [PASS] }];
    }
    const { announcer, machine } = engine;
    if (last && (question?.mode === "all" || !isOpen(machine, last.path)))
      announcer.quietly(last, phases?.seats ? "sealed" : undefined);
    const inOrder = answers.toSorted((a, b) => a.seat - b.seat);
    for (const answer of inOrder) {
      if (isOpen(machine, answer.path)) announcer.openly(answer);
      else if (question?.mode === "all") announcer.unsealed(answer);
    }
    for (const { seat, path } of inOrder) machine.answer(seat, path);
    return engine.recorder.interner.intern(inOrder.map(({ seat, path }) => ({ seat, path })));
  }

  private chanceFor(script?: Script, random = this.progress.random, mayImprovise?: boolean): RecordedChance {
    return new RecordedChance(this.engine, random, this.progress.fixed, script, mayImprovise);
  }

  private whyNot(seat: number, waiting: number[]): Term {
    if (this.result()) return phrase("refusal.gameOver");
    if (waiting.length === 0) return phrase("refusal.paused");
    if (this.names[seat - 1] === undefined) return phrase("refusal.noSeat", { seat: String(seat) });
    return phrase("refusal.notYourMove", { who: { player: seat }, waiting: waiting.map((player) => ({ player })) });
  }

  private checked(seat: number): number {
    if (this.chronicle.counts[seat] === undefined)
      throw new RangeError(`There is no seat ${seat}: seats run from 1 to ${this.names.length}.`);
    return seat;
  }
}

function unlessIllegal<Answer>(read: () => Answer): Answer | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof IllegalMove) return undefined;
    throw error;
  }
}

function onlyOne(moves: Iterable<string>): string | undefined {
  const [first, second] = moves;
  return second === undefined ? first : undefined;
}

/** A seeded stream is copied before it is drawn from, so that clones and failed moves leave it as it was. */
function copyOf(random: Random): Random {
  return random instanceof SeededRandom ? random.clone() : random;
}
