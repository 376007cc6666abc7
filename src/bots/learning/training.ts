import { Afterstates, choicesOf, PooledState, type SearchGame } from "../../runtime/search/index.ts";
import { finished } from "../slices.ts";
import { calibrate } from "./calibrate.ts";
import { Learner, untrained } from "./learner.ts";
import { type Lessons, totalOf } from "./lessons.ts";
import type { Restriction } from "./restriction.ts";
import { type Practice, SelfPlay } from "./self-play.ts";
import type { Weights } from "./weights.ts";

/** What a training is to be. With the rules, it fixes the weights, whoever plays its games. */
export interface Course {
  seed: number;
  /** Without this, it plays what a budget of work allows. */
  games?: number;
  /** The part of the usual budget that it may spend. */
  share?: number;
  /** What is known already, perhaps of other rules. */
  from?: Weights;
  /** Learns to play under this. */
  restriction?: Restriction;
}

/** Before its training has come this far, a search plays better. */
export const PLAYABLE = 0.2;

/** How far a training has come, from 0 to 1, and what it knows by now. */
export interface Progress {
  done: number;
  weights: Weights;
}

export const USUAL_SEED = 1;

/** The work of a whole training, which two slow cores do in under a minute. A small game stops at its games first. */
const BUDGET = { work: 90 * 1e6, games: 100_000 };
/** The work of the games that are played between two changes of the weights. */
const ROUND = { work: 120_000, fewestGames: 2, growth: 2 };
const RATE = { first: 0.4, last: 0.05 };
/** The daring with which a short training starts if it knows something already. */
const WARM_DARING = 0.4;
const CARRIED_OVER = 0.8;

interface Round<Begun> {
  begun: Begun;
  practice: Practice;
}

/**
 * Yields each round of games that it has begun, and must be handed that round's lessons. The next round is always
 * under way by then, so that its games are played while these are learnt.
 */
function* training<Begun>(
  game: SearchGame,
  { seed, games, share = 1, from, restriction }: Course,
  begin: (weights: Weights, practice: Practice) => Begun,
): Generator<Progress & { begun: Begun }, Weights, readonly Lessons[]> {
  const afterstates = new Afterstates(game);
  const calibration = from?.calibration ?? calibrate(new PooledState(game), afterstates);
  const learner = new Learner(afterstates, from ?? untrained(calibration));
  const random = choicesOf(seed);
  const most = games ?? Math.ceil(BUDGET.games * share);
  const rounds: Round<Begun>[] = [];
  let [next, size, played, work, done] = [0, ROUND.fewestGames, 0, 0, 0];

  while (calibration.hasChoices) {
    while (rounds.length < 2 && done < 1 && next < most) {
      const daring = (1 - done) * (from ? Math.min(1, Math.max(WARM_DARING, share)) : 1);
      const practice = { seed, from: next, to: Math.min(next + size, most), daring, restriction };
      rounds.push({ practice, begun: begin(learner.weights, practice) });
      next = practice.to;
    }
    const round = rounds.shift();
    if (!round) break;
    const lessons = yield { begun: round.begun, done, weights: learner.weights };
    const [roundGames, roundWork] = [totalOf(lessons, "games"), totalOf(lessons, "work")];
    const rate = RATE.last * (RATE.first / RATE.last) ** round.practice.daring;
    played += roundGames;
    work += roundWork + learner.learn(lessons, rate, random);
    done = Math.min(1, Math.max(played / most, games === undefined ? work / (BUDGET.work * share) : 0));
    const fitting = Math.round((roundGames * ROUND.work) / roundWork);
    size = Math.max(ROUND.fewestGames, Math.min(size * ROUND.growth, fitting));
  }
  return learner.weights;
}

/** Whether enough of what was learnt of another version of the game applies to this one. */
export function carriesOver(game: SearchGame, { keys }: Weights): boolean {
  const names = new Set(new Afterstates(game).features.names);
  const rows = keys.filter((_, at) => at % 2 === 0);
  return rows.filter((name) => names.has(name)).length > CARRIED_OVER * rows.length;
}

/** Trains in this thread, and yields after each round. */
export function* trainHere(game: SearchGame, course: Course): Generator<Progress, Weights> {
  const player = new SelfPlay(game);
  const rounds = training(game, course, (weights, practice) => () => player.play(weights, practice));
  let round = rounds.next();
  for (; !round.done; round = rounds.next([round.value.begun()])) yield round.value;
  return round.value;
}

export function trainNow(game: SearchGame, course: Course): Weights {
  return finished(trainHere(game, course));
}

/** Trains with `play` to play the games. Once the signal is aborted, it gives what it has. */
export async function trainWith(
  game: SearchGame,
  course: Course,
  play: (weights: Weights, practice: Practice) => Promise<Lessons[]>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(progress: Progress): void } = {},
): Promise<Progress> {
  const rounds = training(game, course, (weights, practice) => {
    const begun = play(weights, practice);
    // It may fail before it is awaited, or after the training has stopped.
    begun.catch(() => {});
    return begun;
  });
  let round = rounds.next();
  for (; !round.done; round = rounds.next(await round.value.begun)) {
    const { done, weights } = round.value;
    onProgress?.({ done, weights });
    if (signal?.aborted) return { done, weights };
  }
  onProgress?.({ done: 1, weights: round.value });
  return { done: 1, weights: round.value };
}
