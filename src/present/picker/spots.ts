import type { Spot } from "../../model/decision.ts";
import { parsePlace } from "../../model/view.ts";
import { heapsOf } from "../heaps.ts";
import type { Scene } from "../scene.ts";

/** A spot as text, so that it can be looked up and kept in an attribute. */
export function spotKey(spot: Spot): string {
  if ("seat" in spot) return `seat ${spot.seat}`;
  return spot.index === undefined ? `place ${spot.place}` : `card ${spot.index} ${spot.place}`;
}

/** The card or the place that a key names. */
export function parseSpot(key: string): { place: string; index?: number } | undefined {
  const [, index, place] = /^(?:card (\d+)|place) (.*)$/s.exec(key) ?? [];
  return place === undefined ? undefined : { place, index: index === undefined ? undefined : Number(index) };
}

export function isCell(spot: Spot): boolean {
  return "place" in spot && parsePlace(spot.place).cell !== undefined;
}

/** Whether a spot can be seen, and so pointed at, on the table. A card that is buried in a pile cannot. */
export function isInSight({ game, places }: Scene, spot: Spot): boolean {
  if ("seat" in spot) return false;
  const [place, { index }] = [places.get(spot.place), spot];
  if (!place || index === undefined || !("cells" in place) || place.layout !== "pile") return place !== undefined;
  return heapsOf(game, place).some(({ indexes }) => indexes.includes(index));
}
