import { NO_NUMBER } from "../../rules/layout.ts";
import { builtInValue } from "../../rules/tables.ts";
import { limitOf } from "../../rules/zone.ts";
import type { Executable } from "./executable.ts";
import type { Tracer } from "./hooks.ts";
import { Header, Piece } from "./layout.ts";
import { Lies } from "./lies.ts";
import type { Lists } from "./lists.ts";
import type { Memory } from "./memory.ts";
import { describePlace } from "./place-names.ts";

/** What is fixed about a place. */
enum PlaceFact {
  Room,
  /** The player whose zone it is. */
  Seat,
  /** Its row of counts by kind, if it has one. */
  KindCounts,
  /** On a bit board: the address of its word in the first plane, its bit, and the size of a plane. */
  Word,
  Bit,
  Plane,
  End,
}

/** Makes, moves and removes single cards, and keeps the places' lists, counts by kind and bit boards in step. */
export class Pieces {
  readonly first: number;
  readonly size: number;
  readonly lies: Lies | undefined;
  private readonly state: Int32Array;
  private readonly bottoms: number;
  private readonly tops: number;
  private readonly counts: number;
  private readonly facts: Int32Array;
  /** By kind: a new piece's own state. */
  private readonly fresh: Int32Array;
  /** Card, origin and destination of each move that the game's triggers have yet to hear of. */
  private readonly moves: Int32Array | undefined;
  /** The word of a card that holds its host, or 0 in a game without any. */
  private readonly host: number;
  private readonly hasResets: boolean;
  private unheard = 0;
  private reusable = 0;

  constructor(
    private readonly program: Executable,
    private readonly memory: Memory,
    private readonly lists: Lists,
    private readonly tracer?: Tracer,
  ) {
    const { rules, layout } = program;
    this.state = memory.state;
    this.first = program.pieces;
    this.size = layout.pieceSize;
    this.bottoms = layout.bottoms;
    this.tops = layout.tops;
    this.counts = layout.counts;
    this.host = rules.host === undefined ? 0 : layout.values[rules.host];
    this.lies = rules.lie && new Lies(program, rules.lie, memory.state);
    this.hasResets = rules.zones.some(({ resets }) => resets);
    this.moves = rules.onMove === undefined ? undefined : new Int32Array(memory.scratch.length);

    this.facts = new Int32Array((layout.places.length + 1) * PlaceFact.End);
    layout.places.forEach(({ zone, holder, cell }, index) => {
      const { per } = rules.zones[zone];
      const holds = limitOf(rules.zones[zone], cell) ?? 0x7fff_ffff;
      const bits = layout.bitBoards.get(zone);
      const mirror = bits ? [bits.address + (cell >> 5), 1 << cell, bits.words] : [];
      const counts = layout.kindCounts.get(zone);
      const row = counts === undefined ? 0 : counts + holder * (rules.kinds.length + 1);
      this.facts.set([holds, per === "player" ? holder : 0, row, ...mirror], (index + 1) * PlaceFact.End);
    });

    this.fresh = new Int32Array((rules.kinds.length + 1) * this.size);
    rules.values.forEach(({ per }, value) => {
      if (per !== "card" || value === builtInValue("owner") || value === builtInValue("face_up")) return;
      program.starts[value].forEach((start, kind) => {
        this.fresh[kind * this.size + layout.values[value]] = start;
      });
    });
  }

  cardsIn(place: number): number[] {
    const cards = [];
    for (let card = this.state[this.bottoms + place]; card !== 0; card = this.state[card + Piece.Next])
      cards.push(card);
    return cards;
  }

  hasRoom(place: number): boolean {
    return this.state[this.counts + place] < this.facts[place * PlaceFact.End + PlaceFact.Room];
  }

  create(kind: number, place: number, owner: number): number {
    const { state, size } = this;
    let card = state[Header.Size];
    if (card < state.length) state[Header.Size] = card + size;
    else card = this.findRemoved();
    state[card + Piece.Kind] = kind;
    state[card + Piece.Place] = 0;
    state[card + Piece.Owner] = owner;
    state[card + Piece.Anonymous] = 0;
    for (let word: number = Piece.State; word < size; word++) state[card + word] = this.fresh[kind * size + word];
    this.move(card, place, false);
    return card;
  }

