import type { Expr } from "../../rules/expression.ts";
import { isList, isOnHeap } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, elementType, listOf, NUMBER } from "../../rules/types.ts";
import { read } from "../expressions/lower.ts";
import { findMember } from "../expressions/members.ts";
import { lowerOptions } from "../expressions/picks.ts";
import { FILE_LIMITS } from "../limits.ts";
import { assign, number, op, when } from "../program/build.ts";
import { asList } from "../program/convert.ts";
import { any } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { checkLimit, fail } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { quote, verbatim } from "../spelling.ts";
import { type Node, positionOf, readInteger, sourceOf } from "../yaml/nodes.ts";
import { declaredTarget, receive, typeOf } from "./assignments.ts";
import { readSome } from "./things.ts";

export function roll(scope: Scope, spec: StepSpec<"roll">, at: Span): Step[] {
  const written = sourceOf(spec.roll);
  const where = positionOf(spec.roll);
  if (readInteger(written) !== undefined)
    failAsDie(spec.roll, `Write ${verbatim(`d${written}`)} for a die with that many sides.`);
  const [, several, sides] = (!scope.program.names.has(written) && /^(\d*)[dD](\d+)$/.exec(written)) || [];
  if (!sides) return rollPieces(scope, spec, at);
  if (Number(sides) < 1) fail(where, "bad-value", "A die needs at least one side.", "Write `d6` for the usual die.");
  checkLimit(where, "This die has too many sides", Number(sides), FILE_LIMITS.sides);
  checkLimit(where, "These are too many dice", Number(several), FILE_LIMITS.listItems);
  if (!spec.as) fail(at, "missing-key", "Nothing can read this roll.", "Give it a name: `as: dice`.");

  const declared = declaredTarget(scope, spec.as);
  const intoList = declared && isList(typeOf(scope.program, declared));
  const implied = several || intoList ? number(Number(several || 1)) : undefined;
  const count = spec.count ? read(scope, spec.count, NUMBER) : implied;
  const { into, then } = receive(scope, spec.as, count ? listOf(NUMBER) : NUMBER, at);
  return [{ do: "roll", sides: Number(sides), ...(count && { count }), by: scope.me.expr, into, at }, ...then];
}

function failAsDie(node: Node, hint: string): never {
  return fail(positionOf(node), "bad-value", `${quote(sourceOf(node))} is not a die.`, hint);
}

function rollPieces(scope: Scope, spec: StepSpec<"roll">, at: Span): Step[] {
  const { program } = scope;
  if (!program.cardMembers.has("faces")) failAsDie(spec.roll, "Write `d6`, or give a card `faces`.");
  if (spec.count)
    fail(
      spec.count.at,
      "bad-value",
      "`count` goes with a die such as `d6`.",
      "Remove it: each of these cards is rolled once.",
    );
  const [setDice, dice] = program.keep("dice", readSome(scope, spec.roll, CARD), at);
  const steps = [setDice, program.forEach("die", asList(program, dice), at, (die) => rollPiece(program, die, at))];
  const faces = findMember(program, dice, "face");
  if (!spec.as || !faces) return steps;
  const { into, then } = receive(scope, spec.as, faces.type, at);
  return [...steps, assign(into, faces, at), ...then];
}

export function rollPiece(program: Program, die: Expr, at: Span): Step[] {
  const [faces, face] = [program.cardMembers.get("faces"), program.cardMembers.get("face")];
  if (!faces || !face || !("field" in faces) || !("value" in face)) return [];
  const from = asList(program, program.readField(faces.field, die));
  return when(any(from), [{ do: "random", from, into: { value: face.value, of: die }, at }], at);
}

export function random(scope: Scope, spec: StepSpec<"random">, at: Span): Step[] {
  const from = lowerOptions(scope, spec.from, spec.random);
  const type = elementType(from.type);
  const { into, then } = receive(scope, spec.random, type, at);
  if (isOnHeap(type)) {
    // A save names what was drawn, and a list has no name. So its position is drawn.
    const [keep, all] = scope.program.keep("options", from, at);
    const local = scope.program.addLocal("position", NUMBER);
    const positions = op("range", listOf(NUMBER), number(1), scope.program.count(all));
    const drawn = op("index", type, all, scope.program.readLocal(local));
    return [keep, { do: "random", from: positions, into: { local }, at }, assign(into, drawn, at), ...then];
  }
  return [{ do: "random", from, into, at }, ...then];
}
