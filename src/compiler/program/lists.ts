import type { Expr } from "../../rules/expression.ts";
import { CARD, elementType, FLAG, isMixed, KIND, listOf, PLACE, PLAYER, type Scalar } from "../../rules/types.ts";
import { constant, none, op } from "./build.ts";
import { flatListOf } from "./types.ts";

// Makers of expressions over lists, cards and seats.

export const any = (list: Expr): Expr => op("any", FLAG, list);
export const contains = (list: Expr, item: Expr): Expr => op("contains", FLAG, list, item);
export const single = (item: Expr): Expr => op("list", flatListOf(item.type), item);
/** A list of this one list. */
export const only = (list: Expr): Expr => op("only", listOf(list.type), list);
export const first = (list: Expr): Expr => op("first", elementType(list.type), list);
export const last = (list: Expr): Expr => op("last", elementType(list.type), list);
export const cardsIn = (place: Expr): Expr => op("cards", listOf(CARD), place);
export const pieces = (): Expr => op("pieces", listOf(CARD));
export const seatsFrom = (player: Expr): Expr => op("seats", listOf(PLAYER), player);

export const allSeats = (): Expr => seatsFrom(none(PLAYER));
/** Of what may be a card or a player: the card, and the player. One of them is none. */
export const asCard = (expr: Expr): Expr => (isMixed(expr.type) ? op("as", CARD, expr) : expr);
export const asPlayer = (mixed: Expr): Expr => op("as", PLAYER, mixed);
export const kindOf = (card: Expr): Expr => op("kind", KIND, asCard(card));
export const placeOfCard = (card: Expr): Expr => op("place", PLACE, asCard(card));

/** The list of all that a table holds, such as the teams. */
export function allOf(type: Scalar, table: unknown[]): Expr {
  const ids = table.map((_, index) => index + 1);
  return constant(listOf(type), ids);
}
