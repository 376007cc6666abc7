import type { Random } from "../runtime/index.ts";

/** A seed for a stream of its own. Different salts give unrelated streams. */
export function deriveSeed(seed: number, salt: number): number {
  let mixed = Math.imul(seed ^ (seed / 2 ** 32), 0x9e3779b1) + Math.imul(salt + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** The game's random stream. What is taken back comes out the same way again, so nothing can be rolled twice. */
export class RewindableRandom implements Random {
  readonly #source: Random;
  /** Of each draw so far. An object for each would be a tenth of a long match's memory. */
  readonly #sides: number[] = [];
  readonly #outcomes: number[] = [];
  /** The outcomes that were taken back, by their number of sides. The last of each list comes next. */
  readonly #returned = new Map<number, number[]>();

  constructor(source: Random) {
    this.#source = source;
  }

  /** How many outcomes have been drawn. */
  get mark(): number {
    return this.#outcomes.length;
  }

  below(sides: number): number {
    const outcome = this.#returned.get(sides)?.pop() ?? this.#source.below(sides);
    this.#sides.push(sides);
    this.#outcomes.push(outcome);
    return outcome;
  }

  rewind(mark: number): void {
    for (const sides of this.#sides.splice(mark).reverse()) {
      const outcomes = this.#returned.get(sides) ?? [];
      outcomes.push(this.#outcomes.pop() as number);
      this.#returned.set(sides, outcomes);
    }
  }
}
