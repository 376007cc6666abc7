// What goes in each slot of a card: the designer's words, or else tt's own.
import { isAmounts } from "../../model/amounts.ts";
import type { Caption } from "../../model/card-look.ts";
import type { Presented } from "../color.ts";
import { runsIn, type TextRun, trendOf } from "../runs.ts";
import { captionOf, type Stat, statRuns, type Thing } from "../things.ts";
import type { SizedRun } from "./typeset.ts";

/** In characters. A longer field is prose, and goes under the text. */
const LONGEST_FIGURE = 30;
/** One of these says about as much as three letters. */
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const SENTENCE = /[^\s,] \S*[^\s,] \S|[.!?。！？]$/u;

export interface CardContent {
  color?: string;
  top: SizedRun[][];
  /** A price that is one number, on a coin. */
  coin?: SizedRun[];
  /** The designer's `art` is cropped to fill its room. An `image` may be a whole card, and is not. */
  picture?: { path: string; covers: boolean };
  emblem: TextRun[];
  text: TextRun[];
  foot: SizedRun[][];
  /** The fields that no slot names, each with its label. */
  figures: SizedRun[];
  /** The one line that fills a card too small for anything else. */
  short?: TextRun[];
}

/** With `isBrief`, only the figures that matter most. */
export function contentOf(game: Presented, thing: Thing, isBrief: boolean): CardContent {
  const { look, face, cost, named } = thing;
  const filled = (slot?: Caption[]) => slot?.map((caption) => captionOf(game, caption, face));
  const rest = (isBrief ? thing.brief : thing.stats).filter(({ name }) => !named.has(name));
  const hasCoin = !look.top && cost !== undefined && rest.includes(cost) && /^\d{1,3}$/.test(cost.text);
  // A price in several things is too wide for a coin, and has the foot to itself.
  const price = !look.foot && cost && rest.includes(cost) && isAmounts(cost.value) ? cost : undefined;
  // A foot of the designer's takes the place of the other fields, but a change is never hidden.
  const others = rest.filter(
    (stat) => !(stat === cost && (hasCoin || price)) && (!look.foot || stat.changes.length > 0),
  );
  // Beside a long sentence, a short one is prose too.
  const prose = others.some(isLong) ? others.filter((stat) => isLong(stat) || isSentence(stat)) : [];
  const ownText = named.has("text") ? [] : thing.prose;
  const paragraphs = [...(filled(look.text) ?? [ownText]), ...prose.map((stat) => paragraphOf(game, stat))];
  return {
    color: thing.color,
    top: filled(look.top) ?? [runsIn(game, thing.name)],
    coin: hasCoin ? figureValue(game, thing, cost) : undefined,
    picture: thing.image ? { path: thing.image, covers: look.art !== undefined } : undefined,
    emblem: thing.emblem,
    text: joined(paragraphs, "\n"),
    foot: filled(look.foot) ?? (price ? [figureValue(game, thing, price)] : []),
    figures: joined(
      others.filter((stat) => !prose.includes(stat)).map((stat) => figureOf(game, thing, stat)),
      "  ",
    ),
  };
}

function isLong({ value, text }: Stat): boolean {
  return !isAmounts(value) && text.replace(IDEOGRAPHS, "...").length > LONGEST_FIGURE;
}

function isSentence({ value, text }: Stat): boolean {
  return typeof value === "string" && SENTENCE.test(text);
}

function paragraphOf(game: Presented, { label, text }: Stat): SizedRun[] {
  const heading = label ? runsIn(game, `${label}:`).map((run): SizedRun => ({ ...run, bold: true, scale: 0.85 })) : [];
  return joined([heading, runsIn(game, text)], " ");
}

function figureValue(game: Presented, { face }: Thing, stat: Stat): SizedRun[] {
  const trend = trendOf(face, stat.name);
  const changed = isAmounts(stat.value)
    ? [...statRuns(game, stat), { text: "\u00a0", trend }]
    : [{ text: stat.text, trend }];
  return (trend ? changed : statRuns(game, stat)).map((run) => ({ ...run, bold: true }));
}

/** A small label, then the value in bold. A flag is its label alone. */
function figureOf(game: Presented, thing: Thing, stat: Stat): SizedRun[] {
  const label = runsIn(game, stat.label.replaceAll(" ", "\u00a0"));
  if (!stat.text) return label.map((run) => ({ ...run, bold: true, scale: 0.85 }));
  return [...[...label, { text: "\u00a0" }].map((run) => ({ ...run, scale: 0.75 })), ...figureValue(game, thing, stat)];
}

export function joined(parts: SizedRun[][], between: string): SizedRun[] {
  return parts.filter((runs) => runs.length > 0).flatMap((runs, at) => (at > 0 ? [{ text: between }, ...runs] : runs));
}
