import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { describeLine } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { itemType, type Type } from "../../rules/types.ts";
import { exprsOf } from "../../rules/walk.ts";
import { none } from "../program/build.ts";
import { convert } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import { describeType, isNested, isPooled } from "../program/types.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { alternatives, quote, verbatim } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { readInteger } from "../yaml/nodes.ts";

/** The expression as the type `to`, or a fault that says what to write. */
export function demand(program: Program, expr: Expr, to: Type, ast: Ast): Expr {
  return convert(program, expr, to) ?? mismatch(program, expr, to, ast);
}

/**
 * A field such as `2 wood, 1 ore` is words until the rules use it in a way that words cannot be used.
 * Gives whether this reads such a field, which the next pass then takes for numbers by word.
 */
export function retypeColumn(program: Program, expr: Expr): boolean {
  const { inference } = program;
  const name = tallyLikeColumn(program, expr);
  if (name === undefined || inference.closed) return false;
  inference.tallyFields.add(name);
  inference.types.clear();
  inference.stale = true;
  return true;
}

/** Such a field, if the expression's items come from one, however many formulas and lists lie between. */
export function tallyLikeColumn({ tallyLike, domains, rules }: Program, expr: Expr): string | undefined {
  const sources = new Set(tallyLike.size > 0 ? [expr] : []);
  for (const source of sources) {
    const names = domains.of(source.type).name.split(" or ");
    const name = names.find((each) => tallyLike.has(each));
    if (name !== undefined) return name;
    for (const part of sourcesOf(source, rules))
      if (["word", "kind"].includes(itemType(part.type).is)) sources.add(part);
  }
  return undefined;
}

function sourcesOf(expr: Expr, { formulas }: Rules): readonly Expr[] {
  if (!["word", "kind"].includes(itemType(expr.type).is)) return [];
  return expr.op === "call" ? [formulas[expr.formula].body, ...expr.args] : exprsOf(expr);
}

export function mismatch(program: Program, expr: Expr, to: Type, ast: Ast): never {
  if ([expr, none(to)].some((side) => retypeColumn(program, side))) failQuietly();
  const [from, wanted] = [itemType(expr.type), itemType(to)];
  if (program.report.excused.has(ast.source)) failQuietly();
  const odd =
    to.is === "number" && from.is === "word" ? program.oddNumbers.get(program.domains.of(from).name) : undefined;
  if (odd) {
    const message = `${quote(odd.text)} is no whole number, but ${describeLine(ast.at, odd.at.file)} reads ${quote(program.domains.of(from).name)} as one.`;
    fail(odd.at, "wrong-type", message, "Write a whole number in digits, or leave the field out.");
  }
  if (wanted.is === "word" && (from.is === "word" || expr.op === "constant") && (!isList(expr.type) || isList(to))) {
    const { name, words } = program.domains.of(to);
    const hint =
      expr.op === "constant" && ast.is !== "list"
        ? respellOrList(ast.at, ast.source, words)
        : `It can be ${alternatives([...words])}.`;
    fail(ast.at, "wrong-type", `${quote(name)} can never be ${quote(ast.source)}.`, hint);
  }
  if (to.is === "tally" && (from.is === "word" || from.is === "kind")) {
    const hint = respellOrList(ast.at, ast.source, to.words) ?? `It has numbers for ${alternatives(to.words)}.`;
    fail(ast.at, "wrong-type", `There is no number for ${quote(ast.source)} here.`, hint);
  }
  const message = `${quote(ast.source)} is ${describe(program, expr)}, but ${describeType(to)} is needed here.`;
  const hint = mistakenForm(expr.type, to, ast) ?? remedy(program, expr.type, to, ast.source);
  return fail(ast.at, "wrong-type", message, hint);
}

export function describe(program: Program, { type }: Expr): string {
  if (isPooled(type)) return "a list of cards";
  if (type.is !== "place" || type.zone === undefined) return describeType(type);
  return program.rules.zones[type.zone].board ? "a cell" : "a zone of cards";
}

