import { coreStepOf } from "../../../rules/core-steps.ts";
import type { Expr } from "../../../rules/expression.ts";
import type { Step, StepOf, TextTemplate } from "../../../rules/step.ts";
import { CARD, itemType, listOf, NUMBER } from "../../../rules/types.ts";
import { Header } from "../../machine/layout.ts";
import { Register } from "../../machine/memory.ts";
import { EVERYONE } from "../../machine/sight.ts";
import { Outcome } from "../../machine/turns.ts";
import { type Js, js } from "../code.ts";
import { list, seatSet } from "../expressions/lists.ts";
import { cleanDatum, cleanTest, datum } from "../expressions/scalars.ts";
import { burn, freeing, type JsScope, refuel } from "../scope.ts";
import { assign, pay, set } from "./assignments.ts";
import { act, choose, pause, privately, race, round, together } from "./decisions.ts";
import { create, deal, lay, move, moving, remove, reorder, roll, routineCall, shuffle } from "./moving.ts";
import type { RoutineWriter } from "./routine.ts";

type Writers = { [Do in Step["do"]]: (step: StepOf<Do>, routine: RoutineWriter) => unknown };

const WRITERS: Writers = {
  set,
  pay,
  move,
  deal,
  create,
  remove,
  shuffle: (step, routine) => freeing(routine, () => void shuffle(step, routine)),
  lay,
  reorder: (step, routine) => freeing(routine, () => void reorder(step, routine)),
  roll,
  random: ({ from, into }, routine) => {
    const type = routine.unit.types.push(itemType(from.type)) - 1;
    const picked = freeing(routine, () => js`dealer.pick(${list(from, routine)}, types[${type}])`);
    assign(into, picked, routine, "random");
  },

  choose,
  act,
  race,
  together,
  privately,
  pause,

  if: (step, routine) =>
    routine.branch(
      cleanTest(step.if, routine),
      () => steps(step.then, routine),
      step.else.length > 0 ? () => steps(step.else, routine) : undefined,
    ),
  switch: ({ on, cases }, routine) =>
    cases.length > 0 &&
    routine.switch(
      datum(on, routine),
      cases.map((body) => () => steps(body, routine)),
    ),
  while: (step, routine) => {
    const position = routine.unit.position(step.at);
    routine.forever((exit) => {
      routine.out.line(js`if (!${cleanTest(step.while, routine)}) ${exit}`);
      routine.out.line(js`if (--R[${Register.Rounds}] < 0) memory.fail("endless-loop", "", ${position});`);
      round(step, routine, () => steps(step.body, routine));
    });
  },
  for: (step, routine) => forEach(step, step.item, list(step.list, routine), routine, () => steps(step.body, routine)),
  block: ({ body }, routine) => routine.exitable((exit) => exiting(exit, body, routine)),
  stop: (_, routine) => routine.out.line(routine.exit),
  call: (step, routine) => {
    const args = step.args.map((arg) => datum(arg, routine));
    routine.call(step, routineCall(step.routine, args, routine));
  },
  because: ({ card, body }, routine) =>
    routine.holding("cause", CARD, js`S[${Header.Cause}]`, (outer) => {
      const restore = js`S[${Header.Cause}] = ${outer};`;
      routine.out.line(js`S[${Header.Cause}] = ${datum(card, routine)};`);
      exiting(js`{ ${restore} ${routine.exit} }`, body, routine);
      routine.out.line(restore);
    }),

  turns,
  next: ({ player }, routine) => {
    const address = js`S[${Header.InTurn}] === 0 ? ${Header.Active} : ${Header.Successor}`;
    routine.out.line(js`S[${address}] = ${cleanDatum(player, routine)} || memory.fail("no-player");`);
  },
  finish: ({ how, players, reason, at }, routine) => {
    const ending = routine.unit.endings.push({ reason, at });
    const kind = { best: js`"best"`, together: js`"together"`, lose: js`"lose"` }[how];
    routine.out.line(js`turns.finish(${kind}, ${seatSet(players, routine)}, ${ending}); return true;`);
  },

  reveal: ({ cards, to }, routine) =>
    tracing(routine, () => js`tracer.revealed(${list(cards, routine)}, ${audience(to, EVERYONE, routine)});`),
  say: (step, routine) => {
    const message = routine.unit.messages.push(step) - 1;
    tracing(routine, () => {
      const to = audience(step.to, EVERYONE, routine);
      const tones = [step.good, step.bad].map((players) => audience(players, 0, routine));
      return js`tracer.said(${message}, ${textParts(step.text, routine)}, ${to}, ${tones});`;
    });
  },
};

