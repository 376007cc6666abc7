import { decode, encode, type Nested, NO_NUMBER, noneOf } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import { BUILT_IN_VALUES, builtInValue } from "../../rules/tables.ts";
import { PLAYER, type Type } from "../../rules/types.ts";
import { seatsIn } from "../machine/bits.ts";
import type { Executable } from "../machine/executable.ts";
import { Header, Piece } from "../machine/layout.ts";
import type { Machine, Snapshot } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import { includes } from "../machine/sight.ts";

/** Somewhere that the game keeps a datum: a value of one holder, a running step's local, or who plays next. */
export interface StateSlot {
  /** Negative on the stack. */
  address: number;
  type: Type;
  value?: number;
  holder?: number;
  local?: number;
  isSuccessor?: true;
}

/** One item, or a list of them. */
export type Contents = Nested<number>;

export interface CardDescription {
  kind: number;
  owner: number;
  faceUp: number;
  state: readonly (Contents | undefined)[];
}

/** A position written out without the identities of its cards: wherever one is named, it is by its spot. */
export interface Description<Card = CardDescription, Missing = never> {
  /** Where the game stands in its steps. */
  progress: { header: readonly number[]; stack: readonly number[] };
  slots: readonly StateSlot[];
  contents: readonly (Contents | Missing)[];
  /** By place, bottom first. */
  places: readonly (readonly Card[] | Missing)[];
}

const PROGRESS = [
  Header.Turn,
  Header.Active,
  Header.InTurn,
  Header.Decisions,
  Header.Question,
  Header.Asked,
  Header.Within,
];
const SPOTS_PER_PLACE = 0x2_0000;

/** Reads a position's cards and data, says who sees them, and lays out a position from a description. */
export class Inspector {
  readonly cardSlots = cardSlots(this.machine.program);
  readonly createsCards = this.machine.program.createsPieces;
  private readonly words = this.machine.memory.state;
  private readonly fixedSlots: StateSlot[] = [
    { address: Header.Successor, type: PLAYER, isSuccessor: true },
    ...valueSlots(this.machine.program),
  ];
  private empty: Snapshot | undefined;

  constructor(private readonly machine: Machine) {}

  cardsIn(place: number): number[] {
    return place === 0 ? [] : this.machine.pieces.cardsIn(place);
  }

  kindOf(card: number): number {
    return this.words[card + Piece.Kind];
  }

  placeOf(card: number): number {
    return this.words[card + Piece.Place];
  }

  spotOf(card: number): number {
    return spotOf(this.machine, card);
  }

  /** The card that this key of the card's state names, or 0. */
  linkOf(card: number, key: number): number {
    const { address, type } = this.cardSlots[key];
    return type.is === "card" ? this.words[card + address] : 0;
  }

  /** The owner that is shown with the card's face, or 0. */
  shownOwner(card: number): number {
    return this.machine.sight.shownOwner(card);
  }

  /** With `faceUp`: whether it would, if that were the card's `face_up`. */
  seesFace(seat: number, card: number, faceUp?: number): boolean {
    const { sight } = this.machine;
    return includes(faceUp === undefined ? sight.face(card) : sight.faceBefore(card, faceUp), seat);
  }

  seesBacks(seat: number, place: number): boolean {
    return includes(this.machine.sight.backs(place), seat);
  }

  seesValue(seat: number, value: number, holder: number): boolean {
    return includes(this.machine.sight.value(value, holder), seat);
  }

  /** The `face_up` that hides a card in this place from the seat: false if its zone would show it, and else none. */
  faceUpIfHidden(seat: number, place: number): number {
    const { entries, program } = this.machine;
    const { zone, holder } = program.layout.places[place - 1];
    return includes(entries.faces[zone](holder), seat) ? 0 : NO_NUMBER;
  }

  get isInTurn(): boolean {
    return this.words[Header.InTurn] !== 0;
  }

  get runningStep(): Span {
    const { program, memory } = this.machine;
    return program.positions[memory.registers[Register.Position]];
  }

  /** The step at which the game waits, and each call that led there. */
  openSteps(): Span[] {
    return this.machine.frames().map(({ breakpoint }) => breakpoint.at);
  }

  /** The slots in use: values, then the locals of the open steps, then those that the open question reads. */
  slots(): StateSlot[] {
    const { machine } = this;
    const { rules, layout } = machine.program;
    const variables = machine
      .frames()
      .flatMap(({ breakpoint, address }) =>
        breakpoint.variables.map(({ type, local }, at) => ({ address: ~(address + at), type, local })),
      );
    const captures = (machine.question?.captures ?? []).flatMap((local, at) =>
      seatsIn(machine.asked).map((seat) => ({
        address: layout.capture(at) + seat,
        type: rules.locals[local].type,
        local,
      })),
    );
    return [...this.fixedSlots, ...variables, ...captures];
  }

  /** The scalars in the slot, however deep in lists they lie. */
  itemsIn({ address, type }: StateSlot): number[] {
    const items: number[] = [];
    decode(this.machine.lists, type, this.wordAt(address), (item) => items.push(item));
    return items;
  }

  /** The whole position, secrets included. */
  describe(): Description {
    const { machine, words } = this;
    const slots = this.slots();
    const stack = Array<number>(machine.memory.registers[Register.StackTop]).fill(-1);
    for (const { breakpoint, address } of machine.frames()) {
      const top = address + breakpoint.variables.length;
      stack[top] = machine.memory.stack[top];
    }
    return {
      progress: { header: PROGRESS.map((address) => words[address]), stack },
      slots,
      contents: slots.map(({ address, type }) => this.described(this.wordAt(address), type)),
      places: Array.from({ length: machine.program.layout.places.length + 1 }, (_, place) =>
        this.cardsIn(place).map((card) => this.describeCard(card)),
      ),
    };
  }

