// What a balance report comes to, in plain sentences, the weightiest first. Each ends with a game that shows it.
import { series } from "../../model/words.ts";
import { fairness, length, ties, unfinished } from "../report/findings.ts";
import { amount, decimal, roughly, whole } from "../report/words.ts";
import type { Balance, CardReport, Doubt } from "./report.ts";
import type { Contest } from "./skill.ts";
import { AVOIDED, STRONG } from "./verdicts.ts";

type Report = Omit<Balance, "findings">;

const MOST_CARDS_TOLD = 4;
const MOST_NAMED = 8;
/** A game is called settled early, or open to the end, beyond these parts of it. */
const SETTLED = { early: 0.4, late: 0.7 };
/** A card is a must if nearly every winner takes it, and a seat without it loses this part of its wins. */
const MUST = { amongWinners: 0.9, loss: 0.5 };

export function findingsOf(report: Report): string[] {
  const { doubt, examples } = report;
  const figures = { ...report, bots: [] };
  const typical = examples.find(({ why }) => why === "longest");
  const howLong = length(figures).map((sentence) => withGame(sentence, "The longest", typical?.command));
  if (doubt) {
    // Where nobody has a choice, there is no better way to play, so the seats and the length are still as they seem.
    const facts = doubt === "no choices" ? [...unfinished(figures), ...fairness(figures), ...howLong] : [];
    return [DOUBTS[doubt](report), ...facts];
  }
  // The same few games over and over would only tell of these players' habits.
  const isRepetitive = report.distinctGames < report.games / 2 && !report.hasChance;
  const seats = isRepetitive ? [] : fairness(figures);
  const isUnfair = (sentence: string): boolean => sentence.includes("not equal");
  return [
    ...unfinished(figures),
    ...outplayed(report),
    ...seats
      .filter(isUnfair)
      .map((sentence) =>
        withGame(sentence + secondOpinion(report, sentence), "The shortest game", examples.at(0)?.command),
      ),
    ...told(report, "strong", strong),
    ...told(report, "weak", weak),
    ...oneWay(report),
    ...unused(report),
    ...ties(figures),
    ...(isRepetitive ? repetitive(report) : suspense(report)),
    ...seats.filter((sentence) => !isUnfair(sentence)),
    ...allClear(report),
    ...howLong,
  ];
}

const DOUBTS: Record<Doubt, (report: Report) => string> = {
  "no choices": () => "Nobody ever has a choice, so skill plays no part, and no card is judged.",
  unfinished: ({ unfinished: cutOff, games, examples }) =>
    `Nothing is judged, because ${whole(cutOff)} of ${amount(games, "games")} did not end. Either the game can go on ` +
    `for ever, or the players did not learn how to win it. To see one: ${examples[0].command}`,
  "too few games": ({ games, stopped }) =>
    `Nothing is judged, because only ${amount(games, "games")} could be played${stopped ? "" : " in the time. Raise `--effort`"}.`,
  "no better than chance": ({ skill: [random] }) =>
    `Nothing is judged, because the players were not clearly better than chance: ${contestWords(random)}. Luck may ` +
    "decide this game, or they may need more `--effort` to learn it. `tt simulate` tells its length and seats under " +
    "random play.",
};

export function contestWords({ rival, games, measure, learned, par }: Contest): string {
  const figure = measure === "wins" ? roughly : decimal;
  const result = `${measure === "wins" ? "won" : "scored"} ${figure(learned.mean)} (${figure(learned.low)} to ${figure(learned.high)})`;
  return `in ${amount(games, "games")} they ${result} where \`${rival}\` would get ${figure(par)}`;
}

function secondOpinion({ randomSeatGap: gap }: Report, sentence: string): string {
  if (!gap || !sentence.startsWith("The seats")) return "";
  return gap.low > 0
    ? ` Among random players the gap is ${points(gap.mean)}.`
    : " Random players show no such gap, so it comes of skill, or else these players learnt one seat better than another. " +
        "If another `--seed` and more `--effort` say the same, it is the game's.";
}

function withGame(sentence: string, title: string, command: string | undefined): string {
  return command ? `${sentence} ${title}: ${command}` : sentence;
}

function points(share: number): string {
  return amount(Math.round(Math.abs(share) * 100), "points");
}

function size({ effect, low, high }: CardReport): string {
  const [least, most] = [low, high].map((end) => Math.round(end * Math.sign(effect) * 100)).sort((a, b) => a - b);
  return `${points(effect)} of win rate (${least} to ${most})`;
}

