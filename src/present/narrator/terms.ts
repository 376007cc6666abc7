// How the log speaks of cards, places and values.

import type { EventOf, HeldValue } from "../../model/observation.ts";
import { type Cast, datumTerm, indexName, locate, phrase, type Term } from "../../model/wording.ts";

/** More cards or places than this are counted, and not named. */
const MOST_NAMED = 8;

/** What an event says by itself. Neighbours with an equal `key` and cause make a run, which is said once. */
export interface EventLine<Event> {
  alone: Term;
  key?: unknown;
  together?(run: Event[]): Term;
  /** Who did it, if the sentence says so. */
  doer?: Term;
  /** It is news of its own, and never folded under what came before. */
  stands?: boolean;
}

/** For a line that is said in one way, however long its run. */
export function joining<Event>(event: Event, key: unknown, together: (run: Event[]) => Term): EventLine<Event> {
  return { alone: together([event]), key, together };
}

/** "2 × Copper, Estate and a card", or "the 2♠". Cards in a row keep their order, and dice go by what they show. */
export function cardsTerm(
  told: Pick<EventOf<"move">, "cards" | "from" | "to" | "inRow" | "areDice">,
  cast: Cast,
): Term {
  const { cards, inRow, areDice } = told;
  const seen = cards.filter((card) => card !== null);
  if (areDice) {
    const dice = phrase("common.dice", { count: cards.length });
    return seen.length > 0 ? phrase("common.showing", { dice, faces: seen.map(({ face }) => String(face)) }) : dice;
  }
  if (cards.length === 1 && seen.length === 1) return cardTerm(seen[0].name, cast);
  const counts = new Map<string, number>();
  for (const { name } of seen) counts.set(name, (counts.get(name) ?? 0) + 1);
  const noun = nounIn(told.from ?? told.to, cast);
  if (counts.size > MOST_NAMED) return phrase(noun, { count: cards.length });
  const named =
    inRow && seen.length <= MOST_NAMED
      ? seen.map(({ name }) => ({ card: name }))
      : [...counts].map(([card, count]) => (count > 1 ? phrase("common.copies", { card: { card }, count }) : { card }));
  const hidden = cards.length - seen.length;
  return hidden > 0 ? [...named, phrase(noun, { count: hidden })] : named;
}

/** What the unnamed things in a place are counted as. */
function nounIn(place: string | undefined, cast: Cast): `common.${"cards" | "tiles" | "pieces"}` {
  const form = place && cast.presentation?.zones?.[cast.zones.indexOf(locate(place, cast).zone)]?.hidden;
  return form === "tile"
    ? "common.tiles"
    : ["piece", "token", "shape"].includes(form ?? "")
      ? "common.pieces"
      : "common.cards";
}

export function cardTerm(card: string, cast: Cast): Term {
  return indexName(card, cast) ? phrase("log.theCard", { card: { card } }) : { card };
}

/** "a1, b1, c1 and 13 more". The cells of one player's board name that board once. */
export function placesTerm(ids: string[], cast: Cast): Term {
  const places = [...new Set(ids)].map((place) => ({ place, ...locate(place, cast) }));
  const terms = places.map(({ place, zone, owner, cell }, at) => {
    const isSameBoard = owner && zone === places[at - 1]?.zone && isSame(owner, places[at - 1].owner);
    return isSameBoard && cell ? { name: cell } : { place };
  });
  return terms.length > MOST_NAMED ? [...terms.slice(0, 3), phrase("common.more", { count: terms.length - 3 })] : terms;
}

/** Null for one of the game's own values. */
export function holderOf({ holder, ofTeam, card, index }: HeldValue): Term {
  if (holder === undefined) return null;
  if (typeof holder === "number") return ofTeam ? { team: holder } : { player: holder };
  if (card === undefined && index !== undefined)
    return phrase("prompt.hiddenAt", { number: index + 1, place: { place: holder } });
  return card === undefined ? { place: holder } : phrase("common.cardIn", { card: { card }, place: { place: holder } });
}

/** A number of a player, a team or the game. */
export function isCount({ holder, from, to }: EventOf<"value">): boolean {
  return typeof holder !== "string" && typeof from === "number" && typeof to === "number";
}

export function nowOf({ now, to }: EventOf<"value">): Term {
  return now ?? datumTerm(to);
}

export function repeated(sentence: Term, count: number): Term {
  return count === 1 ? sentence : phrase(count === 2 ? "log.twice" : "log.times", { sentence, count });
}

export function isSame(one: Term | undefined, other: Term | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function has<Key extends string>(term: Term | undefined, key: Key): term is Extract<Term, Record<Key, unknown>> {
  return typeof term === "object" && term !== null && key in term;
}
