import type { Weights } from "../bots/index.ts";
import type { Game } from "../runtime/index.ts";
import { isCooperative } from "../runtime/search/index.ts";
import { gameSeed, isAllRandom } from "./play/batch.ts";
import type { Run, Runner } from "./play/runner.ts";
import type { Subject } from "./play/worker.ts";
import { type Compared, differencesOf, sweepVerdict, verdict } from "./report/comparison.ts";
import { type Figures, figuresOf } from "./report/figures.ts";
import { findingsOf } from "./report/findings.ts";
import { type Rate, rateOf, sum } from "./statistics.ts";
import { type Activity, emptyActivity } from "./tally.ts";

/** Playouts are too quick to follow, so the first of them are played again for that, within these limits. */
const SAMPLE = { pilot: 20, games: 20_000, gamesWithoutCards: 2000, options: 12_000_000, optionsWhenStopped: 300_000 };

/** A game under one setting, and its players. */
export interface Variant {
  label: string;
  game: Game;
  subject: Subject;
  seats: string[];
  /** For the bots that learn. */
  weights?: Weights;
  /** The command that plays the game with this seed. */
  replay(seed: number, seats: string[]): string;
}

export interface StudyPlan {
  base: Variant;
  /** Each is compared with the base, on the same seeds. */
  sweep: Variant[];
  against?: Variant;
  games: number;
  seed: number;
  /** Games of `search` against `random`. `auto` plays what a few seconds allow. */
  skill: number | "auto";
  /** Ends the study early, with a report of what is done. */
  signal?: AbortSignal;
}

/** What `tt simulate --json` prints. */
export interface Study extends Figures {
  name: string;
  seed: number;
  stopped: boolean;
  findings: string[];
  skill: Skill | null;
  variants: Compared[];
}

/** Plays all that the plan asks for. Gives nothing if it is stopped before the first game ends. */
export async function study(plan: StudyPlan, runner: Runner): Promise<Study | undefined> {
  const { base, sweep, against, seed, signal } = plan;
  const figures = await measure(base, plan, runner);
  if (!figures) return undefined;

  const compare = async (others: Variant[]): Promise<Compared[]> => {
    const compared = [];
    for (const other of others) {
      const theirs = await measure(other, plan, runner);
      if (!theirs) break;
      compared.push({ label: other.label, ...theirs, differences: differencesOf(figures, theirs, others.length) });
    }
    return compared;
  };
  const swept = await compare(sweep);
  const rivals = await compare(against ? [against] : []);
  const skill = await measureSkill(plan, figures, runner);
  const isUnchecked = isCooperative(base.game.rules) && !isAllRandom(base.seats) && figures.choices.real > 0;
  const atRandom = isUnchecked ? await playAtRandom(plan, runner) : undefined;
  return {
    name: base.game.rules.name,
    seed,
    stopped: signal?.aborted ?? false,
    findings: [...rivals.map(verdict), ...sweepVerdict(swept), ...findingsOf(figures, skill, atRandom)],
    ...figures,
    skill,
    variants: [...swept, ...rivals],
  };
}

async function measure(
  variant: Variant,
  { seed, games, signal }: StudyPlan,
  runner: Runner,
): Promise<Figures | undefined> {
  const { label, game, subject, seats, weights, replay } = variant;
  const run = { what: label, subject, weights, setup: { seats, seed, isFollowed: false }, games, signal };
  const played = await runner.run(run);
  if (!played) return undefined;
  const activity = isAllRandom(seats) ? await sample({ ...run, games: played.results.games }, runner) : played.activity;
  return figuresOf(game, seats, { ...played, activity }, (index) => replay(gameSeed(seed, index), seats));
}

async function playAtRandom(
  { base: { game, subject }, seed }: StudyPlan,
  runner: Runner,
): Promise<Figures | undefined> {
  const seats = game.rules.seats.map(() => "random");
  const setup = { seats, seed, isFollowed: false };
  const played = await runner.run({ what: "Playing at random", subject, setup, games: CONTROL.fewest });
  return played && figuresOf(game, seats, played, () => "");
}

