// Every guess at how a game should look, made from its rules alone.

import { colorNamed } from "../../model/color.ts";
import type { BoardInfo } from "../../model/game-info.ts";
import type { Form, Presentation, SeatLook, Slots, Surface, Template, ZoneLook } from "../../model/presentation.ts";
import { squaresOf } from "../../model/shape.ts";
import type { Face } from "../../model/view.ts";
import { BUILT_IN_VALUES, builtInValue, type Rules, type Value } from "../../rules/tables.ts";
import { walk } from "../../rules/walk.ts";
import type { Zone } from "../../rules/zone.ts";

/** Softer than the colours that CSS has under these names, and with the words that tiles use for their ground. */
export const COLORS: Presentation["colors"] = Object.fromEntries(
  Object.entries({
    "#cf3f36": "red",
    "#287f46": "green",
    "#2b68c6": "blue",
    "#7d4cc2": "purple",
    "#ec9135": "orange",
    "#f3cb3a": "yellow",
    "#c23a9b": "magenta",
    "#22242a": "black",
    "#f7f4ec": "white",
    "#85573a": "brown",
    "#93c468": "field grass meadow plain",
    "#2f6f42": "forest wood",
    "#58a8e0": "water river stream sea lake",
    "#efe3c2": "road path",
    "#c9784e": "city town village wall",
    "#a98467": "hill",
    "#8d929b": "mountain rock stone gray grey",
    "#e6c877": "sand desert",
  }).flatMap(([color, words]) => words.split(" ").map((word) => [word, color])),
);

export const TERRAIN: Presentation["terrain"] = {
  ways: ["road", "path", "river", "stream", "rail", "track"],
  grounds: ["field", "grass", "meadow", "plain", "sand", "desert"],
};

/** In the order of a sorted hand, where the colours alternate. */
export const SUITS: Presentation["suits"] = [
  { names: ["clubs", "club", "♣"], sign: "♣", color: "#16181c" },
  { names: ["diamonds", "diamond", "♦"], sign: "♦", color: "#c62a26" },
  { names: ["spades", "spade", "♠"], sign: "♠", color: "#16181c" },
  { names: ["hearts", "heart", "♥"], sign: "♥", color: "#c62a26" },
];

export const RANKS: Presentation["ranks"] = [
  { names: ["a", "ace"], sign: "A" },
  { names: ["j", "jack"], sign: "J", figure: "♞" },
  { names: ["q", "queen"], sign: "Q", figure: "♛" },
  { names: ["k", "king"], sign: "K", figure: "♚" },
];

export const CELL_SLOTS: Slots = { color: "color", symbol: "symbol", text: "text", image: "image" };

const CARD_SLOTS: Slots = {
  ...CELL_SLOTS,
  ...{ back: "back", cost: "cost", faces: "faces", face: "face", edges: "edges", facing: "facing" },
};

const SEAT_COLORS = "#ff8266 #62b8ff #9adb63 #c9a0ff #ffc552 #ff93c9 #55dbc9 #d3b48c #aab4ff #e3e3e3".split(" ");
const SEAT_MARKS = "●○◆▲■▼◇△□▽";

const CARD_GROUP = /cards?$/i;
const TOKEN_GROUP = /(token|counter|marker|piece|pawn|peg|chip|cube|disc|stone|meeple|worker)s?$/i;
const DICE_VALUE = /(^|_)(dice|die|roll)$/;

/** A kind of card, and the zones where its copies start. */
export interface KindInBox {
  face: Face;
  group: string;
  starts: Zone[];
}

/** Dice, tiles and playing cards go by their fields. The rest of a group are cards if any one of it needs to be. */
export function guessForms(kinds: KindInBox[], zones: Zone[]): Form[] {
  const hasBoard = zones.some(({ board }) => board);
  const cardGroups = new Set(kinds.filter((kind) => needsCard(kind, hasBoard)).map(({ group }) => group));
  return kinds.map(({ face, group }) => {
    if (face.faces !== undefined) return "die";
    if (Array.isArray(face.edges) && [4, 6].includes(face.edges.length)) return "tile";
    if (typeof face.shape === "string" && !face.text && squaresOf(face.shape, hasOnlyHexagons(zones))) return "shape";
    if (suitIndex(String(face.suit)) >= 0 && face.rank !== undefined && !face.text && !face.image)
      return "playing-card";
    return cardGroups.has(group) ? "card" : face.color === undefined ? "piece" : "token";
  });
}

export function hasOnlyHexagons(zones: Zone[]): boolean {
  const lattices = zones.flatMap(({ board }) =>
    board && ["grid", "hex", "growing"].includes(board.shape) ? board : [],
  );
  return lattices.length > 0 && lattices.every(({ shape, hexagonal }) => shape === "hex" || hexagonal);
}

const UNWRITTEN = new Set(["name", ...Object.values(CARD_SLOTS)]);

function needsCard({ face, group, starts }: KindInBox, hasBoard: boolean): boolean {
  const written = Object.keys(face).filter((name) => !UNWRITTEN.has(name) && face[name] !== false).length;
  if (TOKEN_GROUP.test(group)) return Boolean(face.text) && written > 2;
  if (CARD_GROUP.test(group) || face.text || face.cost !== undefined || written > 2) return true;
  const isDealt = starts.some(({ see }) => see !== "all");
  if (hasBoard && !isDealt) return false;
  if (face.image) return true;
  // With little else to go by, a "pawn" is a piece and an "Ambush" is a card.
  const isCommonNoun = /^\p{Ll}/u.test(face.name);
  if (face.symbol) return written > (isCommonNoun ? 1 : 0);
  return written > 0 || (face.color !== face.name && (isDealt || !isCommonNoun));
}

