// Fills in rich text. Every painter gets the same runs.

import { type Amounts, isAmounts, nonZero, partsOfField } from "../model/amounts.ts";
import type { Icon } from "../model/icons.ts";
import { labelOf } from "../model/presentation.ts";
import {
  type Emphasis,
  fieldsIn,
  type Inline,
  type Operand,
  parseRichText,
  type RichText,
} from "../model/rich-text.ts";
import { verbatim } from "../model/verbatim.ts";
import type { Datum, Face, Modification, Values } from "../model/view.ts";
import { spaced } from "../model/words.ts";
import { type Presented, parseColor } from "./color.ts";
import { iconOf } from "./icons.ts";

/** Text in one style, or one icon with its sign as `text`. */
export interface TextRun extends Emphasis {
  text: string;
  icon?: Icon;
  /** The colour that it names, as "2 red" does in a price. */
  color?: string;
  /** It is a number that differs from the printed one. `TREND_SIGNS` mark it. */
  trend?: Trend;
}

export type Trend = "raised" | "lowered";

export const TREND_SIGNS: Record<Trend, string> = { raised: "▲", lowered: "▼" };

/** More icons than this cannot be counted at a glance, so the number is written. */
const MOST_REPEATS = 12;

/** What `$field` reads: a card's face, or a cell's values. */
export type Fields = Face | Values;

/** Text whose fields are all missing comes to nothing, as `$power/$health` does on a spell. */
export function runsOf(game: Presented, text: RichText, fields: Fields = {}): TextRun[] {
  const read = fieldsIn(text);
  if (read.length > 0 && read.every((field) => valueText(fieldOf(fields, field)) === "")) return [];
  return tidied(text.flatMap((inline) => fillIn(game, inline, fields)));
}

/** The runs of a name, a label, a message or a card's own text, which may have icons and emphasis but no fields. */
export function runsIn(game: Presented, text: string): TextRun[] {
  return /[{*]/.test(text) ? runsOf(game, parseRichText(text, false)) : text ? [{ text }] : [];
}

/** For a terminal without styles. */
export function plainText(runs: readonly TextRun[]): string {
  return runs.map(({ text, trend }) => (trend ? text + TREND_SIGNS[trend] : text)).join("");
}

/** For a screen reader. */
export function spokenText(runs: readonly TextRun[]): string {
  const words = runs.map(({ text, icon }) => (icon ? ` ${icon.label} ` : text)).join("");
  return words
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,;)])/g, "")
    .trim();
}

export function fieldOf(fields: Fields, field: string | undefined): Datum {
  const [name, word] = partsOfField(field ?? "");
  const value = name !== "modified" && Object.hasOwn(fields, name) ? (fields[name] as Datum) : null;
  if (word === undefined) return value;
  return isAmounts(value) ? (new Map(nonZero(value)).get(word) ?? 0) : null;
}

/** Numbers by word, each with its word's icon, or else with the word. */
export function amountsRuns(game: Presented, amounts: Amounts): TextRun[] {
  const each = nonZero(amounts).map(([word, count]) => amountRuns(game, word, count));
  const gap = each.flat().some(({ icon }) => icon) ? " " : ", ";
  return each.flatMap((runs, at) => (at > 0 ? [{ text: gap }, ...runs] : runs));
}

export function amountRuns(game: Presented, word: string, count: number): TextRun[] {
  const [icon, color] = [iconOf(game, word), parseColor(game, word)];
  if (icon) return [{ text: String(count) }, ...gapBefore(icon.sign), { text: icon.sign, icon }];
  return runsIn(game, `${count}\u00a0${labelOf(game.presentation, word)}`).map((run) => ({ ...run, color }));
}

/** A sign that is a word does not run into its number. */
function gapBefore(sign = ""): TextRun[] {
  return /^\p{L}{2}/u.test(sign) ? [{ text: "\u00a0" }] : [];
}

/** A value in words, where `name` says whether a player may have typed it. */
export function textOf(game: Presented | undefined, name: string, value: Datum): string {
  const isTyped = value !== null && game?.presentation.texts?.includes(name);
  return isTyped ? verbatim([value].flat().join(", ")) : valueText(value);
}

