import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../present/board.ts";
import type { Picking } from "./use-picking.ts";

const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

const CHOICES = ".felt [role=button], .choices button";
const NEXT_CHOICES = ".felt [data-live], .choices > button";
const MAIN_BUTTON = ".my-move .primary:not(.big)";
const THINGS = ".felt :is(.thing, .cell, .site, .entry, .others .holder)[data-spots]";

/** Calls `handle` for each key that is meant for the table, and not for a text field or a dialog. */
export function useKey(handle: (event: KeyboardEvent) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTaken = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (!isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** Arrows move among the things that can be chosen, or with Shift among all. Enter or Space chooses; Escape goes back. */
export function useKeys({ picker, show }: Picking): void {
  /** Where the keyboard last was. The pointer clears it, so that only a keyboard's player has the focus moved. */
  const cursor = useRef<Point | undefined>(undefined);

  useKey((event) => {
    const focused = document.activeElement;
    const arrow = ARROWS.get(event.key);
    const isOnTable = focused instanceof HTMLElement && focused.matches(`${CHOICES}, ${THINGS}`);
    if (isOnTable) cursor.current = middleOf(focused);
    if (arrow) {
      const next = nearest(event.shiftKey ? THINGS : CHOICES, cursor.current, isOnTable ? arrow : undefined);
      if (!next) return;
      next.focus();
      cursor.current = middleOf(next);
    } else if (event.key === "Escape" || event.key === "Backspace") show(picker.previous);
    else if (event.key === "Enter" || event.key === " ") {
      const pressed =
        focused === document.body ? document.querySelector(MAIN_BUTTON) : focused?.matches("[data-spots]") && focused;
      if (!(pressed instanceof HTMLElement)) return;
      if (!event.repeat) pressed.click();
    } else return;
    event.preventDefault();
  });

  useEffect(() => {
    const forget = (): void => {
      cursor.current = undefined;
    };
    addEventListener("pointerdown", forget);
    return () => removeEventListener("pointerdown", forget);
  }, []);

  useEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused?.matches("[data-spots]:not([data-live])");
    if (cursor.current && isLost && picker.offers.length) nearest(NEXT_CHOICES, cursor.current)?.focus();
    else if (!document.querySelector("[data-dragged]")) showAChoice();
  }, [picker.offers]);
}

/** On a table too large for the window, scrolls to what can be chosen unless some of it shows. */
function showAChoice(): void {
  const frame = document.querySelector(".felt[data-scrolls]")?.getBoundingClientRect();
  const live = frame ? [...document.querySelectorAll(".felt [data-live]")] : [];
  const shows = live.map(middleOf).some(({ y }) => frame && y > frame.top && y < frame.bottom);
  if (!shows) live[0]?.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The closest match to a point, or the closest in a direction, where straying sideways counts for more. */
function nearest(selector: string, from: Point | undefined, direction?: Point): HTMLElement | undefined {
  const shown = [...document.querySelectorAll<HTMLElement>(selector)].filter(({ offsetParent }) => offsetParent);
  if (!from) return shown[0];
  const scored = shown.map((element) => {
    const middle = middleOf(element);
    const [x, y] = [middle.x - from.x, middle.y - from.y];
    if (!direction) return { element, distance: Math.hypot(x, y) };
    const ahead = x * direction.x + y * direction.y;
    const aside = Math.abs(x * direction.y - y * direction.x);
    return { element, distance: ahead > 4 ? ahead + aside * 3 : Infinity };
  });
  return scored.filter(({ distance }) => distance < Infinity).sort((a, b) => a.distance - b.distance)[0]?.element;
}
