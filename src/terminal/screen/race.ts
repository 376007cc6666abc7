import type { Table } from "../../model/table.ts";
import { spaced } from "../../model/words.ts";
import { raceCall } from "../../present/picker/picker.ts";
import type { Key } from "./screen.ts";

/** Far apart on a keyboard, for people who share one. */
const SHARED_KEYS = ["a", "l", "v", "m", "q", "p", "z", "g"];

/** A key that is held down repeats faster than this. */
const REPEAT_MS = 100;

/** Keys that were on their way while the cards were being drawn have arrived by then. */
const SETTLE_MS = 20;

export interface Call {
  seat: number;
  move: string;
  /** What the call is called. */
  label: string;
}

/** What each person at this screen can call, if the game waits on a race that one key each can answer. */
export function callsOf(table: Table): Call[] | undefined {
  const calls: Call[] = [];
  for (const seat of table.seats) {
    const { decision, game } = table.state(seat);
    const call = raceCall(game, decision);
    if (!call) return undefined;
    const label = decision?.actions.find(({ move }) => move === call.move)?.label;
    if (call.move) calls.push({ seat, move: call.move, label: label ?? spaced(call.move) });
  }
  return calls;
}

/** Each person's key, and the judging of whether a press counts. */
export class RaceKeys {
  readonly #keys = new Map<number, string>();
  /** When each key was last pressed too early. */
  readonly #early = new Map<string, number>();
  #race: { id: number; shownAt: number } | undefined;

  constructor(seats: readonly number[]) {
    seats.forEach((seat, index) => {
      this.#keys.set(seat, seats.length === 1 ? " " : (SHARED_KEYS[index] ?? String(index - SHARED_KEYS.length)));
    });
  }

  nameOf(seat: number): string {
    const key = this.#keys.get(seat) ?? "";
    return key === " " ? "Space" : key.toUpperCase();
  }

  seatOf({ char }: Key): number | undefined {
    return [...this.#keys].find(([, key]) => key === char?.toLowerCase())?.[0];
  }

  /** Whoever had the key gets this seat's old one. */
  assign(seat: number, key: Key & { char: string }): void {
    const other = this.seatOf(key);
    if (other !== undefined) this.#keys.set(other, this.#keys.get(seat) ?? "");
    this.#keys.set(seat, key.char.toLowerCase());
  }

  /** The screen has just shown this race, or none. */
  shown(id: number | undefined, now: number): void {
    if (id !== this.#race?.id) this.#race = id === undefined ? undefined : { id, shownAt: now };
  }

  /** Milliseconds since the race was shown. Nothing if the key went down before then, even if it is still held. */
  reaction({ name }: Key, now: number): number | undefined {
    const isHeld = now - (this.#early.get(name) ?? Number.NEGATIVE_INFINITY) < REPEAT_MS;
    if (this.#race && now - this.#race.shownAt >= SETTLE_MS && !isHeld) return Math.round(now - this.#race.shownAt);
    this.#early.set(name, now);
    return undefined;
  }
}