function fillIn(game: Presented, inline: Inline, fields: Fields): TextRun[] {
  const emphasis: Emphasis = { ...(inline.bold && { bold: true }), ...(inline.italic && { italic: true }) };
  const runs =
    inline.is === "text"
      ? [{ text: inline.text }]
      : inline.is === "field"
        ? fieldRuns(game, inline.field, fields)
        : iconRuns(game, inline, fields);
  return runs.map((run) => ({ ...run, ...emphasis }));
}

function fieldRuns(game: Presented, field: string, fields: Fields): TextRun[] {
  const value = fieldOf(fields, field);
  if (typeof value === "boolean") return [{ text: value ? spaced(field) : "" }];
  const trend = trendOf(fields, field);
  if (isAmounts(value)) return [...amountsRuns(game, value), ...(trend ? [{ text: TREND_SIGNS[trend] }] : [])];
  return trend ? [{ text: valueText(value), trend }] : runsIn(game, textOf(game, field, value));
}

function iconRuns(
  game: Presented,
  { icon, amount, repeats, typed }: Inline & { is: "icon" },
  fields: Fields,
): TextRun[] {
  const read = (operand: Operand): Datum => (typeof operand === "string" ? operand : fieldOf(fields, operand.field));
  if (typeof icon === "string" && !iconOf(game, icon)) return [{ text: typed }];
  if (typeof icon !== "string" && isAmounts(read(icon))) return fieldRuns(game, icon.field, fields);
  const icons = [read(icon) ?? []].flat().map((name): TextRun => {
    const found = iconOf(game, String(name));
    return found ? { text: found.sign, icon: found } : { text: ` ${valueText(name)} ` };
  });
  if (amount === undefined) return icons;
  const count = Number(read(amount));
  const trend = typeof amount === "string" ? undefined : trendOf(fields, amount.field);
  if (repeats && !trend && count >= 0 && count <= MOST_REPEATS) return Array(Math.floor(count)).fill(icons).flat();
  const isNothing = count === 0 && typeof amount !== "string" && !trend;
  return isNothing
    ? []
    : [{ text: valueText(read(amount)), ...(trend && { trend }) }, ...gapBefore(icons[0]?.text), ...icons];
}

/** Which way a field has been changed, if it has. */
export function trendOf(fields: Fields, field: string): Trend | undefined {
  const { modified = {} } = fields as Face;
  return Object.hasOwn(modified, field) ? trendIn(modified[field]) : undefined;
}

/** A list goes by how many items it has gained, and a word that is replaced counts as raised. */
export function trendIn(changes: readonly Modification[]): Trend | undefined {
  const total = changes.reduce(
    (sum, { change, gains = [], loses = [] }) => sum + change + gains.length - loses.length,
    0,
  );
  return changes.length === 0 ? undefined : total < 0 ? "lowered" : "raised";
}

/** Closes the gaps that empty fields leave. */
function tidied(runs: TextRun[]): TextRun[] {
  const kept: TextRun[] = [];
  for (const run of runs) {
    const followsSpace = /(^|\s)$/.test(kept.at(-1)?.text ?? "");
    const text = run.icon || !followsSpace ? run.text : run.text.replace(/^ +/, "");
    if (text || run.icon) kept.push({ ...run, text });
  }
  const last = kept.at(-1);
  if (last && !last.icon) last.text = last.text.trimEnd();
  return kept.filter(({ text, icon }) => text || icon);
}

/** A value in words. Like words in a row are counted, as in "2 Grain, Milk". */
export function valueText(value: Datum): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (isAmounts(value))
    return Array.from(nonZero(value), ([word, count]) => `${count}\u00a0${spaced(word)}`).join(", ");
  if (!Array.isArray(value)) return spaced(String(value ?? ""));
  const items = value.map((item) =>
    item && typeof item === "object" ? `(${valueText(item)})` : valueText(item) || "?",
  );
  if (items.some((item) => /^-?\d/.test(item))) return items.join(", ");
  let count = 0;
  const runs = items.flatMap((item, at) => {
    count = item === items[at - 1] ? count + 1 : 1;
    return item === items[at + 1] ? [] : count > 1 ? `${count}\u00a0${item}` : item;
  });
  return runs.join(", ");
}
