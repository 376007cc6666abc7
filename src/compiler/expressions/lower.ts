import type { Expr, Iterator } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { elementType, FLAG, itemType, listOf, NUMBER, PLAYER, type Type } from "../../rules/types.ts";
import { freeLocals } from "../../rules/walk.ts";
import { FILE_LIMITS } from "../limits.ts";
import { arithmetic, choice, none, not, number, op } from "../program/build.ts";
import { asList, convert, unifyOrMix } from "../program/convert.ts";
import { bind, bindItem, type Scope } from "../program/scope.ts";
import { flatListOf, isNone, isPooled, isUnknown } from "../program/types.ts";
import { type Hint, rewrite } from "../remedies.ts";
import { checkLimit, fail, failOverLimit, failQuietly } from "../report.ts";
import { isName, quote, verbatim } from "../spelling.ts";
import { type Ast, type AstOf, mentions } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parser.ts";
import { isBareName } from "../syntax/tokens.ts";
import { entries, isMapping, type Mapping, type Node, positionOf, readInteger, sourceOf, Text } from "../yaml/nodes.ts";
import { FUNCTIONS, lowerCall } from "./functions.ts";
import { slice } from "./lists.ts";
import { lowerMember, memberNames } from "./members.ts";
import { demand, describe, mismatch, retypeColumn } from "./mismatch.ts";
import { findName, lowerName, lowerQuoted } from "./names.ts";
import { lowerBinary } from "./operators.ts";
import { amountIn, lowerTally } from "./tallies.ts";

/** Parses a value of the file. A YAML list is a list, and a card's whole name needs no quotes. */
export function parse(scope: Scope, node: Node): Ast {
  const [at, source] = [positionOf(node), sourceOf(node)];
  if (Array.isArray(node)) return { is: "list", at, source, items: node.map((item) => parseItem(scope, item)) };
  if (!(node instanceof Text)) return parseMapping(scope, node);
  const { literals, groups } = scope.program;
  const needsQuotes = !isBareName(node.text) && readInteger(node.text) === undefined;
  const isKnown = needsQuotes && (groups.has(node.text) || literals.find(node.text)) && !/^\d+\.\.\d+$/.test(node.text);
  return isKnown ? { is: "quoted", name: node.text, at, source } : parseExpression(node);
}

/** `cases`, or numbers by word. */
function parseMapping(scope: Scope, node: Mapping): Ast {
  const [at, source, all] = [positionOf(node), sourceOf(node), entries(node)];
  if (isMapping(node.cases) && all.length === 1) return parseCases(scope, node.cases);
  if (!all.every(([key, value]) => isWordOfTally(key) && value instanceof Text)) {
    const message = "An expression is needed here, not keys with values.";
    fail(at, "wrong-shape", message, "If it holds a colon, put it in quotes.");
  }
  checkLimit(at, "There are too many words", all.length, FILE_LIMITS.listItems);
  const words = all.map(([key]) => ({ is: "quoted", name: key.text, at: key.at, source: key.text }) as const);
  return { is: "tally", at, source, words, amounts: all.map(([, value]) => parse(scope, value)) };
}

/** A key with brackets or operators in it is the first half of an expression that holds a colon. */
function isWordOfTally({ text }: Text): boolean {
  return /^[^\s()[\]=<>"$][^()[\]=<>"$]*$/.test(text);
}

/** The result of the first condition that holds, as `if` after `if`. */
function parseCases(scope: Scope, node: Mapping): Ast {
  const cases = entries(node);
  const [key, result] = cases.pop() ?? [];
  const early = cases.find(([{ text }]) => text === "else")?.[0];
  if (early) fail(early.at, "wrong-shape", "The cases after `else` can never be reached.", "Put `else` last.");
  if (key?.text !== "else" || !result) {
    const hint = "Add a last line, such as `else: 0`.";
    fail(key?.at ?? positionOf(node), "missing-key", "These cases have no result for when none of them holds.", hint);
  }
  checkLimit(positionOf(node), "There are too many cases", cases.length, FILE_LIMITS.expressionDepth);
  return cases.reduceRight(
    (rest: Ast, [condition, then]): Ast => ({
      ...{ is: "if", at: condition.at, source: condition.text },
      ...{ condition: parseExpression(condition), then: parseItem(scope, then), else: rest },
    }),
    parseItem(scope, result),
  );
}

function parseItem(scope: Scope, node: Node): Ast {
  if (node instanceof Text && node.quoted && (isName(node.text) || isSentence(node.text)))
    return { is: "quoted", name: node.text, at: node.at, source: node.text };
  return parse(scope, node);
}

