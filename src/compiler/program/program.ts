import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { describeLine, type Span } from "../../rules/span.ts";
import type { Target } from "../../rules/step.ts";
import type { Field, Value } from "../../rules/tables.ts";
import { type Constant, isMixed, type Type } from "../../rules/types.ts";
import { fail, type Report } from "../report.ts";
import type { TriggerSpec } from "../schema/actions.ts";
import type { CardSpec } from "../schema/cards.ts";
import type { GameSpec } from "../schema/game.ts";
import type { GameSource } from "../source.ts";
import { quote } from "../spelling.ts";
import type { AstOf } from "../syntax/ast.ts";
import { isBareName } from "../syntax/tokens.ts";
import { type Mapping, type Node, Text, visitNodes } from "../yaml/nodes.ts";
import { Builder } from "./builder.ts";
import type { Callable } from "./callables.ts";
import { Literals } from "./literals.ts";
import { type Definition, SymbolTable } from "./symbols.ts";
import { type Domains, type Inference, isNone, isPooled, Variable } from "./types.ts";

/** What a name of the file stands for. */
export type Declared = { at: Span } & (
  | { is: "option"; constant: Expr }
  | { is: "value"; value: number }
  | { is: "zone"; zone: number }
  | { is: "formula"; params: AstOf<"name">[]; body: Node }
  | { is: "steps"; params: AstOf<"name">[]; body: Node[] }
);

/** A name after a dot: something fixed, or something that changes. */
export type Member = { field: number } | { value: number };

/** One kind of card, with all that its group, its row and `every` say about it. */
export interface Row {
  name: string;
  group: string;
  /** The name of its row, where `every` made several kinds of that. */
  family?: string;
  at: Span;
  spec: CardSpec & Mapping;
}

export interface Trigger {
  spec: TriggerSpec;
  params: AstOf<"name">[];
  /** Names its routine. */
  name: string;
}

/** An event that some trigger answers. */
export interface Event {
  /** Where its first trigger names it. */
  at: Span;
  /** The file's own triggers. */
  triggers: Trigger[];
  /** Those that cards carry, by kind. */
  carried: Map<number, Trigger[]>;
  /** Those that a card's owner may choose to set off, by kind. */
  reactions: Map<number, Trigger>;
  /** The internal values that hold its arguments, once it has been raised somewhere. */
  args?: number[];
}

/** The rule tables, with all that is known about the file's names. */
export class Program extends Builder {
  readonly literals = new Literals(this);
  readonly symbols = new SymbolTable();
  readonly names = new Map<string, Declared>();
  /** The kinds of each key under `cards`, and of each named row with `every`. */
  readonly groups = new Map<string, number[]>();
  /** Those of the groups that are a row, whose name `==` matches. */
  readonly families = new Set<string>();
  /** The row that declares each kind. */
  readonly rows: Row[] = [];
  readonly cardMembers = new Map<string, Member>();
  /** Fields of cards that hold steps, with where each is first given. */
  readonly stepFields = new Map<string, Span>();
  /** For a field that holds numbers but for one word, that word. */
  readonly oddNumbers = new Map<string, Text>();
  /** Fields of words that could be read as numbers by word. */
  readonly tallyLike = new Set<string>();
  /** Several zones may each have a value of the same name. */
  readonly placeMembers = new Map<string, Member[]>();
  readonly localVariables = new Map<number, Variable>();
  /** The locals that steps bind. */
  readonly bindings = new Map<number, Definition>();
  readonly parameters = new Map<number, Definition>();
  readonly valueVariables = new Map<number, Variable>();
  readonly callables = new Map<string, Callable>();
  readonly events = new Map<string, Event>();
  /** Events that are emitted, and that no trigger answers. */
  readonly unheard = new Map<string, Span>();

  /** The index of each of the file's own actions. */
  readonly actions = new Map<string, number>();

  /** How many versions each formula and named step list has. */
  readonly versions = new Map<string, number>();
  /** How many of them are being compiled, one inside another. */
  callDepth = 0;
  /** Some cards or cells could not be read, so an unknown name may be one of theirs. */
  incomplete = false;
  /** The first zone or value of a player that the `flow` names, outside any step that says whose it is. */
  bareInFlow: { name: string; at: Span } | undefined;
  /** The values and fields that are made on first use. */
  private readonly made = new Map<string, number>();

