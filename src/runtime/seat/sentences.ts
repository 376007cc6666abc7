import type { Cards, Result } from "../../model/view.ts";
import { series } from "../../model/words.ts";

/** More cards or places than this are counted in the log, and not named. */
const MOST_NAMED = 8;

/** "2 × Copper, Estate and a card". With `inOrder`, cards are not grouped. */
export function cardsPhrase(cards: readonly (string | undefined)[], inOrder = false): string {
  const names = cards.filter((name) => name !== undefined);
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  if (counts.size > MOST_NAMED) return `${cards.length} cards`;
  const isGrouped = !inOrder || names.length > MOST_NAMED;
  const parts = isGrouped ? [...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name)) : names;
  const hidden = cards.length - names.length;
  return series(hidden === 0 ? parts : [...parts, hidden === 1 ? "a card" : `${hidden} cards`]);
}

export function namesOf(cards: Cards): (string | undefined)[] {
  return cards.map((card) => card?.name);
}

/** "a1, b1, c1 and 13 more" */
export function placesPhrase(places: readonly (string | number)[]): string {
  const whole = [...new Set(places.map(String))];
  // The cells of one player's board name that board once.
  const boardOf = (name = ""): string => /^.*'s .* /.exec(name)?.[0] ?? "";
  const names = whole.map((name, at) =>
    boardOf(name) === boardOf(whole[at - 1]) ? name.slice(boardOf(name).length) : name,
  );
  return series(names.length > MOST_NAMED ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
}

export function rollSentence(who: string, dice: number[] | null): string {
  if (!dice) return `${who} rolls in secret`;
  const total = dice.reduce((sum, die) => sum + die, 0);
  return `${who} rolls ${dice.length === 2 ? `${dice.join(" + ")} = ${total}` : dice.join(", ")}`;
}

export function endSentence({ outcome, winners }: Result, names: readonly string[]): string {
  const who = series(winners.map((seat) => names[seat - 1]));
  if (outcome === "win") return `${who} ${winners.length === 1 ? "wins" : "win"}`;
  if (outcome === "tie") return winners.length > 0 ? `${who} tie` : "The game is drawn";
  return outcome === "defeat" ? "Everyone loses" : "The game reached its limit, and is unfinished";
}

/** For the start of a sentence. A cell such as `e4` keeps its spelling. */
export function capital(phrase: string): string {
  return phrase.replace(/^\p{Ll}(?!\p{L}?\d)/u, (letter) => letter.toUpperCase());
}
