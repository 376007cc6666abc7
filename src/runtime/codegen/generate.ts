import { type Action, isOfWholes } from "../../rules/action.ts";
import type { Expr } from "../../rules/expression.ts";
import { isOnHeap } from "../../rules/layout.ts";
import { guaranteeOf } from "../../rules/operators.ts";
import type { TextTemplate } from "../../rules/step.ts";
import type { Routine, Rules, Score, Value } from "../../rules/tables.ts";
import { triedActions } from "../../rules/trials.ts";
import { offerOf, paramsOf, readsLocal } from "../../rules/walk.ts";
import type { See } from "../../rules/zone.ts";
import type { Executable } from "../machine/executable.ts";
import { EVERYONE } from "../machine/sight.ts";
import { flag, type Js, joined, js } from "./code.ts";
import { keepingRepeats } from "./expressions/invariants.ts";
import { list, pushAll, seatSet } from "./expressions/lists.ts";
import { modifiedReads } from "./expressions/modifiers.ts";
import { cleanTest, datum, number, testAll } from "./expressions/scalars.ts";
import { type BodyWriter, bind, enter, freeing, writeFunction } from "./scope.ts";
import { conjuncts } from "./simplify/shapes.ts";
import { simplify } from "./simplify/simplify.ts";
import { answer, anytimeActions } from "./steps/decisions.ts";
import { comparesCards, holdsCards } from "./steps/pointers.ts";
import { RoutineWriter } from "./steps/routine.ts";
import { steps, textParts } from "./steps/steps.ts";
import { Unit } from "./unit.ts";

const PRELUDE = js`"use strict";
const { state: S, heap: H, scratch: B, stack: K, running: L, registers: R, answers: A } = kernel.memory;
const { memory, lists, pieces, dealer, handler, boards, turns, phases, tracer, moveRandom, reached, types, ask } = kernel;
const { countBits, lowestBit, SLICE_COUNTS, SLICE_BITS } = kernel;
const TRACING = tracer !== undefined;`;

/**
 * Turns rule tables into JavaScript. The program keeps the rules as written, but its questions and messages hold
 * simplified steps. With `recordsReach`, the program notes each step that it runs.
 */
export function generate(written: Rules, recordsReach = false): Executable {
  const rules = simplify(written, recordsReach);
  const unit = new Unit(rules, recordsReach);
  const { layout, constants } = unit;
  const routines = [
    ...rules.routines.map((each, index) => routine(unit, js`routine${index}`, each)),
    ...rules.actions.map((each, index) => routine(unit, js`action${index}`, each)),
  ];
  const captures = unit.questions.reduce((most, question) => Math.max(most, question.captures.length), 0);
  const pieces = layout.captures + captures * layout.seats;
  const modified = modifiedReads(unit, pieces);
  const tried = triedActions(rules);
  const exported = entries(unit, tried);
  const formulas = [];
  for (const index of unit.calledFormulas) formulas.push(formula(unit, index));
  const starts = rules.values.map((value) => startsOf(value, unit));

  const source = joined([PRELUDE, ...routines, ...modified, ...formulas, js`return ${exported};`], js`\n`);
  const { positions, questions, breakpoints, messages, endings, types, createsPieces, hasTwins } = unit;
  const tables = { positions, questions, breakpoints, messages, endings, types, createsPieces, hasTwins };
  return {
    rules: written,
    layout,
    source,
    constants: constants.words,
    starts,
    pieces,
    anytime: anytimeActions(rules),
    hasTrials: tried.size > 0,
    ...tables,
  };
}

function routine(unit: Unit, name: Js, of: Routine | Action): Js {
  const isAction = "picks" in of;
  const writer = new RoutineWriter(unit, isAction ? `action ${of.name}` : of.name, paramsOf(of), of.body);
  if (isAction) unit.pointers.notePicks(of, writer.out);
  steps(of.body, writer);
  return joined(writer.finish(name, of.at), js`\n`);
}

function formula(unit: Unit, index: number): Js {
  const { params, body } = unit.rules.formulas[index];
  const names = params.map((local) => js`v${local}`);
  return writeFunction(unit, js`function formula${index}(${[js`d`, ...names]})`, (outer) => {
    const scope = params.reduce((inner, local, at) => bind(inner, local, names[at]), outer);
    enter(scope.out);
    const write = (): Js => datum(body, keepingRepeats(body, scope));
    return isOnHeap(body.type) ? write() : freeing(scope, write);
  });
}

