// A row of cards without frames: one or two lines for each, with all that a choice among them depends on.

import type { Area } from "../../present/scene.ts";
import type { Thing } from "../../present/things.ts";
import { type Block, beside, flow, widthOf } from "../draw/block.ts";
import { DIM, join, type Line, sized } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { chip, marked, shortLine, times } from "./chips.ts";
import { isTextCard } from "./faces.ts";
import type { MarkedScene } from "./marks.ts";
import { noteLine } from "./text-card.ts";
import { numbersOf, sharedNumbers } from "./zone-words.ts";
import { heading, markedHeaps } from "./zones.ts";

const MOST_SLIPS = 8;
const GAP = 2;

/** Whether the zone is a short row of cards, which say in few words something that their names and numbers do not. */
export function suitsSlips({ layout, things, info }: Area): boolean {
  const isTelling = (thing: Thing | null): boolean =>
    thing !== null && isTextCard(thing) && (thing.short !== undefined || noteLine(thing).length > 0);
  return layout === "row" && !info.board && things.length > 0 && things.length <= MOST_SLIPS && things.every(isTelling);
}

/** The zone's name is in a `margin` of its own, with the names of the cards' numbers beneath. */
export function drawSlips(scene: MarkedScene, area: Area, width: number, margin: number): Block {
  const heaps = markedHeaps(scene, area, false).flatMap(({ thing, ...heap }) => (thing ? { thing, ...heap } : []));
  const labels = sharedNumbers(heaps.flatMap(({ thing }) => (thing.short ? [] : thing)));
  const slips = heaps.map(({ thing, count, mark }): Block => {
    const top = marked([...(shortLine(thing) ?? chip(thing)), ...times(count)], mark);
    return thing.short ? [top] : [top, join([numbersOf(thing, labels), noteLine(thing)])];
  });
  const legend: Line[] = labels.length > 0 ? [rich(scene.game, `(${labels.join("/")})`, DIM)] : [];
  const title = [heading(scene, area), ...legend].map((line) => sized(line, Math.max(line.length, margin)));
  const room = width - widthOf(title) - 1;
  const share = Math.min(Math.floor((room + GAP) / slips.length) - GAP, 24);
  const even = slips.map((slip) => slip.map((line) => sized(line, Math.max(share, line.length))));
  const row = [even, slips].find((row) => widthOf(beside(row, GAP)) <= room);
  return beside([title, row ? beside(row, GAP) : flow(slips, room, GAP)]);
}
