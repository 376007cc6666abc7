import type { CardBack, CardLook } from "./card-look.ts";
import type { BoardInfo, ZoneInfo } from "./game-info.ts";
import type { IconLook } from "./icons.ts";
import type { Phrases } from "./phrases/index.ts";
import type { RichText } from "./rich-text.ts";
import type { CellView, Face } from "./view.ts";
import { spaced } from "./words.ts";

/** How a game looks, on every screen and on paper. Every player gets it, so it names no card. */
export interface Presentation {
  templates: Template[];
  /** Finds a card's template by its name: see `templateOf`. */
  lookup: number[][];
  /** Which of a cell's values are drawn, and as what. */
  cell: Slots;
  /** One for each of the game's zones, in their order. */
  zones: ZoneLook[];
  /** Where the designer wants things in the middle of the table, and in front of each player. */
  table: LayoutArea[];
  player: LayoutArea[];
  /** What players read in place of the file's own names: see `labelOf`. */
  names: Record<string, string>;
  /** The values that are more than a name and a number. */
  values: Record<string, ValueLook>;
  /** The values that may hold what a player has typed. */
  texts?: string[];
  phrases: Phrases;
  /** The designer's own icons, by name. */
  icons: Record<string, IconLook>;
  /** By the word that a view gives for the back of a hidden card. */
  backs: Record<string, CardBack>;
  seats: SeatLook[];
  /** The colour of the table. */
  felt?: string;
  /** `#rrggbb` for words in lower case. These come before the colours that CSS names. */
  colors: Record<string, string>;
  suits: Suit[];
  ranks: Rank[];
  /** The edges of tiles that are drawn as a line, and those that are the ground under all others. */
  terrain: { ways: string[]; grounds: string[] };
  /** Shapes are made of hexagons, as the boards are. */
  hasHexShapes?: boolean;
  /** The fields that a hand is sorted by, each with its values in order. */
  order: { field: string; values: string[] }[];
}

/** A token has a colour of its own, and a piece takes its owner's. A shape is a piece that covers several cells. */
export type Form = "card" | "playing-card" | "token" | "piece" | "tile" | "die" | "shape";

export interface Template {
  form: Form;
  slots: Slots;
  /** The designer's own, from `look.cards`. */
  look?: CardLook;
}

/** For each part of a drawing, the field that fills it. Every other field is written out, with its name. */
export type Slots = Partial<Record<Slot, string>>;

export type Slot =
  | ("color" | "symbol" | "text" | "image" | "back" | "cost")
  | ("suit" | "rank")
  | ("faces" | "face")
  | ("edges" | "facing" | "shape");

export interface ZoneLook {
  layout: ZoneInfo["layout"];
  /**
   * A `hand` is a row that not all see. Named cells without positions are `sites`, or a `sheet` if each player has them.
   * The cells of a `plan` lie where the designer put them.
   */
  style: "plain" | "hand" | BoardInfo["shape"] | "sites" | "sheet" | "plan";
  /** The form of the things that lie there unseen. */
  hidden: Form;
  /** What they show. */
  back?: CardBack;
  /** It is drawn only while there is something to choose in it. */
  isTucked?: boolean;
  /** The fields that its cards are sorted by, in place of the order of a hand. */
  order?: Presentation["order"];
  /** Cards that agree in this field lie in one stack. */
  by?: string;
  /** How many places are outlined while they are empty. */
  room?: number;
  /** Of the board, or of the mat under the zone. */
  color?: string;
  /** Each player is shown with the number of their pieces here. */
  isCounted?: boolean;
  /** Every board has one. */
  surface?: Surface;
}

/** How a board is drawn. */
export interface Surface {
  /** `points` are the crossings of lines, and `bare` cells leave it to the picture. */
  cells: "squares" | "checkered" | "points" | "circles" | "triangles" | "hexagons" | "bare";
  /** It is a growing table of hexagons, on which each row lies half a cell further right. */
  isSlanted?: true;
  picture?: string;
  /** Where the designer put the cells. */
  plan?: Plan;
  /** What is written over each column, in place of the rulers or the cells' names. */
  labels?: string[];
  /** What each cell says, of its own values or of the first card on it. */
  says?: RichText;
  /** Which way the pieces on one cell line up. */
  stack?: "inward" | "up" | "down";
  /** The board on whose cells this one's pieces are drawn, as marks. */
  over?: string;
  /** The slots whose cards are drawn first in this zone's columns. */
  upon?: string;
}

/** A board laid flat, measured in cells from its top left corner. */
export interface Plan {
  width: number;
  height: number;
  /** It is measured in shares of the picture, and so takes the picture's proportions. */
  stretches?: boolean;
  /** The middle of each cell, and its size if that is not 1. A cell that the designer left out is `null`. */
  spots: ({ x: number; y: number; size?: number } | null)[];
}

/** The rectangle of a layout that one zone or value fills. Rows and columns count from 0. */
export interface LayoutArea {
  name: string;
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export interface ValueLook {
  /** A `track` has a lane for each player. A `badge` goes to the player whom the value names. */
  as: "number" | "dice" | "counters" | "track" | "badge" | "nothing";
  icon?: string;
  color?: string;
  /** The most that it can be. */
  of?: number;
}

/** Whether this zone's cards are drawn at the start of another's columns. */
export function liesBeneath({ zones }: Presentation, name: string): boolean {
  return zones.some(({ surface }) => surface?.upon === name);
}

/** What players read for the name of a zone, a cell, a value, a field, a role or a team. */
export function labelOf({ names }: Pick<Presentation, "names">, name: string): string {
  if (Object.hasOwn(names, name)) return names[name];
  // An edge such as `c3_ne` is one word.
  return /^[a-z]+\d+_[nsew]{1,2}$/.test(name) ? name : spaced(name);
}

export interface SeatLook {
  /** Missing in a game without roles. */
  role?: string;
  color: string;
  /** A letter or a shape, so that colour is never the only difference between players. */
  mark: string;
}

export interface Suit {
  /** What a file may call it, in lower case. */
  names: string[];
  sign: string;
  color: string;
}

export interface Rank {
  names: string[];
  /** What the card's corner says. */
  sign: string;
  /** What a court card has in its middle. */
  figure?: string;
}

/**
 * Finds a template without a list of names, by a cascade of hash tables. A table holds a template's index where all the
 * names that fall there share it, and otherwise -1, which leads to the next table. Any name at all leads to some
 * template, so the tables cannot be read back as a list.
 */
export function templateOf({ templates, lookup }: Presentation, name: string): Template {
  for (const [level, table] of lookup.entries()) {
    const found = table[bucketOf(name, level, table.length)];
    if (found >= 0) return templates[found];
  }
  return templates[0];
}

/** Where a name falls in one table of the cascade. */
export function bucketOf(name: string, level: number, size: number): number {
  let hash = level + 1;
  for (let at = 0; at < name.length; at++) {
    hash = Math.imul(hash ^ name.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) % size;
}

/** What would be in the game's box. It names every card, so it goes to paper and never to a player. */
export interface Components {
  name: string;
  presentation: Presentation;
  /** The seats' names. */
  seats: string[];
  kinds: { face: Face; back?: string; copies: Copies }[];
  /** `holder` names the player or team whose board it is. */
  boards: { name: string; holder?: string; board: BoardInfo; cells: CellView[] }[];
}

/** How many of a kind a game needs: in all, and for each owner, where 0 is nobody. */
export interface Copies {
  total: number;
  byOwner: number[];
}