/** It is brief, and goes on after a stop, so that a run that was cut short still has its table of cards. */
async function sample({ subject, setup, games, signal }: Run, runner: Runner): Promise<Activity> {
  const follow = async (most: number): Promise<Activity> => {
    const run = {
      what: "Following moves",
      subject,
      setup: { ...setup, isFollowed: true },
      games: Math.min(most, games),
    };
    return (await runner.run(run))?.activity ?? emptyActivity();
  };
  const pilot = await follow(SAMPLE.pilot);
  const hasCards = [...pilot.usage.values()].some(({ item }) => item !== null);
  const optionsPerGame = (pilot.options + pilot.decisions) / pilot.games;
  const affordable = Math.floor((signal?.aborted ? SAMPLE.optionsWhenStopped : SAMPLE.options) / optionsPerGame);
  const size = Math.min(affordable, games, hasCards ? SAMPLE.games : SAMPLE.gamesWithoutCards);
  return size > pilot.games ? follow(size) : pilot;
}

/** The largest of these that fits `MOST_MOVES` is played. Work decides, not the clock, so that the seed gives one result. */
const SIZES = [
  { iterations: 200, games: 120 },
  { iterations: 200, games: 60 },
  { iterations: 100, games: 20 },
];
const MOST_MOVES = 5_000_000;

/** What an iteration costs besides its playout, in moves. */
const OVERHEAD = 20;

/** A few quick games, which are given up at so many `times` the usual decisions and some `more`. */
const PROBE = { bot: "search:20", games: 4, times: 5, more: 50 };

/** Games of `random` seats alone, for each game of the test, and at least. */
const CONTROL = { times: 5, fewest: 500 };

/** `search` among `random` players, in each seat in turn. */
export interface Skill {
  bot: string;
  wins: Rate;
  /** What `random` wins in those seats. */
  baseline: Rate;
}

async function measureSkill(plan: StudyPlan, figures: Figures, runner: Runner): Promise<Skill | null> {
  const { base, seed, skill, signal } = plan;
  if (figures.choices.real === 0) return null;
  const size = skill === "auto" ? affordable(figures) : { ...SIZES[0], games: skill };
  if (!size?.games) return null;

  const seats = base.seats.map(() => "random");
  const games = Math.ceil(size.games / seats.length) * seats.length;
  const bot = `search:${size.iterations}`;
  const setup = { seats, seed, isFollowed: false };
  const run = { what: "Testing skill", subject: base.subject, setup, games, signal };
  if (skill === "auto" && (await lastsLonger(run, figures, runner))) return null;
  const control = await runner.run({ ...run, games: Math.max(games * CONTROL.times, CONTROL.fewest) });
  const test = await runner.run({ ...run, setup: { ...setup, challenger: bot } });
  if (!control || !test) return null;
  return {
    bot,
    wins: rateOf(test.challengerWins, test.results.games),
    baseline: rateOf(sum(control.results.wins) / seats.length, control.results.games),
  };
}

/** Random players may soon give up a game that a searching one goes on with, for much longer than was reckoned. */
async function lastsLonger(run: Run, { choices }: Figures, runner: Runner): Promise<boolean> {
  const horizon = Math.ceil((PROBE.times * choices.decisions) / choices.games) + PROBE.more;
  const setup = { ...run.setup, challenger: PROBE.bot, horizon };
  const probe = await runner.run({ ...run, games: PROBE.games, setup });
  return !probe || probe.results.unfinished * 2 >= PROBE.games;
}

function affordable({ choices, seats }: Figures): (typeof SIZES)[number] | undefined {
  const searches = choices.real / choices.games / seats.length;
  const playout = choices.decisions / choices.games / 2 + OVERHEAD;
  return SIZES.find(({ iterations, games }) => games * searches * iterations * playout <= MOST_MOVES);
}
