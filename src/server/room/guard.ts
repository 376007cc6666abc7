import { watched } from "../../runtime/index.ts";
import type { Clock } from "../../session/index.ts";
import { Refused } from "../refused.ts";

/** Runs all of one table's work, and stops a piece of it that holds the thread for too long. */
export class Guard {
  /** Its tasks are guarded too, and none runs once the table has closed. */
  readonly clock: Clock;
  readonly #limit: number;
  readonly #onSlow: () => void;
  #isClosed = false;

  /** `onSlow` must close the table, whose match is then left in the middle of a step. */
  constructor(clock: Clock, limit: number, onSlow: () => void) {
    this.#limit = limit;
    this.#onSlow = onSlow;
    this.clock = {
      now: clock.now,
      after: (delay, task) =>
        clock.after(delay, () => {
          try {
            if (!this.#isClosed) this.run(task);
          } catch (error) {
            if (!this.#isClosed) throw error;
          }
        }),
    };
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  run<Answer>(work: () => Answer): Answer {
    if (!Number.isFinite(this.#limit)) return work();
    const start = performance.now();
    let [last, longest] = [start, 0];
    return watched(() => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      // The longest stretch is forgiven, since it may have been the garbage collector's or the compiler's.
      if (now - start - longest < this.#limit) return;
      if (!this.#isClosed) this.#onSlow();
      throw new Refused("The table is moving to a thread of its own.");
    }, work);
  }

  close(): void {
    this.#isClosed = true;
  }
}
