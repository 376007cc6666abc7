import { depthOf, isList, type ListStore, sameStored } from "../../rules/layout.ts";
import { type Secrecy, secrecyOf } from "../../rules/secrecy/index.ts";
import { itemType, type Type } from "../../rules/types.ts";
import { Fault } from "../errors.ts";
import type { Entries, Executable } from "./executable.ts";
import { Header, Piece } from "./layout.ts";
import { type Memory, Register } from "./memory.ts";
import { includes, type Sight } from "./sight.ts";

const BUCKETS = 4096;

/** A pick of the same move that may hold cards already. */
export interface EarlierPick {
  at: number;
  isList: boolean;
}

/**
 * Finds the items of a pick that are one option. Two cards are, if they look alike to the seat and nothing that it
 * knows of tells them apart: no modifier, and no value, live variable or earlier pick that holds one and not the other.
 */
export class Twins {
  /** Rises whenever two cards that look alike are told apart. */
  splits = 0;
  /** True during `byLooks`. */
  goesByLooks = false;
  /** The values that hold cards, and what views show of cards that modifiers change. */
  private readonly values: { value: number; address: number; holders: number; isList: boolean }[];
  private readonly modified: { type: Type; read: Entries["modifiedFields"][number] }[];
  private readonly store: Pick<ListStore, "items"> = {
    items: (list) => [...this.memory.heap.subarray(list + 1, list + 1 + this.memory.heap[list])],
  };

  /** Rises for each list of options. What is stamped with an older one is stale, which spares clearing it. */
  private stamp = 0;
  /** A hash table with chaining. By bucket: its latest item's place on the scratch. By that place: the one before. */
  private readonly bucketStamps = new Float64Array(BUCKETS);
  private readonly latest = new Int32Array(BUCKETS);
  private readonly earlier: Int32Array;
  /** By a quarter of a card's address, which no two cards share: a hash of what holds it. */
  private readonly cardStamps: Float64Array;
  private readonly hashes: Int32Array;
  /** Rises each time that the hashes are made, which may be twice for one list. */
  private hashing = 0;
  private holders = 0;
  /** The analysis is slow, so every holder counts as known until one of them would tell two twins apart. */
  private secrecy: Secrecy | undefined;
  private hasAssumed = false;
  /** The last stamp for which the hashes were made, and the last at which nothing could tell twins apart. */
  private hashed = 0;
  private plain = 0;

  constructor(
    private readonly program: Executable,
    private readonly memory: Memory,
    private readonly sight: Sight,
    entries: Entries,
  ) {
    const { rules, layout } = program;
    this.earlier = new Int32Array(memory.scratch.length);
    this.cardStamps = new Float64Array(program.hasTwins ? (memory.state.length >> 2) + 1 : 0);
    this.hashes = new Int32Array(this.cardStamps.length);
    this.values = rules.values.flatMap(({ per, type }, value) => {
      if (itemType(type).is !== "card" || depthOf(type) > 1) return [];
      const holders = per === "card" ? -1 : layout.holders(per);
      return [{ value, address: layout.values[value], holders, isList: isList(type) }];
    });
    this.modified = [
      ...rules.fields.map(({ shown, type }, field) => ({ type, read: shown && entries.modifiedFields[field] })),
      ...rules.values.map(({ hidden, per, type }, value) => ({
        type,
        read: !hidden && per === "card" && entries.modifiedValues[value],
      })),
    ].flatMap(({ type, read }) => (read ? { type, read } : []));
  }

  /** Reads the options as if all cards that look alike were one. Old saves know of no others. */
  byLooks<Answer>(read: () => Answer): Answer {
    this.goesByLooks = true;
    try {
      return read();
    } finally {
      this.goesByLooks = false;
    }
  }

  /** Keeps the first item of each option in the list that is open. `picks` is missing if they are no cards. */
  dropRepeats(start: number, seat: number, picks: readonly EarlierPick[] | undefined): void {
    const { bucketStamps, latest, earlier, sight } = this;
    const { state, scratch, registers } = this.memory;
    const stamp = ++this.stamp;
    const end = registers[Register.ScratchTop];
    let kept = start;
    for (let at = start; at < end; at++) {
      const item = scratch[at];
      // Copies mostly lie side by side, and then the table need not be asked.
      if (this.plain === stamp && sight.alike(scratch[kept - 1], item, seat)) continue;
      const bucket = (picks ? state[item + Piece.Kind] : item) & (BUCKETS - 1);
      const first = bucketStamps[bucket] === stamp ? latest[bucket] : -1;
      let same = first;
      while (same >= 0 && scratch[same] !== item && !(picks && this.areOne(scratch[same], item, seat, picks))) {
        same = earlier[same];
        this.memory.burn(1);
      }
      if (same >= 0) continue;
      bucketStamps[bucket] = stamp;
      latest[bucket] = kept;
      earlier[kept] = first;
      scratch[kept++] = item;
    }
    registers[Register.ScratchTop] = kept;
  }

