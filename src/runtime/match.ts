import type { Decision, Offer } from "../model/decision.ts";
import { parseMove } from "../model/move.ts";
import type { Observation } from "../model/observation.ts";
import type { Datum, Result, View } from "../model/view.ts";
import { series } from "../model/words.ts";
import { IllegalMove, ReplayError } from "./errors.ts";
import { type ChanceOutcome, type FixedChance, type HistoryEntry, RecordedChance } from "./history.ts";
import type { Beat, Played } from "./knowledge/beat.ts";
import { Knowledge, Stories } from "./knowledge/knowledge.ts";
import { seatsIn } from "./machine/bits.ts";
import { Header } from "./machine/layout.ts";
import type { Machine, Snapshot } from "./machine/machine.ts";
import { Register } from "./machine/memory.ts";
import type { Path } from "./machine/paths.ts";
import { PASS } from "./machine/questions.ts";
import { EVERYONE } from "./machine/sight.ts";
import { isOpen } from "./moves/picks.ts";
import { type Position, readPosition } from "./position.ts";
import { type Random, SeededRandom } from "./random.ts";
import type { Answer } from "./seat/announcer.ts";
import { REFEREE } from "./seat/speller.ts";
import { viewOf } from "./seat/view.ts";
import type { Stage } from "./stage.ts";

export interface MatchSettings {
  names: string[];
  pauses: boolean;
  turnLimit: number;
}

/** All of a match that changes. It is replaced whole, so a move that fails leaves no trace. */
interface Progress {
  snapshot: Snapshot;
  beat: Beat;
  /** Counts the questions so far. */
  id: number;
  /** Sealed moves and a race's passes, kept out of the state until the question closes. */
  answers: readonly Answer[];
  random: Random;
  fixed: FixedChance;
  /** During a pause: what chance is yet to bring, of the last entry. */
  ahead: readonly ChanceOutcome[];
  /** Exported routines that wait for the first turn or question. */
  arrange: readonly number[];
  /** The last start of a turn or of a round outside turns, and how far the history had come. */
  restart?: { snapshot: Snapshot; entries: number; outcomes: number };
}

/** One game being played. Seats count from 1; seat 0 is a watcher. */
export class Match {
  private readonly stage: Stage;
  private readonly settings: MatchSettings;
  private progress: Progress;
  private entries: HistoryEntry[] = [];
  private logs: Observation[][];
  private readonly stories = new Stories();

  /** The match is not under way until `begin`. */
  constructor(
    stage: Stage,
    settings: MatchSettings,
    from: Pick<Progress, "snapshot" | "random" | "fixed" | "arrange">,
  ) {
    this.stage = stage;
    this.settings = settings;
    const beat = { snapshot: from.snapshot, isBare: from.snapshot === stage.machine.initial };
    this.progress = { ...from, beat, id: 0, answers: [], ahead: [] };
    this.logs = Array.from({ length: settings.names.length + 1 }, () => []);
  }

  /** Runs to the first decision. With `mayImprovise`, chance that the script lacks is drawn. */
  begin(script?: readonly ChanceOutcome[], mayImprovise?: boolean): this {
    this.advance({}, () => [], script, mayImprovise);
    return this;
  }

  get history(): readonly HistoryEntry[] {
    return this.entries;
  }

  /** What the log and the views call the players. */
  get names(): string[] {
    return this.settings.names;
  }

  set names(names: string[]) {
    this.settings.names = names;
  }

  waiting(): number[] {
    const { asked, question } = this.enter();
    if (question?.mode === "pause") return [];
    return seatsIn(asked).filter((seat) => !this.progress.answers.some((answer) => answer.seat === seat));
  }

  /** The seat's legal moves in the position as it is now, made one at a time. */
  moves(seat: number): Iterable<string> {
    const { stage, names } = this;
    const { snapshot } = this.progress;
    if (!this.waiting().includes(seat)) return [];
    return { [Symbol.iterator]: () => stage.notation.all(seat, () => stage.show(snapshot, names)) };
  }

  view(seat: number): View {
    return viewOf(this.enter(), this.stage.speller, this.checked(seat));
  }

  /** The table with nothing hidden, for a playtester. */
  openView(): View {
    return viewOf(this.enter(), this.stage.speller, REFEREE);
  }

  log(seat: number): readonly Observation[] {
    return this.logs[this.checked(seat)];
  }

  events(seat: number): readonly Observation[] {
    return this.log(seat);
  }

  /** All that the seat knows, for a bot. */
  knowledge(seat: number): Knowledge {
    return new Knowledge(this.stage, this.checked(seat), this.progress, this.stories);
  }

  result(): Result | undefined {
    return this.enter().result();
  }

