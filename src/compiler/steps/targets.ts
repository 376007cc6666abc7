import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step, Target } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { type Type, UNKNOWN } from "../../rules/types.ts";
import { lower } from "../expressions/lower.ts";
import { readHeld } from "../expressions/members.ts";
import { op, readLocal } from "../program/build.ts";
import { convert } from "../program/convert.ts";
import { checkName, type Program } from "../program/program.ts";
import { chain, readMe, type Scope } from "../program/scope.ts";
import { describeType, flatListOf, isNone } from "../program/types.ts";
import type { Variable } from "../program/variables.ts";
import { fail, failQuietly } from "../report.ts";
import { quote } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import type { Text } from "../yaml/nodes.ts";

export function assign(target: Target, to: Expr, at: Span): Step {
  return { do: "set", target, how: "=", to, at };
}

export function variableOf(program: Program, target: Target): Variable | undefined {
  return "local" in target ? program.localVariables.get(target.local) : program.valueVariables.get(target.value);
}

export function typeOf({ rules }: Program, target: Target): Type {
  return ("local" in target ? rules.locals[target.local] : rules.values[target.value]).type;
}

const READ_ONLY = new Map([
  [builtInValue("active"), "Use the step `next`."],
  [builtInValue("eliminated"), "Use the steps `eliminate` and `restore`."],
  [builtInValue("turn"), "It counts turns by itself. Declare a value of your own."],
]);

export function lowerTarget(scope: Scope, ast: Ast): Target {
  const { program } = scope;
  const expr = lower(scope, ast);
  const target = ast.is === "name" || ast.is === "member" ? toTarget(program, expr) : undefined;
  if (!target && ast.is === "member" && isNone(expr.type))
    return { local: program.addVariable("unknown", UNKNOWN, `${ast.at.id}`) };
  const readOnly = target && "value" in target && !scope.body.isSnippet ? READ_ONLY.get(target.value) : undefined;
  if (!target || readOnly || ("local" in target && !variableOf(program, target))) {
    const isField = ast.is === "member" && program.cardMembers.has(ast.name);
    const hint = isField
      ? `A field that changes is declared under the card's \`state\`, and belongs to one card.`
      : "Only values, a card's `state` and names bound by `let` can.";
    fail(ast.at, "wrong-type", `${quote(ast.source)} cannot be changed.`, readOnly ?? hint);
  }
  const variable = variableOf(program, target);
  // Naming it here was no read.
  if (variable) variable.reads--;
  return target;
}

/** The target that an expression reads. Over a list, it is that of each item. */
function toTarget(program: Program, expr: Expr): Target | undefined {
  if (expr.op === "local") return { local: expr.local };
  if (expr.op === "value") return { value: expr.value, ...(expr.of && { of: expr.of }) };
  if (expr.op === "==" && expr.args[0].op === "value" && expr.args[0].value === builtInValue("face_up"))
    return toTarget(program, expr.args[0]);
  const each = expr.op === "map" && toTarget(program, expr.body);
  if (expr.op !== "map" || !each || !("value" in each) || !each.of) return undefined;
  if (each.of.op === "local" && each.of.local === expr.item) return { ...each, of: expr.list };
  const holders: Expr = { ...expr, type: flatListOf(each.of.type), body: each.of };
  return { ...each, of: each.of.type.is === "team" ? op("distinct", holders.type, holders) : holders };
}

/** The local of that name in this body. It is a new one if there is none that can hold `type`. */
export function bindLocal(scope: Scope, name: string, at: Span, type: Type): number {
  const { program, body, sealed } = scope;
  checkName(name, at);
  if (name === "me" || [...chain(scope.bound)].some((binding) => binding.name === name)) {
    fail(at, "duplicate", `${quote(name)} already means something here.`, "Pick another name.");
  }
  let local = body.locals.get(name);
  if (local === undefined || (sealed && local < sealed.firstLocal) || !program.localVariables.get(local)?.admit(type)) {
    local = program.addVariable(name, type, `${body.key} ${name} ${at.id}`);
    body.locals.set(name, local);
    program.bindings.set(local, program.symbols.define("local", name, at));
  }
  program.symbols.use(program.bindings.get(local) ?? program.parameters.get(local), at);
  noteWrite(program, { local });
  return local;
}

export function noteWrite(program: Program, target: Target): void {
  const variable = variableOf(program, target);
  if (variable) variable.writes++;
}

/** The declared value that `as` or `choose` names, unless a local has that name. */
export function declaredTarget(scope: Scope, { text, at }: Text): Target | undefined {
  const declared = scope.body.locals.has(text) ? undefined : scope.program.names.get(text);
  if (declared?.is !== "value") return undefined;
  scope.program.symbols.refer("value", text, at);
  const target = toTarget(
    scope.program,
    readHeld(scope.program, declared, () => readMe(scope, at, text)),
  );
  const variable = target && variableOf(scope.program, target);
  if (variable) variable.reads--;
  return target;
}

/** Where a step puts a result of this type under `name`, and the steps that must follow it. */
export function receive(scope: Scope, name: Text, type: Type, at: Span): { into: Target; then: Step[] } {
  const { program, sealed, body } = scope;
  const outer = body.locals.get(name.text);
  const isShared =
    sealed && outer !== undefined && outer < sealed.firstLocal && program.localVariables.get(outer)?.admit(type);
  const target = isShared ? { local: outer } : declaredTarget(scope, name);
  if (!target) return { into: { local: bindLocal(scope, name.text, name.at, type) }, then: [] };

  const variable = variableOf(program, target);
  const fits = variable?.admit(type);
  if (!fits && isList(typeOf(program, target))) variable?.admit(flatListOf(type));
  noteWrite(program, target);
  if (fits && !sealed) return { into: target, then: [] };
  const local = sealed ? bindLocal(scope, name.text, name.at, type) : program.addLocal(name.text, type);
  const copy = assign(
    target,
    convert(program, readLocal(program, local), typeOf(program, target)) ??
      cannotHold(program, name.text, name.at, target, type),
    at,
  );
  sealed?.later.push(copy);
  sealed?.borrowed.set(name.text, outer);
  return { into: { local }, then: sealed ? [] : [copy] };
}

export function cannotHold(program: Program, name: string, at: Span, target: Target, type: Type): never {
  if (program.report.excused.has(name)) failQuietly();
  const start = isList(type) ? "[]" : type.is === "flag" ? "false" : "none";
  const message = `${quote(name)} holds ${describeType(typeOf(program, target))}, and cannot hold ${describeType(type)}.`;
  return fail(
    at,
    "wrong-type",
    message,
    `If it should, declare it with \`start: ${start}\`. Otherwise use another name.`,
  );
}
