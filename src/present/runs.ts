// Fills in rich text. Every painter gets the same runs.
import type { Icon } from "../model/icons.ts";
import {
  type Emphasis,
  fieldsIn,
  type Inline,
  type Operand,
  parseRichText,
  type RichText,
} from "../model/rich-text.ts";
import type { Datum, Face, Values } from "../model/view.ts";
import { spaced } from "../model/words.ts";
import type { Presented } from "./color.ts";
import { iconOf } from "./icons.ts";

/** Text in one style, or one icon with its sign as `text`. */
export interface TextRun extends Emphasis {
  text: string;
  icon?: Icon;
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

export function fieldOf(fields: Fields, name: string | undefined): Datum {
  return name !== undefined && name !== "modified" && Object.hasOwn(fields, name) ? (fields[name] as Datum) : null;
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
  return trend ? [{ text: valueText(value), trend }] : runsIn(game, valueText(value));
}

function iconRuns(
  game: Presented,
  { icon, amount, repeats, typed }: Inline & { is: "icon" },
  fields: Fields,
): TextRun[] {
  const read = (operand: Operand): Datum => (typeof operand === "string" ? operand : fieldOf(fields, operand.field));
  if (typeof icon === "string" && !iconOf(game, icon)) return [{ text: typed }];
  const icons = [read(icon) ?? []].flat().map((name): TextRun => {
    const found = iconOf(game, String(name));
    return found ? { text: found.sign, icon: found } : { text: ` ${valueText(name)} ` };
  });
  if (amount === undefined) return icons;
  const count = Number(read(amount));
  const trend = typeof amount === "string" ? undefined : trendOf(fields, amount.field);
  if (repeats && !trend && count >= 0 && count <= MOST_REPEATS) return Array(Math.floor(count)).fill(icons).flat();
  const isNothing = count === 0 && typeof amount !== "string" && !trend;
  const gap = /^\p{L}{2}/u.test(icons[0]?.text ?? "") ? [{ text: "\u00a0" }] : [];
  return isNothing ? [] : [{ text: valueText(read(amount)), ...(trend && { trend }) }, ...gap, ...icons];
}

/** Which way a field has been changed, if it has. */
export function trendOf(fields: Fields, field: string): Trend | undefined {
  const { modified = {} } = fields as Face;
  if (!Object.hasOwn(modified, field)) return undefined;
  return modified[field].reduce((sum, { change }) => sum + change, 0) < 0 ? "lowered" : "raised";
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
