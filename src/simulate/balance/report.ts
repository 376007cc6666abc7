import { hasChance } from "../../rules/walk.ts";
import { actionName, isCooperative, PASS } from "../../runtime/search/index.ts";
import { gameSeed } from "../play/batch.ts";
import { figuresOf, type Outcomes } from "../report/figures.ts";
import { costField, costOf } from "../report/usage.ts";
import { type Estimate, estimateOf, sum } from "../statistics.ts";
import { emptyActivity } from "../tally.ts";
import { Bench, type Setting } from "./bench.ts";
import { judgeCards } from "./cards.ts";
import { findingsOf } from "./findings.ts";
import { allLearned, type GameRecord, type SeatRecord, STAGES } from "./observe.ts";
import { againstRandom, againstSearch, type Contest, seatGapByChance } from "./skill.ts";
import type { Tuning } from "./tuning.ts";
import type { Judgement, Verdict } from "./verdicts.ts";

/** What `tt balance --json` prints. */
export interface Balance extends Omit<Outcomes, "bots"> {
  name: string;
  seed: number;
  stopped: boolean;
  /** Whether the players are good enough, and the games enough, for anything to be judged. */
  trusted: boolean;
  /** Why not, if they are not. */
  doubt: Doubt | null;
  findings: string[];
  /** The strongest first. */
  cards: CardReport[];
  /** Cards that lie on open offer, but that nobody was ever able to take. */
  outOfReach: string[];
  /** The field that the cards' costs were read from. */
  costField: string | null;
  /** The games that the players learnt from, and how many of those that they then played were different. */
  trainingGames: number;
  distinctGames: number;
  hasChance: boolean;
  /** Whether any value is kept from a player, as a role or a bid may be. */
  hasHiddenValues: boolean;
  /** Whether a game counts as won if its score beats the usual one, because a win itself tells nothing. */
  byScore: boolean;
  skill: Contest[];
  /** Where the seats are unequal: what the best of them wins more than the worst among random players. */
  randomSeatGap: Estimate | null;
  lead: Lead | null;
  habits: Habit[];
  tuning?: Tuning;
}

export type Doubt = "no choices" | "unfinished" | "too few games" | "no better than chance";

export interface CardReport {
  name: string;
  /** A share of wins, with its 95% interval. */
  effect: number;
  low: number;
  high: number;
  verdict: Verdict;
  method: Judgement["method"] | null;
  games: number;
  cost: number | null;
  uptake: number;
  peers: string[];
  /** The median effect of its peers. */
  usual: number;
  /** The command that plays a game which shows it, and the seat to watch. */
  example: { command: string; seat: string } | null;
}

/** The favourite is whoever gives themselves clearly the best chance. */
export interface Lead {
  /** At the end of each tenth of a game: the share of games in which the winner was the favourite. */
  ahead: number[];
  /** How often the favourite changes in a game, on average. */
  changes: number;
  /** The part of the game after which the favourite nearly always wins. It is 1 if that is never so. */
  settled: number;
  /** The commands that play a game in which that is soonest, and the one with the most changes. */
  examples: { runaway: string; comeback: string };
}

/** How often in a game a card is taken, or an action chosen. It shows no cause. */
export interface Habit {
  name: string;
  is: "card" | "action";
  winners: number;
  others: number;
  /** The share of winners who do it at all. */
  amongWinners: number;
}

export type Replay = (seed: number, seats: readonly string[]) => string;

const FEWEST_GAMES = 30;
const SETTLED = 0.85;

/** Gives nothing if it is stopped before the first game ends. */
export async function balance(setting: Setting, replay: Replay): Promise<Balance | undefined> {
  const { game, weights, seed, signal } = setting;
  const bench = await Bench.open(setting);
  if (!bench) return undefined;
  const seats = allLearned(game);
  const command = (index: number): string => replay(gameSeed(seed, index), seats);
  const played = { results: bench.results, activity: emptyActivity(), challengerWins: 0, seconds: 0 };
  const { usage, choices, bots, seconds, ...figures } = figuresOf(game, seats, played, command);

  const { hasChoices } = weights.calibration;
  const isStuck = figures.unfinished > figures.games / 2;
  const random = hasChoices && !isStuck ? await againstRandom(bench) : undefined;
  const doubts: [Doubt, boolean][] = [
    ["unfinished", isStuck],
    ["no choices", !hasChoices],
    ["too few games", figures.games < FEWEST_GAMES || !random],
    ["no better than chance", random?.verdict !== "better"],
  ];
  const [doubt = null] = doubts.find(([, holds]) => holds) ?? [];
  const search = hasChoices && !isStuck ? await againstSearch(bench) : undefined;
  const randomSeatGap = doubt ? null : await seatGapByChance(bench, figures.seats);
  const judged = doubt ? [] : await judgeCards(bench);
  const report: Omit<Balance, "findings"> = {
    name: game.rules.name,
    seed,
    stopped: signal?.aborted ?? false,
    trusted: doubt === null,
    doubt,
    cards: doubt ? unjudged(bench) : judged.map((card) => cardReport(bench, card, command)),
    outOfReach: doubt ? [] : outOfReach(bench, judged),
    costField: costField(game.rules)?.name ?? null,
    ...figures,
    trainingGames: weights.games,
    distinctGames: new Set(bench.games.map(({ fingerprint }) => fingerprint)).size,
    hasChance: hasChance(game.rules),
    hasHiddenValues: game.rules.values.some(({ see, internal }) => see !== "all" && !internal),
    byScore: bench.isByScore,
    skill: [random, search].filter((contest) => contest !== undefined),
    randomSeatGap,
    lead: doubt ? null : leadOf(bench.games, command),
    habits: doubt ? [] : habitsOf(bench),
  };
  return { ...report, findings: findingsOf(report) };
}

