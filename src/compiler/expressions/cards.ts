import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import { CARD, FLAG, itemType, NUMBER } from "../../rules/types.ts";
import { equal, flag, none } from "../program/build.ts";
import { callFormula } from "../program/callables.ts";
import { cardsIn, placeOfCard } from "../program/lists.ts";
import type { Program, Row } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { rewrite } from "../remedies.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { findLocal } from "./names.ts";
import { completable, listPicks } from "./picks.ts";

/** The cases of a `switch` on what a card carries, and the expression that gives a card's case. */
interface Cases<T> {
  cases: { value: T; row: Row }[];
  on(card: Expr): Expr;
}

/** Numbers the different things that kinds carry, in a hidden field. Those of one `identity` share a case. */
export function casesOf<T>(
  program: Program,
  name: string,
  carried: (row: Row, kind: number) => T | undefined,
  identity: (value: T) => unknown = (value) => value,
): Cases<T> {
  const numbers = new Map<unknown, number>();
  const cases: Cases<T>["cases"] = [];
  const constants = program.rows.map((row, index) => {
    const value = carried(row, index + 1);
    if (value === undefined) return null;
    const key = identity(value);
    if (!numbers.has(key)) numbers.set(key, cases.push({ value, row }));
    return numbers.get(key) ?? null;
  });
  const field = program.field(`case ${name}`, "kind", NUMBER, () => constants);
  return { cases, on: (card) => program.readField(field, card) };
}

/** Whether the test of the case `on` holds. It is false where there is no such case. */
export function testCase(on: Expr, cases: Expr[]): Expr {
  return equal({ op: "switch", type: FLAG, on, cases }, flag(true));
}

export function readThis(scope: Scope): Expr {
  return findLocal(scope, "this") ?? none(CARD);
}

/** Kinds share a case if they share their `pick`, `if` and `do`. */
export function useCases(program: Program): Cases<Row["spec"]> {
  const ids = new Map<unknown, number>();
  const id = (node: unknown): number => ids.get(node) ?? ids.set(node, ids.size).size - 1;
  const identity = (spec: Row["spec"]): string => [spec.pick, spec.if, spec.do].map(id).join();
  return casesOf(program, "use", ({ spec }) => spec, identity);
}

/** Whether the card's picks can be made so that its `if` holds. */
export function usable(scope: Scope, card: Expr, at: Span): Expr {
  const { program } = scope;
  program.uses.use = true;
  return callFormula(scope, { name: "card.usable", at, args: [["this", card]] }, (inner) => {
    const { on, cases } = useCases(program);
    const tests = cases.map(({ row }) => {
      const own = { ...inner, body: { ...inner.body, key: `${inner.body.key} ${row.name}` } };
      return program.report.attempt(() => completable(own, listPicks(row.spec.pick), row)) ?? flag(false);
    });
    return testCase(on(readThis(inner)), tests);
  });
}

/** The name of the row that a kind was made from, which is its own unless `every` multiplied that row. */
export function family(program: Program, kind: Expr): Expr {
  const names = program.rows.map((row) => row.family ?? row.name);
  const field = program.once("family", () => {
    const constants = names.map((name) => program.literals.id(name));
    const type = program.domains.add("family", names);
    return program.rules.fields.push({ name: "family", per: "kind", type, constants, shown: false }) - 1;
  });
  return program.readField(field, kind);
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
  const message = `${one} and ${other} have different names, though both are of the row ${quote(row)}.`;
  const say = (text: string) =>
    `For the same row, write ${verbatim(text)}. For the very same card, write ${verbatim(exactly)}.`;
  const hint = rewrite(ast.at, `${byRow(left, 0)} ${ast.operator} ${byRow(right, 1)}`, say);
  program.report.warn(ast.at, "impossible", message, hint);
}

/** `card` of `card.name`, and `it` of a bare `name`. */
function ownerOfName(ast: Ast): string | undefined {
  if (ast.is === "member" && ast.name === "name") return ast.of.source;
  return ast.is === "name" && ast.name === "name" ? "it" : undefined;
}

/** The cards that lie on this one. It is nothing in a game that puts no card `onto` another. */
export function carries(program: Program, card: Expr): Expr | undefined {
  const { host } = program.rules;
  if (host === undefined) return undefined;
  return program.where(cardsIn(placeOfCard(card)), (other) => equal(program.readValue(host, other), card));
}
