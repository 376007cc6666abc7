import type { Expr } from "../../rules/expression.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { LARGEST, Register } from "../machine/memory.ts";
import { type Js, joined, js, Writer } from "./code.ts";
import type { Unit } from "./unit.ts";

/**
 * Where code is being written. Generated code knows these names besides the kernel's parts:
 * S the state, H the heap, B the scratch, K the stack, L its running copy, R the registers, A the answers,
 * and d the depth of calls.
 */
export interface JsScope {
  unit: Unit;
  out: Writer;
  /** The code that reads each local. */
  locals: ReadonlyMap<number, Js>;
  /** The searches that are made only once. */
  invariants: ReadonlyMap<Expr, Invariant>;
  /** Variables that say how much of the heap those hold. */
  floors: readonly Js[];
}

export interface Invariant {
  isKnown: Js;
  value: Js;
  /** For a list: the top of the heap once it is built. */
  floor?: Js;
}

/** Writes a function's statements, and gives what it returns. */
export type BodyWriter = (scope: JsScope) => Js | undefined;

export function writeFunction(unit: Unit, head: Js, write: BodyWriter): Js {
  const out = new Writer();
  out.function(head, () =>
    out.line(js`return ${write({ unit, out, locals: new Map(), invariants: new Map(), floors: [] }) ?? js``};`),
  );
  return joined(out.lines, js`\n`);
}

export function bind(scope: JsScope, local: number, code: Js): JsScope {
  return { ...scope, locals: new Map(scope.locals).set(local, code) };
}

/** Frees the lists that `write` makes. Nothing that outlasts it may hold one. */
export function freeing<Result extends Js | undefined>({ out, floors }: JsScope, write: () => Result): Result {
  const { allocations } = out;
  const [result, lines] = out.aside(write);
  if (out.allocations === allocations) {
    out.append(lines);
    return result;
  }
  const top = out.variable(js`R[${Register.HeapTop}]`);
  out.append(lines);
  const kept = result && out.once(result);
  out.line(js`R[${Register.HeapTop}] = ${floors.length > 0 ? js`Math.max(${[top, ...floors]})` : top};`);
  out.allocations = allocations;
  return kept as Result;
}

/** Runs code that makes a list. */
export function allocate({ out }: JsScope, code: Js): Js {
  out.allocations++;
  return out.variable(code);
}

/** Every loop pays for its length, so that no nest of loops, steps and calls can run for ever. */
export function loop({ out }: JsScope, length: Js, head: Js, body: () => void): void {
  burn(out, length);
  out.block(head, body);
}

/** A loop whose length is not known beforehand pays as it goes. */
export function openLoop({ out }: JsScope, head: Js, body: () => void): void {
  out.block(head, () => {
    burn(out, 1);
    body();
  });
}

// The checks that keep play within its limits. They are written out, because the engine inlines only so many calls.

/** The cost of a call, in fuel. */
const CALL = 10;

/** Typed arrays ignore what does not fit, so every result that may not is checked. The fault names the step by default. */
export function whole(out: Writer, number: Js, position?: number): Js {
  const result = out.variable(number);
  out.line(js`if (${result} > ${LARGEST} || ${result} < ${-LARGEST}) memory.fail("too-large", ""${at(position)});`);
  return js`(${result} | 0)`;
}

export function divisor(out: Writer, number: Js, position: number): Js {
  const result = out.once(number);
  out.line(js`if (${result} === 0) memory.fail("division-by-zero", "", ${position});`);
  return result;
}

export function burn(out: Writer, fuel: Js | number): void {
  out.line(js`if ((R[${Register.Fuel}] -= ${fuel}) < 0) memory.fail("too-much-work");`);
}

/** Unlike `Memory.refuel`, it keeps no total, which would cost the quickest games a twentieth of their speed. */
export function refuel(out: Writer): void {
  out.line(js`R[${Register.Fuel}] = ${PLAY_LIMITS.fuel}; R[${Register.Rounds}] = ${PLAY_LIMITS.rounds};`);
}

/** The start of every routine and formula. */
export function enter(out: Writer, position?: number): void {
  out.line(js`if (d > ${PLAY_LIMITS.depth}) memory.fail("endless-chain", ""${at(position)});`);
  burn(out, CALL);
}

function at(position: number | undefined): Js {
  return position === undefined ? js`` : js`, ${position}`;
}
