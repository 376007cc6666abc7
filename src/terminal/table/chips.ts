import { nonZero } from "../../model/amounts.ts";
import { type Presented, seatOf } from "../../present/color.ts";
import { TREND_SIGNS, trendIn } from "../../present/runs.ts";
import { amountsIn, type CardIndex, cluesOf, type Stat, statRuns, type Thing } from "../../present/things.ts";
import { ACCENT, CURSOR, filled, readable } from "../draw/color.ts";
import { DIM, join, type Line, restyle, type Style, text } from "../draw/line.ts";
import { rich, runsLine } from "../draw/rich.ts";
import type { Highlight } from "./marks.ts";
import { shortName } from "./short-names.ts";

export const CARD_PAPER = "#f7f4ea";
/** Points at a card that has just come. */
export const NEW = text("↓", { ...ACCENT, bold: true });

/** Goes before a card that lies on the one before it. */
export const RIDER = text("+", { ...ACCENT, bold: true });
export const BACK: Style = { ink: "#8fa8dc", paper: "#27407a" };

export function suitStyle({ color }: CardIndex): Style {
  return { paper: CARD_PAPER, ink: color };
}

/** Black and white have no shade that shows on every terminal, so those roles keep the terminal's own ink. */
export function seatStyle(game: Presented, seat: number): Style {
  const { role = "", color } = seatOf(game, seat);
  return /^(black|white)$/i.test(role) ? {} : readable(color);
}

/** A card's name in its colour, after its symbol. */
export function nameLine({ emblem, name, color }: Thing): Line {
  return join([runsLine(emblem), text(name, readable(color))]);
}

/** A card on a single line. Among `names`, its own is cut as short as still tells it from them. */
export function chip(thing: Thing, names?: ReadonlySet<string>): Line {
  const { name, color, index, shows, isPeg } = thing;
  if (index) return text(`${index.rank}${index.sign}`, suitStyle(index));
  if (shows !== undefined) return dieChip(shows, color);
  if (isPeg && color) return text(` ${names ? shortName(name, 1, names) : name} `, filled(color));
  return names ? text(shortName(name, 6, names), readable(color)) : nameLine(thing);
}

/** The one line that the designer gave a card, after a swatch of its colour. */
export function shortLine({ short, color }: Thing): Line | undefined {
  return short && [...text("▌", color ? { ink: color } : DIM), ...runsLine(short)];
}

export function namesOf(things: readonly (Thing | null)[]): Set<string> {
  return new Set(things.flatMap((thing) => thing?.name ?? []));
}

export function dieChip(shows: string, color = CARD_PAPER): Line {
  return text(`[${shows}]`, { ...filled(color), bold: true });
}

/** A stat's value in little room, marked if modifiers have changed it. */
export function figureOf({ text, changes }: Stat): string {
  const trend = trendIn(changes);
  return text.replace(/(?<=\d), /g, ",") + (trend ? TREND_SIGNS[trend] : "");
}

/** The same, where numbers by word have their icons and colours. */
export function figureLine(game: Presented, stat: Stat, style: Style = {}): Line {
  return nonZero(amountsIn(game, stat.value) ?? {}).length > 0
    ? runsLine(statRuns(game, stat), style)
    : text(figureOf(stat), style);
}

/** What is known of a hidden card: "red 3". */
export function cluesLine(game: Presented, clues: Stat[]): Line {
  const each = cluesOf(game, clues).map(({ text: words, color = CARD_PAPER }) =>
    rich(game, words, { ...filled(color), bold: true }),
  );
  return join(each);
}

export function times(count: number): Line {
  return count > 1 ? text(`×${count}`, DIM) : [];
}

/** What to type for an option, or a tick once it is picked. */
export function markLabel(mark: Highlight): Line {
  return [
    ...text(mark.picked ? "✓" : "", { ...ACCENT, bold: true }),
    ...text(String(mark.number ?? ""), { ...ACCENT, bold: true }),
  ];
}

/** Makes a line the picture of its option, under the cursor if that is where it is. */
export function selectable(line: Line, mark: Highlight): Line {
  if (mark.option === undefined) return line;
  return restyle(line, { option: mark.option, ...(mark.focused && { ...CURSOR, ...ACCENT, paper: undefined }) });
}

export function marked(line: Line, mark: Highlight): Line {
  const label = [...markLabel(mark), ...text(mark.number === undefined ? "" : ")", ACCENT)];
  return selectable(join([label, [...(mark.isNew ? NEW : []), ...line]]), mark);
}
