// What hands can do at a free table besides its plain moves, and how such a move is spelled.
import type { Spot } from "./decision.ts";

/** `takesMore`: the move may end with further things, which are handled together with its first. `isWhole`: that first is all it needs. */
export const HANDLINGS = {
  put: { takesMore: true, isWhole: false },
  lay: { takesMore: true, isWhole: false },
  capture: { takesMore: false, isWhole: false },
  overturn: { takesMore: true, isWhole: true },
  rotate: { takesMore: true, isWhole: true },
  peek: { takesMore: true, isWhole: true },
  show: { takesMore: true, isWhole: false },
  mark: { takesMore: true, isWhole: false },
  arrange: { takesMore: true, isWhole: false },
  search: { takesMore: false, isWhole: true },
  close: { takesMore: false, isWhole: true },
  mix: { takesMore: true, isWhole: true },
  cut: { takesMore: false, isWhole: true },
  share: { takesMore: false, isWhole: false },
  recall: { takesMore: false, isWhole: true },
  throw: { takesMore: false, isWhole: true },
} as const;

export type Handling = keyof typeof HANDLINGS;

export type PlaceSpot = Extract<Spot, { place: string }>;

/** `@hand:2` for a place, and `#3@table` for the third thing from the bottom there. */
export function exactWord({ place, index }: PlaceSpot): string {
  return `${index === undefined ? "" : `#${index + 1}`}@${place}`;
}

export function parseExact(word: string): PlaceSpot | undefined {
  const [, number, place] = /^(?:#([1-9]\d*))?@(.+)$/s.exec(word) ?? [];
  return place === undefined ? undefined : { place, index: number === undefined ? undefined : Number(number) - 1 };
}
