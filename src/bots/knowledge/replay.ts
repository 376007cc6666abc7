import {
  actionName,
  DONE,
  PASS,
  type Path,
  type Random,
  type Snapshot,
  type TraceListener,
  unlessFaulty,
} from "../../runtime/search/index.ts";
import type { InfoState, ObservedMove } from "./knowledge.ts";
import type { ForwardModel } from "./model.ts";

/** A determinization: a whole position that fits all that a seat was shown. */
export interface World {
  snapshot: Snapshot;
  /** The guesses that led to it, in the first stretch of play that needed any. In a guessing game, they are the code. */
  secret: readonly number[];
}

/** Guesses to make, in order. Where one is missing or impossible, another is made. */
export type GuessPlan = readonly (number | undefined)[];

/** Supplies what a seat did not see of a stretch of play: hidden dice and shuffles, and other seats' hidden picks. */
export class Guesser implements Random {
  readonly taken: number[] = [];
  /** The product of the numbers of options that it met. */
  ways = 1;
  /** For each guess taken, the option after it. */
  private readonly alternatives: (number | undefined)[] = [];

  /** Beyond the plan it guesses at random or, without `random`, takes the first option. */
  constructor(
    private readonly plan: GuessPlan,
    private readonly random?: Random,
  ) {}

  below(bound: number): number {
    const planned = this.plan[this.taken.length] ?? -1;
    const index = planned >= 0 && planned < bound ? planned : (this.random?.below(bound) ?? 0);
    return this.take(index, index + 1 < bound ? index + 1 : undefined, bound);
  }

  among(options: readonly number[]): number {
    const planned = options.indexOf(this.plan[this.taken.length] ?? Number.NaN);
    const index = planned >= 0 ? planned : (this.random?.below(options.length) ?? 0);
    return this.take(options[index], options[index + 1], options.length);
  }

  /** The plan that comes after this one in a depth-first search of all guesses. */
  nextPlan(): GuessPlan | undefined {
    const at = this.alternatives.findLastIndex((item) => item !== undefined);
    return at < 0 ? undefined : [...this.taken.slice(0, at), this.alternatives[at]];
  }

  private take(item: number, alternative: number | undefined, ways: number): number {
    this.taken.push(item);
    this.alternatives.push(alternative);
    this.ways *= ways;
    return item;
  }
}

/** Plays the stretch before an information state again in a world, with what the seat saw and guesses for the rest. */
export class Replay implements TraceListener {
  /** Whether the seat would have been shown just what it was. */
  readonly fits: boolean;
  /** Whether it ran to its end. If so, the tracer's state holds the world that came of it. */
  readonly isWhole: boolean;
  /** Whether it swapped cards between two places, which earlier observations may not allow. */
  hasSwappedPlaces = false;
  /** How many observations came out right before the first that did not, and how many guesses were made by then. */
  agreed = 0;
  guessesBeforeMiss: number | undefined;

  /** With `maySwap`, a hidden card that is about to be shown is swapped with one of the kind that the seat really saw. */
  constructor(
    private readonly model: ForwardModel,
    private readonly seat: number,
    from: Snapshot,
    private readonly info: InfoState,
    private readonly guesser: Guesser,
    private readonly maySwap: boolean,
  ) {
    const { tracer } = model;
    tracer.begin(from, seat, this);
    tracer.drawChance(guesser, info.trace?.rolls);
    const hash = unlessFaulty(() =>
      info.moves.every((move) => this.answer(move)) ? tracer.run(true).hash : undefined,
    );
    this.isWhole = hash !== undefined;
    this.fits = hash === info.trace?.hash;
  }

  noted(hash: number): void {
    if (hash === this.info.trace?.hashes[this.agreed]) this.agreed++;
    else this.guessesBeforeMiss ??= this.guesser.taken.length;
  }

  moving(card: number, from: number, to: number): void {
    const { inspector } = this.model.tracer.state;
    if (from !== 0 && (inspector.seesBacks(this.seat, from) || inspector.seesBacks(this.seat, to)))
      this.swapIn(card, []);
  }

  revealed(cards: readonly number[]): void {
    for (const [at, card] of cards.entries()) this.swapIn(card, cards.slice(0, at));
  }

  /** Makes the card the kind that the seat saw next. `earlier` are the cards that are shown together with it, before it. */
  private swapIn(card: number, earlier: readonly number[]): void {
    const { tracer, hidingPlaces } = this.model;
    const { inspector } = tracer.state;
    const kind = this.info.trace?.kinds[tracer.trace.kinds.length + earlier.length];
    const isHidden = (other: number): boolean => !inspector.seesFace(this.seat, other);
    if (!this.maySwap || !kind || kind === inspector.kindOf(card) || !isHidden(card)) return;
    const twinIn = (place: number): number | undefined =>
      inspector
        .cardsIn(place)
        .find((other) => inspector.kindOf(other) === kind && isHidden(other) && !earlier.includes(other));
    const near = twinIn(inspector.placeOf(card));
    const twin = hidingPlaces.reduce((found, place) => found ?? twinIn(place), near);
    if (twin === undefined) return;
    this.hasSwappedPlaces ||= near === undefined;
    inspector.swapFaces(card, twin);
  }

  /** False if the move cannot be made in this world. */
  private answer({ seat, action, items, whole }: ObservedMove): boolean {
    const { guesser } = this;
    const { state } = this.model.tracer;
    const choices = state.choices(seat);
    const isTimeOut = choices.isRace && action === "pass";
    const interruption = state.interruption(seat, action);
    if (!isTimeOut && interruption === undefined && !state.asked.includes(seat)) return false;
    if (whole && state.offers(whole.action)) {
      state.answerWith(seat, whole);
      return true;
    }
    const isNamed = (index: number): boolean => action === undefined || action === actionName(state.rules, index);
    const actions = isTimeOut
      ? [PASS]
      : interruption !== undefined
        ? [interruption]
        : choices.after([]).filter(isNamed);
    if (actions.length === 0) return false;
    let path: Path = [actions.length > 1 ? guesser.among(actions) : actions[0]];
    for (let next = choices.after(path); next.length > 0; next = choices.after(path)) {
      const typed = choices.withTyped(path, items.slice(path.length - 1));
      if (typed) {
        path = typed;
        continue;
      }
      const options = choices.picksCard(path)
        ? next.map((card) => (card === DONE ? DONE : state.inspector.spotOf(card)))
        : next;
      const index = options.indexOf(items[path.length - 1] ?? guesser.among(options));
      if (index < 0) return false;
      path = [...path, next[index]];
    }
    state.answer(seat, path);
    return true;
  }
}
