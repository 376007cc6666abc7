import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { NO_NUMBER, noneOf } from "../../../rules/layout.ts";
import { Piece } from "../../machine/layout.ts";
import { type Js, js } from "../code.ts";
import { anyBit, bitCount, bitsOf } from "../masks/bits.ts";
import { type JsScope, whole } from "../scope.ts";
import { isStored, kindQueryOf } from "../simplify/shapes.ts";
import { each, eachKeyed, kept, list } from "./lists.ts";
import { hasListKeys } from "./nested.ts";
import { offset } from "./reads.ts";
import { datum, number, same } from "./scalars.ts";

// The operators that turn a list into one thing. Each looks for a shortcut before it loops.

export function any(items: Expr, scope: JsScope): Js {
  const length = knownLength(items, scope);
  if (length) return js`(${length} !== 0)`;
  return anyBit(items, scope) ?? some(items, () => js`true`, scope);
}

export function count(items: Expr, scope: JsScope): Js {
  const length = knownLength(items, scope);
  if (length) return length;
  const bits = bitsOf(items, scope);
  if (bits) return bitCount(bits);
  const total = scope.out.variable(js`0`);
  each(items, scope, () => scope.out.line(js`${total}++;`));
  return total;
}

/** The list's length, if the state or the heap holds it. */
function knownLength(items: Expr, scope: JsScope): Js | undefined {
  const { layout, rules } = scope.unit;
  if (items.op === "cards") return js`S[${offset(layout.counts, datum(items.args[0], scope))}]`;
  if (isStored(items, rules)) return js`H[${list(items, scope)}]`;
  const query = kindQueryOf(items, rules);
  const counts = query && layout.kindCounts.get(query.place.zone);
  if (!query || !counts) return undefined;
  const holder = query.place.of ? datum(query.place.of, scope) : 0;
  return js`S[${counts} + ${holder} * ${rules.kinds.length + 1} + ${datum(query.kind, scope)}]`;
}

export function contains([items, wanted]: Expr[], scope: JsScope): Js {
  const sought = scope.out.once(datum(wanted, scope));
  if (items.op === "pieces") return js`(S[${sought} + ${Piece.Place}] !== 0)`;
  if (items.op !== "cards") return some(items, (item) => same(item, sought, wanted.type), scope);
  const place = scope.out.once(datum(items.args[0], scope));
  return js`(${place} !== 0 && S[${sought} + ${Piece.Place}] === ${place})`;
}

function some(items: Expr, matches: (item: Js) => Js, scope: JsScope): Js {
  const { out } = scope;
  const found = out.variable(js`false`);
  out.exitable((exit) =>
    each(items, scope, (item) => out.line(js`if (${matches(item)}) { ${found} = true; ${exit} }`)),
  );
  return found;
}

export function sum(items: Expr, scope: JsScope): Js {
  const total = scope.out.variable(js`0`);
  each(items, scope, (item) => scope.out.line(js`${total} += ${item};`));
  return whole(scope.out, total);
}

export function extreme(items: Expr, beats: Js, scope: JsScope): Js {
  const best = scope.out.variable(js`${NO_NUMBER}`);
  each(items, scope, (item) =>
    scope.out.line(js`if (${item} ${beats} ${best} || ${best} === ${NO_NUMBER}) ${best} = ${item};`),
  );
  return best;
}

export function end({ op, args: [items], type }: ExprOf<"first" | "last">, scope: JsScope): Js {
  const { unit, out } = scope;
  if (items.op === "cards") {
    return js`S[${offset(op === "first" ? unit.layout.bottoms : unit.layout.tops, datum(items.args[0], scope))}]`;
  }
  if (isStored(items, unit.rules)) {
    const address = out.once(list(items, scope));
    return js`(${address} === 0 ? ${noneOf(type)} : H[${address} + ${op === "first" ? 1 : js`H[${address}]`}])`;
  }
  const result = out.variable(js`${noneOf(type)}`);
  const keep = (item: Js): void => out.line(js`${result} = ${kept(item, items.type, scope)};`);
  if ((items.op === "most" || items.op === "least") && !hasListKeys(items)) {
    // One of the best needs no list of them all.
    const record = out.variable(js`${NO_NUMBER}`);
    const beats = js`${items.op === "most" ? js`>` : js`<`}${op === "last" ? js`=` : js``}`;
    eachKeyed(items, scope, (item, key) =>
      out.branch(js`${record} === ${NO_NUMBER} || ${key} ${beats} ${record}`, () => {
        out.line(js`${record} = ${key};`);
        keep(item);
      }),
    );
    return result;
  }
  out.exitable((exit) =>
    each(items, scope, (item) => (op === "first" ? out.line(js`${result} = ${item}; ${exit}`) : keep(item))),
  );
  return result;
}

export function index({ args: [items, position], type }: ExprOf<"index">, scope: JsScope): Js {
  const { out } = scope;
  const wanted = out.once(number(position, scope));
  if (!isStored(items, scope.unit.rules) && !scope.invariants.has(items)) {
    const [result, left] = [out.variable(js`${noneOf(type)}`), out.variable(wanted)];
    out.exitable((exit) =>
      each(items, scope, (item) => out.line(js`if (--${left} === 0) { ${result} = ${item}; ${exit} }`)),
    );
    return result;
  }
  const address = out.once(list(items, scope));
  return js`(${wanted} > 0 && ${wanted} <= H[${address}] ? H[${address} + ${wanted}] : ${noneOf(type)})`;
}
