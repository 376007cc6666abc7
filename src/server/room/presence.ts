import { Refused } from "../refused.ts";
import type { Visit } from "./visit.ts";

/** Who is connected to a table, and since when the others have not been. */
export class Presence {
  readonly visits = new Set<Visit>();
  /** When somebody last came to the table while it was deserted, or left it so. */
  #changedAt = Date.now();
  readonly #lastSeenAt: number;
  readonly #leftAt = new Map<string, number>();

  /** Whoever has not been here since the table was loaded is taken to have left at that time. */
  constructor(lastSeenAt: number) {
    this.#lastSeenAt = lastSeenAt;
  }

  add(visit: Visit, mostPerToken: number): void {
    if (this.#of(visit.key).length >= mostPerToken) throw new Refused("You have this table open too many times.");
    if (this.visits.add(visit).size === 1) this.#changedAt = Date.now();
  }

  remove(visit: Visit, isMissed: boolean): void {
    if (this.visits.delete(visit) && this.visits.size === 0) this.#changedAt = Date.now();
    if (isMissed) this.#leftAt.set(visit.key, Date.now());
  }

  /** Nothing if they are away. */
  lag(key: string): number | undefined {
    const lags = this.#of(key).map(({ lag }) => lag);
    return lags.length > 0 ? Math.max(...lags) : undefined;
  }

  has(key: string): boolean {
    return this.#of(key).length > 0;
  }

  isAwayFor(key: string, time: number): boolean {
    return !this.has(key) && Date.now() - (this.#leftAt.get(key) ?? this.#lastSeenAt) >= time;
  }

  /** After a restart everyone is away, and the first to be back must not find the others gone. */
  isAttendedFor(time: number): boolean {
    return this.visits.size > 0 && Date.now() - this.#changedAt >= time;
  }

  isDesertedFor(time: number): boolean {
    return this.visits.size === 0 && Date.now() - this.#changedAt >= time;
  }

  #of(key: string): Visit[] {
    return [...this.visits].filter((visit) => visit.key === key);
  }
}
