import { series, spaced } from "../../model/words.ts";
import { describeLine } from "../../rules/span.ts";
import { isReal, marginOf, meanGap, rateGap, rateOf, rivalGap, sum } from "../statistics.ts";
import type { Skill } from "../study.ts";
import type { Figures, Outcomes, Side } from "./figures.ts";
import { type Outlier, outliersOf } from "./usage.ts";
import { amount, decimal, interval, percent, points, whole } from "./words.ts";

/** After enough games any gap in wins is real. Below this, it is called slight. */
const SLIGHT = 0.03;
/** A bound on a gap in wins that is wider than this tells nothing. */
export const VAGUE = 0.25;
const COMMON_TIES = 0.1;
const MOST_CARDS_TOLD = 3;
/** What did not happen in this many games happens in under 1% of them, at 95%. */
const ENOUGH_FOR_NEVER = 300;

/** What the figures support, in plain sentences, the weightiest first. */
export function findingsOf(figures: Figures, skill: Skill | null, atRandom?: Outcomes): string[] {
  return [
    ...(atRandom ? unskilled(figures, atRandom) : []),
    ...unfinished(figures),
    ...fairness(figures),
    ...cards(figures),
    ...ties(figures),
    ...skillOf(figures, skill),
    ...length(figures),
    ...untried(figures),
    ...neverSeen(figures),
  ];
}

/** For a game that all play together, in which no rival shows up a bot that cannot play it. */
function unskilled(figures: Outcomes, atRandom: Outcomes): string[] {
  const [won, wonAtRandom] = [figures.seats[0].wins, atRandom.seats[0].wins];
  const [score, scoreAtRandom] = [figures, atRandom].map(({ values }) =>
    values.find(({ name }) => /^(final )?score$/.test(name)),
  );
  const gaps = [rateGap(won, wonAtRandom), ...(score && scoreAtRandom ? [meanGap(score, scoreAtRandom)] : [])];
  // Alone, with no way to lose and no score, there is nothing to compare.
  if (gaps.some((gap) => gap.size > 0 && isReal(gap)) || (!score && wonAtRandom.rate === 1)) return [];
  const scores =
    score && scoreAtRandom ? `, and score ${decimal(score.mean)} against ${decimal(scoreAtRandom.mean)}` : "";
  return [
    `These bots are not shown to play better than \`random\`: they win ${percent(won.rate)} against ${percent(wonAtRandom.rate)}${scores}. ` +
      "The rest may not hold for people.",
  ];
}

export function unfinished({ unfinished: cutOff, games, examples }: Outcomes): string[] {
  if (cutOff === 0) return [];
  const share = `${whole(cutOff)} of ${amount(games, "games")}`;
  return [`${share} reached the limit of play without ending. To see one: ${examples[0].command}`];
}

export function fairness(figures: Outcomes): string[] {
  const { games, wins, ties: tied, defeats, unfinished: cutOff, seats, teams, bots, values } = figures;
  const decided = games - tied - defeats - cutOff;
  if (wins.every((won) => won === decided)) {
    if (decided === 0) return cutOff < games ? [`Nobody won any of the ${amount(games, "games")}.`] : [];
    // Alone, and with no way to lose, only the score tells anything.
    if (seats.length === 1 && decided === games - cutOff && values.length > 0)
      return values
        .slice(0, 2)
        .map(({ name, mean }) => `At the end, ${spaced(name)} is ${mean.toFixed(1)} on average.`);
    const who = seats.length === 1 ? "The player wins" : "The players win together in";
    return [`${who} ${percent(seats[0].wins.rate)} of games (${interval(seats[0].wins)}).`];
  }
  // With unequal players, the gap between seats says nothing of the game.
  if (bots.length > 1) return [lead(bots, "bot", games)];
  const hasTeams = teams.length > 1 && sum(teams.map((team) => team.wins.count)) > 0;
  const areTeamsFixed = hasTeams && wins.every((won) => teams.some((team) => team.wins.count === won));
  return [...(hasTeams ? [lead(teams, "team", games)] : []), ...(areTeamsFixed ? [] : [lead(seats, "seat", games)])];
}

