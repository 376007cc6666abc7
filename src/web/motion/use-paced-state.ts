import { useLayoutEffect, useState } from "preact/hooks";
import type { SeatState, Table } from "../../model/table.ts";
import type { Cards, View } from "../../model/view.ts";
import { sceneOf } from "../../present/scene.ts";

/** In milliseconds, how long a moment that would have gone unseen is shown. */
const HOLD = 900;
const MOST_FRAMES = 5;
const LONGEST_QUEUE = 10;

/** The seat's state, held back just long enough to show what came and went within one move. */
export function usePacedState(table: Table, seat: number): SeatState {
  const read = (): SeatState => {
    const state = table.state(seat);
    return { ...state, log: [...state.log] };
  };
  const [shown, show] = useState(read);

  useLayoutEffect(() => {
    let latest = read();
    let queue: { state: SeatState; hold: number }[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    show(latest);

    const advance = (): void => {
      const frame = queue.shift();
      if (frame) show(frame.state);
      timer = frame && (frame.hold || queue.length) ? setTimeout(advance, frame.hold || HOLD / 3) : undefined;
    };
    const unsubscribe = table.subscribe(() => {
      const next = read();
      // A race must be seen the moment it starts.
      const isUrgent = next.decision?.mode === "first" || next.moves < latest.moves || queue.length > LONGEST_QUEUE;
      if (isUrgent) {
        clearTimeout(timer);
        timer = undefined;
        queue = [];
      } else {
        const frames = framesBetween(latest, next);
        queue.push(...frames.map((state) => ({ state, hold: HOLD / Math.sqrt(frames.length) })));
      }
      queue.push({ state: next, hold: 0 });
      latest = next;
      if (timer === undefined) advance();
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [table, seat]);

  return shown;
}

/**
 * The moments between two states that a player would otherwise never see: where a card came to an open place and
 * left it again, as the last card of a trick does. They are rebuilt from the observations.
 */
function framesBetween(before: SeatState, after: SeatState): SeatState[] {
  const view: View = structuredClone(before.view);
  const { places } = sceneOf({ game: after.game, view });
  const frames: SeatState[] = [];
  const arrivals = new Map<string, Set<string>>();

  for (let index = before.log.length; index < after.log.length; index++) {
    const seen = after.log[index];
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