/** Where the shape of the expression shows what was meant. */
function mistakenForm(from: Type, to: Type, ast: Ast): string | undefined {
  if (itemType(to).is === "player" && ast.is === "call" && (ast.name === "max" || ast.name === "min")) {
    const [arg] = ast.args;
    const keyed = arg.is === "member" ? `${arg.of.source} by it.${arg.name}` : arg.source;
    return `For whoever has it, write ${verbatim(`${ast.name === "max" ? "most" : "least"}(${keyed})`)}.`;
  }
  if (to.is === "number" && ast.is === "binary" && /^[<>]/.test(ast.operator))
    return "Make each comparison by itself, and join them with `and`.";
  if (to.is === "flag" && (from.is === "kind" || from.is === "word") && (ast.is === "name" || ast.is === "quoted"))
    return `Compare something with it. For one of several, write ${verbatim(`... in [..., ${ast.source}]`)}.`;
  if (to.is === "number" && isList(from) && from.of.is === "number" && ast.is === "member")
    return `To test each, write ${verbatim(`any(${ast.of.source} where it.${ast.name} ...)`)}. For one number, use \`sum\` or \`max\`.`;
  return undefined;
}

function remedy(program: Program, from: Type, to: Type, source: string): string {
  const many = isList(from) || from.is === "place";
  const [item, wanted] = [itemType(from).is, itemType(to).is];
  const write = (form: string): string => `Write ${verbatim(form)}`;
  if (to.is === "tally" && item === "number")
    return `Say of what: ${verbatim(`${source} * ${to.words[0] ?? "WORD"}`)}.`;
  if (to.is === "number" && from.is === "tally")
    return `${write(`sum(${source})`)} for all of them, or ${verbatim(`${source}[${from.words[0] ?? "WORD"}]`)} for one.`;
  if (from.is === "text" && to.is === "number") return `${write(`count(${source})`)} for how many letters it has.`;
  if (to.is === "number" && isNested(from))
    return `${write(`count(${source})`)}, or ${verbatim(`sum(${source} by ...)`)}.`;
  if (to.is === "number" && from.is === "place" && program.rules.zones[from.zone ?? -1]?.board)
    return `${write(`count(${source})`)} for how many cards lie there, or ${verbatim(`${source}.column`)} for where it is.`;
  if (to.is === "number" && many)
    return item === "number"
      ? `${write(`sum(${source})`)}, or take one with \`first\` or \`max\`.`
      : `${write(`count(${source})`)} for how many there are, or ${verbatim(`sum(${source} by ...)`)} for a total.`;
  if (to.is === "flag" && many) return `${write(`any(${source})`)} or ${verbatim(`empty(${source})`)}.`;
  if (to.is === "flag") return `Compare it: ${verbatim(`${source} ${item === "number" ? "> 0" : "!= none"}`)}.`;
  if (to.is === "number" && item === "flag") return `${write(`if ${source} then 1 else 0`)}.`;
  if (to.is === "number" && item === "word") {
    const odd = [...program.domains.of(from).words].find((word) => readInteger(word) === undefined) ?? "";
    return `${quote(program.domains.of(from).name)} holds words, because ${quote(odd)} is no whole number. \`position(list, item)\` gives a word's place in a list.`;
  }
  if (wanted === "number" && (item === "card" || item === "kind")) return `Name one of its fields, after a dot.`;
  if (wanted === "player" && item === "card") return `${write(`${source}.owner`)}.`;
  if (wanted === "card" && item === "kind")
    return `Say where it lies: with \`from\` in a \`move\` or \`remove\`, or as ${verbatim(`first(hand where name == ${source})`)}.`;
  if (wanted === "card" && item === "word")
    return `Name the field: ${verbatim(`any(... where ${program.domains.of(from).name} == ${source})`)}.`;
  if (wanted === "place" && item === "player") return `Name their zone: ${verbatim(`${source}.hand`)}.`;
  if (many && !isList(to) && (item === wanted || wanted === "card"))
    return `Take one of them: ${verbatim(`first(${source})`)} or ${verbatim(`top(${source})`)}.`;
  return `Put ${describeType(to)} here.`;
}
