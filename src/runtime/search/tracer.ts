import { sameStored } from "../../rules/layout.ts";
import { builtInValue } from "../../rules/tables.ts";
import { FairChance, recordedChance, type Tracer, type ValueChange } from "../machine/hooks.ts";
import { Piece } from "../machine/layout.ts";
import { Machine, type Snapshot } from "../machine/machine.ts";
import { includes } from "../machine/sight.ts";
import type { Random } from "../random.ts";
import { hashOfText, mix, ObservationHash } from "./hash.ts";
import { type SearchGame, SearchState } from "./state.ts";

/** Is told what happens to cards, secrets included, just before it enters the trace. */
export interface TraceListener {
  moving(card: number, from: number, to: number): void;
  /** Only cards that are revealed to the seat. */
  revealed(cards: readonly number[]): void;
  /** The trace's hash has taken in one more observation. */
  noted(hash: number): void;
  /** The step that was moving cards is done. */
  moved?(): void;
  shuffled?(place: number): void;
  /** Only for values on cards. */
  changed?(value: number, card: number, before: number, isRolled: boolean): void;
}

/** What a seat was shown over a stretch of play. Two stretches look alike to it if their hashes are equal. */
export interface Trace {
  hash: number;
  /** Each roll's dice, if the seat saw them. */
  rolls: (number[] | undefined)[];
  /** For each card that it saw move or that it was shown, the kind, or 0 for a back. */
  kinds: number[];
}

/** Runs a search state and hashes what one seat is shown on the way. It must show no more than that seat's log does. */
export class SeatTracer implements Tracer {
  readonly state: SearchState;
  /** The trace since `begin`. */
  trace: Trace = { hash: 0, rolls: [], kinds: [] };
  private readonly machine: Machine;
  private readonly view: ObservationHash;
  /** By message: the hash of its fixed words. */
  private readonly wordings: number[];
  private seat = 0;
  private listener: TraceListener | undefined;
  /** The cards that the step under way has moved in the seat's sight. */
  private moves: number[] = [];

  /** `hidingPlaces` are those in which a card can be hidden. Of the others, the moves of cards tell all. */
  constructor(game: SearchGame, hidingPlaces: readonly number[]) {
    this.machine = new Machine(game.program, this);
    this.state = new SearchState(game, this.machine);
    this.view = new ObservationHash(this.machine, hidingPlaces);
    this.wordings = game.program.messages.map(({ text }) =>
      hashOfText(text.filter((part) => typeof part === "string").join()),
    );
  }

  /** Loads a position, and starts a new trace. */
  begin(snapshot: Snapshot, seat: number, listener?: TraceListener): void {
    this.machine.load(snapshot);
    this.seat = seat;
    this.listener = listener;
    this.moves = [];
    this.trace = { hash: 0, rolls: [], kinds: [] };
  }

  /** From now on, chance brings what a match recorded. */
  repeatChance(draws: Iterator<number>): void {
    this.machine.dealer.chance = recordedChance(draws);
  }

  /** From now on, chance is drawn from `random`, except that the dice which an earlier trace saw come up again. */
  drawChance(random: Random, rolls: Trace["rolls"] = []): void {
    const fair = new FairChance(random, this.machine.memory.heap);
    let [roll, die] = [0, 0];
    this.machine.dealer.chance = {
      roll: (sides) => {
        const done = this.trace.rolls.length;
        [roll, die] = [done, done === roll ? die + 1 : 1];
        const seen = rolls[roll]?.[die - 1];
        return seen !== undefined && seen <= sides ? seen : fair.roll(sides);
      },
      pick: (list) => fair.pick(list),
      shuffle: (cards, start, end) => fair.shuffle(cards, start, end),
    };
  }

  /** Runs to the next question or the end. With `stopsAtTurns`, it also stops where a turn starts. */
  run(stopsAtTurns: boolean): Trace {
    const { machine } = this;
    machine.stopAtRounds(stopsAtTurns);
    do machine.step();
    while (machine.asked === 0 && !machine.isOver && !(stopsAtTurns && this.isAtTurn()));
    this.note(this.view.of(this.seat));
    return this.trace;
  }

  turnBegan(): void {}

