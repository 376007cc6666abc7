import type { Action } from "../../../rules/action.ts";
import { noneOf } from "../../../rules/layout.ts";
import type { Step, StepOf } from "../../../rules/step.ts";
import { listOf, NUMBER, PLAYER } from "../../../rules/types.ts";
import { freeLocals, localsIn, targetsOf } from "../../../rules/walk.ts";
import type { Question } from "../../machine/executable.ts";
import { Header } from "../../machine/layout.ts";
import { answerSize, Register } from "../../machine/memory.ts";
import { type Js, js } from "../code.ts";
import { eachStored, list, seatSet } from "../expressions/lists.ts";
import { cleanDatum, number } from "../expressions/scalars.ts";
import { filterBits, randomCell } from "../masks/bits.ts";
import { isAnySet } from "../masks/writer.ts";
import { bind, freeing, type JsScope, refuel } from "../scope.ts";
import { assign, typeOf } from "./assignments.ts";
import type { RoutineWriter } from "./routine.ts";
import { forEach, steps } from "./steps.ts";

export function choose(step: StepOf<"choose">, routine: RoutineWriter): void {
  const { unit, out } = routine;
  const question = addQuestion(step, "one", [step.action], routine);
  const picked = out.name();
  const held = [
    { name: "decider", type: PLAYER, start: cleanDatum(step.by, routine) },
    { name: "drawn", type: NUMBER, start: js`0` },
  ];
  routine.holdingAll(held, ([seat, drawn]) => {
    chooseCellAtRandom(step, seat, routine, (cell) => out.line(js`${drawn} = ${cell};`));
    out.branch(js`${drawn} === 0`, () => capture(question, seat, routine));
    routine.breakpoint(step, "question", js`${drawn} === 0 && ask(${question}, 1 << ${seat})`);
    out.line(js`var ${picked} = ${drawn} !== 0 ? ${drawn} : ${pickOf(step, seat, routine)};`);
    if ("local" in step.into)
      unit.pointers.note(step.into.local, out, { action: unit.rules.actions[step.action], seat });
  });
  assign(step.into, picked, routine, "choose");
  const otherwise = step.else;
  if (otherwise)
    routine.branch(js`${picked} === ${noneOf(typeOf(step.into, routine))}`, () => steps(otherwise, routine));
}

export function act(step: StepOf<"act">, routine: RoutineWriter): void {
  const question = addQuestion(step, "one", step.actions, routine);
  const rounds = (acted?: Js): void => {
    const once = (exit: Js): void =>
      routine.holding("decider", PLAYER, cleanDatum(step.by, routine), (seat) => {
        capture(question, seat, routine);
        routine.breakpoint(step, "question", js`ask(${question}, 1 << ${seat})`);
        routine.out.line(js`if (${answer(seat, -1, routine)} === 0) ${exit}`);
        if (acted) routine.out.line(js`${acted} = 1;`);
        perform(step, seat, routine);
      });
    if (step.repeats) routine.forever((exit) => round(step, routine, () => once(exit)));
    else routine.exitable(once);
  };
  const otherwise = step.else;
  if (!otherwise) rounds();
  else {
    routine.holding("acted", NUMBER, js`0`, (acted) => {
      rounds(acted);
      routine.branch(js`${acted} === 0`, () => steps(otherwise, routine));
    });
  }
}

export function race(step: StepOf<"race">, routine: RoutineWriter): void {
  const { out } = routine;
  const question = addQuestion(step, "first", step.actions, routine);
  const { within } = step;
  out.line(
    js`S[${Header.Within}] = ${within ? js`Math.max(0, ${freeing(routine, () => number(within, routine))})` : 0};`,
  );
  routine.breakpoint(step, "question", js`ask(${question}, ${seatSet(step.players, routine)})`);
  routine.branch(
    js`A[0] !== 0`,
    () => perform(step, out.variable(js`A[0]`), routine),
    () => steps(step.else, routine),
  );
}

export function pause(step: StepOf<"pause">, routine: RoutineWriter): void {
  const question = addQuestion(step, "pause", [], routine);
  const { seats } = routine.unit.layout;
  for (let seat = 1; seat <= seats; seat++) capture(question, js`${seat}`, routine);
  routine.breakpoint(step, "question", js`ask(${question}, ${2 ** (seats + 1) - 2})`);
}

