import { type Amounts, isAmounts } from "../model/amounts.ts";
import type { Caption, CardLook } from "../model/card-look.ts";
import { isPicturePath, pathFor } from "../model/pictures.ts";
import { type Form, labelOf, type Slots, type Template, templateOf } from "../model/presentation.ts";
import { fieldsIn, type RichText } from "../model/rich-text.ts";
import type { Datum, Face, Modification, Values } from "../model/view.ts";
import { say } from "../model/wording.ts";
import { spaced } from "../model/words.ts";
import { colorFor, type Presented, parseColor, seatOf } from "./color.ts";
import {
  amountsRuns,
  fieldOf,
  plainText,
  runsIn,
  runsOf,
  spokenText,
  type TextRun,
  TREND_SIGNS,
  textOf,
  trendIn,
  valueText,
} from "./runs.ts";
import { type Shape, shapeOf } from "./shapes.ts";
import { holds, workedOut } from "./terms.ts";
import { type TileFace, tileOf } from "./tiles.ts";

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
  /** Its symbol as plain text, and with its icons. */
  symbol: string;
  emblem: TextRun[];
  text: string;
  image?: string;
  stats: Stat[];
}

/** A visible card or piece, resolved into what is drawn of it. Its cost is the first of its `stats`. */
export interface Thing extends Parts {
  game: Presented;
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
  shape?: Shape;
  /** Its `text`, with icons and emphasis. */
  prose: TextRun[];
  /** What `look.cards` says of it. */
  look: CardLook;
  /** The one line that the designer wants in place of its name and its stats, where there is little room. */
  short?: TextRun[];
  /** All that the designer has written on it, line by line from the top, but for what is `boxed`. */
  captions: TextRun[][];
  /** The fields that the designer has written there. */
  named: ReadonlySet<string>;
  /** Those that are alone in a box. Only the card's picture says what they are, so in words they need their labels. */
  boxed: ReadonlySet<string>;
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

/** What a face says of a card that is none of its fields. */
const NOT_FIELDS = ["name", "owner", "modified", "face_up"];

/** Enough for every face of a long game, and an end to growth in an endless one. */
const MOST_REMEMBERED = 5000;

const resolved = new WeakMap<object, Map<string, Thing>>();

/** Like faces give the very same thing, so a painter can remember what it made of one. `values` are the game's. */
export function thingOf(game: Presented, seen: Face, values: Values = {}): Thing {
  const template = templateOf(game.presentation, seen.name);
  const face = template.look?.values ? workedOut(seen, template.look.values, values) : seen;
  const known = resolved.get(game.presentation) ?? new Map<string, Thing>();
  if (known.size > MOST_REMEMBERED) known.clear();
  const key = JSON.stringify(face);
  const thing = known.get(key) ?? resolve(game, face, template);
  resolved.set(game.presentation, known.set(key, thing));
  return thing;
}

/** Nothing, unless its condition holds. */
export function captionOf(game: Presented, caption: Caption, face: Face): TextRun[] {
  return holds(caption.if, face) ? runsOf(game, caption.show, face) : [];
}

export function isOneField({ show }: Caption): boolean {
  return show.length === 1 && show[0].is === "field";
}

/** Whether the designer's own words for the card include this field. */
export function isCaptioned({ named, boxed }: Thing, field: string): boolean {
  return named.has(field) && !boxed.has(field);
}

function resolve(game: Presented, face: Face, { form, slots, look = {} }: Template): Thing {
  const fields = Object.fromEntries(Object.entries(face).filter(([name]) => !NOT_FIELDS.includes(name))) as Values;
  const own = partsOf(game, face.name, fields, slots, face.modified);
  const parts = { ...own, ...restyled(game, face, look) };
  const cost = parts.stats.find(({ name }) => name === slots.cost);
  // A card that is named for its number has said it once already.
  const others = parts.stats.filter((stat) => stat !== cost && (stat.changes.length > 0 || stat.text !== face.name));
  const word = (slot: keyof Slots): string => valueText(fieldOf(fields, slots[slot]));
  const owner = face.owner ? seatOf(game, face.owner) : undefined;
  const isBare = parts.stats.length === 0 && !parts.symbol && !parts.text && !parts.image;
  const prose = runsIn(game, parts.text);
  const short = look.short && runsOf(game, look.short, face);
  const captions = [look.top, look.text, look.boxes, look.foot].flatMap((slot) => slot ?? []);
  const bare: Caption[] = look.boxes?.filter(isOneField) ?? [];
  const worded = captions.filter((caption) => !bare.includes(caption));
  const fieldsOf = (some: Caption[]): string[] => some.flatMap(({ show }) => fieldsIn(show));
  return {
    ...parts,
    text: plainText(prose),
    prose,
    look,
    // A line that comes to nothing for this card cannot stand for it.
    short: short?.some((run) => !("text" in run) || /[\p{L}\p{N}]/u.test(run.text)) ? short : undefined,
    named: new Set([...fieldsOf(captions), ...fieldsIn(look.art ?? [])]),
    boxed: new Set(
      fieldsOf(bare.filter((box) => holds(box.if, face))).filter((one) => !fieldsOf(worded).includes(one)),
    ),
    captions: worded.map((caption) => captionOf(game, caption, face)).filter((runs) => runs.length > 0),
    game,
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
    sides: [fieldOf(fields, slots.faces) ?? []].flat().map(valueText),
    shows: form === "die" ? word("face") || "?" : undefined,
    shape: form === "shape" ? shapeOf(game, String(fieldOf(fields, slots.shape))) : undefined,
    tile: form === "tile" ? tileOf(game, fieldOf(fields, slots.edges), Number(word("facing")) || 0) : undefined,
  };
}

/** The designer's `color` and `art` come before the fields of those names, on a token as on a card. */
function restyled(game: Presented, face: Face, look: CardLook): Partial<Parts> {
  const color = colorIn(game, look.color, face);
  if (!look.art) return color ? { color } : {};
  const path = pathFor(look.art, face);
  const image = path && isPicturePath(path) ? path : undefined;
  const emblem = image ? [] : runsOf(game, look.art, face);
  return { ...(color && { color }), image, emblem, symbol: plainText(emblem) };
}

export function colorIn(game: Presented, text: RichText | undefined, face: Face): string | undefined {
  const word = text && pathFor(text, face);
  return word && colorFor(game, word);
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
    [fieldOf(fields, field) ?? []].flat().join(", "),
  );
  const drawn = Object.values(slots).filter((field) => field !== slots.cost);
  const emblem = runsIn(game, symbol);
  const { values } = game.presentation;
  return {
    color: color ? colorFor(game, color.split(",")[0]) : undefined,
    colorName: /^\p{L}/u.test(color) ? color : undefined,
    symbol: plainText(emblem),
    emblem,
    text,
    image: image || undefined,
    stats: statsOf(fields, modified, game).filter(
      (stat) => !drawn.includes(stat.name) && stat.value !== name && values[stat.name]?.as !== "nothing",
    ),
  };
}

