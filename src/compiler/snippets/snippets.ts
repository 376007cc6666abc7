import { pausesFor } from "../../rules/core-steps.ts";
import type { Expr } from "../../rules/expression.ts";
import { type Span, startOf } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { FLAG, PLAYER, type Type } from "../../rules/types.ts";
import { walkThrough } from "../../rules/walk.ts";
import { lower, lowerAs, parse } from "../expressions/lower.ts";
import { lowerComparands } from "../expressions/operators.ts";
import { asShown } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import { newScope, type Scope } from "../program/scope.ts";
import { fail, type Report } from "../report.ts";
import { checkShape } from "../schema/check.ts";
import { lowerSteps } from "../steps/lower.ts";
import type { Ast } from "../syntax/ast.ts";
import { makeList, makeMapping, type Node, setEntry, Text } from "../yaml/nodes.ts";
import { parseYaml } from "../yaml/parse.ts";

/** Text to compile against a game: an expression, or steps as YAML (a list, or one step without its dash). */
export type Snippet = { expression: string } | { steps: string };

/** An index into `rules.formulas` or `rules.routines`. Either is `exported`, and its one parameter is `me`. */
export type CompiledSnippet = { formula: number; type: Type } | { routine: number };

const START: Span = startOf("snippet");

export function compileSnippet(program: Program, snippet: Snippet): CompiledSnippet | undefined {
  return program.report.attempt(() => {
    if ("steps" in snippet) {
      const compile = (scope: Scope): Step[] => lowerSteps(scope, readSteps(snippet.steps, program.report));
      return { routine: exportSteps(program, START, compile) };
    }
    const formula = exportFormula(program, (scope) =>
      lower(scope, parse(scope, Text.typed(snippet.expression, START.file))),
    );
    return { formula, type: program.rules.formulas[formula].body.type };
  });
}

function readSteps(text: string, report: Report): Node[] {
  const node = parseYaml(text, report) ?? [];
  const game = makeMapping(START);
  setEntry(game, new Text("setup", START), Array.isArray(node) ? node : makeList([node], START));
  return checkShape(game, report)?.setup ?? [];
}

function snippetScope(program: Program): [me: number, scope: Scope] {
  const me = program.addLocal("me", PLAYER);
  const scope = newScope(program, `snippet ${me}`, program.readLocal(me));
  scope.body.isSnippet = true;
  return [me, scope];
}

/** A plain zone comes out as its cards. */
function exportFormula(program: Program, compile: (scope: Scope) => Expr): number {
  const [me, scope] = snippetScope(program);
  const body = asShown(program, compile(scope));
  return program.rules.formulas.push({ name: scope.body.key, params: [me], body, exported: true }) - 1;
}

export function exportSteps(program: Program, where: Span, compile: (scope: Scope) => Step[]): number {
  const [me, scope] = snippetScope(program);
  const body = compile(scope);
  walkThrough({ ...program.rules, onMove: undefined }, body, (part, isOwn) => {
    if ("do" in part && pausesFor(part) !== "nothing") {
      fail(
        isOwn ? part.at : where,
        "bad-value",
        "These steps would wait for a player, and may only change the table.",
        "Set things up here, and then play the move.",
      );
    }
  });
  return program.rules.routines.push({ name: scope.body.key, params: [me], body, exported: true, at: where }) - 1;
}

/** A condition, with its two sides if it compares. */
export function exportCondition(
  program: Program,
  node: Text,
): { formula: number; sides?: [number, number]; operator?: string } {
  const ast: Ast = parse(snippetScope(program)[1], node);
  const formula = exportFormula(program, (scope) => lowerAs(scope, ast, FLAG));
  if (ast.is !== "binary" || !["==", "!=", "<", "<=", ">", ">=", "in", "has"].includes(ast.operator))
    return { formula };
  const side = (index: 0 | 1): number =>
    exportFormula(program, (scope) => {
      const isFamily = program.families.has(ast.right.source);
      if (["==", "!="].includes(ast.operator) && !isFamily) return lowerComparands(scope, ast)[index];
      return lower(scope, index === 0 ? ast.left : ast.right);
    });
  return { formula, sides: [side(0), side(1)], operator: ast.operator };
}
