import type { Observation } from "../../model/observation.ts";
import { builtInValue } from "../../rules/tables.ts";
import type { Tracer } from "../machine/hooks.ts";
import { Header, Piece } from "../machine/layout.ts";
import { Machine } from "../machine/machine.ts";
import { idOfPlace } from "../machine/place-names.ts";
import type { Program } from "../machine/program.ts";
import { EVERYONE, includes } from "../machine/sight.ts";
import { CardLines } from "./card-lines.ts";
import { type Line, Logbook } from "./logbook.ts";
import { capital, endSentence, rollSentence } from "./sentences.ts";
import { Shelf } from "./shelf.ts";
import { Speller } from "./speller.ts";
import { ValueLines } from "./value-lines.ts";

interface Batch {
  from: number;
  to: number;
  /** Each card, with the seats that saw it before it moved. */
  cards: [card: number, seats: number][];
}

/** Runs a machine, and decides which seats are told of each thing that happens in it. */
export class Observer implements Tracer {
  readonly machine: Machine;
  readonly speller: Speller;
  /** Choices that everyone has just been told of, each as its seat and name. A value that one sets needs no sentence. */
  readonly announced = new Set<string>();
  private readonly program: Program;
  private readonly cards: CardLines;
  private readonly values: ValueLines;
  private readonly batches = new Map<string, Batch>();
  private readonly shelf = new Shelf();
  private logbook = new Logbook([], this.shelf);

  constructor(program: Program) {
    this.program = program;
    this.machine = new Machine(program, this);
    this.speller = new Speller(this.machine);
    this.cards = new CardLines(this.machine, this.speller);
    this.values = new ValueLines(this.machine, this.speller);
  }

  /** Starts writing to these logs: by seat, watchers first. */
  record(logs: Observation[][]): void {
    this.logbook = new Logbook(logs, this.shelf);
    this.batches.clear();
    this.announced.clear();
  }

  tell(seats: number, lineFor: (seat: number) => Line, hasCause = true): void {
    const cause = hasCause ? this.machine.memory.state[Header.Cause] : 0;
    this.logbook.write(seats, (seat) =>
      cause !== 0 && this.speller.sees(cause, seat)
        ? { ...lineFor(seat), cause: this.speller.cardName(cause) }
        : lineFor(seat),
    );
  }

  turnBegan(): void {
    const { state } = this.machine.memory;
    const [seat, turn] = [state[Header.Active], state[Header.Turn]];
    this.tell(EVERYONE, () => ({ type: "turn", seat, turn, text: `Turn ${turn}: ${this.name(seat)}` }), false);
  }

  moving(card: number, from: number, to: number): void {
    if (!this.logbook.isKept) return;
    const key = `${from} ${to}`;
    const batch = this.batches.get(key) ?? { from, to, cards: [] };
    batch.cards.push([card, this.machine.sight.face(card)]);
    this.batches.set(key, batch);
  }

  moved(): void {
    const { sight } = this.machine;
    for (const { from, to, cards: moved } of this.batches.values()) {
      const after = moved.map(([card]) => sight.face(card));
      this.tell(sight.backs(from) | sight.backs(to), (seat) => {
        const cards = moved.map(([card, before], at) =>
          includes(before | after[at], seat) ? this.speller.face(card, seat) : null,
        );
        const isNews = from !== 0 && moved.some(([, before], at) => includes(after[at] & ~before, seat));
        return { ...this.cards.moved(cards, from, to, seat), ...(isNews && { unveiled: true }) };
      });
    }
    this.batches.clear();
  }

  shuffled(place: number): void {
    this.tell(this.machine.sight.backs(place), () => ({
      type: "shuffle",
      place: idOfPlace(this.program, place),
      text: `${this.speller.place(place).replace(/^the /, "The ")} is shuffled`,
    }));
  }