  move(card: number, to: number, toBottom: boolean): void {
    const from = this.state[card + Piece.Place];
    this.shift(card, to, toBottom, this.facts[to * PlaceFact.End + PlaceFact.Seat]);
    if (this.host === 0) return;
    this.state[card + this.host] = 0;
    if (from !== to) this.bringRiders(card, from);
  }

  /** It keeps its owner. Where it lies beside its new host already, only the link changes. */
  moveOnto(card: number, host: number, toBottom: boolean): void {
    const { state } = this;
    const [from, to] = [state[card + Piece.Place], state[host + Piece.Place]];
    if (to === 0) this.refuse(to);
    if (card === host) return;
    const before = state[card + this.host];
    state[card + this.host] = 0;
    if (from !== to) {
      this.shift(card, to, toBottom, 0);
      this.bringRiders(card, from);
      this.tracer?.moved();
    }
    // What it is put on comes off it first, so there is never a circle.
    for (let below = host; below !== 0; below = state[below + this.host]) {
      this.memory.burn(1);
      if (state[below + this.host] === card) state[below + this.host] = 0;
    }
    state[card + this.host] = host;
    this.tracer?.changed(this.program.rules.host ?? 0, card, before, "=");
  }

  /** The card on which it lies, or 0. */
  hostOf(card: number): number {
    return this.host === 0 ? 0 : this.state[card + this.host];
  }

  /** No card of the place lies on another any more. */
  separate(place: number): void {
    if (this.host !== 0) for (const card of this.cardsIn(place)) this.state[card + this.host] = 0;
  }

  remove(card: number): void {
    const from = this.state[card + Piece.Place];
    if (from === 0) return;
    this.tracer?.moving(card, from, 0);
    if (this.moves) this.note(this.moves, card, from, 0);
    this.lift(card);
    if (this.host === 0) return;
    this.state[card + this.host] = 0;
    this.bringRiders(card, from);
  }

  setOwner(card: number, owner: number): void {
    const place = this.state[card + Piece.Place];
    this.toggleBits(card, place);
    this.state[card + Piece.Owner] = owner;
    this.state[card + Piece.Anonymous] = 0;
    this.toggleBits(card, place);
  }

  /** Makes it a card of another kind, and leaves its state as it is. */
  setKind(card: number, kind: number): void {
    const place = this.state[card + Piece.Place];
    this.mirror(card, place, -1);
    this.state[card + Piece.Kind] = kind;
    this.mirror(card, place, 1);
  }

  /** The moves since the last call, as a flat list of card, origin and destination. */
  takeMoves(): number {
    const start = this.lists.open();
    for (let at = 0; this.moves && at < this.unheard; at++) this.lists.push(this.moves[at]);
    this.forgetMoves();
    return this.lists.seal(start);
  }

  forgetMoves(): void {
    this.unheard = 0;
  }

  /** Takes a card out of its place, with no rule applied and nobody told. */
  lift(card: number): void {
    const { state } = this;
    const place = state[card + Piece.Place];
    const next = state[card + Piece.Next];
    const previous = state[card + Piece.Previous];
    state[previous === 0 ? this.bottoms + place : previous + Piece.Next] = next;
    state[next === 0 ? this.tops + place : next + Piece.Previous] = previous;
    state[this.counts + place]--;
    state[card + Piece.Place] = 0;
    this.mirror(card, place, -1);
  }

  /** Puts a lifted card down, with no rule applied and nobody told. */
  lay(card: number, place: number, atBottom: boolean): void {
    const { state } = this;
    const previous = atBottom ? 0 : state[this.tops + place];
    const next = atBottom ? state[this.bottoms + place] : 0;
    state[card + Piece.Place] = place;
    state[card + Piece.Next] = next;
    state[card + Piece.Previous] = previous;
    state[previous === 0 ? this.bottoms + place : previous + Piece.Next] = card;
    state[next === 0 ? this.tops + place : next + Piece.Previous] = card;
    state[this.counts + place]++;
    this.mirror(card, place, 1);
  }

