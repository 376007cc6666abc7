import { createBot, HUMAN, UnknownBot } from "../bots/index.ts";
import { finished, type Sliced } from "../bots/slices.ts";
import { GameError, type GameSource, SettingsError } from "../compiler/index.ts";
import { haveSameRules } from "../compiler/presentation/changes.ts";
import { MOST_LISTED_MOVES, type Refusal, type SeatPosition, type Table } from "../model/table.ts";
import type { Result, View } from "../model/view.ts";
import { say } from "../model/wording.ts";
import { ENGINE_REVISION } from "../rules/tables.ts";
import { choicesOf, Fault, type Game, IllegalMove, type Match, ReplayError, seededRandom } from "../runtime/index.ts";
import { deriveSeed, RewindableRandom } from "./chance.ts";
import { buildGame, type LogReader } from "./chapter.ts";
import { think } from "./clock.ts";
import { Director } from "./director.ts";
import { caughtUp } from "./late.ts";
import type { RestoreOptions, SessionOptions, SessionSetup } from "./options.ts";
import { carryOver } from "./reload.ts";
import { damaged, parseSave, SAVE_VERSION } from "./save.ts";
import { seatBots } from "./seats.ts";
import { firstMoves, spellError } from "./spelling.ts";
import { type Surroundings, Timeline } from "./timeline.ts";
import { type TakingBack, takingBack } from "./undo.ts";
import type { Query } from "./why/objections.ts";
import type { Reason } from "./why/reason.ts";

/** The one authority over a game, in a terminal as on a server. It runs from its making until `close`. */
export class Session {
  /** What stopped the last move, if it was not merely illegal: a `Fault` in the rules, or a `SaveError`. */
  trouble: Error | undefined;
  /** The latest fault in the rules that play went on after. */
  warning: Fault | undefined;
  readonly #options: SessionOptions;
  readonly #around: Surroundings;
  readonly #listeners = new Set<() => void>();
  readonly #sleepers: (() => void)[] = [];
  readonly #botSeed: number;
  #timeline: Timeline;
  #director: Director;
  #notice: string | undefined;
  /** Rules that came too late for this game, or did not fit it. */
  #nextRules: GameSource | undefined;
  #restarts = 0;
  #isClosed = false;
  #isAbandoned = false;

  /** Throws `GameError`, `SettingsError`, a `Fault` in the set-up, or what the store or an unknown bot throws. */
  static start({ source, set, seats, names }: SessionSetup, options: SessionOptions): Session {
    const around = surroundings(options, options.seed);
    const settings = { players: seats.length, set };
    const timeline = Timeline.start(
      { save: SAVE_VERSION, revision: ENGINE_REVISION, settings, seats, names, source },
      around,
    );
    const session = new Session(timeline, around, options, options.seed);
    timeline.begin();
    return session.#open();
  }

  /** Goes on with a game in a save's lines. Throws `SaveError`, or `SettingsError` if `options` do not suit it. */
  static restore(lines: readonly string[], options: RestoreOptions): Session {
    return finished(Session.restoring(lines, options));
  }

  /** The same, a move at a time. */
  static *restoring(lines: readonly string[], options: RestoreOptions): Sliced<Session> {
    const games = parseSave(lines);
    const save = games[(options.game ?? games.length) - 1];
    if (!save) throw new SettingsError(`The save's last game is number ${games.length}.`);
    const { length } = save.header.seats;
    if (options.seats && options.seats.length !== length) {
      throw new SettingsError(`The saved game has ${length} seats. Name someone for each of them.`);
    }
    save.header.seats = options.seats ?? save.header.seats;
    save.header.names = options.names ?? save.header.names;
    const seed = options.seed === undefined ? undefined : deriveSeed(options.seed, -lines.length);
    const around = surroundings(options, seed);
    try {
      return new Session(yield* Timeline.restore(save, around), around, options, seed).#open();
    } catch (error) {
      throw error instanceof UnknownBot && !options.seats ? damaged(save.line, error) : error;
    }
  }

  private constructor(timeline: Timeline, around: Surroundings, options: SessionOptions, seed: number | undefined) {
    this.#timeline = timeline;
    this.#around = around;
    this.#options = options;
    this.#botSeed = seed ?? options.entropy.below(2 ** 32);
    this.#director = this.#newDirector(this.#botSeed);
  }

