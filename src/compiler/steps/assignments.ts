import type { Expr } from "../../rules/expression.ts";
import { isList, isOnHeap } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Assignment, Step, Target, ValueTarget } from "../../rules/step.ts";
import { builtInValue } from "../../rules/tables.ts";
import { elementType, FLAG, isMixed, itemType, NUMBER, TEXT, type Type, UNKNOWN } from "../../rules/types.ts";
import { lower, lowerAs, parse } from "../expressions/lower.ts";
import { findMember, readHeld } from "../expressions/members.ts";
import { demand } from "../expressions/mismatch.ts";
import { operand } from "../expressions/operators.ts";
import { lowerWord } from "../expressions/tallies.ts";
import { lowerOrPhrase } from "../expressions/text.ts";
import { arithmetic, assign, block, choice, none, number, op } from "../program/build.ts";
import { asList, convert } from "../program/convert.ts";
import { asCard, asPlayer } from "../program/lists.ts";
import { checkName, type Program } from "../program/program.ts";
import { chain, readMe, type Scope } from "../program/scope.ts";
import { isTally, tallyOf } from "../program/tallies.ts";
import { describeStored, describeType, flatListOf, isNone, isPooled, isUnknown, PHRASE } from "../program/types.ts";
import { fail, failQuietly } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast, Statement } from "../syntax/ast.ts";
import { parseStatement } from "../syntax/parser.ts";
import type { Text } from "../yaml/nodes.ts";

export function statement(scope: Scope, node: Text, at: Span): Step {
  const { program } = scope;
  const parsed = parseStatement(node);
  if (parsed.is === "let") {
    const { name, value } = parsed;
    const expr = lowerOrPhrase(scope, value);
    const target = { local: bindLocal(scope, name.name, name.at, expr.type) };
    return assign(target, demand(program, expr, typeOf(program, target), value), at);
  }
  const entry = entryOf(scope, parsed.target);
  if (entry) return assignEntry(scope, entry, parsed, at);
  const both = targetsOfEither(scope, parsed.target);
  const steps = (both ?? [lowerTarget(scope, parsed.target)]).map((target) => {
    const to = assigned(scope, target, parsed.how, parsed.target, parsed.value);
    noteWrite(program, target);
    return assign(target, to, at, parsed.how);
  });
  return both ? block(steps, at) : steps[0];
}

/** `target.life`, where the target is a card or a player, and both have a `life`. */
function targetsOfEither(scope: Scope, ast: Ast): Target[] | undefined {
  const { program } = scope;
  if (ast.is !== "member" || !program.cardMembers.has(ast.name) || !program.names.has(ast.name)) return undefined;
  const of = lower(scope, ast.of);
  const targets = (isMixed(of.type) ? [asCard, asPlayer] : []).flatMap((only) => {
    const member = findMember(program, program.lift(of, only), ast.name, { at: ast.nameAt });
    return (member && toTarget(member)) ?? [];
  });
  return targets.length > 0 ? targets : undefined;
}

/** `purse[wood]` or `purse.wood`: a tally that can be changed, and one of its words. */
function entryOf(scope: Scope, ast: Ast): [tally: Ast, word: Ast] | undefined {
  if ((ast.is !== "index" && ast.is !== "member") || !isTally(itemType(lower(scope, ast.of).type))) return undefined;
  return [ast.of, ast.is === "index" ? ast.index : { is: "quoted", name: ast.name, at: ast.nameAt, source: ast.name }];
}

/** Changes one number of a tally as any number is changed, by adding the difference. */
function assignEntry(
  scope: Scope,
  [tally, key]: [Ast, Ast],
  { how, value }: Statement & { is: "assign" },
  at: Span,
): Step {
  const { program } = scope;
  const target = lowerTarget(scope, tally);
  const type = typeOf(program, target);
  const word = lowerWord(scope, type, key);
  const amount = lowerAs(scope, value, NUMBER);
  const add = (to: Target, words: Expr, change: Expr): Step =>
    assign(to, tallyOf(program, words, change) ?? none(type), at, "+=");
  noteWrite(program, target);
  if (how === "+=" || how === "-=")
    return add(target, word, how === "+=" ? amount : arithmetic("-", number(0), amount, at));

  const [keep, given] = program.keep("amount", amount, at);
  const each = (items: Expr, step: (item: Expr) => Step): Step =>
    isList(items.type) ? program.forEach("it", items, at, (item) => [step(item)]) : step(items);
  const set = (one: Target): Step =>
    each(word, (which) => {
      const before = op(
        "amount",
        NUMBER,
        "local" in one ? program.readLocal(one.local) : program.readValue(one.value, one.of),
        which,
      );
      return add(one, which, arithmetic("-", how === "=" ? given : arithmetic("*", before, given, at), before, at));
    });
  return block(
    [keep, "value" in target && target.of ? each(target.of, (of) => set({ ...target, of })) : set(target)],
    at,
  );
}

