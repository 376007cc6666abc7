const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** What one server will put up with, and its pace. Times are in milliseconds. docs/hosting.md lists them for hosts. */
export const LIMITS = {
  /** What a socket may leave unread before it is dropped. Its client then reconnects for a snapshot. */
  backlogBytes: 16 * 1024 * 1024,
  requests: { perSecond: 100, burst: 300 },
  /** The milliseconds that one socket's requests may hold the server for. */
  work: { perSecond: 100, burst: 1000 },
  newTables: { perSecond: 50, burst: 200 },
  tables: 2000,
  sockets: 10_000,
  /** For each address but this computer's own. */
  perAddress: { newTables: { perSecond: 0.2, burst: 30 }, sockets: 200 },
  watchersPerTable: 50,
  socketsPerToken: 8,
  movesPerMatch: 50_000,
  chatLines: 100,
  remarks: 200,
  /** How long one table may hold up the others before it moves to another thread, and how many such threads there may be. */
  slice: 150,
  annexes: 4,

  /** How often a socket is looked after, and how long it may be silent. */
  heartbeat: 5 * SECOND,
  silence: 30 * SECOND,
  /** How long a table may go unused: with nobody seated, with its game over, and otherwise. */
  idle: { empty: HOUR, over: DAY, inUse: 30 * DAY },
  /** How long a seat is held for someone who is away: before the start, and after it, once others want it. */
  away: { waiting: 10 * MINUTE, started: 15 * SECOND },
  /** How long a match is kept for its designer after it has ended. */
  keep: Number.POSITIVE_INFINITY,
  /** How long a match with no visitor and no move stays in memory. The next visitor brings it back from the store. */
  awake: 10 * MINUTE,
  sweep: 5 * SECOND,
  /** How often a server tells a shared store that it lives. */
  pulse: 500,

  botDelay: 500,
  botThought: 3 * SECOND,
  /** How long the others may keep a pause going after one person has ended it. */
  pause: 10 * SECOND,
  /** The least that is left of a turn's time when somebody comes to a table that was deserted. */
  reprieve: 10 * SECOND,
  /** What a race allows for a slow line: its round trip and `slack` for drawing, up to `most`. */
  lag: { slack: 50, most: SECOND },
};

export type Limits = typeof LIMITS;

/** A rate limit: a bucket that holds `burst` and refills steadily. */
export class TokenBucket {
  readonly #perSecond: number;
  readonly #burst: number;
  #left: number;
  #filledAt = performance.now();

  constructor({ perSecond, burst }: { perSecond: number; burst: number }) {
    this.#perSecond = perSecond;
    this.#burst = this.#left = burst;
  }

  /** Gives 0 if `cost` was spent, or else the milliseconds until it can be. */
  spend(cost: number): number {
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + ((now - this.#filledAt) / 1000) * this.#perSecond);
    this.#filledAt = now;
    if (cost > this.#left) return Math.ceil(((cost - this.#left) / this.#perSecond) * 1000);
    this.#left -= cost;
    return 0;
  }

  get isFull(): boolean {
    return this.spend(0) === 0 && this.#left >= this.#burst;
  }

  /** Spends what was known only afterwards, into debt if need be. */
  charge(cost: number): void {
    this.#left -= cost;
  }
}
