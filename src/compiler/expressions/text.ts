import type { Expr } from "../../rules/expression.ts";
import type { TextTemplate } from "../../rules/step.ts";
import { FLAG } from "../../rules/types.ts";
import { choice } from "../program/build.ts";
import { asList, unpooled } from "../program/convert.ts";
import type { Scope } from "../program/scope.ts";
import { PHRASE } from "../program/types.ts";
import { fail } from "../report.ts";
import { isSlipFor, NAME } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parser.ts";
import type { Text } from "../yaml/nodes.ts";
import { lower, lowerAs } from "./lower.ts";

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
  const expr = isPhrasing(ast) ? phrasing(scope, ast) : lower(scope, ast);
  return program.isPlainZone(expr.type) ? asList(program, expr) : unpooled(program, expr);
}

/** What `let` or an argument is given. Text in quotes that is like no name of the game is a phrase, for a message. */
export function lowerOrPhrase(scope: Scope, ast: Ast): Expr {
  const { literals, groups, rules, report } = scope.program;
  const isPhrase = (part: Ast): boolean => {
    if (part.is === "if") return isPhrase(part.then) || isPhrase(part.else);
    if (part.is !== "quoted" || literals.find(part.name) || groups.has(part.name)) return false;
    const names = [...literals.all(), ...rules.seats, ...report.excused];
    return !names.some((name) => name === part.name || isSlipFor(part.name, name));
  };
  return (ast.is === "quoted" || isPhrasing(ast)) && isPhrase(ast) ? phrasing(scope, ast) : lower(scope, ast);
}

/** An `if` that picks among quoted phrases, which need not be words of the game. */
function isPhrasing(ast: Ast): ast is AstOf<"if"> {
  return ast.is === "if" && [ast.then, ast.else].every((branch) => branch.is === "quoted" || isPhrasing(branch));
}

function phrasing(scope: Scope, ast: Ast): Expr {
  if (ast.is !== "if") return scope.program.literals.word(ast.is === "quoted" ? ast.name : "", PHRASE);
  return choice(lowerAs(scope, ast.condition, FLAG), phrasing(scope, ast.then), phrasing(scope, ast.else));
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
