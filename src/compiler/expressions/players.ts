import type { Expr } from "../../rules/expression.ts";
import { itemType, listOf, PLAYER } from "../../rules/types.ts";
import { lift, membersOf, none } from "../program/build.ts";
import type { Scope } from "../program/scope.ts";
import type { Ast } from "../syntax/ast.ts";
import type { Node } from "../yaml/nodes.ts";
import { lower, parse } from "./lower.ts";
import { demand } from "./mismatch.ts";

/** A list of players. A team stands for its members. */
export function asPlayers({ program }: Scope, expr: Expr, ast: Ast): Expr {
  if (itemType(expr.type).is === "team") return lift(program, expr, (team) => membersOf(program, team));
  return demand(program, expr, listOf(PLAYER), ast);
}

export function lowerPlayers(scope: Scope, ast: Ast): Expr {
  return asPlayers(scope, lower(scope, ast, PLAYER), ast);
}

/** A fault is only reported, so that the steps around it are checked too. */
export function readPlayers(scope: Scope, node: Node): Expr {
  return scope.program.report.attempt(() => lowerPlayers(scope, parse(scope, node))) ?? none(listOf(PLAYER));
}
