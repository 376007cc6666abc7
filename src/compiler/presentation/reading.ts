// Reads the scalars of `look`. Each of these fails with a place and a remedy.
import { CSS_COLORS, colorNamed } from "../../model/color.ts";
import type { Presentation } from "../../model/presentation.ts";
import { respell, respellOrList } from "../remedies.ts";
import { fail } from "../report.ts";
import { closest, quote } from "../spelling.ts";
import { oneOrMany, readInteger, type Text } from "../yaml/nodes.ts";

export function readColor(colors: Presentation["colors"], { text, at }: Text): string {
  const color = colorNamed(colors, text);
  if (color) return color;
  const near = closest(text, [...Object.keys(colors), ...CSS_COLORS]);
  const hint = near ? respell(at, near) : 'Use a name such as `green`, or "#rrggbb" in quotes.';
  return fail(at, "bad-value", `${quote(text)} is no colour.`, hint);
}

export function readCount({ text, at }: Text, most: number): number {
  const count = readInteger(text) ?? 0;
  if (count >= 1 && count <= most) return count;
  return fail(at, "bad-value", `${quote(text)} cannot be drawn here.`, `Write a whole number from 1 to ${most}.`);
}

/** The position of a name among `names`. `what` they are is for the message. */
export function readName({ text, at }: Text, what: string, names: readonly string[]): number {
  const index = names.indexOf(text);
  if (index >= 0) return index;
  return fail(at, "unknown-name", `There is no ${what} ${quote(text)}.`, respellOrList(at, text, names));
}

/** The items of a list, or the words of a text, each in its own place. */
export function wordsOf(line: Text | Text[]): Text[] {
  if (Array.isArray(line)) return line;
  return [...line.text.matchAll(/\S+/g)].map(({ 0: word, index }) => line.slice(index, index + word.length));
}

/** The two ends of `1..6`. */
export function endsOf(range: Text): [from: Text, to: Text] | undefined {
  const dots = range.text.indexOf("..");
  return dots > 0 ? [range.slice(0, dots), range.slice(dots + 2)] : undefined;
}

/** From one whole number to another, in either direction. */
export function between(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => from + at * Math.sign(to - from));
}

/** Texts, where `2..12` stands for each of its numbers. */
export function readLabels(labels: Text | Text[]): string[] {
  return oneOrMany(labels).flatMap(({ text }) => {
    const [, from, to] = /^(\d{1,3})\.\.(\d{1,3})$/.exec(text) ?? [];
    return from ? between(Number(from), Number(to)).map(String) : text;
  });
}

/** What stands for an empty place in a row. */
export const GAP = ".";
