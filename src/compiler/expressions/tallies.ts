import { evaluate } from "../../rules/evaluate.ts";
import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { itemType, listOf, NUMBER, type TallyType, type Type } from "../../rules/types.ts";
import { constant, equal, none, op } from "../program/build.ts";
import { asList } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { ANY_TALLY, asWord, isTally, keyType, tallyOf, totalOf } from "../program/tallies.ts";
import { isNone, isUnknown } from "../program/types.ts";
import { respellOrList } from "../remedies.ts";
import { fail } from "../report.ts";
import { alternatives, quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { readInteger } from "../yaml/nodes.ts";
import { lower, lowerAs } from "./lower.ts";
import { demand, describe, retypeColumn, tallyLikeColumn } from "./mismatch.ts";

// Numbers by word, in expressions.

type Operation = AstOf<"binary">;

/** `{ wood: 2, ore: 1 }`. */
export function lowerTally(scope: Scope, { words, amounts }: AstOf<"tally">, want?: Type): Expr {
  const { program } = scope;
  const type: TallyType = { is: "tally", words: words.map(({ name }) => name) };
  const keys = keyType(program, type);
  const parts = words.map(({ name, at }, index) => {
    if (want) checkWord(want, name, at);
    const word = constant(listOf(keys), [program.literals.id(name)]);
    return op("tally", type, word, lowerAs(scope, amounts[index], NUMBER));
  });
  return settled(program, totalOf(type, ...parts));
}

function settled({ rules }: Program, tally: Expr): Expr {
  const known = evaluate(rules, tally);
  return known === undefined ? tally : constant(tally.type, known);
}

/** A word that the file never writes for this tally is a slip. */
function checkWord(type: Type, word: string, at: Ast["at"]): void {
  if (!isTally(type) || type.words.length === 0 || type.words.includes(word)) return;
  const hint = respellOrList(at, word, type.words) ?? `It has numbers for ${alternatives(type.words)}.`;
  fail(at, "unknown-name", `There is no number for ${quote(word)} here.`, hint);
}

/** The word in `cost[gem]`, or a list of such. */
export function lowerWord(scope: Scope, tally: Type, ast: Ast): Expr {
  const { program } = scope;
  const type = isTally(tally) ? tally : ANY_TALLY;
  const keys = keyType(program, type);
  const lowered = lower(scope, ast, keys);
  if (isUnknown(lowered.type)) return none(keys);
  const key = lowered.type.is === "place" ? asList(program, lowered) : lowered;
  if (key.op === "constant" && typeof key.constant === "number") {
    const word = program.literals.of(itemType(key.type), key.constant) ?? ast.source;
    checkWord(type, word, ast.at);
    return program.literals.word(word, keys);
  }
  return program.lift(key, (item) => {
    const word = asWord(program, item);
    if (word) return item.type.is === "word" && type.words.length > 0 ? demand(program, word, keys, ast) : word;
    const message = `${quote(ast.source)} is ${describe(program, key)}, but these numbers go by word.`;
    const byNumber = "To look up by a number, use a list: `[0, 3, 6][n]`.";
    return fail(ast.at, "wrong-type", message, item.type.is === "number" ? byNumber : "Put a word or a card here.");
  });
}

/** `cost[gem]`. Either side may be a list. */
export function amountIn(scope: Scope, tallies: Expr, index: Ast): Expr {
  const { program } = scope;
  const key = lowerWord(scope, itemType(tallies.type), index);
  return program.lift(tallies, (tally) => program.lift(key, (word) => op("amount", NUMBER, tally, word)));
}

/** `cost.white`. */
export function amountNamed(program: Program, tally: Expr, name: string): Expr | undefined {
  const keys = isTally(tally.type) ? keyType(program, tally.type) : undefined;
  const word = keys && program.literals.ofType(name, keys);
  return word && op("amount", NUMBER, tally, word);
}

/** Whether `a + b` or `a - b` is about numbers by word. */
export function isTallySum(left: Expr, right: Expr, want?: Type): boolean {
  if (isList(left.type) && isTally(left.type.of)) return false;
  const isWord = ({ type }: Expr): boolean => type.is === "word" || type.is === "kind";
  return isTally(left.type) || isTally(right.type) || (want?.is === "tally" && isWord(left) && isWord(right));
}

export function tallySum({ program }: Scope, ast: Operation, left: Expr, right: Expr): Expr {
  const [a, b] = asTallies(program, [left, right], [ast.left, ast.right], ast.operator === "+" ? ANY_TALLY : undefined);
  if (ast.operator === "-") return op("minus", a.type, a, b);
  return settled(program, totalOf(program.domains.join(a.type, b.type) ?? a.type, a, b));
}

/** `cost - gems` is no error while `2 wood, 1 ore` is one word, but it then takes nothing away. */
export function warnOfUnreadAmounts(program: Program, { at, source }: Operation, left: Expr, right: Expr): void {
  const [column, other] = [left, right].map((side) => tallyLikeColumn(program, side));
  if (column === undefined || other !== undefined || right.op === "constant") return;
  const message = `Each ${quote(column)} is taken as one word here, and its numbers are not read.`;
  const hint = `They are once a rule needs them, as ${verbatim(`sum(${source})`)} does.`;
  program.report.warn(at, "wrong-type", message, hint);
}

function asTallies(program: Program, sides: Expr[], asts: Ast[], wanted?: TallyType): Expr[] {
  const type = wanted ?? sides.map((side) => side.type).find(isTally) ?? ANY_TALLY;
  return sides.map((side, index) => demand(program, side, type, asts[index]));
}

/** `2 * cost` or `2 * wood`, if it is such. Words that might be numbers are left to arithmetic and its messages. */
export function tallyProduct(program: Program, ast: Operation, sides: Expr[], want?: Type): Expr | undefined {
  const isCounted = ({ type }: Expr): boolean => {
    if (isTally(type) || type.is === "kind") return true;
    const { words, numbers } = program.domains.of(type);
    return type.is === "word" && !numbers && [...words].every((word) => readInteger(word) === undefined);
  };
  const side = want?.is === "number" && !isNone(want) ? -1 : sides.findIndex(isCounted);
  if (side < 0) return undefined;
  const counted = sides[side];
  const times = demand(program, sides[1 - side], NUMBER, side === 0 ? ast.right : ast.left);
  if (isTally(counted.type)) return op("times", counted.type, counted, times);
  return retypeColumn(program, counted) ? none(ANY_TALLY) : tallyOf(program, counted, times);
}

/** `purse has cost`. */
export function covers(program: Program, sides: Expr[], asts: Ast[]): Expr {
  const [whole, part] = asTallies(program, sides, asts);
  if (sides[1].op === "constant" && isTally(part.type) && part.type.words.length === 1)
    checkWord(sides[0].type, part.type.words[0], asts[1].at);
  return equal(op("minus", part.type, part, whole), none(part.type));
}

export function failOrdering({ left, right, at }: Operation): never {
  const hint = `Write ${verbatim(`${left.source} has ${right.source}`)} for enough of every word, or compare their \`sum\`s.`;
  return fail(at, "wrong-type", "Numbers by word have no order.", hint);
}
