// How far the report can be trusted: whether its player is any better than chance, and how it fares against a search.
import { isCooperative } from "../../runtime/search/index.ts";
import type { Side } from "../report/figures.ts";
import { type Estimate, estimateOf, type Gap, isReal, meanOf, rivalGap } from "../statistics.ts";
import type { Bench } from "./bench.ts";
import type { Score } from "./observe.ts";
import type { Play } from "./trial.ts";

/** `learned` takes each seat in turn among rivals. Where all play together, each bot plays by itself. */
export interface Contest {
  rival: string;
  games: number;
  /** A share of the wins, or the mean score where a win tells nothing. */
  measure: "wins" | "score";
  learned: Estimate;
  /** What the rival gets in the same seats. */
  par: number;
  verdict: "better" | "worse" | "level";
}

const RANDOM = { work: 4, fewest: 8, most: 2000, speed: 10 };
/** `work` is in seconds, and `decision` is the seconds that the search takes over one. */
const SEARCH = { bot: "search:100", work: 14, decision: 0.008, fewest: 4, most: 400 };

export async function againstRandom(bench: Bench): Promise<Contest | undefined> {
  const plays = playsOf(bench, Math.min(RANDOM.most, Math.max(RANDOM.fewest, bench.gamesFor(RANDOM.work))));
  const learned = await bench.try("Against random", { plays, rivals: "random" });
  const random = await bench.try("Against random", { plays, bot: "random", rivals: "random" });
  return contestOf(bench, "random", learned, random);
}

/** Nothing if too few games can be afforded. */
export async function againstSearch(bench: Bench): Promise<Contest | undefined> {
  const { game, effort } = bench.setting;
  const isTogether = isCooperative(game.rules);
  const { length } = game.rules.seats;
  const searches = bench.decisions * (isTogether ? 1 : (length - 1) / length);
  const games = Math.min(SEARCH.most * effort, (SEARCH.work * effort) / (searches * SEARCH.decision));
  if (games < SEARCH.fewest) return undefined;
  const plays = playsOf(bench, games);
  const selfPlay = bench.games.flatMap(({ seats }) => (isTogether ? seats[0] : seats));
  const scores = await bench.try(
    "Against search",
    isTogether ? { plays, bot: SEARCH.bot } : { plays, rivals: SEARCH.bot },
  );
  return isTogether ? contestOf(bench, SEARCH.bot, selfPlay, scores) : contestOf(bench, SEARCH.bot, scores, selfPlay);
}

/**
 * What the best seat wins more than the worst among random players, if that gap is real among the learned. Those may
 * simply have learnt one seat better than another.
 */
export async function seatGapByChance(bench: Bench, seats: readonly Side[]): Promise<Estimate | null> {
  const ranked = seats.map(({ wins }, at) => ({ wins, seat: at + 1 })).sort((a, b) => b.wins.rate - a.wins.rate);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  if (best.wins.count === worst.wins.count || !isReal(rivalGap(best.wins, worst.wins))) return null;
  const length = Math.min(RANDOM.most, RANDOM.speed * bench.gamesFor(RANDOM.work / 2));
  const scoresOf = ({ seat }: { seat: number }): Promise<Score[]> => {
    const plays = Array.from({ length }, (_, index) => ({ index, seat }));
    return bench.try("Trying the seats", { plays, bot: "random", rivals: "random" });
  };
  const [ahead, behind] = [await scoresOf(best), await scoresOf(worst)];
  return behind.length < 2 ? null : estimateOf(meanOf(behind.map(({ share }, at) => ahead[at].share - share)));
}

/** Each deal is played from every seat, so that its luck cancels out. */
function playsOf({ setting }: Bench, games: number): Play[] {
  const seats = isCooperative(setting.game.rules) ? 1 : setting.game.rules.seats.length;
  const length = Math.ceil(games / seats) * seats;
  return Array.from({ length }, (_, at) => ({ index: Math.floor(at / seats), seat: (at % seats) + 1 }));
}

function contestOf({ isByScore }: Bench, rival: string, learned: Score[], rivals: Score[]): Contest | undefined {
  const games = Math.min(learned.length, rivals.length);
  if (games < 2) return undefined;
  const [mine, par] = [learned, rivals].map((scores) =>
    isByScore
      ? meanOf(scores.map(({ lead }) => lead))
      : meanOf(
          scores.map(({ share }) => share),
          true,
        ),
  );
  const gap: Gap = { size: mine.size - par.size, error: Math.hypot(mine.error, par.error) };
  return {
    rival,
    games,
    measure: isByScore ? "score" : "wins",
    learned: estimateOf(mine, isByScore ? undefined : [0, 1]),
    par: par.size,
    verdict: !isReal(gap) ? "level" : gap.size > 0 ? "better" : "worse",
  };
}
