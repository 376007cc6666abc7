import { isList } from "../../rules/layout.ts";
import type { Action, Routine, Rules, Value } from "../../rules/tables.ts";
import type { Program } from "../machine/program.ts";
import { type Js, joined, js } from "./code.ts";
import { entries } from "./entries.ts";
import { keepingRepeats } from "./expressions/invariants.ts";
import { modifiedReads } from "./expressions/modifiers.ts";
import { datum } from "./expressions/scalars.ts";
import { bind, enter, freeing, writeFunction } from "./scope.ts";
import { simplify } from "./simplify/simplify.ts";
import { RoutineWriter } from "./steps/routine.ts";
import { steps } from "./steps/steps.ts";
import { Unit } from "./unit.ts";

const PRELUDE = js`"use strict";
const { state: S, heap: H, scratch: B, stack: K, running: L, registers: R, answers: A } = kernel.memory;
const { memory, lists, pieces, dealer, boards, turns, tracer, whim, reached, types, ask } = kernel;
const { countBits, lowestBit, SLICE_COUNTS, SLICE_BITS } = kernel;
const TRACING = tracer !== undefined;`;

/**
 * Turns rule tables into JavaScript. The program keeps the rules as written, but its questions and messages hold
 * simplified steps. With `recordsReach`, the program notes each step that it runs.
 */
export function generate(written: Rules, recordsReach = false): Program {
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
  const exported = entries(unit);
  const formulas = [];
  for (const index of unit.calledFormulas) formulas.push(formula(unit, index));
  const starts = rules.values.map((value) => startsOf(value, unit));

  const source = joined([PRELUDE, ...routines, ...modified, ...formulas, js`return ${exported};`], js`\n`);
  const { positions, questions, breakpoints, messages, endings, types, createsPieces, hasTwins } = unit;
  const tables = { positions, questions, breakpoints, messages, endings, types, createsPieces, hasTwins };
  return { rules: written, layout, source, constants: constants.words, starts, pieces, ...tables };
}

/** An action's steps are a routine of whoever takes it and of the picks. */
function routine(unit: Unit, name: Js, of: Routine | Action): Js {
  const isAction = "picks" in of;
  const params = isAction ? [of.me, ...of.picks.map(({ local }) => local)] : of.params;
  const writer = new RoutineWriter(unit, isAction ? `action ${of.name}` : of.name, params, of.body);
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
    return isList(body.type) ? write() : freeing(scope, write);
  });
}

/** By holder, or by kind. A value of the whole game has holder 0; for the others that stands for none. */
function startsOf({ per, type, zone, starts }: Value, { rules, layout, constants }: Unit): number[] {
  if (per === "game") return [constants.encode(starts[0], type)];
  const holders = per === "card" ? rules.kinds.length : layout.holders(per);
  const first = zone === undefined ? 1 : layout.firstPlace[zone];
  return Array.from({ length: holders + 1 }, (_, holder) => constants.encode(starts[holder - first], type));
}
