import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../present/board.ts";
import type { Picking } from "./use-picking.ts";

export const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

const CHOICES = ".felt [role=button], .choices :is(button:enabled, .amount input, .typed input)";
const NEXT_CHOICES = ".felt [data-live], .choices > button:enabled, .options button:enabled";
const MAIN_BUTTON = ".my-move .primary:enabled:not(.big)";
const THINGS = ".felt :is(.thing, .cell, .site, .entry, .others .holder)[data-spots]";

/** In pixels, around what is scrolled into sight. */
const MARGIN = 12;

/** Calls `handle` for each key that is meant for the table, and not for a text field or a dialog. */
export function useKey(handle: (event: KeyboardEvent) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTaken =
        event.target instanceof Element && event.target.closest(`dialog, select, ${fieldsUsing(event.key)}`);
      if (!isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** The fields of the dock leave Escape to the table, and an amount leaves it the arrows that lead sideways. */
function fieldsUsing(key: string): string {
  if (key === "Escape") return "input:not(.dock input)";
  return key === "ArrowLeft" || key === "ArrowRight" ? "input:not(.amount input)" : "input";
}

/** Arrows move among the things that can be chosen, or with Shift among all. Enter or Space chooses; Escape goes back. */
export function useKeys({ picker, show }: Picking, isActive: boolean): void {
  /** Where the keyboard last was. The pointer clears it, so that only a keyboard's player has the focus moved. */
  const cursor = useRef<Point | undefined>(undefined);

  useKey((event) => {
    if (!isActive || event.defaultPrevented) return;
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
    const isLost = focused === document.body || focused?.matches("[data-spots]:not([data-live]), :disabled");
    const next = cursor.current && isLost && picker.offers.length > 0;
    if (next)
      (
        nearest(NEXT_CHOICES, cursor.current) ?? nearest(`${MAIN_BUTTON}, .amount input, .typed input`, cursor.current)
      )?.focus();
    else if (!document.querySelector("[data-dragged]")) showChoices(!picker.series?.items.length);
  }, [picker.offers]);
}

/**
 * On a table too large for the window, scrolls to what can be chosen: to all of it if that fits and `mayShift`, and
 * otherwise only if none of it shows.
 */
function showChoices(mayShift: boolean): void {
  const felt = document.querySelector(".felt[data-scrolls]");
  const boxes = [...(felt?.querySelectorAll("[data-live]") ?? [])].map((one) => one.getBoundingClientRect());
  if (!felt || boxes.length === 0) return;
  const frame = felt.getBoundingClientRect();
  const all = { top: Math.min(...boxes.map(({ top }) => top)), bottom: Math.max(...boxes.map(({ bottom }) => bottom)) };
  const fits = mayShift && all.bottom - all.top < frame.height - 2 * MARGIN;
  if (!fits && boxes.some(({ top, bottom }) => top >= frame.top && bottom <= frame.bottom)) return;
  const { top, bottom } = fits ? all : boxes[0];
  felt.scrollBy({ top: Math.min(top - MARGIN - frame.top, Math.max(0, bottom + MARGIN - frame.bottom)) });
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
