import type { Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import type { Cards, View } from "../../model/view.ts";
import { sceneOf } from "../../present/scene.ts";

const MOST_FRAMES = 5;

/**
 * The moments between two states that a player would otherwise never see: where a card came to an open place and
 * left it again, as the last card of a trick does. They are rebuilt from the observations.
 */
export function framesBetween(before: SeatState, after: SeatState): SeatState[] {
  const view: View = structuredClone(before.view);
  const { places } = sceneOf({ game: after.game, view });
  const frames: SeatState[] = [];
  const arrivals = new Map<string, Set<string>>();

  for (let index = before.log.length; index < after.log.length; index++) {
    const seen: Observation | undefined = after.log[index];
    if (seen?.type !== "move") continue;
    if (seen.cards.some((face) => face && arrivals.get(seen.from ?? "")?.has(face.name))) {
      const log = after.log.slice(0, index);
      frames.push({ ...after, view: structuredClone(view), log, decision: undefined, result: undefined });
      arrivals.clear();
      if (frames.length > MOST_FRAMES) return [];
    }
    const [from, to] = [places.get(seen.from ?? ""), places.get(seen.to ?? "")];
    const isShown = to && (to.info.open || to.cards.some(Boolean));
    for (const face of seen.cards) {
      if (from) removeOne(from.cards, face?.name);
      to?.cards.push(isShown ? face : null);
      if (face && seen.to && to?.info.open) {
        arrivals.set(seen.to, (arrivals.get(seen.to) ?? new Set<string>()).add(face.name));
      }
    }
  }
  return frames;
}

function removeOne(cards: Cards, name: string | undefined): void {
  const index = cards.findLastIndex((face) => face?.name === name);
  cards.splice(index < 0 ? cards.lastIndexOf(null) : index, 1);
}
