import type { Scalar } from "../rules/types.ts";
import type { Engine } from "./engine.ts";
import { ReplayError } from "./errors.ts";
import { type Chance, FairChance } from "./machine/hooks.ts";
import type { Random } from "./random.ts";
import { REFEREE } from "./seat/masker.ts";

/** By name, so that it outlasts changes to the compiler. A shuffle lists its cards from the bottom up. */
export type ChanceOutcome = { roll: number } | { random: string } | { shuffle: string[] };

/** The start (the first entry), a move or a time-out, with what chance then brought. It holds secrets. */
export interface HistoryEntry {
  seat?: number;
  move?: string;
  timeout?: true;
  chance?: ChanceOutcome[];
}

/** Outcomes that are decided in advance, each used once. */
export interface FixedChance {
  rolls?: readonly number[];
  randoms?: readonly string[];
}

/** Takes outcomes from a script, or else from what is fixed, or else at random, and records them. */
export class RecordedChance implements Chance {
  readonly outcomes: ChanceOutcome[] = [];
  /** The same in the machine's own numbers. */
  readonly draws: number[] = [];
  readonly fixed: { rolls: number[]; randoms: string[] };
  private readonly fair: FairChance;

  constructor(
    private readonly engine: Engine,
    random: Random,
    fixed: FixedChance,
    private readonly script?: readonly ChanceOutcome[],
    private readonly mayImprovise = script === undefined,
  ) {
    this.fair = new FairChance(random, engine.machine.memory.heap);
    this.fixed = { rolls: [...(fixed.rolls ?? [])], randoms: [...(fixed.randoms ?? [])] };
  }

  roll(sides: number): number {
    const roll = this.scripted("roll")?.roll ?? this.fixed.rolls.shift() ?? this.fair.roll(sides);
    if (!Number.isInteger(roll) || roll < 1 || roll > sides) throw new ReplayError(`A d${sides} cannot roll ${roll}.`);
    this.outcomes.push({ roll });
    this.draws.push(roll);
    return roll;
  }

  pick(list: number, type: Scalar): number {
    const items = this.engine.machine.lists.items(list);
    const names = numbered(items.map((item) => this.engine.notation.options.spellings(item, type, REFEREE)[0]));
    const wanted = this.scripted("random")?.random ?? this.fixed.randoms.shift() ?? this.fixedFace(names);
    const index = wanted === undefined ? this.fair.pick(list) : names.indexOf(wanted);
    if (index < 0) throw new ReplayError(`${wanted} is not among the things to draw at random.`);
    this.outcomes.push({ random: names[index] });
    this.draws.push(index);
    return index;
  }

  shuffle(cards: Int32Array, start: number, end: number): void {
    const before = [...cards.subarray(start, end)];
    const names = numbered(before.map((card) => this.engine.masker.cardName(card)));
    const order = this.scripted("shuffle")?.shuffle;
    if (order === undefined) this.fair.shuffle(cards, start, end);
    else {
      const byName = new Map(names.map((name, index) => [name, before[index]]));
      const fits = Array.isArray(order) && order.length === names.length && new Set(order).size === names.length;
      if (!fits || !order.every((name) => byName.has(name)))
        throw new ReplayError("Other cards are shuffled than were recorded.");
      for (const [at, name] of order.entries()) cards[start + at] = byName.get(name) ?? 0;
    }
    for (let at = start; at < end; at++) this.draws.push(cards[at]);
    const byCard = new Map(before.map((card, index) => [card, names[index]]));
    this.outcomes.push({ shuffle: Array.from(cards.subarray(start, end), (card) => byCard.get(card) ?? "") });
  }

  /** A die that is a card is rolled by drawing one of its faces. */
  private fixedFace(faces: readonly string[]): string | undefined {
    return this.engine.masker.faceValue >= 0 && faces.includes(String(this.fixed.rolls[0]))
      ? String(this.fixed.rolls.shift())
      : undefined;
  }

  private scripted<Key extends "roll" | "random" | "shuffle">(
    key: Key,
  ): Extract<ChanceOutcome, Record<Key, unknown>> | undefined {
    const next: ChanceOutcome | undefined = this.script?.[this.outcomes.length];
    if (next && key in next) return next as Extract<ChanceOutcome, Record<Key, unknown>>;
    if (this.mayImprovise) return undefined;
    throw new ReplayError(`The rules ask for a ${key} that was not recorded.`);
  }
}

/** Tells equal names apart: `Copper`, `Copper#2`. */
function numbered(names: readonly string[]): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return names.map((name) => {
    let unique = name;
    while (taken.has(unique)) {
      counts.set(name, (counts.get(name) ?? 1) + 1);
      unique = `${name}#${counts.get(name)}`;
    }
    taken.add(unique);
    return unique;
  });
}
