import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { itemType } from "../../rules/types.ts";
import { readLocal } from "../program/build.ts";
import type { Program } from "../program/program.ts";

/** An `if`, or just one branch where the condition is constant. */
export function when(condition: Expr, then: Step[], at: Span, otherwise: Step[] = []): Step[] {
  if (condition.op === "constant") return condition.constant ? then : otherwise;
  return [{ do: "if", if: condition, then, else: otherwise, at }];
}

export function forEach(program: Program, name: string, list: Expr, at: Span, body: (item: Expr) => Step[]): Step {
  const item = program.addLocal(name, itemType(list.type));
  return { do: "for", item, list, body: body(readLocal(program, item)), at };
}

export function block(body: Step[], at: Span): Step {
  return { do: "block", body, at };
}

/** Keeps the expression's present value in a new local. Gives the step that does so, and what reads it. */
export function keep(program: Program, name: string, expr: Expr, at: Span): [Step, Expr] {
  const local = program.addLocal(name, expr.type);
  return [{ do: "set", target: { local }, how: "=", to: expr, at }, readLocal(program, local)];
}