  constructor(
    readonly spec: GameSpec,
    readonly source: GameSource,
    public report: Report,
    readonly inference: Inference,
  ) {
    super();
    visitNodes(spec as Node, (node, key) => {
      if (key === "eliminate") this.uses.eliminate = true;
      if (node instanceof Text && node.text === "cancel") this.uses.cancel = true;
    });
    for (const type of inference.words.values()) this.literals.declare(type);
  }

  declare(name: string, declared: Declared): void {
    checkName(name, declared.at);
    const other = this.names.get(name);
    if (other) {
      this.report.excused.add(name);
      const [first, second] = [other, declared].sort((a, b) => a.at.line - b.at.line);
      const message = `${quote(name)} is also the name of the ${first.is} on ${describeLine(first.at, second.at.file)}.`;
      fail(second.at, "duplicate", message, "Rename one of them.");
    }
    this.names.set(name, declared);
    this.symbols.define(declared.is, name, declared.at);
  }

  /** Runs a declaration. If it fails, uses of its name are no further faults. */
  declaring(name: string, declaration: () => void): void {
    const { failures } = this.report;
    this.report.attempt(declaration);
    if (this.report.failures > failures) this.report.excused.add(name);
  }

  /** Whether a name that is not found may have been lost with a declaration that was at fault. */
  mayBeLost(name: string): boolean {
    return this.incomplete || this.report.excused.has(name);
  }

  namesOf(sort: Declared["is"]): string[] {
    return [...this.names].filter(([, { is }]) => is === sort).map(([name]) => name);
  }

  /** A local that can be assigned. `key` finds it again in the next pass. */
  addVariable(name: string, type: Type, key: string): number {
    const local = this.addLocal(name, type);
    this.localVariables.set(local, new Variable(this.inference, key, this.rules.locals[local]));
    return local;
  }

  variableOf(target: Target): Variable | undefined {
    return "local" in target ? this.localVariables.get(target.local) : this.valueVariables.get(target.value);
  }

  addValue(value: Value): number {
    const index = this.rules.values.push(value) - 1;
    this.valueVariables.set(index, new Variable(this.inference, `${value.per} ${value.zone} ${value.name}`, value));
    return index;
  }

  /** A game value of the compiler's own, made on first use. */
  internalValue(name: string, type: Type): number {
    return this.once(`value ${name}`, () =>
      this.addValue({ name, per: "game", type, starts: [null], see: "nobody", internal: true }),
    );
  }

  /** A field that no view shows, made on first use. */
  field(name: string, per: Field["per"], type: Type, constants: () => Constant[]): number {
    const add = (): number => this.rules.fields.push({ name, per, type, constants: constants(), shown: false }) - 1;
    return this.once(`${per} field ${name}`, add);
  }

  once(key: string, make: () => number): number {
    const index = this.made.get(key) ?? make();
    this.made.set(key, index);
    return index;
  }

  get domains(): Domains {
    return this.inference.domains;
  }

  /** Tells apart the types that need versions of their own of a formula. */
  typeKey(type: Type): string {
    if (isNone(type)) return "none";
    if (isList(type)) return `${isPooled(type) ? "pool" : "list"} of ${this.typeKey(type.of)}`;
    if (isMixed(type)) return "card or player";
    if (type.is === "tally") return `numbers by ${type.words.join(" ")}`;
    if (type.is === "word") return `word ${this.domains.of(type).name}`;
    return type.is === "place" && type.zone !== undefined ? `place ${this.rules.zones[type.zone].name}` : type.is;
  }
}

export function checkName(name: string, at: Span): void {
  if (isBareName(name)) return;
  const mended = name.replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^(?=\d)/, "n");
  const hint = isBareName(mended)
    ? `Use letters, digits and underscores: ${quote(mended)}.`
    : "Expressions use that word. Pick another.";
  fail(at, "bad-value", `${quote(name)} cannot be a name.`, hint);
}
