import type { HTMLAttributes } from "preact";
import type { Spot } from "../../model/decision.ts";
import { say } from "../../model/wording.ts";
import type { Candidate } from "../../present/picker/picker.ts";
import { spotKey } from "../../present/picker/spots.ts";
import type { Picking } from "./use-picking.ts";

type SpotAttributes = Record<`data-${string}`, string | undefined> &
  Pick<HTMLAttributes<HTMLElement>, "tabIndex" | "aria-label" | "aria-pressed"> & {
    role: "button" | "img" | "group";
    ref(element: HTMLElement | null): void;
  };

/** Makes an element stand for some spots. The felt handles its clicks, keys and drags. */
export function standFor(
  { picker, hinted, received }: Picking,
  spots: Spot[],
  label: string,
  hasParts = false,
  ref?: { current: HTMLElement | null },
): SpotAttributes {
  const keys = spots.map(spotKey);
  const picked = keys.filter((key) => picker.picked.has(key)).length;
  const isPicked = picked > 0;
  // A place stands for itself, and for the only piece on it.
  const isHeap = spots.filter((spot) => "index" in spot).length > 1;
  const isNew = keys.some((key) => received.has(key));
  const candidates = picker.candidatesAt(keys);
  const isLive = candidates.length > 0;
  const note = noteOf(candidates);
  const tally = isPicked && isHeap && say(picker.game, "picker.tally", { picked });
  const isButton = isLive || isPicked;
  const name = [label, note, tally, isNew && say(picker.game, "page.justReceived")].filter(Boolean).join(", ");
  return {
    "data-spots": JSON.stringify(keys),
    "data-live": isLive ? "" : undefined,
    "data-picked": isPicked ? String(isHeap ? picked : "") : undefined,
    "data-new": isNew ? "" : undefined,
    "data-hinted": keys.some((key) => hinted.has(key)) ? "" : undefined,
    role: isButton ? "button" : hasParts ? "group" : "img",
    tabIndex: isButton ? 0 : -1,
    "aria-label": isButton ? undefined : name,
    ref(element) {
      if (element && ref) ref.current = element;
      if (element) nameButton(element, isButton ? name : undefined);
    },
    "aria-pressed": isPicked || undefined,
  };
}

/**
 * An `aria-label` would take the place of the words that a button shows, by which voice control calls it. So a button
 * with words gets its name as one more child, beside them.
 */
function nameButton(element: HTMLElement, name: string | undefined): void {
  const spoken = element.querySelector(":scope > .spoken");
  const hasWords = name !== undefined && Boolean(element.textContent?.trim());
  if (!hasWords) spoken?.remove();
  if (name === undefined) return;
  const named = hasWords ? (spoken ?? element.appendChild(spokenChild())) : element;
  if (hasWords) element.removeAttribute("aria-label");
  if (named.getAttribute("aria-label") !== name) named.setAttribute("aria-label", name);
}

function spokenChild(): HTMLElement {
  const child = Object.assign(document.createElement("span"), { className: "spoken" });
  child.setAttribute("role", "img");
  return child;
}

/** What the game says of choosing a thing, such as the points that it would score. */
export function noteOf(candidates: Candidate[]): string | undefined {
  return candidates.find(({ choice }) => choice.note)?.choice.note;
}

/** The innermost thing on the table that an event's target is part of. */
export function thingAt(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>("[data-spots]")) || undefined;
}

export function keysOf(thing: HTMLElement | undefined): string[] {
  return JSON.parse(thing?.dataset.spots ?? "[]");
}

/** The spots of a thing, then of whatever it lies in. */
export function keysAround(thing: HTMLElement | undefined): string[] {
  return thing ? [...keysOf(thing), ...keysAround(thingAt(thing.parentElement))] : [];
}
