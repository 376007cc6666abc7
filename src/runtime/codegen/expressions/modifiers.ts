import type { Expr, ExprOf } from "../../../rules/expression.ts";
import { NO_NUMBER } from "../../../rules/layout.ts";
import { modifiersOf } from "../../../rules/operators.ts";
import type { Modifier } from "../../../rules/tables.ts";
import { CARD, NUMBER } from "../../../rules/types.ts";
import { isLocal } from "../../../rules/walk.ts";
import { Header, Piece } from "../../machine/layout.ts";
import { enter, whole } from "../checks.ts";
import { type Code, js } from "../code.ts";
import { bind, freeing, loop, type Scope, writeFunction } from "../scope.ts";
import { conjuncts } from "../simplify/traits.ts";
import type { Unit } from "../unit.ts";
import { cleanTest } from "./conditions.ts";
import { eachCard } from "./lists.ts";
import { readUnmodified } from "./reads.ts";
import { number } from "./scalars.ts";

/** For each number that modifiers change, the function that reads it. Other numbers are read directly. */
export function modifiedReads(unit: Unit, firstPiece: number): Code[] {
  const targets = new Map(unit.rules.modifiers.map(({ changes }) => [JSON.stringify(changes), changes]));
  return [...targets.values()].map((changes) => {
    const of: Expr = { op: "local", local: -1, type: CARD };
    const type = NUMBER;
    const read: ExprOf<"field" | "value"> =
      "field" in changes ? { op: "field", ...changes, of, type } : { op: "value", ...changes, of, type };
    const name = "field" in changes ? js`field${changes.field}` : js`value${changes.value}`;
    return writeFunction(unit, js`function ${name}(d, card, explain)`, (scope) => {
      scope.out.line(js`if (card === 0) return ${NO_NUMBER};`);
      enter(scope.out);
      const total = scope.out.variable(readUnmodified(read, bind(scope, -1, js`card`)));
      for (const modifier of modifiersOf(read, unit.rules))
        modify(modifier, total, firstPiece, bind(scope, modifier.card, js`card`));
      return total;
    });
  });
}

function modify(modifier: Modifier, total: Code, firstPiece: number, scope: Scope): void {
  const { unit, out } = scope;
  const { carrier, how, amount, at } = modifier;
  const apply = (inner: Scope, cause: Code): void =>
    out.branch(cleanTest(modifier.if, inner), () => {
      const before = out.variable(js`${total} === ${NO_NUMBER} ? 0 : ${total}`);
      const by = freeing(inner, () => number(amount, inner));
      const after = how === "=" ? by : js`${before} ${how === "+=" ? js`+` : js`-`} ${by}`;
      out.line(js`${total} = ${whole(out, after, unit.position(at))};`);
      out.line(js`explain?.(${unit.rules.modifiers.indexOf(modifier)}, ${cause}, ${total} - ${before});`);
    });
  if (!carrier) {
    apply(scope, js`0`);
    return;
  }
  eachSuspect(modifier, carrier.self, firstPiece, scope, (self) =>
    out.branch(js`S[${self} + ${Piece.Kind}] === ${carrier.kind} && S[${self} + ${Piece.Place}] !== 0`, () =>
      apply(bind(scope, carrier.self, self), self),
    ),
  );
}

/** The cards that may carry the modifier. Most say `it == this` or `this in field`, which spares a look at the rest. */
function eachSuspect(
  modifier: Modifier,
  self: number,
  firstPiece: number,
  scope: Scope,
  visit: (card: Code) => void,
): void {
  const { layout, rules } = scope.unit;
  const conditions = conjuncts(modifier.if);
  const isOnItself = (flag: Expr): boolean =>
    flag.op === "==" && [self, modifier.card].every((local) => flag.args.some((arg) => isLocal(arg, local)));
  const [zone] = conditions.flatMap((flag) => zoneThatHolds(flag, self) ?? []);
  if (conditions.some(isOnItself)) visit(js`card`);
  else if (zone !== undefined) {
    const place = scope.out.variable(js`${layout.firstPlace[zone]}`);
    const last = layout.placeOf(zone, layout.holders(rules.zones[zone].per));
    scope.out.block(js`for (; ${place} <= ${last}; ${place}++)`, () => eachCard(place, scope, visit));
  } else {
    const card = scope.out.variable(js`${firstPiece}`);
    const head = js`for (; ${card} < S[${Header.Size}]; ${card} += ${layout.pieceSize})`;
    loop(scope, js`(S[${Header.Size}] - ${card}) >> 3`, head, () => visit(card));
  }
}

function zoneThatHolds(flag: Expr, card: number): number | undefined {
  if (flag.op !== "==") return undefined;
  const [place, zone] = flag.args;
  return place.op === "place" && isLocal(place.args[0], card) && zone.op === "zone" ? zone.zone : undefined;
}
