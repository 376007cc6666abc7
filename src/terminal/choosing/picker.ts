import { makeMove, parseMove } from "../../model/move.ts";
import type { Point } from "../draw/block.ts";
import { type Direction, moveCursor } from "./cursor.ts";
import { advance, firstRealStep, isCell, type Lookup, type Option, type Step } from "./steps.ts";
import { complete, type Reading, read } from "./typing.ts";

/** A move under construction, as the screen shows it. */
export interface Picking {
  step: Step;
  /** Those of the step's options that fit what is typed. */
  matches: Option[];
  /** An index into the step's options, or -1. */
  focus: number;
  typed: string;
}

/** Builds one move from arrows, numbers and words. Nothing is played until it is whole. */
export class Picker {
  readonly #lookup: Lookup;
  /** The questions so far, each with where its cursor was. */
  readonly #asked: { step: Step; focus: number }[] = [];
  #typed = "";
  #reading: Reading;
  #focus = 0;

  constructor(first: Step, lookup: Lookup) {
    this.#lookup = lookup;
    this.#reading = untyped(first);
  }

  get picking(): Picking {
    return { step: this.#step, matches: this.#reading.matches, focus: this.#focus, typed: this.#typed };
  }

  /** Whether there is anything to take back. */
  get isUnderWay(): boolean {
    return this.#asked.length > 0 || this.#typed !== "";
  }

  get #step(): Step {
    return this.#reading.steps[this.#reading.steps.length - 1];
  }

  get #focused(): Option | undefined {
    return this.#step.options[this.#focus];
  }

  /** Passes over a first question that has only one answer. */
  async skipAhead(): Promise<void> {
    const first = this.#step;
    const step = await firstRealStep(first, this.#lookup);
    if (step !== first && this.#step === first && !this.#typed) this.#ask(step, 0);
  }

  async type(typed: string): Promise<void> {
    this.#reading = await read(this.#reading.steps[0], typed, this.#lookup);
    this.#typed = typed.trimStart();
    this.#focus = this.#step.options.indexOf(this.#reading.matches[0]);
  }

  /** Completes what is typed, or else goes on to the next option. */
  async tab(): Promise<void> {
    if (this.#typed && this.#focused) await this.type(complete(this.#typed, this.#reading, this.#focused));
    else if (!this.#typed) this.#focus = (this.#focus + 1) % this.#step.options.length;
  }

  point(anchors: ReadonlyMap<number, Point>, direction: Direction): void {
    const open = [...anchors].filter(([option]) => this.#reading.matches.includes(this.#step.options[option]));
    this.#focus = moveCursor(new Map(open), this.#focus, direction);
  }

  /** Puts the cursor on the option that is least far, unless all are infinitely so. */
  seek(distance: (option: Option) => number): void {
    const distances = this.#step.options.map(distance);
    const least = Math.min(...distances);
    if (Number.isFinite(least)) this.#focus = distances.indexOf(least);
  }

  /** Puts the cursor on the next pick of a whole move. */
  suggest(move: string): void {
    const parts = parseMove(move);
    const leadsThere = (option: Option): boolean =>
      option.move === move ||
      (option.verbs?.some(leadsThere) ?? option.words?.every((word, at) => word === parts[at]) ?? false);
    this.seek((option) => (leadsThere(option) ? 0 : Number.POSITIVE_INFINITY));
  }

  /** Drops what is typed, or else the last pick. False if there was neither. */
  back(): boolean {
    const last = this.#typed ? { step: this.#reading.steps[0], focus: 0 } : this.#asked.pop();
    if (last) this.#ask(last.step, last.focus);
    return last !== undefined;
  }

  /** Takes the option under the cursor, and gives the move once it is whole. Words that fit none go to the table to judge. */
  async accept(): Promise<string | undefined> {
    const [step, option, { steps, rest }] = [this.#step, this.#focused, this.#reading];
    if (!option) return `${makeMove(steps[0].words)} ${this.#typed}`.trim();
    const isJustASpace = this.#typed !== "" && rest.length === 0 && steps.length > 1;
    const next = isJustASpace ? step : await advance(step, option, this.#lookup);
    if (next === undefined) return undefined;
    // Several items picked one by one get a last look. Typed in one go, they have had it.
    const needsLook =
      (step.count?.max ?? 0) > 1 && option.words !== undefined && steps.length === 1 && !option.spots.some(isCell);
    if (typeof next === "string" && !needsLook) return next;
    this.#asked.push(
      ...steps
        .slice(0, isJustASpace ? -1 : undefined)
        .map((one) => ({ step: one, focus: one === step ? this.#focus : 0 })),
    );
    const following = typeof next === "string" ? lastLook(step, option, next) : next;
    const staysPut = (following.count?.picked ?? 0) > 0;
    this.#ask(following, staysPut ? Math.min(this.#focus, following.options.length - 1) : 0);
    return undefined;
  }

  #ask(step: Step, focus: number): void {
    this.#reading = untyped(step);
    this.#typed = "";
    this.#focus = focus;
  }
}

function untyped(step: Step): Reading {
  return { steps: [step], rest: [], matches: step.options, isClear: false };
}

function lastLook(step: Step, last: Option, move: string): Step {
  const options = [
    { label: "confirm", aliases: ["yes", "done"], spots: [], move, text: "Backspace changes the last pick." },
  ];
  return { game: step.game, prompt: step.prompt, options, words: [], trail: [...step.trail, last] };
}
