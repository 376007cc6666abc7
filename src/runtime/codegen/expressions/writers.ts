import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { depthOf, noneOf } from "../../../rules/layout.ts";
import { elementType, isMixed } from "../../../rules/types.ts";
import { COMPASS } from "../../machine/constants.ts";
import { Piece } from "../../machine/layout.ts";
import { type Js, js } from "../code.ts";
import { bitsOf, longestLine } from "../masks/bits.ts";
import { allocate, type JsScope } from "../scope.ts";
import { any, contains, count, end, extreme, index, sum } from "./aggregates.ts";
import { fingerprint, occurrences } from "./fingerprints.ts";
import * as lists from "./lists.ts";
import * as nested from "./nested.ts";
import { cells, compass, firstPlace, offset, read } from "./reads.ts";
import * as scalars from "./scalars.ts";
import * as tallies from "./tallies.ts";

/** The ways to write an operator. Each may write statements that the code which it gives needs. */
interface Ways<Node> {
  /** A scalar as it is stored, or a list's address. */
  datum(expr: Node, scope: JsScope): Js;
  /** A flag, as a JavaScript boolean. */
  test(expr: Node, scope: JsScope): Js;
  /** A loop over a list's items, with no list built. */
  each(expr: Node, scope: JsScope, visit: lists.Visit): void;
  /** For a list that is made of others: how many they are, and the code that goes through them. */
  parts: {
    count(expr: Node): number;
    each(expr: Node, scope: JsScope, visitAll: (part: Expr) => void, visit: lists.Visit): void;
  };
}

/** One way is enough, because the others can be made from it. */
type OperatorWriter<Node> = Partial<Ways<Node>> &
  { [Way in keyof Ways<Node>]: Pick<Ways<Node>, Way> }[keyof Ways<Node>];

type Args = { args: Expr[] };

const JOINED: OperatorWriter<Args> = {
  parts: { count: ({ args }) => args.length, each: ({ args }, _, visitAll) => args.forEach(visitAll) },
};

const first = ({ args }: Args, scope: JsScope): Js => scalars.datum(args[0], scope);
const allLists = ({ args }: Args, scope: JsScope): Js[] => args.map((arg) => lists.list(arg, scope));
const allData = ({ args }: Args, scope: JsScope): Js[] => args.map((arg) => scalars.datum(arg, scope));

/** Calls the method of `Lists` that compares the items of two lists, or that of `NestedLists`. */
function comparing(method: Js, expr: Args, scope: JsScope): Js {
  const [{ type }] = expr.args;
  if (depthOf(type) < 2) return js`lists.${method}(${allLists(expr, scope)})`;
  return js`lists.nested.${method}(${allLists(expr, scope)}, ${nested.likeness(elementType(type))})`;
}

