import { listPlaces, type Place } from "../../src/rules/places.ts";
import { builtInValue, type Rules } from "../../src/rules/tables.ts";
import type { Constant, Type } from "../../src/rules/types.ts";
import type { Board, Zone } from "../../src/rules/zone.ts";
import { arrive } from "./lies.ts";

/** The values of a routine's, an action's or a formula's locals. One that is missing is none. */
export type Locals = Map<number, Constant>;

export interface Card {
  kind: number;
  /** None once it is removed. */
  place: number | null;
  /** Since a shuffle, nobody can tell whose it is. */
  isAnonymous: boolean;
}

export class RuleFault extends Error {}

/** Thrown when more expressions have been worked out than the test has time for. */
export class OutOfTime extends Error {}

export const ACTIVE = builtInValue("active");
export const TURN = builtInValue("turn");
export const CLOCKWISE = builtInValue("clockwise");
export const ELIMINATED = builtInValue("eliminated");
export const TEAM = builtInValue("team");
export const OWNER = builtInValue("owner");
export const FACE_UP = builtInValue("face_up");

export function noneOf(type: Type): Constant {
  return ["list", "text", "tally"].includes(type.is) ? [] : type.is === "flag" ? 0 : null;
}

export function isNothing(value: Constant): boolean {
  return value === null || (Array.isArray(value) && value.length === 0);
}