  describeCard(card: number): CardDescription {
    const { words } = this;
    return {
      kind: words[card + Piece.Kind],
      owner: words[card + Piece.Owner],
      faceUp: words[card + Piece.FaceUp],
      state: this.cardSlots.map(({ address, type }) => this.described(words[card + address], type)),
    };
  }

  /** Replaces the position with the one described. What is missing becomes none. */
  arrange({ progress, slots, contents, places }: Description<CardDescription, undefined>): void {
    const { machine, words } = this;
    const { stack, registers } = machine.memory;
    this.empty ??= this.emptyTable();
    machine.load(this.empty);
    this.arrangeCards(places);
    for (let at = 0; at < PROGRESS.length; at++) words[PROGRESS[at]] = progress.header[at];
    stack.set(progress.stack);
    registers[Register.StackTop] = progress.stack.length;
    for (let at = 0; at < slots.length; at++) {
      const { address, type } = slots[at];
      if (address < 0) stack[~address] = stored(machine, contents[at], type);
      else words[address] = stored(machine, contents[at], type);
    }
  }

  /** Makes it a new card of that kind. */
  remake(card: number, kind: number): void {
    const { pieces, program } = this.machine;
    pieces.setKind(card, kind);
    for (const { address, value } of this.cardSlots)
      if (!program.rules.values[value].isMark) this.words[card + address] = program.starts[value][kind];
  }

  /** Exchanges the kinds and states of two cards. Each keeps its place and its marks, and whatever names it still does. */
  swapFaces(one: number, other: number): void {
    const { machine, words } = this;
    const kind = this.kindOf(one);
    machine.pieces.setKind(one, this.kindOf(other));
    machine.pieces.setKind(other, kind);
    for (const { address } of this.cardSlots.filter(({ value }) => !machine.program.rules.values[value].isMark))
      [words[one + address], words[other + address]] = [words[other + address], words[one + address]];
  }

  private described(word: number, type: Type): Contents {
    return decode(this.machine.lists, type, word, (item, { is }) => (is === "card" ? this.spotOf(item) : item));
  }

  private wordAt(address: number): number {
    return address < 0 ? this.machine.memory.stack[~address] : this.words[address];
  }

  private emptyTable(): Snapshot {
    const { machine } = this;
    machine.load(machine.initial);
    for (const index of machine.program.layout.places.keys())
      for (const card of this.cardsIn(index + 1)) machine.pieces.lift(card);
    this.words[Header.Size] = machine.pieces.first;
    return machine.save();
  }

  private arrangeCards(places: Description<CardDescription, undefined>["places"]): void {
    const { machine, words } = this;
    const stateful: [number, CardDescription][] = [];
    for (let place = 1; place < places.length; place++) {
      for (const card of places[place] ?? []) {
        const made = machine.pieces.create(card.kind, place, card.owner);
        if (words[made + Piece.Owner] !== card.owner) machine.pieces.setOwner(made, card.owner);
        words[made + Piece.FaceUp] = card.faceUp;
        if (card.state.length > 0) stateful.push([made, card]);
      }
    }
    machine.pieces.forgetMoves();
    // States come last, because one may name a card that is laid later.
    for (const [made, card] of stateful) {
      for (const [at, { address, type }] of this.cardSlots.entries())
        if (card.state[at] !== undefined) words[made + address] = stored(machine, card.state[at], type);
    }
  }
}

/** Every value of every holder, but for those on cards, the active player and the turn. */
export function valueSlots({ rules, layout }: Executable): (StateSlot & { value: number; holder: number })[] {
  return rules.values.flatMap(({ per, type, zone }, value) => {
    if (per === "card" || value === builtInValue("active") || value === builtInValue("turn")) return [];
    const holders = per === "game" ? [0] : Array.from({ length: layout.holders(per) }, (_, index) => index + 1);
    return holders
      .filter((holder) => per !== "place" || layout.places[holder - 1].zone === zone)
      .map((holder) => ({ address: layout.values[value] + holder, type, value, holder }));
  });
}

/** The keys of the cards' own `state`. Their addresses count from a card's. */
export function cardSlots({ rules, layout }: Executable): (StateSlot & { value: number })[] {
  return rules.values.flatMap(({ per, type }, value) =>
    per === "card" && value >= BUILT_IN_VALUES.length ? [{ address: layout.values[value], type, value }] : [],
  );
}

/** A card's spot is its place and its position there, or 0 for none. Unlike its address, it does not identify the card. */
export function spotOf({ memory: { state } }: Machine, card: number): number {
  if (card < 0) return card;
  const place = state[card + Piece.Place];
  if (place === 0) return 0;
  let index = 0;
  for (let below = state[card + Piece.Previous]; below !== 0; below = state[below + Piece.Previous]) index++;
  return place * SPOTS_PER_PLACE + index;
}

/** The word that holds these contents, with each spot turned into the card that lies there. */
export function stored(machine: Machine, contents: Contents | undefined, type: Type): number {
  if (contents === undefined) return noneOf(type);
  return encode(machine.lists, type, contents, (item, { is }) => (is === "card" ? cardAt(machine, item) : item));
}

function cardAt({ memory: { state }, program }: Machine, spot: number): number {
  if (spot <= 0) return spot;
  let card = state[program.layout.bottoms + Math.floor(spot / SPOTS_PER_PLACE)];
  for (let index = spot % SPOTS_PER_PLACE; index > 0 && card !== 0; index--) card = state[card + Piece.Next];
  return card;
}