function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return series(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

function told(
  report: Report,
  verdict: "strong" | "weak",
  tell: (card: CardReport, report: Report) => string,
): string[] {
  const found = report.cards.filter((card) => card.verdict === verdict);
  if (verdict === "weak") found.reverse();
  const rest = found.slice(MOST_CARDS_TOLD).map(({ name }) => name);
  return [
    ...found
      .slice(0, MOST_CARDS_TOLD)
      .map((card) => withGame(tell(card, report), `Watch ${card.example?.seat}`, card.example?.command)),
    ...(rest.length > 0 ? [`Also ${verdict}: ${some(rest)}.`] : []),
  ];
}

function strong(card: CardReport, { costField, cards }: Report): string {
  const { name, method, cost, peers, usual } = card;
  const evidence = {
    forbidden: "A player who may not take it loses",
    forced: "The players overlooked it, but one who is made to take it gains",
    dealt: "A player who is dealt it early gains",
  };
  const worth = (share: number): string => (share > 0.005 ? points(share) : "nothing");
  const figures =
    peers.length > 3
      ? [`${worth(usual)} for the usual card ${cost === null ? "of its group" : "of like cost"}`]
      : cards.filter((peer) => peers.includes(peer.name)).map((peer) => `${worth(peer.effect)} for ${peer.name}`);
  const others = peers.length > 0 ? ` Against that, it is ${series(figures)}.` : "";
  const remedy =
    cost === null
      ? ""
      : ` To find it a price, add \`--tune "${name}.${costField}=${cost}..${2 * cost + 3}" --aim cards\`.`;
  return `${name} is strong. ${evidence[method ?? "dealt"]} ${size(card)}.${others}${method === "dealt" ? "" : remedy}`;
}

function weak(card: CardReport): string {
  const { name, method, uptake } = card;
  const use = uptake === 0 ? "Nobody" : uptake < 0.005 ? "Hardly anybody" : `Only ${roughly(uptake)} of players`;
  if (method === "dealt") {
    const unused = uptake < AVOIDED ? ` ${use} ever played it.` : "";
    return `${name} is weak. A player who is dealt it early loses ${size(card)}.${unused}`;
  }
  return `${name} is not worth taking. ${use} took it, and one who is made to, once, loses ${size(card)}.`;
}

function oneWay({ cards, habits, wins, games, byScore }: Report): string[] {
  const par = byScore ? 0.5 : wins.reduce((total, won) => total + won) / wins.length / games;
  const tried = cards.filter(({ method, verdict }) => method === "forbidden" && verdict !== "needed");
  const musts = tried.filter(
    ({ name, low }) =>
      low > MUST.loss * par && habits.some((habit) => habit.name === name && habit.amongWinners >= MUST.amongWinners),
  );
  if (musts.length > 0) {
    const names = series(musts.map(({ name }) => name));
    return [
      `There is one way to win: nearly every winner takes ${names}, and a player who may not loses most of their wins.`,
    ];
  }
  if (tried.length < 3 || tried.some(({ high }) => high > MUST.loss * par)) return [];
  return ["There is more than one way to win: a player who is forbidden any one card keeps most of their wins."];
}

function unused({ cards, outOfReach }: Report): string[] {
  const avoided = cards.filter(
    ({ method, verdict }) => method === "forced" && verdict !== "weak" && verdict !== "strong",
  );
  const [names, are] = [some(avoided.map(({ name }) => name)), avoided.length > 1 ? "They" : "It"];
  return [
    ...(outOfReach.length > 0 ? [`Nobody was ever able to take ${some(outOfReach)}.`] : []),
    ...(avoided.length > 0
      ? [
          `These players hardly ever take ${names}. ${are} may be outclassed, or need a plan that the players did not find.`,
        ]
      : []),
  ];
}

function suspense({ lead }: Report): string[] {
  if (!lead) return [];
  const { settled, ahead, changes, examples } = lead;
  const swings = `The favourite changes ${changes.toFixed(1)} times a game`;
  const after = (part: number): string =>
    `whoever is the favourite ${roughly(part)} of the way through wins ${roughly(ahead[Math.round(part * ahead.length) - 1])} of games`;
  if (settled <= SETTLED.early)
    return [
      withGame(
        `The result is settled early: ${after(settled)}. ${swings}.`,
        "The most one-sided game",
        examples.runaway,
      ),
    ];
  const sentence =
    settled > SETTLED.late
      ? `The game stays open until late: ${after(SETTLED.late)}.`
      : `The result takes shape midway: ${after(settled)}.`;
  return [withGame(`${sentence} ${swings}.`, "The wildest game", examples.comeback)];
}

function allClear({ cards, costField }: Report): string[] {
  if (cards.length === 0 || cards.some(({ verdict }) => verdict === "strong")) return [];
  const open = cards.filter(({ verdict, high, usual }) => verdict === "unknown" && high - Math.max(usual, 0) > STRONG);
  if (open.length === 0) return [`No card is much stronger than ${costField ? "others of like cost" : "the others"}.`];
  const which = open.length > MOST_CARDS_TOLD ? amount(open.length, "cards") : series(open.map(({ name }) => name));
  return [
    `No card was shown to be strong, but the games were too few to clear ${which}. More \`--effort\` would tell.`,
  ];
}

function outplayed({ skill: [, search] }: Report): string[] {
  if (search?.verdict !== "worse") return [];
  return [
    `Read this report with care. The players beat chance, but a short search beats them: ${contestWords(search)}.`,
  ];
}

function repetitive({ distinctGames, games }: Report): string[] {
  return [
    `Nothing is left to chance, and the players repeat themselves: ${whole(games)} games took only ` +
      `${whole(distinctGames)} different courses. So the seats are not judged.`,
  ];
}
