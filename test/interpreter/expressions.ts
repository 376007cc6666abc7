import type { Expr, ExprOf } from "../../src/rules/expression.ts";
import type { Assignment } from "../../src/rules/step.ts";
import { type Constant, itemType, type Type } from "../../src/rules/types.ts";
import { isNothing, itemsOf, type Locals, noneOf, RuleFault, range, type World } from "./world.ts";

/** A boolean stands for a flag, and `undefined` for none. */
type Meaning<Node> = (expr: Node, world: World, locals: Locals) => Constant | boolean | undefined;

export function evaluate(expr: Expr, world: World, locals: Locals) {
  world.use(expr.op);
  const value =
    MEANINGS[expr.op](expr, world, locals) ?? (["text", "tally"].includes(expr.type.is) ? [] : noneOf(expr.type));
  return typeof value === "boolean" ? Number(value) : value;
}

export function bind(locals: Locals, local: number, value: Constant): Locals {
  return new Map(locals).set(local, value);
}

/** The locals of a formula or a routine that is called with these arguments. */
export function frameOf(params: number[], args: Constant[]): Locals {
  return new Map(params.map((param, index) => [param, args[index]]));
}

export function updated(before: Constant, how: Assignment, by: Constant, type?: Type): Constant {
  if (how === "=") return by;
  if (type?.is === "tally") return how === "*=" ? times(before, by) : (how === "+=" ? plus : minus)(before, by);
  if (Array.isArray(before)) return how === "+=" ? [...before, ...itemsOf(by)] : without(before, itemsOf(by), type);
  return whole({ "+=": zero(before) + zero(by), "-=": zero(before) - zero(by), "*=": zero(before) * zero(by) }[how]);
}

// A tally is a list in which each word is followed by its number. A text is a list of code points.

const entriesOf = (tally) => range(1, tally.length / 2).map((entry) => tally.slice(entry * 2 - 2, entry * 2));
const amountOf = (tally, word) => entriesOf(tally).find(([other]) => other === word)?.[1] ?? 0;

/** The tally that has `amount(word)` for each of the words. */
function tallyBy(words: number[], amount): number[] {
  const entries = [...new Set(words)].sort((a, b) => a - b).map((word) => [word, whole(amount(word))]);
  return entries.filter(([, number]) => number !== 0).flat();
}

function wordByWord(tallies, combine): number[] {
  const words = tallies.flatMap((tally) => entriesOf(tally).map(([word]) => word));
  return tallyBy(words, (word) => combine(...tallies.map((tally) => amountOf(tally, word))));
}

const plus = (...tallies) => wordByWord(tallies, (...numbers) => numbers.reduce((a, b) => a + b));
const minus = (a, b) => wordByWord([a, b], (x, y) => (y < 0 ? x - y : x - Math.min(y, Math.max(x, 0))));
const times = (tally, by) => wordByWord([tally], (number) => number * zero(by));

/** What a payer who has `purse` pays of what is due. The bank's purse is `undefined`. */
export function payable(due: Constant, purse: Constant | undefined): Constant {
  const capped = (owed, held = owed) => Math.max(0, Math.min(zero(owed), zero(held)));
  return Array.isArray(due) ? wordByWord([due, purse ?? due], capped) : capped(due, purse);
}

const stringOf = (text) => String.fromCodePoint(...text);
const textOf = (string) => [...string].map((character) => character.codePointAt(0));

/** Equal for data of this type that are equal. */
function identity(datum, type?: Type): string {
  if (type?.is === "text") return stringOf(datum).toLowerCase();
  return JSON.stringify(type?.is === "list" ? datum.map((item) => identity(item, type.of)) : datum);
}

const isSame = (a, b, type?: Type): boolean => a === b || identity(a, type) === identity(b, type);

