import { evaluate } from "../../rules/evaluate.ts";
import type { Arithmetic, Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { CARD, elementType, FLAG, itemType, KIND, listOf, NUMBER, PLACE, type Type } from "../../rules/types.ts";
import { and, arithmetic, choice, constant, constantOf, equal, not, number, op, or } from "../program/build.ts";
import { asList, cardsOf, convert, holdsOne, unify, unifyOrMix, unpooled } from "../program/convert.ts";
import { any, cardsIn, contains, placeOfCard, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { isTally } from "../program/tallies.ts";
import { flatListOf, isNested, isNone, isPooled, isUnknown } from "../program/types.ts";
import { rewrite } from "../remedies.ts";
import { fail } from "../report.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf, Binary } from "../syntax/ast.ts";
import { warnOfEqualNames } from "./cards.ts";
import { lowerKey, orderKey } from "./lists.ts";
import { lower, lowerAs } from "./lower.ts";
import { demand, mismatch } from "./mismatch.ts";
import { covers, failOrdering, isTallySum, tallyProduct, tallySum, warnOfUnreadAmounts } from "./tallies.ts";

type Operation = AstOf<"binary">;
type Lowering = (scope: Scope, ast: Operation, want?: Type) => Expr;

const OPERATORS: Record<Binary, Lowering> = {
  "+": sumOrJoin,
  "-": sumOrJoin,
  "*": product,
  "/": product,
  "%": product,
  "..": (scope, { left, right }) =>
    op("range", listOf(NUMBER), lowerAs(scope, left, NUMBER), lowerAs(scope, right, NUMBER)),
  "==": equality,
  "!=": equality,
  "<": ordering,
  "<=": ordering,
  ">": ordering,
  ">=": ordering,
  in: membership,
  has: membership,
  and: (scope, ast, want) => and(...flags(scope, ast, want)),
  or: (scope, ast, want) => or(...flags(scope, ast, want)),
  else: fallback,
};

export function lowerBinary(scope: Scope, ast: Operation, want?: Type): Expr {
  return OPERATORS[ast.operator](scope, ast, want);
}

function flags(scope: Scope, ast: Operation, want?: Type): Expr[] {
  const { left, right, operator, at } = ast;
  const meant = meantAsList(ast, want);
  if (meant)
    fail(
      at,
      "wrong-type",
      `${quote(operator)} joins conditions, and ${quote(right.source)} is none.`,
      rewrite(at, meant),
    );
  return [lowerAs(scope, left, FLAG), lowerAs(scope, right, FLAG)];
}

/** `step == 15 or 16`, `5 or 10`, and `hand and table` where cards are wanted. */
function meantAsList({ left, right, operator }: Operation, want?: Type): string | undefined {
  if (right.is === "number" && left.is === "number") return `[${left.source}, ${right.source}]`;
  if (right.is === "number" && operator === "or" && left.is === "binary" && left.operator === "==")
    return `${left.left.source} in [${left.right.source}, ${right.source}]`;
  const wantsCards = want && ["card", "kind"].includes(itemType(want).is);
  return wantsCards && operator === "and" ? `${left.source} + ${right.source}` : undefined;
}

function product(scope: Scope, ast: Operation, want?: Type): Expr {
  const { program } = scope;
  const sides = [ast.left, ast.right].map((side) => lower(scope, side, want && isTally(want) ? want : NUMBER));
  const tally = ast.operator === "*" ? tallyProduct(program, ast, sides, want) : undefined;
  if (tally) return tally;
  const [left, right] = [demand(program, sides[0], NUMBER, ast.left), demand(program, sides[1], NUMBER, ast.right)];
  if (ast.operator !== "*" && ast.right.is === "number" && ast.right.value === 0) {
    fail(ast.right.at, "bad-value", "Nothing can be divided by 0.", "Divide by another number.");
  }
  if (
    ast.operator === "/" &&
    ast.left.is === "number" &&
    ast.right.is === "number" &&
    ast.left.value % ast.right.value
  ) {
    const message = `${quote(ast.source)} is ${Math.trunc(ast.left.value / ast.right.value)}, because numbers are whole.`;
    program.report.warn(
      ast.at,
      "bad-value",
      message,
      `Multiply first, and then divide: ${verbatim(`... * ${ast.source}`)}, without brackets.`,
    );
  }
  return arithmetic(ast.operator as Arithmetic, left, right, ast.at);
}

function sumOrJoin(scope: Scope, ast: Operation, want?: Type): Expr {
  const { program } = scope;
  const left = lower(scope, ast.left, want);
  const right = lower(scope, ast.right, isUnknown(left.type) ? want : left.type);
  if (isTallySum(left, right, want)) return tallySum(scope, ast, left, right);
  const isMany = ({ type }: Expr): boolean => !["number", "flag", "word"].includes(type.is);
  const isSum = ({ type }: Expr, other: Expr): boolean =>
    !isNone(type) && type.is === "number" && (!isList(other.type) || itemType(other.type).is !== "number");
  if ((!isMany(left) && !isMany(right)) || isSum(left, right) || isSum(right, left)) {
    const [a, b] = [demand(program, left, NUMBER, ast.left), demand(program, right, NUMBER, ast.right)];
    return arithmetic(ast.operator as Arithmetic, a, b, ast.at);
  }
  if (ast.operator === "-") warnOfUnreadAmounts(program, ast, left, right);
  const [a, b] = [operand(program, left, right), operand(program, right, left)];
  const both =
    (ast.operator === "+" ? unifyOrMix : unify)(program, a, b) ?? mismatch(program, right, a.type, ast.right);
  return op(ast.operator === "+" ? "join" : "without", both[0].type, ...both);
}

/** A place that is joined to a list of cells stays a place. Otherwise it stands for its cards. */
export function operand(program: Program, expr: Expr, other: Expr): Expr {
  if (isTally(expr.type) && isTally(itemType(other.type))) return single(expr);
  const toCells = isList(other.type) && !isPooled(other.type) && other.type.of.is === "place";
  const toEmpty = isUnknown(other.type) && program.zoneOf(expr.type)?.board;
  return expr.type.is === "place" && (toCells || toEmpty) ? single(expr) : asList(program, expr);
}

/** Lowers a bare word or a list of them last, so that the other side says what it means. */
function bothSides(scope: Scope, a: Ast, b: Ast, want: (other: Expr) => Type = ({ type }) => type): [Expr, Expr] {
  const { literals, groups } = scope.program;
  const isLiteral = (ast: Ast): boolean =>
    ast.is === "list" ||
    ast.is === "quoted" ||
    (ast.is === "name" && (literals.find(ast.name) !== undefined || groups.has(ast.name)));
  if (isLiteral(a) && !isLiteral(b)) return bothSides(scope, b, a, want).reverse() as [Expr, Expr];
  const first = lower(scope, a);
  return [first, lower(scope, b, want(first))];
}

/** Like `unify`, but words that can never be equal are a fault. */
function comparable(program: Program, [a, b]: [Expr, Expr], [aAst, bAst]: [Ast, Ast]): [Expr, Expr] {
  const [fixed, other, ast] = a.op === "constant" && b.op !== "constant" ? [a, b, aAst] : [b, a, bAst];
  const wanted = isList(fixed.type) ? flatListOf(other.type) : itemType(other.type);
  const areWords = itemType(a.type).is === "word" && itemType(b.type).is === "word" && other.op !== "constant";
  if (areWords) demand(program, fixed, wanted, ast);
  return unify(program, a, b) ?? mismatch(program, fixed, wanted, ast);
}

export function lowerComparands(scope: Scope, ast: Operation): [Expr, Expr] {
  const { program } = scope;
  const named = ({ type }: Expr): Type => (itemType(type).is === "card" ? KIND : type);
  const [left, right] = bothSides(scope, ast.left, ast.right, named);
  if (isManyToOne(program, left.type, right.type)) failManyToOne(ast, left, right.type, ast.left, ast.right);
  if (isManyToOne(program, right.type, left.type)) failManyToOne(ast, right, left.type, ast.right, ast.left);
  const onTop = (a: Expr, b: Expr): Expr =>
    (a.type.is === "place" && b.type.is === "kind" && convert(program, a, CARD)) || a;
  return comparable(program, [onTop(left, right), onTop(right, left)], [ast.left, ast.right]);
}

/** Whether a list or a pile is being compared with a single item. */
function isManyToOne(program: Program, many: Type, one: Type): boolean {
  if (isNone(one)) return false;
  if (many.is === "place")
    return one.is === "number" || (!holdsOne(program, many) && ["card", "kind"].includes(one.is));
  return isList(many) && !isUnknown(many) && !isList(one) && one.is !== "place" && one.is !== "tally";
}

function failManyToOne({ operator }: Operation, many: Expr, one: Type, list: Ast, item: Ast): never {
  const { source, at } = list;
  const isOfEach = many.op === "map" && list.is === "member";
  const isCount = one.is === "number" && !["number", "word"].includes(itemType(many.type).is);
  const meant = isCount ? `count(${source}) ${operator} ${item.source}` : `${source} has ${item.source}`;
  const single = isOfEach && !isCount ? `, or take one first: ${verbatim(`top(${list.of.source}).${list.name}`)}` : "";
  const message = `${quote(source)} is a list, and ${quote(item.source)} is a single item.`;
  return fail(at, "wrong-type", message, `Write ${verbatim(meant)}${single}.`);
}

function equality(scope: Scope, ast: Operation): Expr {
  const { right, operator } = ast;
  const family = (right.is === "name" || right.is === "quoted") && scope.program.families.has(right.name);
  if (!family) {
    const sides = lowerComparands(scope, ast);
    warnOfEqualNames(scope.program, ast, sides);
    return op(operator as "==" | "!=", FLAG, ...sides);
  }
  const member = containment(scope, right, ast.left);
  return operator === "==" ? member : not(member);
}

function ordering(scope: Scope, ast: Operation): Expr {
  const { program } = scope;
  if (ast.left.is === "list" && ast.right.is === "list")
    return listOrdering(ast, lowerKey(scope, ast.left), lowerKey(scope, ast.right));
  let [left, right] = bothSides(scope, ast.left, ast.right);
  if (isTally(left.type) && isTally(right.type)) failOrdering(ast);
  if (isList(left.type) && isList(right.type)) {
    [left, right] = comparable(program, [left, right], [ast.left, ast.right]);
    return listOrdering(ast, orderKey(scope, left, ast.left), orderKey(scope, right, ast.right));
  }
  // A word that has a number is weighed by it against an amount, and by its place against other words.
  const isAmount = (side: Expr, other: Expr): boolean =>
    side.type.is === "number" && side.op !== "constant" && program.domains.of(other.type).numbers !== undefined;
  if (isAmount(left, right) || isAmount(right, left))
    [left, right] = [demand(program, left, NUMBER, ast.left), demand(program, right, NUMBER, ast.right)];
  if (left.type.is === "word" || right.type.is === "word") {
    const sides: [Expr, Expr] = [left, right];
    const words = sides.find((side) => side.op !== "constant" && side.type.is === "word")?.type;
    if (words)
      [left, right] = [ast.left, ast.right].map((side, index) => ({
        ...demand(program, sides[index], words, side),
        type: words,
      }));
    else [left, right] = comparable(program, sides, [ast.left, ast.right]);
  }
  const key = (expr: Expr, side: Ast): Expr =>
    expr.type.is === "word" ? orderKey(scope, expr, side) : demand(program, expr, NUMBER, side);
  return op(ast.operator as "<", FLAG, key(left, ast.left), key(right, ast.right));
}

function listOrdering({ operator }: Operation, left: Expr, right: Expr): Expr {
  return op(operator as "<", FLAG, op("order", NUMBER, left, right), number(0));
}

function membership(scope: Scope, ast: Operation): Expr {
  const test =
    ast.operator === "in" ? containment(scope, ast.right, ast.left) : containment(scope, ast.left, ast.right);
  if (test.op === "contains") warnOfEqualNames(scope.program, ast, test.args);
  return test;
}

function containment(scope: Scope, wholeAst: Ast, partAst: Ast): Expr {
  const { program } = scope;
  const holdsCards = ({ type }: Expr): boolean => type.is === "place" || isPooled(type) || itemType(type).is === "card";
  let [whole, part] = bothSides(scope, wholeAst, partAst, (other) => (holdsCards(other) ? KIND : other.type));
  const isOfTallies = isList(whole.type) && isTally(whole.type.of);
  if (!isOfTallies && (isTally(whole.type) || isTally(part.type)))
    return covers(program, [whole, part], [wholeAst, partAst]);
  if (isNested(whole.type) && !isNested(part.type)) {
    if (isList(part.type) || program.isPlainZone(part.type))
      return contains(whole, demand(program, part, elementType(whole.type), partAst));
    whole = program.lift(whole, (item) => item);
  }
  if (itemType(whole.type).is === "place") {
    const place = part.type.is === "card" ? placeOfCard(part) : part.type.is === "place" ? part : undefined;
    if (place) return isList(whole.type) ? contains(whole, place) : equal(place, whole);
    const cells =
      !holdsCards(whole) &&
      itemType(part.type).is !== "kind" &&
      convert(program, part, isList(part.type) ? listOf(PLACE) : PLACE);
    if (cells) part = cells;
    else whole = cardsOf(program, whole);
  }
  if (whole.op === "range" && itemType(part.type).is === "word") {
    const numbers = evaluate(program.rules, whole);
    if (numbers !== undefined) whole = constant(whole.type, numbers);
  }
  if (isPooled(part.type) || (part.type.is === "place" && itemType(whole.type).is !== "place"))
    part = cardsOf(program, part);
  const [list, items] = comparable(program, [asList(program, whole), part], [wholeAst, partAst]);
  const isFamily =
    (partAst.is === "name" || partAst.is === "quoted") &&
    program.groups.has(partAst.name) &&
    constantOf(part) !== undefined;
  if (!isList(part.type))
    return contains(list, convert(program, part, itemType(list.type)) ?? op("first", itemType(list.type), items));
  if (isFamily) return any(program.where(list, (item) => contains(items, item)));
  return equal(op("common", NUMBER, list, items), program.count(items));
}

/** A zone is passed over when it is empty, and a cell only when it is none. */
function fallback(scope: Scope, ast: Operation, want?: Type): Expr {
  const { program } = scope;
  const left = lower(scope, ast.left, want);
  const right = lower(scope, ast.right, want ?? left.type);

  const [a, b] =
    unify(program, unpooled(program, left), unpooled(program, right)) ?? mismatch(program, right, left.type, ast.right);
  const zone = program.zoneOf(left.type);
  return a.type.is === "place" && zone && !zone.board ? choice(any(cardsIn(left)), a, b) : op("else", a.type, a, b);
}
