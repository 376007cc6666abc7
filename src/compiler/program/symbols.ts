import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";

/** Sorts of names that the whole file shares. A `card` is a group or a row, and a `field` is also a card's or a place's value. */
export type Sort = "option" | "value" | "zone" | "formula" | "steps" | "action" | "event" | "card" | "field";

/** Something that the file names, with every place that refers to it. */
export interface Definition {
  is: Sort | "local";
  name: string;
  at: Span;
  uses: Span[];
}

/** How the file spells each expression of the rules that it does spell. */
export type Written = WeakMap<Expr, { source: string; at: Span }>;

/** The index of definitions and their uses. What is compiled several times, as a formula may be, is listed once. */
export class SymbolTable {
  readonly written: Written = new WeakMap();
  private readonly definitions = new Map<string, Definition>();
  /** Definitions that something relies on, though perhaps without spelling their name. */
  private readonly needed = new Set<Definition>();
  private readonly recorded = new Set<string>();

  get all(): Definition[] {
    return [...this.definitions.values()];
  }

  /** A name that is given in several places, as a field is on each card, is defined by the first. */
  define(is: Definition["is"], name: string, at: Span): Definition {
    const key = is === "local" ? at.id : `${is} ${name}`;
    const definition = this.definitions.get(key) ?? { is, name, at, uses: [] };
    this.definitions.set(key, definition);
    return definition;
  }

  find(is: Sort, name: string): Definition | undefined {
    return this.definitions.get(`${is} ${name}`);
  }

  /** Notes a use. Without `at` it is implied, as a board's is when one of its cells is named. */
  use(definition: Definition | undefined, at?: Span): void {
    if (!definition) return;
    this.needed.add(definition);
    if (at) this.record(definition, at);
  }

  /** Notes a place that names something without bringing it into play, as a bot's scores do an action. */
  mention(is: Sort, name: string, at: Span): void {
    this.record(this.find(is, name), at);
  }

  refer(is: Sort, name: string, at?: Span): void {
    this.use(this.find(is, name), at);
  }

  isUsed(is: Sort, name: string): boolean {
    const definition = this.find(is, name);
    return definition !== undefined && this.needed.has(definition);
  }

  private record(definition: Definition | undefined, at: Span): void {
    if (!definition || at.id === definition.at.id || this.recorded.has(at.id)) return;
    this.recorded.add(at.id);
    definition.uses.push(at);
  }
}
