import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { ACCENT, BLACK, CURSOR, filled, parseColor, readable } from "../draw/color.ts";
import { DIM, join, type Line, restyle, type Style, text } from "../draw/line.ts";
import { fieldsOf, type PlayingCard, playingCard, upperFace, wordField } from "../words/faces.ts";
import type { Mark } from "./scene.ts";

export const CARD_PAPER = "#f7f4ea";
export const BACK: Style = { ink: "#8fa8dc", paper: "#27407a" };

export function suitStyle(card: PlayingCard): Style {
  return { paper: CARD_PAPER, ink: card.red ? "#d00d0d" : BLACK };
}

/** A thing that is nothing but a colour. */
export function pegColor(face: Face): string | undefined {
  const isPlain = fieldsOf(face).length === 0 && face.text === undefined && face.symbol === undefined;
  return isPlain && face.name === face.color ? parseColor(face.color) : undefined;
}

/** A card's name in its colour, after its symbol. */
export function nameLine(face: Face, name = spaced(face.name)): Line {
  return join([text(wordField(face, "symbol")), text(name, readable(parseColor(face.color)))]);
}

/** A card on a single line. */
export function chip(face: Face, isShort = false): Line {
  const card = playingCard(face);
  if (card) return text(`${card.rank}${card.suit}`, suitStyle(card));
  const die = upperFace(face);
  if (die !== undefined) return text(`[${die}]`, { ...filled(parseColor(face.color) ?? CARD_PAPER), bold: true });
  const peg = pegColor(face);
  if (peg) return text(` ${isShort ? initials(face.name, 1) : face.name} `, filled(peg));
  return isShort ? text(initials(face.name, 6), readable(parseColor(face.color))) : nameLine(face);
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