function without(list, unwanted, type?: Type) {
  const left = [...list];
  for (const item of unwanted) {
    const at = left.findIndex((other) => isSame(item, other, type?.of));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function distinct(list, type: Type) {
  const seen = new Set();
  return list.filter((item) => !seen.has(identity(item, type.of)) && seen.add(identity(item, type.of)));
}

/** Of two numbers, or two lists of them. */
function order(a, b): number {
  if (!Array.isArray(a)) return Math.sign(zero(a) - zero(b));
  return a.length === 0 || b.length === 0
    ? order(a.length, b.length)
    : order(a[0], b[0]) || order(a.slice(1), b.slice(1));
}

function subsets(list, size: number) {
  if (size === 0) return [[]];
  return list.flatMap((item, at) => subsets(list.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The items that have each key, least key first. */
function grouped(list, key) {
  const keyed = list.map((item) => ({ item, key: key(item) })).filter((each) => each.key !== null);
  const keys = keyed.map((each) => each.key).sort(order);
  return keys
    .filter((each, at) => at === 0 || order(each, keys[at - 1]) !== 0)
    .map((each) => ({
      key: each,
      items: keyed.filter((other) => order(other.key, each) === 0).map(({ item }) => item),
    }));
}

function runs(list, key) {
  const groups = new Map(grouped(list, key).map((group) => [group.key, group.items]));
  const from = (start) =>
    (groups.get(start) ?? []).flatMap((item) =>
      (groups.has(start + 1) ? from(start + 1) : [[]]).map((rest) => [item, ...rest]),
    );
  return [...groups.keys()].filter((start) => !groups.has(start - 1)).flatMap(from);
}

const zero = (number): number => number ?? 0;

function whole(number: number): number {
  if (Math.abs(number) >= 2 ** 31) throw new RuleFault("too-large");
  // Adding 0 turns JavaScript's -0 into 0.
  return Math.trunc(number) + 0;
}

function divisor(number: number): number {
  if (number === 0) throw new RuleFault("division-by-zero");
  return number;
}

/** An operator that works out all its arguments, and then needs only them and the table. */
const onTable =
  (meaning) =>
  ({ args }, world: World, locals: Locals) =>
    meaning(world, ...args.map((arg) => evaluate(arg, world, locals)));
const plain = (meaning) => onTable((_, ...args) => meaning(...args));
/** It also gets the type of its first argument. */
const typed = (meaning) => (expr, world: World, locals: Locals) =>
  plain((...args) => meaning(...args, expr.args[0].type))(expr, world, locals);
const ofNumbers = (meaning) => plain((a, b) => meaning(zero(a), zero(b)));

/** An operator that works out only the arguments that it needs. It gets each as a function. */
const lazy =
  (meaning) =>
  ({ args }, world: World, locals: Locals) =>
    meaning(...args.map((arg) => () => evaluate(arg, world, locals)));

/** An iterator gets its list, and its body as a function of the item. */
const loop =
  (meaning) =>
  ({ list, item, body }, world: World, locals: Locals) =>
    meaning(evaluate(list, world, locals), (each) => evaluate(body, world, bind(locals, item, each)), body.type);

const best = (end: number) =>
  loop((list, key) => {
    const keys = list.map(key);
    const record = keys.toSorted(order).at(end);
    return list.filter((_, index) => order(keys[index], record) === 0);
  });

/** What a datum adds to a list: all its items, itself, or nothing if it is none. */
const spliced = (datum, type: Type) =>
  type.is === "list" ? datum : datum === null || datum.length === 0 ? [] : [datum];
const holderOf = ({ of }, world: World, locals: Locals) => (of ? evaluate(of, world, locals) : 0);

/** Something on a card, or a player's value, once every modifier has had its say. */
function modified(printed: Constant, what: "field" | "value", index: number, card: number, world: World): Constant {
  let total = printed;
  for (const modifier of world.rules.modifiers.filter(({ changes }) => changes[what] === index)) {
    const { carrier } = modifier;
    const locals = new Map([[modifier.card, card]]);
    const carriers = () =>
      range(1, world.cards.length).filter((each) => world.card(each).kind === carrier.kind && world.card(each).place);
    for (const inner of carrier ? carriers().map((self) => bind(locals, carrier.self, self)) : [locals]) {
      if (!evaluate(modifier.if, world, inner)) continue;
      const amount = evaluate(modifier.amount, world, bind(inner, modifier.before, total));
      total = modifier.before === undefined ? updated(total, modifier.how, zero(amount)) : amount;
    }
  }
  return total;
}

export const MEANINGS: { [Op in Expr["op"]]: Meaning<ExprOf<Op>> } = {
  constant: ({ constant }) => constant,
  local: ({ local }, _, locals) => locals.get(local),
  value: (expr, world, locals) => {
    const holder = holderOf(expr, world, locals);
    const stored = world.get(expr.value, holder);
    return holder ? modified(stored, "value", expr.value, holder, world) : stored;
  },
  field: (expr, world, locals) => {
    const holder = holderOf(expr, world, locals);
    const { constants } = world.rules.fields[expr.field];
    if (holder === null) return null;
    if (expr.of.type.is !== "card") return constants[holder - 1];
    return modified(constants[world.card(holder).kind - 1], "field", expr.field, holder, world);
  },
  zone: (expr, world, locals) => world.placesOf(expr.zone, holderOf(expr, world, locals))[0],
  cells: (expr, world, locals) => world.cells(expr.zone, holderOf(expr, world, locals)),
  call: ({ formula, args }, world, locals) => {
    const { params, body } = world.rules.formulas[formula];
    const values = args.map((arg) => evaluate(arg, world, locals));
    return evaluate(body, world, frameOf(params, values));
  },
  switch: ({ on, cases }, world, locals) => {
    const chosen = cases[evaluate(on, world, locals) - 1];
    return chosen && evaluate(chosen, world, locals);
  },

  "+": ofNumbers((a, b) => whole(a + b)),
  "-": ofNumbers((a, b) => whole(a - b)),
  "*": ofNumbers((a, b) => whole(a * b)),
  "/": ofNumbers((a, b) => whole(a / divisor(b))),
  "%": ofNumbers((a, b) => whole(a % divisor(b))),
  "==": typed(isSame),
  "!=": typed((a, b, type) => !isSame(a, b, type)),
  "<": ofNumbers((a, b) => a < b),
  "<=": ofNumbers((a, b) => a <= b),
  ">": ofNumbers((a, b) => a > b),
  ">=": ofNumbers((a, b) => a >= b),
  and: lazy((a, b) => a() && b()),
  or: lazy((a, b) => a() || b()),
  not: plain((flag) => !flag),
  if: lazy((flag, a, b) => (flag() ? a() : b())),
  else: lazy((a, b) => {
    const first = a();
    return isNothing(first) ? b() : first;
  }),

  list: plain((...items) => items.filter((item) => item !== null && item.length !== 0)),
  range: ofNumbers(range),
  join: plain((a, b) => [...a, ...b]),
  without: typed(without),
  reversed: plain((list) => list.toReversed()),
  distinct: typed(distinct),
  count: plain((list) => list.length),
  any: plain((list) => list.length > 0),
  sum: plain((list) => whole(list.reduce((a, b) => a + b, 0))),
  min: plain((list) => (list.length > 0 ? Math.min(...list) : null)),
  max: plain((list) => (list.length > 0 ? Math.max(...list) : null)),
  first: plain((list) => list[0]),
  last: plain((list) => list.at(-1)),
  index: plain((list, index) => list[zero(index) - 1]),
  contains: typed((list, item, { of }) => list.some((other) => isSame(item, other, of))),
  matches: typed((a, b, { of }) => a.filter((item, index) => index < b.length && isSame(item, b[index], of)).length),
  common: typed((a, b, type) => a.length - without(a, b, type).length),
  slice: plain((list, from, to) => list.filter((_, index) => index + 1 >= zero(from) && index + 1 <= zero(to))),
  only: plain((list) => (list.length > 0 ? [list] : [])),
  placements: onTable((world, ...lists) => world.placements(...lists)),
  subsets: plain((list, size) => (zero(size) > 0 ? subsets(list, size) : [])),
  order: plain(order),

  tally: plain((words, number) =>
    tallyBy(words, (word) => words.filter((other) => other === word).length * zero(number)),
  ),
  total: plain((tallies) => plus(...tallies)),
  minus: plain(minus),
  times: plain(times),
  amount: plain(amountOf),
  amounts: plain((tally) => entriesOf(tally).map(([, number]) => number)),
  spread: plain((tally) => entriesOf(tally).flatMap(([word, number]) => range(1, number).map(() => word))),
  as: ({ args: [arg], type }, world, locals) => {
    const given = evaluate(arg, world, locals);
    if (given === null || type.mixed) return given && -given;
    return type.is === "player" ? (given < 0 ? -given : null) : given > 0 ? given : null;
  },
  spelling: onTable(({ rules }, word) => textOf(rules.words[word - 1] ?? "")),
  split: plain((text, intoWords) =>
    stringOf(text)
      .split(intoWords ? /\s/ : /(?!\p{M})/u)
      .filter(Boolean)
      .map(textOf),
  ),

  fingerprint: ({ args }, world, locals) => {
    const card = (id) => [
      world.card(id),
      world.values.map((held, value) => world.rules.values[value].per === "card" && held.get(id)),
    ];
    const read = (arg) =>
      itemType(arg.type).is === "card" ? itemsOf(evaluate(arg, world, locals)).map(card) : evaluate(arg, world, locals);
    return [JSON.stringify(args.map(read), (key, part) => (key === "isAnonymous" ? undefined : part))];
  },
  occurrences: plain((all, [print]) => all.filter((other) => other === print).length),

  cards: onTable((world, place) => world.cardsIn(place)),
  pieces: onTable((world) => world.places.flatMap((_, index) => world.cardsIn(index + 1))),
  kind: onTable((world, card) => world.card(card)?.kind),
  place: onTable((world, card) => world.card(card)?.place),
  seats: onTable(({ seats }, first) => [
    ...seats.filter((seat) => seat >= first),
    ...seats.filter((seat) => seat < first),
  ]),
  after: onTable((world, player) => world.after(player)),
  neighbor: onTable((world, place, direction) => world.neighbor(place, direction)),
  neighbors: onTable((world, place) => world.neighbors(place)),
  ray: onTable((world, place, direction) => world.ray(place, direction)),
  line: onTable((world, places) => {
    const among = new Set(places);
    const run = (place, way) => (among.has(place) ? 1 + run(world.neighbor(place, way), way) : 0);
    return Math.max(0, ...places.flatMap((place) => range(1, 8).map((way) => run(place, way))));
  }),

  where: loop((list, keeps) => list.filter(keeps)),
  until: loop((list, stops) => {
    const end = list.findIndex(stops);
    return end < 0 ? list : list.slice(0, end);
  }),
  map: loop((list, body, type) => list.flatMap((item) => spliced(body(item), type))),
  sorted: loop((list, key) => {
    const keyed = list.map((item) => ({ item, key: key(item) }));
    return keyed.sort((a, b) => order(a.key, b.key)).map(({ item }) => item);
  }),
  most: best(-1),
  least: best(0),
  groups: loop((list, key) => grouped(list, key).map(({ items }) => items)),
  runs: loop(runs),
  reach: loop((list, onward) => {
    const found = new Set<number>(list);
    for (const item of found) for (const next of onward(item)) found.add(next);
    return [...found];
  }),
};
