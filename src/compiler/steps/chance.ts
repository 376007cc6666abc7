import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, itemType, listOf, NUMBER } from "../../rules/types.ts";
import { read } from "../expressions/lower.ts";
import { findMember } from "../expressions/members.ts";
import { lowerOptions } from "../expressions/picks.ts";
import { FILE_LIMITS } from "../limits.ts";
import { any, number, readField, readLocal } from "../program/build.ts";
import { asList } from "../program/convert.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { fail, failOverLimit } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { quote } from "../spelling.ts";
import { positionOf, readInteger, sourceOf } from "../yaml/nodes.ts";
import { forEach, when } from "./build.ts";
import { assign, declaredTarget, receive, typeOf } from "./targets.ts";
import { readSome } from "./things.ts";

export function roll(scope: Scope, spec: StepSpec<"roll">, at: Span): Step[] {
  const written = sourceOf(spec.roll);
  const where = positionOf(spec.roll);
  if (readInteger(written) !== undefined)
    fail(
      where,
      "bad-value",
      `${quote(written)} is not a die.`,
      `Write ${quote(`d${written}`)} for a die with that many sides.`,
    );
  const [, several, sides] = (!scope.program.names.has(written) && /^(\d*)[dD](\d+)$/.exec(written)) || [];
  if (!sides) return rollPieces(scope, spec, at);
  if (Number(sides) < 1) fail(where, "bad-value", "A die needs at least one side.", "Write `d6` for the usual die.");
  if (Number(sides) > FILE_LIMITS.sides) failOverLimit(where, "This die has too many sides", FILE_LIMITS.sides);
  if (Number(several) > FILE_LIMITS.listItems) failOverLimit(where, "These are too many dice", FILE_LIMITS.listItems);
  if (!spec.as) fail(at, "missing-key", "Nothing can read this roll.", "Give it a name: `as: dice`.");

  const declared = declaredTarget(scope, spec.as);
  const intoList = declared && isList(typeOf(scope.program, declared));
  const count = spec.count
    ? read(scope, spec.count, NUMBER)
    : several || intoList
      ? number(Number(several || 1))
      : undefined;
  const { into, then } = receive(scope, spec.as, count ? listOf(NUMBER) : NUMBER, at);
  return [{ do: "roll", sides: Number(sides), ...(count && { count }), by: scope.me.expr, into, at }, ...then];
}

function rollPieces(scope: Scope, spec: StepSpec<"roll">, at: Span): Step[] {
  const { program } = scope;
  if (!program.cardMembers.has("faces"))
    fail(
      positionOf(spec.roll),
      "bad-value",
      `${quote(sourceOf(spec.roll))} is not a die.`,
      "Write `d6`, or give a card `faces`.",
    );
  if (spec.count)
    fail(
      spec.count.at,
      "bad-value",
      "`count` goes with a die such as `d6`.",
      "Remove it: each of these cards is rolled once.",
    );
  const dice = readSome(scope, spec.roll, CARD);
  const local = program.addLocal("dice", dice.type);
  const steps = [
    assign({ local }, dice, at),
    forEach(program, "die", asList(program, readLocal(program, local)), at, (die) => rollPiece(program, die, at)),
  ];
  const faces = findMember(program, readLocal(program, local), "face");
  if (!spec.as || !faces) return steps;
  const { into, then } = receive(scope, spec.as, faces.type, at);
  return [...steps, assign(into, faces, at), ...then];
}

export function rollPiece(program: Program, die: Expr, at: Span): Step[] {
  const [faces, face] = [program.cardMembers.get("faces"), program.cardMembers.get("face")];
  if (!faces || !face || !("field" in faces) || !("value" in face)) return [];
  const from = asList(program, readField(program, faces.field, die));
  return when(any(from), [{ do: "random", from, into: { value: face.value, of: die }, at }], at);
}

export function random(scope: Scope, spec: StepSpec<"random">, at: Span): Step[] {
  const from = lowerOptions(scope, spec.from, spec.random);
  const { into, then } = receive(scope, spec.random, itemType(from.type), at);
  return [{ do: "random", from, into, at }, ...then];
}
