import type { Arithmetic, Expr, ExprOf } from "../../../rules/expression.ts";
import { noneOf } from "../../../rules/layout.ts";
import { COMPASS } from "../../machine/constants.ts";
import { Piece } from "../../machine/layout.ts";
import { type Code, js } from "../code.ts";
import { bitsOf, longestLine } from "../masks/bits.ts";
import { allocate, type CodeScope } from "../scope.ts";
import { any, contains, count, end, extreme, index, sum } from "./aggregates.ts";
import * as lists from "./lists.ts";
import { cells, compass, firstPlace, offset, read } from "./reads.ts";
import * as scalars from "./scalars.ts";

/** The ways to write an operator. Each may write statements that the code which it gives needs. */
interface Ways<Node> {
  /** A scalar as it is stored, or a list's address. */
  datum(expr: Node, scope: CodeScope): Code;
  /** A flag, as a JavaScript boolean. */
  test(expr: Node, scope: CodeScope): Code;
  /** A loop over a list's items, with no list built. */
  each(expr: Node, scope: CodeScope, visit: lists.Visit): void;
  /** For a list that is made of others: how many they are, and the code that goes through them. */
  parts: {
    count(expr: Node): number;
    each(expr: Node, scope: CodeScope, visitAll: (part: Expr) => void, visit: lists.Visit): void;
  };
}

/** One way is enough, because the others can be made from it. */
type OperatorWriter<Node> = Partial<Ways<Node>> &
  { [Way in keyof Ways<Node>]: Pick<Ways<Node>, Way> }[keyof Ways<Node>];

type Args = { args: Expr[] };

const READ: OperatorWriter<ExprOf<"value" | "field">> = { datum: (expr, scope) => read(expr, scope) };
const ARITHMETIC: OperatorWriter<ExprOf<Arithmetic>> = { datum: (expr, scope) => scalars.arithmetic(expr, scope) };
const ORDER: OperatorWriter<ExprOf<"<" | "<=" | ">" | ">=">> = { test: (expr, scope) => scalars.compare(expr, scope) };
const LOGIC: OperatorWriter<ExprOf<"and" | "or">> = { test: (expr, scope) => scalars.logic(expr, scope) };
const END: OperatorWriter<ExprOf<"first" | "last">> = { datum: (expr, scope) => end(expr, scope) };
const BEST: OperatorWriter<ExprOf<"most" | "least">> = { datum: (expr, scope) => lists.best(expr, scope) };
const JOINED: OperatorWriter<Args> = {
  parts: { count: ({ args }) => args.length, each: ({ args }, _, visitAll) => args.forEach(visitAll) },
};

const first = ({ args }: Args, scope: CodeScope): Code => scalars.datum(args[0], scope);
const allLists = ({ args }: Args, scope: CodeScope): Code[] => args.map((arg) => lists.list(arg, scope));

