import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { Action, Rules, Value } from "../../rules/tables.ts";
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
    ...rules.routines.map(({ name, params, body, at }, index) =>
      routine(unit, js`routine${index}`, name, params, body, at),
    ),
    ...rules.actions.map((action, index) => {
      const { name, me, picks, body, at } = action;
      return routine(
        unit,
        js`action${index}`,
        `action ${name}`,
        [me, ...picks.map(({ local }) => local)],
        body,
        at,
        action,
      );
    }),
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

function routine(unit: Unit, name: Js, key: string, params: number[], body: Step[], at: Span, action?: Action): Js {
  const writer = new RoutineWriter(unit, key, params, body);
  if (action) unit.pointers.notePicks(action, writer.out);
  steps(body, writer);
  return joined(writer.finish(name, at), js`\n`);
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
