// Gestures at a free table, as the moves that they stand for.
import type { ActionOffer } from "../../model/decision.ts";
import { exactWord, HANDLINGS, type Handling, type PlaceSpot } from "../../model/handling.ts";
import { makeMove } from "../../model/move.ts";
import type { Point } from "../board.ts";
import { pilesOf } from "../heaps.ts";
import type { Scene } from "../scene.ts";
import type { Candidate, Picker } from "./picker.ts";
import { parseSpot, spotKey } from "./spots.ts";

/** One thing, by where it lies. */
export type ThingSpot = Required<PlaceSpot>;

/** Where things are let go: in a place, and there at a `point` of a surface or a `position` of a row. */
export interface Drop {
  place: string;
  point?: Point;
  position?: number;
}

/** A thing that is let go this near to the middle of one like it joins that in a pile. */
const PILING_REACH = 30;

export function handlingOf({ actions }: Picker, handling: Handling): ActionOffer | undefined {
  return actions.find((action) => action.handling === handling);
}

/** The handling as it would begin with that thing, if it may. */
export function beginning(picker: Picker, handling: Handling, thing: PlaceSpot): Candidate | undefined {
  return picker.candidatesAt([spotKey(thing)]).find(({ offer }) => offer === handlingOf(picker, handling));
}

/** The move that handles the things, without those that it may not. `words` go between the first and the others. */
export function handlingMove(
  picker: Picker,
  handling: Handling,
  things: PlaceSpot[],
  words: string[] = [],
): string | undefined {
  const [first, ...others] = things.filter((thing) => beginning(picker, handling, thing)).map(exactWord);
  const name = handlingOf(picker, handling)?.name;
  return name && first && makeMove([name, first, ...words, ...(HANDLINGS[handling].takesMore ? others : [])]);
}

/** Equal things are one choice, but a hand takes the very one that it touches. */
export function exactly(candidate: Candidate): Candidate {
  const { offer, choice, key = "" } = candidate;
  const spot = parseSpot(key);
  if (spot?.index === undefined) return candidate;
  const word = exactWord(spot);
  return { ...candidate, words: [word], choice: { ...choice, move: choice.move && makeMove([...offer.words, word]) } };
}

/** A handling that has all that it needs, ended with the further things that were selected. */
export function finished(picker: Picker, more: readonly string[]): string | undefined {
  const [offer] = picker.offers;
  if (offer.move === undefined || !picker.actionOf(offer)?.handling) return undefined;
  return makeMove([...offer.words, ...(offer.between && more.length > 0 ? ["none"] : []), ...more]);
}

/** What it means to drag things to a place. Those that were hidden stay so, as do any that are laid down `isDown`. */
export function dropMove(
  scene: Scene,
  picker: Picker,
  things: ThingSpot[],
  drop: Drop,
  isDown: boolean,
): string | undefined {
  const [first] = things;
  const [source, target] = [scene.places.get(first.place), scene.places.get(drop.place)];
  if (!source || !target) return undefined;
  const { info } = target;
  const place = exactWord({ place: drop.place });
  if (source === target && !info.isSurface)
    return drop.position === undefined ? undefined : handlingMove(picker, "arrange", things, [`${drop.position}`]);
  const limit =
    info.limits?.[info.board?.cells.findIndex(({ name }) => "name" in target && name === target.name) ?? 0] ??
    info.holds;
  if (info.board && target.things.length >= (limit ?? Number.POSITIVE_INFINITY))
    return handlingMove(picker, "capture", things, [place]);

  const isHidden = (thing: ThingSpot): boolean => {
    const { things: lying = [], lies = [] } = scene.places.get(thing.place) ?? {};
    return thing.place !== drop.place && (!lying[thing.index] || lies[thing.index]?.isPrivy === true);
  };
  const staysHidden = info.layout !== "pile" && things.some(isHidden);
  const point = info.isSurface ? (drop.point ? snapped(scene, things, drop.place, drop.point) : ["none"]) : [];
  const words = [place, ...(point[0] === "none" && things.length === 1 ? [] : point)];
  const laid = info.open && (isDown || staysHidden) ? handlingMove(picker, "lay", things, words) : undefined;
  // Two may draw from one pile at once, and each gets what is then on top.
  const isDraw =
    things.length === 1 &&
    source.info.layout === "pile" &&
    !source.things[first.index] &&
    !info.board &&
    !info.isSurface;
  const mayDraw = isDraw && picker.actions.filter(({ name }) => name === "draw").length === 1;
  return (
    laid ??
    (mayDraw
      ? makeMove(["draw", exactWord({ place: first.place }), "1", place])
      : handlingMove(picker, "put", things, words))
  );
}

function snapped({ places }: Scene, things: ThingSpot[], place: string, { x, y }: Point): string[] {
  const formOf = ({ place: where, index }: ThingSpot): string => {
    const form = places.get(where)?.things[index]?.form ?? "card";
    return form === "playing-card" ? "card" : form;
  };
  const isHeld = (index: number): boolean => things.some((thing) => thing.place === place && thing.index === index);
  const surface = places.get(place);
  const under = (surface ? pilesOf(surface) : [])
    .map((pile) => pile.findLast((index) => !isHeld(index)))
    .flatMap((index) =>
      index === undefined || formOf({ place, index }) !== formOf(things[0]) ? [] : (surface?.lies[index] ?? []),
    )
    .findLast((lie) => Math.hypot((lie.x ?? 0) - x, (lie.y ?? 0) - y) <= PILING_REACH && formOf(things[0]) !== "die");
  return [under?.x ?? x, under?.y ?? y].map((part) => `${Math.round(part) || 0}`);
}

/** Tells a thing from the others in its place while those come and go. Cards have no identity on a screen. */
export function markOf({ places }: Scene, { place, index }: ThingSpot): string {
  const { things = [], lies = [], backs = [] } = places.get(place) ?? {};
  const looks = (at: number): string =>
    lies[at]?.x === undefined ? `${things[at]?.face.name ?? backs[at] ?? ""}` : `${lies[at].x} ${lies[at].y}`;
  const earlier = things.slice(0, index).filter((_, at) => looks(at) === looks(index));
  return JSON.stringify([place, looks(index), earlier.length]);
}

/** The things that these marks still stand for. */
export function marked(scene: Scene, marks: readonly string[]): ThingSpot[] {
  const places = [...new Set(marks.map((mark): string => JSON.parse(mark)[0]))];
  const all = places.flatMap((place) => scene.places.get(place)?.things.map((_, index) => ({ place, index })) ?? []);
  const byMark = new Map(all.map((thing) => [markOf(scene, thing), thing]));
  return marks.flatMap((mark) => byMark.get(mark) ?? []);
}

/** The pile that this seat is looking through, bottom first. */
export function searched({ areas }: Scene): ThingSpot[] {
  const piles = areas.flatMap((area) => {
    const all = area.info.isSurface ? pilesOf(area) : area.layout === "pile" ? [[...area.things.keys()]] : [];
    return all.map((pile) =>
      pile.filter((index) => area.lies[index]?.isPrivy).map((index) => ({ place: area.place, index })),
    );
  });
  return piles.findLast((pile) => pile.length > 1) ?? [];
}
