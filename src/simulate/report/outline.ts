import { describeLine } from "../../rules/span.ts";
import { type Rate, rateOf, type Spread, sum } from "../statistics.ts";
import type { Study } from "../study.ts";
import type { Compared } from "./comparison.ts";
import { NO_WINS, type Outcomes } from "./figures.ts";
import { usageTable } from "./usage.ts";
import { amount, decimal, interval, percent, valueName, whole } from "./words.ts";

const MOST_BINS = 12;
/** The shape of fewer games than this is chance. */
const FEWEST_CHARTED = 20;
const MOST_SEATS_COMPARED = 5;

export interface TableRow {
  /** A label, and then figures. */
  cells: string[];
  /** From 0 to 1, drawn after the cells. It begins at `from`, and may run either way. */
  bar?: { rate: number; from?: number; low?: number; high?: number };
  /** The address of a picture, which a page shows beside the label. */
  picture?: string;
  /** In place of a bar: a small histogram, its tallest column 1. */
  columns?: number[];
  /** It belongs to the nearest row above that is not a member. */
  isMember?: boolean;
  isNotable?: boolean;
  /** It may be left out where room is short. */
  isMinor?: boolean;
}

/** A part of a report, for a terminal or a page to draw. */
export interface Section {
  /** What a page styles it by. */
  id: string;
  title: string;
  note?: string;
  sentences?: string[];
  header?: string[];
  rows?: TableRow[];
}

export interface Outline {
  title: string;
  /** What sort of report it is, for a page's title. */
  kind?: string;
  summary: string;
  sections: Section[];
}

export function outlineOf(report: Study, advice?: string): Outline {
  const { name, games, seats, bots, seconds, seed, stopped } = report;
  const players = bots.length > 1 ? seats.map(({ bot }) => bot).join(", ") : `${seats.length} × ${seats[0].bot}`;
  const time = seconds < 0.01 ? "under 0.01" : decimal(seconds);
  const played = `${amount(games, "games")} of ${players}, from seed ${seed}, in ${time} seconds.`;
  const sections = [findings, comparison, winsAndSkill, length, endings, choices, values, usageTable, examples];
  return {
    title: name,
    summary: [stopped && "Stopped early.", played, advice].filter(Boolean).join(" "),
    sections: sections.map((section) => section(report)).filter(({ sentences, rows }) => (sentences ?? rows)?.length),
  };
}

function findings(report: Study): Section {
  return { id: "findings", title: "Findings", sentences: report.findings };
}

function comparison(report: Study): Section {
  const all: Compared[] = [{ ...report, label: "as it is", differences: [] }, ...report.variants];
  const names = report.seats.map(({ name }) => name);
  const isBySeat =
    names.length <= MOST_SEATS_COMPARED &&
    all.every(({ seats }) => seats.every(({ name }, at) => name === names[at]) && seats.length === names.length);
  const others = NO_WINS.filter((key) => all.some((run) => run[key] > 0));
  const row = (run: Compared): TableRow => {
    const real = run.differences.filter((difference) => difference.real);
    const star = (measure: string, of: string | null = null): string =>
      real.some((change) => change.measure === measure && change.of === of) ? "*" : " ";
    const seats = isBySeat ? run.seats : [run.seats[0], run.seats[run.seats.length - 1]];
    return {
      cells: [
        run.label,
        ...seats.map(({ name, wins: won }) => percent(won.rate) + star("wins", name)),
        ...others.map((key) => percent(run[key] / run.games) + star(key)),
        decimal(run.turns.mean) + star(run.unit),
      ],
      bar: run.seats[0].wins,
    };
  };
  const cut = all
    .filter(({ games }) => games < report.games)
    .map(({ label, games }) => ` ${label} was stopped after ${amount(games, "games")}.`);
  return {
    id: "comparison",
    title: "Comparison",
    note: `On the same seeds. A star marks a real difference from the first row. The bar is the first seat's wins.${cut.join("")}`,
    header: [
      "",
      ...[...(isBySeat ? names : ["first seat", "last seat"]), ...others, report.unit].map((name) => `${name} `),
    ],
    rows: all.length > 1 ? all.map(row) : [],
  };
}

function winsAndSkill(report: Study): Section {
  const { skill, choices, variants } = report;
  const { rows = [], ...section } = wins(report);
  const isUntested = !skill && choices.real > 0 && variants.length === 0;
  return {
    ...section,
    note: isUntested ? "To see how much skill matters, add --skill 40." : undefined,
    rows: [...rows, ...(skill ? [rateRow(`${skill.bot} among random`, skill.wins)] : [])],
  };
}

