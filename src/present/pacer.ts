import type { SeatState } from "../model/table.ts";
import { type Moment, momentsBetween } from "./moments.ts";
import { isRace } from "./picker/picker.ts";

/** In milliseconds, how long each move is shown while the screen catches up. */
const BEAT = 300;
/** A screen that is further behind than this gives up, and shows the present. */
const LONGEST_QUEUE = 16;

type Frame = Pick<Moment, "state"> & Partial<Moment>;

/** What to show now. */
export interface Showing {
  state: SeatState;
  /** When to ask again. It is missing once the screen shows the present. */
  until?: number;
  /** The game waits for this seat, and cannot be answered from `state`. */
  isKeptWaiting: boolean;
}

/** Holds a seat's screen back just long enough to read what decided the play. The screen brings the clock. */
export class Pacer {
  #latest: SeatState;
  /** The first is on the screen, and the last is the present. */
  #frames: Frame[] = [];
  /** When the first frame came on the screen. */
  #since: number | undefined = -Infinity;
  /** When the screen first showed a log of each length, of late. */
  #sightings: { length: number; time: number }[] = [];

  constructor(state: SeatState) {
    this.#latest = kept(state);
    this.skip();
  }

  /** Call this after every change of the table. */
  tell(state: SeatState): void {
    const [before, after] = [this.#latest, kept(state)];
    this.#latest = after;
    const isUndone = after.moves < before.moves || after.log.length < before.log.length;
    // A race must be seen the moment it starts.
    if (isUndone || isRace(after.decision) || this.#frames.length > LONGEST_QUEUE) this.skip();
    else if (after.log.length === before.log.length) this.#frames[this.#frames.length - 1] = { state: after };
    else this.#frames.push(...momentsBetween(before, after), { state: after });
  }

  /** Goes to the present, and takes all before it as read. Call this when the player acts, or will not wait. */
  skip(): void {
    this.#frames = [{ state: this.#latest }];
    this.#since = -Infinity;
    this.#sightings = [{ length: this.#latest.log.length, time: -Infinity }];
  }

  showing(now: number): Showing {
    for (; this.#frames.length > 1; this.#frames.shift()) {
      const [{ state, topic, hold = 0 }, next] = this.#frames;
      const sighted = this.#sightings.find(({ length }) => topic !== undefined && length > topic)?.time ?? now;
      // A moment shows all that the state before it did.
      const beat = next.topic === undefined ? BEAT : 0;
      const until = topic === undefined ? (this.#since ?? now) + beat : sighted + hold;
      if (until > now) return this.#held(state, until, now);
      this.#since = undefined;
    }
    this.#sight(this.#latest, now);
    // Only a queue is spaced out: news that finds the screen idle is shown at once.
    this.#since = -Infinity;
    return { state: this.#latest, isKeptWaiting: false };
  }

  #held(state: SeatState, until: number, now: number): Showing {
    this.#sight(state, now);
    const { decision, notice } = this.#latest;
    const isAsked = Boolean(decision?.actions.length) || decision?.mode === "pause";
    const isCurrent = state.decision !== undefined && state.decision.id === decision?.id;
    const past = state.decision?.mode === "pause" || state.decision?.actions.length ? undefined : state.decision;
    return {
      state: { ...state, notice, decision: isCurrent ? decision : past },
      until,
      isKeptWaiting: isAsked && !isCurrent,
    };
  }

  #sight({ log }: SeatState, now: number): void {
    this.#since ??= now;
    if (this.#sightings.some(({ length }) => length >= log.length)) return;
    this.#sightings = [...this.#sightings.slice(-LONGEST_QUEUE), { length: log.length, time: now }];
  }
}

/** A table goes on adding to the log that it gave out. */
function kept(state: SeatState): SeatState {
  return { ...state, log: [...state.log] };
}
