// Makers of expressions and steps about how things lie at a free table.
import type { Expr } from "../../rules/expression.ts";
import { listPlaces } from "../../rules/places.ts";
import type { Span } from "../../rules/span.ts";
import type { Assignment, Step } from "../../rules/step.ts";
import type { LieValues } from "../../rules/tables.ts";
import { listOf, PLACE } from "../../rules/types.ts";
import type { Zone } from "../../rules/zone.ts";
import { and, assign, constant, equal } from "./build.ts";
import { cardsIn, contains, placeOfCard, single } from "./lists.ts";
import type { Program } from "./program.ts";

export function lieOf(program: Program, part: keyof LieValues, card: Expr): Expr {
  return program.readValue(indexOf(program, part), card);
}

export function setLie(program: Program, part: keyof LieValues, of: Expr, to: Expr, at: Span, how?: Assignment): Step {
  return assign({ value: indexOf(program, part), of }, to, at, how);
}

/** On a surface, the things at the same point as the card. Anywhere else, all that are in its place. */
export function pileOf(program: Program, card: Expr): Expr {
  const isSame = (part: "x" | "y", other: Expr): Expr => equal(lieOf(program, part, other), lieOf(program, part, card));
  return program.where(cardsIn(placeOfCard(card)), (other) => and(isSame("x", other), isSame("y", other)));
}

export function isZone({ rules }: Program, place: Expr, fits: (zone: Zone) => boolean): Expr {
  const places = listPlaces(rules).flatMap(({ zone }, index) => (fits(rules.zones[zone]) ? index + 1 : []));
  return contains(constant(listOf(PLACE), places), place);
}

/** Shows the cards to the player, who goes on seeing them until they are moved or mixed. */
export function looking(program: Program, cards: Expr, player: Expr, at: Span): Step[] {
  return [{ do: "reveal", cards, to: single(player), at }, setLie(program, "privy", cards, player, at)];
}

function indexOf({ rules }: Program, part: keyof LieValues): number {
  return (rules.lie as LieValues)[part];
}