function lead(sides: Side[], noun: "seat" | "team" | "bot", games: number): string {
  const ranked = sides.toSorted((a, b) => b.wins.rate - a.wins.rate);
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const gap = rivalGap(best.wins, worst.wins);
  const pairs = (sides.length * (sides.length - 1)) / 2;
  if (isReal(gap, pairs)) {
    const scores = `${best.name} wins ${percent(best.wins.rate)} of games, and ${worst.name} ${percent(worst.wins.rate)}`;
    if (noun === "bot") return `One bot is ahead in these seats: for each seat that it has, ${scores}.`;
    return `The ${noun}s are ${gap.size < SLIGHT ? "slightly unequal" : "not equal"}: ${scores}.`;
  }
  const bound = gap.size + marginOf(gap, pairs);
  if (bound > VAGUE) return `It takes more than ${amount(games, "games")} to say whether any ${noun} is ahead.`;
  return `No ${noun} is clearly ahead: any gap in wins is under ${points(bound)}.`;
}

/** Each card is named once, though it may stand out under several actions. */
function cards({ usage }: Figures): string[] {
  const outliers = outliersOf(usage).filter(
    ({ card }, at, all) => all.findIndex((other) => other.card.item === card.item) === at,
  );
  const rest = outliers.slice(MOST_CARDS_TOLD).map(({ card }) => card.item as string);
  return [
    ...outliers.slice(0, MOST_CARDS_TOLD).map(outlier),
    ...(rest.length > 0 ? [`Also out of line with their peers: ${series(rest)}.`] : []),
  ];
}

function outlier({ card: { item, label, cost, wins }, peers }: Outlier): string {
  return (
    `${item} goes with ${wins.rate > peers.rate ? "winning" : "losing"}: whoever chose it most for \`${label}\` won ` +
    `${percent(wins.rate)} of games, against ${percent(peers.rate)} for ` +
    `${cost === null ? "the other choices" : "cards of like cost"}. This is a correlation.`
  );
}

function untried({ usage, seats }: Figures): string[] {
  const cardsOf = (entries: Figures["usage"]): number =>
    new Set(entries.filter(({ group }) => group !== null).map(({ item }) => item)).size;
  const [offered, taken] = [cardsOf(usage), cardsOf(usage.filter((entry) => entry.taken > 0))];
  if (offered === taken || seats.some(({ bot }) => bot === "random")) return [];
  return [
    `These bots never chose ${offered - taken} of the ${offered} cards on offer, so the run says nothing of those. ` +
      `To try them all, leave out \`--seats\`.`,
  ];
}

export function ties({ ties: tied, games }: Outcomes): string[] {
  const share = rateOf(tied, games);
  return share.low > COMMON_TIES ? [`Ties are common: ${percent(share.rate)} of games (${interval(share)}).`] : [];
}

function skillOf({ choices }: Figures, skill: Skill | null): string[] {
  if (choices.real === 0) return ["Skill plays no part: nobody ever had a choice."];
  if (!skill) return [];
  const { bot, wins, baseline } = skill;
  const scores =
    `${bot} won ${percent(wins.rate)} of ${amount(wins.of, "games")}, taking each seat in turn, ` +
    `where random play wins ${percent(baseline.rate)}`;
  const gap = rateGap(wins, baseline);
  if (gap.size > 0 && isReal(gap)) return [`Skill matters: ${scores}.`];
  const verdict =
    wins.low > baseline.high
      ? "Skill seems to matter, but this test is too small to be sure"
      : "This test does not show that skill matters";
  return [`${verdict}: ${scores}. \`--skill ${wins.of * 3}\` tests it harder.`];
}

export function length({ turns: { median, min, p5, p95, max }, unit, games, unfinished: cutOff }: Outcomes): string[] {
  if (max === 0) return [];
  const game = cutOff > 0 ? "finished game" : "game";
  if (min === max) return [`${games - cutOff > 1 ? "Every" : "The"} ${game} lasted ${amount(max, unit)}.`];
  const range = p5 < p95 ? `, and nine in ten last ${whole(p5)} to ${whole(p95)}` : "";
  return [`A typical ${game} lasts ${amount(median, unit)}${range}.`];
}

function neverSeen({ usage, choices, endings, games }: Figures): string[] {
  if (choices.games < ENOUGH_FOR_NEVER) return [];
  const actions = usage.filter(({ available }) => available === 0).map(({ action }) => `\`${action}\``);
  const unused = endings
    .filter((ending) => ending.games === 0)
    .map(({ reason, line, file = "" }) => `\`${reason}\` (${describeLine({ file, line }, "")})`);
  return [
    ...(actions.length > 0 ? [`In ${whole(choices.games)} games, nobody was ever offered ${series(actions)}.`] : []),
    ...(unused.length > 0 ? [`Never the ending in ${whole(games)} games: ${series(unused)}.`] : []),
  ];
}
