import type { Agent, Overseer, Weights } from "../../bots/index.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Game } from "../../runtime/index.ts";
import { PASS, type Path, PooledState, SearchState } from "../../runtime/search/index.ts";
import { seatBot } from "../../session/seats.ts";
import { emptyActivity, type Tally } from "../tally.ts";
import { type Batch, gameSeed, isAllRandom, type Mishap, mishapOf, seatsOfGame } from "./batch.ts";
import { hasWon, Scorer } from "./scorer.ts";
import { UsageCounter } from "./usage-counter.ts";

interface Call {
  seat: number;
  path: Path;
  text?: string;
}

/** All the seats of a game, answering the state's open question. */
interface Players {
  move(seat: number): Path;
  /** The call that wins, if anyone calls in time. */
  race(): Call | undefined;
}

/** Who plays a game. */
export interface Lineup {
  seats: readonly string[];
  /** What each seat has learnt, if it learns. */
  weightsOf?(seat: number): Weights | undefined;
  overseer?: Overseer;
  /** The decisions after which it is given up, if that is before the limit of play. */
  horizon?: number;
}

/** Plays batches of one game. Each game is the one that `tt play` shows with the same seed and seats. */
export class BatchPlayer {
  private madePlain: SearchState | undefined;
  private madePooled: PooledState | undefined;

  /** `now` is read only by a bot whose budget is a time. */
  constructor(
    readonly game: Game,
    private readonly now: () => number,
  ) {}

  /** Where games are played move by move. */
  get state(): PooledState {
    this.madePooled ??= new PooledState(this.game);
    return this.madePooled;
  }

  play(batch: Batch, weights?: Weights): Tally | Mishap {
    const scorer = new Scorer(this.game, batch.from);
    let usage: UsageCounter | undefined;
    let challengerWins = 0;
    try {
      if (isAllRandom(batch.seats) && !batch.isFollowed && !batch.challenger) this.playOut(batch, scorer);
      for (let index = scorer.next; index < batch.to; index++) {
        const [{ state }, seats] = [this, seatsOfGame(batch, index)];
        usage ??= new UsageCounter(state);
        this.follow({ seats, weightsOf: () => weights, horizon: batch.horizon }, gameSeed(batch.seed, index), usage);
        if (batch.challenger && hasWon(state, (index % seats.length) + 1)) challengerWins++;
        scorer.add(state);
        usage.end();
      }
    } catch (error) {
      return mishapOf(error, scorer.next, batch.seed, seatsOfGame(batch, scorer.next));
    }
    return { results: scorer.results(), activity: usage?.activity ?? emptyActivity(), challengerWins };
  }

  /** The hot loop: millions of games a second, and no allocation. */
  private playOut({ seed, from, to }: Batch, scorer: Scorer): void {
    this.madePlain ??= new SearchState(this.game);
    const state = this.madePlain;
    for (let index = from; index < to; index++) {
      state.load(state.initial);
      state.seed(gameSeed(seed, index));
      state.playOut();
      scorer.add(state);
    }
  }

  /** Plays one game move by move, and leaves the state at its end. */
  follow(lineup: Lineup, seed: number, usage?: UsageCounter): void {
    const { state } = this;
    const players = this.playersOf(lineup, seed);
    state.begin(seed);
    state.withHorizon("decisions", lineup.horizon ?? PLAY_LIMITS.decisions, () => this.playOn(players, usage));
  }

  private playOn(players: Players, usage?: UsageCounter): void {
    const { state } = this;
    for (state.run(); state.mode; state.run()) {
      if (state.mode === "first") {
        const call = players.race();
        usage?.race(call?.seat, call?.path);
        state.answer(call?.seat ?? 1, call?.path ?? [PASS]);
        continue;
      }
      for (const seat of state.asked) {
        const path = players.move(seat);
        usage?.decide(seat, path);
        state.answer(seat, path);
      }
    }
  }

  private playersOf({ seats, weightsOf, overseer }: Lineup, seed: number): Players {
    const { game, state, now } = this;
    const random = state.moveStream;
    if (isAllRandom(seats))
      return { move: (seat) => state.choices(seat).atRandom(random), race: () => state.raceAtRandom(random) };
    const bots = seats.map((spec, at) =>
      seatBot(game, spec, at + 1, seed, { clock: { now }, school: () => weightsOf?.(at + 1) }),
    );
    const reflexes = bots.flatMap(({ reflex }) => reflex ?? []);
    // Bots that reason about secrets need a match, with its past. It draws the same chance, so it keeps in step.
    const match = reflexes.length < bots.length ? game.start({ seed }) : undefined;
    const callOf = (seat: number): Call => {
      if (!match) return { seat, path: reflexes[seat - 1](state, seat, overseer) };
      const point = match.knowledge(seat);
      const text = bots[seat - 1].choose(point);
      return { seat, text, path: point.read(text) };
    };
    const played = <Made extends Call | undefined>(call: Made): Made => {
      if (call?.text) match?.play(call.seat, call.text);
      else match?.timeOut();
      return call;
    };
    return {
      move: (seat) => played(callOf(seat)).path,
      race: () => played(this.quickest(state.asked.map(callOf), bots)),
    };
  }

  /** Of the bots' answers to the open race: the quickest call that is in time, and of equals the first. */
  private quickest(answers: Call[], bots: readonly Agent[]): Call | undefined {
    const calls = answers.filter(({ path }) => path[0] !== PASS);
    const times = calls.map(({ seat }) => bots[seat - 1].reaction([]));
    const best = Math.min(...times);
    return best > this.state.timeLimit ? undefined : calls[times.indexOf(best)];
  }
}
