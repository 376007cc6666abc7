import { type Form, type Slots, templateOf } from "../model/presentation.ts";
import type { Datum, Face, Modification, Values } from "../model/view.ts";
import { spaced } from "../model/words.ts";
import { colorFor, type Presented, parseColor, seatOf } from "./color.ts";

/** A value or a field that is written out. A flag is one only while it is set. */
export interface Stat {
  name: string;
  label: string;
  value: Datum;
  /** The value in words. A flag has none, since its label says it all. */
  text: string;
  /** What modifiers have done to it. */
  changes: Modification[];
}

/** The parts that a card and a cell both have. */
export interface Parts {
  /** Its own colour, and the word for that unless it was given by number. */
  color?: string;
  colorName?: string;
  symbol: string;
  text: string;
  image?: string;
  stats: Stat[];
}

/** A visible card or piece, resolved into what is drawn of it. Its cost is the first of its `stats`. */
export interface Thing extends Parts {
  face: Face;
  form: Form;
  name: string;
  /** Its colour as a token or a piece: its own, or its owner's, or else the one that it is named for. */
  paint?: string;
  /** Its owner's role, where that is one letter, as X and O are. */
  letter?: string;
  /** It is nothing but its colour. */
  isPeg: boolean;
  cost?: Stat;
  /** The stats that matter most, for where there is no room for all. */
  brief: Stat[];
  index?: CardIndex;
  /** A die's sides, and the one that is up. A die with one side is numbered up to it. */
  sides: string[];
  shows?: string;
  tile?: TileFace;
}

/** What makes a playing card. */
export interface CardIndex {
  rank: string;
  /** The suit's sign, and its name. */
  sign: string;
  suit: string;
  color: string;
  figure?: string;
}

export interface TileFace {
  /** Clockwise from the north: as printed, and as the tile lies after `turns` quarter turns. */
  edges: Edge[];
  lying: Edge[];
  turns: number;
}

export interface Edge {
  name: string;
  color: string;
  terrain: "ground" | "area" | "way";
}

export const SIDES = ["north", "east", "south", "west"];

/** What a face says of a card that is none of its fields. */
const NOT_FIELDS = ["name", "owner", "modified", "face_up"];

const resolved = new WeakMap<Face, Thing>();

export function thingOf(game: Presented, face: Face): Thing {
  const thing = resolved.get(face) ?? resolve(game, face);
  resolved.set(face, thing);
  return thing;
}

function resolve(game: Presented, face: Face): Thing {
  const { form, slots } = templateOf(game.presentation, face.name);
  const fields = Object.fromEntries(Object.entries(face).filter(([name]) => !NOT_FIELDS.includes(name))) as Values;
  const parts = partsOf(game, face.name, fields, slots, face.modified);
  const cost = parts.stats.find(({ name }) => name === slots.cost);
  // A card that is named for its number has said it once already.
  const others = parts.stats.filter((stat) => stat !== cost && (stat.changes.length > 0 || stat.text !== face.name));
  const word = (slot: keyof Slots): string => valueText(filling(fields, slots[slot]));
  const owner = face.owner ? seatOf(game, face.owner) : undefined;
  const isBare = parts.stats.length === 0 && !parts.symbol && !parts.text && !parts.image;
  return {
    ...parts,
    face,
    form,
    name: spaced(face.name),
    paint: parts.color ?? owner?.color ?? parseColor(game, face.name),
    letter: [...(owner?.role ?? "")].length === 1 ? owner?.role : undefined,
    isPeg: form === "token" && isBare && parts.colorName === face.name,
    cost,
    stats: cost ? [cost, ...others] : others,
    brief: [...(cost ? [cost] : []), ...telling(others, parts.text !== "")],
    index: form === "playing-card" ? indexOf(game, word("suit"), word("rank")) : undefined,
    sides: [filling(fields, slots.faces) ?? []].flat().map(valueText),
    shows: form === "die" ? word("face") || "?" : undefined,
    tile: form === "tile" ? tileOf(game, filling(fields, slots.edges), Number(word("facing")) & 3) : undefined,
  };
}

/** Sorts the fields of a card or a cell into those that are drawn and those that are written out. */
export function partsOf(
  game: Presented,
  name: string,
  fields: Values,
  slots: Slots,
  modified?: Face["modified"],
): Parts {
  const [color, symbol, text, image] = [slots.color, slots.symbol, slots.text, slots.image].map((field) =>
    [filling(fields, field) ?? []].flat().join(", "),
  );
  const drawn = Object.values(slots).filter((field) => field !== slots.cost);
  return {
    color: color ? colorFor(game, color.split(",")[0]) : undefined,
    colorName: /^\p{L}/u.test(color) ? color : undefined,
    symbol,
    text,
    image: image || undefined,
    stats: statsOf(fields, modified).filter((stat) => !drawn.includes(stat.name) && stat.value !== name),
  };
}

function filling(fields: Values, field: string | undefined): Datum {
  return field !== undefined && Object.hasOwn(fields, field) ? fields[field] : null;
}