/** The opening's locals have a copy for each seat, which is swapped in whenever that seat's steps run. */
export function together(step: StepOf<"together">, routine: RoutineWriter): void {
  const { unit, out } = routine;
  const choices = step.opening.filter((inner) => inner.do === "choose");
  const own = new Set(localsIn(step.opening.flatMap(targetsOf)));
  const me = js`v${step.me}`;
  const copies = new Map<Js, Js[]>();
  const swap = (isIn: boolean): void => {
    for (const [variable, bySeat] of copies) {
      bySeat.forEach((copy, index) => {
        out.line(js`if (${me} === ${index + 1}) ${isIn ? js`${variable} = ${copy}` : js`${copy} = ${variable}`};`);
      });
    }
  };

  const run = (players: Js, declined: Js[]): void => {
    const forAll = (write: () => void): void =>
      eachStored(players, routine, (seat) => {
        out.line(js`${me} = ${seat};`);
        swap(true);
        write();
        swap(false);
      });
    for (const inner of step.opening) {
      if (inner.do !== "choose") {
        forAll(() => steps([inner], routine));
        continue;
      }
      const question = addQuestion(inner, "all", [inner.action], routine);
      const seats = out.variable(js`0`);
      forAll(() => {
        capture(question, me, routine);
        out.line(js`${seats} |= 1 << ${me};`);
      });
      routine.breakpoint(step, "question", js`ask(${question}, ${seats})`);
      forAll(() => {
        const picked = out.variable(pickOf(inner, me, routine));
        assign(inner.into, picked, routine, "choose");
        const none = noneOf(typeOf(inner.into, routine));
        out.line(js`if (${picked} === ${none}) ${declined[choices.indexOf(inner)]} |= 1 << ${me};`);
      });
    }
    forEach(step, step.me, players, routine, () => {
      swap(true);
      choices.forEach(({ else: otherwise }, index) => {
        if (otherwise) routine.branch(js`(${declined[index]} & 1 << ${me}) !== 0`, () => steps(otherwise, routine));
      });
      steps(step.body, routine);
    });
  };

  const all = out.variable(list(step.players, routine));
  routine.clearDead(step, own);
  const held = [
    { name: "players", type: listOf(PLAYER), start: all },
    ...choices.map(({ into }, index) => ({
      name: `declined ${index + 1}`,
      type: NUMBER,
      start: js`0`,
      ...("local" in into && { local: into.local }),
    })),
    ...[...own].flatMap((local) =>
      unit.rules.seats.map((_, index) => {
        const { name, type } = unit.rules.locals[local];
        return { name: `${name} ${index + 1}`, type, start: js`v${local}`, local, seat: index + 1 };
      }),
    ),
  ];
  routine.holdingAll(held, ([kept, ...rest]) => {
    const declined = rest.splice(0, choices.length);
    for (const local of own) copies.set(js`v${local}`, rest.splice(0, unit.layout.seats));
    routine.keepingAll([...own], () => run(kept, declined));
  });
}

/** Gives the heap a chance to be swept, and a reload a place to go back to, before each round of a loop. */
export function round(step: Step, routine: RoutineWriter, body: () => void): void {
  const is = step.do === "turns" ? "turn" : "loop";
  routine.within(step.do === "for" ? `for ${routine.unit.rules.locals[step.item].name}` : step.do, () => {
    routine.breakpoint(step, is, js`R[${Register.HeapTop}] > R[${Register.HeapAlarm}]`);
    body();
  });
}

function addQuestion(step: Question["step"], mode: Question["mode"], actions: number[], { unit }: JsScope): number {
  const prompt = step.do === "pause" ? step.text : step.do === "act" ? step.prompt : undefined;
  const { optionalIf, measure } = step.do === "act" ? step : {};
  const captures = step.do === "choose" ? unit.captures[step.action] : [...freeLocals([prompt, optionalIf, measure])];
  const question: Question = {
    index: unit.questions.length,
    step,
    mode,
    actions,
    isChoice: step.do === "choose",
    offersPass: step.do === "act" ? step.optional : step.do === "race" && step.within !== undefined,
    mayFindNothing:
      step.do === "choose"
        ? hasDeadEnds(unit.rules.actions[step.action])
        : step.do === "act" &&
          (step.repeats || step.else !== undefined) &&
          (!step.optional || optionalIf !== undefined),
    captures,
    prompt,
    position: unit.position(step.at),
  };
  return unit.questions.push(question) - 1;
}

function hasDeadEnds({ if: condition, picks: [{ from, local }] }: Action): boolean {
  return condition !== undefined || freeLocals(from).has(local);
}

function capture(question: number, seat: Js, { unit, out, locals }: JsScope): void {
  unit.questions[question].captures.forEach((local, index) => {
    out.line(js`if (${seat} !== 0) S[${unit.layout.capture(index)} + ${seat}] = ${locals.get(local) ?? 0};`);
  });
}

/** Pick -1 is the action, counted from 1. */
export function answer(seat: Js, pick: number, { unit }: JsScope): Js {
  return js`A[${seat} * ${answerSize(unit)} + ${pick + 1}]`;
}

function pickOf({ into }: StepOf<"choose">, seat: Js, scope: JsScope): Js {
  return js`(${answer(seat, -1, scope)} === 0 ? ${noneOf(typeOf(into, scope))} : ${answer(seat, 0, scope)})`;
}

function perform(step: StepOf<"act" | "race">, seat: Js, routine: RoutineWriter): void {
  const { unit } = routine;
  const taken = routine.out.variable(js`${answer(seat, -1, routine)} - 1`);
  routine.exitable((done) => {
    for (const action of step.actions) {
      const { name, picks, body } = unit.rules.actions[action];
      const args = [seat, ...picks.map((_, pick) => answer(seat, pick, routine))];
      routine.branch(js`${taken} === ${action}`, () => {
        routine.call(step, { name: js`action${action}`, key: name, args, mayStop: unit.mayStop(body) });
        routine.out.line(done);
      });
    }
  });
}

/** In a playout, a choice among a mask's cells is drawn on the spot, with no list built. */
function chooseCellAtRandom(step: StepOf<"choose">, seat: Js, scope: JsScope, take: (cell: Js) => void): void {
  const { unit, out } = scope;
  const { me, picks, if: condition } = unit.rules.actions[step.action];
  if (condition || picks[0].count || picks[0].optional) return;
  const [filter, lines] = out.aside(() => filterBits(picks[0].from, bind(scope, me, seat)));
  if (!filter || filter.rest.length > 0) return;
  const { bits } = filter;
  const isInTime = js`S[${Header.Decisions}] < R[${Register.DecisionLimit}]`;
  out.branch(js`R[${Register.Automatic}] !== 0 && ${seat} !== 0 && ${isInTime}`, () => {
    out.append(lines);
    out.branch(isAnySet(bits.words), () => {
      out.line(js`S[${Header.Decisions}]++;`);
      refuel(out);
      take(randomCell(bits, scope));
    });
  });
}