const WRITERS: { [Op in Expr["op"]]: OperatorWriter<ExprOf<Op>> } = {
  constant: { datum: ({ constant, type }, { unit }) => js`${unit.constants.encode(constant, type)}` },
  local: { datum: ({ local, type }, { locals }) => locals.get(local) ?? js`${noneOf(type)}` },
  value: READ,
  field: READ,
  zone: { datum: (expr, scope) => firstPlace(expr, scope) },
  cells: { datum: (expr, scope) => cells(expr, scope) },
  call: { datum: (expr, scope) => scalars.call(expr, scope) },

  switch: {
    datum: (expr, scope) => {
      const result = scope.out.variable(js`${noneOf(expr.type)}`);
      scalars.switchOn(expr, scope, (chosen) => scope.out.line(js`${result} = ${scalars.datum(chosen, scope)};`));
      return result;
    },
    parts: {
      count: ({ cases }) => cases.length,
      each: (expr, scope, visitAll) => scalars.switchOn(expr, scope, visitAll),
    },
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
    parts: { count: () => 2, each: (expr, scope, visitAll, visit) => lists.eachOrElse(expr, scope, visitAll, visit) },
  },

  "+": ARITHMETIC,
  "-": ARITHMETIC,
  "*": ARITHMETIC,
  "/": ARITHMETIC,
  "%": ARITHMETIC,
  "==": { test: ({ args }, scope) => scalars.equal(args, scope) },
  "!=": { test: ({ args }, scope) => js`!${scalars.equal(args, scope)}` },
  "<": ORDER,
  "<=": ORDER,
  ">": ORDER,
  ">=": ORDER,
  and: LOGIC,
  or: LOGIC,
  not: { test: ({ args }, scope) => js`!${scalars.test(args[0], scope)}` },

  list: JOINED,
  join: JOINED,
  range: { each: (expr, scope, visit) => lists.eachInRange(expr, scope, visit) },
  without: { datum: (expr, scope) => allocate(scope, js`lists.without(${allLists(expr, scope)})`) },
  reversed: { each: ({ args }, scope, visit) => lists.eachBackward(args[0], scope, visit) },
  distinct: { datum: ({ args }, scope) => lists.buildSet(scope, (add) => lists.each(args[0], scope, add)) },
  count: { datum: ({ args }, scope) => count(args[0], scope) },
  any: { test: ({ args }, scope) => any(args[0], scope) },
  sum: { datum: ({ args }, scope) => sum(args[0], scope) },
  min: { datum: ({ args }, scope) => extreme(args[0], js`<`, scope) },
  max: { datum: ({ args }, scope) => extreme(args[0], js`>`, scope) },
  first: END,
  last: END,
  index: { datum: (expr, scope) => index(expr, scope) },
  contains: { test: ({ args }, scope) => contains(args, scope) },
  matches: { datum: (expr, scope) => js`lists.matches(${allLists(expr, scope)})` },
  common: {
    datum: (expr, scope) => {
      scope.out.allocations++;
      return js`lists.common(${allLists(expr, scope)})`;
    },
  },

  cards: { each: (expr, scope, visit) => lists.eachCard(first(expr, scope), scope, visit) },
  pieces: { each: (_, scope, visit) => lists.eachPiece(scope, visit) },
  kind: { datum: (expr, scope) => js`S[${first(expr, scope)} + ${Piece.Kind}]` },
  place: { datum: (expr, scope) => js`S[${first(expr, scope)} + ${Piece.Place}]` },
  seats: { datum: (expr, scope) => js`H[${offset(scope.unit.constants.seats(), first(expr, scope))}]` },
  after: { datum: (expr, scope) => js`turns.after(${first(expr, scope)})` },
  neighbor: { datum: (expr, scope) => js`H[${compass(expr.args[1], scope)} + ${first(expr, scope)} * ${COMPASS}]` },
  neighbors: { datum: (expr, scope) => js`H[${offset(scope.unit.constants.neighbors(), first(expr, scope))}]` },
  ray: { each: (expr, scope, visit) => lists.eachAlongRay(expr, scope, visit) },
  line: {
    datum: ({ args: [places] }, scope) => {
      const bits = bitsOf(places, scope);
      return bits ? longestLine(bits, scope) : js`boards.longestLine(${lists.list(places, scope)})`;
    },
  },

  where: { each: (expr, scope, visit) => lists.eachWhere(expr, scope, visit) },
  until: { each: (expr, scope, visit) => lists.eachUntil(expr, scope, visit) },
  map: { each: (expr, scope, visit) => lists.eachMapped(expr, scope, visit) },
  sorted: { datum: (expr, scope) => lists.sorted(expr, scope) },
  most: BEST,
  least: BEST,
  reach: { datum: (expr, scope) => lists.reach(expr, scope) },
};

export function writerOf(expr: Expr): Partial<Ways<Expr>> {
  return WRITERS[expr.op] as Partial<Ways<Expr>>;
}
