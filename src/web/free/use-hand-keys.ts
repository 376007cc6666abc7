import { useRef } from "preact/hooks";
import type { Handling } from "../../model/handling.ts";
import type { Point } from "../../present/board.ts";
import type { ThingSpot } from "../../present/picker/handling.ts";
import { ARROWS, useKey } from "../picking/use-keys.ts";
import { type Lifted, lift } from "./drag.ts";
import { elementOfPlace, frameOf, pileAt, spotAt } from "./places.ts";
import type { Hand } from "./use-hand.ts";

const KEYS = new Map<string, Handling>(Object.entries({ f: "overturn", r: "rotate", p: "peek" } as const));
/** How far an arrow moves things on a surface, in its units. */
const STRIDE = 20;

interface Sliding {
  lifted: Lifted;
  things: ThingSpot[];
  sight: Hand["sight"];
  shift: Point;
}

/**
 * Keys act on what is selected, or else on what has the focus or is under the pointer. X selects, and with Shift a whole
 * pile. The arrows slide what is selected on a surface, until Enter puts it down.
 */
export function useHandKeys(hand: Hand | undefined): void {
  const sliding = useRef<Sliding | undefined>(undefined);
  const [first] = hand?.selected ?? [];
  const isOnSurface = !!first && !!hand?.sight.scene.places.get(first.place)?.info.isSurface;

  function slide(hand: Hand, arrow: Point): void {
    const { selected: things, sight } = hand;
    const before = sliding.current ?? { lifted: lift(things), things, sight, shift: { x: 0, y: 0 } };
    const shift = { x: before.shift.x + arrow.x * STRIDE, y: before.shift.y + arrow.y * STRIDE };
    const { scale } = frameOf(elementOfPlace(before.things[0].place) as HTMLElement);
    sliding.current = { ...before, shift };
    before.lifted.moveBy({ x: shift.x * scale.x, y: shift.y * scale.y });
  }

  async function putDown(hand: Hand | undefined, { lifted, things, sight, shift }: Sliding): Promise<void> {
    const [{ place, index }] = things;
    const { x = 0, y = 0 } = sight.scene.places.get(place)?.lies[index] ?? {};
    sliding.current = undefined;
    await hand?.drop(things, { place, point: { x: x + shift.x, y: y + shift.y } }, false, sight);
    lifted.putDown();
  }

  useKey((event) => {
    const { key, shiftKey } = event;
    const spot = spotAt(
      document.querySelector(".felt :focus-visible") ?? [...document.querySelectorAll(".felt :hover")].at(-1) ?? null,
    );
    const [arrow, handling] = [ARROWS.get(key), KEYS.get(key.toLowerCase())];
    if (sliding.current && !arrow) void putDown(key === "Escape" ? undefined : hand, sliding.current);
    else if (!hand) return;
    else if (arrow && isOnSurface && !shiftKey) slide(hand, arrow);
    else if (handling) void hand.handle(handling, first ? hand.selected : spot ? [spot] : []);
    else if (key.toLowerCase() === "x" && spot) hand.toggle(shiftKey ? pileAt(hand.sight.scene, spot) : [spot]);
    else if (key === "Escape" && hand.isSelecting) hand.setSelecting(false);
    else return;
    event.preventDefault();
  });
}
