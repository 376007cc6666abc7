import type { Datum, Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";

const SUITS = new Map([
  ["clubs", "♣"],
  ["diamonds", "♦"],
  ["spades", "♠"],
  ["hearts", "♥"],
]);
const SIDES = ["north", "east", "south", "west"];

/** Fields that are drawn, rather than listed. */
const DRAWN = new Set([
  "name",
  "owner",
  "modified",
  "color",
  "symbol",
  "text",
  "image",
  "back",
  "faces",
  "face",
  "edges",
  "facing",
  "face_up",
]);

export interface PlayingCard {
  rank: string;
  suit: string;
  red: boolean;
}

export function playingCard({ suit, rank }: Face): PlayingCard | undefined {
  const word = String(suit).toLowerCase();
  const pip = SUITS.get(word);
  if (!pip || (typeof rank !== "string" && typeof rank !== "number")) return undefined;
  const index = /^\d+$/.test(String(rank)) ? String(rank).slice(0, 2) : String(rank).slice(0, 1).toUpperCase();
  return { rank: index, suit: pip, red: "♦♥".includes(pip) };
}

export function capitalized(words: string): string {
  return words.replace(/^./u, (first) => first.toUpperCase());
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeDatum(datum: Datum): string {
  if (datum === null) return "–";
  if (typeof datum === "boolean") return datum ? "yes" : "no";
  if (!Array.isArray(datum)) return spaced(String(datum));
  if (datum.length === 0) return "–";
  const items = datum.map(describeDatum);
  return datum.every((item) => typeof item === "number") ? items.join(",") : withRepeats(items).join(", ");
}

/** Equal neighbours are told once, with their number. */
export function withRepeats(names: readonly string[]): string[] {
  let count = 0;
  return names.flatMap((name, at) => {
    count = name === names[at - 1] ? count + 1 : 1;
    return name === names[at + 1] ? [] : `${name}${count > 1 ? `×${count}` : ""}`;
  });
}

/** Whether a value is worth room on a crowded table. */
export function isSet(datum: Datum): boolean {
  return Array.isArray(datum) ? datum.length > 0 : Boolean(datum);
}

export interface Field {
  name: string;
  value: Datum;
  /** The value as text, starred if a modifier changed it. */
  shown: string;
  isModified: boolean;
}

const knownFields = new WeakMap<Face, Field[]>();

/** A card's own fields and state, with its cost first. */
export function fieldsOf(face: Face): readonly Field[] {
  const fields = knownFields.get(face) ?? readFields(face);
  knownFields.set(face, fields);
  return fields;
}

function readFields(face: Face): Field[] {
  const isPlayingCard = playingCard(face) !== undefined;
  return (Object.entries(face) as [string, Datum][])
    .filter(([name]) => !DRAWN.has(name) && !(isPlayingCard && (name === "suit" || name === "rank")))
    .filter(([, value]) => (isSet(value) || value === 0) && value !== face.name)
    .sort(([one], [other]) => Number(other === "cost") - Number(one === "cost"))
    .map(([name, value]) => {
      const isModified = causesOf(face, name) !== "";
      return { name, value, isModified, shown: describeDatum(value) + (isModified ? "*" : "") };
    });
}

/** What modifies a number: "+1 Banner, -2 Fog". */
export function causesOf({ modified }: Face, field: string): string {
  const changes = modified && Object.hasOwn(modified, field) ? modified[field] : [];
  return changes.map(({ by, change }) => `${change < 0 ? "" : "+"}${change} ${by}`).join(", ");
}

function describeField(face: Face, { name, value }: Field): string {
  const causes = causesOf(face, name);
  return value === true ? spaced(name) : `${spaced(name)} ${describeDatum(value)}${causes && ` (${causes})`}`;
}

export function wordField(face: Face, name: "text" | "symbol"): string {
  const value = face[name];
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** The side of a die that is up. */
export function upperFace(face: Face): string | undefined {
  return Array.isArray(face.faces) ? describeDatum((face.face ?? null) as Datum) : undefined;
}

/** A tile's edges as it lies: north, east, south, west. */
export function turnedEdges({ edges, facing }: Face): string[] | undefined {
  if (!Array.isArray(edges) || edges.length !== SIDES.length) return undefined;
  const turns = typeof facing === "number" ? facing : 0;
  return SIDES.map((_, side) => describeDatum(edges[(side - turns) & 3]));
}

/** A card's text stands for its fields, apart from the first few numbers and any that are modified. */
export function keyFields(face: Face): Field[] {
  const isNumeric = ({ value }: Field): boolean => [value].flat().every((item) => typeof item === "number");
  return fieldsOf(face).filter(
    (field, index) =>
      field.isModified ||
      !wordField(face, "text") ||
      (index < 4 && isNumeric(field) && (index === 0 || field.value !== 0)),
  );
}

/** What there is to know about a card beyond its name. */
export function describeFace(face: Face, fields = fieldsOf(face)): string {
  const die = upperFace(face);
  return [
    die === undefined ? "" : `shows ${die}`,
    ...(turnedEdges(face) ?? []).map((edge, side) => `${SIDES[side]} ${edge}`),
    ...fields.map((field) => describeField(face, field)),
    wordField(face, "text").trim().replace(/\s+/g, " "),
    typeof face.color === "string" && /^[a-z]/.test(face.color) && !face.name.includes(face.color) ? face.color : "",
  ]
    .filter(Boolean)
    .join(" · ");
}
