import { isList } from "../../rules/layout.ts";
import {
  DIRECTIONS,
  itemType,
  type ListType,
  listOf,
  PLACE,
  type Scalar,
  type Type,
  zoneOf,
} from "../../rules/types.ts";

/** The words that something may be, in their order. */
export interface Domain {
  name: string;
  spellings: ReadonlySet<string>;
}

export const DIRECTION: Scalar = { is: "word", domain: 0 };
export const ANSWER: Scalar = { is: "word", domain: 1 };
/** Free text for a message. No expression can spell it. */
export const PHRASE: Scalar = { is: "word", domain: 2 };

/** The domains that word types refer to by number. */
export class Domains {
  private readonly all: Domain[] = [
    { name: "direction", spellings: new Set(DIRECTIONS) },
    { name: "answer", spellings: new Set(["yes", "no"]) },
    { name: "phrase", spellings: new Set() },
  ];

  /** A new type of word. */
  add(name: string, spellings: Iterable<string>): Scalar {
    return { is: "word", domain: this.all.push({ name, spellings: new Set(spellings) }) - 1 };
  }

  of(type: Type): Domain {
    const item = itemType(type);
    return item.is === "word" && item.domain !== undefined
      ? this.all[item.domain]
      : { name: "word", spellings: new Set() };
  }

  /** The least type that holds both without any conversion. It is `a` itself if that will do. */
  join(a: Type, b: Type): Type | undefined {
    if (isNone(b)) return a;
    if (isNone(a)) return b;
    if (isList(a) && isList(b)) {
      const of = this.join(a.of, b.of);
      return of === a.of ? a : of && listOf(of);
    }
    if (a.is !== b.is) return undefined;
    if (a.is === "place" && a.zone !== undefined && a.zone !== zoneOf(b))
      return a.pooled ? { is: "place", pooled: true } : PLACE;
    if (a.is !== "word") return a;
    const [mine, theirs] = [this.of(a), this.of(b)];
    const all = mine === theirs ? mine.spellings : new Set([...mine.spellings, ...theirs.spellings]);
    if (all.size === mine.spellings.size) return a;
    return all.size === theirs.spellings.size ? b : this.add(`${mine.name} or ${theirs.name}`, all);
  }
}

/** Whether it is the type of `none`. */
export function isNone(type: Type): boolean {
  return type.is === "number" && type.unknown === true;
}

/** Whether it is the type of `none`, or of a list that has had nothing put into it. */
export function isUnknown(type: Type): boolean {
  return isNone(itemType(type));
}

export function isPooled(type: Type): boolean {
  return isList(type) && type.of.is === "place" && type.of.pooled === true;
}

/** A list into which data of this type are spliced. */
export function flatListOf(type: Type): ListType {
  return isList(type) ? type : listOf(type);
}

const NOUNS: Record<Type["is"], [one: string, many: string]> = {
  number: ["a number", "numbers"],
  flag: ["true or false", "flags"],
  word: ["a word", "words"],
  player: ["a player", "players"],
  team: ["a team", "teams"],
  kind: ["a card's name", "card names"],
  card: ["a card", "cards"],
  place: ["a zone or cell", "zones or cells"],
  list: ["a list", "lists"],
};

export function describeType(type: Type): string {
  if (isUnknown(type)) return isNone(type) ? "none" : "an empty list";
  return isList(type) ? `a list of ${NOUNS[type.of.is][1]}` : NOUNS[type.is][0];
}
