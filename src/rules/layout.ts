import {
  type Compound,
  type Constant,
  type ListType,
  NUMBER,
  PLAYER,
  type Scalar,
  type TallyType,
  type Type,
} from "./types.ts";

// How data of each type are stored. A scalar is one whole number. A list is the address of its items, each of which is
// stored in the same way. A text is stored as a list of code points. A tally is stored as a list in which each word is
// followed by its number, in the order of the words' ids and without any 0, so equal tallies are equal lists.

/** How `none` is stored among numbers, where 0 is a number like any other. */
export const NO_NUMBER = -0x8000_0000;

/** A scalar's `Leaf`, or a list of such, to any depth. */
export type Nested<Leaf> = Leaf | Nested<Leaf>[];

/** Where lists are stored. */
export interface ListStore {
  items(address: number): number[];
  of(items: number[]): number;
}

const WORD: Scalar = { is: "word" };

export function isList(type: Type): type is ListType {
  return type.is === "list";
}

export function isCompound(type: Type): type is Compound {
  return type.is === "text" || type.is === "tally";
}

/** Whether a datum of this type is stored as an address, and not in place. */
export function isOnHeap(type: Type): boolean {
  return isList(type) || isCompound(type);
}

/** How many addresses lie between a datum and its whole numbers: 0 for a card, 1 for a list of cards or a text. */
export function depthOf(type: Type): number {
  return isList(type) ? depthOf(type.of) + 1 : Number(isCompound(type));
}

/** The type of the items at the address of a datum that is on the heap. */
export function storedItemType(type: Type): Type {
  return isList(type) ? type.of : NUMBER;
}

/** How `none` is stored. A flag that is none is false, and a list that is none is empty. */
export function noneOf(type: Type): number {
  return type.is === "number" ? NO_NUMBER : 0;
}

/** The same for a constant of the rule tables. */
export function noneAsConstant(type: Type): Constant {
  return isOnHeap(type) ? [] : type.is === "flag" ? 0 : null;
}

/** Among cards, a player is stored as the negative of their seat. This gives either as it is stored by itself. */
export function unmixed(stored: number, type: Scalar): [stored: number, type: Scalar] {
  return type.is === "card" && stored < 0 ? [-stored, PLAYER] : [stored, type];
}

export function textItems(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

/** A word's id, and its number. */
export type Entry = [word: number, amount: number];

export function tallyEntries(items: readonly number[]): Entry[] {
  return Array.from({ length: items.length / 2 }, (_, entry) => [items[entry * 2], items[entry * 2 + 1]]);
}

/** The numbers of a word that comes twice are added up. */
export function tallyItems(entries: readonly Entry[]): number[] {
  const totals = new Map<number, number>();
  for (const [word, amount] of entries) totals.set(word, (totals.get(word) ?? 0) + amount);
  return [...totals]
    .filter(([, amount]) => amount !== 0)
    .sort(([a], [b]) => a - b)
    .flat();
}

/** A text or a tally as a view has it. `words` are the game's. With `zeros`, a tally lists all the words of its type. */
export function plainCompound(
  type: Compound,
  items: readonly number[],
  words: readonly string[],
  zeros = false,
): string | Record<string, number> | null {
  if (type.is === "tally") return plainTally(type, items, words, zeros);
  return items.map((point) => String.fromCodePoint(point)).join("") || null;
}

function plainTally(type: TallyType, items: readonly number[], words: readonly string[], zeros: boolean) {
  const amounts = new Map(type.words.map((word) => [word, 0]));
  for (const [word, amount] of tallyEntries(items)) amounts.set(words[word - 1], amount);
  return Object.fromEntries([...amounts].filter(([, amount]) => zeros || amount !== 0));
}

/**
 * Reads a stored datum, with `leaf` for each word, number, card and so on in it. A text or a tally goes to `compound`.
 * Without that, a text comes out as a list of numbers, and a tally as a list of pairs of a word and a number.
 */
export function decode<Leaf>(
  store: Pick<ListStore, "items">,
  type: Type,
  stored: number,
  leaf: (stored: number, type: Scalar) => Leaf,
  compound?: (items: number[], type: Compound) => Leaf,
): Nested<Leaf> {
  if (isList(type)) return store.items(stored).map((item) => decode(store, type.of, item, leaf, compound));
  if (!isCompound(type)) return leaf(stored, type);
  const items = store.items(stored);
  if (compound) return compound(items, type);
  if (type.is === "text") return items.map((point) => leaf(point, NUMBER));
  return tallyEntries(items).map(([word, amount]) => [leaf(word, WORD), leaf(amount, NUMBER)]);
}

/** Stores what `decode` gave without `compound`. A list leaves out its items that are none, unless they are flags. */
export function encode<Leaf>(
  store: Pick<ListStore, "of">,
  type: Type,
  datum: Nested<Leaf>,
  leaf: (datum: Leaf, type: Scalar) => number,
): number {
  if (type.is === "tally") {
    const entries = (datum as Leaf[][]).map(([word, amount]): Entry => [leaf(word, WORD), leaf(amount, NUMBER)]);
    return store.of(tallyItems(entries));
  }
  if (type.is !== "list" && type.is !== "text") return leaf(datum as Leaf, type);
  const of = storedItemType(type);
  const items = (datum as Nested<Leaf>[]).map((item) => encode(store, of, item, leaf));
  return store.of(of.is === "flag" ? items : items.filter((item) => item !== noneOf(of)));
}

/** Whether two stored data of this type are equal, wherever their lists lie. */
export function sameStored(store: Pick<ListStore, "items">, type: Type, a: number, b: number): boolean {
  if (a === b || !isOnHeap(type)) return a === b;
  const [left, right, of] = [store.items(a), store.items(b), storedItemType(type)];
  return left.length === right.length && left.every((item, at) => sameStored(store, of, item, right[at]));
}
