// The things in one place, gathered and put in order as they are drawn.
import type { ZoneInfo } from "../model/game-info.ts";
import { groupBy } from "../model/group-by.ts";
import type { ZoneLook } from "../model/presentation.ts";
import type { Lie } from "../model/view.ts";
import { say } from "../model/wording.ts";
import type { Presented } from "./color.ts";
import type { Stat, Thing } from "./things.ts";

/** Bottom first. A hidden thing is `null`. The other lists go by the same indexes, and are empty if they have nothing. */
export interface Stack {
  things: (Thing | null)[];
  /** What each shows while it is hidden, if it has a back of its own. */
  backs: (string | null)[];
  /** The states that are seen on each hidden one. */
  clues: Stat[][];
  /** The index of the one that each lies on. */
  hosts: (number | null)[];
  /** How each lies, at a free table. */
  lies: Lie[];
}

type Area = Stack & ZoneLook & { isOwn: boolean; info: ZoneInfo };

/** Things that are drawn as one. */
export interface Heap {
  thing: Thing | null;
  back?: string;
  /** What is known of a hidden thing. */
  clues: Stat[];
  /** What it lies on. It comes after that, with all else that lies there. */
  host?: Thing | null;
  lie?: Lie;
  count: number;
  /** Those that it shows, and so stands for. In a pile, others may be buried. */
  indexes: number[];
}

/** A heap that has other things buried in it, and so is not so many copies of what it shows. */
export function isMixed({ count, indexes }: Heap): boolean {
  return count > indexes.length;
}

export function hasClues({ clues }: Stack): boolean {
  return clues.some(({ length }) => length > 0);
}

/** Each thing by itself. */
export function spread({ things, backs, clues, hosts, lies }: Stack): Heap[] {
  return things.map((thing, index) => {
    const host = hosts[index] ?? -1;
    const heap = { thing, back: backs[index] ?? undefined, clues: clues[index] ?? [], count: 1, indexes: [index] };
    if (Object.keys(lies[index] ?? {}).length > 0) Object.assign(heap, { lie: lies[index] });
    return host < 0 ? heap : { ...heap, host: things[host] };
  });
}

const likenesses = new WeakMap<Thing, string>();

/** Whose a thing is counts only where that shows. */
function likenessOf({ face, color }: Thing): string {
  return JSON.stringify(color ? { ...face, owner: undefined } : face);
}

/**
 * Gathers things that look alike, in order of first appearance. A heap shows the back of its topmost. A thing stays by
 * itself if it has clues or a lie of its own, lies on another or carries one.
 */
export function stacked(stack: Stack): Heap[] {
  const heaps = new Map<string | number, Heap>();
  for (const [index, single] of spread(stack).entries()) {
    const { thing, back, clues, host, lie } = single;
    const likeness = thing ? (likenesses.get(thing) ?? likenessOf(thing)) : "";
    if (thing) likenesses.set(thing, likeness);
    const key = clues.length > 0 || lie || host !== undefined || stack.hosts.includes(index) ? index : likeness;
    const heap = heaps.get(key);
    if (heap) Object.assign(heap, { back, count: heap.indexes.push(index) });
    else heaps.set(key, single);
  }
  return [...heaps.values()];
}

/** All as one heap, which shows the top thing. */
export function piled(stack: Stack): Heap[] {
  const { length } = stack.things;
  const top = stacked(stack).find(({ indexes }) => indexes.at(-1) === length - 1);
  return top ? [{ ...top, count: length }] : [];
}

/** The indexes of the things at each point of a surface, bottom first. A pile lies as high as its top does. */
export function pilesOf({ things, lies }: Stack): number[][] {
  const piles = groupBy([...things.keys()], (index) => `${lies[index]?.x} ${lies[index]?.y}`);
  return [...piles.values()].sort((one, other) => one[one.length - 1] - other[other.length - 1]);
}

/** How a heap lies, phrase by phrase, but for where. */
export function describeLie(game: Presented, { lie: { sideways, counters, isPrivy } = {} }: Heap): string[] {
  const phrases = [
    isPrivy && say(game, "cards.faceDown"),
    sideways && say(game, "cards.sideways"),
    counters !== undefined && say(game, "cards.counters", { count: counters }),
  ];
  return phrases.flatMap((phrase) => phrase || []);
}

/** A hand of more backs than this says no more than its number does. */
const MOST_BACKS = 13;

/** A zone's things as they are drawn, in order. `gathers` stacks a row too, and `first` is a field to sort a hand by. */
export function heapsOf(game: Presented, area: Area, { gathers = false, first = "" } = {}): Heap[] {
  const { layout, style, things, isOwn, order } = area;
  if (area.info.isSurface) {
    const singles = spread(area);
    return pilesOf(area).map((pile) => ({ ...singles[pile[pile.length - 1]], count: pile.length }));
  }
  if (layout === "pile") return piled(area);
  const isThick = style === "hand" && things.length > MOST_BACKS && !things.some(Boolean);
  // Clues are given by position, so backs that have any keep theirs.
  const isStacked = (gathers || isThick || layout === "stacks") && !hasClues(area);
  const heaps = isStacked ? stacked(area) : spread(area);
  // Where others see a hand and its owner does not, its order is part of the game.
  const isHeld = style === "hand" && things.every((thing) => isOwn || thing?.index);
  if (!(order ? order.length > 0 : isHeld) || !things.every(Boolean)) return behindHosts(area, heaps);
  heaps.sort((a, b) => (a.thing && b.thing ? compareInHand(game, a.thing, b.thing, { order, first }) : 0));
  return behindHosts(area, heaps);
}

/** Each thing that lies on another goes right after it. */
function behindHosts({ hosts }: Stack, heaps: Heap[]): Heap[] {
  const lyingOn = (host: number | null): Heap[] =>
    heaps.flatMap((heap) => ((hosts[heap.indexes[0]] ?? null) === host ? [heap, ...lyingOn(heap.indexes[0])] : []));
  return hosts.length > 0 ? lyingOn(null) : heaps;
}

/** The heaps in lists: each that lies on no other, with all that lies on it. */
export function loadsOf(heaps: Heap[]): Heap[][] {
  const loads: Heap[][] = [];
  for (const heap of heaps) {
    if (heap.host === undefined || loads.length === 0) loads.push([heap]);
    else loads[loads.length - 1].push(heap);
  }
  return loads;
}

/** The heaps of a zone that has `by`, in one list for each value of that field. */
export function stacksOf({ by = "" }: Area, heaps: Heap[]): Heap[][] {
  const stacks = new Map<string, Heap[]>();
  for (const load of loadsOf(heaps)) {
    const value = String(load[0].thing?.face[by]);
    stacks.set(value, [...(stacks.get(value) ?? []), ...load]);
  }
  return [...stacks.values()];
}

/** The order of a hand: by the zone's `order` or else the game's, then by name. Playing cards' suits alternate in colour. */
export function compareInHand(
  { presentation: { order: usual, suits } }: Presented,
  one: Thing,
  other: Thing,
  { order = usual, first = "" }: Pick<ZoneLook, "order"> & { first?: string } = {},
): number {
  for (const { field, values } of [...order.filter(({ field }) => field === first), ...order]) {
    if (field === "name") break;
    const position = ({ face: { [field]: value }, index }: Thing): number => {
      if (index && index.suit === value) return suits.findIndex(({ sign }) => sign === index.sign);
      return typeof value === "number" && !index ? value : values.indexOf(String(value));
    };
    if (position(one) !== position(other)) return position(one) - position(other);
  }
  return one.name.localeCompare(other.name, "en", { numeric: true });
}
