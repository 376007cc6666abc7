/** The type of a datum. `layout.ts` says how each is stored. */
export type Type = Scalar | ListType;

export interface ListType {
  is: "list";
  of: Type;
}

/** A flag is 0 or 1. A word, player, team, kind or place is its position in its table, counted from 1. */
export type Scalar =
  /** What is `unknown` has only ever been `none`. It fits anywhere, and is a number until its use says otherwise. */
  | { is: "number"; unknown?: true }
  /** `domain` numbers the set of words that it may be. Only the compiler needs that set. */
  | { is: "word"; domain?: number }
  /**
   * A plain zone or one cell. `zone` is set where it can only belong to that zone. A list of `pooled` places, such as
   * `players.hand`, reads as all their cards.
   */
  | { is: "place"; zone?: number; pooled?: true }
  /** A card is one physical piece, and its kind is what is printed on it. A `mixed` one may be a player instead. */
  | { is: "card"; mixed?: true }
  | { is: "flag" | "player" | "team" | "kind" }
  | Compound;

/** One thing to the language, but stored as a list is. */
export type Compound =
  /** Any characters, such as a player types. Empty text is none. */
  | { is: "text" }
  /** Numbers by word. `words` are those that the file writes for it, in the order in which views list them. */
  | { is: "tally"; words: string[] };

export type TallyType = Extract<Compound, { is: "tally" }>;

export const NUMBER: Scalar = { is: "number" };
export const FLAG: Scalar = { is: "flag" };
export const PLAYER: Scalar = { is: "player" };
export const TEAM: Scalar = { is: "team" };
export const KIND: Scalar = { is: "kind" };
export const CARD: Scalar = { is: "card" };
export const CARD_OR_PLAYER: Scalar = { is: "card", mixed: true };
export const TEXT: Scalar = { is: "text" };
export const PLACE: Scalar = { is: "place" };
/** The type of `none`. */
export const UNKNOWN: Scalar = { is: "number", unknown: true };

export function listOf(type: Type): ListType {
  return { is: "list", of: type };
}

/** The type of the scalars in it, however deep they lie. */
export function itemType(type: Type): Scalar {
  return type.is === "list" ? itemType(type.of) : type;
}

/** What a list holds, which may be lists. Anything else counts as a list of itself. */
export function elementType(type: Type): Type {
  return type.is === "list" ? type.of : type;
}

/** Whether cards and players are mixed in it. */
export function isMixed(type: Type): boolean {
  const item = itemType(type);
  return item.is === "card" && item.mixed === true;
}

/** The zone that its places belong to, if there can be only one. */
export function zoneOf(type: Type): number | undefined {
  const item = itemType(type);
  return item.is === "place" ? item.zone : undefined;
}

/** `null` is `none`. A list, a text or a tally is the numbers that it is stored as. No constant holds one in another. */
export type Constant = number | null | number[];

/** The first words of every game, clockwise. A hexagon lacks north and south. */
export const DIRECTIONS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
] as const;