export function wins({ seats, teams, bots, games, ...report }: Outcomes): Section {
  const others = NO_WINS.filter((key) => report[key] > 0);
  const sharing = bots.length > 1 && bots.length < seats.length ? bots : [];
  return {
    id: "wins",
    title: "Wins",
    header: ["", "share", "95% interval"],
    rows: [
      ...seats.map((seat) => rateRow(bots.length > 1 ? `${seat.name} (${seat.bot})` : seat.name, seat.wins)),
      ...others.map((key) => rateRow(key, rateOf(report[key], games))),
      ...teams.map((team) => rateRow(`team ${team.name.replace(/^team ?/i, "")}`, team.wins)),
      ...sharing.map((bot) => rateRow(`each ${bot.name}`, bot.wins)),
    ],
  };
}

export function rateRow(label: string, rate: Rate): TableRow {
  return { cells: [label, percent(rate.rate), interval(rate)], bar: rate };
}

export function length({ turns, unit, games, unfinished }: Outcomes): Section {
  const { mean, median, min, max } = turns;
  const bins = min < max && games - unfinished >= FEWEST_CHARTED ? binsOf(turns) : [];
  const counts = bins.map(({ games }) => games);
  return {
    id: "length",
    title: `Length in ${unit}`,
    note: `Mean ${decimal(mean)}, median ${whole(median)}, from ${whole(min)} to ${whole(max)}.`,
    rows: bins.map(({ from, to, games }) => ({
      cells: [from < to ? `${from}–${to}` : `${from}`, percent(games / sum(counts))],
      bar: { rate: games / Math.max(...counts) },
    })),
  };
}

/** Bins of equal width. Where the numbers go in steps, as turns in whole rounds do, each holds equally many steps. */
function binsOf({ min, max, histogram }: Spread): { from: number; to: number; games: number }[] {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const step = histogram.reduce((common, [number]) => divisor(common, number - min), 0) || 1;
  const width = Math.ceil(((max - min) / step + 1) / MOST_BINS) * step;
  const bins = Array.from({ length: Math.floor((max - min) / width) + 1 }, (_, bin) => {
    const from = min + bin * width;
    return { from, to: Math.min(from + width - step, max), games: 0 };
  });
  for (const [number, times] of histogram) bins[Math.floor((number - min) / width)].games += times;
  return bins;
}

export function endings(report: Outcomes): Section {
  return {
    id: "endings",
    title: "How games ended",
    rows: report.endings.map(({ reason, line, file = "", games }) => ({
      cells: [`${describeLine({ file, line }, "")}: ${reason}`, percent(games / report.games)],
      bar: { rate: games / report.games },
    })),
  };
}

export function values(report: Outcomes): Section {
  const row = (value: Outcomes["values"][number]): TableRow => {
    const { min, p5, median, p95, max, mean } = value;
    // The holders of one value share a scale.
    const alike = report.values.filter(({ name }) => name === value.name);
    const range = { min: Math.min(...alike.map((each) => each.min)), max: Math.max(...alike.map((each) => each.max)) };
    const isCharted = min < max && report.games - report.unfinished >= FEWEST_CHARTED;
    const counts = isCharted ? binsOf({ ...value, ...range }).map(({ games }) => games) : [];
    return {
      cells: [valueName(value), ...[min, p5, median, p95, max].map(whole), decimal(mean)],
      columns: counts.map((games) => games / Math.max(...counts)),
    };
  };
  return {
    id: "values",
    title: "Values at the end",
    header: ["", "least", "5%", "median", "95%", "most", "mean"],
    rows: report.values.filter(({ min, max }) => min !== 0 || max !== 0).map(row),
  };
}

function choices({ choices: { games, turns, decisions, real, options } }: Study): Section {
  const [per, unit] = turns > 0 ? [turns, "turn"] : [games, "game"];
  const sentence =
    `A ${unit} has ${decimal(decisions / per)} decisions on average. ` +
    `Of those, ${decimal(real / per)} are real choices, and each begins in one of ${decimal(options / real)} ways. A move of several picks counts by its first.`;
  return { id: "choices", title: "Choices", sentences: real > 0 ? [sentence] : [] };
}

export function examples({ examples: odd, unit }: Outcomes): Section {
  const titles = {
    unfinished: "Unfinished",
    shortest: "The shortest",
    longest: "The longest",
    "rare ending": "The rarest ending",
  };
  return {
    id: "examples",
    title: "Games to look at",
    sentences: odd.map(({ why, turns, command }) => `${titles[why]}, in ${amount(turns, unit)}: ${command}`),
  };
}

/** A sentence, and the command that it may end with, which must be shown whole so that it can be copied. */
export function splitCommand(sentence: string): [prose: string, command?: string] {
  const at = sentence.search(/: tt (play|playtests) (?!.*: tt playtests )/);
  return at < 0 ? [sentence] : [sentence.slice(0, at + 1), sentence.slice(at + 2)];
}