  /** Those of the cards that are one option with `card`. */
  of(card: number, cards: readonly number[], seat: number, picks: readonly EarlierPick[]): number[] {
    this.stamp++;
    return cards.filter((other) => other === card || this.areOne(card, other, seat, picks));
  }

  /** A number that twins share. */
  bucketOf(card: number): number {
    return this.program.hasTwins && card > 0 ? this.memory.state[card + Piece.Kind] : card;
  }

  /** Whether a card in that stretch of the scratch looks like this one. */
  isAmong(card: number, start: number, end: number, seat: number): boolean {
    for (let at = start; at < end; at++) if (this.sight.alike(this.memory.scratch[at], card, seat)) return true;
    return false;
  }

  private areOne(first: number, second: number, seat: number, picks: readonly EarlierPick[]): boolean {
    return (
      this.sight.alike(first, second, seat) && (this.plain === this.stamp || !this.differ(first, second, seat, picks))
    );
  }

  private differ(first: number, second: number, seat: number, picks: readonly EarlierPick[]): boolean {
    if (this.goesByLooks) return false;
    if (this.hashed !== this.stamp) this.hashHolders(seat, picks);
    if (this.hasAssumed && this.hashOf(first) !== this.hashOf(second)) {
      this.secrecy = secrecyOf(this.program.rules);
      this.hasAssumed = false;
      this.hashHolders(seat, picks);
    }
    if (this.holders === 0 && this.modified.length === 0) this.plain = this.stamp;
    if (this.hashOf(first) === this.hashOf(second) && this.areModifiedAlike(first, second)) return false;
    this.splits++;
    return true;
  }

  private areModifiedAlike(first: number, second: number): boolean {
    const { registers } = this.memory;
    const top = registers[Register.ScratchTop];
    const heapTop = registers[Register.HeapTop];
    for (let i = 0; i < this.modified.length; i++) {
      const { type, read } = this.modified[i];
      try {
        const isSame = sameStored(this.store, type, read(0, first), read(0, second));
        registers[Register.HeapTop] = heapTop;
        if (!isSame) return false;
      } catch (error) {
        // The move does not need this, so its fault must not stop the move.
        if (!(error instanceof Fault)) throw error;
        registers[Register.ScratchTop] = top;
      }
    }
    return true;
  }

  private hashHolders(seat: number, picks: readonly EarlierPick[]): void {
    const { state, stack, running, answers, answerSize, registers } = this.memory;
    this.hashed = this.stamp;
    this.hashing++;
    this.holders = 0;
    for (let i = 0; i < picks.length; i++) this.hold(answers[seat * answerSize + 1 + picks[i].at], picks[i].isList);
    for (let i = 0; i < this.values.length; i++) this.hashValue(this.values[i], seat);

    const isStopped = state[Header.Asked] !== 0;
    const frames = isStopped ? stack : running;
    for (let top = registers[isStopped ? Register.StackTop : Register.RunningTop]; top > 0; ) {
      const { variables, pointers } = this.program.breakpoints[frames[top - 1]];
      top -= variables.length + 1;
      for (let i = 0; i < pointers.length; i++) {
        const { variable, knownTo, isList, local } = pointers[i];
        if (frames[top + variable] === 0 || (local !== undefined && this.isHidden("locals", local))) continue;
        if (includes(knownTo ?? frames[top + variable + 1], seat)) this.hold(frames[top + variable], isList);
      }
    }
  }

  private hashValue({ value, address, holders, isList }: Twins["values"][number], seat: number): void {
    const { state } = this.memory;
    const { rules, layout, pieces } = this.program;
    const { internal } = rules.values[value];
    const isOnCards = holders < 0;
    const last = isOnCards ? state[Header.Size] - 1 : holders;
    for (let holder = isOnCards ? pieces : 0; holder <= last; holder += isOnCards ? layout.pieceSize : 1) {
      const stored = state[address + holder];
      if (stored === 0) continue;
      if (internal ? !this.isHidden("values", value) : includes(this.sight.value(value, holder), seat))
        this.hold(stored, isList);
    }
  }

  private isHidden(table: "locals" | "values", slot: number): boolean {
    this.hasAssumed = !this.secrecy;
    return this.secrecy?.hidesPointer(table, slot) ?? false;
  }

  /** Notes one more holder, of a card or of a list of them. Where in a list a card lies tells nothing. */
  private hold(stored: number, isList: boolean): void {
    if (stored === 0) return;
    const { heap } = this.memory;
    this.holders++;
    for (let i = isList ? heap[stored] : 1; i > 0; i--) {
      const card = isList ? heap[stored + i] : stored;
      this.hashes[card >> 2] = Math.imul(this.hashOf(card), 0x9e37_79b1) + this.holders;
      this.cardStamps[card >> 2] = this.hashing;
    }
  }

  private hashOf(card: number): number {
    return this.cardStamps[card >> 2] === this.hashing ? this.hashes[card >> 2] : 0;
  }
}