  decision(seat: number): Decision | undefined {
    const { question, asked, memory, questions } = this.enter();
    if (!question) return undefined;
    const { mode, step } = question;
    const waiting = this.waiting();
    const isMine = waiting.includes(seat);
    const prompt = isMine || mode === "pause" ? this.stage.offers.questionPrompt(seat) : undefined;
    const [only, second] = isMine && mode !== "first" && !questions.isSecret(question) ? this.moves(seat) : [];
    return {
      id: this.progress.id,
      seats: mode === "pause" ? seatsIn(asked) : waiting,
      mode,
      ...(prompt && { prompt }),
      ...(step.do === "race" && step.within && { within: memory.state[Header.Within] }),
      actions: isMine ? this.stage.offers.actions(seat) : [],
      ...(only !== undefined && second === undefined && { forced: only }),
    };
  }

  offer(seat: number, words: readonly string[]): Offer | undefined {
    if (!this.waiting().includes(seat)) return undefined;
    try {
      return this.stage.offers.offer(seat, this.stage.notation.follow(seat, words));
    } catch (error) {
      if (error instanceof IllegalMove) return undefined;
      throw error;
    }
  }

  /** Throws `IllegalMove`, or a `Fault` in the rules. Either way nothing changes. */
  play(seat: number, move: string, chance?: readonly ChanceOutcome[]): void {
    const waiting = this.waiting();
    if (!waiting.includes(seat)) throw new IllegalMove(this.whyNot(seat, waiting));
    const { notation, machine } = this.stage;
    const draft = notation.read(seat, parseMove(String(move)));
    const answer = { seat, path: draft.path, move: notation.text(draft) };
    const mode = machine.question?.mode;
    const isWinning = mode === "first" && answer.path[0] !== PASS;
    const answers = isWinning ? [answer] : [...this.progress.answers, answer];
    const entry = { seat, move: answer.move };
    if (isWinning || waiting.length === 1) this.advance(entry, () => this.close(answers), chance);
    else {
      if (mode === "all") this.attempt(() => this.stage.announcer.quietly(answer, true));
      this.progress = { ...this.progress, answers };
      this.entries.push(entry);
    }
  }

  /** Ends a race that nobody won. */
  timeOut(chance?: readonly ChanceOutcome[]): void {
    const { question } = this.enter();
    if (question?.mode !== "first" || !question.offersPass) throw new IllegalMove("No race is on.");
    this.advance({ timeout: true }, () => this.close([]), chance);
  }

