import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, FLAG, PLACE, UNKNOWN } from "../../rules/types.ts";
import { lowerOrPhrase } from "../expressions/text.ts";
import { and, assign, constantOf, equal, exists, flag, not, when } from "../program/build.ts";
import { callRoutine } from "../program/callables.ts";
import { convert, unpooled } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import { newScope, type Scope, withMe } from "../program/scope.ts";
import { describeType } from "../program/types.ts";
import { fail } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { plural, quote } from "../spelling.ts";
import { parseCall } from "../syntax/parser.ts";
import { lowerSteps } from "./lower.ts";
import { dispatch } from "./triggers.ts";

export const BUILT_IN_EVENTS = ["turn_start", "turn_end", "enter", "leave", "use"];

function cancelled(program: Program): number {
  return program.internalValue("cancelled", FLAG);
}

export function isCancelled(program: Program): Expr {
  return program.uses.cancel ? program.readValue(cancelled(program)) : flag(false);
}

export function cancel({ program }: Scope, at: Span): Step {
  if (program.events.size === 0)
    fail(
      at,
      "impossible",
      "`cancel` stops an event, and this game has no triggers.",
      "To leave these steps, write `stop`.",
    );
  return assign({ value: cancelled(program) }, flag(true), at);
}

export function emit(scope: Scope, spec: StepSpec<"emit">, at: Span): Step[] {
  const { program } = scope;
  const { name, args, nameAt } = parseCall(spec.emit);
  const values = args.map((arg) => lowerOrPhrase(scope, arg)).map((arg) => unpooled(program, arg));
  if (!program.events.has(name)) program.unheard.set(name, nameAt);
  program.symbols.refer("event", name, nameAt);
  return raise(scope, name, values, at, lowerSteps(scope, spec.else));
}

/**
 * Raises an event, and runs `ifCancelled` if a trigger cancels it. Its arguments live in internal values, which are
 * put back afterwards so that events can nest. An argument that is a local gets what the triggers made of it.
 */
export function raise(scope: Scope, name: string, args: Expr[], at: Span, ifCancelled: Step[] = []): Step[] {
  const { program } = scope;
  const event = program.events.get(name);
  if (!event) return [];
  event.args ??= args.map((_, index) => program.internalValue(`${name} ${index + 1}`, UNKNOWN));
  const slots = event.args;
  if (slots.length !== args.length) {
    fail(
      at,
      "wrong-type",
      `Elsewhere ${quote(name)} has ${plural(slots.length, "argument")}, and here it has ${args.length}.`,
      "Give it the same ones everywhere.",
    );
  }
  const given = args.map((arg, index) => program.keep("argument", admit(program, slots[index], arg, name, at), at));
  const held = program.uses.cancel ? [...slots, cancelled(program)] : slots;
  const emitter = constantOf(scope.me.expr) === null ? withMe(scope, program.readBuiltIn("active")) : scope;
  const call = callRoutine(emitter, { name: `on ${name}`, at, args: [] }, event.at, (inner) =>
    dispatch(inner, name, event, at),
  );
  const saved = held.map((value) => program.keep("saved", program.readValue(value), at));
  const changed = args.flatMap((arg, index) => {
    if (arg.op !== "local" || !program.variableOf(arg) || !program.valueVariables.get(slots[index])?.writes) return [];
    const result = convert(program, program.readValue(slots[index]), arg.type);
    return result ? [assign({ local: arg.local }, result, at)] : [];
  });
  const outcome =
    ifCancelled.length > 0 && program.uses.cancel ? program.keep("cancelled", isCancelled(program), at) : undefined;
  return [
    ...[...given, ...saved].map(([step]) => step),
    ...held.map((value, index) => assign({ value }, given[index]?.[1] ?? flag(false), at)),
    call,
    ...changed,
    ...(outcome ? [outcome[0]] : []),
    ...held.map((value, index) => assign({ value }, saved[index][1], at)),
    ...(outcome ? when(outcome[1], ifCancelled, at) : []),
  ];
}

function admit(program: Program, value: number, arg: Expr, event: string, at: Span): Expr {
  const variable = program.valueVariables.get(value);
  variable?.mix(arg.type);
  variable?.admit(arg.type);
  const { type } = program.rules.values[value];
  const message = `Elsewhere ${quote(event)} is given ${describeType(type)}, and here ${describeType(arg.type)}.`;
  return (
    convert(program, arg, type) ??
    fail(at, "wrong-type", message, "Give it the same types everywhere, or use two events.")
  );
}

/** The routine that raises `leave` and `enter` for a card that has moved, if any trigger answers them. */
export function moveRoutine(program: Program, at: Span): number | undefined {
  if (!program.events.has("enter") && !program.events.has("leave")) return undefined;
  const params = [program.addLocal("card", CARD), program.addLocal("from", PLACE), program.addLocal("to", PLACE)];
  const [card, from, to] = params.map((local) => program.readLocal(local));
  const scope = newScope(program, "on move", program.ownerOr(card));
  const announce = (name: string, here: Expr, there: Expr): Step[] => {
    const steps = raise(scope, name, [card, here, there], at);
    return steps.length > 0 ? when(and(exists(here), not(equal(here, there))), steps, at) : [];
  };
  const body = [...announce("leave", from, to), ...announce("enter", to, from)];
  return program.rules.routines.push({ name: "on move", params, body, at }) - 1;
}
