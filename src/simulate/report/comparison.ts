import { type Gap, marginOf, meanGap, type Rate, rateGap, rateOf, type Spread, sizeOf } from "../statistics.ts";
import { type Figures, NO_WINS } from "./figures.ts";
import { VAGUE } from "./findings.ts";
import { isJudged } from "./usage.ts";
import { decimal, percent, points, valueName } from "./words.ts";

/** The mean of fewer games than this is too far from normal to be compared. */
const FEWEST_FOR_A_MEAN = 30;
const MOST_CHANGES_TOLD = 3;

/** In the order that they are told. */
const MEASURES = ["wins", "unfinished", "defeats", "turns", "decisions", "usage", "ties", "value"] as const;

type Measure = (typeof MEASURES)[number];

export interface Difference {
  measure: Measure;
  /** The seat or team, the value, or the move. */
  of: string | null;
  base: number;
  variant: number;
  /** The largest gap that chance explains, allowing for all the comparisons made. */
  margin: number;
  real: boolean;
}

export interface Compared extends Figures {
  label: string;
  differences: Difference[];
}

interface Reading {
  measure: Measure;
  of: string | null;
  figure: Rate | Spread;
}

/** `variants` is how many are compared with the base. */
export function differencesOf(base: Figures, variant: Figures, variants: number): Difference[] {
  // Among more players, a seat or a card wins less as a matter of course.
  const isComparable = ({ measure }: Reading): boolean =>
    base.seats.length === variant.seats.length || (measure !== "wins" && measure !== "usage");
  // Two families, so that a long list of cards does not hide a change in wins.
  return [outcomesOf, detailsOf].flatMap((readingsOf) => {
    const theirs = new Map(readingsOf(variant).map((reading) => [keyOf(reading), reading.figure]));
    const pairs = readingsOf(base).flatMap((reading) => {
      const other = theirs.get(keyOf(reading));
      const gap = other && isComparable(reading) && gapOf(other, reading.figure);
      return gap ? [{ ...reading, other, gap }] : [];
    });
    return pairs.map(({ measure, of, figure, other, gap }) => {
      const margin = marginOf(gap, pairs.length * variants);
      const real = Math.abs(gap.size) > margin;
      return { measure, of, base: middleOf(figure), variant: middleOf(other), margin, real };
    });
  });
}

function outcomesOf(figures: Figures): Reading[] {
  const { teams, seats, games, unit, turns } = figures;
  return [
    ...[...teams, ...seats].map(({ name, wins }): Reading => ({ measure: "wins", of: name, figure: wins })),
    ...NO_WINS.map((measure) => ({ measure, of: null, figure: rateOf(figures[measure], games) })),
    { measure: unit, of: null, figure: turns },
  ];
}

function detailsOf({ usage, values }: Figures): Reading[] {
  return [
    ...usage
      .filter(isJudged)
      .map(({ action, item, wins }): Reading => ({ measure: "usage", of: `${action} ${item}`, figure: wins })),
    ...values.map((value): Reading => ({ measure: "value", of: valueName(value), figure: value })),
  ];
}

function keyOf({ measure, of }: Pick<Reading, "measure" | "of">): string {
  return `${measure} ${of}`;
}

function gapOf(a: Rate | Spread, b: Rate | Spread): Gap | undefined {
  if ("rate" in a || "rate" in b) return rateGap(a as Rate, b as Rate);
  return Math.min(sizeOf(a.histogram), sizeOf(b.histogram)) >= FEWEST_FOR_A_MEAN ? meanGap(a, b) : undefined;
}

function middleOf(figure: Rate | Spread): number {
  return "rate" in figure ? figure.rate : figure.mean;
}

export function verdict({ label, differences }: Compared): string {
  const changes = weightiest(differences).map((change) => {
    const [here, there] = [change.base, change.variant].map((number) => spelled(change, number));
    return phrase(change, `${here} here and ${there} there`);
  });
  if (changes.length === 0)
    return `No difference from ${label} that chance could not explain.${winsBound(differences)}`;
  return `The difference from ${label} is real: ${changes.join("; ")}.${winsBound(differences)}`;
}

/** For each measure that some value really changes: where it is lowest and highest. Labels are `name=value`. */
export function sweepVerdict(variants: Compared[]): string[] {
  if (variants.length === 0) return [];
  const [option] = variants[0].label.split("=");
  const all = variants.flatMap(({ label, differences }) =>
    differences.map((difference) => ({ ...difference, at: label.slice(option.length + 1) })),
  );
  const changes = weightiest(all).map((change) => {
    const series = all.filter((other) => keyOf(other) === keyOf(change)).sort((a, b) => a.variant - b.variant);
    const [low, high] = [series[0], series[series.length - 1]].map(
      ({ variant, at }) => `${spelled(change, variant)} (at ${at})`,
    );
    const base = spelled(change, change.base);
    return phrase(change, low === high ? `${low} instead of ${base}` : `from ${low} to ${high}`);
  });
  if (changes.length === 0)
    return [`\`${option}\` makes no difference that chance could not explain.${winsBound(all)}`];
  return [`\`${option}\` makes a real difference: ${changes.join("; ")}.${winsBound(all)}`];
}

/** Of each measure, the real difference that is furthest beyond its margin. */
function weightiest(differences: Difference[]): Difference[] {
  const weight = ({ base, variant, margin }: Difference): number => Math.abs(variant - base) / margin;
  const real = differences.filter((difference) => difference.real);
  real.sort((a, b) => weight(b) - weight(a));
  return MEASURES.flatMap((measure) => real.find((each) => each.measure === measure) ?? []).slice(0, MOST_CHANGES_TOLD);
}

/** If wins show no change: how large a one could have gone unseen. */
function winsBound(differences: Difference[]): string {
  const wins = differences.filter(({ measure }) => measure === "wins");
  if (wins.length === 0 || wins.some(({ real }) => real)) return "";
  const widest = Math.max(...wins.map(({ base, variant, margin }) => Math.abs(variant - base) + margin));
  return widest > VAGUE ? " So few games say little about wins." : ` Any change in wins is under ${points(widest)}.`;
}

function spelled({ measure }: Difference, number: number): string {
  if (measure === "turns" || measure === "decisions") return `${decimal(number)} ${measure}`;
  return measure === "value" ? decimal(number) : percent(number);
}

function phrase({ measure, of }: Difference, figures: string): string {
  const subjects: Record<Measure, string> = {
    wins: `${of} wins`,
    ties: "ties make up",
    defeats: "defeats make up",
    unfinished: "unfinished games make up",
    turns: "the average game lasts",
    decisions: "the average game lasts",
    value: `${of} averages`,
    usage: `whoever chose \`${of}\` most wins`,
  };
  return `${subjects[measure]} ${figures}`;
}
