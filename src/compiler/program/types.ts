import { isList } from "../../rules/layout.ts";
import {
  CARD_OR_PLAYER,
  DIRECTIONS,
  isMixed,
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
  words: ReadonlySet<string>;
  /** What each word is worth where a number is needed, if the file says. */
  numbers?: ReadonlyMap<string, number>;
}

export const DIRECTION: Scalar = { is: "word", domain: 0 };
export const ANSWER: Scalar = { is: "word", domain: 1 };
/** Free text for a message. No expression can spell it. */
export const PHRASE: Scalar = { is: "word", domain: 2 };

/** The domains that word types refer to by number. */
export class Domains {
  private readonly all: Domain[] = [
    { name: "direction", words: new Set(DIRECTIONS) },
    { name: "answer", words: new Set(["yes", "no"]) },
    { name: "phrase", words: new Set() },
  ];

  private readonly listings = new Map<string, Scalar>();

  /** A new type of word. */
  add(name: string, words: Iterable<string>, numbers?: Domain["numbers"]): Scalar {
    return { is: "word", domain: this.all.push({ name, words: new Set(words), numbers }) - 1 };
  }

  /** The one type of just these words, which has no name of its own. */
  listing(words: readonly string[]): Scalar {
    const name = `[${words.join(", ")}]`;
    const type = this.listings.get(name) ?? this.add(name, words);
    this.listings.set(name, type);
    return type;
  }

  of(type: Type): Domain {
    const item = itemType(type);
    return item.is === "word" && item.domain !== undefined ? this.all[item.domain] : { name: "word", words: new Set() };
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
    if (a.is === "tally" && b.is === "tally") {
      const words = [...new Set([...a.words, ...b.words])];
      return words.length === a.words.length ? a : { is: "tally", words };
    }
    if (a.is !== "word") return isMixed(b) && !isMixed(a) ? b : a;
    const [mine, theirs] = [this.of(a), this.of(b)];
    const all = mine === theirs ? mine.words : new Set([...mine.words, ...theirs.words]);
    if (all.size === mine.words.size) return a;
    return all.size === theirs.words.size ? b : this.add(`${mine.name} or ${theirs.name}`, all);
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

export function isNested(type: Type): boolean {
  return isList(type) && isList(type.of);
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
  text: ["text", "texts"],
  tally: ["numbers by word", "numbers by word"],
  list: ["a list", "lists"],
};

export function describeType(type: Type): string {
  if (isUnknown(type)) return isNone(type) ? "none" : "an empty list";
  if (isMixed(type) && !isNested(type)) return isList(type) ? "a list of cards and players" : "a card or a player";
  if (isNested(type)) return `a list of lists of ${NOUNS[itemType(type).is][1]}`;
  return isList(type) ? `a list of ${NOUNS[type.of.is][1]}` : NOUNS[type.is][0];
}

/** For what a card's state cannot be. */
export function describeStored(type: Type): string {
  return NOUNS[type.is][0];
}

/**
 * What one pass over the file learns for the next. A value that starts as `none` or `[]` gets its type from what is
 * put into it, and the file may read it before that, so the compiler goes over the file until nothing is new.
 */
export class Inference {
  readonly domains = new Domains();
  readonly types = new Map<string, Type>();
  /** Words that choices declare. */
  readonly words = new Map<string, Scalar>();
  /** Lists of words that a pass found no declaration of. */
  readonly undeclared = new Set<string>();
  /** Fields that read like `2 wood, 1 ore`, and that the rules use as numbers by word. */
  readonly tallyFields = new Set<string>();
  /** Parameters that some call gives a card or a player. */
  readonly mixedParams = new Set<string>();
  /** Something was compiled on less than is now known. */
  stale = false;
  /** The rules are settled, and only snippets are being added. */
  closed = false;
}

/** The type of a local, a value or a formula's result, which widens to hold all that is put into it. */
export class Variable {
  reads = 0;
  writes = 0;
  /** It came after the rules were settled, like the result of a formula that only a test calls. */
  private readonly isOfSnippet: boolean;

  constructor(
    private readonly inference: Inference,
    private readonly key: string,
    private readonly entry: { type: Type },
  ) {
    this.isOfSnippet = inference.closed;
    entry.type = inference.types.get(key) ?? entry.type;
  }

  get type(): Type {
    return this.entry.type;
  }

  /** Whether it can hold `type` without a conversion, once widened. */
  admit(type: Type): boolean {
    const wider = this.inference.domains.join(this.type, type);
    if (wider && wider !== this.type && (!this.inference.closed || (this.isOfSnippet && this.reads === 0))) {
      if (this.reads > 0 || wider.is !== this.type.is) this.inference.stale ||= this.reads + this.writes > 0;
      this.entry.type = wider;
      this.inference.types.set(this.key, wider);
    }
    return wider !== undefined;
  }

  /** What holds players, and is now given cards and players, holds both. */
  mix(type: Type): void {
    if (!isMixed(type) || itemType(this.type).is !== "player" || this.inference.closed) return;
    this.become(isList(this.type) ? listOf(CARD_OR_PLAYER) : CARD_OR_PLAYER);
  }

  /** Changes its type outright, for the next pass. */
  become(type: Type): void {
    this.entry.type = type;
    this.inference.types.set(this.key, type);
    this.inference.stale = true;
  }
}
