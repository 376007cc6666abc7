// A zone in words, for where there is no room for pictures.

import { type Heap, hasClues, stacksOf } from "../../present/heaps.ts";
import { fieldOf, valueText } from "../../present/runs.ts";
import { type Area, heapsInSlot, roomAt } from "../../present/scene.ts";
import { describeStat, type Thing } from "../../present/things.ts";
import { ACCENT, readable } from "../draw/color.ts";
import { DIM, join, type Line, text } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { BACK, chip, cluesLine, figureOf, marked, namesOf, RIDER, shortLine, times } from "./chips.ts";
import { ABRIDGED, cellMark, type Detail, isTerse, type MarkedScene } from "./marks.ts";
import { shortName } from "./short-names.ts";
import { noteLine, unwritten } from "./text-card.ts";
import { backLabel, FEW, freePlaces, heading, lieSigns, markedHeaps } from "./zones.ts";

/** A zone as words that may go on over several lines. Its name stays with the first, if they fit together. */
export function zoneWords(scene: MarkedScene, area: Area, detail: Detail, width: number): Line[] {
  const { things, layout, style } = area;
  const name = heading(scene, area);
  const free = text(" ·".repeat(freePlaces(area)).trim(), DIM);
  if (things.length === 0) return [join([name, free.length > 0 ? free : text("–", DIM)])];
  // Playing cards go by their corners, and a few hidden cards may be chosen by their places.
  const isSpread =
    things.some((thing) => thing?.index) || (things.length <= FEW && (detail === "listed" || !things.some(Boolean)));
  const heaps = markedHeaps(scene, area, !isSpread);
  const hasOptions = heaps.some(({ mark }) => mark.option !== undefined || mark.picked);
  if ((detail === "counted" || (things[0]?.shape && !hasOptions)) && heaps.length > 2)
    return [[...join([name, text(String(things.length))]), ...ABRIDGED]];
  const shown = heaps.flatMap(({ thing }) => thing ?? []);
  const isPlain = isTerse(detail) || detail === "named" || layout !== "row";
  const labels = isPlain
    ? []
    : sharedNumbers(
        shown.filter(({ short }) => !short),
        style === "hand",
      );
  const isLong = heaps.length > 1 && join(shown.map((thing) => shortLine(thing) ?? chip(thing))).length > width / 3;
  const tally = !hasOptions && (isPlain || things.length > FEW) && tallyOf(area, heaps, isTerse(detail) && isLong);
  const [first, ...rest] =
    tally ||
    heaps.map((heap) => {
      const { thing, count, mark } = heap;
      const tie = heap.host === undefined ? [] : RIDER;
      const back = hasClues(area) ? cluesLine(scene.game, heap.clues) : text(backLabel(heap), BACK);
      const lie = text(lieSigns({ ...heap, count: 1 }), ACCENT);
      if (!thing) return marked([...tie, ...text("░", BACK), ...back, ...text("░", BACK), ...lie], mark);
      const isCut = isTerse(detail) && isLong && mark.option === undefined;
      const note = style === "hand" && !isPlain ? noteLine(thing) : [];
      const card = isCut
        ? shortChip(thing, scene.things)
        : (shortLine(thing) ?? join([chip(thing), numbersOf(thing, labels), note]));
      return marked([...tie, ...card, ...lie, ...times(layout === "pile" ? 1 : count)], mark);
    });
  const title = join([name, rich(scene.game, labels.length > 0 ? `(${labels.join("/")})` : "", DIM)]);
  return title.length + first.length < width ? [join([title, first]), ...rest, free] : [title, first, ...rest, free];
}

/** How many cards there are in each of the designer's stacks, or in a player's crowded row, of each colour. */
function tallyOf(area: Area, heaps: Heap[], isCrowded: boolean): Line[] | undefined {
  const { holder, style, things } = area;
  const goesByColor =
    isCrowded &&
    holder > 0 &&
    style !== "hand" &&
    things.every((one) => one?.colorName && one.form === "card" && !one.symbol);
  const by = area.by ?? (goesByColor ? "color" : undefined);
  if (by === undefined || !things.every(Boolean)) return undefined;
  const stacks = stacksOf({ ...area, by }, heaps);
  const names = stacks.map(([{ thing }]) => valueText(fieldOf(thing?.face ?? {}, by)));
  return stacks.map((stack, at) => {
    const count = stack.reduce((sum, heap) => sum + heap.count, 0);
    const name = isCrowded && stacks.length > 3 ? shortName(names[at], 3, names) : names[at];
    return [...text(name, readable(stack[0].thing?.color)), ...text(`×${count}`, DIM)];
  });
}

/** Slots as words: each with its name, its cards, its empty places and its values. */
export function slotWords(scene: MarkedScene, area: Area, detail: Detail): Line[] {
  const names = isTerse(detail) ? namesOf(scene.things) : undefined;
  const slots = area.cells.map((cell, index) => {
    const cards = heapsInSlot(area, cell).map(({ thing, clues, count }) => [
      ...(thing ? chip(thing, names) : [...text("░", BACK), ...cluesLine(scene.game, clues)]),
      ...times(count),
    ]);
    const holes = Math.max(roomAt(area, index), 1) - cell.things.length;
    const stats = cell.stats.filter(({ value }) => value !== 0).map(describeStat);
    const label = text(`${cell.label}:`, DIM);
    const held = join([
      ...cards,
      text("·".repeat(Math.max(0, holes)), DIM),
      rich(scene.game, stats.length > 0 ? `(${stats.join(", ")})` : "", DIM),
    ]);
    return marked([...label, ...held], cellMark(scene, cell));
  });
  return [heading(scene, area), ...slots];
}

/** A symbol will do for a name, if no other card in sight has it. */
function shortChip(thing: Thing, inSight: readonly Thing[]): Line {
  const { symbol, name, color } = thing;
  const isTelling = symbol !== "" && !inSight.some((other) => other.symbol === symbol && other.name !== name);
  return isTelling ? text(symbol, readable(color)) : chip(thing, namesOf(inSight));
}

/** The labels of the numbers that matter on these cards. What they cost does in a hand, or among few others. */
export function sharedNumbers(things: Thing[], isHand = false): string[] {
  const numbers = things.flatMap(unwritten).filter(({ value }) => typeof value === "number");
  const labels = [...new Set(numbers.map(({ label }) => label))];
  const isCost = (label: string): boolean => things.some(({ cost }) => cost?.label === label);
  return labels.filter((label) => isHand || labels.length <= 2 || !isCost(label)).slice(0, 3);
}

/** In the order of `labels`. A modified number is shown whether or not it is among them. */
export function numbersOf({ stats }: Thing, labels: string[]): Line {
  const listed = labels.map((label) => stats.find((stat) => stat.label === label));
  const modified = stats.filter(({ changes }) => changes.length > 0);
  const shown = [
    listed.some(Boolean) ? listed.map((stat) => (stat ? figureOf(stat) : "–")).join("/") : "",
    ...modified.filter((stat) => !listed.includes(stat)).map((stat) => `${stat.label} ${figureOf(stat)}`),
  ].filter(Boolean);
  return text(shown.length > 0 ? `(${shown.join(", ")})` : "", modified.length > 0 ? ACCENT : DIM);
}
