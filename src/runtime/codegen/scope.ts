import type { Expr } from "../../rules/expression.ts";
import { Register } from "../machine/memory.ts";
import { burn } from "./checks.ts";
import { type Code, joined, js, Writer } from "./code.ts";
import type { Unit } from "./unit.ts";

/**
 * Where code is being written. Generated code knows these names besides the kernel's parts:
 * S the state, H the heap, B the scratch, K the stack, L its running copy, R the registers, A the answers,
 * and d the depth of calls.
 */
export interface CodeScope {
  unit: Unit;
  out: Writer;
  /** The code that reads each local. */
  locals: ReadonlyMap<number, Code>;
  /** The searches that are made only once. */
  invariants: ReadonlyMap<Expr, Invariant>;
  /** Variables that say how much of the heap those hold. */
  floors: readonly Code[];
}

export interface Invariant {
  isKnown: Code;
  value: Code;
  /** For a list: the top of the heap once it is built. */
  floor?: Code;
}

/** Writes a function's statements, and gives what it returns. */
export type BodyWriter = (scope: CodeScope) => Code | undefined;

export function writeFunction(unit: Unit, head: Code, write: BodyWriter): Code {
  const out = new Writer();
  out.function(head, () =>
    out.line(js`return ${write({ unit, out, locals: new Map(), invariants: new Map(), floors: [] }) ?? js``};`),
  );
  return joined(out.lines, js`\n`);
}

export function bind(scope: CodeScope, local: number, code: Code): CodeScope {
  return { ...scope, locals: new Map(scope.locals).set(local, code) };
}

/** Frees the lists that `write` makes. Nothing that outlasts it may hold one. */
export function freeing<Result extends Code | undefined>({ out, floors }: CodeScope, write: () => Result): Result {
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
export function allocate({ out }: CodeScope, code: Code): Code {
  out.allocations++;
  return out.variable(code);
}

/** Every loop pays for its length, so that no nest of loops, steps and calls can run for ever. */
export function loop({ out }: CodeScope, length: Code, head: Code, body: () => void): void {
  burn(out, length);
  out.block(head, body);
}

/** A loop whose length is not known beforehand pays as it goes. */
export function openLoop({ out }: CodeScope, head: Code, body: () => void): void {
  out.block(head, () => {
    burn(out, 1);
    body();
  });
}
