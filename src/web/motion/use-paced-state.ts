import { useLayoutEffect, useState } from "preact/hooks";
import type { SeatState, Table } from "../../model/table.ts";
import { framesBetween } from "./frames.ts";

const HOLD = 900;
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
