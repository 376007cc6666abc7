import type { GameEvent } from "../../model/observation.ts";
import { includes } from "../machine/sight.ts";

/**
 * What each seat of a match has seen happen. Seats mostly see the same, so an event is kept once, with the set of seats
 * that saw it so. A list for each seat would be half of a long match's memory.
 */
export class Chronicle {
  private events: GameEvent[] = [];
  private seats: number[] = [];
  /** By seat, watchers first: how many events it has seen. */
  readonly counts: number[];

  constructor(seats: number) {
    this.counts = Array(seats).fill(0);
  }

  /** It only grows, so this marks a moment to go back to. */
  get size(): number {
    return this.events.length;
  }

  /** An event that equals the last is joined to it, unless that one is from before the size `since`. */
  add(event: GameEvent, seat: number, since: number): void {
    const last = this.size - 1;
    if (last >= since && this.events[last] === event && !includes(this.seats[last], seat))
      this.seats[last] |= 1 << seat;
    else {
      this.events.push(event);
      this.seats.push(1 << seat);
    }
    this.counts[seat]++;
  }

  /** Some of the seat's events, by their numbers among its own. The search is from the end, where most are wanted. */
  seenBy(seat: number, from = 0, to = this.counts[seat]): GameEvent[] {
    const found: GameEvent[] = [];
    for (let at = this.size - 1, number = this.counts[seat]; number > from; at--)
      if (includes(this.seats[at], seat) && --number < to) found.push(this.events[at]);
    return found.reverse();
  }

  /** Forgets what came after it had that size. */
  cut(size: number): void {
    this.events.length = size;
    for (const seats of this.seats.splice(size))
      for (const seat of this.counts.keys()) if (includes(seats, seat)) this.counts[seat]--;
  }

  /** A copy of it as it was at that size. */
  at(size: number): Chronicle {
    const copy = new Chronicle(0);
    [copy.events, copy.seats] = [this.events.slice(), this.seats.slice()];
    copy.counts.push(...this.counts);
    copy.cut(size);
    return copy;
  }
}
