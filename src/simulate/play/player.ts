import type { Agent } from "../../bots/index.ts";
import type { Game } from "../../runtime/index.ts";
import { Fault, PASS, type Path, SearchState } from "../../runtime/search/index.ts";
import { seatBots } from "../../session/seats.ts";
import type { Tally } from "../tally.ts";
import { type Batch, gameSeed, isAllRandom, type Mishap, seatsOfGame } from "./batch.ts";
import { hasWon, Scorer } from "./scorer.ts";
import { UsageCounter } from "./usage-counter.ts";

interface Call {
  seat: number;
  path: Path;
}

/** Plays batches of one game. Each game is the one that `tt play` shows with the same seed and seats. */
export class BatchPlayer {
  private readonly state: SearchState;

  /** `now` is read only by a bot whose budget is a time. */
  constructor(
    private readonly game: Game,
    private readonly now: () => number,
  ) {
    this.state = new SearchState(game);
  }

  play(batch: Batch): Tally | Mishap {
    const { game, state } = this;
    const scorer = new Scorer(game, batch.from);
    const usage = new UsageCounter(state);
    let challengerWins = 0;
    try {
      if (isAllRandom(batch.seats) && !batch.isFollowed && !batch.challenger) this.playOut(batch, scorer);
      for (let index = scorer.next; index < batch.to; index++) {
        const seats = seatsOfGame(batch, index);
        this.follow(seats, gameSeed(batch.seed, index), usage);
        if (batch.challenger && hasWon(state, (index % seats.length) + 1)) challengerWins++;
        scorer.add(state);
        usage.end();
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return { index: scorer.next, code: error.code, message: error.message, hint: error.hint, at: error.at };
    }
    return { results: scorer.results(), activity: usage.activity, challengerWins };
  }

  /** The hot loop: millions of games a second, and no allocation. */
  private playOut({ seed, from, to }: Batch, scorer: Scorer): void {
    const { state } = this;
    for (let index = from; index < to; index++) {
      state.load(state.initial);
      state.seed(gameSeed(seed, index));
      state.playOut();
      scorer.add(state);
    }
  }

  /** Plays one game move by move, and leaves the state at its end. */
  private follow(seats: readonly string[], seed: number, usage: UsageCounter): void {
    const { game, state, now } = this;
    if (isAllRandom(seats)) {
      const move = (seat: number): Path => state.choices(seat).atRandom(state.moveStream);
      this.playOnState(seed, usage, move, () => state.raceAtRandom(state.moveStream));
      return;
    }
    const bots = [...seatBots(game, seats, seed, { now }).values()];
    const reflexes = bots.flatMap(({ reflex }) => reflex ?? []);
    const move = (seat: number): Path => reflexes[seat - 1](state.choices(seat));
    const race = (): Call | undefined =>
      this.quickest(
        state.asked.map((seat) => ({ seat, path: move(seat) })),
        bots,
      );
    if (reflexes.length === bots.length) this.playOnState(seed, usage, move, race);
    else this.playMatch(seed, usage, bots);
  }

  /** This is much quicker than a match, because it keeps no logs. `race` gives the call that wins, if any does. */
  private playOnState(
    seed: number,
    usage: UsageCounter,
    move: (seat: number) => Path,
    race: () => Call | undefined,
  ): void {
    const { state } = this;
    state.load(state.initial);
    state.seed(seed);
    for (state.run(); state.mode; state.run()) {
      if (state.mode === "first") {
        const call = race();
        usage.race(call?.seat, call?.path);
        state.answer(call?.seat ?? 1, call?.path ?? [PASS]);
        continue;
      }
      for (const seat of state.asked) {
        const path = move(seat);
        usage.decide(seat, path);
        state.answer(seat, path);
      }
    }
  }

  /** Bots that reason about secrets need a match's past. The state follows the match, for the counts. */
  private playMatch(seed: number, usage: UsageCounter, bots: readonly Agent[]): void {
    const { state } = this;
    const match = this.game.start({ seed });
    const callOf = (seat: number): Call & { move: string } => {
      const point = match.knowledge(seat);
      const move = bots[seat - 1].choose(point);
      return { seat, move, path: point.read(move) };
    };
    const catchUp = (): void => state.load(match.knowledge(0).truth.snapshot);
    for (catchUp(); !state.isOver; catchUp()) {
      const waiting = match.waiting();
      const isRace = state.mode === "first";
      const call = isRace ? this.quickest(waiting.map(callOf), bots) : callOf(waiting[0]);
      if (call && !isRace) usage.decide(call.seat, call.path);
      else usage.race(call?.seat, call?.path);
      if (call) match.play(call.seat, call.move);
      else match.timeOut();
    }
  }

  /** Of the bots' answers to the open race: the quickest call that is in time, and of equals the first. */
  private quickest<Answer extends Call>(answers: Answer[], bots: readonly Agent[]): Answer | undefined {
    const calls = answers.filter(({ path }) => path[0] !== PASS);
    const times = calls.map(({ seat }) => bots[seat - 1].reaction([]));
    const best = Math.min(...times);
    return best > this.state.timeLimit ? undefined : calls[times.indexOf(best)];
  }
}
