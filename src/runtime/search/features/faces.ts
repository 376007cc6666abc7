import { NO_NUMBER } from "../../../rules/layout.ts";
import type { Rules } from "../../../rules/tables.ts";
import { itemType } from "../../../rules/types.ts";
import type { Executable } from "../../machine/executable.ts";
import { Piece } from "../../machine/layout.ts";
import { hashOfText } from "../hash.ts";
import { cardSlots } from "../inspector.ts";
import type { SparseVector } from "./vector.ts";

/** Beyond this many kinds, none comes up often enough to be learnt, and cards are known by their traits alone. */
const MOST_KINDS = 300;
const MOST_TRAITS = 60;
/** A field with this many words, such as a rank, may well list them in order. */
const FEWEST_RANKS = 6;
/** Cards are counted by each value of a state below this, as dice are by their faces. */
const STATE_VALUES = 14;

/** Describes a heap of cards by a run of features: how many there are, and how many of each kind, trait and state. */
export class Faces {
  /** The run's names. The first is the number of cards. */
  readonly parts = [0];
  /** By kind: offsets into the run, each followed by what a card adds there. */
  private readonly traits: Int32Array[];
  /** Whether each kind has a trait to itself, which is then its last. */
  private readonly hasNames: boolean;
  private readonly states: { address: number; offset: number; size: number; isMark: boolean; isNumber: boolean }[];

  constructor(program: Executable) {
    const { rules } = program;
    const lists = [[], ...rules.kinds.map((): number[] => [])];
    for (const [name, amounts] of traitsOf(rules)) {
      const offset = this.parts.push(hashOfText(name)) - 1;
      for (const [kind, amount] of amounts) lists[kind].push(offset, amount);
    }
    this.hasNames = hasNames(rules);
    this.traits = lists.map((list) => Int32Array.from(list));
    this.states = cardSlots(program).map(({ address, type, value }) => {
      const { name, isMark = false } = rules.values[value];
      const offset = this.parts.length;
      const isNumber = type.is === "number";
      const size = type.is === "flag" || type.is === "card" ? 1 : 1 + STATE_VALUES;
      for (let at = 0; at < size; at++) this.parts.push(hashOfText(`state ${name} ${at}`));
      return { address, offset, isMark, isNumber, size };
    });
  }

  get hasStates(): boolean {
    return this.states.length > 0;
  }

  addKind(into: SparseVector, heap: number, kind: number, copies: number): void {
    const traits = this.traits[kind];
    for (let at = 0; at < traits.length; at += 2) into.add(heap + traits[at], traits[at + 1] * copies);
  }

  /** Without the traits that it shares with other kinds, unless those are all that it is known by. */
  addName(into: SparseVector, heap: number, kind: number, copies: number): void {
    const traits = this.traits[kind];
    if (this.hasNames) into.add(heap + traits[traits.length - 2], copies);
    else this.addKind(into, heap, kind, copies);
  }

  /** Of a hidden card, only the marks count. */
  addStates(into: SparseVector, heap: number, words: Int32Array, card: number, isSeen: boolean, sign: number): void {
    for (const { address, offset, isMark, isNumber, size } of this.states) {
      const word = words[card + address];
      if (word === 0 || word === NO_NUMBER || !(isSeen || isMark)) continue;
      into.add(heap + offset, isNumber ? word * sign : sign);
      if (size > 1 && (!isNumber || (word > 0 && word <= STATE_VALUES)))
        into.add(heap + offset + 1 + (word % STATE_VALUES), sign);
    }
  }

  addCard(into: SparseVector, heap: number, words: Int32Array, card: number, isSeen: boolean, sign: number): void {
    into.add(heap, sign);
    if (isSeen) this.addKind(into, heap, words[card + Piece.Kind], sign);
    this.addStates(into, heap, words, card, isSeen, sign);
  }
}

function hasNames({ kinds }: Pick<Rules, "kinds">): boolean {
  return kinds.length > 1 && kinds.length <= MOST_KINDS;
}

type Amounts = Map<number, number>;

/** By name: what each kind adds. A number is summed, and a word is counted. No two traits say the same. */
function traitsOf({ kinds, fields, words }: Rules): [string, Amounts][] {
  const traits = new Map<string, Amounts>();
  const note = (name: string, kind: number, amount = 1): void => {
    if (amount !== 0) traits.set(name, (traits.get(name) ?? new Map()).set(kind + 1, amount));
  };
  for (const [kind, { group }] of kinds.entries()) note(`group ${group}`, kind);
  for (const { name, per, type, constants } of fields) {
    const { is } = itemType(type);
    if (per !== "kind" || name.startsWith("case ") || !["number", "flag", "word"].includes(is)) continue;
    const ranks = new Map([...new Set(constants)].map((constant, at) => [constant, at + 1]));
    const isRanked = type.is === "word" && ranks.size >= FEWEST_RANKS && ranks.size <= kinds.length / 2;
    for (const [kind, constant] of constants.entries()) {
      if (constant === null) continue;
      if (type.is === "number" || type.is === "flag") note(name, kind, Number(constant));
      else for (const item of [constant].flat()) note(`${name} ${is === "word" ? words[item - 1] : item}`, kind);
      if (isRanked) note(name, kind, ranks.get(constant));
    }
  }
  const everyKind = kinds.map((_, at) => [at + 1, 1]);
  const said = new Set([String(everyKind)]);
  const isNew = ([, amounts]: [string, Amounts]): boolean => said.size < said.add(String([...amounts])).size;
  const shared = [...traits].filter(([, { size }]) => size > 1).filter(isNew);
  const single = hasNames({ kinds }) ? kinds : [];
  return [
    ...shared.sort(([, a], [, b]) => b.size - a.size).slice(0, MOST_TRAITS),
    ...single.map(({ name }, at): [string, Amounts] => [`kind ${name}`, new Map([[at + 1, 1]])]),
  ];
}
