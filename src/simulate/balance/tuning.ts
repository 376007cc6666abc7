// Searches the designer's ranges for values that meet their aims. All candidates play the same seeds.
import type { Game } from "../../runtime/index.ts";
import type { Subject } from "../play/worker.ts";
import { roughly, signed, whole } from "../report/words.ts";
import { median, sum } from "../statistics.ts";
import { Bench, type Setting } from "./bench.ts";
import { judgeCards } from "./cards.ts";
import { STRONG } from "./verdicts.ts";

/** A number of the game that may be changed: an option, or a card's field. */
export interface Knob {
  name: string;
  least: number;
  most: number;
  /** What the file has. */
  now: number;
  /** The card, if it is a field. */
  kind?: number;
}

export type Aim = { is: "seats" } | { is: "cards" } | { is: "turns"; least: number; most: number };

/** By knob. */
export type Values = Record<string, number>;

export interface Measure {
  title: string;
  text: string;
  /** How far it is from the aim, and on which side. From -1 to 1, it is near enough. */
  miss: number;
}

export interface Candidate {
  values: Values;
  measures: Measure[];
}

export interface Tuning {
  values: Values;
  tried: Candidate[];
  /** Whether the values met every aim when they were learnt anew, and played on fresh seeds. */
  confirmed: boolean;
  edits: Edit[];
}

/** What to change in which file. `text` is the line as it should be, where one line of YAML will do. */
export interface Edit {
  name: string;
  from: number;
  to: number;
  file: string;
  line: number;
  column: number;
  text: string | null;
  instruction: string;
}

/** The parts of a usual training, and of a usual report, that each candidate gets. */
const CANDIDATE = { training: 0.15, effort: 0.25 };
const MOST_CANDIDATES_A_KNOB = 9;
/** Seats are even if no two differ by more than this. */
const EVEN = 0.06;
/** A card is priced well if it is just worth taking. */
const WORTH_TAKING = STRONG / 2;

/** `build` compiles the game with those values. The best candidate comes first. */
export async function search(
  setting: Setting,
  knobs: readonly Knob[],
  aims: readonly Aim[],
  build: (values: Values) => { game: Game; subject: Subject },
): Promise<Candidate[]> {
  const tried = new Map<string, Candidate>();
  const distance = ({ values }: Candidate): number =>
    sum(knobs.map(({ name, now, least, most }) => Math.abs(values[name] - now) / (most - least + 1)));
  const ranked = (): Candidate[] =>
    [...tried.values()].sort((a, b) => lossOf(a) - lossOf(b) || distance(a) - distance(b));

  const tryOut = async (values: Values): Promise<Candidate | undefined> => {
    const key = JSON.stringify(values);
    if (tried.has(key) || setting.signal?.aborted) return tried.get(key);
    const { game, subject } = build(values);
    const { trainer, weights: from, seed, signal, effort } = setting;
    const what = Object.values(values).join(", ");
    const course = { seed: seed + 1, from, share: CANDIDATE.training * effort };
    const { weights } = await trainer.train(game, course, { what: `Learning ${what}`, subject, signal });
    const bench = await Bench.open({ ...setting, game, subject, weights, effort: effort * CANDIDATE.effort });
    const measures = bench && (await measure(bench, knobs, aims));
    if (measures && !signal?.aborted) tried.set(key, { values, measures });
    return tried.get(key);
  };

  let best: Values = Object.fromEntries(
    knobs.map(({ name, now, least, most }) => [name, Math.max(least, Math.min(most, now))]),
  );
  for (const { name, least, most } of knobs.length > 1 ? [...knobs, ...knobs] : knobs) {
    const line: Candidate[] = [];
    const firsts = [...new Set([best[name], most, least])];
    for (let next = firsts.shift(); next !== undefined && line.length < MOST_CANDIDATES_A_KNOB; ) {
      const candidate = await tryOut({ ...best, [name]: next });
      if (!candidate) return ranked();
      line.push(candidate);
      line.sort((a, b) => a.values[name] - b.values[name]);
      next = crossing(line, name) ?? (isMet(line) ? undefined : (firsts.shift() ?? beside(line, name)));
    }
    best = ranked()[0].values;
  }
  return ranked();
}

