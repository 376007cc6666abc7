import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { isOnHeap, NO_NUMBER, noneOf } from "../../../rules/layout.ts";
import { modifiersOf } from "../../../rules/operators.ts";
import type { Modifier } from "../../../rules/tables.ts";
import { CARD, PLAYER, type Type } from "../../../rules/types.ts";
import { isLocal } from "../../../rules/walk.ts";
import { Header, Piece } from "../../machine/layout.ts";
import { type Js, js } from "../code.ts";
import { bind, enter, freeing, type JsScope, loop, whole, writeFunction } from "../scope.ts";
import { conjuncts, whereCardIs } from "../simplify/shapes.ts";
import type { Unit } from "../unit.ts";
import { build, eachCard, eachStored, push } from "./lists.ts";
import { readUnmodified } from "./reads.ts";
import { cleanTest, datum, number } from "./scalars.ts";

/** Up to this many modifiers of one number each look for their carriers. More are looked up by the cards in play. */
const FEW = 8;

/** Where a modifier's carrier may be: it is the card that is read, or lies in this zone, or lies anywhere. */
type Whereabouts = "itself" | number | "anywhere";

/** For each field or value that modifiers change, the function that reads it. Others are read directly. */
export function modifiedReads(unit: Unit, firstPiece: number): Js[] {
  const targets = new Map(unit.rules.modifiers.map(({ changes }) => [JSON.stringify(changes), changes]));
  const indexes = new Map(unit.rules.modifiers.map((modifier, index) => [modifier, index]));
  return [...targets.values()].flatMap((changes) => {
    const { per, type } = "field" in changes ? unit.rules.fields[changes.field] : unit.rules.values[changes.value];
    const of: Expr = { op: "local", local: -1, type: per === "player" ? PLAYER : CARD };
    const read: ExprOf<"field" | "value"> =
      "field" in changes ? { op: "field", ...changes, of, type } : { op: "value", ...changes, of, type };
    const name = "field" in changes ? js`field${changes.field}` : js`value${changes.value}`;
    const all = modifiersOf(read, unit.rules).map((modifier) => indexes.get(modifier) ?? 0);
    const reader = writeFunction(unit, js`function ${name}(d, card, explain)`, (scope) => {
      scope.out.line(js`if (card === 0) return ${noneOf(type)};`);
      enter(scope.out);
      scope.out.line(js`var total = ${readUnmodified(read, bind(scope, -1, js`card`))};`);
      if (all.length > FEW) keeping(type, scope, () => void lookUpAll(all, js`${name}By`, firstPiece, scope));
      else for (const index of all) seekCarriers(index, firstPiece, scope);
      return js`total`;
    });
    if (all.length <= FEW) return reader;
    const appliers = all.map((index) =>
      writeFunction(unit, js`(d, card, self, total, explain) =>`, (scope) => {
        apply(index, js`self`, scope);
        return js`total`;
      }),
    );
    return [js`const ${name}By = [${appliers}];`, reader];
  });
}

/** Frees the lists that `write` makes, unless its result, which is of this type, is one. */
function keeping<Result extends Js | undefined>(type: Type, scope: JsScope, write: () => Result): Result {
  return isOnHeap(type) ? write() : freeing(scope, write);
}

/** Changes `total`, if the modifier applies to `card`. `self` is its carrier, or 0. */
function apply(index: number, self: Js, outer: JsScope): void {
  const { unit, out } = outer;
  const { carrier, card, if: condition, how, amount, before, at } = unit.rules.modifiers[index];
  const scope = bind(carrier ? bind(outer, carrier.self, self) : outer, card, js`card`);
  out.branch(cleanTest(condition, scope), () => {
    if (before === undefined) {
      const by = freeing(scope, () => number(amount, scope));
      const after = how === "=" ? by : js`(total === ${NO_NUMBER} ? 0 : total) ${how === "+=" ? js`+` : js`-`} ${by}`;
      out.line(js`total = ${whole(out, after, unit.position(at))};`);
    } else out.line(js`total = ${keeping(amount.type, scope, () => datum(amount, bind(scope, before, js`total`)))};`);
    out.line(js`explain?.(${index}, ${self}, total);`);
  });
}