/** What is put into the target, as the target's type, which widens to hold it. */
function assigned(scope: Scope, target: Target, how: Assignment, targetAst: Ast, ast: Ast): Expr {
  const { program } = scope;
  const before = typeOf(program, target);
  if (how === "*=") return factor(scope, target, targetAst, ast);
  let expr = isUnknown(before) || before === PHRASE ? lowerOrPhrase(scope, ast, before) : lower(scope, ast, before);
  if ("value" in target && itemType(expr.type) === PHRASE)
    expr = program.lift(expr, (item) => demand(program, item, TEXT, ast));
  if ("value" in target && target.value === builtInValue("face_up")) {
    return isNone(expr.type) ? none(NUMBER) : choice(demand(program, expr, FLAG, ast), number(1), number(0));
  }
  const variable = program.variableOf(target);
  // A local that named a zone, and is now given cards, holds cards.
  const namedZone = "local" in target && (before.is === "place" || isPooled(before));
  if (namedZone && (how !== "=" || itemType(expr.type).is === "card"))
    variable?.become(asList(program, none(before)).type);
  const isAmount = expr.type.is === "number" || isTally(expr.type);
  const holdsList = isList(typeOf(program, target)) || (isNone(before) && how !== "=" && !isAmount);
  if (holdsList || isPooled(expr.type)) expr = operand(program, expr, none(typeOf(program, target)));
  if (isTally(before)) expr = demand(program, expr, before, ast);
  widen(program, target, expr.type);

  const type = typeOf(program, target);
  if ("value" in target && program.rules.values[target.value].per === "card" && isOnHeap(type)) {
    const hint = isList(type) ? `Take one item: ${verbatim(`first(${ast.source})`)}.` : "Keep it in a value.";
    fail(ast.at, "wrong-type", `A card's state cannot be ${describeStored(type)}.`, hint);
  }
  if (how !== "=" && !isList(type) && type.is !== "number" && !isTally(type)) {
    fail(
      targetAst.at,
      "wrong-type",
      `${quote(how)} changes a number or a list, and ${quote(targetAst.source)} is ${describeType(type)}.`,
      "Set it with `=`.",
    );
  }
  const converted = convert(program, expr, type);
  if (converted) return converted;
  // A value that is declared without a start holds a number, which may not be what was meant.
  const isNumberValue = how === "=" && "value" in target && type.is === "number" && !isUnknown(type);
  if (isNumberValue && !isList(expr.type) && !isTally(expr.type) && expr.type.is !== "place")
    cannotHold(program, targetAst.source, ast.at, target, expr.type);
  return demand(program, expr, type, ast);
}

/** What holds words or items, and is now given text or lists of them, holds those. */
function widen(program: Program, target: Target, type: Type): boolean {
  const variable = program.variableOf(target);
  variable?.mix(type);
  if (!variable || variable.admit(type)) return variable !== undefined;
  const [held, given] = [elementType(variable.type), elementType(type)];
  const holdsMore = given.is === "text" ? held.is === "word" : isList(given) && given.of.is === held.is;
  const isWider = holdsMore && isList(type) === isList(variable.type);
  if (isWider && !program.inference.closed) variable.become(type);
  return variable.admit(type);
}

function factor(scope: Scope, target: Target, { source, at }: Ast, ast: Ast): Expr {
  const { program } = scope;
  if (!isTally(typeOf(program, target)) && !program.variableOf(target)?.admit(NUMBER)) {
    const message = `\`*=\` changes a number, and ${quote(source)} is ${describeType(typeOf(program, target))}.`;
    fail(at, "wrong-type", message, "Set it with `=`.");
  }
  return lowerAs(scope, ast, NUMBER);
}

/** The amount is numbers by word if the purses hold such. */
export function pay(scope: Scope, spec: StepSpec<"pay">, at: Span): Step {
  const sides = [spec.from, spec.to].flatMap((node) => (node ? parse(scope, node) : []));
  if (sides.length === 0)
    fail(at, "missing-key", "`pay` needs `from`, `to` or both.", "Name a value, such as `from: coins`.");
  const type = sides.map((side) => itemType(lower(scope, side).type)).find(isTally) ?? NUMBER;
  const amount = lowerAs(scope, parse(scope, spec.pay), type);
  return {
    do: "pay",
    amount,
    ...(spec.from && { from: purse(scope, spec.from, isTally(type) ? type : NUMBER) }),
    ...(spec.to && { to: purse(scope, spec.to, isTally(type) ? amount.type : NUMBER) }),
    at,
  };
}

function purse(scope: Scope, node: Text, type: Type): ValueTarget {
  const ast = parse(scope, node);
  const isPlayer = itemType(lower(scope, ast).type).is === "player";
  const target = isPlayer || entryOf(scope, ast) ? undefined : lowerTarget(scope, ast);
  if (target && "value" in target && scope.program.variableOf(target)?.admit(type)) return target;
  return fail(
    ast.at,
    "wrong-type",
    `${quote(ast.source)} is not a value that holds ${describeType(type)}.`,
    entryOf(scope, ast)
      ? "Name the whole value, and say the word in the amount: `pay: 2 * wood`."
      : `Name the value that pays or is paid, such as ${quote(isPlayer ? `${ast.source}.coins` : "rival.coins")}.`,
  );
}

