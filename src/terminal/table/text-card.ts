// What is written on a card that is mostly text.
import type { Caption } from "../../model/card-look.ts";
import {
  captionOf,
  causesOf,
  detailsOf,
  isCaptioned,
  isOneField,
  type Stat,
  type Thing,
} from "../../present/things.ts";
import { type Block, flowLines, paragraphs, widthOf } from "../draw/block.ts";
import { ACCENT, readable } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, SEPARATOR, spaces, text, unstyled, wrap } from "../draw/line.ts";
import { rich, runsLine, runsLines } from "../draw/rich.ts";
import { figureLine, nameLine } from "./chips.ts";

const LONGEST_NOTE = 26;

export interface CardWords {
  top: Block;
  /** Its numbers, and what has changed them. */
  facts: Block;
  prose: Block;
  foot: Block;
}

/** The designer's slots where there are any, and otherwise the card's name, stats and text. `inFull` has every stat. */
export function cardWords(thing: Thing, width: number, inFull = false): CardWords {
  const { game, face, look } = thing;
  const filled = (captions: Caption[]) => captions.map((caption) => captionOf(game, caption, face));
  const across = (captions: Caption[], style = {}): Block =>
    spaced(
      filled(captions).map((runs) => runsLine(runs, style)),
      width,
    );
  const stats = inFull ? thing.stats : unwritten(thing);
  const facts = stats.flatMap((stat) => {
    const figure = figureLine(game, stat, stat.changes.length > 0 ? { ...ACCENT, bold: true } : {});
    return isCaptioned(thing, stat.name) ? [] : wrap(join([rich(game, stat.label, DIM), figure]), width, 1);
  });
  const causes = thing.stats.map(causesOf).flatMap((cause) => (cause ? paragraphs(cause, width, ACCENT) : []));
  // A terminal cannot draw a design of the card's own, so the designer's line stands for it.
  const title = look.picture && thing.short ? runsLine(thing.short) : nameLine(thing);
  const name = isCaptioned(thing, "name") ? [] : [restyle(title, BOLD)];
  const boxes = look.boxes?.filter((box) => !isOneField(box)) ?? [];
  const prose = [...(keepsText(thing) ? [thing.prose] : []), ...filled([...(look.text ?? []), ...boxes])];
  return {
    top: look.top ? across(look.top, { ...readable(thing.color), bold: true }) : name,
    facts: [...flowLines(facts, width, inFull ? 3 : 1), ...causes],
    prose: prose.flatMap((runs) => runsLines(runs)).flatMap((line) => wrap(line, width)),
    foot: across(look.foot ?? []),
  };
}

/** All that matters of a card but its name, on one line. */
export function cardLine(thing: Thing): Line {
  const { game, name, colorName = "" } = thing;
  const facts = detailsOf({ ...thing, text: "", shows: undefined, colorName: undefined }, unwritten(thing));
  const color = text(name.toLowerCase().includes(colorName.toLowerCase()) ? "" : colorName);
  return join([...facts.map((fact) => rich(game, fact)), ...writingOf(thing), color], SEPARATOR);
}

/** All that a card says besides its name and its numbers, if that is little. Or else its foot, where a price would be. */
export function noteLine(thing: Thing): Line {
  const words = unwritten(thing).filter(({ value }) => typeof value === "object" || typeof value === "string");
  const note = join([...words.map((stat) => figureLine(thing.game, stat)), ...writingOf(thing)]);
  if (note.length <= LONGEST_NOTE) return note;
  const foot = join((thing.look.foot ?? []).map((caption) => runsLine(captionOf(thing.game, caption, thing.face))));
  return foot.length > 0 && foot.length < LONGEST_NOTE ? join([foot, text("…", DIM)]) : [];
}

/** The stats that matter, and that the designer has neither placed nor left out. A modified one always matters. */
export function unwritten({ look, named, boxed, brief, stats }: Thing): Stat[] {
  const matters = ({ name, changes }: Stat): boolean =>
    changes.length > 0 || !(named.has(name) || look.foot || look.boxes);
  return boxed.size > 0 ? stats.filter((stat) => boxed.has(stat.name) || matters(stat)) : brief.filter(matters);
}

function keepsText(thing: Thing): boolean {
  return !thing.look.text && !isCaptioned(thing, "text");
}

function writingOf(thing: Thing): Line[] {
  const lines = [...thing.captions, keepsText(thing) ? thing.prose : []].map((runs) => runsLine(runs));
  return lines.filter((line) => ![thing.name, thing.symbol].includes(unstyled(line)));
}

/** Parts from the left edge to the right, or on several lines if they must. */
function spaced(parts: Line[], width: number): Block {
  if (widthOf(parts) === 0) return [];
  const room = width - parts.flat().length;
  if (parts.length === 1 || room < parts.length - 1)
    return flowLines(
      parts.flatMap((part) => wrap(part, width)),
      width,
      1,
    );
  const gapBefore = (at: number): number => Math.floor((room * at) / (parts.length - 1));
  return [parts.flatMap((part, at) => [...spaces(at && gapBefore(at) - gapBefore(at - 1)), ...part])];
}