/** A list as it is, and anything else as a list of one or of none. */
export function itemsOf(value: Constant): number[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function without(list: number[], gone: number[]): number[] {
  return gone.reduce((rest, item) => (rest.includes(item) ? rest.toSpliced(rest.indexOf(item), 1) : rest), list);
}

/** The steps in columns and rows for each of `DIRECTIONS`. */
// biome-ignore format: a table
const SQUARE = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
// biome-ignore format: a table
const HEXAGON = [undefined, [0, 1], [1, 0], [1, -1], undefined, [0, -1], [-1, 0], [-1, 1]];

const isHex = ({ shape, hexagonal }: Board) => shape === "hex" || hexagonal;

/** The table and all that lies on it. Cards are numbered from 1 in the order of their making. */
export class World {
  readonly rules: Rules;
  readonly places: Place[];
  readonly seats: number[];
  readonly cards: Card[] = [];
  /** By place, bottom first. A pile is replaced and never changed, so a list that was read from it stays as it was. */
  readonly piles = new Map<number, number[]>();
  /** By value, then by holder. The game's own are held by 0. */
  readonly values: Map<number, Constant>[];
  /** The operators and steps that have run. */
  readonly uses = new Set<string>();
  timeLeft = Number.POSITIVE_INFINITY;
  /** By zone, then by holder. */
  readonly #placesOf: number[][][];
  /** By zone, then by column and row. */
  readonly #cellsAt: Map<string, number>[];

  constructor(rules: Rules) {
    this.rules = rules;
    this.places = listPlaces(rules);
    this.seats = range(1, rules.seats.length);
    this.#cellsAt = rules.zones.map(({ board }) => new Map(board?.cells.map(({ x, y }, cell) => [`${x} ${y}`, cell])));
    this.#placesOf = rules.zones.map(() => []);
    for (const [index, { zone, holder }] of this.places.entries()) {
      this.#placesOf[zone][holder] ??= [];
      this.#placesOf[zone][holder].push(index + 1);
    }
    this.values = rules.values.map(({ per, zone, type, starts }) => {
      const holders = {
        game: () => [0],
        player: () => this.seats,
        team: () => range(1, rules.teams.length),
        place: () => this.#placesOf[zone].flat(),
        card: () => [],
      }[per]();
      return new Map(holders.map((holder, index) => [holder, starts[index] ?? noneOf(type)]));
    });
    this.set(ACTIVE, 0, 1);
    this.set(TURN, 0, 0);
    for (const { kind, place, copies, owner } of rules.pieces) {
      for (let copy = 0; copy < copies; copy++) this.put(this.make(kind, owner ?? null), place);
    }
  }

  use(name: string): void {
    this.uses.add(name);
    if (--this.timeLeft < 0) throw new OutOfTime();
  }

  get(value: number, holder: number | null = 0) {
    return this.values[value].get(holder) ?? null;
  }

  set(value: number, holder: number, to: Constant): void {
    this.values[value].set(holder, to);
    if (value === OWNER) this.card(holder).isAnonymous = false;
  }

  card(card: number | null): Card | undefined {
    return this.cards[card - 1];
  }

  cardsIn(place: number | null): number[] {
    return this.piles.get(place) ?? [];
  }

  zoneOf(place: number): Zone {
    return this.rules.zones[this.places[place - 1].zone];
  }

  /** The one place of a plain zone, or the cells of a board. */
  placesOf(zone: number, holder: number | null): number[] {
    return this.#placesOf[zone][holder] ?? [];
  }

  hasRoom(place: number): boolean {
    const { holds, limits } = this.zoneOf(place);
    return this.cardsIn(place).length < (limits?.[this.places[place - 1].cell] ?? holds ?? Number.POSITIVE_INFINITY);
  }

  /** A new card, which lies nowhere yet. */
  make(kind: number, owner: number | null): number {
    const card = this.cards.push({ kind, place: null, isAnonymous: false });
    for (const [value, { per, type, starts }] of this.rules.values.entries()) {
      if (per === "card") this.set(value, card, starts[kind - 1] ?? noneOf(type));
    }
    this.set(OWNER, card, owner);
    return card;
  }

  /** Gives the cards that came along on it. With `keepsOwner` it is put on another card, or carried. */
  put(card: number, place: number | null, atBottom = false, keepsOwner = false): number[] {
    const from = this.card(card).place;
    this.#lay(card, place, atBottom, keepsOwner);
    if (this.rules.host !== undefined) this.set(this.rules.host, card, null);
    if (from === place || from === null) return [];
    if (this.zoneOf(from) !== this.zoneOf(place)) {
      for (const value of this.zoneOf(from).resets ?? []) {
        const { type, starts } = this.rules.values[value];
        this.set(value, card, starts[this.card(card).kind - 1] ?? noneOf(type));
      }
      this.unload(card, from);
      return [];
    }
    const carried = [card];
    for (let known = 0; known < carried.length; ) {
      known = carried.length;
      for (const other of this.cardsIn(from)) {
        if (!carried.includes(this.hostOf(other))) continue;
        this.#lay(other, place, false, true);
        carried.push(other);
      }
    }
    return carried.slice(1);
  }

  #lay(card: number, place: number | null, atBottom: boolean, keepsOwner: boolean): void {
    if (place === null) throw new RuleFault("no-place");
    if (place !== this.card(card).place && !this.hasRoom(place)) throw new RuleFault("no-room");
    if (this.rules.lie && place !== this.card(card).place) arrive(this, card, place);
    this.lift(card);
    this.piles.set(place, atBottom ? [card, ...this.cardsIn(place)] : [...this.cardsIn(place), card]);
    this.card(card).place = place;
    this.set(FACE_UP, card, null);
    if (this.zoneOf(place).per === "player" && !keepsOwner) this.set(OWNER, card, this.places[place - 1].holder);
  }

  hostOf(card: number): number | null {
    return this.rules.host === undefined ? null : (this.get(this.rules.host, card) as number | null);
  }

  /** The card has left that place, or was shuffled there, so it lies on nothing and nothing lies on it. */
  unload(card: number, place: number | null): void {
    for (const other of [card, ...this.cardsIn(place)])
      if (this.hostOf(other) && (other === card || this.hostOf(other) === card)) this.set(this.rules.host, other, null);
  }

  /** The two lie in one place. */
  attach(card: number, host: number): void {
    for (let below = host; below !== null; below = this.hostOf(below))
      if (this.hostOf(below) === card) this.set(this.rules.host, below, null);
    this.set(this.rules.host, card, host);
  }

  lift(card: number): void {
    const { place } = this.card(card);
    if (place !== null) this.piles.set(place, without(this.cardsIn(place), [card]));
    this.card(card).place = null;
  }

  /** The next player who is still in, who may be that same one. */
  after(player: number | null): number | null {
    if (player === null) return null;
    const [before, later] = [this.seats.slice(0, player - 1), this.seats.slice(player)];
    const others = this.get(CLOCKWISE) ? [...later, ...before] : [...later, ...before].reverse();
    return [...others, player].find((seat) => !this.get(ELIMINATED, seat)) ?? null;
  }

  neighbor(place: number | null, direction: number | null): number | null {
    const board = place === null ? undefined : this.zoneOf(place).board;
    if (!board || board.shape === "map") return null;
    const offset = (isHex(board) ? HEXAGON : SQUARE)[direction - 1];
    return offset ? this.offset(place, offset[0], offset[1]) : null;
  }

  /** The square or hexagon so many columns and rows away. */
  offset(place: number, columns: number, rows: number): number | null {
    const { zone, holder, cell } = this.places[place - 1];
    const { x, y, part } = this.zoneOf(place).board.cells[cell];
    return part ? null : (this.placesOf(zone, holder)[this.#cellsAt[zone].get(`${x + columns} ${y + rows}`)] ?? null);
  }

  /** `ways` has the number of squares, and then each one's column and row for each way that the shape can be turned. */
  placements([size, ...points]: number[], within: number[], covering: number[]): number[][] {
    const squares = range(0, points.length / 2 - 1).map((at) => points.slice(2 * at, 2 * at + 2));
    const ways = range(0, size ? squares.length / size - 1 : -1).map((at) => squares.slice(at * size, (at + 1) * size));
    const all = covering
      .filter((anchor) => this.zoneOf(anchor).board && this.zoneOf(anchor).board.shape !== "map")
      .flatMap((anchor) =>
        ways.flatMap((way) => way.map(([left, low]) => way.map(([x, y]) => this.offset(anchor, x - left, y - low)))),
      );
    const fitting = all.filter((cells) => cells.every((cell) => within.includes(cell)));
    return [...new Map(fitting.map((cells) => [cells.join(), cells])).values()];
  }

  neighbors(place: number | null): number[] {
    const board = place === null ? undefined : this.zoneOf(place).board;
    if (!board) return [];
    const { zone, holder, cell } = this.places[place - 1];
    if (board.shape === "map") return (board.cells[cell].links ?? []).map((link) => this.placesOf(zone, holder)[link]);
    const { part, touches } = board.cells[cell];
    if (part) return touches.filter((at) => board.cells[at].part === part).map((at) => this.placesOf(zone, holder)[at]);
    const sides = isHex(board) ? range(1, 8) : [1, 3, 5, 7];
    return sides.flatMap((side) => this.neighbor(place, side) ?? []);
  }

  ray(place: number | null, direction: number | null): number[] {
    const next = this.neighbor(place, direction);
    return next === null ? [] : [next, ...this.ray(next, direction)];
  }

  /** A board's cells. Of a growing table only the occupied ones and their neighbours count, or else the middle. */
  cells(zone: number, holder: number | null): number[] {
    const cells = this.placesOf(zone, holder);
    if (this.rules.zones[zone].board.shape !== "growing" || cells.length === 0) return cells;
    const occupied = cells.filter((cell) => this.cardsIn(cell).length > 0);
    const inUse = new Set(occupied.flatMap((cell) => [cell, ...this.neighbors(cell)]));
    return inUse.size > 0 ? cells.filter((cell) => inUse.has(cell)) : [cells[Math.floor(cells.length / 2)]];
  }
}
