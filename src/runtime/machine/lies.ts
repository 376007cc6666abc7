import { NO_NUMBER } from "../../rules/layout.ts";
import type { LieValues } from "../../rules/tables.ts";
import { SURFACE } from "../../rules/zone.ts";
import type { Executable } from "./executable.ts";

type Point = readonly [x: number, y: number];

/** Things that come without a point are laid in rows of this many, from the middle outward. */
const ROW = 7;

/** How each thing lies at a free table: where on a surface, which way, under how many counters, and who is privy to it. */
export class Lies {
  /** For each part of a lie, the word of a card that holds it. */
  readonly words: Omit<LieValues, "home">;
  private readonly state: Int32Array;

  constructor(
    private readonly program: Executable,
    values: LieValues,
    state: Int32Array,
  ) {
    const { values: words } = program.layout;
    const { x, y, sideways, counters, privy } = values;
    this.words = {
      x: words[x],
      y: words[y],
      sideways: words[sideways],
      counters: words[counters],
      privy: words[privy],
    };
    this.state = state;
  }

  isSurface(place: number): boolean {
    return this.zoneOf(place).isSurface === true;
  }

  /** Everyone sees all that lies there. */
  isOpen(place: number): boolean {
    return this.zoneOf(place).see === "all";
  }

  /** Everyone sees at least the top of what lies there. */
  showsFaces(place: number): boolean {
    return this.isOpen(place) || this.zoneOf(place).see === "top";
  }

  pointOf(card: number): Point {
    return [this.state[card + this.words.x], this.state[card + this.words.y]];
  }

  isAt(card: number, [x, y]: Point): boolean {
    return this.state[card + this.words.x] === x && this.state[card + this.words.y] === y;
  }

  putAt(card: number, point: Point): void {
    const [x, y] = point.map((part) =>
      part === NO_NUMBER ? part : Math.max(-SURFACE.reach, Math.min(SURFACE.reach, part)),
    );
    this.state[card + this.words.x] = x;
    this.state[card + this.words.y] = y;
  }

  /** The card is about to join the `others` in that place. What would give it away there is taken off it. */
  arrive(card: number, place: number, others: readonly number[]): void {
    this.state[card + this.words.privy] = 0;
    if (!this.isOpen(place)) this.state[card + this.words.sideways] = this.state[card + this.words.counters] = 0;
    this.putAt(card, this.isSurface(place) ? this.vacancyAmong(others) : [NO_NUMBER, NO_NUMBER]);
  }

  /** The cards have changed places. Each takes the lie of the one that was there, so that none can be followed. */
  trade(before: readonly number[], after: readonly number[]): void {
    const { state, words } = this;
    for (const word of [words.x, words.y, words.sideways, words.counters]) {
      const held = before.map((card) => state[card + word]);
      for (const [at, card] of after.entries()) state[card + word] = held[at];
    }
    for (const card of after) state[card + words.privy] = 0;
  }

  private vacancyAmong(cards: readonly number[]): Point {
    const { width, height } = SURFACE.slot;
    const taken = new Set(
      cards.map((card) => this.pointOf(card)).map(([x, y]) => `${Math.round(x / width)} ${Math.round(y / height)}`),
    );
    // 0, 1, -1, 2, -2 and so on.
    const outward = (step: number): number => (step % 2 === 1 ? (step + 1) / 2 : 0 - step / 2);
    for (let slot = 0; ; slot++) {
      const [column, row] = [outward(slot % ROW), outward(Math.floor(slot / ROW))];
      if (!taken.has(`${column} ${row}`)) return [column * width, row * height];
    }
  }

  private zoneOf(place: number): Executable["rules"]["zones"][number] {
    return this.program.rules.zones[this.program.layout.places[place - 1].zone];
  }
}
