import type { Expr } from "../../rules/expression.ts";
import { isList, isOnHeap } from "../../rules/layout.ts";
import type { Field, Modifier, Value } from "../../rules/tables.ts";
import { CARD, FLAG, itemType, listOf, NUMBER, PLAYER } from "../../rules/types.ts";
import { fieldVariable } from "../declarations/cards.ts";
import { lower, lowerAs, read } from "../expressions/lower.ts";
import { findName, namesInScope } from "../expressions/names.ts";
import { and, flag } from "../program/build.ts";
import type { Member, Program } from "../program/program.ts";
import { bind, bindItem, newScope, type Scope } from "../program/scope.ts";
import { describeType } from "../program/types.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import type { ModifierSpec } from "../schema/cards.ts";
import { isSlipFor, quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf, Binary, Statement } from "../syntax/ast.ts";
import { parseLoop, parseStatement } from "../syntax/parser.ts";
import { positionOf } from "../yaml/nodes.ts";

/** The file's modifiers first, then the cards' in the order of their kinds. */
export function compileModifiers(program: Program): void {
  const add = (spec: ModifierSpec, kind?: number): void => {
    program.report.attempt(() => program.rules.modifiers.push(compileModifier(program, spec, kind)));
  };
  for (const spec of program.spec.modifiers ?? []) add(spec);
  for (const [index, row] of program.rows.entries()) for (const spec of row.spec.modifiers ?? []) add(spec, index + 1);
}

function compileModifier(program: Program, spec: ModifierSpec, kind: number | undefined): Modifier {
  const change = parseStatement(spec.change);
  const loop = spec.for && parseLoop(spec.for);
  if (change.is === "let" || change.target.is !== "member" || (loop && change.target.of.source !== loop.item.name)) {
    const example = `${loop?.item.name ?? "this"}.power += 1`;
    const message = `A modifier changes something of ${loop ? quote(loop.item.name) : "cards or of players"}.`;
    const own = change.is !== "let" && !loop && program.names.get(change.target.source)?.is === "value";
    fail(spec.change.at, "bad-value", message, `Write it like ${verbatim(own ? `me.${spec.change.text}` : example)}.`);
  }
  const { target } = change;
  const { item, list } = loop ?? { item: { ...target.of, is: "name", name: SUBJECT }, list: target.of };
  const changes = findChanged(program, target);
  const isOfPlayers = "value" in changes && program.rules.values[changes.value].per === "player";
  const card = program.addLocal(item.name, isOfPlayers ? PLAYER : CARD);
  const subject = program.readLocal(card);
  const carrier = kind === undefined ? undefined : { kind, self: program.addLocal("this", CARD) };
  const me = isOfPlayers && !carrier ? subject : program.ownerOr(program.readLocal(carrier?.self ?? card));
  let scope = newScope(program, "modifier", me);
  if (carrier) scope = bind(scope, "this", program.readLocal(carrier.self));
  scope = bind(scope, item.name, subject, loop && item.at);

  return {
    changes,
    ...(carrier && { carrier }),
    name: spec.name?.text ?? program.rules.kinds[(kind ?? 0) - 1]?.name ?? "the rules",
    card,
    if: and(spec.if ? read(scope, spec.if, FLAG) : flag(true), isAmong(scope, item, subject, list)),
    ...readChange(scope, changes, change),
    at: positionOf(spec),
  };
}

/** What is changed where no `for` names it, and what it was before. No file can spell these. */
const [SUBJECT, BEFORE] = ["(changed)", "(before)"];

type Change = Statement & { is: "assign" };

function readChange(scope: Scope, changes: Member, change: Change): Pick<Modifier, "how" | "amount" | "before"> {
  const { program } = scope;
  const { target, how, value } = change;
  const entry = entryOf(program, changes);
  if (entry.type.is === "number" && how !== "*=") return { how, amount: lowerAs(scope, value, NUMBER) };
  if (how !== "=" && entry.type.is !== "number" && !isOnHeap(entry.type)) {
    const message = `${quote(how)} changes a number or a list, and ${quote(target.source)} is ${describeType(entry.type)}.`;
    fail(target.at, "wrong-type", message, "Set it with `=`, or write the field as a list: `[a, b]`.");
  }
  admitWords(scope, changes, value);
  const before = program.addLocal(entry.name, entry.type);
  const left = { ...target, is: "name", name: BEFORE } as const;
  const result: Ast = how === "=" ? value : { ...value, is: "binary", operator: how[0] as Binary, left, right: value };
  return { how: "=", amount: lowerAs(bind(scope, BEFORE, program.readLocal(before)), result, entry.type), before };
}

/** A modifier may bring words that no card has printed. One that is nearly a known name is left to be a slip. */
function admitWords(scope: Scope, changes: Member, value: Ast): void {
  const { program } = scope;
  const entry = entryOf(program, changes);
  const isBlank = "constants" in entry && isList(entry.type) && entry.constants.flat().every((item) => item === null);
  if (itemType(entry.type).is !== "word" && !isBlank) return;
  const known = [...namesInScope(scope), ...program.literals.all()];
  const words = (value.is === "list" ? value.items : [value]).flatMap((item) =>
    item.is === "name" && !findName(scope, item) && !known.some((name) => isSlipFor(item.name, name, 4))
      ? item.name
      : [],
  );
  if (words.length > 0) {
    const key = `${entry.name} ${words}`;
    program.inference.words.set(key, program.literals.declare(program.domains.add(key, words)));
  }
  const given = itemType(lower(scope, value, entry.type).type);
  const variable = "field" in changes ? fieldVariable(program, changes.field) : program.variableOf(changes);
  if (given.is !== "word" || !variable) return;
  variable.reads++;
  if (isBlank && itemType(entry.type).is !== "word") variable.become(listOf(given));
  else variable.admit(isList(entry.type) ? listOf(given) : given);
}

function entryOf({ rules }: Program, member: Member): Field | Value {
  return "field" in member ? rules.fields[member.field] : rules.values[member.value];
}

/** Tests the one card against each `where`, rather than building the list. */
function isAmong(scope: Scope, item: AstOf<"name">, card: Expr, list: Ast): Expr {
  if (list.is !== "where") {
    const operator = lower(scope, list, card.type).type.is === card.type.is ? "==" : "in";
    return lowerAs(scope, { ...list, is: "binary", operator, left: item, right: list }, FLAG);
  }
  return and(
    isAmong(scope, item, card, list.list),
    lowerAs(bindItem(scope, list.item ?? "it", card, list.itemAt), list.body, FLAG),
  );
}

/** A field or a state of cards, or else a value that each player has. */
function findChanged(program: Program, { name, nameAt }: AstOf<"member">): Member {
  const { cardMembers, names, rules, symbols, report } = program;
  const changeable = new Map<string, Member>();
  for (const [key, declared] of names)
    if (declared.is === "value" && rules.values[declared.value].per === "player")
      changeable.set(key, { value: declared.value });
  for (const [key, member] of cardMembers)
    if (!("value" in member && member.value === rules.host)) changeable.set(key, member);
  const member = changeable.get(name);
  symbols.mention(cardMembers.has(name) ? "field" : "value", name, nameAt);
  if (member) return member;
  if (report.excused.has(name)) failQuietly();
  const hint =
    respellOrList(nameAt, name, changeable.keys()) ?? "Give the cards such a field, or the players such a value.";
  return fail(nameAt, "unknown-name", `No card or player has anything called ${quote(name)} to change.`, hint);
}
