// `tt balance --tune`: reads the flags, compiles each candidate, and says what to edit.

import { compileToPlay, locateNumbers, rulesOf, type WrittenNumber } from "../../compiler/index.ts";
import { fileAt } from "../../compiler/source.ts";
import { series } from "../../model/words.ts";
import {
  type Aim,
  type Balance,
  type Edit,
  type Knob,
  measuresOf,
  meets,
  type Setting,
  search,
  tunedKinds,
  type Values,
} from "../../simulate/balance/index.ts";
import { UsageError } from "../shared/exit.ts";
import { rangeIn } from "../shared/flags.ts";
import { type Studied, studied } from "./load.ts";

export interface TuneFlags {
  tune?: string[];
  aim?: string[];
}

const MOST_KNOBS = 6;

export class Tuner {
  /** Every version of the game that has been played, and the one that was found best. */
  readonly built: Studied[] = [];
  best: Studied | undefined;

  /** Nothing if no tuning is asked for. A mistake in the flags shows now, and not after a long run. */
  static from(file: string, base: Studied, { tune = [], aim = [] }: TuneFlags): Tuner | undefined {
    if (tune.length === 0 && aim.length === 0) return undefined;
    const example = "Write, for example, --tune head_start=0..6 --aim seats, or --tune Wolf.cost=1..8 --aim cards.";
    if (tune.length === 0 || aim.length === 0) throw new UsageError("--tune and --aim go together.", example);
    if (tune.length > MOST_KNOBS) throw new UsageError(`At most ${MOST_KNOBS} numbers can be tuned at once.`);
    const ranges = tune.map((text) => {
      const [, name = "", range = ""] = /^\s*(.*?)\s*=(.*)$/s.exec(text) ?? [];
      const bounds = boundsIn(range);
      if (!name || !bounds) throw new UsageError(`--tune ${text} needs a name and a range.`, example);
      return { name, ...bounds };
    });
    const { source, settings } = base.subject;
    const written = locateNumbers(
      source,
      settings,
      ranges.map(({ name }) => name),
    );
    const knobs = written.map(({ value, of }, at) => ({
      ...ranges[at],
      ...(of && { name: `${of.card}.${of.field}`, kind: of.kind }),
      now: value,
    }));
    const twice = knobs.find(({ name }, at) => knobs.findIndex((other) => other.name === name) < at);
    if (twice) throw new UsageError(`--tune names ${twice.name} twice.`, "Give it one range.");
    const aims = [...new Set(aim)].map(readAim);
    if (aims.some(({ is }) => is === "seats") && base.game.rules.seats.length < 2)
      throw new UsageError("With one player there are no seats to even.", "Add --players 2, or choose another aim.");
    const tuner = new Tuner(file, base, knobs, written, aims);
    for (const end of ["least", "most"] as const)
      tuner.build(Object.fromEntries(knobs.map((knob) => [knob.name, knob[end]])));
    return tuner;
  }

  private constructor(
    private readonly file: string,
    private readonly base: Studied,
    private readonly knobs: readonly Knob[],
    private readonly written: readonly WrittenNumber[],
    private readonly aims: readonly Aim[],
  ) {}

  /** Gives `confirm`'s report on the best values, with what to change put first. */
  async tune(setting: Setting, confirm: (best: Studied) => Promise<Balance | undefined>): Promise<Balance | undefined> {
    const { knobs, aims } = this;
    const ranked = await search(setting, knobs, aims, (values) => this.build(values));
    if (ranked.length === 0) return undefined;
    const [{ values }] = ranked;
    this.best = this.build(values);
    const report = await confirm(this.best);
    if (!report) return undefined;

    const tuned = (tunedKinds(knobs) ?? []).map((kind) => this.base.game.rules.kinds[kind - 1].name);
    const measures = measuresOf(aims, tuned, {
      wins: report.seats.map(({ wins }) => wins.rate),
      length: report.turns.median,
      cards: report.cards,
    });
    const confirmed = report.trusted && meets({ measures });
    const edits = knobs.flatMap((knob, at) =>
      values[knob.name] === knob.now ? [] : editOf(this.base, knob, this.written[at], values[knob.name]),
    );
    const chosen = series(knobs.map(({ name }) => `${name} = ${values[name]}`));
    const result = `On fresh seeds: ${series(measures.map(({ title, text }) => `${title} ${text}`))}.`;
    const verdict = !report.trusted
      ? `The best values found were ${chosen}, but they cannot be judged.`
      : confirmed
        ? `${edits.length > 0 ? `With ${chosen}, the game` : `The game as it is, with ${chosen},`} meets the aim. ${result}`
        : `No value that was tried meets the aim. The nearest is ${chosen}. ${result} Widen the range, or tune something else too.`;
    const tried = ranked.toSorted(
      (a, b) => knobs.map(({ name }) => a.values[name] - b.values[name]).find(Boolean) ?? 0,
    );
    const findings = [verdict, ...edits.map(({ instruction }) => instruction), ...report.findings];
    return { ...report, findings, tuning: { values, confirmed, edits, tried } };
  }

  private build(values: Values): Studied {
    const { subject } = this.base;
    const changes = this.knobs.map(({ name }, at) => ({ name, value: values[name], of: this.written[at].of }));
    const options = changes.flatMap(({ name, value, of }) => (of ? [] : [[name, value]]));
    const fields = changes.flatMap(({ value, of }) => (of ? { card: of.card, field: of.field, value } : []));
    const settings = { ...subject.settings, set: { ...subject.settings.set, ...Object.fromEntries(options) }, fields };
    const rules = rulesOf(compileToPlay(subject.source, settings), subject.source);
    return this.built[this.built.push(studied(this.file, { ...subject, rules, settings })) - 1];
  }
}

function boundsIn(text: string): { least: number; most: number } | undefined {
  const ends = rangeIn(text);
  if (!ends?.every((end) => Math.abs(end) < 1e9)) return undefined;
  return { least: Math.min(...ends), most: Math.max(...ends) };
}

function readAim(text: string): Aim {
  const [, is, range] = /^\s*(\w*)\s*(?:=(.*))?$/s.exec(text.toLowerCase()) ?? [];
  if ((is === "seats" || is === "cards") && range === undefined) return { is };
  const bounds = boundsIn(range ?? "");
  if (is === "turns" && bounds) return { is, ...bounds };
  throw new UsageError(`--aim ${text} is no aim.`, "Write seats, cards, or a length such as turns=20..30.");
}

function editOf({ subject: { source } }: Studied, { name, now }: Knob, { at, of }: WrittenNumber, to: number): Edit {
  const { file, line, column } = of?.row ?? at;
  const texts = [
    [source.file, source.text],
    ...Object.entries(source.includes ?? {}).map(([path, text]) => [fileAt(source, path), text]),
  ];
  const old = texts.find(([path]) => path === file)?.[1].split(/\r?\n/)[line - 1];
  const edit = { name, from: now, to, file, line, column };
  if (of?.row) {
    const instruction = `On line ${line} of ${file}, give ${of.card} \`${of.field}: ${to}\` of its own. Other cards share its ${now}.`;
    return { ...edit, text: null, instruction };
  }
  if (old === undefined)
    return {
      ...edit,
      text: null,
      instruction: `In row ${line} of ${file}, change the ${of?.field} of ${of?.card} from ${now} to ${to}.`,
    };
  const text = old.slice(0, column - 1) + to + old.slice(at.endColumn - 1);
  return { ...edit, text, instruction: `Change line ${line} of ${file} to \`${text.trim()}\`` };
}