  moving(card: number, from: number, to: number): void {
    // The machine's constructor lays out the cards, before there is a seat to trace.
    if (this.seat === 0) return;
    const { sight, memory } = this.machine;
    this.listener?.moving(card, from, to);
    if (!this.isAmong(sight.backs(to) | sight.backs(from))) return;
    this.note(this.placeAsSeen(from) * 0x8000 + this.placeAsSeen(to));
    this.moves.push(card);
    this.trace.kinds.push(this.isAmong(sight.face(card)) ? memory.state[card + Piece.Kind] : 0);
  }

  moved(): void {
    const { sight, memory } = this.machine;
    const { moves } = this;
    const { kinds } = this.trace;
    this.listener?.moved?.();
    for (let at = 0, first = kinds.length - moves.length; at < moves.length; at++) {
      if (this.isAmong(sight.face(moves[at]))) kinds[first + at] = memory.state[moves[at] + Piece.Kind];
      this.note(kinds[first + at]);
    }
    this.moves = [];
  }

  shuffled(place: number): void {
    this.listener?.shuffled?.(place);
    if (this.isAmong(this.machine.sight.backs(place))) this.note(-place);
  }

  changed(value: number, holder: number, before: number, how: ValueChange): void {
    const { memory, sight, lists, program } = this.machine;
    const { per, type } = program.rules.values[value];
    const after = memory.state[program.layout.values[value] + holder];
    if (per === "card") this.listener?.changed?.(value, holder, before, how === "random");
    if (sameStored(lists, type, before, after)) return;
    if (!this.isAmong(sight.value(value, holder))) return;
    this.note(value * 0x8000 + (per === "card" ? memory.state[holder + Piece.Place] : holder));
    if (value === builtInValue("face_up")) this.note(memory.state[holder + Piece.Kind]);
    this.note(this.view.datum(0, after, type, this.seat));
  }

  paid(amount: number, fromValue: number, payer: number, toValue: number, payee: number): void {
    const { sight } = this.machine;
    const seats = (fromValue < 0 ? 0 : sight.value(fromValue, payer)) | (toValue < 0 ? 0 : sight.value(toValue, payee));
    if (!this.isAmong(seats)) return;
    const { type } = this.machine.program.rules.values[Math.max(fromValue, toValue)];
    const paid = type.is === "tally" ? this.view.datum(0, amount, type, this.seat) : amount;
    for (const word of [paid, fromValue, toValue]) this.note(word);
  }

  rolled(_seat: number, list: number, value: number, holder: number): void {
    const { sight, lists } = this.machine;
    const dice = value < 0 || this.isAmong(sight.value(value, holder)) ? lists.items(list) : undefined;
    this.trace.rolls.push(dice);
    for (const die of dice ?? [0]) this.note(die);
  }

  revealed(list: number, seats: number): void {
    if (!this.isAmong(seats)) return;
    const { state } = this.machine.memory;
    const cards = this.machine.lists.items(list).filter((card) => state[card + Piece.Place] !== 0);
    this.listener?.revealed(cards);
    for (const card of cards) {
      this.trace.kinds.push(state[card + Piece.Kind]);
      this.note(state[card + Piece.Kind] * 0x8000 + state[card + Piece.Place]);
    }
  }

  said(message: number, parts: number[], seats: number, good: number, bad: number): void {
    if (!this.isAmong(seats)) return;
    this.note(this.view.parts(this.wordings[message], this.machine.program.messages[message].text, parts, this.seat));
    this.note(this.isAmong(good) ? 1 : this.isAmong(bad) ? 2 : 0);
  }

  /** A seat that does not see a board's backs is told of the board, but not of the cell. */
  private placeAsSeen(place: number): number {
    const { sight, program } = this.machine;
    if (place === 0 || this.isAmong(sight.backs(place))) return place;
    return place - Math.max(program.layout.places[place - 1].cell, 0);
  }

  private isAtTurn(): boolean {
    return this.machine.frames().at(-1)?.breakpoint.is === "turn";
  }

  private isAmong(seats: number): boolean {
    return includes(seats, this.seat);
  }

  private note(word: number): void {
    this.trace.hash = mix(this.trace.hash, word);
    this.listener?.noted(this.trace.hash);
  }
}