function seekCarriers(index: number, firstPiece: number, scope: JsScope): void {
  const modifier = scope.unit.rules.modifiers[index];
  const { carrier } = modifier;
  if (!carrier) apply(index, js`0`, scope);
  else
    eachCardIn(whereaboutsOf(modifier, carrier.self), firstPiece, scope, (self) =>
      scope.out.branch(js`S[${self} + ${Piece.Kind}] === ${carrier.kind} && S[${self} + ${Piece.Place}] !== 0`, () =>
        apply(index, self, scope),
      ),
    );
}

/** Lists each carrier in play with each modifier that it carries, and applies them in the modifiers' order. */
function lookUpAll(all: number[], appliers: Js, firstPiece: number, scope: JsScope): void {
  const { unit, out } = scope;
  const { rules, constants } = unit;
  const carried = new Map<Whereabouts, number[][]>();
  const pairs = build(scope, (start) => {
    for (const [position, index] of all.entries()) {
      const modifier = rules.modifiers[index];
      if (!modifier.carrier) {
        for (const word of [0, position]) push(js`${word}`, scope);
        continue;
      }
      const where = whereaboutsOf(modifier, modifier.carrier.self);
      const byKind = carried.get(where) ?? rules.kinds.map((): number[] => []);
      carried.set(where, byKind);
      byKind[modifier.carrier.kind - 1].push(position);
    }
    for (const [where, byKind] of carried) {
      const table = constants.list(byKind.map((positions) => constants.list(positions)));
      eachCardIn(where, firstPiece, scope, (self) =>
        eachStored(
          js`S[${self} + ${Piece.Place}] === 0 ? 0 : H[${table} + S[${self} + ${Piece.Kind}]]`,
          scope,
          (position) => {
            for (const word of [self, position]) push(word, scope);
          },
        ),
      );
    }
    out.line(js`lists.sortPairs(${start});`);
  });
  const at = out.variable(js`${pairs} + 1`);
  out.line(
    js`for (; ${at} < ${pairs} + H[${pairs}]; ${at} += 2) total = ${appliers}[H[${at} + 1]](d, card, H[${at}], total, explain);`,
  );
}

/** Most modifiers say `it == this` or `this in field`, which spares a look at the other cards. */
function whereaboutsOf(modifier: Modifier, self: number): Whereabouts {
  // The last carrier to set a number wins. Carriers go by age unless one plain zone is named, and that must not change.
  const keepsOrder = (flag: Expr): boolean => modifier.how !== "=" || (flag.op === "==" && flag.args[1].op === "zone");
  const said = conjuncts(modifier.if).map((flag) => ({ flag, ...whereCardIs(flag, self) }));
  if (said.some(({ equals }) => equals && isLocal(equals, modifier.card))) return "itself";
  return said.find(({ flag, zone }) => zone !== undefined && keepsOrder(flag))?.zone ?? "anywhere";
}

function eachCardIn(where: Whereabouts, firstPiece: number, scope: JsScope, visit: (card: Js) => void): void {
  const { layout, rules } = scope.unit;
  if (where === "itself") visit(js`card`);
  else if (where === "anywhere" || rules.zones[where].board) {
    const card = scope.out.variable(js`${firstPiece}`);
    const head = js`for (; ${card} < S[${Header.Size}]; ${card} += ${layout.pieceSize})`;
    loop(scope, js`(S[${Header.Size}] - ${card}) >> 3`, head, () => visit(card));
  } else {
    const place = scope.out.variable(js`${layout.firstPlace[where]}`);
    const last = layout.placeOf(where, layout.holders(rules.zones[where].per));
    scope.out.block(js`for (; ${place} <= ${last}; ${place}++)`, () => eachCard(place, scope, visit));
  }
}
