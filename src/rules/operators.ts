import type { Expr, ExprOf, Iterator } from "./expression.ts";
import type { FaultCode } from "./faults.ts";
import { depthOf, type Entry, isOnHeap, tallyEntries, tallyItems } from "./layout.ts";
import { EVALUATION_LIMITS } from "./limits.ts";
import { firstPlace } from "./places.ts";
import { builtInValue, changesWithMoves, type Modifier, type Rules } from "./tables.ts";
import { combined, minus } from "./tallies.ts";
import { type Trait, type Traits, traitOf } from "./traits.ts";
import type { Constant, Type } from "./types.ts";

/** `something` is never none, and a `set` is a list that holds no item twice. */
type Guarantee = "anything" | "something" | "set";

/** A `stored` result lies ready in memory. A `search` is better kept than made twice; merely listing a zone is none. */
type Cost = "stored" | "cheap" | "search";

/**
 * What its result tells of the cards among its parts: their `faces`, their `identity` (which card is which), or their
 * `number`. Or it passes them on unseen: `all` of them, one `end` of a list, or `some`.
 */
type Reveals = "faces" | "identity" | "number" | "all" | "end" | "some";

/** `undefined` where the result is not fixed, or is a fault that must wait for play. */
export type Folded = Constant | undefined;

/** A position before play, in which nobody is eliminated and teams are as they start. */
export interface BeforePlay {
  rules: Rules;
  /** Works out a part, with these locals bound besides those around it. */
  read(part: Expr, ...locals: [local: number, value: Constant][]): Folded;
  local(local: number): Folded;
}

type Read = ExprOf<"field" | "value">;
type Fold = (...args: Constant[]) => Folded;
type Evaluate<Node> = (expr: Node, before: BeforePlay) => Folded;

type OperatorTraits<Node> = Traits<Node> & {
  gives: Trait<Guarantee, [Node]>;
  cost: Trait<Cost, [Node, Rules]>;
  reveals: Reveals;
} & (
    | /** Its result for constant parts. The compiler applies it as soon as it has them. */ { fold: Fold }
    /** For one that needs the rules or picks its parts. It is applied only where a constant is wanted. */
    | { evaluate: Evaluate<Node>; fold?: Fold }
  );

/** The `evaluate` of an operator that is only ever worked out in play. */
const inPlay = (): Folded => undefined;

// Families of rows. Each says what its members share, and a row says the rest.

/** It depends on its parts alone, and cannot fail. It is taken to read the faces of cards unless its row says less. */
const PURE = { binds: [], calls: [], reads: [], fails: [], reveals: "faces" } satisfies Partial<OperatorTraits<Expr>>;
export const ARGS = { args: "exprs" } as const;
const FUNCTION = { ...PURE, parts: ARGS } as const;
const TEST = { ...FUNCTION, gives: "something", cost: "cheap" } as const;
const SEARCH = { ...FUNCTION, cost: "search" } as const;
const LOOP = {
  ...PURE,
  parts: { list: "expr", body: "expr" },
  binds: itemOf,
  cost: "search",
  reveals: "some",
} as const;
/** It gives some of the items of its list. */
const SELECTION = { ...LOOP, gives: ({ list }: { list: Expr }): Guarantee => guaranteeOf(list) } as const;
/** It passes the items of its parts on, unseen. */
const RELAY = { ...FUNCTION, reveals: "all", gives: "anything", cost: "cheap" } as const;
/** It needs only the length or an end of its list. */
const MEASURE = { ...RELAY, reveals: "end", cost: measuring } as const;
/** It asks the table a quick question. */
const LOOK_UP = { ...FUNCTION, gives: "anything", cost: "cheap", evaluate: inPlay } as const;
const TALLY = { ...SEARCH, gives: "anything", fails: ["too-large"] } satisfies Partial<
  OperatorTraits<{ args: Expr[] }>
