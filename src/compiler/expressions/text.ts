import type { Expr } from "../../rules/expression.ts";
import type { TextTemplate } from "../../rules/step.ts";
import type { Type } from "../../rules/types.ts";
import { asList, unpooled } from "../program/convert.ts";
import type { Scope } from "../program/scope.ts";
import { PHRASE } from "../program/types.ts";
import { fail } from "../report.ts";
import { isSlipFor, NAME } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parser.ts";
import type { Text } from "../yaml/nodes.ts";
import { lower } from "./lower.ts";

const MARKER = new RegExp(String.raw`\$(?:\$|\(|${NAME.source}(?:\.${NAME.source})*)`, "gu");

/** A message, with `$name`, `$name.field` and `$(expression)` to fill in. `$$` is a dollar sign. */
export function readMessage(scope: Scope, node: Text): TextTemplate {
  const text = node.text.trimEnd();
  const parts: TextTemplate = [];
  let done = 0;
  for (const { 0: marker, index } of text.matchAll(MARKER)) {
    if (index < done) continue;
    parts.push(text.slice(done, index));
    done = marker === "$(" ? closingBracket(node, index + 1) + 1 : index + marker.length;
    parts.push(marker === "$$" ? "$" : spoken(scope, parseExpression(node, index + 1, done)));
  }
  return [...parts, text.slice(done)].filter((part) => part !== "");
}

/** A plain zone is spelled out as its cards, and a cell by its name. */
function spoken(scope: Scope, ast: Ast): Expr {
  const { program } = scope;
  const expr = lower(scope, ast, ast.is !== "quoted" && quotesIn(ast) ? PHRASE : undefined);
  return program.isPlainZone(expr.type) ? asList(program, expr) : unpooled(program, expr);
}

/** What `let`, an argument or a formula is given. Text in quotes that is like no name of the game is a phrase. */
export function lowerOrPhrase(scope: Scope, ast: Ast, want?: Type): Expr {
  const { literals, groups, rules, report } = scope.program;
  const isPhrase = ({ name }: AstOf<"quoted">): boolean => {
    if (literals.find(name) || groups.has(name)) return false;
    const names = [...literals.all(), ...rules.seats, ...report.excused];
    return !names.some((other) => other === name || isSlipFor(name, other));
  };
  return lower(scope, ast, quotesIn(ast)?.some(isPhrase) ? PHRASE : want);
}

/** The texts in quotes that it picks among or lists, if it can give nothing else. */
function quotesIn(ast: Ast): AstOf<"quoted">[] | undefined {
  if (ast.is === "quoted") return [ast];
  if (ast.is === "index") return quotesIn(ast.of);
  const quotes = (ast.is === "if" ? [ast.then, ast.else] : ast.is === "list" ? ast.items : []).map(quotesIn);
  return quotes.length > 0 && quotes.every((some) => some !== undefined) ? quotes.flat() : undefined;
}

function closingBracket(node: Text, opening: number): number {
  let depth = 0;
  for (const { 0: mark, index } of node.text.slice(opening).matchAll(/"[^"]*"|[()]/g)) {
    depth += Number(mark === "(") - Number(mark === ")");
    if (depth === 0) return opening + index;
  }
  const hint = "Add `)`, or write `$$` for a plain dollar sign.";
  return fail(node.locate(opening, opening + 1), "syntax", "This bracket is never closed.", hint);
}
