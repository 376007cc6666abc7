import { type Presented, seatOf } from "../../present/color.ts";
import type { CardIndex, Stat, Thing } from "../../present/things.ts";
import { ACCENT, CURSOR, filled, readable } from "../draw/color.ts";
import { DIM, join, type Line, restyle, type Style, text } from "../draw/line.ts";
import type { Mark } from "./marks.ts";

export const CARD_PAPER = "#f7f4ea";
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
export function nameLine({ symbol, name, color }: Thing): Line {
  return join([text(symbol), text(name, readable(color))]);
}

/** A card on a single line. */
export function chip(thing: Thing, isShort = false): Line {
  const { name, color, index, shows, isPeg } = thing;
  if (index) return text(`${index.rank}${index.sign}`, suitStyle(index));
  if (shows !== undefined) return dieChip(shows, color);
  if (isPeg && color) return text(` ${isShort ? initials(name, 1) : name} `, filled(color));
  return isShort ? text(initials(name, 6), readable(color)) : nameLine(thing);
}

export function dieChip(shows: string, color = CARD_PAPER): Line {
  return text(`[${shows}]`, { ...filled(color), bold: true });
}

/** A stat's value in little room, starred if a modifier changed it. */
export function figureOf({ text, changes }: Stat): string {
  return text.replace(/(?<=\d), /g, ",") + (changes.length > 0 ? "*" : "");
}

/** "Stone Mill" in six letters is "StoMil". */
export function initials(name: string, length: number): string {
  const [first = [], ...others] = name.split(/[\s_]+/).map((word) => Array.from(word));
  const tail = others.at(-1)?.slice(0, length >> 1) ?? [];
  const short = [...first.slice(0, length - tail.length), ...tail].join("");
  return length === 1 ? short.toUpperCase() : short;
}

export function times(count: number): Line {
  return count > 1 ? text(`×${count}`, DIM) : [];
}

/** What to type for an option, or a tick once it is picked. */
export function markLabel(mark: Mark): Line {
  return [
    ...text(mark.picked ? "✓" : "", { ...ACCENT, bold: true }),
    ...text(String(mark.number ?? ""), { ...ACCENT, bold: true }),
  ];
}

/** Makes a line the picture of its option, under the cursor if that is where it is. */
export function selectable(line: Line, mark: Mark): Line {
  if (mark.option === undefined) return line;
  return restyle(line, { option: mark.option, ...(mark.focused && { ...CURSOR, ...ACCENT, paper: undefined }) });
}

export function marked(line: Line, mark: Mark): Line {
  const label = [...markLabel(mark), ...text(mark.number === undefined ? "" : ")", ACCENT)];
  return selectable(join([label, line]), mark);
}
