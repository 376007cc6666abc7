import { createBot } from "../../bots/index.ts";
import { preferredHere } from "../../bots/prefer.ts";
import { finished } from "../../bots/slices.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { allSteps } from "../../rules/walk.ts";
import { choicesOf, Fault, Game } from "../../runtime/index.ts";
import { type PlayedGame, Playtester, type Policy } from "../../runtime/playtest/playtester.ts";
import { dividesUnseen, ScoreFault } from "../../runtime/playtest/proofreader.ts";
import { deriveSeed } from "../chance.ts";
import { explainUnfinished } from "./unfinished.ts";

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
  /** Turns and decisions of random games. This and the rest are shared among the numbers of players. */
  play: 8000,
  /** Decisions at which all that screens show is worked out too. */
  watched: 400,
  /** Decisions of the file's bots, and of a free table. */
  bots: 400,
};

/** Rules can make a single turn very slow. After this many milliseconds, no further game is begun. */
const PATIENCE = 4000;

/** Plays seeded games of one game, compiled for each of several numbers of players. */
export function playtest(versions: Rules[]): Playtest {
  const report: Playtest = { findings: [], reached: [], games: 0 };
  const deadline = performance.now() + PATIENCE;
  for (const rules of versions) new Trial(rules, 1 / versions.length, deadline, report).run();
  return report;
}

/** The games at one number of players. */
class Trial {
  private readonly game: Game;
  private readonly tester: Playtester;

  constructor(
    private readonly rules: Rules,
    /** Its part of the whole effort. */
    private readonly share: number,
    private readonly deadline: number,
    private readonly report: Playtest,
  ) {
    this.game = new Game(rules);
    this.tester = new Playtester(this.game);
  }

  run(): void {
    const { rules, tester } = this;
    const bots = [...rules.bots.keys()].filter((bot) => rules.bots[bot].prefer.length > 0);
    // Bots go first: a fault in a score is met in random games too, but only theirs can be shown again.
    for (const bot of bots) this.playBot(bot, (EFFORT.bots * this.share) / bots.length);
    if (!rules.free) this.playAtRandom();
    else this.attempt(1, () => tester.play(1, undefined, dividesUnseen(rules) ? EFFORT.watched : 1));
    this.report.reached.push(...tester.reached());
  }

  private playAtRandom(): void {
    const { rules, tester, report } = this;
    const effort = EFFORT.play * this.share;
    // A division can go wrong in any one position, whereas a number that grows too large stays so to the end.
    const watched = dividesUnseen(rules) ? Math.max(effort, PLAY_LIMITS.turns) : EFFORT.watched * this.share;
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
      const played = this.attempt(seed, () => tester.play(seed, undefined, watched - decisions));
      // A game that goes wrong may have cost all the work that the limits allow.
      play += played ? played.turns + played.decisions : effort / 4;
      decisions += played?.decisions ?? 0;
      if (played?.result?.outcome === "unfinished") unfinished.push({ ...played, seed });
    }
    report.games += games;
    if (unfinished.length === 0 || isTold) return;
    const game = { players: rules.seats.length, seed: unfinished[0].seed, bot: "random" };
    report.findings.push({ ...explainUnfinished(rules, unfinished, games, tester.hadChoice), game });
  }

  /** Every seat takes the move that the bot scores highest. To save time, its scores are read with nothing hidden. */
  private playBot(bot: number, effort: number): void {
    let left = effort;
    for (let seed = 1; left > 0 && !this.isLate; seed++) {
      const streams = this.rules.seats.map((_, index) => choicesOf(deriveSeed(seed, index + 1)));
      const policy: Policy = (choices) =>
        this.isLate ? undefined : finished(preferredHere(choices, bot, streams[choices.seat - 1]));
      const played = this.attempt(seed, () => this.tester.playBy(policy, seed, left), bot);
      left -= played ? played.decisions + 1 : effort;
    }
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
    const { rules, game } = this;
    const players = rules.seats.length;
    if (bot === undefined) return fault instanceof ScoreFault ? undefined : { players, seed, bot: "random" };
    const { name } = rules.bots[bot];
    const playsAlike = createBot(game, name).reflex && !allSteps(rules).some((step) => step.do === "race");
    return playsAlike ? { players, seed, bot: name } : undefined;
  }

  private get isLate(): boolean {
    return performance.now() > this.deadline;
  }
}
