import type { Observation } from "../../model/observation.ts";
import type { Headline } from "../../present/narrator/ending.ts";
import { type Paragraph, retell, type SeatLog, WEIGHTS } from "../../present/narrator/retelling.ts";
import { runsIn } from "../../present/runs.ts";
import { nameOf, sceneOf } from "../../present/scene.ts";
import { type Thing, thingOf } from "../../present/things.ts";
import { type Block, blank, clamp, rule, type Size, widthOf } from "../draw/block.ts";
import { readable } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, SEPARATOR, sized, spaces, text, trimmed, wrap } from "../draw/line.ts";
import { runsLine } from "../draw/rich.ts";
import { chip, seatStyle } from "../table/chips.ts";
import { drawHeadline, TONES } from "./headline.ts";

/** No screen has room for more observations than this. */
const LATEST = 400;

/** Draws a sentence of the log. */
export type Pen = (event: Pick<Observation, "text" | "tone" | "type">) => Line;

/** Cards look as they do on the table. Good news is blue and points up; bad news is red and points down. */
export function penOf({ game, view, log }: SeatLog): Pen {
  const told = log.slice(-LATEST).flatMap((event) => ("cards" in event ? event.cards.filter((card) => !!card) : []));
  const things = new Map<string, Thing>();
  for (const thing of [...told.map((face) => thingOf(game, face)), ...sceneOf({ game, view }).things]) {
    if (thing.index || thing.color) things.set(thing.face.name, thing);
    if (thing.index) things.set(thing.index.rank + thing.index.sign, thing);
  }
  const longestFirst = [...things.keys()].sort((one, other) => other.length - one.length);
  return ({ text: words, tone, type }) => {
    const style = tone ? TONES[tone].style : type === "turn" ? DIM : type === "say" ? BOLD : {};
    const parts = runsIn(game, words).flatMap((run) =>
      (run.icon ? [run.text] : splitAt(longestFirst, run.text)).flatMap((part) => {
        const thing = things.get(part);
        return thing?.index ? chip(thing) : runsLine([{ ...run, text: part }], thing ? readable(thing.color) : style);
      }),
    );
    return join([text(tone ? TONES[tone].sign : "", style), parts]);
  };
}

/** Each name that stands as a word of its own becomes a part of its own. */
function splitAt(names: string[], words: string): string[] {
  const pattern = names
    .filter((name) => words.includes(name))
    .map((name) => name.replace(/[^\p{L}\p{N} -]/gu, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`))
    .join("|");
  return pattern ? words.split(new RegExp(`(?<![\\p{L}\\p{N}])(${pattern})(?![\\p{L}\\p{N}])`, "u")) : [words];
}

/** Remarks share lines after their label, and one is broken only if no line could hold it. */
export function drawParagraph(label: Line, remarks: Line[], margin: number, width: number): Block {
  const indent = margin > width / 4 ? 2 : margin;
  const lines: Block = [label.length > 0 ? sized(label, Math.max(indent, label.length + 2)) : spaces(indent)];
  remarks.forEach((remark, index) => {
    const longer = [...lines[lines.length - 1], ...(index > 0 ? SEPARATOR : []), ...remark];
    if (index === 0 || longer.length <= width) lines.splice(-1, 1, ...wrap(longer, width, indent));
    else lines.push(...wrap([...spaces(indent), ...remark], width, indent));
  });
  return lines;
}

export interface News extends SeatLog {
  /** How much of the log was there before the player's last move. */
  seen: number;
  banner?: Headline;
}

/** The latest news, at the bottom of the room that there is. */
export function drawNews(news: News, { width, height }: Size): Block {
  if (height <= 0) return [];
  const head = news.banner
    ? drawHeadline(news.banner, { width, height: Math.max(Math.min(height, 4), height - 1) })
    : [];
  const top = [...blank(head.length > 0 && height - head.length > 4 ? 1 : 0), ...head];
  const hasRule = height - top.length > clamp(news.view.players.length, 3, 5);
  const room = height - top.length - Number(hasRule);
  const lines = room > 0 ? latestLines(news, { width, height: room }) : [];
  const body = [...(hasRule && lines.length > 0 ? [rule(width)] : []), ...lines];
  return [...top, ...blank(height - top.length - body.length), ...body];
}

/** What is new loses its details, the oldest first, until it fits. */
function latestLines(news: News, { width, height }: Size): Block {
  const { view, log, seen, banner } = news;
  const pen = penOf(news);
  const paragraphs = retell(news, Math.max(0, log.length - LATEST)).slice(-height - 1);
  const labelOf = ({ seat, title }: Paragraph): Line =>
    seat === undefined ? text(title, DIM) : text(nameOf(view, seat), seatStyle(news.game, seat));
  const longest = widthOf(paragraphs.map(labelOf));
  const draw = (paragraph: Paragraph, weight: number): Block => {
    const lines = paragraph.remarks
      .filter((remark) => remark.weight >= weight && remark.at !== banner?.at && remark.type !== "end")
      .map((remark) => (remark.at >= seen ? pen(remark) : restyle(pen(remark), FADED)));
    return lines.length > 0 ? drawParagraph(labelOf(paragraph), lines, longest && longest + 2, width) : [];
  };
  // A turn is never left out whole.
  const versions = paragraphs.map((paragraph) => {
    const heaviest = Math.max(...paragraph.remarks.map(({ weight }) => weight));
    return Object.values(WEIGHTS).map((weight) => draw(paragraph, Math.min(weight, heaviest)));
  });
  const first = paragraphs.findIndex(({ remarks }) => remarks.some(({ at }) => at >= seen));
  const shown = versions.map((version, at) => version[first >= 0 && at >= first ? WEIGHTS.detail : WEIGHTS.change]);
  for (const weight of [WEIGHTS.change, WEIGHTS.event]) {
    for (let at = first; at >= 0 && at < paragraphs.length && shown.slice(first).flat().length > height; at++) {
      shown[at] = versions[at][weight];
    }
  }
  const lines = shown
    .flatMap((block, at) => block.map((line) => ({ line, label: labelOf(paragraphs[at]) })))
    .slice(-height);
  // A turn whose start is out of sight still says whose it is.
  return lines.map(({ line, label }, at) =>
    at === 0 && trimmed(line.slice(0, label.length + 1)).length === 0 ? [...label, ...line.slice(label.length)] : line,
  );
}

const FADED = { dim: true, bold: false, ink: undefined, paper: undefined };