/** By holder, or by kind. A value of the whole game has holder 0; for the others that stands for none. */
function startsOf({ per, type, zone, starts }: Value, { rules, layout, constants }: Unit): number[] {
  if (per === "game") return [constants.encode(starts[0], type)];
  const holders = per === "card" ? rules.kinds.length : layout.holders(per);
  const first = zone === undefined ? 1 : layout.firstPlace[zone];
  return Array.from({ length: holders + 1 }, (_, holder) => constants.encode(starts[holder - first], type));
}

/** The object that `Entries` describes. */
function entries(unit: Unit, tried: Set<number>): Js {
  const { rules } = unit;
  const record = (pairs: [number, Js][]): Js => js`{ ${pairs.map(([key, code]) => js`${key}: ${code}`)} }`;
  const scores = (list: Score[]): Js =>
    record(list.map(({ action, score }) => [action, moveFunction(unit, action, amount(score))]));
  const exported = (table: { exported?: boolean }[], name: (index: number) => Js): Js =>
    record(table.flatMap((entry, index) => (entry.exported ? [[index, name(index)]] : [])));
  const changes = rules.modifiers.map((modifier) => modifier.changes);
  return js`{
main: routine${rules.main},
actions: [${rules.actions.map((_, index) => actionCode(unit, index, tried.has(index)))}],
prompts: [${unit.questions.map(({ captures, prompt }) => (prompt ? seatFunction(unit, captures, (scope) => textParts(prompt, scope)) : js`() => []`))}],
passes: [${unit.questions.map(({ captures, step }) => (step.do === "act" && step.optionalIf ? seatFunction(unit, captures, holds(step.optionalIf)) : js`undefined`))}],
measures: [${unit.questions.map(({ captures, step }) => (step.do === "act" && step.measure ? seatFunction(unit, captures, amount(step.measure)) : js`undefined`))}],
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

function actionCode(unit: Unit, action: number, isTried: boolean): Js {
  const { picks, if: condition, after } = unit.rules.actions[action];
  // Each part of the condition is tested as soon as its picks are in, which prunes the search for legal moves.
  const picksNeeded = (part: Expr): number => picks.findLastIndex(({ local }) => readsLocal(part, local)) + 1;
  const guards = Array.from({ length: picks.length + 1 }, (_, done) => {
    const parts = (condition ? conjuncts(condition) : []).filter((part) => picksNeeded(part) === done);
    return parts.length > 0 ? moveFunction(unit, action, (scope) => testAll(parts, scope)) : js`undefined`;
  });
  const attempt: BodyWriter = (scope) => {
    const args = paramsOf(unit.rules.actions[action]).flatMap((local) => scope.locals.get(local) ?? []);
    scope.out.line(js`action${action}(d, ${args});`);
    return after ? cleanTest(after, scope) : flag(true);
  };
  return js`{
picks: [${picks.map((_, at) => pickCode(unit, action, at))}],
guards: [${guards}],
attempt: ${isTried ? moveFunction(unit, action, attempt) : js`undefined`},
}`;
}

function pickCode(unit: Unit, action: number, at: number): Js {
  const { picks, ...offer } = unit.rules.actions[action];
  const { local, from, count, prompt, note, optionalIf, if: isAsked } = picks[at];
  const range = count === "all" ? undefined : count;
  const bound = (expr?: Expr): Js => (expr ? moveFunction(unit, action, amount(expr)) : js`() => 1`);
  const text = (words?: TextTemplate): Js =>
    words ? moveFunction(unit, action, (scope) => textParts(words, scope)) : js`() => []`;
  const condition = (expr?: Expr): Js => (expr ? moveFunction(unit, action, holds(expr)) : js`undefined`);
  const hasTwins = unit.hasTwins && holdsCards(from);
  // Options that are lists must stay on the heap.
  const options: BodyWriter = isOfWholes(picks[at])
    ? (scope) => js`lists.pushAll(${list(from, scope)})`
    : (scope) => freeing(scope, () => void pushAll(from, scope));
  return js`{
pushOptions: ${moveFunction(unit, action, options)},
mayRepeat: ${flag(hasTwins || guaranteeOf(from) !== "set")},
comparesTwins: ${flag(hasTwins && !count && comparesCards(offerOf({ ...offer, picks: picks.slice(at + 1) }), local, unit.rules))},
isAsked: ${condition(isAsked)},
mayDecline: ${condition(optionalIf)},
min: ${bound(range?.min)},
max: ${bound(range?.max)},
prompt: ${text(prompt)},
note: ${text(note)},
}`;
}

function amount(expr: Expr): BodyWriter {
  return (scope) => freeing(scope, () => number(expr, scope));
}

function holds(condition: Expr): BodyWriter {
  return (scope) => cleanTest(condition, scope);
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