  /** Ends a pause, if there is one. */
  proceed(): void {
    if (this.enter().question?.mode !== "pause") return;
    const { ahead } = this.progress;
    const done = (this.entries.at(-1)?.chance?.length ?? 0) - ahead.length;
    this.progress = this.attempt(() => this.run(this.chanceFor(ahead), this.entries.length, done, ahead));
    if (!("previous" in this.progress.beat)) this.forgetPast();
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
    const spell = (seat: number): string => this.stage.notation.write(seat, paths.read(seat));
    if (!question || question.mode === "pause") this.proceed();
    else if (question.mode === "first") {
      const undecided = this.waiting().reduce((seats, seat) => seats | (1 << seat), 0);
      const move = machine.inspect(() => questions.race(question, undecided, random) && spell(memory.answers[0]));
      if (move) this.play(memory.answers[0], move);
      else this.timeOut();
    } else {
      for (const seat of this.waiting()) {
        const move = this.enter().inspect(() => questions.answer(question, seat, random) && spell(seat));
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
  edit(routine: number, seat: number, script?: readonly ChanceOutcome[]): ChanceOutcome[] {
    const { machine, observer } = this.stage;
    const random = copyOf(this.progress.random);
    const chance = this.chanceFor(script, random);
    this.progress = this.attempt(() => {
      machine.dealer.chance = chance;
      machine.edit(routine, seat);
      observer.ended();
      return { ...this.progress, snapshot: machine.save(), answers: [], random, fixed: chance.fixed };
    });
    this.forgetPast();
    return chance.outcomes;
  }

  /** The value of an exported formula, with nothing hidden. */
  evaluate(formula: number, seat: number): Datum {
    const machine = this.enter();
    const { type } = machine.program.rules.formulas[formula].body;
    return machine.inspect(() => this.stage.speller.datum(machine.entries.formulas[formula](0, seat), type, REFEREE));
  }

  /** The last restart point, how many entries led to it, and the rest of the last one's chance. */
  position(): { position: Position; entries: number; chance: ChanceOutcome[] } | undefined {
    const { restart } = this.progress;
    if (!restart) return undefined;
    this.stage.show(restart.snapshot);
    const chance = this.entries[restart.entries - 1].chance?.slice(restart.outcomes) ?? [];
    return { position: readPosition(this.stage.machine), entries: restart.entries, chance };
  }

  /** Lends out the machine at this position, secrets and all, to be read and not changed. */
  peek<Read>(read: (machine: Machine, pathOf: (seat: number, move: string) => Path) => Read): Read {
    return read(this.enter(), (seat, move) => this.stage.notation.read(seat, parseMove(move)).path);
  }

  /** The cards and values as they are now, by name and with nothing hidden. */
  arrangement(): Pick<Position, "cards" | "values"> {
    const { cards, values } = readPosition(this.enter());
    return { cards, values };
  }

  clone(): Match {
    const copy = new Match(this.stage, { ...this.settings }, this.progress);
    copy.progress = this.progress;
    copy.entries = [...this.entries];
    copy.logs = this.logs.map((log) => [...log]);
    return copy;
  }

  private enter(): Machine {
    this.stage.show(this.progress.snapshot, this.names);
    return this.stage.machine;
  }

  /** Changes the position on the stage. If that throws, the logs are as before. */
  private attempt<Result>(change: () => Result, logs = this.logs): Result {
    const lengths = logs.map((log) => log.length);
    this.stage.open(this.progress.snapshot, this.names, logs);
    try {
      return change();
    } catch (error) {
      for (const [seat, log] of logs.entries()) log.length = lengths[seat];
      throw error;
    }
  }

  /** Closes the question with `answer`, runs on, and records the entry with all its chance, past any pauses too. */
  private advance(
    entry: HistoryEntry,
    answer: () => Played["answers"],
    script?: readonly ChanceOutcome[],
    mayImprovise?: boolean,
  ): void {
    const random = copyOf(this.progress.random);
    const chance = this.chanceFor(script, random, mayImprovise);
    const entries = this.entries.length + 1;
    const hasPauses = this.settings.pauses && this.stage.machine.program.questions.some(({ mode }) => mode === "pause");
    const play = (source: RecordedChance, ahead?: readonly ChanceOutcome[]): Progress => {
      const answers = answer();
      const progress = this.run(source, entries, 0, ahead);
      if (!mayImprovise && script && chance.outcomes.length < script.length)
        throw new ReplayError("More chance was recorded than the rules ask for.");
      return { ...progress, beat: { previous: this.progress.beat, answers, draws: chance.draws.slice() } };
    };
    const isArranged = this.progress.arrange.length > 0;
    let progress = this.attempt(() => play(chance), hasPauses ? [] : this.logs);
    if (hasPauses) progress = this.attempt(() => play(this.chanceFor(chance.outcomes), chance.outcomes));
    this.progress = { ...progress, random, fixed: chance.fixed };
    if (isArranged) this.forgetPast();
    this.entries.push(chance.outcomes.length > 0 ? { ...entry, chance: chance.outcomes } : entry);
  }

  /** After a change from outside the rules, moves and chance no longer lead to the position. */
  private forgetPast(): void {
    this.progress = { ...this.progress, beat: { snapshot: this.progress.snapshot, isBare: false } };
  }

  /** Runs to the next question. It stops at pauses only if the chance `ahead` is known. */
  private run(
    chance: RecordedChance,
    entries: number,
    outcomesBefore: number,
    ahead?: readonly ChanceOutcome[],
  ): Progress {
    const { machine, observer } = this.stage;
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
    observer.ended();
    const id = this.progress.id + 1;
    return {
      ...this.progress,
      snapshot: machine.save(),
      id,
      answers: [],
      ahead: ahead?.slice(chance.outcomes.length) ?? [],
      restart,
      arrange,
    };
  }

  /** Tells of the answers and gives them to the machine. */
  private close(answers: readonly Answer[]): Played["answers"] {
    const { stage } = this;
    const { question } = stage.machine;
    const last = answers.at(-1);
    if (question?.mode === "first" && (!last || last.path[0] === PASS)) {
      stage.observer.tell(EVERYONE, () => ({ type: "timeout", text: "" }));
      stage.machine.answer(1, [PASS]);
      return [{ seat: 1, path: [PASS] }];
    }
    const { announcer, machine } = stage;
    if (last && (question?.mode === "all" || !isOpen(machine, last.path))) announcer.quietly(last);
    const inOrder = answers.toSorted((a, b) => a.seat - b.seat);
    for (const answer of inOrder) if (isOpen(machine, answer.path)) announcer.openly(answer);
    for (const { seat, path } of inOrder) machine.answer(seat, path);
    // These are kept for the whole match, and a copy has no room to spare.
    return inOrder.map(({ seat, path }) => ({ seat, path: path.slice() }));
  }

  private chanceFor(
    script?: readonly ChanceOutcome[],
    random = this.progress.random,
    mayImprovise?: boolean,
  ): RecordedChance {
    return new RecordedChance(this.stage, random, this.progress.fixed, script, mayImprovise);
  }

  private whyNot(seat: number, waiting: number[]): string {
    if (this.result()) return "The game is over.";
    if (waiting.length === 0) return "The game is paused until a key is pressed.";
    const who = series(waiting.map((other) => this.names[other - 1]));
    const name = this.names[seat - 1];
    return name === undefined
      ? `There is no seat ${seat}.`
      : `It is not ${name}'s move: the game is waiting for ${who}.`;
  }

  private checked(seat: number): number {
    if (this.logs[seat] === undefined)
      throw new RangeError(`There is no seat ${seat}: seats run from 1 to ${this.names.length}.`);
    return seat;
  }
}

/** A seeded stream is copied before it is drawn from, so that clones and failed moves leave it as it was. */
function copyOf(random: Random): Random {
  return random instanceof SeededRandom ? random.clone() : random;
}