/** Plain words with spaces between them, which no expression can be. */
function isSentence(text: string): boolean {
  const words = text.split(" ");
  const isPlain = words.every((word) => /^[\p{L}\p{M}\p{N}'’]+$/u.test(word));
  return isPlain && words.some((word, at) => isBareName(word) && isBareName(words[at + 1] ?? ""));
}

/** Compiles a value of the file as the type `to`. */
export function read(scope: Scope, node: Node, to: Type): Expr {
  return lowerAs(scope, parse(scope, node), to);
}

/** Like `read`, but a fault is only reported, so that the steps around it are checked too. */
export function readOrNone(scope: Scope, node: Node, to: Type): Expr {
  return scope.program.report.attempt(() => read(scope, node, to)) ?? none(to);
}

export function lowerAs(scope: Scope, ast: Ast, to: Type): Expr {
  return spelt(scope, ast, demand(scope.program, lower(scope, ast, to), to, ast));
}

/** A list of players. A team stands for its members. */
export function asPlayers({ program }: Scope, expr: Expr, ast: Ast): Expr {
  if (itemType(expr.type).is === "team") return program.lift(expr, (team) => program.membersOf(team));
  return demand(program, expr, listOf(PLAYER), ast);
}

export function lowerPlayers(scope: Scope, ast: Ast): Expr {
  return asPlayers(scope, lower(scope, ast, PLAYER), ast);
}

/** A fault is only reported, so that the steps around it are checked too. */
export function readPlayers(scope: Scope, node: Node): Expr {
  return scope.program.report.attempt(() => lowerPlayers(scope, parse(scope, node))) ?? none(listOf(PLAYER));
}

/** Any list; a zone reads as its cards. */
export function lowerList(scope: Scope, ast: Ast, want?: Type, alias?: string): Expr {
  const expr = ast.is === "where" || ast.is === "until" ? lowerFilter(scope, ast, alias) : lower(scope, ast, want);
  return spelt(scope, ast, demandList(scope, expr, ast));
}

export function demandList(scope: Scope, expr: Expr, ast: Ast): Expr {
  if (!isNone(expr.type) && (expr.type.is === "number" || expr.type.is === "flag")) {
    let hint: Hint = `For the numbers up to it, write ${verbatim(`1..${ast.source}`)}.`;
    if (expr.type.is === "flag") hint = "To pick out items, write `LIST where CONDITION`.";
    else if (/^(\d+-\d+|[01]-[\p{L}_.]+)$/u.test(ast.source)) hint = rewrite(ast.at, ast.source.replace("-", ".."));
    const message = `${quote(ast.source)} is ${describe(scope.program, expr)}, but a list is needed here.`;
    fail(ast.at, "wrong-type", message, hint);
  }
  return asList(scope.program, expr);
}

/** `want` is not enforced. It settles what a bare name means where it could be a word, a card's name or a role. */
export function lower(scope: Scope, ast: Ast, want?: Type): Expr {
  return spelt(scope, ast, lowerNode(scope, ast, want));
}

/** An expression that is folded away leaves its part, which keeps its own spelling. */
function spelt({ program: { symbols } }: Scope, ast: Ast, expr: Expr): Expr {
  if (!symbols.written.has(expr)) symbols.written.set(expr, ast);
  return expr;
}

function lowerNode(scope: Scope, ast: Ast, want?: Type): Expr {
  switch (ast.is) {
    case "number":
      return number(ast.value);
    case "name":
      return lowerName(scope, ast, want);
    case "quoted":
      return lowerQuoted(scope, ast, want);
    case "list":
      return lowerItems(scope, ast.items, want);
    case "tally":
      return lowerTally(scope, ast, want);
    case "member":
      return lowerMember(scope, ast);
    case "call":
      return lowerCall(scope, ast);
    case "binary":
      return lowerBinary(scope, ast, want);
    case "not":
      return not(lowerAs(scope, ast.of, FLAG));
    case "negative":
      return arithmetic("-", number(0), lowerAs(scope, ast.of, NUMBER), ast.at);
    case "index":
      return lowerIndex(scope, ast, want);
    case "if":
      return lowerIf(scope, ast, want);
    case "where":
    case "until":
      return lowerFilter(scope, ast);
    case "by":
      return fail(
        ast.at,
        "wrong-type",
        "`by` belongs inside a function that takes a key.",
        `Write ${verbatim(`collect(${ast.source})`)}, or use \`sum\`, \`most\`, \`least\` or \`sorted\`.`,
      );
  }
}

/** An item, a slice, or the number for a word. */
function lowerIndex(scope: Scope, { of, index, at }: AstOf<"index">, want?: Type): Expr {
  const { program } = scope;
  if (of.is === "name" && FUNCTIONS.has(of.name) && !findName(scope, of)) {
    const call = rewrite(at, `${of.name}(${index.source})`);
    fail(at, "unknown-name", `${quote(of.name)} is a function, and takes round brackets.`, call);
  }
  const whole = lower(scope, of, want);
  if (whole.type.is === "tally") return amountIn(scope, whole, index);
  if (index.is !== "number" && retypeColumn(program, whole)) failQuietly();
  const list = demandList(scope, whole, of);
  const isSlice = index.is === "binary" && index.operator === "..";
  if ((isSlice ? index.left : index).source === "0")
    fail(index.at, "bad-value", "Items are counted from 1.", "The first is `[1]`.");
  const [, low, high] = /^(\d+)-(\d+)$/.exec(index.source) ?? [];
  if (Number(low) < Number(high)) {
    const message = `${quote(index.source)} is a subtraction, and no item has that number.`;
    program.report.warn(index.at, "bad-value", message, rewrite(index.at, `${low}..${high}`));
  }
  if (isSlice) return slice(list, lowerAs(scope, index.left, NUMBER), lowerAs(scope, index.right, NUMBER));
  const position = lower(scope, index, NUMBER);
  if (position.type.is !== "number" && isUnknown(whole.type)) return none();
  if (position.type.is !== "number" && itemType(list.type).is === "tally") return amountIn(scope, list, index);
  return op("index", elementType(list.type), list, demand(program, position, NUMBER, index));
}

/** Compiles `body` for each item of `list`, with the item bound. */
export function overItems(
  scope: Scope,
  how: Iterator,
  list: Expr,
  ast: AstOf<"where" | "until" | "by">,
  body: (scope: Scope) => Expr,
): Expr {
  const { item: name = "it" } = ast;
  const result = scope.program.iterate(how, list, (item) => body(bindItem(scope, name, item, ast.itemAt)), name);
  if (elementType(list.type).is === "player" && "item" in result && !freeLocals(result.body).has(result.item))
    warnOfMine(scope, ast.body, name);
  return result;
}

/** A player's values are not bare in a `where` or `by`, as a card's fields are, so `score` is mine for every player. */
function warnOfMine({ program }: Scope, body: Ast, item: string): void {
  const mine = memberNames(program, PLAYER).find((name) => mentions(body, name));
  if (!mine) return;
  const message = `This is the same for every player, because ${quote(mine)} alone means mine.`;
  program.report.warn(body.at, "unused", message, `Say whose: ${verbatim(`${item}.${mine}`)}.`);
}

/** `alias` is the name that a `for` gives the item. */
function lowerFilter(scope: Scope, ast: AstOf<"where" | "until" | "by">, alias?: string): Expr {
  const list = lowerList(scope, ast.list, undefined, alias);
  return overItems(scope, ast.is === "until" ? "until" : "where", list, ast, (inner) =>
    lowerAs(alias && inner.item ? bind(inner, alias, inner.item.expr) : inner, ast.body, FLAG),
  );
}

function lowerIf(scope: Scope, ast: AstOf<"if">, want?: Type): Expr {
  const { program } = scope;
  const condition = program.report.attempt(() => lowerAs(scope, ast.condition, FLAG));
  const then = program.report.attempt(() => lower(scope, ast.then, want));
  const otherwise = program.report.attempt(() => lower(scope, ast.else, want ?? then?.type));
  // One sound branch still tells the next pass what type this is.
  if (!condition || !then || !otherwise)
    return [then, otherwise].find((branch) => branch && !isNone(branch.type)) ?? failQuietly();
  const [a, b] = [asWanted(scope, then, want), asWanted(scope, otherwise, want)];
  return choice(condition, ...(unifyOrMix(program, a, b) ?? mismatch(program, b, a.type, ast.else)));
}

/** An item that is a list is spliced in. */
function lowerItems(scope: Scope, asts: Ast[], want?: Type): Expr {
  const { program } = scope;
  const { listItems } = FILE_LIMITS;
  if (asts.length > listItems) failOverLimit(asts[0].at, "This list has too many items", listItems);
  let sample = none();
  const items = asts.map((ast) => {
    const lowered = lower(scope, ast, want ?? sample.type);
    const item = isPooled(lowered.type) ? asList(program, lowered) : asWanted(scope, lowered, want);
    [, sample] = unifyOrMix(program, sample, item) ?? mismatch(program, item, sample.type, ast);
    return item;
  });
  const type = flatListOf(sample.type);
  if (!isList(sample.type))
    return op("list", type, ...items.map((item, index) => demand(program, item, sample.type, asts[index])));
  if (asts.length > FILE_LIMITS.expressionDepth)
    failOverLimit(asts[0].at, "Too many lists are joined", FILE_LIMITS.expressionDepth);
  return items.map((item, index) => demand(program, item, type, asts[index])).reduce((a, b) => op("join", type, a, b));
}

/** Among words such as `[A, 2, 3]`, a number is a word. */
function asWanted(scope: Scope, expr: Expr, want?: Type): Expr {
  const isWord = want && itemType(want).is === "word" && expr.op === "constant" && expr.type.is !== "tally";
  return (isWord && convert(scope.program, expr, itemType(want))) || expr;
}