function cardReport({ setting }: Bench, card: Judgement, command: (index: number) => string): CardReport {
  const { rules } = setting.game;
  const { kind, verdict, method, games, uptake, peers, usual, example } = card;
  const { mean: effect, low, high } = estimateOf(card.effect, [-1, 1]);
  return {
    ...{ name: rules.kinds[kind - 1].name, effect, low, high, verdict, method, games },
    ...{ cost: costOf(rules, kind - 1), uptake, peers: peers.map((peer) => rules.kinds[peer - 1].name), usual },
    example: example ? { command: command(example.index), seat: rules.seats[example.seat - 1] } : null,
  };
}

/** The cards that came up, for a report that judges none. */
function unjudged({ games, setting }: Bench): CardReport[] {
  const { rules } = setting.game;
  const met = new Set(
    games.flatMap(({ seats }) => seats.flatMap(({ offered, dealt }) => [...offered, ...dealt.keys()])),
  );
  return rules.kinds.flatMap(({ name }, at): CardReport[] => {
    const blank = {
      effect: 0,
      low: -1,
      high: 1,
      method: null,
      games: 0,
      uptake: 0,
      peers: [],
      usual: 0,
      example: null,
    };
    return met.has(at + 1) ? [{ name, verdict: "unknown", cost: costOf(rules, at), ...blank }] : [];
  });
}

/** They begin the game in a place from which other cards are chosen. */
function outOfReach({ setting, games }: Bench, judged: readonly Judgement[]): string[] {
  const { rules, program } = setting.game;
  const chosen = new Set(judged.filter(({ method }) => method !== "dealt").map(({ kind }) => kind));
  const isOpen = (place: number): boolean => rules.zones[program.layout.places[place - 1].zone].see === "all";
  const markets = new Set(
    rules.pieces.filter(({ kind, place }) => chosen.has(kind) && isOpen(place)).map(({ place }) => place),
  );
  const isMet = (kind: number): boolean => games.some(({ seats }) => seats.some(({ offered }) => offered.has(kind)));
  const kinds = new Set(rules.pieces.filter(({ place }) => markets.has(place)).map(({ kind }) => kind));
  return [...kinds].filter((kind) => !isMet(kind)).map((kind) => rules.kinds[kind - 1].name);
}

function leadOf(games: readonly GameRecord[], command: (index: number) => string): Lead | null {
  const courses = games.flatMap(({ course }, index) => (course ? { ...course, index } : []));
  if (courses.length < FEWEST_GAMES) return null;
  const mean = (read: (course: (typeof courses)[number]) => number): number => sum(courses.map(read)) / courses.length;
  const runaway = courses.reduce((a, b) => (b.settled < a.settled ? b : a));
  const comeback = courses.reduce((a, b) => (b.changes > a.changes ? b : a));
  const ahead = Array.from({ length: STAGES }, (_, stage) => mean((course) => Number(course.ahead[stage])));
  return {
    ahead,
    changes: mean(({ changes }) => changes),
    settled: (ahead.findIndex((share) => share >= SETTLED) + 1 || STAGES) / STAGES,
    examples: { runaway: command(runaway.index), comeback: command(comeback.index) },
  };
}

/** Where the winners differ most comes first. */
function habitsOf(bench: Bench): Habit[] {
  const { rules } = bench.setting.game;
  const records = bench.games.flatMap(({ seats }) => seats.filter(({ isFinished }) => isFinished));
  const [winners, others] = [1, 0].map((win) => records.filter((record) => bench.winOf(record) === win));
  if (Math.min(winners.length, others.length) < FEWEST_GAMES || (isCooperative(rules) && !bench.isByScore)) return [];
  const habit = (name: string, is: Habit["is"], times: (record: SeatRecord) => number | undefined): Habit => {
    const [won, lost] = [winners, others].map((some) => some.map((record) => times(record) ?? 0));
    const amongWinners = won.filter(Boolean).length / won.length;
    return { name, is, winners: sum(won) / won.length, others: sum(lost) / lost.length, amongWinners };
  };
  // A `choose` is named by a variable, which tells a reader nothing.
  const actions = [...new Set(bench.setting.game.offeredActions), PASS];
  return [
    ...rules.kinds.map(({ name }, at) => habit(name, "card", ({ taken }) => taken.get(at + 1))),
    ...actions.map((action) => habit(actionName(rules, action), "action", (record) => record.actions.get(action))),
  ]
    .filter(({ winners, others }) => winners + others > 0.1)
    .sort((a, b) => Math.abs(b.winners - b.others) - Math.abs(a.winners - a.others));
}
