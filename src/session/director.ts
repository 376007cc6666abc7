import type { Agent } from "../bots/index.ts";
import type { Decision } from "../model/decision.ts";
import { MOST_LISTED_MOVES, type Refusal } from "../model/table.ts";
import { say } from "../model/wording.ts";
import { Fault, type Match, type Random } from "../runtime/index.ts";
import { think } from "./clock.ts";
import type { SessionOptions } from "./options.ts";
import { type Claim, Race } from "./race.ts";
import { firstMoves } from "./spelling.ts";
import type { Timeline } from "./timeline.ts";

/** A move or a time-out. */
type Change = (match: Match) => void;

/** What a director needs of its session. */
interface DirectorTerms {
  timeline: Timeline;
  bots: ReadonlyMap<number, Agent>;
  /** Where every seat is `random`, they all draw from this, so that `tt play` can show a simulated game. */
  playout: Random | undefined;
  /** Picks a move for a bot that the rules have failed. */
  random: Random;
  options: SessionOptions;
  /** Makes a move or a time-out, stores it and tells everyone. */
  commit(change: Change): Refusal;
  /** Tells everyone of a change that needs no storing. */
  changed(): void;
  /** Notes a fault in the rules that play goes on after. Everyone hears of it with the next change. */
  warn(fault: Fault): void;
  /** Nothing more will happen by itself: a person is awaited, or `error` has stopped play. */
  halt(error?: unknown): void;
}

/** How many of the people's latest reactions an adaptive bot learns from. */
const REACTIONS_KEPT = 100;

/** How many other moves a bot tries when its own meets a fault. */
const SPARE_MOVES = 20;

/** Does all that happens without a person: it moves the bots, ends pauses and judges races. */
export class Director {
  readonly #terms: DirectorTerms;
  readonly #reactions: number[] = [];
  readonly #proceeded = new Set<number>();
  #decision: Decision | undefined;
  #race: Race | undefined;
  #thinker: number | undefined;
  #stopWork: (() => void) | undefined;

  constructor(terms: DirectorTerms) {
    this.#terms = terms;
  }

  /** Whether a bot is about to move, as opposed to a person or a race's clock being awaited. */
  get isBusy(): boolean {
    return this.#stopWork !== undefined || (this.#race !== undefined && !this.#awaitsPerson());
  }

  /** Takes up whatever the match now waits for. Work on a decision that is still open goes on. */
  direct(): void {
    const decision = this.#match.decision(0);
    const hasMoved = this.#thinker !== undefined && !decision?.seats.includes(this.#thinker);
    if (decision?.id !== this.#decision?.id || decision?.mode !== this.#decision?.mode || hasMoved) this.stop();
    this.#decision = decision;
    if (!decision || this.#stopWork || this.#race || this.#terms.timeline.game.info.free) return;
    if (decision.mode === "pause") this.#pause();
    else if (this.#terms.playout) this.#playOut(this.#terms.playout);
    else if (decision.mode === "first") this.#startRace(decision);
    else this.#moveBot(decision);
  }

  stop(): void {
    this.#stopWork?.();
    this.#race?.cancel(say(this.#terms.timeline.game.info, "session.movedOn"));
    this.#decision = this.#race = this.#thinker = this.#stopWork = undefined;
    this.#proceeded.clear();
  }

  /** A person's move. In a race it waits to be judged. */
  async play(seat: number, move: string, reaction: number | undefined): Promise<Refusal> {
    const race = this.#race;
    const commit = (): Refusal => this.#terms.commit((match) => match.play(seat, move));
    if (!race || !this.#match.waiting().includes(seat) || this.#match.interrupts(seat, move)) return commit();
    if (!race.isUndecided(seat)) return say(this.#terms.timeline.game.info, "session.calledAlready");
    // A trial on a copy, so that a slip is refused at once and costs nobody the race.
    const trial = this.#terms.timeline.trial(seat, move);
    if (trial instanceof Error) return commit();
    if (trial === "pass") {
      const refusal = commit();
      if (!refusal && this.#race === race) race.withdraw(seat);
      return refusal;
    }
    const time = race.judge(seat, reaction);
    if (time > 0 && this.#reactions.push(time) > REACTIONS_KEPT) this.#reactions.shift();
    return race.claim({ seat, move, time });
  }

  /** The people who have yet to end the pause. */
  pausing(): number[] {
    const people = this.#match.view(0).players.filter(({ seat }) => !this.#terms.bots.has(seat));
    return people.filter(({ seat, eliminated }) => !eliminated && !this.#proceeded.has(seat)).map(({ seat }) => seat);
  }

  proceed(seats: readonly number[]): void {
    if (this.#decision?.mode !== "pause" || seats.length === 0) return;
    for (const seat of seats) this.#proceeded.add(seat);
    if (this.pausing().length === 0) {
      this.#endPause();
      return;
    }
    const limit = this.#terms.options.pauseTimeLimit;
    if (limit !== undefined) this.#stopWork ??= this.#terms.options.clock.after(limit, () => this.#endPause());
    this.#terms.changed();
  }

  /** The bot's thought about that seat's move, within the session's time limit. */
  thought(bot: Agent, seat: number): Generator<void, string> {
    const { clock, botTimeLimit = Number.POSITIVE_INFINITY } = this.#terms.options;
    const deadline = clock.now() + botTimeLimit;
    return bot.think(this.#match.knowledge(seat), () => clock.now() >= deadline);
  }

  get #match(): Match {
    return this.#terms.timeline.match;
  }

  #awaitsPerson(): boolean {
    return this.#match.waiting().some((seat) => this.#race?.isUndecided(seat));
  }

  #pause(): void {
    if (this.pausing().length > 0) return;
    this.#stopWork = this.#terms.options.clock.after(this.#terms.options.botDelay ?? 0, () => this.#endPause());
  }

  #endPause(): void {
    this.stop();
    this.#match.proceed();
    this.#terms.changed();
  }

  #playOut(choices: Random): void {
    this.#stopWork = this.#terms.options.clock.after(this.#terms.options.botDelay ?? 0, () => {
      this.#stopWork = undefined;
      this.#commitFirst([(match) => match.playAtRandom(choices)]);
    });
  }

  #moveBot({ seats, mode }: Decision): void {
    const [seat, bot] = [...this.#terms.bots].find(([seat]) => seats.includes(seat)) ?? [];
    if (!seat || !bot) return;
    this.#thinker = seat;
    const { bots, options } = this.#terms;
    // Bots that choose at once share one delay, and one that moves again needs less.
    const share = mode === "all" ? bots.size : this.#match.history.at(-1)?.seat === seat ? 2 : 1;
    this.#work(this.#choice(bot, seat), (options.botDelay ?? 0) / share, (move) => {
      this.#thinker = undefined;
      this.#commitFirst(this.#botMoves(seat, move));
    });
  }

  /** The bot's move, or nothing if its scores are at fault. */
  *#choice(bot: Agent, seat: number): Generator<void, string | undefined> {
    try {
      return yield* this.thought(bot, seat);
    } catch (error) {
      this.#survive(error);
      this.#terms.changed();
      return undefined;
    }
  }

