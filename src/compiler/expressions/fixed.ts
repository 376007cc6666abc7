import { evaluate } from "../../rules/evaluate.ts";
import type { Expr } from "../../rules/expression.ts";
import { type Constant, NUMBER, type Type } from "../../rules/types.ts";
import type { Program } from "../program/program.ts";
import { type Scope, scopeWithoutMe } from "../program/scope.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import { type Node, positionOf, readInteger, sourceOf, Text } from "../yaml/nodes.ts";
import { read } from "./lower.ts";

export function declarationScope(program: Program): Scope {
  return scopeWithoutMe(program, "a declaration");
}

/** The value of an expression that must be known before play. */
export function fixed(program: Program, expr: Expr, node: Node): Constant {
  const value = evaluate(program.rules, expr);
  if (value !== undefined) return value;
  const hint = "Use only numbers, options and the number of players here, or do it in `setup`.";
  const message = `${quote(sourceOf(node))} cannot be worked out before the game starts.`;
  return fail(positionOf(node), "not-fixed", message, hint);
}

export function readFixed(scope: Scope, node: Node, type: Type): Constant {
  return fixed(scope.program, read(scope, node, type), node);
}

/** A size or a count of at least 1 in a declaration. */
export function readSize(program: Program, node: Node, what: string): number {
  return readAmount(declarationScope(program), node, what, 1);
}

/** A whole number that is known before play. Its caller holds it to its own limit. */
export function readAmount(scope: Scope, node: Node, what: string, least: number): number {
  const amount = (node instanceof Text ? readInteger(node.text) : undefined) ?? Number(readFixed(scope, node, NUMBER));
  if (amount < least)
    fail(positionOf(node), "bad-value", `${what} comes to ${amount}.`, `It must be at least ${least}.`);
  return amount;
}