/** The values that have something to say. Numbers by word that are all zero do only if it `keepsZeros`. */
export function statsOf(values: Values, modified: Face["modified"] = {}, game?: Presented, keepsZeros = false): Stat[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const text =
      typeof value === "boolean" ? "" : textOf(game, name, value) || (isAmounts(value) && keepsZeros ? "0" : "");
    const changes = Object.hasOwn(modified, name) ? modified[name] : [];
    return text || value === true
      ? { name, label: game ? labelOf(game.presentation, name) : spaced(name), value, text, changes }
      : [];
  });
}

/** A stat's value as it is drawn. Numbers by word have their icons. */
export function statRuns(game: Presented, { value, text, changes }: Stat): TextRun[] {
  const amounts = amountsIn(game, value);
  const runs = amounts ? amountsRuns(game, amounts) : runsIn(game, text);
  const trend = trendIn(changes);
  if (!trend) return runs;
  return amounts ? [...runs, { text: TREND_SIGNS[trend] }] : [{ text, trend }];
}

/** Numbers by word. A list of the designer's own icons is counted into those, as a heap of goods would be. */
export function amountsIn({ presentation: { icons } }: Presented, value: Datum): Amounts | undefined {
  if (!Array.isArray(value)) return isAmounts(value) ? value : undefined;
  const counts = Object.keys(icons).map((word) => [word, value.filter((item) => item === word).length] as const);
  const isAllIcons = value.length > 0 && counts.reduce((sum, [, count]) => sum + count, 0) === value.length;
  return isAllIcons ? Object.fromEntries(counts.filter(([, count]) => count > 0)) : undefined;
}

