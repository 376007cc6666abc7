import type { Expr } from "../../../rules/expression.ts";
import { Register } from "../../machine/memory.ts";
import { type Js, js } from "../code.ts";
import { allocate, freeing, type JsScope, loop } from "../scope.ts";
import { each, push, type Visit } from "./lists.ts";
import { datum, number } from "./scalars.ts";

// Numbers by word.

/** Each of the words, that many times. */
export function tallyOf([words, times]: Expr[], scope: JsScope): Js {
  return buildTally(scope, (add) => {
    const amount = scope.out.once(number(times, scope));
    each(words, scope, (word) => add(word, amount));
  });
}

export function total(tallies: Expr, scope: JsScope): Js {
  return buildTally(scope, (add) => each(tallies, scope, (tally) => eachEntry(tally, scope, add)));
}

export function eachAmount(tally: Expr, scope: JsScope, visit: Visit): void {
  eachEntry(datum(tally, scope), scope, (_, amount) => visit(amount));
}

/** Each word, as often as its number says. */
export function eachSpread(tally: Expr, scope: JsScope, visit: Visit): void {
  eachEntry(datum(tally, scope), scope, (word, amount) =>
    loop(scope, js`Math.max(${amount}, 0)`, js`while (${amount}-- > 0)`, () => visit(word)),
  );
}

type VisitEntry = (word: Js, amount: Js) => void;

function eachEntry(tally: Js, scope: JsScope, visit: VisitEntry): void {
  const { out } = scope;
  const at = out.variable(tally);
  const end = out.variable(js`${at} + H[${at}]`);
  loop(scope, js`${end} - ${at}`, js`while (${at} < ${end})`, () =>
    visit(out.variable(js`H[++${at}]`), out.variable(js`H[++${at}]`)),
  );
}

function buildTally(scope: JsScope, fill: (add: VisitEntry) => void): Js {
  const start = scope.out.variable(js`R[${Register.ScratchTop}]`);
  const add: VisitEntry = (word, amount) => {
    push(amount, scope);
    push(word, scope);
  };
  freeing(scope, () => void fill(add));
  return allocate(scope, js`lists.tallies.seal(${start})`);
}