const WRITERS: { [Op in Expr["op"]]: OperatorWriter<ExprOf<Op>> } = {
  constant: { datum: ({ constant, type }, { unit }) => js`${unit.constants.encode(constant, type)}` },
  local: { datum: ({ local, type }, { locals }) => locals.get(local) ?? js`${noneOf(type)}` },
  value: { datum: read },
  field: { datum: read },
  zone: { datum: firstPlace },
  cells: { datum: cells },
  call: { datum: scalars.call },

  switch: {
    datum: (expr, scope) => {
      const result = scope.out.variable(js`${noneOf(expr.type)}`);
      scalars.switchOn(expr, scope, (chosen) => scope.out.line(js`${result} = ${scalars.datum(chosen, scope)};`));
      return result;
    },
    parts: { count: ({ cases }) => cases.length, each: scalars.switchOn },
  },
  if: {
    datum: ({ args: [condition, a, b] }, scope) =>
      scalars.choose(scalars.test(condition, scope), () => scalars.datum(a, scope), b, scope),
    parts: {
      count: () => 2,
      each: ({ args: [condition, a, b] }, scope, visitAll) =>
        scope.out.branch(
          scalars.test(condition, scope),
          () => visitAll(a),
          () => visitAll(b),
        ),
    },
  },
  else: {
    datum: ({ args: [a, b], type }, scope) => {
      const kept = scope.out.once(scalars.datum(a, scope));
      return scalars.choose(js`${kept} !== ${noneOf(type)}`, () => kept, b, scope);
    },
    parts: { count: () => 2, each: lists.eachOrElse },
  },

  "+": { datum: scalars.arithmetic },
  "-": { datum: scalars.arithmetic },
  "*": { datum: scalars.arithmetic },
  "/": { datum: scalars.arithmetic },
  "%": { datum: scalars.arithmetic },
  "==": { test: ({ args }, scope) => scalars.equal(args, scope) },
  "!=": { test: ({ args }, scope) => js`!${scalars.equal(args, scope)}` },
  "<": { test: scalars.compare },
  "<=": { test: scalars.compare },
  ">": { test: scalars.compare },
  ">=": { test: scalars.compare },
  and: { test: scalars.logic },
  or: { test: scalars.logic },
  not: { test: ({ args }, scope) => js`!${scalars.test(args[0], scope)}` },

  list: JOINED,
  join: JOINED,
  range: { each: lists.eachInRange },
  without: { datum: (expr, scope) => allocate(scope, comparing(js`without`, expr, scope)) },
  reversed: { each: ({ args }, scope, visit) => lists.eachBackward(args[0], scope, visit) },
  distinct: { datum: ({ args, type }, scope) => lists.buildSet(type, scope, (add) => lists.each(args[0], scope, add)) },
  count: { datum: ({ args }, scope) => count(args[0], scope) },
  any: { test: ({ args }, scope) => any(args[0], scope) },
  sum: { datum: ({ args }, scope) => sum(args[0], scope) },
  min: { datum: ({ args }, scope) => extreme(args[0], js`<`, scope) },
  max: { datum: ({ args }, scope) => extreme(args[0], js`>`, scope) },
  first: { datum: end },
  last: { datum: end },
  index: { datum: index },
  contains: { test: ({ args }, scope) => contains(args, scope) },
  matches: { datum: (expr, scope) => comparing(js`matches`, expr, scope) },
  common: {
    datum: (expr, scope) => {
      scope.out.allocations++;
      return comparing(js`common`, expr, scope);
    },
  },
  slice: { each: lists.eachInSlice },
  only: { each: ({ args }, scope, visit) => nested.eachOnly(args[0], scope, visit) },
  placements: {
    datum: ({ args }, scope) => allocate(scope, js`boards.placements(${args.map((arg) => lists.list(arg, scope))})`),
  },
  subsets: { each: nested.eachSubset },
  order: { datum: (expr, scope) => js`lists.nested.order(${allLists(expr, scope)})` },

  tally: { datum: ({ args }, scope) => tallies.tallyOf(args, scope) },
  total: { datum: ({ args }, scope) => tallies.total(args[0], scope) },
  minus: { datum: (expr, scope) => allocate(scope, js`lists.tallies.minus(${allData(expr, scope)})`) },
  times: {
    datum: (expr, scope) =>
      allocate(scope, js`lists.tallies.times(${first(expr, scope)}, ${scalars.number(expr.args[1], scope)})`),
  },
  amount: { datum: (expr, scope) => js`lists.tallies.amount(${allData(expr, scope)})` },
  amounts: { each: ({ args }, scope, visit) => tallies.eachAmount(args[0], scope, visit) },
  spread: { each: ({ args }, scope, visit) => tallies.eachSpread(args[0], scope, visit) },
  as: {
    datum: (expr, scope) => {
      const stored = first(expr, scope);
      return isMixed(expr.type)
        ? js`(0 - ${stored})`
        : js`Math.max(${expr.type.is === "player" ? js`0 - ${stored}` : stored}, 0)`;
    },
  },
  spelling: { datum: (expr, scope) => js`H[${offset(scope.unit.constants.spellings(), first(expr, scope))}]` },
  split: {
    datum: (expr, scope) =>
      allocate(scope, js`lists.nested.split(${first(expr, scope)}, ${scalars.test(expr.args[1], scope)})`),
  },

  fingerprint: { datum: fingerprint },
  occurrences: { datum: occurrences },

  cards: { each: (expr, scope, visit) => lists.eachCard(first(expr, scope), scope, visit) },
  pieces: { each: (_, scope, visit) => lists.eachPiece(scope, visit) },
  kind: { datum: (expr, scope) => js`S[${first(expr, scope)} + ${Piece.Kind}]` },
  place: { datum: (expr, scope) => js`S[${first(expr, scope)} + ${Piece.Place}]` },
  seats: { datum: (expr, scope) => js`H[${offset(scope.unit.constants.seats(), first(expr, scope))}]` },
  after: { datum: (expr, scope) => js`turns.after(${first(expr, scope)})` },
  neighbor: { datum: (expr, scope) => js`H[${compass(expr.args[1], scope)} + ${first(expr, scope)} * ${COMPASS}]` },
  neighbors: { datum: (expr, scope) => js`H[${offset(scope.unit.constants.neighbors(), first(expr, scope))}]` },
  ray: { each: lists.eachAlongRay },
  line: {
    datum: ({ args: [places] }, scope) => {
      const bits = bitsOf(places, scope);
      return bits ? longestLine(bits, scope) : js`boards.longestLine(${lists.list(places, scope)})`;
    },
  },

  where: { each: lists.eachWhere },
  until: { each: lists.eachUntil },
  map: { each: lists.eachMapped },
  sorted: { datum: lists.sorted },
  most: { datum: lists.best },
  least: { datum: lists.best },
  groups: { datum: nested.grouped },
  runs: { datum: nested.grouped },
  reach: { datum: lists.reach },
};

export function writerOf(expr: Expr): Partial<Ways<Expr>> {
  return WRITERS[expr.op] as Partial<Ways<Expr>>;
}
