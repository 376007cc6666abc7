import type { Point } from "../../present/board.ts";
import { beginning, type Drop, type ThingSpot } from "../../present/picker/handling.ts";
import { spotKey } from "../../present/picker/spots.ts";
import { ghostOf } from "../motion/flights.tsx";
import { SLACK, swallowClick } from "../picking/drag.ts";
import { dropAt, elementOfThing, pileAt, spotAt } from "./places.ts";
import type { Hand } from "./use-hand.ts";

/** The thing that this page's player is dragging, for their pointer to tell of. */
export let carried: ThingSpot | undefined;

/** Follows a press at a free table. A drag takes the thing, or all that is selected with it, or by its count a whole pile. */
export function watchForCarry(press: PointerEvent, hand: Hand): void {
  const { sight, selected } = hand;
  const spot = spotAt(press.target);
  if (!spot || press.button !== 0 || !press.isPrimary || !beginning(sight.picker, "put", spot)) return;
  const others = selected.filter((thing) => spotKey(thing) !== spotKey(spot));
  const isByCount = press.target instanceof Element && press.target.matches(".count");
  const things = others.length < selected.length ? [spot, ...others] : isByCount ? pileAt(sight.scene, spot) : [spot];
  follow(press, things, (drop, isDown) => hand.drop(things, drop, isDown, sight));
}

/** The same for a designer, who may put any one thing anywhere. */
export function watchForArranging(press: PointerEvent, onDrop: (thing: ThingSpot, place: string) => void): void {
  const spot = spotAt(press.target);
  if (spot && press.isPrimary) follow(press, [spot], ({ place }) => place === spot.place || onDrop(spot, place));
}

function follow(press: PointerEvent, things: ThingSpot[], onDrop: (drop: Drop, hasShift: boolean) => unknown): void {
  let lifted: Lifted | undefined;
  const done = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), done);
  const shiftOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX - press.clientX,
    y: clientY - press.clientY,
  });
  const letGo = (): void => {
    done.abort();
    carried = undefined;
  };
  const cancel = (): void => {
    letGo();
    lifted?.putDown();
  };

  listen("pointermove", (event) => {
    const shift = shiftOf(event);
    if (!lifted && Math.hypot(shift.x, shift.y) < SLACK) return;
    lifted ??= lift(things);
    [carried] = things;
    lifted.moveBy(shift);
  });
  listen("pointercancel", cancel);
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), done);
  listen("pointerup", async (event) => {
    letGo();
    if (!lifted) return;
    swallowClick();
    const { x, y } = shiftOf(event);
    const { middle, elements, putDown } = lifted;
    const drop = dropAt({ x: event.clientX, y: event.clientY }, { x: middle.x + x, y: middle.y + y }, elements);
    // They stay where they were let go until the server has answered.
    if (drop) await onDrop(drop, event.shiftKey);
    putDown();
  });
}

export interface Lifted {
  elements: HTMLElement[];
  /** Where the first one's middle was. */
  middle: Point;
  moveBy(shift: Point): void;
  putDown(): void;
}

/** Copies of the things follow the hand, since a surface would cut the things themselves off at its edge. */
export function lift(things: readonly ThingSpot[]): Lifted {
  const elements = [...new Set(things.flatMap((thing) => elementOfThing(thing) ?? []))];
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const layer = Object.assign(document.createElement("div"), { className: "carried", inert: true });
  for (const [at, element] of elements.entries()) {
    const [ghost, { x, y, width, height }] = [ghostOf(element), boxes[at]];
    if (ghost) Object.assign(ghost.style, { left: `${x + width / 2}px`, top: `${y + height / 2}px` });
    ghost?.classList.toggle("sideways", element.matches(".sideways"));
    layer.append(ghost ?? "");
    element.dataset.lifted = "";
  }
  document.querySelector(".table-screen")?.append(layer);
  const { x = 0, y = 0, width = 0, height = 0 } = boxes[0] ?? {};
  return {
    elements,
    middle: { x: x + width / 2, y: y + height / 2 },
    moveBy(shift) {
      layer.style.translate = `${shift.x}px ${shift.y}px`;
    },
    putDown() {
      layer.remove();
      for (const element of elements) delete element.dataset.lifted;
    },
  };
}
