import type { Expr } from "../../../rules/expression.ts";
import { isList, isOnHeap, storedItemType } from "../../../rules/layout.ts";
import { CARD, type Type } from "../../../rules/types.ts";
import { Piece } from "../../machine/layout.ts";
import { type Js, js } from "../code.ts";
import { type JsScope, loop } from "../scope.ts";
import { build, each, eachStored, list, push } from "./lists.ts";
import { datum } from "./scalars.ts";

/** Two hashes of 31 bits. With one, about one game of 400 moves in a hundred would take a new position for an old one. */
export function fingerprint({ args }: { args: Expr[] }, scope: JsScope): Js {
  const { out, unit } = scope;
  const [low, high] = [out.variable(js`1`), out.variable(js`2`)];
  const mix = (word: Js): void => {
    const once = out.once(word);
    out.line(js`${low} = Math.imul(${low} ^ ${low} >>> 15 ^ ${once}, 0x2c1b3c6d) + 1 | 0;`);
    out.line(js`${high} = Math.imul((${high} ^ ${high} >>> 13) + ${once} | 0, 0x297a2d39) + 1 | 0;`);
  };
  const mixStored = (stored: Js, type: Type, isState = false): void => {
    if (isOnHeap(type)) {
      mix(js`H[${stored}]`);
      eachStored(stored, scope, (item) => mixStored(item, storedItemType(type), isState));
    } else if (type.is !== "card") mix(stored);
    else if (type.mixed) {
      mix(js`Math.min(${stored}, 0)`);
      mixStored(out.variable(js`Math.max(${stored}, 0)`), CARD, isState);
    } else {
      // Equal cards that have changed places make the same position, so a card's address is no part of it.
      mix(js`S[${stored} + ${Piece.Place}] << 16 | S[${stored} + ${Piece.Kind}]`);
      for (const [value, { per, type: held }] of isState ? [] : unit.rules.values.entries()) {
        if (per === "card") mixStored(out.variable(js`S[${stored} + ${unit.layout.values[value]}]`), held, true);
      }
    }
  };
  return build(scope, () => {
    for (const part of args) {
      const { type } = part;
      if (isList(type)) each(part, scope, (item) => mixStored(item, type.of));
      else mixStored(out.once(datum(part, scope)), type);
      mix(js`-1`);
    }
    for (const hash of [low, high]) push(js`${hash} >>> 1`, scope);
  });
}

/** How often a fingerprint is among those that lie end to end in a list. */
export function occurrences({ args }: { args: Expr[] }, scope: JsScope): Js {
  const { out } = scope;
  const [all, print] = args.map((arg) => out.variable(list(arg, scope)));
  const [low, high, found] = [js`H[${print} + 1]`, js`H[${print} + 2]`, js`0`].map((start) => out.variable(start));
  const at = out.variable(js`${all} + H[${all}]`);
  loop(scope, js`H[${all}] >> 3`, js`for (; ${at} > ${all}; ${at} -= 2)`, () =>
    out.line(js`if (H[${at}] === ${high} && H[${at} - 1] === ${low}) ${found}++;`),
  );
  return found;
}
