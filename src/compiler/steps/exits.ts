// The ways to leave steps early. The core has only `stop`, which leaves the nearest block.
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { FLAG, UNKNOWN } from "../../rules/types.ts";
import { parse } from "../expressions/lower.ts";
import { demand } from "../expressions/mismatch.ts";
import { noteRead } from "../expressions/names.ts";
import { lowerOrPhrase } from "../expressions/text.ts";
import { assign, block, flag, none, when } from "../program/build.ts";
import { unpooled } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { fail } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { isMapping, type Node, Text, visitNodes } from "../yaml/nodes.ts";
import { receive } from "./assignments.ts";

/** The first `break` or `return` anywhere among these steps. */
export function findExit(steps: Node[], exit: "break" | "return"): Node | undefined {
  let found: Node | undefined;
  visitNodes(steps, (node) => {
    if (exit === "break" ? node instanceof Text && node.text === exit : isMapping(node) && exit in node) found ??= node;
  });
  return found;
}

export function stop({ loop }: Scope, at: Span): Step[] {
  return [...(loop ? [assign({ local: loop.stopped }, flag(true), at)] : []), { do: "stop", at }];
}

/** A loop with a `break` lies in a block of its own, and a `stop` that leaves that block goes on outside it. */
export function breakable(outer: Scope, body: Node[], at: Span, lowerLoop: (scope: Scope) => Step): Step[] {
  if (!findExit(body, "break")) return [lowerLoop(outer)];
  const stopped = outer.program.addLocal("stopped", FLAG);
  return [
    assign({ local: stopped }, flag(false), at),
    block([lowerLoop({ ...outer, loop: { stopped, outer } })], at),
    ...when(outer.program.readLocal(stopped), stop(outer, at), at),
  ];
}

export function leaveLoop({ loop }: Scope, at: Span): Step {
  if (loop) return { do: "stop", at };
  const hint = "Put it inside `repeat`, `while`, `for` or `each`. To leave these steps, write `stop`.";
  return fail(at, "impossible", "`break` leaves a loop, and there is none around it here.", hint);
}

/** The value in which a version of some named steps hands over its result. It is none at all other times. */
function resultOf(program: Program, key: string): number {
  return program.internalValue(`result of ${key}`, UNKNOWN);
}

export function giveResult(scope: Scope, spec: StepSpec<"return">, at: Span): Step[] {
  const { program, body } = scope;
  if (program.names.get(body.call?.name ?? "")?.is !== "steps")
    fail(at, "impossible", "Only steps that are named under `define` can `return`.", "To leave these, write `stop`.");
  const value = resultOf(program, body.key);
  const ast = parse(scope, spec.return);
  const result = unpooled(program, lowerOrPhrase(scope, ast));
  program.valueVariables.get(value)?.admit(result.type);
  return [assign({ value }, demand(program, result, program.rules.values[value].type, ast), at), ...stop(scope, at)];
}

/** What follows a call of steps that return something. */
export function takeResult(scope: Scope, routine: number, name: Text | undefined, at: Span): Step[] {
  const { program } = scope;
  const value = resultOf(program, `routine ${program.rules.routines[routine].name}`);
  const result = noteRead(program, program.readValue(value));
  const clear = assign({ value }, none(result.type), at);
  if (!name) return [clear];
  const { into, then } = receive(scope, name, result.type, at);
  return [assign(into, result, at), clear, ...then];
}
