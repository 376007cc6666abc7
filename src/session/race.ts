import type { Refusal } from "../model/table.ts";
import { type Speaker, say } from "../model/wording.ts";
import type { Clock } from "./clock.ts";

/** Nobody reacts faster, in milliseconds. A quicker claim counts as this. */
const FASTEST_REACTION = 100;

export interface Claim {
  seat: number;
  move: string;
  /** Milliseconds into the race. */
  time: number;
  answer?: (refusal: Refusal) => void;
}

export interface RaceTerms {
  game: Speaker;
  clock: Clock;
  within: number;
  /** The people who may yet make a claim. */
  people: readonly number[];
  grace(seat: number): number;
  /** Whether to wait out the bots' reactions even when no person is left in the race. */
  isWatched: boolean;
  /** Without a clock, every person answers before any bot. */
  isTimed: boolean;
  /** Gets the quickest claim, or nothing if the time ran out. */
  settle(winner: Claim | undefined): Refusal;
}

/** Judges one race by reaction times: a claim wins once no quicker one can still be on its way. */
export class Race {
  readonly #terms: RaceTerms;
  readonly #start: number;
  readonly #undecided: Set<number>;
  #claims: Claim[] = [];
  #areBotsReady = false;
  #stopTimer = (): void => {};

  constructor(terms: RaceTerms) {
    this.#terms = terms;
    this.#start = terms.clock.now();
    this.#undecided = new Set(terms.people);
  }

  /** The reported reaction, as far as it can be true: no sooner than the seat's line explains, and not in the future. */
  judge(seat: number, reported: number | undefined): number {
    if (!this.#terms.isTimed) return 0;
    const elapsed = this.#elapsed();
    const stated = reported !== undefined && Number.isFinite(reported) ? Math.min(reported, elapsed) : elapsed;
    return Math.max(stated, elapsed - this.#terms.grace(seat), Math.min(FASTEST_REACTION, this.#terms.within));
  }

  isUndecided(seat: number): boolean {
    return this.#undecided.has(seat);
  }

  /** Resolves when the race is settled. */
  claim(claim: Claim): Promise<Refusal> {
    if (claim.time > this.#terms.within) return Promise.resolve(say(this.#terms.game, "session.timeUp"));
    return new Promise((answer) => {
      this.#claims.push({ ...claim, answer });
      this.withdraw(claim.seat);
    });
  }

  withdraw(seat: number): void {
    this.#undecided.delete(seat);
    this.#review();
  }

  /** The claims of all the bots that want to move. Nothing is settled before they are in. */
  enterBots(claims: readonly Claim[]): void {
    this.#claims.push(...claims.filter(({ time }) => time <= this.#terms.within));
    this.#areBotsReady = true;
    this.#review();
  }

  cancel(why: string): void {
    this.#stopTimer();
    for (const { answer } of this.#claims.splice(0)) answer?.(why);
  }

  #elapsed(): number {
    return this.#terms.clock.now() - this.#start;
  }

  #review(): void {
    this.#stopTimer();
    if (!this.#areBotsReady) return;
    const [best] = this.#claims.sort((a, b) => a.time - b.time);
    const wait = this.#waitFor(best);
    if (wait <= 0) this.#settle(best);
    else if (Number.isFinite(wait)) this.#stopTimer = this.#terms.clock.after(wait, () => this.#settle(best));
  }

  #waitFor(best: Claim | undefined): number {
    const { within, grace, isTimed, isWatched } = this.#terms;
    if (this.#undecided.size === 0 && !(isTimed && isWatched)) return 0;
    if (!isTimed) return best?.answer ? 0 : Number.POSITIVE_INFINITY;
    if (this.#undecided.size === 0 && !best) return 0;
    return (best?.time ?? within) + Math.max(0, ...Array.from(this.#undecided, grace)) - this.#elapsed();
  }

  #settle(winner: Claim | undefined): void {
    const claims = this.#claims.splice(0);
    const refusal = this.#terms.settle(winner);
    for (const claim of claims) claim.answer?.(claim === winner ? refusal : say(this.#terms.game, "session.beaten"));
  }
}