>;
const HELD = { ...PURE, parts: { of: "expr" } } as const;
/** It reads a number or other datum that modifiers may change. */
const MODIFIABLE = {
  ...HELD,
  fails: (read: Read, rules: Rules): FaultCode[] => (isModified(read, rules) ? ["too-large"] : []),
  cost: (read: Read, rules: Rules): Cost => (isModified(read, rules) ? "search" : "stored"),
};

export const OPERATORS: { [Op in Expr["op"]]: OperatorTraits<ExprOf<Op>> } = {
  constant: {
    ...PURE,
    parts: {},
    gives: ({ constant }) => {
      if (!Array.isArray(constant)) return constant === null ? "anything" : "something";
      return new Set(constant).size === constant.length ? "set" : "anything";
    },
    cost: "stored",
    evaluate: ({ constant }) => constant,
  },
  local: {
    ...PURE,
    parts: {},
    reads: ({ local }) => [{ local }],
    gives: "anything",
    cost: "stored",
    evaluate: ({ local }, before) => before.local(local),
  },
  value: {
    ...MODIFIABLE,
    reads: (expr, rules) => [
      expr,
      ...(isModified(expr, rules) ? (["modifiers"] as const) : []),
      ...(changesWithMoves(rules, expr.value) ? (["cards"] as const) : []),
    ],
    gives: ({ value }) => (value === builtInValue("active") ? "something" : "anything"),
    evaluate: ofHolder(({ value }, holder, { values }) =>
      value === builtInValue("eliminated") || value === builtInValue("team")
        ? (values[value].starts[holder - 1] ?? null)
        : undefined,
    ),
  },
  field: {
    ...MODIFIABLE,
    reads: (expr, rules) => (isModified(expr, rules) ? ["modifiers"] : []),
    gives: "anything",
    evaluate: ofHolder(({ field }, holder, { fields }) => fields[field].constants[holder - 1] ?? null),
  },
  zone: {
    ...HELD,
    gives: "anything",
    cost: "cheap",
    evaluate: ofHolder(({ zone }, holder, rules) => (holder ? firstPlace(rules, zone, holder) : null)),
  },
  cells: {
    ...HELD,
    reads: ({ zone }, rules) => (grows(zone, rules) ? ["cards"] : []),
    gives: "set",
    cost: ({ zone }, rules) => (grows(zone, rules) ? "search" : "stored"),
    evaluate: ofHolder(({ zone }, holder, rules) =>
      holder ? sequence(firstPlace(rules, zone, holder), rules.zones[zone].board?.cells.length ?? 0) : [],
    ),
  },
  call: {
    ...SEARCH,
    calls: ({ formula }, { formulas }) => [formulas[formula]],
    fails: ["endless-chain"],
    gives: "anything",
    evaluate: ofArgs((args, { formula }, { rules, read }) => {
      const { params, body } = rules.formulas[formula];
      return read(body, ...params.map((param, index): [number, Constant] => [param, args[index]]));
    }),
  },

  switch: { ...RELAY, reveals: "some", parts: { on: "expr", cases: "exprs" }, evaluate: inPlay },
  if: {
    ...RELAY,
    reveals: "some",
    gives: ({ args: [, a, b] }) => (guaranteeOf(a) === guaranteeOf(b) ? guaranteeOf(a) : "anything"),
    evaluate: ({ args }, { read }) => {
      const holds = read(args[0]);
      return holds === undefined ? undefined : read(args[holds ? 1 : 2]);
    },
  },
  else: {
    ...RELAY,
    reveals: "some",
    gives: ({ args: [a, b] }) => (guaranteeOf(b) === "set" && guaranteeOf(a) !== "set" ? "anything" : guaranteeOf(b)),
    fold: (a, b) => (isEmpty(a) ? b : a),
    // In play, a flag that is false is none.
    evaluate: ofArgs(([a, b], { type }) => (isEmpty(a) || (type.is === "flag" && !a) ? b : a)),
  },

  "+": arithmetic("too-large", (a, b) => a + b),
  "-": arithmetic("too-large", (a, b) => a - b),
  "*": arithmetic("too-large", (a, b) => a * b),
  "/": arithmetic("division-by-zero", (a, b) => a / b),
  "%": arithmetic("division-by-zero", (a, b) => a % b),
  "==": { ...TEST, reveals: "identity", cost: comparing, fold: (a, b) => Number(String(a) === String(b)) },
  "!=": { ...TEST, reveals: "identity", cost: comparing, fold: (a, b) => Number(String(a) !== String(b)) },
  "<": { ...TEST, fold: (a, b) => Number(number(a) < number(b)) },
  "<=": { ...TEST, fold: (a, b) => Number(number(a) <= number(b)) },
  ">": { ...TEST, fold: (a, b) => Number(number(a) > number(b)) },
  ">=": { ...TEST, fold: (a, b) => Number(number(a) >= number(b)) },
  and: { ...TEST, fold: (a, b) => Number(Boolean(a && b)) },
  or: { ...TEST, fold: (a, b) => Number(Boolean(a || b)) },
  not: { ...TEST, fold: (a) => Number(!a) },

  list: { ...RELAY, fold: (...items) => items.flatMap(constantItems) },
  range: {
    ...FUNCTION,
    fails: ["too-much-work"],
    gives: "set",
    cost: "cheap",
    evaluate: ofArgs(([from, to]) => sequence(number(from), Math.max(0, number(to) - number(from) + 1))),
  },
  join: { ...RELAY, fold: (...lists) => limited(lists.flatMap(constantItems)) },
  without: { ...SEARCH, reveals: "identity", gives: "anything", evaluate: inPlay },
  reversed: { ...RELAY, fold: (list) => constantItems(list).toReversed() },
  distinct: { ...SEARCH, reveals: "some", gives: "set", fold: (list) => [...new Set(constantItems(list))] },
  count: { ...MEASURE, reveals: "number", gives: "something", fold: (list) => constantItems(list).length },
  any: { ...TEST, reveals: "number", cost: measuring, fold: (list) => Number(!isEmpty(list)) },
  sum: {
    ...SEARCH,
    fails: ["too-large"],
    gives: "something",
    fold: (list) => whole(constantItems(list).reduce((total, item) => total + item, 0)),
  },
  min: extreme(Math.min),
  max: extreme(Math.max),
  first: { ...MEASURE, fold: (list) => constantItems(list)[0] ?? null },
  last: { ...MEASURE, fold: (list) => constantItems(list).at(-1) ?? null },
  index: {
    ...RELAY,
    reveals: "some",
    cost: ({ args: [list] }, rules) => (costOf(list, rules) === "stored" ? "cheap" : "search"),
    fold: (list, position) => constantItems(list)[number(position) - 1] ?? null,
  },
  contains: {
    ...TEST,
    reveals: "identity",
    cost: ({ args: [list] }) => (list.op === "cards" ? "cheap" : "search"),
    fold: (list, item) => Number(item !== null && constantItems(list).includes(number(item))),
  },
  matches: { ...SEARCH, gives: "something", evaluate: inPlay },
  common: { ...SEARCH, gives: "something", evaluate: inPlay },
  slice: {
    ...SEARCH,
    reveals: "some",
    gives: ({ args: [list] }) => guaranteeOf(list),
    fold: (list, from, to) => constantItems(list).slice(Math.max(number(from) - 1, 0), Math.max(number(to), 0)),
  },
  only: { ...RELAY, evaluate: inPlay },
  subsets: { ...SEARCH, reveals: "some", gives: "anything", fails: ["too-much-work"], evaluate: inPlay },
  order: { ...SEARCH, gives: "something", evaluate: inPlay },

  tally: {
    ...TALLY,
    fold: (words, times) => wholes(tallyItems(constantItems(words).map((word) => [word, number(times)]))),
  },
  total: {
    ...TALLY,
    // No constant is a list of tallies, so only one that is written out can be added up.
    evaluate: ({ args: [list] }, { read }) => {
      const parts = list.op === "list" ? list.args.map((part) => read(part)) : [undefined];
      if (!parts.every((part) => part !== undefined)) return undefined;
      return wholes(tallyItems(parts.flatMap(entriesOf)));
    },
  },
  minus: { ...TALLY, fold: (a, b) => wholes(combined(constantItems(a), constantItems(b), minus)) },
  times: {
    ...TALLY,
    fold: (tally, by) => wholes(tallyItems(entriesOf(tally).map(([word, amount]) => [word, amount * number(by)]))),
  },
  amount: { ...TEST, fold: (tally, word) => new Map(entriesOf(tally)).get(number(word)) ?? 0 },
  amounts: {
    ...FUNCTION,
    gives: "anything",
    cost: "cheap",
    fold: (tally) => entriesOf(tally).map(([, amount]) => amount),
  },
  spread: { ...SEARCH, gives: "anything", fails: ["too-much-work"], evaluate: inPlay },
  as: { ...RELAY, reveals: "some", evaluate: inPlay },
  spelling: LOOK_UP,
  split: { ...SEARCH, gives: "anything", evaluate: inPlay },

  fingerprint: {
    ...SEARCH,
    reads: (_, { values }) => ["cards", ...values.flatMap(({ per }, value) => (per === "card" ? { value } : []))],
    gives: "anything",
    evaluate: inPlay,
  },
  occurrences: { ...SEARCH, gives: "something", evaluate: inPlay },

  cards: { ...LOOK_UP, reads: ["cards"], gives: "set" },
  pieces: { ...LOOK_UP, reads: ["cards"], gives: "set" },
  kind: LOOK_UP,
  place: { ...LOOK_UP, reads: ["cards"], reveals: "identity" },
  seats: {
    ...FUNCTION,
    gives: "set",
    cost: "stored",
    evaluate: ofArgs(([first], _, { rules: { seats } }) =>
      seats.map((_, index) => ((index + (number(first) || 1) - 1) % seats.length) + 1),
    ),
  },
  after: { ...LOOK_UP, reads: [{ value: builtInValue("clockwise") }, { value: builtInValue("eliminated") }] },
  neighbor: LOOK_UP,
  neighbors: { ...LOOK_UP, cost: "stored" },
  ray: { ...LOOK_UP, gives: "set" },
  placements: { ...SEARCH, gives: "anything", fails: ["too-much-work"], evaluate: inPlay },
  line: { ...SEARCH, gives: "something", evaluate: inPlay },

  where: { ...SELECTION, evaluate: ofItems((items, results) => items.filter((_, index) => results[index])) },
  until: { ...SELECTION, evaluate: ofItems((items, results) => items.slice(0, [...results, 1].findIndex(Boolean))) },
  map: {
    ...LOOP,
    gives: "anything",
    cost: "cheap",
    evaluate: ofItems((_, results) => limited(results.flatMap(constantItems))),
  },
  sorted: { ...SELECTION, reveals: "all", evaluate: inPlay },
  most: { ...SELECTION, evaluate: inPlay },
  least: { ...SELECTION, evaluate: inPlay },
  groups: { ...LOOP, gives: "anything", evaluate: inPlay },
  runs: { ...LOOP, gives: "anything", fails: ["too-much-work"], evaluate: inPlay },
  reach: { ...LOOP, gives: "set", evaluate: inPlay },
};