/** An aim that is met counts for little, but of two that meet it the nearer wins. */
function lossOf({ measures }: Candidate): number {
  return sum(measures.map(({ miss }) => miss * miss));
}

export function meets({ measures }: Pick<Candidate, "measures">): boolean {
  return measures.every(({ miss }) => Math.abs(miss) <= 1);
}

function isMet(line: readonly Candidate[]): boolean {
  return line.some(meets);
}

/** The middle of a gap between two neighbours that miss an aim on different sides. */
function crossing(line: readonly Candidate[], name: string): number | undefined {
  return middleOf(line, name, (low, high) => low.measures.some(({ miss }, at) => miss * high.measures[at].miss < 0));
}

/** The middle of a gap beside the best so far. */
function beside(line: readonly Candidate[], name: string): number | undefined {
  const best = line.reduce((a, b) => (lossOf(b) < lossOf(a) ? b : a));
  return middleOf(line, name, (low, high) => low === best || high === best);
}

function middleOf(
  line: readonly Candidate[],
  name: string,
  isWanted: (low: Candidate, high: Candidate) => boolean,
): number | undefined {
  for (const [at, high] of line.slice(1).entries()) {
    const [from, to] = [line[at].values[name], high.values[name]];
    if (to - from > 1 && isWanted(line[at], high)) return Math.floor((from + to) / 2);
  }
  return undefined;
}

async function measure(bench: Bench, knobs: readonly Knob[], aims: readonly Aim[]): Promise<Measure[]> {
  const kinds = tunedKinds(knobs);
  const cards = aims.some(({ is }) => is === "cards") ? await judgeCards(bench, kinds) : [];
  const { results, games } = bench;
  return measuresOf(aims, kinds?.map((kind) => bench.nameOf(kind)) ?? [], {
    wins: results.wins.map((won) => won / results.games),
    length: median(games.map(({ length }) => length)),
    cards: cards.map(({ kind, effect, usual, verdict }) => ({
      name: bench.nameOf(kind),
      effect: effect.size,
      usual,
      verdict,
    })),
  });
}

export function tunedKinds(knobs: readonly Knob[]): number[] | undefined {
  const kinds = knobs.flatMap(({ kind }) => kind ?? []);
  return kinds.length > 0 ? [...new Set(kinds)] : undefined;
}

/** What the aims are judged by. */
export interface Facts {
  /** By seat. */
  wins: readonly number[];
  length: number;
  cards: readonly { name: string; effect: number; usual: number; verdict: string }[];
}

/** `tuned` names the cards whose fields are tuned. Without any, the aim `cards` is about them all. */
export function measuresOf(aims: readonly Aim[], tuned: readonly string[], { wins, length, cards }: Facts): Measure[] {
  return aims.flatMap((aim): Measure[] => {
    if (aim.is === "seats") {
      const gap = (Math.max(...wins) - Math.min(...wins)) * (wins[0] < wins[wins.length - 1] ? -1 : 1);
      return [{ title: "wins by seat", text: wins.map(roughly).join(" "), miss: gap / EVEN }];
    }
    if (aim.is === "turns") {
      const reach = (aim.most - aim.least) / 2;
      return [{ title: "length", text: whole(length), miss: (length - aim.least - reach) / (reach + 0.01) }];
    }
    if (tuned.length > 0) {
      return tuned.map((name) => {
        const effect = cards.find((card) => card.name === name)?.effect;
        const miss = ((effect ?? -1) - WORTH_TAKING) / (1.5 * WORTH_TAKING);
        return { title: `effect of ${name}`, text: effect === undefined ? "out of reach" : signed(effect), miss };
      });
    }
    const excess = Math.max(
      0,
      ...cards.map(({ effect, usual, verdict }) => (verdict === "needed" ? 0 : effect - Math.max(usual, 0))),
    );
    return [{ title: "strongest card", text: signed(excess), miss: excess / STRONG }];
  });
}
