import type { GameEvent } from "../../model/observation.ts";
import { includes } from "../machine/sight.ts";

/** Makes a text small, and gives the way to have it back. */
export type Packer = (text: string) => () => string;

/** This many events are stowed at a time, once there are some more than that. */
const STRETCH = 512;
const AT_HAND = 32;

/** Old events that are packed away, and how many each seat had seen before them. */
interface Stretch {
  counts: readonly number[];
  unpack(): string;
}

/**
 * What each seat of a match has seen happen. Seats mostly see the same, so an event is kept once, with the set of seats
 * that saw it so. A list for each seat would be half of a long match's memory.
 */
export class Chronicle {
  private stowed: Stretch[] = [];
  /** Those after the stowed ones. */
  private events: GameEvent[] = [];
  private seats: number[] = [];
  /** By seat, watchers first: how many events it has seen. */
  counts: number[];

  constructor(seats: number) {
    this.counts = Array(seats).fill(0);
  }

  /** It only grows, so this marks a moment to go back to. */
  get size(): number {
    return this.stowed.length * STRETCH + this.events.length;
  }

  /** An event that equals the last is joined to it, unless that one is from before the size `since`. */
  add(event: GameEvent, seat: number, since: number): void {
    const last = this.events.length - 1;
    if (this.size > since && this.events[last] === event && !includes(this.seats[last], seat))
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
    for (let at = this.events.length - 1, number = this.counts[seat]; number > from; at--) {
      if (at < 0) at += this.unstow();
      if (includes(this.seats[at], seat) && --number < to) found.push(this.events[at]);
    }
    return found.reverse();
  }

  /** Forgets what came after it had that size. */
  cut(size: number): void {
    const [later] = this.stowed.splice(Math.ceil(size / STRETCH));
    if (later) [this.counts, this.events, this.seats] = [[...later.counts], [], []];
    if (size < this.stowed.length * STRETCH) this.unstow();
    this.events.length = size - this.stowed.length * STRETCH;
    this.counts = this.countsWithout(this.seats.splice(this.events.length));
  }

  /** A copy of it as it was at that size. */
  at(size: number): Chronicle {
    const copy = new Chronicle(0);
    [copy.stowed, copy.events, copy.seats] = [this.stowed.slice(), this.events.slice(), this.seats.slice()];
    copy.counts = this.counts;
    copy.cut(size);
    return copy;
  }

  /** Packs all but the latest events away. They come back by themselves when they are asked for. */
  stow(pack: Packer): void {
    while (this.events.length >= STRETCH + AT_HAND) {
      const counts = this.countsWithout(this.seats);
      const json = JSON.stringify([this.events.splice(0, STRETCH), this.seats.splice(0, STRETCH)]);
      this.stowed.push({ counts, unpack: pack(json) });
    }
  }

  /** Brings the last stretch back, and gives its length. */
  private unstow(): number {
    const [events, seats]: [GameEvent[], number[]] = JSON.parse((this.stowed.pop() as Stretch).unpack());
    [this.events, this.seats] = [events.concat(this.events), seats.concat(this.seats)];
    return events.length;
  }

  private countsWithout(latest: readonly number[]): number[] {
    return this.counts.map((count, seat) =>
      latest.reduce((left, seats) => left - Number(includes(seats, seat)), count),
    );
  }
}