export function operatorOf(expr: Expr): OperatorTraits<Expr> {
  return OPERATORS[expr.op] as OperatorTraits<Expr>;
}

/** Whether constants of this type can be worked with. Lists of lists have none, and texts compare in their own way. */
export function isFoldable(type: Type): boolean {
  return depthOf(type) < 2 && type.is !== "text";
}

export function guaranteeOf(expr: Expr): Guarantee {
  return expr.type.is === "flag" ? "something" : traitOf(operatorOf(expr).gives, expr);
}

export function costOf(expr: Expr, rules: Rules): Cost {
  return traitOf(operatorOf(expr).cost, expr, rules);
}

/** The modifiers that change what this reads. */
export function modifiersOf(read: Read, rules: Rules): Modifier[] {
  const holder = read.of?.type.is;
  if (holder !== "card" && !(holder === "player" && read.op === "value")) return [];
  return rules.modifiers.filter(({ changes }) =>
    "field" in changes
      ? read.op === "field" && read.field === changes.field
      : read.op === "value" && read.value === changes.value,
  );
}

export function isModified(read: Read, rules: Rules): boolean {
  return modifiersOf(read, rules).length > 0;
}

function itemOf({ item }: { item: number }): number[] {
  return [item];
}

function grows(zone: number, rules: Rules): boolean {
  return rules.zones[zone].board?.shape === "growing";
}

