import type { Expr } from "../../rules/expression.ts";
import { guaranteeOf } from "../../rules/operators.ts";
import type { Text } from "../../rules/step.ts";
import type { Action, Score, See } from "../../rules/tables.ts";
import { offerOf, readsLocal } from "../../rules/walk.ts";
import { EVERYONE } from "../machine/sight.ts";
import { flag, type Js, js } from "./code.ts";
import { pushAll, seatSet } from "./expressions/lists.ts";
import { number, testAll } from "./expressions/scalars.ts";
import { type BodyWriter, bind, freeing, writeFunction } from "./scope.ts";
import { conjuncts } from "./simplify/shapes.ts";
import { answer } from "./steps/decisions.ts";
import { comparesCards, holdsCards } from "./steps/pointers.ts";
import { textParts } from "./steps/steps.ts";
import type { Unit } from "./unit.ts";

/** The object that `Entries` describes. */
export function entries(unit: Unit): Js {
  const { rules } = unit;
  const record = (pairs: [number, Js][]): Js => js`{ ${pairs.map(([key, code]) => js`${key}: ${code}`)} }`;
  const scores = (list: Score[]): Js =>
    record(
      list.map(({ action, score }) => [
        action,
        moveFunction(unit, action, (scope) => freeing(scope, () => number(score, scope))),
      ]),
    );
  const exported = (table: { exported?: boolean }[], name: (index: number) => Js): Js =>
    record(table.flatMap((entry, index) => (entry.exported ? [[index, name(index)]] : [])));
  const changes = rules.modifiers.map((modifier) => modifier.changes);
  return js`{
main: routine${rules.main},
actions: [${rules.actions.map((action, index) => actionCode(unit, action, index))}],
prompts: [${unit.questions.map(({ captures, prompt }) => (prompt ? seatFunction(unit, captures, (scope) => textParts(prompt, scope)) : js`() => []`))}],
faces: [${rules.zones.map(({ see }) => audience(unit, see === "top" ? "nobody" : see))}],
backs: [${rules.zones.map(({ backs }) => audience(unit, backs))}],
readers: [${rules.values.map(({ see }) => audience(unit, see))}],
modifiedFields: ${record(changes.flatMap((what) => ("field" in what ? [[what.field, js`field${what.field}`]] : [])))},
modifiedValues: ${record(changes.flatMap((what) => ("value" in what ? [[what.value, js`value${what.value}`]] : [])))},
prefer: [${rules.bots.map(({ prefer }) => scores(prefer))}],
opening: [${rules.bots.map(({ opening }) => scores(opening))}],
formulas: ${exported(rules.formulas, (index) => unit.formula(index))},
routines: ${exported(rules.routines, (index) => js`routine${index}`)},
}`;
}

function actionCode(unit: Unit, { picks, if: condition }: Action, action: number): Js {
  // Each part of the condition is tested as soon as its picks are in, which prunes the search for legal moves.
  const picksNeeded = (part: Expr): number => picks.findLastIndex(({ local }) => readsLocal(part, local)) + 1;
  const guards = Array.from({ length: picks.length + 1 }, (_, done) => {
    const parts = (condition ? conjuncts(condition) : []).filter((part) => picksNeeded(part) === done);
    return parts.length > 0 ? moveFunction(unit, action, (scope) => testAll(parts, scope)) : js`undefined`;
  });
  return js`{ picks: [${picks.map((_, at) => pickCode(unit, action, at))}], guards: [${guards}] }`;
}

function pickCode(unit: Unit, action: number, at: number): Js {
  const { picks, ...offer } = unit.rules.actions[action];
  const { local, from, count, prompt, note } = picks[at];
  const range = count === "all" ? undefined : count;
  const bound = (expr?: Expr): Js =>
    expr ? moveFunction(unit, action, (scope) => freeing(scope, () => number(expr, scope))) : js`() => 1`;
  const text = (words?: Text): Js =>
    words ? moveFunction(unit, action, (scope) => textParts(words, scope)) : js`() => []`;
  const hasTwins = unit.hasTwins && holdsCards(from);
  return js`{
pushOptions: ${moveFunction(unit, action, (scope) => freeing(scope, () => void pushAll(from, scope)))},
mayRepeat: ${flag(hasTwins || guaranteeOf(from) !== "set")},
comparesTwins: ${flag(hasTwins && !count && comparesCards(offerOf({ ...offer, picks: picks.slice(at + 1) }), local, unit.rules))},
min: ${bound(range?.min)},
max: ${bound(range?.max)},
prompt: ${text(prompt)},
note: ${text(note)},
}`;
}

function audience(unit: Unit, see: See): Js {
  if (typeof see === "string") return js`() => ${see === "all" ? EVERYONE : 0}`;
  return seatFunction(unit, [], (scope) => seatSet(see.players, bind(scope, see.owner, js`seat`)));
}

/** A function of a seat, in which the open question's locals can be read. */
function seatFunction(unit: Unit, captures: number[], write: BodyWriter): Js {
  return writeFunction(unit, js`(seat) =>`, (scope) => {
    scope.out.line(js`var d = 0;`);
    const read = (index: number): Js => scope.out.variable(js`S[${unit.layout.capture(index)} + seat]`);
    return write(captures.reduce((inner, local, index) => bind(inner, local, read(index)), scope));
  });
}

/** The same, with the seat's picks so far. */
function moveFunction(unit: Unit, action: number, write: BodyWriter): Js {
  const { me, picks } = unit.rules.actions[action];
  return seatFunction(unit, unit.captures[action], (scope) => {
    const read = (at: number): Js => scope.out.variable(answer(js`seat`, at, scope));
    return write(picks.reduce((inner, { local }, at) => bind(inner, local, read(at)), bind(scope, me, js`seat`)));
  });
}
