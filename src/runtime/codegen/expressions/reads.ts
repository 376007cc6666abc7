import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isOnHeap, noneOf } from "../../../rules/layout.ts";
import { isModified } from "../../../rules/operators.ts";
import { cellsIn } from "../../../rules/places.ts";
import type { ValueTarget } from "../../../rules/step.ts";
import { COMPASS } from "../../machine/constants.ts";
import { Piece } from "../../machine/layout.ts";
import { type Js, js, literalOf } from "../code.ts";
import { allocate, type JsScope } from "../scope.ts";
import { datum } from "./scalars.ts";

// Where things lie in the state and in the tables of constants.

export function read(expr: ExprOf<"field" | "value">, scope: JsScope): Js {
  if (expr.of && isModified(expr, scope.unit.rules)) {
    const modified = expr.op === "field" ? js`field${expr.field}` : js`value${expr.value}`;
    if (isOnHeap(expr.type)) scope.out.allocations++;
    return scope.out.variable(js`${modified}(d + 1, ${datum(expr.of, scope)})`);
  }
  return readUnmodified(expr, scope);
}

export function readUnmodified(expr: ExprOf<"field" | "value">, scope: JsScope): Js {
  if (expr.op === "field") return readField(expr, scope, false);
  if (!expr.of) return slot(expr, js`0`, scope);
  const holder = scope.out.once(datum(expr.of, scope));
  const isOwnState = expr.of.type.is === "card" && scope.unit.layout.values[expr.value] >= Piece.State;
  return isOwnState
    ? js`(${holder} === 0 ? ${noneOf(expr.type)} : ${slot(expr, holder, scope)})`
    : slot(expr, holder, scope);
}

export function readField({ field, of }: ExprOf<"field">, scope: JsScope, zeroed: boolean): Js {
  const holder = datum(of, scope);
  const id = of.type.is === "card" ? js`S[${holder} + ${Piece.Kind}]` : holder;
  return js`H[${offset(scope.unit.constants.field(field, zeroed), id)}]`;
}

/** Where the holder's value is kept. */
export function slot({ value }: ValueTarget, holder: Js, { unit }: JsScope): Js {
  return js`S[${offset(unit.layout.values[value], holder)}]`;
}

export function firstPlace({ zone, of }: ExprOf<"zone">, scope: JsScope): Js {
  const { layout, rules } = scope.unit;
  if (!of) return js`${layout.firstPlace[zone]}`;
  const holder = scope.out.once(datum(of, scope));
  const size = cellsIn(rules.zones[zone]);
  return js`(${holder} === 0 ? 0 : ${layout.firstPlace[zone] - size} + ${holder} * ${size})`;
}

export function cells({ zone, of }: ExprOf<"cells">, scope: JsScope): Js {
  const { rules, constants } = scope.unit;
  const holder = of ? datum(of, scope) : js`0`;
  if (rules.zones[zone].board?.shape === "growing") return allocate(scope, js`boards.inUse(${zone}, ${holder})`);
  return js`H[${offset(constants.cells(zone), holder)}]`;
}

/** The column of the compass table for this direction. Any other word leads nowhere. */
export function compass(direction: Expr, scope: JsScope): Js {
  const word = scope.out.once(datum(direction, scope));
  const known = literalOf(word);
  const column = known === undefined ? js`(${word} < ${COMPASS} ? ${word} : 0)` : js`${known < COMPASS ? known : 0}`;
  return offset(scope.unit.constants.compass(), column);
}

export function offset(base: number, index: Js): Js {
  const known = literalOf(index);
  return known === undefined ? js`${base} + ${index}` : js`${base + known}`;
}
