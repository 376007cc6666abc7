import type { Expr } from "../../rules/expression.ts";
import type { Modifier } from "../../rules/tables.ts";
import { CARD, FLAG, NUMBER } from "../../rules/types.ts";
import { lowerAs, read } from "../expressions/lower.ts";
import { and, flag } from "../program/build.ts";
import type { Member, Program } from "../program/program.ts";
import { bind, bindItem, newScope, type Scope } from "../program/scope.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import type { ModifierSpec } from "../schema/cards.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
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
  const { item, list } = parseLoop(spec.for);
  const card = program.addLocal(item.name, CARD);
  const carrier = kind === undefined ? undefined : { kind, self: program.addLocal("this", CARD) };
  let scope = newScope(program, "modifier", program.ownerOr(program.readLocal(carrier?.self ?? card)));
  if (carrier) scope = bind(scope, "this", program.readLocal(carrier.self));
  scope = bind(scope, item.name, program.readLocal(card), item.at);

  const change = parseStatement(spec.change);
  if (change.is === "let" || change.target.is !== "member" || change.target.of.source !== item.name) {
    fail(
      spec.change.at,
      "bad-value",
      `A modifier changes a number on ${quote(item.name)}.`,
      `Write it like ${verbatim(`${item.name}.power += 1`)}.`,
    );
  }
  return {
    changes: numberOnCards(program, change.target),
    ...(carrier && { carrier }),
    name: spec.name?.text ?? program.rules.kinds[(kind ?? 0) - 1]?.name ?? "the rules",
    card,
    if: and(spec.if ? read(scope, spec.if, FLAG) : flag(true), isAmong(scope, item, program.readLocal(card), list)),
    how: change.how,
    amount: lowerAs(scope, change.value, NUMBER),
    at: positionOf(spec),
  };
}

/** Tests the one card against each `where`, rather than building the list. */
function isAmong(scope: Scope, item: AstOf<"name">, card: Expr, list: Ast): Expr {
  if (list.is !== "where")
    return lowerAs(scope, { ...list, is: "binary", operator: "in", left: item, right: list }, FLAG);
  return and(
    isAmong(scope, item, card, list.list),
    lowerAs(bindItem(scope, list.item ?? "it", card, list.itemAt), list.body, FLAG),
  );
}

function numberOnCards({ cardMembers, rules, symbols, report }: Program, { name, nameAt }: AstOf<"member">): Member {
  const isNumber = (member: Member): boolean =>
    ("field" in member ? rules.fields[member.field] : rules.values[member.value]).type.is === "number";
  const member = cardMembers.get(name);
  symbols.mention("field", name, nameAt);
  if (member && isNumber(member)) return member;
  if (report.excused.has(name)) failQuietly();
  const numbers = [...cardMembers].filter(([, other]) => isNumber(other)).map(([key]) => key);
  const hint = respellOrList(nameAt, name, numbers) ?? "Give the cards such a field.";
  return fail(nameAt, "unknown-name", `No card has a number called ${quote(name)}.`, hint);
}
