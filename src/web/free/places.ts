// From points of the screen to things and places of the table, and back.
import type { Point } from "../../present/board.ts";
import { pilesOf } from "../../present/heaps.ts";
import type { Drop, ThingSpot } from "../../present/picker/handling.ts";
import { parseSpot, spotKey } from "../../present/picker/spots.ts";
import type { Scene } from "../../present/scene.ts";
import { keysOf, thingAt } from "../picking/spots.ts";

/** The top thing that an element stands for. */
export function spotAt(target: EventTarget | null): ThingSpot | undefined {
  const { place, index } = parseSpot(keysOf(thingAt(target))[0] ?? "") ?? {};
  return place === undefined || index === undefined ? undefined : { place, index };
}

/** The things of its pile on a surface, top first. Anywhere else, the thing alone. */
export function pileAt({ places }: Scene, { place, index }: ThingSpot): ThingSpot[] {
  const lying = places.get(place);
  const pile = lying?.info.isSurface ? pilesOf(lying).find((indexes) => indexes.includes(index)) : undefined;
  return (pile ?? [index]).toReversed().map((at) => ({ place, index: at }));
}

export function elementOfPlace(place: string): HTMLElement | null {
  return document.querySelector(`.felt [data-place="${CSS.escape(place)}"]`);
}

/** What is drawn of a thing, unless it is buried. */
export function elementOfThing(thing: ThingSpot): HTMLElement | undefined {
  const place = elementOfPlace(thing.place);
  const all = place ? [...place.querySelectorAll<HTMLElement>("[data-spots]"), place] : [];
  const standing = all.find((element) => keysOf(element).includes(spotKey(thing)));
  return standing?.matches(".thing") ? standing : (standing?.querySelector<HTMLElement>(".thing") ?? undefined);
}

export function placeUnder({ x, y }: Point): HTMLElement | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>(".felt [data-place]") ?? undefined;
}

/** How a place's own measure lies on the screen: a surface's units, or else hundredths of its size. */
export function frameOf(place: HTMLElement): { origin: Point; scale: Point } {
  const plane = place.querySelector<HTMLElement>(".surface-plane");
  const { x, y, width, height } = (plane ?? place).getBoundingClientRect();
  const scale = Number(plane?.dataset.scale);
  return { origin: { x, y }, scale: plane ? { x: scale, y: scale } : { x: width / 100, y: height / 100 } };
}

export function pointIn(place: HTMLElement, { x, y }: Point): Point {
  const { origin, scale } = frameOf(place);
  return { x: Math.round((x - origin.x) / scale.x), y: Math.round((y - origin.y) / scale.y) };
}

/** Where things land if the pointer lets go at `at`, with the middle of the first at `middle`. */
export function dropAt(at: Point, middle: Point, held: readonly Element[]): Drop | undefined {
  const element = placeUnder(at);
  const place = element?.dataset.place;
  if (!element || place === undefined) return undefined;
  if (element.matches(".surface")) return { place, point: pointIn(element, middle) };
  const others = [...element.querySelectorAll(".thing")].filter((thing) => !held.includes(thing));
  const isBefore = ({ left, width, top, bottom }: DOMRect): boolean =>
    bottom < at.y || (top <= at.y && left + width / 2 < middle.x);
  return { place, position: 1 + others.filter((thing) => isBefore(thing.getBoundingClientRect())).length };
}
