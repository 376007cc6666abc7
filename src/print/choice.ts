// Which of the things in the box are wanted.
import { likelyMeant } from "../files/problem.ts";
import { fieldOf, valueText } from "../present/runs.ts";
import type { Item } from "./items.ts";
import { PrintError } from "./problems.ts";

export interface Choice {
  /** Each is a name, a group, a zone, a sort such as `tokens`, or `field=value`. Commas divide several. */
  only?: string[];
  except?: string[];
  /** How many of each card and piece, in place of the file's. */
  copies?: number;
}

export function chosen(items: Item[], { only = [], except = [], copies }: Choice): Item[] {
  const [wanted, unwanted] = [only, except].map((terms) => new Set(terms.flatMap((term) => matching(items, term))));
  return items
    .filter((item) => (only.length === 0 || wanted.has(item)) && !unwanted.has(item))
    .map((item) => (copies !== undefined && item.thing ? { ...item, copies } : item));
}

const plain = (text: string): string =>
  text
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ");

/** From the narrowest sense of a word to the widest. The first that finds anything is meant. */
const SENSES: ((item: Item) => (string | undefined)[])[] = [
  ({ name, thing }) => [name, thing?.face.name],
  ({ is }) => [is === "rules" ? is : `${is}s`],
  ({ group }) => [group],
  ({ piles = [] }) => piles.map(({ zone }) => zone),
];

function matching(items: Item[], term: string): Item[] {
  const wanted = plain(term);
  for (const sense of SENSES) {
    const found = items.filter((item) => sense(item).some((word) => word !== undefined && plain(word) === wanted));
    if (found.length > 0) return found;
  }
  const parts = term.split(",").filter((part) => part.trim());
  if (parts.length > 1) return parts.flatMap((part) => matching(items, part));

  const [, field, value] = /^([^=]+)=(.*)$/s.exec(wanted) ?? [];
  const valuesOf = ({ thing }: Item): string[] => {
    const name = Object.keys(thing?.face ?? {}).find((each) => plain(each) === field?.trim());
    return thing && name ? [fieldOf(thing.face, name)].flat().map(valueText) : [];
  };
  const found = items.filter((item) => valuesOf(item).some((each) => plain(each) === value.trim()));
  if (found.length > 0) return found;
  const known = items.flatMap((item) => (field ? valuesOf(item) : SENSES.flatMap((sense) => sense(item))));
  const meant = likelyMeant(
    (value ?? term).trim(),
    [...new Set(known)].filter((word) => word !== undefined),
  );
  throw new PrintError(
    field ? `No card or piece has "${term.trim()}".` : `Nothing in the game is called "${term.trim()}".`,
    meant
      ? `Did you mean "${field ? `${field}=` : ""}${meant}"?`
      : "Give a card's name, a group, a zone or field=value, or one of cards, tiles, tokens, boards and rules.",
    true,
  );
}
