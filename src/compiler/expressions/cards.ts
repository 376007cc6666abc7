import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import { CARD, FLAG, itemType, NUMBER } from "../../rules/types.ts";
import { and, any, count, equal, flag, iterate, none, op, readField } from "../program/build.ts";
import { callFormula } from "../program/callables.ts";
import type { Program, Row } from "../program/program.ts";
import { bind, type Scope } from "../program/scope.ts";
import { rewrite } from "../remedies.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import { type Ast, type AstOf, mentions } from "../syntax/ast.ts";
import { positionOf, type Text } from "../yaml/nodes.ts";
import { parse, read } from "./lower.ts";
import { findLocal } from "./names.ts";
import { listPicks, lowerPick, type PickKeys } from "./picks.ts";
/** A hidden field that numbers the different things that kinds carry, for a `switch`. Kinds that share one share a case. */
export function caseField<T>(
  program: Program,
  name: string,
  carried: (kind: number) => T | undefined,
  identity: (value: T) => unknown,
): { field: number; cases: { value: T; row: Row }[] } {
  const numbers = new Map<unknown, number>();
  const cases: { value: T; row: Row }[] = [];
  const constants = program.rows.map((row, index) => {
    const value = carried(index + 1);
    if (value === undefined) return null;
    const key = identity(value);
    if (!numbers.has(key)) numbers.set(key, cases.push({ value, row }));
    return numbers.get(key) ?? null;
  });
  return { field: program.field(`case ${name}`, "kind", NUMBER, () => constants), cases };
}

export function readThis(scope: Scope): Expr {
  return findLocal(scope, "this") ?? none(CARD);
}

/** Kinds share a case if they share their `pick`, `if` and `do`. */
export function useCases(program: Program): { field: number; cases: { row: Row }[] } {
  const ids = new Map<unknown, number>();
  const id = (node: unknown): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  return caseField(
    program,
    "use",
    (kind) => program.rows[kind - 1].spec,
    (spec) => [spec.pick, spec.if, spec.do].map(id).join(),
  );
}

/** Whether the card's picks can be made so that its `if` holds. */
export function usable(scope: Scope, card: Expr, at: Span): Expr {
  const { program } = scope;
  program.uses.use = true;
  return callFormula(scope, { name: "card.usable", at, args: [["this", card]] }, (inner) => {
    const { field, cases } = useCases(program);
    const tests = cases.map(
      ({ row }) =>
        program.report.attempt(() => completable(ownScope(inner, row), listPicks(row.spec.pick), row)) ?? flag(false),
    );
    return equal(
      { op: "switch", type: FLAG, on: readField(program, field, readThis(inner)), cases: tests },
      flag(true),
    );
  });
}

function ownScope(scope: Scope, row: Row): Scope {
  return { ...scope, body: { ...scope.body, key: `${scope.body.key} ${row.name}` } };
}

/** Looks ahead: an optional pick counts as left out, and a pick of several needs enough items. */
export function completable(scope: Scope, picks: [Text, PickKeys][], row: Row): Expr {
  const { program } = scope;
  if (picks.length === 0) return row.spec.if ? read(scope, row.spec.if, FLAG) : flag(true);
  const [[name, spec], ...rest] = picks;
  const pick = lowerPick(scope, name, spec);
  const onward = (picked: Expr): Expr => completable(bind(scope, name.text, picked, name.at), rest, row);
  if (!pick.count)
    return pick.optional ? onward(none(itemType(pick.from.type))) : any(iterate(program, "where", pick.from, onward));
  const later = [row.spec.if, spec.from, ...rest.flatMap(([, keys]) => [keys.from, keys.count])];
  const reader = later.find((node) => node && mentions(parse(scope, node), name.text));
  if (reader && !program.names.has(name.text)) {
    fail(
      positionOf(reader),
      "wrong-type",
      `On a card, only \`do\` can read ${quote(name.text)}, which is a pick of several.`,
      "Pick the items one by one, or use an action.",
    );
  }
  const least =
    pick.count === "all" || pick.repeats ? any(pick.from) : op(">=", FLAG, count(program, pick.from), pick.count.min);
  return and(pick.optional ? flag(true) : least, onward(none(pick.from.type)));
}

/** The name of the row that a kind was made from, which is its own unless `every` multiplied that row. */
export function family(program: Program, kind: Expr): Expr {
  const names = program.rows.map((row) => row.family ?? row.name);
  const field = program.once("family", () => {
    const constants = names.map((name) => program.spellings.id(name));
    const type = program.domains.add("family", names);
    return program.rules.fields.push({ name: "family", per: "kind", type, constants, shown: false }) - 1;
  });
  return readField(program, field, kind);
}

/** `red Skip` and `blue Skip` both match `name == Skip`, so an author may expect their names to be equal. */
export function warnOfEqualNames(program: Program, ast: AstOf<"binary">, sides: Expr[]): void {
  const [left, right] = [ast.left, ast.right].map(ownerOfName);
  if (!left || !right || sides.some((side) => side.op === "constant" || itemType(side.type).is !== "kind")) return;
  const row = [...program.families].find((name) => Number(program.groups.get(name)?.length) > 1);
  if (row === undefined) return;
  const [one, other] = (program.groups.get(row) ?? []).map((kind) => quote(program.rows[kind - 1].name));
  const byRow = (cards: string, side: number): string =>
    ast.operator === (side === 0 ? "has" : "in") ? `collect(${cards} by family(it))` : `family(${cards})`;
  const exactly = `${left} ${ast.operator} ${ast.right.source}`;
  program.report.warn(
    ast.at,
    "impossible",
    `${one} and ${other} have different names, though both are of the row ${quote(row)}.`,
    rewrite(
      ast.at,
      `${byRow(left, 0)} ${ast.operator} ${byRow(right, 1)}`,
      (text) => `For the same row, write ${quote(text)}. For the very same card, write ${quote(exactly)}.`,
    ),
  );
}

/** `card` of `card.name`, and `it` of a bare `name`. */
function ownerOfName(ast: Ast): string | undefined {
  if (ast.is === "member" && ast.name === "name") return ast.of.source;
  return ast.is === "name" && ast.name === "name" ? "it" : undefined;
}