  changed(value: number, holder: number, before: number): void {
    if (!this.logbook.isKept) return;
    const { memory, sight, lists } = this.machine;
    const { name, per, type, hidden } = this.program.rules.values[value];
    const after = memory.state[this.program.layout.values[value] + holder];
    const choice = [...this.announced].find((told) =>
      per === "player" ? told === `${holder} ${name}` : told.endsWith(` ${name}`),
    );
    const isSaid = choice !== undefined && this.announced.delete(choice);
    if (hidden) return;
    if (this.values.isRoll(value)) {
      this.tell(sight.backs(memory.state[holder + Piece.Place]), (seat) => this.values.rolled(holder, before, seat));
      return;
    }
    if (type.is === "list" ? lists.equal(before, after) : before === after) return;
    if (value === builtInValue("face_up")) this.flipped(holder, before);
    else {
      this.tell(sight.value(value, holder), (seat) => ({
        ...this.values.changed(value, holder, before, seat),
        ...(isSaid && { text: "" }),
      }));
    }
  }

  paid(amount: number, fromValue: number, payer: number, toValue: number, payee: number): void {
    const { sight } = this.machine;
    const seats = (fromValue < 0 ? 0 : sight.value(fromValue, payer)) | (toValue < 0 ? 0 : sight.value(toValue, payee));
    this.tell(seats, () => this.values.paid(amount, [fromValue, payer], [toValue, payee]));
  }

  rolled(roller: number, list: number, value: number, holder: number): void {
    const seats = value < 0 ? EVERYONE : this.machine.sight.value(value, holder);
    const who =
      this.program.rules.values[value]?.per === "player" ? holder : roller || this.machine.memory.state[Header.Active];
    this.tell(EVERYONE, (seat) => {
      const dice = includes(seats, seat) ? this.machine.lists.items(list) : null;
      return { type: "roll", seat: who, dice, text: rollSentence(this.name(who), dice) };
    });
  }

  revealed(list: number, seats: number): void {
    const { speller } = this;
    const byPlace = new Map<number, number[]>();
    for (const card of this.machine.lists.items(list)) {
      const place = this.machine.memory.state[card + Piece.Place];
      if (place !== 0) byPlace.set(place, [...(byPlace.get(place) ?? []), card]);
    }
    for (const [place, cards] of byPlace) {
      this.tell(seats, (seat) => ({
        ...this.cards.shown(
          cards.map((card) => speller.face(card, seat)),
          place,
        ),
        ...(cards.some((card) => !speller.sees(card, seat)) && { unveiled: true }),
      }));
    }
  }

  said(message: number, parts: number[], seats: number, good: number, bad: number): void {
    const { text, banner } = this.program.messages[message];
    this.tell(
      seats,
      (seat) => ({
        type: "say",
        banner,
        text: this.speller.text(text, parts, seat),
        ...(includes(good | bad, seat) && { tone: includes(good, seat) ? "good" : "bad" }),
      }),
      !banner,
    );
  }

  ended(): void {
    const result = this.machine.result();
    if (!result) return;
    const text = endSentence(result, this.speller.names);
    const isDecided = result.outcome === "win" || result.outcome === "defeat";
    this.tell(
      EVERYONE,
      (seat) => ({
        type: "end",
        result,
        text,
        ...(isDecided && seat > 0 && { tone: result.winners.includes(seat) ? "good" : "bad" }),
      }),
      false,
    );
  }

  private flipped(card: number, before: number): void {
    const { memory, sight } = this.machine;
    const place = memory.state[card + Piece.Place];
    if (place === 0) return;
    const [seeing, saw] = [sight.face(card), sight.faceBefore(card, before)];
    const name = this.speller.cardName(card);
    this.tell(seeing & ~saw, (seat) => this.cards.turnedUp([this.speller.face(card, seat)], place));
    this.tell(saw & ~seeing, () => ({
      type: "value",
      name: "face_up",
      holder: idOfPlace(this.program, place),
      card: name,
      from: true,
      to: false,
      text: `${capital(name)} is turned down in ${this.speller.place(place)}`,
    }));
  }

  private name(seat: number): string {
    return this.speller.names[seat - 1];
  }
}
