import { type Area, type Heap, heapsOf } from "../../present/scene.ts";
import type { Thing } from "../../present/things.ts";
import { type Block, beside, flow, widthOf } from "../draw/block.ts";
import { ACCENT, readable } from "../draw/color.ts";
import { DIM, join, type Line, slice, text, truncate } from "../draw/line.ts";
import { BACK, chip, figureOf, marked, times } from "./chips.ts";
import { drawBack, drawFace, drawOutline, type FaceSize, isTextCard, textCardSize } from "./faces.ts";
import { type Detail, isTerse, type Mark, type MarkedScene, markOf } from "./marks.ts";

/** The narrowest that a fanned card can be and still show its corner. */
const FAN = { large: 4, medium: 3 };
const MOST_PICTURES = 30;

/** More cards than this are counted, or merged where they are alike. */
const FEW = 8;

/** Backs next to each other are one picture, unless they can be chosen one by one. An option is marked only once. */
function markedHeaps(scene: MarkedScene, area: Area, gathers: boolean): (Heap & { mark: Mark })[] {
  const optionOf = ({ indexes }: Heap): number | undefined => markOf(scene, area.place, indexes).option;
  const heaps: Heap[] = [];
  for (const heap of heapsOf(scene.game, area, { gathers })) {
    const last = heaps.at(-1);
    if (last && !last.thing && !heap.thing && (area.things.length > FEW || optionOf(last) === optionOf(heap))) {
      Object.assign(last, { back: heap.back, count: last.indexes.push(...heap.indexes) });
    } else heaps.push(heap);
  }
  const taken = new Set<number | undefined>();
  return heaps.map((heap) => {
    const mark = markOf(scene, area.place, heap.indexes);
    const isRepeat = taken.has(mark.option);
    taken.add(mark.option);
    return { ...heap, mark: isRepeat ? { picked: mark.picked } : mark };
  });
}

/** A zone's name is also where the zone as a whole is chosen. */
export function heading(scene: MarkedScene, { label, layout, things, place }: Area): Line {
  const count = layout === "pile" && things.length > 1 && things.at(-1) ? ` ×${things.length}` : "";
  const mark = markOf(scene, place, [undefined]);
  return marked(text(label + count, mark.option === undefined ? DIM : {}), mark);
}

function backLabel({ back, count }: Heap): string {
  return [back, count > 1 || !back ? count : ""].filter(Boolean).join(" ");
}

/** A zone as pictures of cards under its name. Nothing if they would take too much room. */
export function drawPictures(scene: MarkedScene, area: Area, size: FaceSize, width: number): Block | undefined {
  const heaps = markedHeaps(scene, area, false);
  if (heaps.length > MOST_PICTURES) return undefined;
  const worded = heaps.flatMap(({ thing }) => (thing && isTextCard(thing) ? thing : []));
  const inside = textCardSize(worded, size, Math.floor(width / heaps.length) - 2);
  const draw = (isFanned: boolean): Block[] =>
    heaps.map((heap, at) =>
      heap.thing
        ? drawFace(heap.thing, size, heap.mark, inside, isFanned && at < heaps.length - 1)
        : drawBack(backLabel(heap), size, heap.mark),
    );
  const pictures = draw(false);
  const hasCorners = heaps.every(({ thing }) => !thing || thing.index);
  const gap = worded.length === 0 && widthOf(beside(pictures)) <= width ? 1 : 0;
  const row = heaps.length > 0 ? beside(pictures, gap) : drawOutline(size);
  const areDice = heaps.every(({ thing }) => thing?.form === "die");
  if (areDice && size === "large" && widthOf(row) > width) return drawPictures(scene, area, "medium", width);
  const body =
    widthOf(row) <= width ? row : !hasCorners ? flow(pictures, width, 0) : fanned(draw(true), width, FAN[size]);
  const mostRows = area.holder === 0 || area.style === "hand" ? 2 : 1;
  if (!body || body.length > row.length * mostRows || widthOf(body) > width) return undefined;
  return [truncate(heading(scene, area), Math.max(widthOf(body), 12)), ...body];
}

function fanned(pictures: Block[], width: number, narrowest: number): Block | undefined {
  const last = pictures.length - 1;
  const step = Math.floor((width - widthOf(pictures[last] ?? [])) / last);
  if (last < 1 || step < narrowest) return undefined;
  return beside(
    pictures.map((picture, at) => (at === last ? picture : picture.map((line) => slice(line, 0, step)))),
    0,
  );
}

/** A zone as words that may go on over several lines. Its name stays with the first, if they fit together. */
export function zoneWords(scene: MarkedScene, area: Area, detail: Detail, width: number): Line[] {
  const { things, layout } = area;
  const name = heading(scene, area);
  if (things.length === 0) return [join([name, text("–", DIM)])];
  const gathers = !things.some((thing) => thing?.index) && (detail !== "listed" || things.length > FEW);
  const heaps = markedHeaps(scene, area, gathers);
  if (detail === "counted" && heaps.length > 2) return [join([name, text(String(things.length))])];
  const shown = heaps.flatMap(({ thing }) => thing ?? []);
  const labels = isTerse(detail) || detail === "named" || layout !== "row" ? [] : sharedNumbers(shown);
  const isLong = heaps.length > 1 && join(shown.map((thing) => chip(thing))).length > width / 3;
  const [first, ...rest] = heaps.map((heap) => {
    const { thing, count, mark } = heap;
    if (!thing) return marked(text(`░${backLabel(heap)}░`, BACK), mark);
    const card = isTerse(detail) && isLong && mark.option === undefined ? shortChip(thing, scene.things) : chip(thing);
    return marked([...join([card, numbersOf(thing, labels)]), ...times(layout === "pile" ? 1 : count)], mark);
  });
  const title = join([name, text(labels.length > 0 ? `(${labels.join("/")})` : "", DIM)]);
  return title.length + first.length < width ? [join([title, first]), ...rest] : [title, first, ...rest];
}

/** A symbol will do for a name, if no other card in sight has it. */
function shortChip(thing: Thing, inSight: readonly Thing[]): Line {
  const { symbol, name, color } = thing;
  const isTelling = symbol !== "" && !inSight.some((other) => other.symbol === symbol && other.name !== name);
  return isTelling ? text(symbol, readable(color)) : chip(thing, true);
}

/** The labels of the numbers that matter on these cards. What they cost does only if there are few others. */
function sharedNumbers(things: Thing[]): string[] {
  const numbers = things.flatMap(({ brief }) => brief.filter(({ value }) => typeof value === "number"));
  const labels = [...new Set(numbers.map(({ label }) => label))];
  const isCost = (label: string): boolean => things.some(({ cost }) => cost?.label === label);
  return labels.filter((label) => labels.length <= 2 || !isCost(label)).slice(0, 3);
}

/** In the order of `labels`. A modified number is shown whether or not it is among them. */
function numbersOf({ stats }: Thing, labels: string[]): Line {
  const listed = labels.map((label) => stats.find((stat) => stat.label === label));
  const modified = stats.filter(({ changes }) => changes.length > 0);
  const shown = [
    listed.some(Boolean) ? listed.map((stat) => (stat ? figureOf(stat) : "–")).join("/") : "",
    ...modified.filter((stat) => !listed.includes(stat)).map((stat) => `${stat.label} ${figureOf(stat)}`),
  ].filter(Boolean);
  return text(shown.length > 0 ? `(${shown.join(", ")})` : "", modified.length > 0 ? ACCENT : DIM);
}
