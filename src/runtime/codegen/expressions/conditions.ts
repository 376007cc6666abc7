import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isList } from "../../../rules/layout.ts";
import { type Code, js } from "../code.ts";
import { bitsOf, hasLine } from "../masks/bits.ts";
import { freeing, type Scope } from "../scope.ts";
import { any, contains } from "./aggregates.ts";
import { list } from "./lists.ts";
import { number, scalar } from "./scalars.ts";

/** A flag, as a JavaScript boolean. */
export function test(expr: Expr, scope: Scope): Code {
  if (scope.invariants.has(expr)) return js`(${scalar(expr, scope)} !== 0)`;
  switch (expr.op) {
    case "not":
      return js`!${test(expr.args[0], scope)}`;
    case "and":
    case "or":
      return shortCircuit(
        expr.op,
        expr.args.map((arg) => () => test(arg, scope)),
        scope,
      );
    case "==":
      return equal(expr.args, scope);
    case "!=":
      return js`!${equal(expr.args, scope)}`;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return compare(expr, scope);
    case "any":
      return any(expr.args[0], scope);
    case "contains":
      return contains(expr.args, scope);
    default:
      return js`(${scalar(expr, scope)} !== 0)`;
  }
}

/** A condition that keeps no list on the heap. */
export function cleanTest(expr: Expr, scope: Scope): Code {
  return freeing(scope, () => test(expr, scope));
}

/** Whether all hold. None is worked out after one that fails. */
export function testAll(flags: Expr[], scope: Scope): Code {
  const parts = flags.map((part) => () => cleanTest(part, scope));
  return shortCircuit("and", parts, scope);
}

function shortCircuit(op: "and" | "or", parts: (() => Code)[], { out }: Scope): Code {
  let result = parts.length > 0 ? parts[0]() : op === "and" ? js`true` : js`false`;
  for (const part of parts.slice(1)) {
    const [code, lines] = out.aside(part);
    if (lines.length === 0) result = js`(${result} ${op === "and" ? js`&&` : js`||`} ${code})`;
    else {
      const flag = out.variable(result);
      out.branch(op === "and" ? flag : js`!${flag}`, () => out.append([...lines, js`${flag} = ${code};`]));
      result = flag;
    }
  }
  return result;
}

function equal([left, right]: Expr[], scope: Scope): Code {
  if (isList(left.type)) return js`lists.equal(${list(left, scope)}, ${list(right, scope)})`;
  return js`(${scalar(left, scope)} === ${scalar(right, scope)})`;
}

function compare({ op, args: [left, right] }: ExprOf<"<" | "<=" | ">" | ">=">, scope: Scope): Code {
  if (left.op === "line" && right.op === "constant" && typeof right.constant === "number" && op[0] === ">") {
    const bits = bitsOf(left.args[0], scope);
    if (bits) return hasLine(bits, right.constant + (op === ">" ? 1 : 0), scope);
  }
  const sign = { "<": js`<`, "<=": js`<=`, ">": js`>`, ">=": js`>=` }[op];
  return js`(${number(left, scope)} ${sign} ${number(right, scope)})`;
}
