import { type Heap, hasClues, heapsOf, stacksOf } from "../../present/heaps.ts";
import type { Area } from "../../present/scene.ts";
import { signed } from "../../present/things.ts";
import { type Block, beside, flow, stamp, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { DIM, type Line, slice, text, truncate } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { cluesLine, marked, markLabel, RIDER, selectable } from "./chips.ts";
import { drawBack, drawFace, drawOutline, type FaceSize, isTextCard, textCardSize } from "./faces.ts";
import { type Highlight, type MarkedScene, markOf } from "./marks.ts";
import { drawShape } from "./shapes.ts";

/** The narrowest that a fanned card can be and still show its corner. */
const FAN = { large: 4, medium: 3 };
const MOST_PICTURES = 30;

/** More cards than this are counted, or merged where they are alike. */
export const FEW = 8;

/** Backs next to each other are one picture, unless they can be chosen one by one. An option is marked only once. */
export function markedHeaps(scene: MarkedScene, area: Area, gathers: boolean): (Heap & { mark: Highlight })[] {
  const optionOf = ({ indexes }: Heap): number | undefined => markOf(scene, area.place, indexes).option;
  const heaps: Heap[] = [];
  const lying = heapsOf(scene.game, area, { gathers });
  for (const heap of area.by ? stacksOf(area, lying).flat() : lying) {
    const last = heaps.at(-1);
    const isBlank = !heap.thing && heap.host === undefined && !heap.lie && !hasClues(area);
    if (
      last &&
      !last.thing &&
      last.host === undefined &&
      !last.lie &&
      isBlank &&
      (area.things.length > FEW || optionOf(last) === optionOf(heap))
    ) {
      Object.assign(last, { back: heap.back, count: last.indexes.push(...heap.indexes) });
    } else heaps.push(heap);
  }
  const taken = new Set<number | undefined>();
  return heaps.map((heap) => {
    const mark = markOf(scene, area.place, heap.indexes);
    const isRepeat = taken.has(mark.option);
    taken.add(mark.option);
    return { ...heap, mark: isRepeat ? { picked: mark.picked, isNew: mark.isNew } : mark };
  });
}

/** A zone's name is also where the zone as a whole is chosen. */
export function heading(scene: MarkedScene, { label, layout, things, place }: Area): Line {
  const count = layout === "pile" && things.length > 1 && things.at(-1) ? ` ×${things.length}` : "";
  const mark = markOf(scene, place, [undefined]);
  return marked(rich(scene.game, label + count, mark.option === undefined ? DIM : {}), mark);
}

/** How many of the places that a zone has room for are empty. */
export function freePlaces({ room = 0, things, layout }: Area): number {
  return Math.max(0, (layout === "row" ? room : Math.min(room, 1)) - things.length);
}

export function backLabel({ back, count }: Heap): string {
  return [back, count > 1 || !back ? count : ""].filter(Boolean).join(" ");
}

/** "▾↻+3×2": face down, sideways, under three counters, and the top of a pile of two. */
export function lieSigns({ lie = {}, count }: Heap): string {
  const { isPrivy, sideways, counters, x } = lie;
  return [isPrivy && "▾", sideways && "↻", counters && signed(counters), x !== undefined && count > 1 && `×${count}`]
    .filter(Boolean)
    .join("");
}

/** A zone as pictures of cards under its name. Nothing if they would take too much room. */
export function drawPictures(scene: MarkedScene, area: Area, size: FaceSize, width: number): Block | undefined {
  const heaps = markedHeaps(scene, area, false);
  if (heaps.length > MOST_PICTURES) return undefined;
  const free = freePlaces(area);
  const worded = heaps.flatMap(({ thing }) => (thing && isTextCard(thing) ? thing : []));
  const inside = textCardSize(worded, size, Math.floor(width / (heaps.length + free)) - 2);
  const draw = (isFanned: boolean): Block[] => [
    ...heaps.map((heap, at) =>
      tied(
        heap,
        heap.thing
          ? drawFace(heap.thing, size, heap.mark, inside, isFanned && at < heaps.length - 1)
          : drawBack(heap.clues.length > 0 ? cluesLine(scene.game, heap.clues) : backLabel(heap), size, heap.mark),
      ),
    ),
    ...Array<Block>(free).fill(drawOutline(size, worded.length > 0 ? inside : undefined)),
  ];
  const pictures = draw(false);
  const hasCorners = heaps.every(({ thing }) => !thing || thing.index);
  const gap = worded.length === 0 && widthOf(beside(pictures)) <= width ? 1 : 0;
  const row = pictures.length > 0 ? beside(pictures, gap) : drawOutline(size);
  const areDice = heaps.every(({ thing }) => thing?.form === "die");
  if (areDice && size === "large" && widthOf(row) > width) return drawPictures(scene, area, "medium", width);
  const corner = Math.max(FAN[size], ...heaps.map(({ thing }) => text(thing?.index?.rank ?? "").length + 1));
  const body = widthOf(row) <= width ? row : !hasCorners ? flow(pictures, width, 0) : fanned(draw(true), width, corner);
  const mostRows = area.holder === 0 || area.style === "hand" ? 2 : 1;
  if (!body || body.length > row.length * mostRows || widthOf(body) > width) return undefined;
  return [truncate(heading(scene, area), width), ...body];
}

/** A card that lies on the one before it says so on its edge, as does one that lies in a way of its own. */
function tied(heap: Heap, picture: Block): Block {
  const { host } = heap;
  if (heap.lie) stamp(picture, [text(lieSigns(heap), ACCENT)], { x: 0, y: picture.length - 1 });
  if (host !== undefined) stamp(picture, [RIDER], { x: 0, y: picture.length >> 1 });
  return picture;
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

/** Shapes need no frames. Each has what to type for it at its left. */
export function drawShapes(scene: MarkedScene, area: Area, width: number): Block {
  const pictures = markedHeaps(scene, area, false).map(({ thing, mark }) => {
    const label = selectable(markLabel(mark), mark);
    return thing?.shape
      ? beside([[label], drawShape(thing.shape, mark.focused ? ACCENT.ink : thing.paint)], Number(label.length > 0))
      : [];
  });
  return [heading(scene, area), ...flow(pictures, width)];
}
