import { preferredHere } from "../../bots/prefer.ts";
import { finished } from "../../bots/slices.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { secrecyOf } from "../../rules/secrecy/index.ts";
import type { Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { allSteps } from "../../rules/walk.ts";
import { Fault } from "../../runtime/errors.ts";
import { type PlayedGame, Playtester, type Policy } from "../../runtime/playtest/playtester.ts";
import { needsEveryPosition, ScoreFault } from "../../runtime/playtest/proofreader.ts";
import { choicesOf } from "../../runtime/random.ts";
import { deriveSeed } from "../chance.ts";
import { explainUnfinished } from "./unreached.ts";

export interface Finding extends Pick<Diagnostic, "severity" | "code" | "message" | "hint"> {
  at: Span;
  /** The game that shows it, with this bot in every seat. */
  game?: { players: number; seed: number; bot: string };
}

export interface Playtest {
  findings: Finding[];
  /** The steps that ran. */
  reached: Span[];
  /** How many random games were played. */
  games: number;
}

/** The effort is counted in play rather than in time, so that every machine finds the same faults. */
const EFFORT = {
  /** At each number of players. */
  leastGames: 3,
  mostGames: 500,
  /** Before a game is said not to end. */
  unfinishedGames: 5,
  /** Turns and decisions of random games, over all numbers of players. */
  play: 8000,
  /** Questions at which all that screens show is worked out too. So is every game's end. */
  watched: 30,
  /** Moves that the file's bots score, and decisions that they make. */
  bots: 400,
  /** The same two, where what screens and bots read may go wrong in any one position. */
  thorough: { watched: 20_000, bots: 4000 },
};

/** Rules can make a single turn very slow. After this many milliseconds, no further game is begun. */
const PATIENCE = 4000;

/** Few games have more decisions than this. */
const FIRST_STRETCH = 6250;

/** Plays seeded games of one game, compiled for each of several numbers of players, the usual one first. */
export function playtest(versions: Rules[]): Playtest {
  const report: Playtest = { findings: [], reached: [], games: 0 };
  const deadline = performance.now() + PATIENCE;
  for (const rules of versions) {
    const least = rules === versions[0] ? EFFORT : { watched: 0, bots: 0 };
    const { watched, bots } = needsEveryPosition(rules) ? EFFORT.thorough : least;
    // Scores that will not be read need no code.
    new Trial(bots > 0 ? rules : { ...rules, bots: [] }, deadline, report).run({
      play: EFFORT.play / versions.length,
      watched,
      bots,
    });
  }
  return report;
}

type Effort = Pick<typeof EFFORT, "play" | "watched" | "bots">;

/** The games at one number of players. */
class Trial {
  private readonly tester: Playtester;

  constructor(
    private readonly rules: Rules,
    private readonly deadline: number,
    private readonly report: Playtest,
  ) {
    this.tester = new Playtester({ rules });
  }

  run(effort: Effort): void {
    const { rules, tester } = this;
    const bots = [...rules.bots.keys()].filter((bot) => rules.bots[bot].prefer.length > 0);
    // Bots go first: a fault in a score is met in random games too, but only theirs can be shown again.
    for (const bot of bots) this.playBot(bot, effort.bots / bots.length);
    if (!rules.free) this.playAtRandom(effort);
    // A free table has no end, and a great many moves.
    else this.attempt(1, () => tester.play(1, undefined, Math.max(1, Math.floor(effort.watched / EFFORT.watched))));
    this.report.reached.push(...tester.reached());
  }

  private playAtRandom({ play: effort, watched }: Effort): void {
    const { rules, report } = this;
    const isTold = report.findings.some(({ code }) => code === "no-end" || code === "unfinished");
    const unfinished: (PlayedGame & { seed: number })[] = [];
    let [games, play, decisions] = [0, 0, 0];
    const wantsMore = (): boolean => {
      if (games === 0) return true;
      if (this.isLate) return false;
      if (unfinished.length === games) return games < EFFORT.unfinishedGames && !isTold;
      return games < EFFORT.leastGames || (games < EFFORT.mostGames && play < effort);
    };
    while (wantsMore()) {
      const seed = ++games;
      const played = this.attempt(seed, () => this.playInTime(seed, watched - decisions));
      // A game that goes wrong may have cost all the work that the limits allow.
      play += played ? played.turns + played.decisions : effort / 4;
      decisions += played?.decisions ?? 0;
      if (played?.result?.outcome === "unfinished") unfinished.push({ ...played, seed });
    }
    report.games += games;
    if (unfinished.length === 0 || isTold) return;
    const game = { players: rules.seats.length, seed: unfinished[0].seed, bot: "random" };
    report.findings.push({ ...explainUnfinished(rules, unfinished, games, this.hasChoices()), game });
  }

  /** A game cannot be interrupted. So a long one is played again and again, twice as far each time, while there is time. */
  private playInTime(seed: number, watched: number): PlayedGame {
    for (let limit = FIRST_STRETCH; ; limit *= 2) {
      const started = performance.now();
      const played = this.tester.play(seed, undefined, watched, Math.min(limit, PLAY_LIMITS.decisions));
      // Where the table grows with each move, twice as far takes four times as long.
      const nextEnd = performance.now() + 4 * (performance.now() - started);
      if (played.decisions <= limit || limit >= PLAY_LIMITS.decisions || nextEnd > this.deadline + PATIENCE)
        return played;
    }
  }

  /** Every seat takes the move that the bot scores highest. To save time, its scores are read with nothing hidden. */
  private playBot(bot: number, effort: number): void {
    const { tester } = this;
    let decisions = 0;
    const goal = tester.scored + effort;
    const isDone = (): boolean => tester.scored + decisions >= goal || this.isLate;
    for (let seed = 1; !isDone(); seed++) {
      const streams = this.rules.seats.map((_, index) => choicesOf(deriveSeed(seed, index + 1)));
      const policy: Policy = (choices) => {
        decisions++;
        return isDone() ? undefined : finished(preferredHere(choices, bot, streams[choices.seat - 1]));
      };
      const played = this.attempt(seed, () => tester.playBy(policy, seed, effort), bot);
      if (!played?.decisions) return;
    }
  }

  /** Whether a player ever has more than one move, as far as one game shows. */
  private hasChoices(): boolean {
    let hasChoice = false;
    const policy: Policy = (choices) => {
      const [only, second] = choices.all();
      hasChoice = second !== undefined;
      return hasChoice ? undefined : only;
    };
    this.attempt(1, () => this.tester.playBy(policy, 1, EFFORT.thorough.watched));
    return hasChoice;
  }

  /** Plays one game, and notes its fault if it has a new one. */
  private attempt(seed: number, play: () => PlayedGame, bot?: number): PlayedGame | undefined {
    try {
      return play();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { at, code, message, hint } = error;
      // A chain of triggers overflows wherever it happens to be, and is one fault all the same.
      const isSame = (known: Finding): boolean =>
        known.code === code && ((known.at.file === at.file && known.at.line === at.line) || code === "endless-chain");
      if (!this.report.findings.some(isSame))
        this.report.findings.push({ severity: "error", at, code, message, hint, game: this.replay(seed, error, bot) });
      return undefined;
    }
  }

  /** The game at a real table that runs into the same fault, if one is sure to. */
  private replay(seed: number, fault: Fault, bot?: number): Finding["game"] {
    const { rules } = this;
    const players = rules.seats.length;
    if (bot === undefined) return fault instanceof ScoreFault ? undefined : { players, seed, bot: "random" };
    const { name, method, prefer } = rules.bots[bot];
    const hasRace = allSteps(rules).some((step) => step.do === "race");
    const playsAlike = method === "prefer" && !hasRace && secrecyOf(rules).arePlain(prefer);
    return playsAlike ? { players, seed, bot: name } : undefined;
  }

  private get isLate(): boolean {
    return performance.now() > this.deadline;
  }
}
