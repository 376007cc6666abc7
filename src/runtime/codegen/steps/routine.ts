import type { Span } from "../../../rules/span.ts";
import type { Step } from "../../../rules/step.ts";
import { NUMBER, type Type } from "../../../rules/types.ts";
import { boundBy, localsIn, stepsIn, targetsOf } from "../../../rules/walk.ts";
import type { Breakpoint, FrameVariable } from "../../machine/executable.ts";
import { Register } from "../../machine/memory.ts";
import { type Js, js, Writer } from "../code.ts";
import { enter, type JsScope } from "../scope.ts";
import type { Unit } from "../unit.ts";
import { Liveness } from "./liveness.ts";

interface Held extends FrameVariable {
  code: Js;
}

interface Stop {
  breakpoint: number;
  label: number;
  variables: Js[];
  /** What to do once the variables are back. */
  resume: Js[];
}

/** A routine that a step runs. */
export interface RoutineCall {
  name: Js;
  key: string;
  args: Js[];
  mayStop: boolean;
}

/**
 * Writes one routine. Steps that cannot pause are plain JavaScript. Those that can are cases of a `switch`:
 * at a pause the routine puts its live variables on the stack and returns true, and when it is called again it takes
 * them back and jumps to where it was. Unlike a generator, such a state can be copied.
 */
export class RoutineWriter implements JsScope {
  readonly out = new Writer();
  readonly locals = new Map<number, Js>();
  readonly invariants = new Map();
  readonly floors = [];
  /** What `stop` does here. */
  exit = js`return false;`;
  /** Whether the code being written lies directly in the `switch`. */
  private isFlat = true;
  private readonly liveness: Liveness;
  private readonly held: Held[] = [];
  private readonly stops: Stop[] = [];
  private labels = 0;

  constructor(
    readonly unit: Unit,
    private key: string,
    private readonly params: number[],
    body: Step[],
  ) {
    this.liveness = new Liveness(unit, body);
    const declare = (local: number): unknown => this.locals.set(local, js`v${local}`);
    params.forEach(declare);
    for (const step of stepsIn(body)) [...localsIn(targetsOf(step)), ...boundBy(step)].forEach(declare);
  }

  /** Writes a step as plain code if it cannot pause. */
  step(step: Step, write: () => void): void {
    const { isFlat } = this;
    this.isFlat = this.unit.pauses(step);
    write();
    this.isFlat = isFlat;
  }

  branch(condition: Js, then: () => void, otherwise?: () => void): void {
    if (!this.isFlat) {
      this.out.branch(condition, then, otherwise);
      return;
    }
    this.exitable((done) => {
      if (!otherwise) this.out.line(js`if (!(${condition})) ${done}`);
      else {
        this.exitable((matched) => {
          this.out.line(js`if (${condition}) ${matched}`);
          otherwise();
          this.out.line(done);
        });
      }
      then();
    });
  }

  switch(on: Js, cases: (() => void)[]): void {
    const { out } = this;
    this.exitable((done) => {
      const labels = cases.map((_, index) => (this.isFlat ? ++this.labels : index + 1));
      const write = (): void => {
        cases.forEach((body, index) => {
          out.line(js`case ${labels[index]}:`);
          body();
          out.line(done);
        });
      };
      if (!this.isFlat) return out.block(js`switch (${on})`, write);
      const chosen = out.once(on);
      out.line(js`if (${chosen} < 1 || ${chosen} > ${cases.length}) ${done}`);
      out.line(js`pc = ${labels[0] - 1} + ${chosen}; continue machine;`);
      write();
    });
  }

  /** `body` gets the statement that leaves it. */
  exitable(body: (exit: Js) => void): void {
    if (!this.isFlat) {
      this.out.exitable(body);
      return;
    }
    const label = ++this.labels;
    body(jump(label));
    this.out.line(js`case ${label}:`);
  }

  forever(body: (exit: Js) => void): void {
    this.exitable((exit) => {
      if (!this.isFlat) return this.out.block(js`for (;;)`, () => body(exit));
      const label = ++this.labels;
      this.out.line(js`case ${label}:`);
      body(exit);
      this.out.line(jump(label));
    });
  }

  /** A variable that outlasts the pauses inside `body`. */
  holding(name: string, type: Type, start: Js, body: (variable: Js) => void): void {
    this.holdingAll([{ name, type, start }], ([variable]) => body(variable));
  }

  holdingAll(variables: (FrameVariable & { start: Js })[], body: (variables: Js[]) => void): void {
    const held = variables.map(({ start, ...variable }) => ({ ...variable, code: this.out.variable(start) }));
    this.hold(held, () => body(held.map(({ code }) => code)));
  }

  /** Keeps locals through the pauses inside `body`, even where the rules no longer read them. */
  keepingAll(locals: number[], body: () => void): void {
    const variables = locals.map((local) => this.variable(local));
    this.hold(variables, body);
  }

  /** Empties those that `step` does not need. A pause would have, and a playout must hold what a match does. */
  clearDead(step: Step, locals: Iterable<number>): void {
    for (const local of locals)
      if (!this.liveness.at(step).has(local)) this.out.line(js`v${local} = ${this.none(local)};`);
  }

