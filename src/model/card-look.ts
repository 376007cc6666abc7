import type { RichText } from "./rich-text.ts";
import type { Datum } from "./view.ts";

/** What `look.cards` says of some cards. A slot that is missing is filled as if the file had said nothing. */
export interface CardLook {
  /** The width and the height, in millimetres. */
  size?: [number, number];
  /** These three give a colour, a path, and a path or else a symbol. */
  color?: RichText;
  picture?: RichText;
  art?: RichText;
  /** The path of a font. */
  font?: string;
  /** Side by side. */
  top?: Caption[];
  foot?: Caption[];
  /** One under another. */
  text?: Caption[];
  boxes?: CardBox[];
  /** One line, for terminals and crowded tables. */
  short?: RichText;
  /** Fields that are shown as worked out, rather than as the view has them. */
  values?: Record<string, CardTerm>;
  back?: CardBack;
}

export interface Caption {
  show: RichText;
  if?: CardTerm;
}

export interface CardBox extends Caption {
  /** Left, top, width and height, in per cent of the card. */
  at: [number, number, number, number];
  /** The largest size of its text, in points. */
  size?: number;
  font?: string;
  align?: "left" | "center" | "right";
  /** These give the colour of its text, the colour behind that, and a path. */
  color?: RichText;
  fill?: RichText;
  picture?: RichText;
}

/** What is seen of a hidden card. */
export interface CardBack {
  size?: [number, number];
  picture?: string;
  /** A colour, or else a word to write on it. */
  word?: string;
}

/** A condition or a sum, over a card's `field`s and the game's `value`s as a view has them. */
export type CardTerm =
  { is: "constant"; value: Datum } | { is: "field" | "value"; name: string } | { is: TermOperator; of: CardTerm[] };

export type TermOperator =
  | ("not" | "and" | "or" | "if" | "else")
  | ("==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "has")
  | ("+" | "-" | "*" | "/" | "%" | "min" | "max" | "list");