  get game(): Game {
    return this.#timeline.game;
  }

  /** For reading only: every change goes through a table. Undo, a rematch and a reload replace it. */
  get match(): Match {
    return this.#timeline.match;
  }

  /** The rules that are in force. */
  get source(): GameSource {
    return this.#timeline.source;
  }

  get seats(): Readonly<SessionSetup["seats"]> {
    return this.#timeline.header.seats;
  }

  /** How many moves have been made, as in `SeatState`. */
  get moves(): number {
    return this.#timeline.moves;
  }

  get result(): Result | undefined {
    return this.#isAbandoned ? { outcome: "unfinished", winners: [] } : this.match.result();
  }

  /** The seats that no bot plays. */
  get people(): number[] {
    return this.seats.flatMap((spec, index) => (spec === HUMAN ? [index + 1] : []));
  }

  /** A screen's connection. It acts only for its seats, and gives a watcher's view of any other. */
  table(seats: readonly number[] = this.people): Table {
    const own = (seat: number): number => (seats.includes(seat) ? seat : 0);
    const table: Table = {
      seats,
      state: (seat) => ({
        game: this.game.info,
        log: this.#timeline.chapter.log(own(seat)),
        ...this.position(own(seat)),
      }),
      subscribe: (listener) => this.subscribe(listener),
      offer: async (seat, words) => this.match.offer(own(seat), words),
      legalMoves: async (seat) => this.#legalMoves(own(seat)),
      play: async (seat, move, reaction, seen = this.moves) => {
        if (!own(seat) || !this.#isRunning) return say(this.game.info, "session.notYourSeat");
        if (seen >= this.moves || !this.game.info.free) return this.#director.play(seat, move, reaction);
        return this.#commit((match) => match.play(seat, caughtUp(this.#timeline, seat, move, seen)));
      },
      proceed: () => this.#director.proceed(seats),
      history: async (seat, moves) => {
        const { chapter, match } = this.#timeline.after(Math.max(0, Math.trunc(moves) || 0));
        return { view: match.view(own(seat)), log: chapter.log(own(seat), match) };
      },
      rematch: async () => this.#rematch(),
      // Where the file's own bot deduces, that is the better adviser.
      hint: (seat) => this.advice(own(seat), this.game.rules.bots[0]?.method === "deduce" ? undefined : "search"),
      undo: async () => this.#undo(seats),
    };
    if (this.#options.console) table.console = (seat, line) => this.#console(own(seat), line);
    return table;
  }

  /** Calls `listener` after every change, once it is stored, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once the bots have done what they can: a person is awaited, the game is over, or there is `trouble`. */
  settled(): Promise<void> {
    return this.#director.isBusy ? new Promise((wake) => this.#sleepers.push(wake)) : Promise.resolve();
  }

  /** Takes up edited rules where the game stands, and announces how that went. Throws `GameError` for broken ones. */
  reload(source: GameSource): Refusal {
    const keepOldRules = (why: string): string => {
      this.announce(why);
      return why;
    };
    if (JSON.stringify(source) === JSON.stringify(this.source)) {
      this.#nextRules = undefined;
      this.announce(say(this.game.info, "session.sameRules"));
      return undefined;
    }
    try {
      seatBots(this.#around.build(source, this.#timeline.header.settings), this.seats, 0, this.#options);
    } catch (error) {
      if (error instanceof GameError) throw error;
      return keepOldRules(`The edit does not suit this table, so the old rules stay. ${(error as Error).message}`);
    }
    if (haveSameRules(source, this.source)) {
      this.#nextRules = undefined;
      this.#timeline.changeLook(source);
      this.#restart(say(this.game.info, "session.newLook"));
      return undefined;
    }
    this.#nextRules = source;
    if (this.result) return keepOldRules(say(this.game.info, "session.newRulesLater"));
    try {
      const { chapter, lost } = carryOver(this.#timeline.chapter, source);
      this.#timeline.changeRules(chapter);
      this.#nextRules = undefined;
      this.#restart([say(this.game.info, "session.newRules"), lost ?? []].flat().join(" "));
      return undefined;
    } catch (error) {
      const why = spellError(error, source);
      if (!(error instanceof ReplayError)) this.#nextRules = undefined;
      const later = this.#nextRules ? ` ${say(this.game.info, "session.newRulesLater")}` : "";
      return keepOldRules(`This game goes on under the old rules. ${why}${later}`);
    }
  }

  position(seat: number): SeatPosition {
    const { match, moves } = this.#timeline;
    // What the rules cannot work out is left out. Only this seat is told why, since the fault may lie in its secrets.
    const faults: Fault[] = [];
    const view = match.view(seat, (fault) => faults.push(fault));
    let decision = this.#isAbandoned ? undefined : match.decision(seat, (fault) => faults.push(fault));
    const fault = faults.at(-1);
    if (fault && match.waiting().includes(seat) && decision?.actions.length === 0) this.#note(fault);
    else if (fault) this.warning = fault;
    if (decision?.mode === "pause") decision = { ...decision, seats: this.#director.pausing() };
    // A seat with one move is asked anyway, so that other people cannot tell. Against bots alone, it need not be.
    if (decision?.mode === "one" && this.people.length === 1) {
      const [only, other] = decision.actions;
      if (only?.choices.length === 0 && !other) decision = { ...decision, forced: only.move };
    }
    const notice = this.#notice ?? (fault && spellError(fault, this.source));
    return { view, decision, result: this.result, moves, notice };
  }

  log(seat: number): LogReader {
    return this.#timeline.chapter.reader(seat);
  }

  /** What the seat saw after that many moves. */
  past(seat: number, moves: number): { view: View; log: LogReader } {
    const { chapter, match } = this.#timeline.after(moves);
    return { view: match.view(seat), log: chapter.reader(seat, match) };
  }

  retrace(): ReturnType<Timeline["retrace"]> {
    return this.#timeline.retrace();
  }

  /** The move that a bot would make in the seat's place, or nothing if it finds none. Without `spec`, the default bot. */
  advice(seat: number, spec?: string): Promise<string | undefined> {
    if (this.game.info.free || !this.match.waiting().includes(seat)) return Promise.resolve(undefined);
    const bot = createBot(this.game, spec, { seed: deriveSeed(this.#botSeed, -this.#timeline.moves) });
    const thought = this.#director.thought(bot, seat);
    return new Promise((done) => think({ clock: this.#options.clock, thought, done, failed: () => done(undefined) }));
  }

  /** For a designer: the rule behind the entry at that index of the seat's log, or the conditions that refuse something. */
  async why(seat: number, query: number | Query): Promise<Reason[]> {
    if (typeof query === "number") return [(await import("./why/origin.ts")).originOf(this.#timeline, seat, query)];
    return (await import("./why/objections.ts")).objectionsTo(this.#timeline.chapter, seat, query);
  }

  /** What an undo at these seats would take back, or why there is nothing. */
  takingBack(seats: readonly number[]): TakingBack | string {
    return takingBack(this.#timeline, seats, this.people);
  }

  /** Past an objection, chance is drawn anew, or everyone would know what comes. */
  takeBack({ kept, objection }: TakingBack): Refusal {
    return this.#replace(() => void this.#timeline.goBackTo(kept, !objection));
  }

  /** Hands the seats to other people or bots. The save keeps the old ones, so whoever restores it names these again. */
  reseat(seats: SessionSetup["seats"], names: string[]): void {
    this.#timeline.header.seats = seats;
    if (names.some((name, index) => name !== this.match.names[index])) this.#timeline.chapter.rename(names);
    this.#restart(this.#notice);
  }

  /** Ends the game where it stands, unfinished. That is not in the save either. */
  abandon(): void {
    this.#isAbandoned = true;
    this.#restart();
  }

  /** Shows a notice at every seat, until a person next moves. */
  announce(notice: string): void {
    this.#notice = notice;
    this.#tell();
  }

  /** Stops the bots and the timers. Everything is stored already. */
  close(): void {
    this.#isClosed = true;
    this.#director.stop();
    this.#listeners.clear();
    this.#wake();
  }

  get #isRunning(): boolean {
    return !this.#isClosed && !this.#isAbandoned;
  }

  #open(): this {
    this.#changed();
    return this;
  }

  #newDirector(seed: number): Director {
    return new Director({
      timeline: this.#timeline,
      bots: seatBots(this.game, this.seats, seed, this.#options),
      playout: this.seats.every((spec) => spec === "random") ? choicesOf(seed) : undefined,
      random: choicesOf(deriveSeed(seed, 0)),
      options: this.#options,
      commit: (change) => this.#commit(change),
      changed: () => this.#changed(),
      warn: (fault) => {
        this.warning = fault;
        this.#notice = spellError(fault, this.source);
      },
      halt: (error) => (error === undefined ? this.#wake() : this.#report(error)),
    });
  }

  /** Even listing the moves runs the rules, which may be at fault. */
  #legalMoves(seat: number): string[] {
    try {
      return firstMoves(this.match, seat, MOST_LISTED_MOVES);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#note(error);
      return [];
    }
  }

  #commit(change: (match: Match) => void): Refusal {
    try {
      this.#timeline.record(change);
    } catch (error) {
      return error instanceof IllegalMove ? error.message : this.#report(error);
    }
    const mover = this.match.history.at(-1)?.seat;
    if (this.trouble || this.people.includes(mover ?? 0)) this.trouble = this.#notice = undefined;
    this.#changed();
    return undefined;
  }

  #replace(change: () => Refusal): Refusal {
    try {
      const refusal = change();
      if (refusal) return refusal;
    } catch (error) {
      return this.#report(error);
    }
    this.#restart();
    return undefined;
  }

  /** Starts the bots afresh, after a change that makes their thoughts out of date. */
  #restart(notice?: string): void {
    this.#director.stop();
    this.#director = this.#newDirector(deriveSeed(this.#botSeed, ++this.#restarts));
    [this.trouble, this.warning, this.#notice] = [undefined, undefined, notice];
    this.#changed();
  }

  #rematch(): Refusal {
    // Whoever has the console may change anything anyway.
    const mayStop =
      this.match.result() || this.trouble || this.#nextRules || this.game.info.free || this.#options.console;
    if (!mayStop) return say(this.game.info, "session.notOver");
    return this.#replace(() => {
      const header = { ...this.#timeline.header, revision: ENGINE_REVISION, source: this.#nextRules ?? this.source };
      const next = Timeline.start(header, this.#around);
      next.begin();
      [this.#timeline, this.#nextRules] = [next, undefined];
      return undefined;
    });
  }

  /** At a free table, those who share the screen are taken to agree. */
  #undo(seats: readonly number[]): Refusal {
    const taking = this.takingBack(seats);
    if (typeof taking === "string") return taking;
    const isAgreed = this.game.info.free && this.people.every((seat) => seats.includes(seat));
    return taking.objection && !isAgreed ? taking.objection : this.takeBack(taking);
  }

  async #console(seat: number, line: string): Promise<string> {
    const { answerLine } = await import("./console/console.ts");
    const timeline = this.#timeline;
    const { moves } = timeline;
    const answer = answerLine(
      { timeline, seat: seat || this.match.view(0).active, keep: this.#options.keepScenario },
      line,
    );
    if (timeline.moves !== moves) this.#restart();
    return answer;
  }

  #note(error: unknown): string {
    this.trouble = error instanceof Error ? error : new Error(String(error));
    this.#notice = spellError(error, this.source);
    return this.#notice;
  }

  #report(error: unknown): string {
    const notice = this.#note(error);
    this.#tell();
    return notice;
  }

  #changed(): void {
    if (this.#isRunning) this.#director.direct();
    this.#tell();
  }

  #tell(): void {
    for (const listener of [...this.#listeners]) listener();
    this.#wake();
  }

  #wake(): void {
    if (!this.#director.isBusy) for (const wake of this.#sleepers.splice(0)) wake();
  }
}

function surroundings({ build, entropy, pauses, store }: SessionOptions, seed: number | undefined): Surroundings {
  const chance = new RewindableRandom(seed === undefined ? entropy : seededRandom(seed));
  return { build: build ?? buildGame, chance, pauses: pauses ?? false, store };
}