function comparing({ args: [left] }: { args: Expr[] }): Cost {
  return isOnHeap(left.type) ? "search" : "cheap";
}

/** A place and a stored list know their length and their ends. */
function measuring({ args: [list] }: { args: Expr[] }, rules: Rules): Cost {
  return list.op === "cards" || costOf(list, rules) === "stored" ? "cheap" : "search";
}

function arithmetic(fault: FaultCode, apply: (a: number, b: number) => number): OperatorTraits<{ args: Expr[] }> {
  const fold: Fold = (a, b) => whole(apply(number(a), number(b)));
  return { ...FUNCTION, fails: [fault], gives: "something", cost: "cheap", fold };
}

function extreme(better: (a: number, b: number) => number): OperatorTraits<{ args: Expr[] }> {
  return {
    ...FUNCTION,
    gives: "anything",
    cost: ({ args: [list] }) => (list.op === "list" ? "cheap" : "search"),
    fold: (list) => (isEmpty(list) ? null : constantItems(list).reduce((a, b) => better(a, b))),
  };
}

function ofArgs<Node extends { args: Expr[] }>(
  apply: (args: Constant[], expr: Node, before: BeforePlay) => Folded,
): Evaluate<Node> {
  return (expr, before) => {
    const args = expr.args.map((arg) => before.read(arg));
    return args.every((arg) => arg !== undefined) ? apply(args, expr, before) : undefined;
  };
}

