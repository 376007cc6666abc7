// What is written on a card that is mostly text.
import type { Caption } from "../../model/card-look.ts";
import { fieldsIn } from "../../model/rich-text.ts";
import type { Presented } from "../../present/color.ts";
import { captionOf, causesOf, detailsOf, type Thing } from "../../present/things.ts";
import { type Block, flowLines, paragraphs, widthOf } from "../draw/block.ts";
import { ACCENT, readable } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, SEPARATOR, spaces, text, unstyled, wrap } from "../draw/line.ts";
import { rich, runsLine, runsLines } from "../draw/rich.ts";
import { figureOf, nameLine } from "./chips.ts";

export interface CardWords {
  top: Block;
  /** Its numbers, and what has changed them. */
  facts: Block;
  prose: Block;
  foot: Block;
}

/** The designer's slots where there are any, and otherwise the card's name, stats and text. `inFull` has every stat. */
export function cardWords(game: Presented, thing: Thing, width: number, inFull = false): CardWords {
  const { face, look } = thing;
  const written = [look.top, look.text, look.boxes, look.foot].flatMap((slot) => slot ?? []);
  const told = written.flatMap(({ show }) => fieldsIn(show));
  const filled = (captions: Caption[]) => captions.map((caption) => captionOf(game, caption, face));
  const across = (captions: Caption[], style = {}): Block =>
    spaced(
      filled(captions).map((runs) => runsLine(runs, style)),
      width,
    );
  const stats = inFull ? thing.stats : look.foot || look.boxes ? [] : thing.brief;
  const facts = stats.flatMap((stat) => {
    const figure = text(figureOf(stat), stat.changes.length > 0 ? { ...ACCENT, bold: true } : {});
    return told.includes(stat.name) ? [] : wrap(join([rich(game, stat.label, DIM), figure]), width, 1);
  });
  const causes = thing.stats.map(causesOf).flatMap((cause) => (cause ? paragraphs(cause, width, ACCENT) : []));
  const name = told.includes("name") ? [] : [restyle(nameLine(thing), BOLD)];
  const prose = [
    ...(look.text || told.includes("text") ? [] : [thing.prose]),
    ...filled([...(look.text ?? []), ...(look.boxes ?? [])]),
  ];
  return {
    top: look.top ? across(look.top, { ...readable(thing.color), bold: true }) : name,
    facts: [...flowLines(facts, width, inFull ? 3 : 1), ...causes],
    prose: prose.flatMap((runs) => runsLines(runs)).flatMap((line) => wrap(line, width)),
    foot: across(look.foot ?? []),
  };
}

/** All that matters of a card but its name, on one line. */
export function cardLine(game: Presented, thing: Thing): Line {
  const { name, captions, stats, prose, brief } = thing;
  const lines = (captions.length > 0 ? captions : [prose]).map((runs) => runsLine(runs));
  const unwritten = captions.length > 0 ? stats.filter(({ changes }) => changes.length > 0) : brief;
  const facts = detailsOf({ ...thing, prose: [], shows: undefined, colorName: undefined }, unwritten).map((fact) =>
    rich(game, fact),
  );
  const { colorName = "" } = thing;
  const color = text(name.toLowerCase().includes(colorName.toLowerCase()) ? "" : colorName);
  return join([...facts, ...lines.filter((line) => unstyled(line) !== name), color], SEPARATOR);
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
