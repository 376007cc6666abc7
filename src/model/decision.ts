import type { Handling } from "./handling.ts";
import type { Face } from "./view.ts";

/** What the game is waiting for, as one seat may know it. */
export interface Decision {
  /** Rises with each new decision. */
  id: number;
  /** Who is still being waited for. */
  seats: number[];
  /** `one` player moves, `all` choose at once, the `first` to move gets it, or people press a key to end a `pause`. */
  mode: "one" | "all" | "first" | "pause";
  prompt?: string;
  /** A race's length in milliseconds. Free play is a race without one. */
  within?: number;
  /** What this seat may do, each with its first pick. Empty if it is not being waited for. */
  actions: ActionOffer[];
  /** What this seat may do at any time, waited for or not. These are no part of `actions` or `forced`. */
  anytime?: ActionOffer[];
  /** The `first` to respond gets it, but there is no clock, and reactions do not count. */
  isWindow?: true;
  /** This seat's only move, where everyone can tell that it is the only one: a screen may play it unasked. */
  forced?: string;
}

export interface ActionOffer extends Offer {
  name: string;
  /** What its button says, where that is not its name. */
  label?: string;
  /** It is a question of a `choose` or an `ask`, whose name is no verb. */
  isChoice?: boolean;
  /** The action's help text. */
  text?: string;
  /** Which of a free table's handlings it is. */
  handling?: Handling;
}

/** A move under construction, and what may come next. Every choice can be completed to a legal move. */
export interface Offer {
  /** The action's name and the picks so far. */
  words: string[];
  prompt: string;
  /** The move as text, if `words` is already a whole one. With `choices` too, the player may stop here or go on. */
  move?: string;
  /** The file's own label for ending the move here. */
  stop?: string;
  choices: Choice[];
  /** The file's own reason why anything else cannot be picked. */
  refusal?: string;
  /** Set while picking several items. A `max` of `NO_MAX` sets no limit. */
  count?: { picked: number; min: number; max: number };
  /** The next word is typed, and has at most so many characters. There are no `choices`. */
  typed?: { most: number };
  /** The next word may be any number in this range, and `choices` only suggest some. */
  between?: { min: number; max: number };
  /** For a pick among lists, such as melds: each list that the items so far are part of, as the words that it lacks. */
  lists?: string[][];
}

export const NO_MAX = 999;

export interface Choice {
  /** Append this to `words` to ask for the next offer. */
  word: string;
  label: string;
  /** The label with its action's verb, for where several actions are on offer: "steal from West". */
  button?: string;
  /** What the file says of this option, such as what it would score. */
  note?: string;
  /** The whole move, if this choice ends it. */
  move?: string;
  /** A card or a kind of card, if the seat sees it. */
  face?: Face;
  /** Where it is on the table. Identical cards are one choice with several spots. */
  spots: Spot[];
}

/** A card by its index in its place, a whole place, or a player. */
export type Spot = { place: string; index?: number } | { seat: number };