export function steps(body: Step[], routine: RoutineWriter): void {
  const { unit, out } = routine;
  for (const step of body) {
    const position = unit.position(step.at);
    out.line(js`R[${Register.Position}] = ${position};`);
    if (unit.recordsReach) out.line(js`reached[${position}] = 1;`);
    const write = WRITERS[step.do] as (step: Step, routine: RoutineWriter) => unknown;
    const run = (): unknown => write(step, routine);
    routine.step(step, coreStepOf(step).moves ? () => moving(step, routine, run) : run);
  }
}

export function forEach(step: Step, item: number, items: Js, routine: RoutineWriter, body: () => void): void {
  const { unit, out } = routine;
  const { name, type } = unit.rules.locals[item];
  const held = [
    { name: `each ${name}`, type: listOf(type), start: items, local: item },
    { name: `done ${name}`, type: NUMBER, start: js`0` },
  ];
  routine.holdingAll(held, ([list, done]) => {
    burn(out, js`H[${list}] * 10`);
    routine.forever((exit) => {
      out.line(js`if (${done} >= H[${list}]) ${exit}`);
      round(step, routine, () => {
        out.line(js`v${item} = H[${list} + ++${done}];`);
        routine.keepingAll(step.do === "together" ? [item] : [], body);
      });
    });
  });
}

/** An array of the values of the text's expressions. */
export function textParts(text: TextTemplate, scope: JsScope): Js {
  return js`[${text.flatMap((part) => (typeof part === "string" ? [] : [datum(part, scope)]))}]`;
}

function turns(step: StepOf<"turns">, routine: RoutineWriter): void {
  const { unit, out } = routine;
  const [active, successor] = [js`S[${Header.Active}]`, js`S[${Header.Successor}]`];
  const after = unit.hasPlainRotation
    ? js`(${active} === ${unit.layout.seats} ? 1 : ${active} + 1)`
    : js`turns.after(${active})`;
  routine.forever((exit) => {
    if (step.until) out.line(js`if (${cleanTest(step.until, routine)}) ${exit}`);
    round(step, routine, () => {
      if (!unit.hasPlainRotation)
        out.line(js`R[${Register.Position}] = ${unit.position(step.at)}; turns.skipEliminated();`);
      out.line(
        js`if (S[${Header.Turn}] >= R[${Register.TurnLimit}]) { S[${Header.Outcome}] = ${Outcome.Unfinished}; return true; }`,
      );
      out.line(js`S[${Header.Turn}]++; S[${Header.InTurn}] = 1; ${successor} = 0;`);
      refuel(out);
      out.line(js`if (TRACING) tracer.turnBegan();`);
      steps(step.body, routine);
      out.line(js`${active} = ${successor} || ${after} || ${active}; S[${Header.InTurn}] = 0;`);
    });
  });
}

/** Writes steps in which `stop` is `exit`. */
function exiting(exit: Js, body: Step[], routine: RoutineWriter): void {
  const outer = routine.exit;
  routine.exit = exit;
  steps(body, routine);
  routine.exit = outer;
}

function tracing(scope: JsScope, write: () => Js): void {
  scope.out.branch(js`TRACING`, () => freeing(scope, () => void scope.out.line(write())));
}

function audience(players: Expr | undefined, otherwise: number, scope: JsScope): Js {
  return players ? seatSet(players, scope) : js`${otherwise}`;
}