  /** Moves the one card. A `seat` becomes its owner. */
  private shift(card: number, to: number, toBottom: boolean, seat: number): void {
    const { state } = this;
    const from = state[card + Piece.Place];
    if (from !== to ? !this.hasRoom(to) : to === 0) this.refuse(to);
    this.tracer?.moving(card, from, to);
    if (this.moves) this.note(this.moves, card, from, to);
    if (from !== 0) this.lift(card);
    if (seat !== 0) {
      state[card + Piece.Owner] = seat;
      state[card + Piece.Anonymous] = 0;
    }
    state[card + Piece.FaceUp] = NO_NUMBER;
    if (this.hasResets && from !== 0) this.reset(card, from, to);
    if (this.lies && from !== to) this.arrive(this.lies, card, to);
    this.lay(card, to, toBottom);
  }

  private arrive(lies: Lies, card: number, place: number): void {
    lies.arrive(card, place, lies.isSurface(place) ? this.cardsIn(place) : []);
  }

  private reset(card: number, from: number, to: number): void {
    const { rules, layout } = this.program;
    if (this.zoneOf(from) === this.zoneOf(to)) return;
    for (const value of rules.zones[this.zoneOf(from)].resets ?? []) {
      const word = layout.values[value];
      this.state[card + word] = this.fresh[this.state[card + Piece.Kind] * this.size + word];
    }
  }

  /** What lay on a card follows it within a zone, and otherwise stays behind by itself. */
  private bringRiders(card: number, from: number): void {
    const { state } = this;
    const to = state[card + Piece.Place];
    const follows = this.zoneOf(from) === this.zoneOf(to);
    let hosts: Set<number> | undefined;
    // A rider may lie below its host in the place's order, so the place is searched until nothing more has left it.
    for (let left = 0; left !== state[this.counts + from]; ) {
      left = state[this.counts + from];
      this.memory.burn(left >> 2);
      for (let other = state[this.bottoms + from], next = 0; other !== 0; other = next) {
        next = state[other + Piece.Next];
        if (state[other + this.host] !== card && !hosts?.has(state[other + this.host])) continue;
        if (follows) {
          this.shift(other, to, false, 0);
          hosts = (hosts ?? new Set<number>()).add(other);
        } else state[other + this.host] = 0;
      }
    }
  }

  private zoneOf(place: number): number {
    return place === 0 ? -1 : this.program.layout.places[place - 1].zone;
  }

  private note(moves: Int32Array, card: number, from: number, to: number): void {
    moves[this.unheard++] = card;
    moves[this.unheard++] = from;
    moves[this.unheard++] = to;
  }

  private mirror(card: number, place: number, change: 1 | -1): void {
    const counts = this.facts[place * PlaceFact.End + PlaceFact.KindCounts];
    if (counts !== 0) this.state[counts + this.state[card + Piece.Kind]] += change;
    else this.toggleBits(card, place);
  }

  private toggleBits(card: number, place: number): void {
    const { state, facts } = this;
    const word = facts[place * PlaceFact.End + PlaceFact.Word];
    if (word === 0) return;
    const bit = facts[place * PlaceFact.End + PlaceFact.Bit];
    state[word] ^= bit;
    state[word + (state[card + Piece.Owner] + 1) * facts[place * PlaceFact.End + PlaceFact.Plane]] ^= bit;
  }

  /** A removed card's address is used again only at the limit, because a local may still name that card. */
  private findRemoved(): number {
    const span = this.state.length - this.first;
    for (let tried = 0; tried < span; tried += this.size) {
      this.memory.burn(1);
      this.reusable = (this.reusable + this.size) % span;
      if (this.state[this.first + this.reusable + Piece.Place] === 0) return this.first + this.reusable;
    }
    return this.memory.fail("too-many-pieces");
  }

  private refuse(place: number): never {
    if (place === 0) this.memory.fail("no-place");
    return this.memory.fail("no-room", describePlace(this.program, place));
  }
}
