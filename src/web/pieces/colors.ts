import type { GameInfo } from "../../model/game-info.ts";
import type { Face } from "../../model/view.ts";

/** Softer than the colours that CSS has under these names, and with the words that tiles use for their ground. */
const NAMED = new Map(
  Object.entries({
    "#cf3f36": "red",
    "#287f46": "green",
    "#2b68c6": "blue",
    "#7d4cc2": "purple",
    "#ec9135": "orange",
    "#f3cb3a": "yellow",
    "#c23a9b": "magenta",
    "#22242a": "black",
    "#f7f4ec": "white",
    "#85573a": "brown",
    "#93c468": "field grass meadow plain",
    "#2f6f42": "forest wood woods",
    "#58a8e0": "water river stream sea lake",
    "#efe3c2": "road path",
    "#c9784e": "city town",
    "#a98467": "hill hills",
    "#8d929b": "mountain rock stone gray grey",
    "#e6c877": "sand desert",
  }).flatMap(([color, words]) => words.split(" ").map((word) => [word, color] as const)),
);

const SEATS = "#ff8266 #62b8ff #9adb63 #c9a0ff #ffc552 #ff93c9 #55dbc9 #d3b48c #aab4ff #e3e3e3".split(" ");

const parsed = new Map<string, string | undefined>();

/** A designer's colour as `#rrggbb`, or nothing if it is none. Only this form ever reaches a style. */
export function parseColor(text: unknown): string | undefined {
  if (typeof text !== "string") return undefined;
  if (!parsed.has(text)) parsed.set(text, NAMED.get(text.toLowerCase()) ?? askBrowser(text));
  return parsed.get(text);
}

function askBrowser(text: string): string | undefined {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return undefined;
  pen.fillStyle = "transparent";
  pen.fillStyle = text;
  return /^#[0-9a-f]{6}$/.test(pen.fillStyle) ? pen.fillStyle : undefined;
}

/** The colour that a word names, or else one that is always the same for that word. */
export function colorFor(word: string): string {
  const hue = [...word].reduce((hash, letter) => (hash * 47 + (letter.codePointAt(0) ?? 0)) % 360, 7);
  return parseColor(word) ?? parseColor(`hsl(${hue} 48% 33%)`) ?? "#666666";
}

export function colorOf({ color }: Face): string | undefined {
  return typeof color === "string" ? colorFor(color) : undefined;
}

export function seatColor(game: GameInfo, seat: number): string {
  return (game.hasRoles && parseColor(game.seats[seat - 1])) || (SEATS[(seat - 1) % SEATS.length] ?? "#cccccc");
}

/** The style that gives an element a `--paint`, and an `--ink` that can be read on it. */
export function painted(color: string | undefined): Record<string, string> {
  if (!color) return {};
  const channel = (at: number): number => (Number.parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return { "--paint": color, "--ink": luminance > 0.2 ? "#16181c" : "#ffffff" };
}