  /** Breakpoints inside `body` are known by this name. */
  within(name: string, body: () => void): void {
    const outer = this.key;
    this.key = this.unit.uniqueKey(`${this.key} > ${name}`);
    body();
    this.key = outer;
  }

  /** Stops here if `condition` holds, for the question to be answered. */
  question(step: Step, question: number, condition: Js): void {
    const { breakpoints } = this.unit;
    this.breakpoint(step, "question", condition);
    breakpoints[breakpoints.length - 1].question = question;
  }

  /** Stops here if `condition` holds, and goes on from here later. `again` takes up a routine that it called. */
  breakpoint(step: Step, is: Breakpoint["is"], condition: Js, name: string = is, again?: Js): void {
    if (!this.isFlat) return;
    const { out } = this;
    const label = ++this.labels;
    const { breakpoint, variables } = this.addBreakpoint(step, is, name);
    const hasPointers = this.unit.breakpoints[breakpoint].pointers.length > 0;
    // A playout answers without stopping, so the question would not find this frame on the stack.
    const shown = hasPointers && (is === "question" || is === "call") ? [...variables, js`${breakpoint}`] : [];
    const show = shown.map((word) => js`L[R[${Register.RunningTop}]++] = ${word};`);
    const hide = shown.length > 0 ? [js`R[${Register.RunningTop}] -= ${shown.length};`] : [];
    const resume = again ? [...show, js`if (${again}) break running;`, ...hide] : [js`R[${Register.Resuming}] = 0;`];
    this.stops.push({ breakpoint, label, variables, resume });
    out.append([...show, js`if (${condition}) { pc = ${breakpoint}; break running; }`, ...hide, js`case ${label}:`]);
  }

  call(step: Step, { name, key, args, mayStop }: RoutineCall): void {
    const call = (given: Js[]): Js => js`${name}(${[js`d + 1`, ...given]})`;
    if (mayStop) this.breakpoint(step, "call", call(args), `run ${key}`, call(args.map(() => js`0`)));
    else this.out.line(js`${call(args)};`);
  }

  finish(name: Js, at: Span): Js[] {
    const out = new Writer();
    const top = js`R[${Register.StackTop}]`;
    const own = [...this.locals.keys()].filter((local) => !this.params.includes(local));
    const audiences = [...this.locals.keys()]
      .flatMap((local) => this.unit.pointers.audienceOf(local) ?? [])
      .map((seats) => js`${seats} = 0`);
    out.function(js`function ${name}(${[js`d`, ...this.params.map((local) => js`v${local}`)]})`, () => {
      enter(out, this.unit.position(at));
      out.line(js`var ${[js`pc = 0`, ...own.map((local) => js`v${local} = ${this.none(local)}`), ...audiences]};`);
      if (this.labels === 0) return out.append([...this.out.lines, js`return false;`]);
      out.block(js`running:`, () => {
        out.block(js`if (R[${Register.Resuming}] !== 0) switch (pc = K[--${top}])`, () => {
          for (const { breakpoint, label, variables, resume } of this.stops) {
            out.line(js`case ${breakpoint}:`);
            for (const variable of variables.toReversed()) out.line(js`${variable} = K[--${top}];`);
            out.append([...resume, js`pc = ${label}; break;`]);
          }
        });
        out.block(js`machine: for (;;) switch (pc)`, () =>
          out.append([js`case 0:`, ...this.out.lines, js`return false;`]),
        );
      });
      out.block(js`switch (pc)`, () => {
        for (const { breakpoint, variables } of this.stops) {
          const pushes = variables.map((variable) => js`K[${top}++] = ${variable};`);
          out.append([js`case ${breakpoint}:`, ...pushes, js`break;`]);
        }
      });
      out.line(js`K[${top}++] = pc; return true;`);
    });
    return out.lines;
  }

  private hold(variables: Held[], body: () => void): void {
    this.held.push(...variables);
    body();
    this.held.length -= variables.length;
  }

  private addBreakpoint(step: Step, is: Breakpoint["is"], name: string): Pick<Stop, "breakpoint" | "variables"> {
    const { unit } = this;
    const live = [...this.liveness.at(step)].filter((local) => this.locals.has(local));
    const all = [...live.sort((a, b) => a - b).map((local) => this.variable(local)), ...this.held];
    const kept = [...new Map(all.map((variable) => [variable.code, variable])).values()].flatMap((variable): Held[] => {
      const code = unit.pointers.audienceOf(variable.local);
      return code
        ? [variable, { name: `${variable.name} is known to`, type: NUMBER, isAudience: true, code }]
        : [variable];
    });
    const variables = kept.map(({ code: _, ...variable }) => variable);
    const pointers = unit.pointers.among(variables);
    const key = unit.uniqueKey(`${this.key} > ${name}`);
    const breakpoint = unit.breakpoints.push({ is, key, variables, pointers, at: step.at }) - 1;
    return { breakpoint, variables: kept.map(({ code }) => code) };
  }

  private variable(local: number): Held {
    const { name, type } = this.unit.rules.locals[local];
    return { name, type, local, code: js`v${local}` };
  }

  private none(local: number): number {
    return this.unit.constants.encode(null, this.unit.rules.locals[local].type);
  }
}

function jump(label: number): Js {
  return js`{ pc = ${label}; continue machine; }`;
}