function suitIndex(suit: string): number {
  return SUITS.findIndex(({ names }) => names.includes(suit.toLowerCase()));
}

const FORM_SLOTS: Partial<Record<Form, Slots>> = {
  "playing-card": { ...CARD_SLOTS, suit: "suit", rank: "rank" },
  shape: { ...CARD_SLOTS, shape: "shape" },
};

export function guessTemplate(form: Form): Template {
  return { form, slots: FORM_SLOTS[form] ?? CARD_SLOTS };
}

/** `forms` are those of the things that may lie there. */
export function guessZone(rules: Rules, zone: Zone, forms: ReadonlySet<Form>): ZoneLook {
  const { see, per, board, holds = Infinity } = zone;
  const layout = zone.layout ?? (see === "top" || see === "nobody" ? "pile" : "row");
  const style = guessStyle(zone, layout);
  const hasPlaces = style === "slots" || (style === "plain" && layout === "row");
  const isContested = per === "game" && holds === 1 && style in CELL_FORMS && changesHands(rules);
  // Names such as `c12` tell a player nothing, and would bury a large map.
  const isCoded =
    board?.shape === "map" && board.cells.length > MOST_CODES && board.cells.every(({ name }) => /\d$/.test(name));
  return {
    ...{ layout, style, hidden: guessHiddenForm(forms) },
    ...(hasPlaces && holds <= MOST_OUTLINES && { room: holds }),
    ...(isContested && { isCounted: true }),
    ...(board && { surface: { ...guessSurface(board, style), ...(isCoded && { labels: [] }) } }),
  };
}

const MOST_OUTLINES = 8;
const MOST_CODES = 40;

const CELL_FORMS: Partial<Record<ZoneLook["style"], Surface["cells"]>> = {
  grid: "checkered",
  track: "checkered",
  hex: "hexagons",
  map: "circles",
};

function guessSurface({ hexagonal, cells }: BoardInfo, style: ZoneLook["style"]): Surface {
  if (hexagonal) return { cells: "hexagons", isSlanted: true };
  return { cells: style === "grid" && cells.some(({ part }) => part) ? "squares" : (CELL_FORMS[style] ?? "squares") };
}

/** Where pieces turn to another player's colour, who has how many is the score. */
function changesHands({ routines, actions }: Rules): boolean {
  const assigned = new Set<number>();
  walk([routines, actions], (node) => {
    if ("do" in node && node.do === "set" && "value" in node.target) assigned.add(node.target.value);
  });
  return assigned.has(builtInValue("owner"));
}

function guessStyle({ per, see, board }: Zone, layout: ZoneLook["layout"]): ZoneLook["style"] {
  if (!board) return layout === "row" && per !== "game" && see !== "all" && see !== "top" ? "hand" : "plain";
  const isNamed = board.shape === "track" && board.cells.some(({ name }) => !/^\d+$/.test(name));
  return !isNamed ? board.shape : per === "player" ? "sheet" : "sites";
}

/** One form stands for all, so that the shape of a hidden thing tells nothing. */
function guessHiddenForm(forms: ReadonlySet<Form>): Form {
  const [only, other] = forms;
  if (only && !other) return only;
  if (forms.has("card") || forms.has("playing-card")) return "card";
  return forms.has("tile") ? "tile" : "token";
}

/** A role that is named for a colour has it, as `red` and `red_chief` do. */
export function guessSeats({ seats, hasRoles }: Rules, colors: Presentation["colors"]): SeatLook[] {
  const colorOf = (role: string): string | undefined =>
    colorNamed(colors, role) ?? colorNamed(colors, role.split(/[\s_]/)[0]);
  return seats.map((name, index) => ({
    ...(hasRoles && { role: name }),
    color: (hasRoles && colorOf(name)) || SEAT_COLORS[index % SEAT_COLORS.length],
    mark: [...name].length === 1 ? name.toUpperCase() : SEAT_MARKS[index % SEAT_MARKS.length],
  }));
}

/** The values that views may hold, apart from those of cards. */
export function shownValues({ values, readouts, formulas }: Rules): Pick<Value, "name" | "per" | "type">[] {
  return [
    ...values
      .slice(BUILT_IN_VALUES.length)
      .filter(({ per, internal, hidden }) => per !== "card" && !internal && !hidden),
    ...readouts.map(({ name, per, formula }) => ({ name, per, type: formulas[formula].body.type })),
  ];
}

export function shownStates({ values }: Rules): Value[] {
  return values
    .slice(BUILT_IN_VALUES.length)
    .filter(({ per, internal, hidden }) => per === "card" && !internal && !hidden);
}

export function textValues(rules: Rules): string[] {
  return [...shownValues(rules), ...shownStates(rules)].flatMap(({ name, type }) => (type.is === "text" ? name : []));
}

export function guessValues(rules: Rules): Presentation["values"] {
  const dice = shownValues(rules).filter(({ name }) => DICE_VALUE.test(name));
  return Object.fromEntries(dice.map(({ name }) => [name, { as: "dice" }]));
}

/** By suit, then rank. */
export function guessOrder(rules: Rules): Presentation["order"] {
  return ["suit", "rank"].map((name) => orderOf(rules, name));
}

/** Words keep the file's order, which says whether the ace is high. */
export function orderOf({ fields, words }: Rules, name: string): Presentation["order"][number] {
  const field = fields.find((each) => each.per === "kind" && each.name === name && each.shown);
  const ids = [...new Set(field?.constants.filter((constant) => typeof constant === "number"))];
  const values = field?.type.is === "word" ? ids.map((id) => words[id - 1]) : ids.sort((a, b) => a - b).map(String);
  return { field: name, values };
}
