import type { Arithmetic, Expr, Operator } from "../../rules/expression.ts";
import { isOnHeap } from "../../rules/layout.ts";
import { isFoldable, operatorOf } from "../../rules/operators.ts";
import type { Span } from "../../rules/span.ts";
import type { Assignment, Step, Target } from "../../rules/step.ts";
import { type Constant, FLAG, NUMBER, type Type, UNKNOWN } from "../../rules/types.ts";

// Makers of constants, arithmetic, logic and simple steps. Each folds what is constant.

export function constant(type: Type, value: Constant): Expr {
  return { op: "constant", type, constant: isOnHeap(type) ? (value ?? []) : value };
}

export const number = (value: number): Expr => constant(NUMBER, value);
export const flag = (value: boolean): Expr => constant(FLAG, Number(value));
export const none = (type: Type = UNKNOWN): Expr => constant(type, null);

export function constantOf(expr: Expr): Constant | undefined {
  return expr.op === "constant" ? expr.constant : undefined;
}

function fold(expr: Expr, operands: Expr[]): Expr {
  if (![expr, ...operands].every(({ type }) => isFoldable(type))) return expr;
  const args = operands.map(constantOf);
  const folded = args.every((arg) => arg !== undefined) ? operatorOf(expr).fold?.(...args) : undefined;
  return folded === undefined ? expr : constant(expr.type, folded);
}

export function op(operator: Operator, type: Type, ...args: Expr[]): Expr {
  return fold({ op: operator, type, args } as Expr, args);
}

export function arithmetic(operator: Arithmetic, a: Expr, b: Expr, at: Span): Expr {
  return fold({ op: operator, type: NUMBER, args: [a, b], at }, [a, b]);
}

export function choice(condition: Expr, then: Expr, otherwise: Expr): Expr {
  if (condition.op === "constant") return condition.constant ? then : otherwise;
  return op("if", then.type, condition, then, otherwise);
}

export function and(...parts: Expr[]): Expr {
  return parts.reduce((a, b) => {
    if (a.op === "constant") return a.constant ? b : flag(false);
    return constantOf(b) === 1 ? a : op("and", FLAG, a, b);
  }, flag(true));
}

export function or(...parts: Expr[]): Expr {
  return parts.reduce((a, b) => {
    if (a.op === "constant") return a.constant ? flag(true) : b;
    return constantOf(b) === 0 ? a : op("or", FLAG, a, b);
  }, flag(false));
}

export const not = (a: Expr): Expr => op("not", FLAG, a);
export const equal = (a: Expr, b: Expr): Expr => op("==", FLAG, a, b);
export const exists = (a: Expr): Expr => op("!=", FLAG, a, none(a.type));

export function assign(target: Target, to: Expr, at: Span, how: Assignment = "="): Step {
  return { do: "set", target, how, to, at };
}

/** An `if`, or just one branch where the condition is constant. */
export function when(condition: Expr, then: Step[], at: Span, otherwise: Step[] = []): Step[] {
  if (condition.op === "constant") return condition.constant ? then : otherwise;
  return [{ do: "if", if: condition, then, else: otherwise, at }];
}

export const block = (body: Step[], at: Span): Step => ({ do: "block", body, at });
