import { bestOf, type Option } from "./policy.ts";

/** A rule that one seat plays under, so that what a card is worth can be measured: Jaffe and others, 2012. */
export interface Restriction {
  kind: number;
  /** 0 forbids the seat to take the card. Otherwise it must take it at each of its first so many chances. */
  copies: number;
  /** A chance does not count if the seat would then take one of these kinds. */
  spared?: readonly number[];
}

/** Holds a seat to a restriction for one game. */
export class Restraint {
  private taken = 0;

  constructor(private readonly restriction: Restriction) {}

  /** A seat that is forbidden a card must look again at those that it shunned. */
  get forbids(): boolean {
    return this.restriction.copies === 0;
  }

  /** The options that it allows, or all where it would leave none. */
  narrow(options: readonly Option[]): readonly Option[] {
    const { kind, copies, spared } = this.restriction;
    if (copies > 0 && (this.taken >= copies || spared?.includes(bestOf(options).taken))) return options;
    const allowed = options.filter(({ taken }) => (taken === kind) === copies > 0);
    if (allowed.length === 0) return options;
    this.taken++;
    return allowed;
  }
}
