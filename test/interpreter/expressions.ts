import type { Expr, ExprOf } from "../../src/rules/expression.ts";
import type { Assignment } from "../../src/rules/step.ts";
import type { Constant } from "../../src/rules/types.ts";
import { isNothing, itemsOf, type Locals, noneOf, RuleFault, range, type World, without } from "./world.ts";

/** A boolean stands for a flag, and `undefined` for none. */
type Meaning<Node> = (expr: Node, world: World, locals: Locals) => Constant | boolean | undefined;

export function evaluate(expr: Expr, world: World, locals: Locals) {
  world.use(expr.op);
  const value = MEANINGS[expr.op](expr, world, locals) ?? noneOf(expr.type);
  return typeof value === "boolean" ? Number(value) : value;
}

export function bind(locals: Locals, local: number, value: Constant): Locals {
  return new Map(locals).set(local, value);
}

/** The locals of a formula or a routine that is called with these arguments. */
export function frameOf(params: number[], args: Constant[]): Locals {
  return new Map(params.map((param, index) => [param, args[index]]));
}

export function updated(before: Constant, how: Assignment, by: Constant): Constant {
  if (how === "=") return by;
  if (Array.isArray(before)) return how === "+=" ? [...before, ...itemsOf(by)] : without(before, itemsOf(by));
  return whole(how === "+=" ? zero(before) + zero(by) : zero(before) - zero(by));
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
    meaning(evaluate(list, world, locals), (each) => evaluate(body, world, bind(locals, item, each)));

const best = (pick) =>
  loop((list, key) => {
    const keys = list.map((item) => zero(key(item)));
    const record = pick(...keys);
    return list.filter((_, index) => keys[index] === record);
  });

const isEqual = (a: Constant, b: Constant): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
const holderOf = ({ of }, world: World, locals: Locals) => (of ? evaluate(of, world, locals) : 0);

/** A number on a card, once every modifier has had its say. */
function modified(printed: Constant, what: "field" | "value", index: number, card: number, world: World): Constant {
  let total = printed;
  for (const modifier of world.rules.modifiers.filter(({ changes }) => changes[what] === index)) {
    const { carrier } = modifier;
    const locals = new Map([[modifier.card, card]]);
    const carriers = () =>
      range(1, world.cards.length).filter((each) => world.card(each).kind === carrier.kind && world.card(each).place);
    for (const inner of carrier ? carriers().map((self) => bind(locals, carrier.self, self)) : [locals]) {
      if (!evaluate(modifier.if, world, inner)) continue;
      total = updated(total, modifier.how, zero(evaluate(modifier.amount, world, inner)));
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
    return holder && expr.of.type.is === "card" ? modified(stored, "value", expr.value, holder, world) : stored;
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
  "==": plain(isEqual),
  "!=": plain((a, b) => !isEqual(a, b)),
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

  list: plain((...items) => items.filter((item) => item !== null)),
  range: ofNumbers(range),
  join: plain((a, b) => [...a, ...b]),
  without: plain(without),
  reversed: plain((list) => list.toReversed()),
  distinct: plain((list) => [...new Set(list)]),
  count: plain((list) => list.length),
  any: plain((list) => list.length > 0),
  sum: plain((list) => whole(list.reduce((a, b) => a + b, 0))),
  min: plain((list) => (list.length > 0 ? Math.min(...list) : null)),
  max: plain((list) => (list.length > 0 ? Math.max(...list) : null)),
  first: plain((list) => list[0]),
  last: plain((list) => list.at(-1)),
  index: plain((list, index) => list[zero(index) - 1]),
  contains: plain((list, item) => list.includes(item)),
  matches: plain((a, b) => a.filter((item, index) => item === b[index]).length),
  common: plain((a, b) => a.length - without(a, b).length),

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
  map: loop((list, body) => list.flatMap((item) => itemsOf(body(item)))),
  sorted: loop((list, key) => {
    const keyed = list.map((item) => ({ item, key: zero(key(item)) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }),
  most: best(Math.max),
  least: best(Math.min),
  reach: loop((list, onward) => {
    const found = new Set<number>(list);
    for (const item of found) for (const next of onward(item)) found.add(next);
    return [...found];
  }),
};
