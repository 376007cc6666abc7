import type { Course, Weights } from "../../bots/index.ts";
import type { Game } from "../../runtime/index.ts";
import { isCooperative } from "../../runtime/search/index.ts";
import type { Runner } from "../play/runner.ts";
import type { Subject } from "../play/worker.ts";
import { median, sum } from "../statistics.ts";
import { addResults, type Results } from "../tally.ts";
import type { GameRecord, Score } from "./observe.ts";
import type { Trial } from "./trial.ts";

/** A game, a player that has learnt it, and the means to experiment on them. */
export interface Setting {
  game: Game;
  subject: Subject;
  weights: Weights;
  seed: number;
  /** The part of the usual work that may be spent. */
  effort: number;
  runner: Runner;
  trainer: Runner;
  signal?: AbortSignal;
}

const PILOT_GAMES = 4;
/** In seconds of one core. */
const OBSERVING = { work: 25, mostGames: 10_000 };
/** Where all play together, and win less or more often than this, a win tells nothing. */
const FOREGONE = 0.05;

/** Games of `learned` against itself, with which every experiment is compared. Work is in seconds of one core. */
export class Bench {
  /** Whether a game counts as won if its score beats the usual one. */
  readonly isByScore: boolean;
  readonly decisions = sum(this.games.map(({ decisions }) => decisions)) / this.games.length;
  private readonly gameWork = meanWork(this.games);
  private readonly usualScore = median(this.games.map(({ seats }) => seats[0].lead));

  /** Gives nothing if it is stopped before any game ends. */
  static async open(setting: Setting): Promise<Bench | undefined> {
    const { runner, subject, weights, seed, signal, effort } = setting;
    const observe = (first: number, games: number) =>
      runner.collect({ what: "Playing", subject, games, signal }, (from, to) => ({
        do: "observation",
        observation: { seed, from: first + from, to: first + to },
        weights,
      }));
    const pilot = await observe(0, PILOT_GAMES);
    const played = pilot.flatMap(({ games }) => games);
    if (played.length === 0) return undefined;
    const wanted = Math.min(OBSERVING.mostGames, OBSERVING.work / meanWork(played)) * effort;
    const [first, ...others] = [
      ...pilot,
      ...(await observe(PILOT_GAMES, Math.max(0, Math.round(wanted) - PILOT_GAMES))),
    ];
    for (const { results } of others) addResults(first.results, results);
    return new Bench(
      setting,
      first.results,
      [first, ...others].flatMap(({ games }) => games),
    );
  }

  private constructor(
    readonly setting: Setting,
    readonly results: Results,
    readonly games: readonly GameRecord[],
  ) {
    const wins = sum(games.map(({ seats }) => seats[0].share)) / games.length;
    this.isByScore = isCooperative(setting.game.rules) && Math.min(wins, 1 - wins) < FOREGONE;
  }

  nameOf(kind: number): string {
    return this.setting.game.rules.kinds[kind - 1].name;
  }

  /** The seat's part of the win. */
  winOf({ share, lead }: Score): number {
    return this.isByScore ? (Math.sign(lead - this.usualScore) + 1) / 2 : share;
  }

  /** How many games of `learned` that much work pays for. */
  gamesFor(work: number): number {
    return Math.floor((work * this.setting.effort) / this.gameWork);
  }

  /** There are fewer scores than plays if it is stopped. */
  async try(what: string, trial: Omit<Trial, "seed">, adapted?: Weights): Promise<Score[]> {
    const { runner, subject, weights, seed, signal } = this.setting;
    const parts = await runner.collect({ what, subject, games: trial.plays.length, signal }, (from, to) => ({
      do: "trial",
      trial: { ...trial, seed, plays: trial.plays.slice(from, to) },
      weights,
      adapted,
    }));
    return parts.flat();
  }

  /** Lets the player learn to live with a restriction. */
  async adapt(what: string, course: Pick<Course, "restriction"> & { share: number }): Promise<Weights> {
    const { trainer, game, subject, weights, seed, signal, effort } = this.setting;
    const further = { ...course, share: course.share * effort, seed: seed + 1, from: weights };
    return (await trainer.train(game, further, { what, subject, signal })).weights;
  }
}

/** Moves that are forced take time too. */
function meanWork(games: readonly GameRecord[]): number {
  return sum(games.map(({ work, decisions }) => work + 3 * decisions + 50)) / games.length / 1e6;
}