export function typeOf({ rules }: Program, target: Target): Type {
  return ("local" in target ? rules.locals[target.local] : rules.values[target.value]).type;
}

const READ_ONLY = new Map([
  [builtInValue("active"), "Use the step `next`."],
  [builtInValue("eliminated"), "Use the steps `eliminate` and `restore`."],
  [builtInValue("turn"), "It counts turns by itself. Declare a value of your own."],
]);

function lowerTarget(scope: Scope, ast: Ast): Target {
  const { program } = scope;
  const expr = lower(scope, ast);
  const target = ast.is === "name" || ast.is === "member" ? toTarget(expr) : undefined;
  if (!target && ast.is === "member" && isNone(expr.type))
    return { local: program.addVariable("unknown", UNKNOWN, `${ast.at.id}`) };
  const value = target && "value" in target ? target.value : -1;
  if (value === program.rules.host)
    fail(
      ast.at,
      "wrong-type",
      "A card's `host` is set by moving it.",
      "Use `move` with `onto`, or with `to` to take it off.",
    );
  const readOnly = scope.body.isSnippet ? undefined : READ_ONLY.get(value);
  if (!target || readOnly || ("local" in target && !program.variableOf(target))) {
    fail(ast.at, "wrong-type", `${quote(ast.source)} cannot be changed.`, readOnly ?? whatCanChange(scope, ast));
  }
  const variable = program.variableOf(target);
  // Lowering it counted a read, but it is only written.
  if (variable) variable.reads--;
  return target;
}

function whatCanChange({ program }: Scope, ast: Ast): string {
  const member = ast.is === "member" && program.cardMembers.get(ast.name);
  if (!member) return "Only values, a card's `state` and names bound by `let` can.";
  if ("field" in member) return "A field that changes is declared under the card's `state`, and belongs to one card.";
  return `Each card on the table has its own. Say where they lie, as in \`hand.${ast.name}\` or \`top(pile).${ast.name}\`.`;
}

/** The target that an expression reads. Over a list, it is that of each item. */
function toTarget(expr: Expr): Target | undefined {
  if (expr.op === "local") return { local: expr.local };
  if (expr.op === "value") return { value: expr.value, ...(expr.of && { of: expr.of }) };
  if (expr.op === "==" && expr.args[0].op === "value" && expr.args[0].value === builtInValue("face_up"))
    return toTarget(expr.args[0]);
  const each = expr.op === "map" && toTarget(expr.body);
  if (expr.op !== "map" || !each || !("value" in each) || !each.of) return undefined;
  if (each.of.op === "local" && each.of.local === expr.item) return { ...each, of: expr.list };
  const holders: Expr = { ...expr, type: flatListOf(each.of.type), body: each.of };
  return { ...each, of: each.of.type.is === "team" ? op("distinct", holders.type, holders) : holders };
}

/** The local of that name in this body. It is a new one if there is none that can hold `type`. */
function bindLocal(scope: Scope, name: string, at: Span, type: Type): number {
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

function noteWrite(program: Program, target: Target): void {
  const variable = program.variableOf(target);
  if (variable) variable.writes++;
}

/** The declared value that `as` or `choose` names, unless a local has that name. */
export function declaredTarget(scope: Scope, { text, at }: Text): Target | undefined {
  const declared = scope.body.locals.has(text) ? undefined : scope.program.names.get(text);
  if (declared?.is !== "value") return undefined;
  scope.program.symbols.refer("value", text, at);
  const held = readHeld(scope.program, declared, () => readMe(scope, at, text));
  const target = toTarget(held);
  const variable = target && scope.program.variableOf(target);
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

  const variable = program.variableOf(target);
  const fits = widen(program, target, type);
  if (!fits && isList(typeOf(program, target))) variable?.admit(flatListOf(type));
  noteWrite(program, target);
  if (fits && !sealed) return { into: target, then: [] };
  const local = sealed ? bindLocal(scope, name.text, name.at, type) : program.addLocal(name.text, type);
  const converted = convert(program, program.readLocal(local), typeOf(program, target));
  const copy = assign(target, converted ?? cannotHold(program, name.text, name.at, target, type), at);
  sealed?.later.push(copy);
  sealed?.borrowed.set(name.text, outer);
  return { into: { local }, then: sealed ? [] : [copy] };
}

function cannotHold(program: Program, name: string, at: Span, target: Target, type: Type): never {
  if (program.report.excused.has(name)) failQuietly();
  const start = isList(type) ? "[]" : type.is === "flag" ? "false" : "none";
  const message = `${quote(name)} holds ${describeType(typeOf(program, target))}, and cannot hold ${describeType(type)}.`;
  const total = isList(type) && itemType(type).is === "number" ? ", whose `sum` is their total" : "";
  const hint = `If it should, declare it with \`start: ${start}\`. Otherwise use another name${total}.`;
  return fail(at, "wrong-type", message, hint);
}
