import { series } from "../../model/words.ts";
import type { Field, Rules } from "../../rules/tables.ts";
import type { Game } from "../../runtime/index.ts";
import { rowOf } from "../play/usage-counter.ts";
import { isReal, type Rate, rateOf, rivalGap, sum } from "../statistics.ts";
import type { Activity, Usage } from "../tally.ts";
import type { Figures } from "./figures.ts";
import type { Section, TableRow } from "./outline.ts";
import { amount, decimal, percent } from "./words.ts";

/** An action, or with an `item`, a card or word that it picks. */
export interface UsageFigures {
  action: string;
  item: string | null;
  /** The file's words for the action: a question's prompt, or else its name. */
  label: string;
  /** The card's key under `cards`, and its field `cost` or `price`. */
  group: string | null;
  cost: number | null;
  /** In decisions. */
  available: number;
  taken: number;
  /** The wins of whoever took it more often than anyone else. A correlation, and no proof of a cause. */
  wins: Rate;
}

/** The commonest actions first, each before its cards, which go by group and cost. */
export function usageOf(game: Game, { usage }: Activity): UsageFigures[] {
  const { rules, offeredActions } = game;
  const unseen = [...new Set(offeredActions.map((action) => rules.actions[action].name))]
    .filter((action) => !usage.has(action))
    .map((action): Usage => ({ action, row: action, item: null, available: 0, taken: 0, led: 0, ledAndWon: 0 }));
  const kinds = new Map(rules.kinds.map(({ name }, kind) => [name, kind]));
  const rows = [...rules.actions.map((_, action) => rowOf(rules, action)), "pass"];
  const labels = labelsOf(game);
  const groups = [...new Set(rules.kinds.map(({ group }) => group))];

  const ranked = [...usage.values(), ...unseen].map(({ action, row, item, available, taken, led, ledAndWon }) => {
    const kind = item === null ? undefined : kinds.get(item);
    const [group, cost] = kind === undefined ? [null, null] : [rules.kinds[kind].group, costOf(rules, kind)];
    const place = item === null ? -1 : (kind ?? rules.words.indexOf(item));
    return {
      figures: {
        action,
        item,
        label: labels.get(row) ?? row,
        group,
        cost,
        available,
        taken,
        wins: rateOf(ledAndWon, led),
      },
      rank: [
        -(usage.get(row)?.taken ?? 0),
        rows.indexOf(row),
        group === null ? -1 : groups.indexOf(group),
        cost ?? 0,
        place,
      ],
    };
  });
  return ranked
    .sort((a, b) => a.rank.map((rank, key) => rank - b.rank[key]).find(Boolean) ?? 0)
    .map(({ figures }) => figures);
}

/** By row. A choice is named by its variable, which tells a reader less than its prompts do. */
function labelsOf({ rules, offeredActions }: Game): Map<string, string> {
  const prompts = new Map<string, Set<string>>();
  for (const [action, { picks }] of rules.actions.entries()) {
    const prompt = offeredActions.includes(action) ? undefined : picks[0]?.prompt;
    const words = prompt?.map((part) => (typeof part === "string" ? part : "…")).join("");
    const row = rowOf(rules, action);
    if (words) prompts.set(row, (prompts.get(row) ?? new Set<string>()).add(words.replace(/…\.(?= |$)/g, "…")));
  }
  return new Map([...prompts].map(([row, all]) => [row, [...all].join(" / ")]));
}

export function costField({ fields }: Rules): Field | undefined {
  return fields.find(({ name, per }) => per === "kind" && /^(cost|price)$/i.test(name));
}

/** `kind` counts from 0. */
export function costOf(rules: Rules, kind: number): number | null {
  const cost = costField(rules)?.constants[kind];
  return typeof cost === "number" ? cost : null;
}

/** With fewer games than this behind its win rate, a card is neither judged nor compared with. */
const FEWEST_GAMES = 20;
/** After enough games any gap is real, and no two cards are quite equal. */
const NOTABLE_GAP = 0.08;
/** Tukey's: an outlier lies this many interquartile ranges beyond a quartile. */
const FENCE = 1.5;

export interface Outlier {
  card: UsageFigures;
  peers: Rate;
}

export function isJudged({ item, wins }: UsageFigures): boolean {
  return item !== null && wins.of >= FEWEST_GAMES;
}

/**
 * The cards of like cost: of the same action and group, and the same cost. Where those are fewer than two,
 * also the cards that cost up to 1, or a quarter, more or less.
 */
function peersOf(card: UsageFigures, all: readonly UsageFigures[]): UsageFigures[] {
  const { label, group, cost } = card;
  const kin = all.filter(
    (other) => other !== card && other.label === label && other.group === group && isJudged(other),
  );
  const equals = kin.filter((other) => other.cost === cost);
  if (equals.length >= 2 || cost === null) return equals;
  return kin.filter((other) => other.cost !== null && Math.abs(other.cost - cost) <= Math.max(1, cost / 4));
}