/** The values that have something to say. */
export function statsOf(values: Values, modified: Face["modified"] = {}): Stat[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const text = typeof value === "boolean" ? "" : valueText(value);
    const changes = Object.hasOwn(modified, name) ? modified[name] : [];
    return text || value === true ? { name, label: spaced(name), value, text, changes } : [];
  });
}

/** Flags, and numbers other than zero. Words count too, unless the card has a text to explain it. */
function telling(stats: Stat[], hasText: boolean): Stat[] {
  const figures = stats.filter(({ value, changes }) => changes.length > 0 || value === true || isFigure(value));
  if (hasText) return figures;
  const words = stats.filter((stat) => stat.value !== 0 && !figures.includes(stat));
  return figures.length + words.length > 0 ? [...figures, ...words] : stats;
}

/** A number other than zero, or a list of numbers. */
export function isFigure(value: Datum): boolean {
  return value !== 0 && [value].flat().every((item) => typeof item === "number");
}

function indexOf({ presentation: { suits, ranks } }: Presented, suit: string, rank: string): CardIndex | undefined {
  const ofSuit = suits.find(({ names }) => names.includes(suit.toLowerCase()));
  const ofRank = ranks.find(({ names }) => names.includes(rank.toLowerCase()));
  return ofSuit && { rank: ofRank?.sign ?? rank, figure: ofRank?.figure, suit, sign: ofSuit.sign, color: ofSuit.color };
}

function tileOf(game: Presented, words: Datum, turns: number): TileFace | undefined {
  if (!Array.isArray(words)) return undefined;
  const { ways, grounds } = game.presentation.terrain;
  const edges = words.map((word): Edge => {
    const name = valueText(word);
    const isAmong = (names: string[]): boolean => names.includes(name.replace(/(?<!s)s$/, ""));
    return { name, color: colorFor(game, name), terrain: isAmong(ways) ? "way" : isAmong(grounds) ? "ground" : "area" };
  });
  return { edges, turns, lying: edges.map((_, side) => edges[(side - turns) & 3]) };
}

/** For 2 to 10 pips: the heights of those in each outer column, and of those in the middle, from -3 to 3. */
const PIPS = [
  { outer: [], middle: [-3, 3] },
  { outer: [], middle: [-3, 0, 3] },
  { outer: [-3, 3], middle: [] },
  { outer: [-3, 3], middle: [0] },
  { outer: [-3, 0, 3], middle: [] },
  { outer: [-3, 0, 3], middle: [-1.5] },
  { outer: [-3, 0, 3], middle: [-1.5, 1.5] },
  { outer: [-3, -1, 1, 3], middle: [0] },
  { outer: [-3, -1, 1, 3], middle: [-2, 2] },
];

/** Where a number card has its pips, from -1 to 1 across and down. Any other card has none. */
export function pipsOf({ rank }: CardIndex): { x: number; y: number }[] {
  const { outer = [], middle = [] } = PIPS[Number(rank) - 2] ?? {};
  return [-1, 0, 1].flatMap((x) => (x ? outer : middle).map((y) => ({ x, y: y / 3 })));
}

/** A value in words. Like words in a row are counted, as in "2 Grain, Milk". */
export function valueText(value: Datum): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (!Array.isArray(value)) return spaced(String(value ?? ""));
  const items = value.map((item) => valueText(item) || "?");
  if (items.some((item) => /^-?\d/.test(item))) return items.join(", ");
  let count = 0;
  const runs = items.flatMap((item, at) => {
    count = item === items[at - 1] ? count + 1 : 1;
    return item === items[at + 1] ? [] : count > 1 ? `${count}\u00a0${item}` : item;
  });
  return runs.join(", ");
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** What modifies a stat: "+1 Banner, −2 Fog". */
export function causesOf({ changes }: Stat): string {
  return changes.map(({ by, change }) => `${signed(change)} ${by}`).join(", ");
}

/** "power 5 (+3 Torch)". */
export function describeStat(stat: Stat): string {
  return [stat.label, stat.text, stat.changes.length > 0 && `(${causesOf(stat)})`].filter(Boolean).join(" ");
}

/** What there is to know about a thing beyond its name, phrase by phrase. */
export function detailsOf({ name, shows, tile, text, colorName, stats: all }: Thing, stats = all): string[] {
  return [
    shows === undefined ? "" : `shows ${shows}`,
    ...(tile?.lying ?? []).map((edge, side) => `${SIDES[side]} ${edge.name}`),
    ...stats.map(describeStat),
    text.trim().replace(/\s+/g, " "),
    colorName === undefined || name.includes(colorName) ? "" : colorName,
  ].filter(Boolean);
}

/** A thing in words, for those who cannot see it. */
export function describe(thing: Thing | null): string {
  if (!thing) return "hidden card";
  return thing.index ? `${thing.index.rank} of ${thing.index.suit}` : [thing.name, ...detailsOf(thing)].join(", ");
}
