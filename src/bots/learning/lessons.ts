import type { Afterstates } from "../../runtime/search/index.ts";
import type { Takings } from "./habits.ts";

/** The positions that the players of some games moved to, and what each turned out to be worth. */
export interface Lessons {
  games: number;
  /** What the games took to play, by `Policy.work`. It is a whole number, so that any split adds up the same. */
  work: number;
  decisions: number;
  takings: Takings;
  /** For each lesson: its seat, where its features end, and the two outputs that it should have. */
  seats: Uint8Array;
  ends: Int32Array;
  targets: Float32Array;
  /** Each feature, followed by its value. */
  features: Int32Array;
}

export function totalOf(parts: readonly Lessons[], key: "games" | "work" | "decisions"): number {
  return parts.reduce((sum, part) => sum + part[key], 0);
}

export class LessonWriter {
  readonly takings: Takings = new Map();
  private games = 0;
  private decisions = 0;
  private work = 0;
  private readonly seats: number[] = [];
  private readonly ends: number[] = [];
  private readonly targets: number[] = [];
  private features = new Int32Array(1 << 16);
  private size = 0;

  /** Notes the position that the last move that was tried leads to, and gives the lesson's number. */
  add({ position, change }: Afterstates, seat: number): number {
    position.addAll(change, 1);
    if (this.size + 2 * position.size > this.features.length) {
      const larger = new Int32Array(2 * (this.size + 2 * position.size));
      larger.set(this.features);
      this.features = larger;
    }
    for (let at = 0; at < position.size; at++) {
      const feature = position.indexes[at];
      if (position.values[feature] === 0) continue;
      this.features[this.size++] = feature;
      this.features[this.size++] = position.values[feature];
    }
    this.seats.push(seat);
    this.targets.push(0, 0);
    return this.ends.push(this.size) - 1;
  }

  aim(lesson: number, win: number, margin: number): void {
    this.targets[2 * lesson] = win;
    this.targets[2 * lesson + 1] = margin;
  }

  endGame(work: number, decisions: number): void {
    this.decisions += decisions;
    this.games++;
    this.work += Math.ceil(work);
  }

  lessons(): Lessons {
    return {
      games: this.games,
      work: this.work,
      decisions: this.decisions,
      takings: this.takings,
      seats: Uint8Array.from(this.seats),
      ends: Int32Array.from(this.ends),
      targets: Float32Array.from(this.targets),
      features: this.features.slice(0, this.size),
    };
  }
}
