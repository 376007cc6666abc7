import type { Constant, ListType, Scalar, Type } from "./types.ts";

// How data of each type are stored. A scalar is one whole number. A list is the address of its items, each of which is
// stored in the same way.

/** How `none` is stored among numbers, where 0 is a number like any other. */
export const NO_NUMBER = -0x8000_0000;

/** A scalar's `Leaf`, or a list of such, to any depth. */
export type Nested<Leaf> = Leaf | Nested<Leaf>[];

/** Where lists are stored. */
export interface ListStore {
  items(address: number): number[];
  of(items: number[]): number;
}

/** Whether a datum of this type is stored as an address, and not in place. */
export function isList(type: Type): type is ListType {
  return type.is === "list";
}

/** How `none` is stored. A flag that is none is false, and a list that is none is empty. */
export function noneOf(type: Type): number {
  return type.is === "number" ? NO_NUMBER : 0;
}

/** The same for a constant of the rule tables. */
export function noneAsConstant(type: Type): Constant {
  return isList(type) ? [] : type.is === "flag" ? 0 : null;
}

/** Reads a stored datum, with `leaf` for each scalar in it. */
export function decode<Leaf>(
  store: Pick<ListStore, "items">,
  type: Type,
  stored: number,
  leaf: (stored: number, type: Scalar) => Leaf,
): Nested<Leaf> {
  return isList(type) ? store.items(stored).map((item) => decode(store, type.of, item, leaf)) : leaf(stored, type);
}

/** Stores what `decode` gave. A list leaves out its items that are none, unless they are flags. */
export function encode<Leaf>(
  store: Pick<ListStore, "of">,
  type: Type,
  datum: Nested<Leaf>,
  leaf: (datum: Leaf, type: Scalar) => number,
): number {
  if (!isList(type)) return leaf(datum as Leaf, type);
  const { of } = type;
  const items = (datum as Nested<Leaf>[]).map((item) => encode(store, of, item, leaf));
  return store.of(isList(of) || of.is === "flag" ? items : items.filter((item) => item !== noneOf(of)));
}

/** Whether two stored data of this type are equal, wherever their lists lie. */
export function sameStored(store: Pick<ListStore, "items">, type: Type, a: number, b: number): boolean {
  if (a === b || !isList(type)) return a === b;
  const [left, right] = [store.items(a), store.items(b)];
  return left.length === right.length && left.every((item, at) => sameStored(store, type.of, item, right[at]));
}
