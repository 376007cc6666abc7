import { noneOf, textItems } from "../../rules/layout.ts";
import { cellsIn } from "../../rules/places.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Constant, Type } from "../../rules/types.ts";
import { neighborOf, neighborsOf } from "./boards.ts";
import type { Layout } from "./layout.ts";

/** A row of the table of neighbours: no direction, then the eight. */
export const COMPASS = 9;

/** The bottom of the heap: fixed lists and look-up tables, each made when it is first asked for. */
export class Constants {
  /** Address 0 is the empty list. */
  readonly words: number[] = [0];
  private readonly known = new Map<string, number>([["", 0]]);

  constructor(
    private readonly rules: Rules,
    private readonly layout: Layout,
  ) {}

  encode(constant: Constant | undefined, type: Type): number {
    return Array.isArray(constant) ? this.list(constant) : (constant ?? noneOf(type));
  }

  list(items: readonly number[]): number {
    return this.table(items.join(), () => [items.length, ...items]);
  }

  /** By holder. With `zeroed`, a missing number is 0. */
  field(index: number, zeroed = false): number {
    const { constants, type, per } = this.rules.fields[index];
    const { kinds, seats, words } = this.rules;
    const { length } = { kind: kinds, place: this.layout.places, player: seats, word: words }[per];
    return this.table(`field ${index} ${zeroed}`, () =>
      Array.from({ length: length + 1 }, (_, id) => this.encode(constants[id - 1] ?? (zeroed ? 0 : null), type)),
    );
  }

  /** By holder: the list of a board's cells. */
  cells(zone: number): number {
    const { per } = this.rules.zones[zone];
    const length = cellsIn(this.rules.zones[zone]);
    const cellsOf = (holder: number): number =>
      this.list(Array.from({ length }, (_, cell) => this.layout.placeOf(zone, holder) + cell));
    return this.table(`cells ${zone}`, () =>
      Array.from({ length: this.layout.holders(per) + 1 }, (_, holder) =>
        holder || per === "game" ? cellsOf(holder) : 0,
      ),
    );
  }

  /** By word: its text. */
  spellings(): number {
    return this.table("spellings", () => [0, ...this.rules.words.map((word) => this.list(textItems(word)))]);
  }

  /** By seat: all seats in order from it. */
  seats(): number {
    const { length } = this.rules.seats;
    const from = (seat: number): number => this.list(Array.from({ length }, (_, i) => ((seat - 1 + i) % length) + 1));
    return this.table("seats", () => Array.from({ length: length + 1 }, (_, seat) => from(seat || 1)));
  }

  /** By place times `COMPASS`, plus direction: the next cell. */
  compass(): number {
    return this.table("compass", () => {
      const table = Array<number>((this.layout.places.length + 1) * COMPASS).fill(0);
      this.layout.places.forEach(({ zone, cell }, index) => {
        const { board } = this.rules.zones[zone];
        for (let direction = 1; board && direction < COMPASS; direction++) {
          const next = neighborOf(board, cell, direction);
          if (next >= 0) table[(index + 1) * COMPASS + direction] = index + 1 + next - cell;
        }
      });
      return table;
    });
  }

  /** By place: the list of its neighbours. */
  neighbors(): number {
    return this.table("neighbors", () => [
      0,
      ...this.layout.places.map(({ zone, cell }, index) => {
        const { board } = this.rules.zones[zone];
        return board ? this.list(neighborsOf(board, cell).map((next) => index + 1 + next - cell)) : 0;
      }),
    ]);
  }

  private table(key: string, make: () => number[]): number {
    let address = this.known.get(key);
    if (address === undefined) {
      const entries = make();
      address = this.words.length;
      for (const entry of entries) this.words.push(entry);
      this.known.set(key, address);
    }
    return address;
  }
}