/** Flags, and numbers other than zero. Words count too, unless the card has a text to explain it. */
function telling(stats: Stat[], hasText: boolean): Stat[] {
  const figures = stats.filter(
    ({ value, changes }) => changes.length > 0 || value === true || isFigure(value) || isAmounts(value),
  );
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

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** "+1", "+flying", "−flying" or "→ red". */
export function describeChange({ change, gains = [], loses = [], to }: Modification): string {
  const items = [...gains.map((item) => `+${valueText(item)}`), ...loses.map((item) => `−${valueText(item)}`)];
  return items.join(" ") || (to === undefined ? signed(change) : `→ ${valueText(to)}`);
}

/** What modifies a stat: "+1 Banner, −2 Fog". */
export function causesOf({ changes }: Stat): string {
  return changes.map((change) => `${describeChange(change)} ${change.by}`).join(", ");
}

/** What is written on the back of a card with these states. A colour or a lone number needs no label. */
export function cluesOf(game: Presented, states: Stat[]): { text: string; color?: string; isFigure: boolean }[] {
  const [figure, another] = states.filter(({ value }) => typeof value === "number");
  return states.map((state) => {
    const [color, isFigure] = [parseColor(game, state.text), state === figure && !another];
    return { text: color || isFigure ? state.text : describeStat(state), color, isFigure };
  });
}

/** "power 5 (+3 Torch)". */
export function describeStat(stat: Stat): string {
  return [stat.label, stat.text, stat.changes.length > 0 && `(${causesOf(stat)})`].filter(Boolean).join(" ");
}

/** What there is to know about a thing beyond its name, phrase by phrase. */
export function detailsOf(
  { game, name, shows, tile, shape, text, colorName, stats: all }: Thing,
  stats = all,
): string[] {
  return [
    shows === undefined ? "" : say(game, "cards.shows", { face: shows }),
    ...(tile?.sides.map((side, at) => say(game, `cards.${side}`, { edge: tile.lying[at].name })) ?? []),
    shape ? say(game, "cards.covers", { count: shape.cells.length }) : "",
    ...stats.map(describeStat),
    text.trim().replace(/\s+/g, " "),
    colorName === undefined || name.includes(colorName) ? "" : colorName,
  ].filter(Boolean);
}

/** A thing in words, for those who cannot see it. */
export function describe(thing: Thing | null): string {
  if (!thing) return say(undefined, "cards.hidden");
  const { game, index, look } = thing;
  if (index) return say(game, "cards.ofSuit", { rank: index.rank, suit: index.suit });
  const spoken = (text: string): string => spokenText(runsIn(game, text));
  const stats = thing.stats.filter(({ name, changes }) => !isCaptioned(thing, name) || changes.length > 0);
  const text = look.text || isCaptioned(thing, "text") ? "" : spokenText(thing.prose);
  const details = detailsOf({ ...thing, text }, stats).map(spoken);
  return [...new Set([spoken(thing.name), ...thing.captions.map(spokenText), ...details])].join(", ");
}