/** The holder is 1 for what the whole game holds, and 0 for none. */
function ofHolder<Node extends { of?: Expr }>(
  apply: (expr: Node, holder: number, rules: Rules) => Folded,
): Evaluate<Node> {
  return (expr, { rules, read }) => {
    const holder = expr.of ? read(expr.of) : 1;
    return holder === undefined ? undefined : apply(expr, number(holder), rules);
  };
}

/** `apply` gets the items, and what the body gave for each. */
function ofItems(apply: (items: number[], results: Constant[]) => Folded): Evaluate<ExprOf<Iterator>> {
  return ({ list, item, body }, { read }) => {
    const whole = read(list);
    if (whole === undefined) return undefined;
    const items = constantItems(whole);
    const results = items.map((each) => read(body, [item, each]));
    return results.every((result) => result !== undefined) ? apply(items, results) : undefined;
  };
}

export function constantItems(constant: Constant): number[] {
  return constant === null ? [] : [constant].flat();
}

function number(constant: Constant): number {
  return typeof constant === "number" ? constant : 0;
}

function isEmpty(constant: Constant): boolean {
  return constantItems(constant).length === 0;
}

function whole(result: number): Folded {
  return Math.abs(Math.trunc(result)) <= EVALUATION_LIMITS.number ? Math.trunc(result) + 0 : undefined;
}

function entriesOf(tally: Constant): Entry[] {
  return tallyEntries(constantItems(tally));
}

function wholes(items: number[]): Folded {
  return items.every((item) => whole(item) !== undefined) ? items : undefined;
}

function limited(items: number[]): Folded {
  return items.length <= EVALUATION_LIMITS.listItems ? items : undefined;
}

function sequence(first: number, length: number): Folded {
  return length <= EVALUATION_LIMITS.listItems ? Array.from({ length }, (_, index) => first + index) : undefined;
}
