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
  text?: string;
}

/** All the seats of a game, answering the state's open question. */
interface Players {
  move(seat: number): Path;
  /** The call that wins, if anyone calls in time. */
  race(): Call | undefined;
}

/** Plays batches of one game. Each game is the one that `tt play` shows with the same seed and seats. */
export class BatchPlayer {
  private readonly state = new SearchState(this.game);

  /** `now` is read only by a bot whose budget is a time. */
  constructor(
    private readonly game: Game,
    private readonly now: () => number,
  ) {}

  play(batch: Batch): Tally | Mishap {
    const { game, state } = this;
    const scorer = new Scorer(game, batch.from);
    const usage = new UsageCounter(state);
    let challengerWins = 0;
    try {
      if (isAllRandom(batch.seats) && !batch.isFollowed && !batch.challenger) this.playOut(batch, scorer);
      for (let index = scorer.next; index < batch.to; index++) {
        const [seats, seed] = [seatsOfGame(batch, index), gameSeed(batch.seed, index)];
        this.follow(this.playersOf(seats, seed), seed, usage);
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
  private follow(players: Players, seed: number, usage: UsageCounter): void {
    const { state } = this;
    state.load(state.initial);
    state.seed(seed);
    for (state.run(); state.mode; state.run()) {
      if (state.mode === "first") {
        const call = players.race();
        usage.race(call?.seat, call?.path);
        state.answer(call?.seat ?? 1, call?.path ?? [PASS]);
        continue;
      }
      for (const seat of state.asked) {
        const path = players.move(seat);
        usage.decide(seat, path);
        state.answer(seat, path);
      }
    }
  }

  private playersOf(seats: readonly string[], seed: number): Players {
    const { game, state, now } = this;
    const random = state.moveStream;
    if (isAllRandom(seats))
      return { move: (seat) => state.choices(seat).atRandom(random), race: () => state.raceAtRandom(random) };
    const bots = [...seatBots(game, seats, seed, { now }).values()];
    const reflexes = bots.flatMap(({ reflex }) => reflex ?? []);
    // Bots that reason about secrets need a match, with its past. It draws the same chance, so it keeps in step.
    const match = reflexes.length < bots.length ? game.start({ seed }) : undefined;
    const callOf = (seat: number): Call => {
      if (!match) return { seat, path: reflexes[seat - 1](state.choices(seat)) };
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
