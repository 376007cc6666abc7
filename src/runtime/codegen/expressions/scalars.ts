import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isList, NO_NUMBER, noneOf } from "../../../rules/layout.ts";
import { isModified } from "../../../rules/operators.ts";
import { COMPASS } from "../../machine/constants.ts";
import { Piece } from "../../machine/layout.ts";
import { divisor, whole } from "../checks.ts";
import { type Code, js, literalOf } from "../code.ts";
import { bitsOf, longestLine } from "../masks/bits.ts";
import type { Scope } from "../scope.ts";
import { mayBeNone } from "../simplify/shapes.ts";
import { count, end, extreme, index, sum } from "./aggregates.ts";
import { test } from "./conditions.ts";
import { remembered } from "./invariants.ts";
import { list } from "./lists.ts";
import { compass, firstPlace, read, readField } from "./reads.ts";

/** A list's address, or a scalar as it is stored. */
export function datum(expr: Expr, scope: Scope): Code {
  return isList(expr.type) ? list(expr, scope) : scalar(expr, scope);
}

/** A number, with none as 0. */
export function number(expr: Expr, scope: Scope): Code {
  if (expr.op === "constant") return js`${expr.constant ?? 0}`;
  if (expr.op === "field" && !isModified(expr, scope.unit.rules)) return readField(expr, scope, true);
  if (!mayBeNone(expr) || expr.type.is !== "number") return scalar(expr, scope);
  const stored = scope.out.once(scalar(expr, scope));
  return js`(${stored} === ${NO_NUMBER} ? 0 : ${stored})`;
}

/** A scalar as it is stored. Like all that follow, it may write statements that the returned code needs. */
export function scalar(expr: Expr, scope: Scope): Code {
  const { unit, out } = scope;
  const none = js`${noneOf(expr.type)}`;
  const kept = remembered(expr, scope, datum);
  if (kept) return kept;
  switch (expr.op) {
    case "constant":
      return js`${unit.constants.encode(expr.constant, expr.type)}`;
    case "local":
      return scope.locals.get(expr.local) ?? none;
    case "value":
    case "field":
      return read(expr, scope);
    case "zone":
      return firstPlace(expr, scope);
    case "call":
      return call(expr, scope);
    case "switch": {
      const result = out.variable(none);
      switchOn(expr, scope, (chosen) => out.line(js`${result} = ${datum(chosen, scope)};`));
      return result;
    }
    case "+":
    case "-":
    case "*":
    case "/":
    case "%":
      return arithmetic(expr, scope);
    case "if":
      return choose(
        test(expr.args[0], scope),
        () => datum(expr.args[1], scope),
        () => datum(expr.args[2], scope),
        scope,
      );
    case "else": {
      const first = out.once(datum(expr.args[0], scope));
      return choose(
        js`${first} !== ${none}`,
        () => first,
        () => datum(expr.args[1], scope),
        scope,
      );
    }
    case "count":
      return count(expr.args[0], scope);
    case "sum":
      return sum(expr.args[0], scope);
    case "min":
    case "max":
      return extreme(expr.args[0], expr.op === "max" ? js`>` : js`<`, scope);
    case "first":
    case "last":
      return end(expr, scope);
    case "index":
      return index(expr, scope);
    case "matches":
      return js`lists.matches(${expr.args.map((arg) => list(arg, scope))})`;
    case "common":
      out.allocations++;
      return js`lists.common(${expr.args.map((arg) => list(arg, scope))})`;
    case "kind":
      return js`S[${scalar(expr.args[0], scope)} + ${Piece.Kind}]`;
    case "place":
      return js`S[${scalar(expr.args[0], scope)} + ${Piece.Place}]`;
    case "after":
      return js`turns.after(${scalar(expr.args[0], scope)})`;
    case "neighbor":
      return js`H[${compass(expr.args[1], scope)} + ${scalar(expr.args[0], scope)} * ${COMPASS}]`;
    case "line": {
      const bits = bitsOf(expr.args[0], scope);
      return bits ? longestLine(bits, scope) : js`boards.longestLine(${list(expr.args[0], scope)})`;
    }
    default:
      if (expr.type.is !== "flag") throw new TypeError(`\`${expr.op}\` gives no ${expr.type.is}`);
      return js`(${test(expr, scope)} ? 1 : 0)`;
  }
}

function call({ formula, args, type }: ExprOf<"call">, scope: Scope): Code {
  const codes = args.map((arg) => datum(arg, scope));
  if (isList(type)) scope.out.allocations++;
  return scope.out.variable(js`${scope.unit.formula(formula)}(${[js`d + 1`, ...codes]})`);
}

export function switchOn({ on, cases }: ExprOf<"switch">, scope: Scope, write: (chosen: Expr) => void): void {
  scope.out.block(js`switch (${scalar(on, scope)})`, () => {
    cases.forEach((chosen, index) => {
      scope.out.line(js`case ${index + 1}:`);
      write(chosen);
      scope.out.line(js`break;`);
    });
  });
}

function arithmetic({ op, args, at }: ExprOf<"+" | "-" | "*" | "/" | "%">, scope: Scope): Code {
  const [left, right] = args.map((arg) => number(arg, scope));
  const position = scope.unit.position(at);
  if (op === "/" || op === "%") {
    const by = literalOf(right) ? right : divisor(scope.out, right, position);
    return js`(${left} ${op === "/" ? js`/` : js`%`} ${by} | 0)`;
  }
  return whole(scope.out, js`${left} ${{ "+": js`+`, "-": js`-`, "*": js`*` }[op]} ${right}`, position);
}

function choose(condition: Code, then: () => Code, otherwise: () => Code, { out }: Scope): Code {
  const branches = [out.aside(then), out.aside(otherwise)];
  if (branches.every(([, lines]) => lines.length === 0))
    return js`(${condition} ? ${branches[0][0]} : ${branches[1][0]})`;
  const result = out.variable(js`0`);
  const [first, second] = branches.map(
    ([code, lines]) =>
      () =>
        out.append([...lines, js`${result} = ${code};`]),
  );
  out.branch(condition, first, second);
  return result;
}
