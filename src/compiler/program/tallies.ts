import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { itemType, listOf, type Scalar, type TallyType, type Type } from "../../rules/types.ts";
import { constant, number, op } from "./build.ts";
import { kindOf, single } from "./lists.ts";
import type { Program } from "./program.ts";

// Makers of numbers by word.

/** That of a tally whose words only play will tell. */
export const ANY_TALLY: TallyType = { is: "tally", words: [] };

export function isTally(type: Type): type is TallyType {
  return type.is === "tally";
}

/** The type of a tally's words. If the file writes none for it, they are the names of cards. */
export function keyType({ domains, rules }: Program, { words }: TallyType): Scalar {
  return domains.listing(words.length > 0 ? words : rules.kinds.map(({ name }) => name));
}

/** A word as it is, and a card or a kind as the word that spells its name. */
export function asWord(program: Program, expr: Expr): Expr | undefined {
  const { literals, rules } = program;
  if (expr.type.is === "word") return expr;
  if (expr.type.is !== "card" && expr.type.is !== "kind") return undefined;
  const names = () => rules.kinds.map(({ name }) => literals.id(name));
  const field = program.field("name as a word", "kind", keyType(program, ANY_TALLY), names);
  return program.readField(field, expr.type.is === "card" ? kindOf(expr) : expr);
}

/** So many for each of these words, cards or kinds. */
export function tallyOf(program: Program, items: Expr, times = number(1)): Expr | undefined {
  const item = itemType(items.type);
  if (item.is !== "word" && item.is !== "card" && item.is !== "kind") return undefined;
  if (items.op === "constant") {
    const names = [items.constant ?? []].flat().flatMap((id) => program.literals.of(item, id) ?? []);
    const type: TallyType = { is: "tally", words: [...new Set(names)] };
    const ids = names.map((name) => program.literals.id(name));
    return op("tally", type, constant(listOf(keyType(program, type)), ids), times);
  }
  const words = program.lift(items, (each) => asWord(program, each) ?? each);
  const known = item.is === "word" && program.domains.of(item) !== program.domains.of(keyType(program, ANY_TALLY));
  const type: TallyType = known ? { is: "tally", words: [...program.domains.of(item).words] } : ANY_TALLY;
  return op("tally", type, isList(words.type) ? words : single(words), times);
}

export function totalOf(type: Type, ...tallies: Expr[]): Expr {
  return op("total", type, op("list", listOf(type), ...tallies));
}

/** A tally as a list, in which each word comes as often as its number says. */
export function spread(program: Program, tally: Expr): Expr {
  return isTally(tally.type) ? op("spread", listOf(keyType(program, tally.type)), tally) : tally;
}
