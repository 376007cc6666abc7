import type { Action } from "../../../rules/action.ts";
import { isList, noneOf } from "../../../rules/layout.ts";
import type { Step, StepOf } from "../../../rules/step.ts";
import type { Rules } from "../../../rules/tables.ts";
import { listOf, NUMBER, PLAYER } from "../../../rules/types.ts";
import { exprsOf, freeLocals, localsIn, targetsOf } from "../../../rules/walk.ts";
import type { Question } from "../../machine/executable.ts";
import { Header } from "../../machine/layout.ts";
import { answerSize, Register } from "../../machine/memory.ts";
import { DECIDER, hasPhases } from "../../machine/phases.ts";
import { type Js, js } from "../code.ts";
import { eachStored, list, seatSet } from "../expressions/lists.ts";
import { cleanDatum, datum, number } from "../expressions/scalars.ts";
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
    { name: DECIDER, type: PLAYER, start: cleanDatum(step.by, routine) },
    { name: "drawn", type: NUMBER, start: js`0` },
  ];
  routine.holdingAll(held, ([seat, drawn]) => {
    chooseCellAtRandom(step, seat, routine, (cell) => out.line(js`${drawn} = ${cell};`));
    put(step, question, routine, () => {
      out.branch(js`${drawn} === 0`, () => capture(question, seat, routine));
      return js`${drawn} === 0 && ask(${question}, 1 << ${seat})`;
    });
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
  const isWindow = isList(step.by.type);
  const question = addQuestion(step, isWindow ? "first" : "one", step.actions, routine);
  const rounds = (acted?: Js): void => {
    const take = (seat: Js, exit: Js): void => {
      routine.out.line(js`if (${seat} === 0 || ${answer(seat, -1, routine)} === 0) ${exit}`);
      if (acted) routine.out.line(js`${acted} = 1;`);
      perform(step, step.actions, seat, routine);
    };
    const once = (exit: Js): void => {
      if (isWindow) {
        put(step, question, routine, () => askAll(question, seatSet(step.by, routine), routine));
        take(routine.out.variable(js`A[0]`), exit);
        return;
      }
      routine.holding(DECIDER, PLAYER, cleanDatum(step.by, routine), (seat) => {
        put(step, question, routine, () => {
          capture(question, seat, routine);
          return js`ask(${question}, 1 << ${seat})`;
        });
        take(seat, exit);
      });
    };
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
  put(step, question, routine, () => {
    const time = within ? js`Math.max(0, ${freeing(routine, () => number(within, routine))})` : 0;
    out.line(js`S[${Header.Within}] = ${time};`);
    return askAll(question, seatSet(step.players, routine), routine);
  });
  routine.branch(
    js`A[0] !== 0`,
    () => perform(step, step.actions, out.variable(js`A[0]`), routine),
    () => steps(step.else, routine),
  );
}

export function pause(step: StepOf<"pause">, routine: RoutineWriter): void {
  const question = addQuestion(step, "pause", [], routine);
  routine.question(step, question, askAll(question, js`${2 ** (routine.unit.layout.seats + 1) - 2}`, routine));
}

/** Each player's run goes to its first question and is parked there, below the frames of the others. */
export function privately(step: StepOf<"privately">, routine: RoutineWriter): void {
  const { out } = routine;
  const [call] = step.body.filter((inner) => inner.do === "call");
  const held = [
    { name: "players", type: listOf(PLAYER), start: list(step.players, routine) },
    { name: "started", type: NUMBER, start: js`0` },
  ];
  routine.holdingAll(held, ([players, started]) =>
    routine.forever((exit) => {
      const isStarting = out.variable(js`${started} < H[${players}]`);
      out.line(js`if (!${isStarting} && R[${Register.StackTop}] === 0) ${exit}`);
      out.line(js`if (${isStarting}) v${step.me} = H[${players} + ++${started}];`);
      if (routine.unit.recordsReach) out.line(js`reached[${routine.unit.position(call.at)}] = 1;`);
      // A playout must stop at these questions too, or it would take them in another order than a match does.
      const run = (args: (Js | number)[]): Js =>
        js`(R[${Register.Automatic}] = 0, routine${call.routine}(${[js`d + 1`, ...args]}) && !phases.park())`;
      const start = run(call.args.map((arg) => datum(arg, routine)));
      routine.breakpoint(
        step,
        "phase",
        js`${isStarting} ? ${start} : phases.resume()`,
        "phase",
        run(call.args.map(() => 0)),
      );
    }),
  );
}

export function anytimeActions({ actions }: Rules): number[] {
  return actions.flatMap(({ anytime }, index) => (anytime ? index : []));
}

/**
 * Puts a question, with the code that `prepare` gives. An action that may be taken at any time runs in place of the
 * answer, and the question is then put again. For that, and for a run that is parked, the frame keeps what it reads.
 */
function put(step: Step, question: number, routine: RoutineWriter, prepare: () => Js): void {
  const { unit, out } = routine;
  const anytime = anytimeActions(unit.rules);
  const ask = (): void => routine.question(step, question, prepare());
  const untilAnswered = (exit: Js): void => {
    ask();
    out.line(js`if (A[0] >= 0) ${exit}`);
    const seat = out.variable(js`-A[0]`);
    out.line(js`A[0] = 0;`);
    perform(step, anytime, seat, routine);
  };
  const reads = [...unit.questions[question].captures, ...freeLocals(exprsOf(step))];
  const kept = anytime.length > 0 || hasPhases(unit.rules) ? reads.filter((local) => routine.locals.has(local)) : [];
  routine.keepingAll(kept, () => (anytime.length > 0 ? routine.forever(untilAnswered) : ask()));
}

function askAll(question: number, seats: Js, routine: RoutineWriter): Js {
  for (let seat = 1; seat <= routine.unit.layout.seats; seat++) capture(question, js`${seat}`, routine);
  return js`ask(${question}, ${seats})`;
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
      put(step, question, routine, () => {
        const seats = out.variable(js`0`);
        forAll(() => {
          capture(question, me, routine);
          out.line(js`${seats} |= 1 << ${me};`);
        });
        return js`ask(${question}, ${seats})`;
      });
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
    isWindow: step.do === "act" && mode === "first",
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

function perform(step: Step, actions: number[], seat: Js, routine: RoutineWriter): void {
  const { unit } = routine;
  const taken = routine.out.variable(js`${answer(seat, -1, routine)} - 1`);
  routine.exitable((done) => {
    for (const action of actions) {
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
