import type { Datum, Face, Modification } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";

/** Fields that a piece shows by how it looks, and not as a line of its own. */
const DRAWN = new Set("name owner modified color symbol text image back faces face edges facing face_up".split(" "));

const SUITS = new Map(Object.entries({ clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" }));

export type Look = "die" | "tile" | "playing-card" | "token" | "card";

export interface Stat {
  name: string;
  value: Datum;
  changes: Modification[];
}

export function field(face: Face, name: string): Datum {
  const value = face[name] ?? null;
  return typeof value === "object" && value !== null && !Array.isArray(value) ? null : value;
}

export function suitSign(face: Face): string | undefined {
  const suit = spell(field(face, "suit")).toLowerCase();
  return SUITS.get(suit) ?? SUITS.get(`${suit}s`) ?? [...SUITS.values()].find((sign) => sign === suit);
}

export function lookOf(face: Face): Look {
  if (face.faces != null) return "die";
  if (Array.isArray(face.edges)) return "tile";
  if (face.text || face.image) return "card";
  if (suitSign(face) && face.rank != null) return "playing-card";
  const stats = statsOf(face).length;
  // With little else to go by, a "pawn" is a piece and an "Ambush" is a card.
  const isCommonNoun = /^\p{Ll}/u.test(face.name) && face.cost == null;
  const isMarker = face.symbol ? stats <= (isCommonNoun ? 1 : 0) : stats === 0 && !face.color && isCommonNoun;
  return isPeg(face) || isMarker ? "token" : "card";
}

/** A thing that is nothing but its colour. */
export function isPeg(face: Face): boolean {
  return face.name === face.color && !face.text && !face.image && statsOf(face).length === 0;
}

export function statsOf(face: Face): Stat[] {
  return Object.keys(face)
    .filter((name) => !DRAWN.has(name))
    .map((name) => ({ name, value: field(face, name), changes: changesTo(face, name) }))
    .filter(({ value }) => value !== false && spell(value) !== "");
}

function changesTo({ modified }: Face, name: string): Modification[] {
  return modified && Object.hasOwn(modified, name) ? (modified[name] ?? []) : [];
}

export function isNumeric(value: Datum): boolean {
  return Array.isArray(value) ? value.every(isNumeric) : typeof value === "number";
}

export function spell(value: Datum): string {
  if (Array.isArray(value)) return value.map((item) => (item === null ? "?" : spell(item))).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "" : String(value);
}

/** A list of goods, with like ones counted: "2 Grain, Milk". */
export function tally(value: Datum): string {
  if (!Array.isArray(value) || isNumeric(value)) return spell(value);
  const counted = [...new Set(value)].map((item) => [value.filter((other) => other === item).length, spell(item)]);
  return counted.map(([count, item]) => (count === 1 ? item : `${count}\u00a0${item}`)).join(", ");
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** A piece in words, for those who cannot see it. */
export function describe(face: Face | null): string {
  if (!face) return "hidden card";
  const look = lookOf(face);
  if (look === "playing-card") return `${spell(field(face, "rank"))} of ${spell(field(face, "suit"))}`;
  if (look === "die") return `${face.name} showing ${spell(field(face, "face"))}`;
  const stats = statsOf(face).map(({ name, value, changes }) =>
    [spaced(name), spell(value), ...changes.map(({ by, change }) => `(${signed(change)} from ${by})`)].join(" "),
  );
  const edges = look === "tile" ? [`edges ${edgesNow(face).join(" ")}`] : [];
  return [face.name, ...edges, ...stats, spell(field(face, "text"))].filter(Boolean).join(", ");
}

/** A tile's edges as printed: north, east, south, west. */
export function edgesOf({ edges }: Face): string[] {
  return Array.isArray(edges) ? edges.map(spell) : [];
}

/** A tile's edges as it lies. */
export function edgesNow(face: Face): string[] {
  const edges = edgesOf(face);
  const turns = Number(face.facing ?? 0) % 4;
  return [...edges.slice(-turns), ...edges.slice(0, -turns)];
}