function pooledWins(cards: readonly UsageFigures[]): Rate {
  return rateOf(sum(cards.map(({ wins }) => wins.count)), sum(cards.map(({ wins }) => wins.of)));
}

/** The cards whose takers fare really better, or worse, than those of their peers. The furthest out come first. */
export function outliersOf(usage: readonly UsageFigures[]): Outlier[] {
  const judged = usage.filter(isJudged);
  const outliers = judged.flatMap((card): Outlier[] => {
    const peers = peersOf(card, judged);
    if (peers.length < (card.cost === null ? 2 : 1) || isAmong(card, peers)) return [];
    const pooled = pooledWins(peers);
    const isPair = peers.length === 1;
    // All these rates come from the same games, so the peers' errors do not cancel out.
    const errors = peers.map(({ wins }) => rivalGap(card.wins, wins).error);
    const gap = { size: card.wins.rate - pooled.rate, error: sum(errors) / errors.length };
    // Of a pair, only the better is named.
    const size = isPair ? gap.size : Math.abs(gap.size);
    return size >= NOTABLE_GAP && isReal(gap, judged.length) ? [{ card, peers: pooled }] : [];
  });
  const distance = ({ card, peers }: Outlier): number => Math.abs(card.wins.rate - peers.rate);
  return outliers.sort((a, b) => distance(b) - distance(a));
}

/** Where cards differ widely among themselves, it is no news that one of them is the best. */
function isAmong({ wins: { rate } }: UsageFigures, peers: UsageFigures[]): boolean {
  const rates = peers.map(({ wins }) => wins.rate).sort((a, b) => a - b);
  const quarter = Math.floor(rates.length / 4);
  const [low, high] = [rates[quarter], rates[rates.length - 1 - quarter]];
  return rate >= low - FENCE * (high - low) && rate <= high + FENCE * (high - low);
}

/** Of an action with more options than `above` and no costs, such as a whole deck, the ends are enough. */
const LONG_LIST = { above: 24, ends: 5 };

export function usageTable({ usage, choices: { games } }: Figures): Section {
  const neverTaken = new Set(usage.filter(({ item, taken }) => item === null && taken === 0).map(({ label }) => label));
  const shown = usage.filter(({ label, item }) => item === null || !neverTaken.has(label));
  const hasCosts = shown.some(({ cost }) => cost !== null);
  const hasItems = shown.some(({ item }) => item !== null);
  const notable = new Set(outliersOf(usage).map(({ card }) => card));
  const middling = middlingOf(shown);

  const row = (entry: UsageFigures): TableRow => {
    const { label, item, cost, available, taken, wins } = entry;
    const peers = isJudged(entry) ? peersOf(entry, usage) : [];
    // Who did most of what everyone always does says nothing about it.
    const hasRate = wins.of >= FEWEST_GAMES && (item !== null || taken < available);
    return {
      cells: [
        item ?? label,
        ...(hasCosts ? [`${cost ?? ""}`] : []),
        decimal(available / games),
        available > 0 ? percent(taken / available) : "",
        ...(hasRate ? [percent(wins.rate), ((wins.high - wins.low) * 50).toFixed(1)] : ["", ""]),
        ...(hasItems ? [peers.length > 0 ? percent(pooledWins(peers).rate) : ""] : []),
      ],
      bar: hasRate ? wins : undefined,
      isMember: item !== null,
      isNotable: notable.has(entry),
      isMinor: middling.has(entry) && !notable.has(entry),
    };
  };
  const certain = shown.filter((entry) => isJudged(entry) && entry.wins.rate === 1).map(({ item }) => `${item}`);
  const why = ` Whoever took ${series([...new Set(certain)], "or")} when nobody else did always won, as happens with what the ending requires.`;
  const beside = hasItems ? `, beside its peers (${hasCosts ? "cards of like cost" : "the other choices"})` : "";
  return {
    id: "usage",
    title: "Cards and actions",
    note:
      `From ${amount(games, "games")}: how often each was offered in a game and then taken, and the wins of whoever ` +
      `took it most${beside}. Wins are a correlation, and prove no cause.${certain.length > 0 ? why : ""}`,
    header: ["", ...(hasCosts ? ["cost"] : []), "offers", "taken", "wins", "±", ...(hasItems ? ["peers"] : [])],
    rows: shown.length > 1 ? shown.map(row) : [],
  };
}

function middlingOf(usage: UsageFigures[]): Set<UsageFigures> {
  const lists = [...new Set(usage.map(({ label }) => label))].map((name) =>
    usage.filter(({ label, item, cost }) => label === name && item !== null && cost === null),
  );
  return new Set(
    lists
      .filter((list) => list.length > LONG_LIST.above)
      .flatMap((list) => list.sort((a, b) => a.wins.rate - b.wins.rate).slice(LONG_LIST.ends, -LONG_LIST.ends)),
  );
}
