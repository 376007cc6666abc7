import type { Arithmetic, Expr, ExprOf } from "../../../rules/expression.ts";
import { depthOf, isOnHeap, NO_NUMBER } from "../../../rules/layout.ts";
import { isModified } from "../../../rules/operators.ts";
import type { Type } from "../../../rules/types.ts";
import { type Js, js, literalOf } from "../code.ts";
import { bitsOf, hasLine } from "../masks/bits.ts";
import { divisor, freeing, type JsScope, whole } from "../scope.ts";
import { mayBeNone } from "../simplify/shapes.ts";
import { remembered } from "./invariants.ts";
import { buildOf, pushAll } from "./lists.ts";
import { likeness } from "./nested.ts";
import { readField } from "./reads.ts";
import { writerOf } from "./writers.ts";

/** A scalar as it is stored, or a list's address. The list holds what the items were when this ran. */
export function datum(expr: Expr, scope: JsScope): Js {
  const kept = remembered(expr, scope);
  if (kept) return kept;
  const writer = writerOf(expr);
  if (writer.datum) return writer.datum(expr, scope);
  return writer.test
    ? js`(${writer.test(expr, scope)} ? 1 : 0)`
    : buildOf(expr.type, scope, () => pushAll(expr, scope));
}

/** A number, with none as 0. */
export function number(expr: Expr, scope: JsScope): Js {
  if (expr.op === "constant") return js`${expr.constant ?? 0}`;
  if (expr.op === "field" && !isModified(expr, scope.unit.rules)) return readField(expr, scope, true);
  if (!mayBeNone(expr) || expr.type.is !== "number") return datum(expr, scope);
  const stored = scope.out.once(datum(expr, scope));
  return js`(${stored} === ${NO_NUMBER} ? 0 : ${stored})`;
}

/** A flag, as a JavaScript boolean. */
export function test(expr: Expr, scope: JsScope): Js {
  const written = scope.invariants.has(expr) ? undefined : writerOf(expr).test?.(expr, scope);
  return written ?? js`(${datum(expr, scope)} !== 0)`;
}

/** A datum that keeps no list on the heap, unless it lies there itself. */
export function cleanDatum(expr: Expr, scope: JsScope): Js {
  return isOnHeap(expr.type) ? datum(expr, scope) : freeing(scope, () => datum(expr, scope));
}

/** A condition that keeps no list on the heap. */
export function cleanTest(expr: Expr, scope: JsScope): Js {
  return freeing(scope, () => test(expr, scope));
}

/** Whether all hold. None is worked out after one that fails. */
export function testAll(flags: Expr[], scope: JsScope): Js {
  const parts = flags.map((part) => () => cleanTest(part, scope));
  return shortCircuit("and", parts, scope);
}

export function logic({ op, args }: ExprOf<"and" | "or">, scope: JsScope): Js {
  const parts = args.map((arg) => () => test(arg, scope));
  return shortCircuit(op, parts, scope);
}

function shortCircuit(op: "and" | "or", parts: (() => Js)[], { out }: JsScope): Js {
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

export function equal([left, right]: Expr[], scope: JsScope): Js {
  return same(datum(left, scope), datum(right, scope), left.type);
}

export function same(a: Js, b: Js, type: Type): Js {
  if (!isOnHeap(type)) return js`(${a} === ${b})`;
  const isPlain = depthOf(type) === 1 && type.is !== "text";
  return isPlain ? js`lists.equal(${a}, ${b})` : js`lists.nested.same(${a}, ${b}, ${likeness(type)})`;
}

export function compare({ op, args: [left, right] }: ExprOf<"<" | "<=" | ">" | ">=">, scope: JsScope): Js {
  if (left.op === "line" && right.op === "constant" && typeof right.constant === "number" && op[0] === ">") {
    const bits = bitsOf(left.args[0], scope);
    if (bits) return hasLine(bits, right.constant + (op === ">" ? 1 : 0), scope);
  }
  const sign = { "<": js`<`, "<=": js`<=`, ">": js`>`, ">=": js`>=` }[op];
  return js`(${number(left, scope)} ${sign} ${number(right, scope)})`;
}

export function call({ formula, args, type }: ExprOf<"call">, scope: JsScope): Js {
  const codes = args.map((arg) => datum(arg, scope));
  if (isOnHeap(type)) scope.out.allocations++;
  return scope.out.variable(js`${scope.unit.formula(formula)}(${[js`d + 1`, ...codes]})`);
}

export function switchOn({ on, cases }: ExprOf<"switch">, scope: JsScope, write: (chosen: Expr) => void): void {
  scope.out.block(js`switch (${datum(on, scope)})`, () => {
    cases.forEach((chosen, index) => {
      scope.out.line(js`case ${index + 1}:`);
      write(chosen);
      scope.out.line(js`break;`);
    });
  });
}

export function arithmetic({ op, args, at }: ExprOf<Arithmetic>, scope: JsScope): Js {
  const [left, right] = args.map((arg) => number(arg, scope));
  const position = scope.unit.position(at);
  if (op === "/" || op === "%") {
    const by = literalOf(right) ? right : divisor(scope.out, right, position);
    return js`(${left} ${op === "/" ? js`/` : js`%`} ${by} | 0)`;
  }
  return whole(scope.out, js`${left} ${{ "+": js`+`, "-": js`-`, "*": js`*` }[op]} ${right}`, position);
}

export function choose(condition: Js, then: () => Js, otherwise: Expr, scope: JsScope): Js {
  const { out } = scope;
  const branches = [out.aside(then), out.aside(() => datum(otherwise, scope))];
  if (branches.every(([, lines]) => lines.length === 0))
    return js`(${condition} ? ${branches[0][0]} : ${branches[1][0]})`;
  const result = out.variable(js`0`);
  const arms = branches.map(([code, lines]) => [...lines, js`${result} = ${code};`]);
  const [first, second] = arms.map((lines) => () => out.append(lines));
  out.branch(condition, first, second);
  return result;
}
