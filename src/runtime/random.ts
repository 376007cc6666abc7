export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

/** One seed gives each of these a stream of its own, so that a bot's thinking never moves the dice. */
export enum Stream {
  Chance = 1,
  Choices = 2,
}

/** A fast counter-based generator. It is predictable, so online play uses another. */
export class SeededRandom implements Random {
  /** Setting it back takes back the draws since. */
  counter = 0;
  private key = 0;

  constructor(seed: number, stream: number = Stream.Chance) {
    this.reseed(seed, stream);
  }

  reseed(seed: number, stream: number): void {
    this.counter = scramble(seed | 0);
    // A sum beyond 32 bits would be boxed on its way into the call.
    this.key = scramble((this.counter + Math.imul(stream, 0x632be5ab) + ((seed / 0x1_0000_0000) | 0)) | 0);
  }

  below(bound: number): number {
    this.counter = (this.counter + 0x61c88647) | 0;
    const bits = scramble(this.counter ^ this.key);
    // Small bounds stay in integers, which is quicker. The bias is under 1 in 65,536.
    return bound <= 256 ? Math.imul(bits >>> 8, bound) >>> 24 : ((bits >>> 0) * bound * 2 ** -32) | 0;
  }

  clone(): SeededRandom {
    return Object.assign(new SeededRandom(0), this);
  }
}

/** The dice and shuffles of the game with this seed. */
export function seededRandom(seed: number): Random {
  return new SeededRandom(seed, Stream.Chance);
}

/** The random moves of the playout with this seed. */
export function choicesOf(seed: number): Random {
  return new SeededRandom(seed, Stream.Choices);
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}
