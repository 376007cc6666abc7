import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Assignment, Step, Target, ValueTarget } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { FLAG, itemType, NUMBER } from "../../rules/types.ts";
import { lower, parse, read } from "../expressions/lower.ts";
import { demand } from "../expressions/mismatch.ts";
import { operand } from "../expressions/operators.ts";
import { lowerOrPhrase } from "../expressions/text.ts";
import { choice, none, number } from "../program/build.ts";
import { asList, convert } from "../program/convert.ts";
import type { Scope } from "../program/scope.ts";
import { describeType, isNone, isPooled, isUnknown } from "../program/types.ts";
import { fail } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { quote } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { parseStatement } from "../syntax/parser.ts";
import type { Text } from "../yaml/nodes.ts";
import { assign, bindLocal, cannotHold, lowerTarget, noteWrite, typeOf, variableOf } from "./targets.ts";

export function statement(scope: Scope, node: Text, at: Span): Step {
  const { program } = scope;
  const parsed = parseStatement(node);
  if (parsed.is === "let") {
    const { name, value } = parsed;
    const expr = lowerOrPhrase(scope, value);
    const target = { local: bindLocal(scope, name.name, name.at, expr.type) };
    return assign(target, demand(program, expr, typeOf(program, target), value), at);
  }
  const target = lowerTarget(scope, parsed.target);
  const to = assigned(scope, target, parsed.how, parsed.target, parsed.value);
  noteWrite(program, target);
  return { do: "set", target, how: parsed.how, to, at };
}

/** What is put into the target, as the target's type, which widens to hold it. */
function assigned(scope: Scope, target: Target, how: Assignment, targetAst: Ast, ast: Ast): Expr {
  const { program } = scope;
  const before = typeOf(program, target);
  let expr = lower(scope, ast, before);
  if ("value" in target && target.value === builtInValue("face_up")) {
    return isNone(expr.type) ? none(NUMBER) : choice(demand(program, expr, FLAG, ast), number(1), number(0));
  }
  const variable = variableOf(program, target);
  // A local that named a zone, and is now given cards, holds cards.
  if (
    "local" in target &&
    (before.is === "place" || isPooled(before)) &&
    (how !== "=" || itemType(expr.type).is === "card")
  ) {
    variable?.become(asList(program, none(before)).type);
  }
  const holdsList = isList(typeOf(program, target)) || (isNone(before) && how !== "=" && expr.type.is !== "number");
  if (holdsList || isPooled(expr.type)) expr = operand(program, expr, none(typeOf(program, target)));
  variable?.admit(expr.type);

  const type = typeOf(program, target);
  if ("value" in target && program.rules.values[target.value].per === "card" && isList(type)) {
    fail(ast.at, "wrong-type", "A card's state cannot be a list.", `Take one item: ${quote(`first(${ast.source})`)}.`);
  }
  if (how !== "=" && !isList(type) && type.is !== "number") {
    fail(
      targetAst.at,
      "wrong-type",
      `${quote(how)} changes a number or a list, and ${quote(targetAst.source)} is ${describeType(type)}.`,
      "Set it with `=`.",
    );
  }
  const isUndeclared =
    how === "=" &&
    "value" in target &&
    type.is === "number" &&
    !isUnknown(type) &&
    !isList(expr.type) &&
    expr.type.is !== "place";
  return (
    convert(program, expr, type) ??
    (isUndeclared ? cannotHold(program, targetAst.source, ast.at, target, expr.type) : demand(program, expr, type, ast))
  );
}

export function pay(scope: Scope, spec: StepSpec<"pay">, at: Span): Step {
  if (!spec.from && !spec.to)
    fail(at, "missing-key", "`pay` needs `from`, `to` or both.", "Name a value, such as `from: coins`.");
  const amount = read(scope, spec.pay, NUMBER);
  return {
    do: "pay",
    amount,
    ...(spec.from && { from: purse(scope, spec.from) }),
    ...(spec.to && { to: purse(scope, spec.to) }),
    at,
  };
}

function purse(scope: Scope, node: Text): ValueTarget {
  const ast = parse(scope, node);
  const isPlayer = itemType(lower(scope, ast).type).is === "player";
  const target = isPlayer ? undefined : lowerTarget(scope, ast);
  if (target && "value" in target && variableOf(scope.program, target)?.admit(NUMBER)) return target;
  return fail(
    ast.at,
    "wrong-type",
    `${quote(ast.source)} is not a value that holds a number.`,
    `Name the value that pays or is paid, such as ${quote(isPlayer ? `${ast.source}.coins` : "rival.coins")}.`,
  );
}
