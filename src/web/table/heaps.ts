import type { ZoneInfo } from "../../model/game-info.ts";
import type { Cards, Face } from "../../model/view.ts";
import { lookOf } from "../pieces/face.ts";

/** Cards that are drawn as one, with a count. */
export interface Heap {
  face: Face | null;
  count: number;
  /** Those that it shows, and so stands for. In a pile, others may be buried. */
  indexes: number[];
}

/** A hand of more backs than this says no more than its number does. */
const MOST_BACKS = 13;

const SUITS = ["clubs", "diamonds", "spades", "hearts"];

interface HandOrder {
  /** In the order of the file, which says whether the ace is high. */
  ranks: readonly string[];
  isByRank: boolean;
}

export function isHand({ per, open }: ZoneInfo): boolean {
  return per !== "game" && !open;
}

/** How a zone's cards are grouped on the table. */
export function heapsIn(info: ZoneInfo, cards: Cards, order?: HandOrder): Heap[] {
  const isThick = isHand(info) && cards.length > MOST_BACKS && !cards.some(Boolean);
  if (info.layout === "pile" || isThick) return piled(cards);
  if (info.layout === "stacks") return stacked(cards);
  return isHand(info) && order ? sortedAsHand(spread(cards), order) : spread(cards);
}

/** Gathers equal cards, in order of first appearance. */
export function stacked(cards: Cards): Heap[] {
  const heaps = new Map<string, Heap>();
  cards.forEach((face, index) => {
    const key = JSON.stringify(face);
    const heap = heaps.get(key) ?? { face, count: 0, indexes: [] };
    heap.count = heap.indexes.push(index);
    heaps.set(key, heap);
  });
  return [...heaps.values()];
}

export function spread(cards: Cards): Heap[] {
  return cards.map((face, index) => ({ face, count: 1, indexes: [index] }));
}

function piled(cards: Cards): Heap[] {
  const top = stacked(cards).find(({ indexes }) => indexes.at(-1) === cards.length - 1);
  return top ? [{ ...top, count: cards.length }] : [];
}

/** People sort a hand of playing cards before anything else, with the colours alternating. */
function sortedAsHand(heaps: Heap[], { ranks, isByRank }: HandOrder): Heap[] {
  if (!heaps.every(({ face }) => face && lookOf(face) === "playing-card")) return heaps;
  const suit = ({ face }: Heap): number => SUITS.indexOf(String(face?.suit));
  const rank = ({ face }: Heap): number => ranks.indexOf(String(face?.rank));
  const [first, second] = isByRank ? [rank, suit] : [suit, rank];
  return heaps.toSorted((a, b) => first(a) - first(b) || second(a) - second(b));
}