  /** The bot's own move if it has one, and then some others at random. */
  *#botMoves(seat: number, chosen: string | undefined): Generator<Change> {
    if (chosen !== undefined) yield (match) => match.play(seat, chosen);
    const others = firstMoves(this.#match, seat, MOST_LISTED_MOVES).filter((move) => move !== chosen);
    for (let tries = 0; tries < SPARE_MOVES && others.length > 0; tries++) {
      const [move] = others.splice(this.#terms.random.below(others.length), 1);
      yield (match) => match.play(seat, move);
    }
  }

  /** Lets play go on after a fault in the rules, and throws any other error again. */
  #survive(error: unknown): void {
    if (!(error instanceof Fault) || this.#terms.options.haltsAtFaults) throw error;
    this.#terms.warn(error);
  }

  #startRace({ seats, within, isWindow }: Decision): void {
    const { bots, options } = this.#terms;
    const race = new Race({
      game: this.#terms.timeline.game.info,
      clock: options.clock,
      within: within ?? Number.POSITIVE_INFINITY,
      people: seats.filter((seat) => !bots.has(seat)),
      grace: options.grace ?? (() => 0),
      isWatched: (options.botDelay ?? 0) > 0,
      isTimed: !isWindow && (options.timedRaces ?? true),
      settle: (winner) => {
        this.#race = undefined;
        const timeOut: Change = (match) => match.timeOut();
        if (!winner) return this.#commitFirst([timeOut]);
        const call: Change = (match) => match.play(winner.seat, winner.move);
        return this.#commitFirst(bots.has(winner.seat) ? [call, timeOut] : [call]);
      },
    });
    this.#race = race;
    this.#work(this.#botsClaims(seats), 0, (claims) => {
      race.enterBots(claims);
      this.#terms.halt();
    });
  }

  /** A bot that stays out of the race plays no `pass`, since that would tell the others about its cards. */
  *#botsClaims(seats: readonly number[]): Generator<void, Claim[]> {
    const claims: Claim[] = [];
    for (const [seat, bot] of this.#terms.bots) {
      if (!seats.includes(seat)) continue;
      const move = yield* this.#choice(bot, seat);
      if (move && move !== "pass") claims.push({ seat, move, time: bot.reaction(this.#reactions) });
    }
    return claims;
  }

  #work<Answer>(thought: Generator<void, Answer>, atLeast: number, done: (answer: Answer) => void): void {
    this.#stopWork = think({
      clock: this.#terms.options.clock,
      thought,
      atLeast,
      done: (answer) => {
        this.#stopWork = undefined;
        done(answer);
      },
      failed: (error) => {
        this.stop();
        this.#terms.halt(error);
      },
    });
  }

  /** Makes the first of the changes that meets no fault in the rules. If all do, play halts. */
  #commitFirst(changes: Iterable<Change>): Refusal {
    const refusal = this.#terms.commit((match) => {
      let fault: unknown;
      for (const change of changes) {
        if (fault) this.#survive(fault);
        try {
          return change(match);
        } catch (error) {
          fault = error;
        }
      }
      throw fault;
    });
    if (refusal) this.#terms.halt();
    return refusal;
  }
}
