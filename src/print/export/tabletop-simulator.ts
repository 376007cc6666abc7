// A saved object for Tabletop Simulator. The keys in capitals are those of its own files.
import { spaced } from "../../model/words.ts";
import type { Size } from "../../present/board.ts";
import { cardSize } from "../../present/drawing/marks.ts";
import { plainText, runsIn } from "../../present/runs.ts";
import type { Item, Pile, PlainDie } from "../items.ts";
import { type CardSheet, cardSheets, grouped, SHEET } from "./card-sheets.ts";
import { FileNames, slugOf } from "./file-names.ts";
import { type ExportedFile, imageOf } from "./files.ts";

/** An object that has yet to be given its place. `room` is its size on paper, and `scale` that of its model. */
interface Unplaced {
  state: { Name: string; [key: string]: unknown };
  room: Size;
  scale: number;
  isFaceDown?: boolean;
}

/** In the table's units, at a scale of 1: the length of a card, and the shorter side of a tile. */
const MODELS = { card: 3.06, tile: 2 };
const UNITS_A_POINT = MODELS.card / cardSize().height;
/** How far objects are spread before they begin another row, and the gap between them. */
const TABLE = { width: 36, gap: 0.8 };
const CARD_TYPES = { rounded: 0, rectangle: 1 };
const TILE_TYPES = { rectangle: 0, circle: 2 };
const DICE = [4, 6, 8, 10, 12, 20];
const BAG = { width: 200, height: 200 };

/** `urlOf` gives the address at which the program will find a file. */
export function simulatorFiles(
  title: string,
  items: Item[],
  dice: PlainDie[],
  urlOf: (name: string) => string,
): ExportedFile[] {
  const [names, stem] = [new FileNames(), slugOf(title, "game").slice(0, 30)];
  const nameOf = (wanted: string): string => names.claim(`${stem}-${wanted}`, ".png");
  const isCard = (item: Item): boolean => item.is === "card" || (item.is === "tile" && !item.back().outline);
  const sheets = cardSheets(items.filter(isCard), nameOf);
  const files = new Set<ExportedFile>(sheets.flatMap(({ faces, backs }) => [faces, backs]));

  const cutOut = (item: Item): Unplaced => {
    const image = imageOf(nameOf(slugOf(item.name, item.is)), item.size, item.face, SHEET.pixels);
    const back =
      item.backName === undefined
        ? image
        : imageOf(nameOf(`${slugOf(item.name, item.is)}-back`), item.size, item.back, SHEET.pixels);
    files.add(image).add(back);
    return cutOutOf(item, urlOf(image.name), urlOf(back.name));
  };
  const pieces = items.filter((item) => item.thing && !isCard(item));
  const objects = [
    ...items.filter(({ is }) => is === "board").map(cutOut),
    ...decksOf(sheets, urlOf),
    ...pieces.map((item) => bagOf(cutOut(item), item)),
    ...dice.filter(({ sides }) => DICE.includes(sides)).flatMap(diceOf),
  ];
  const data = {
    SaveName: title,
    GameMode: "",
    Date: "",
    Table: "",
    Sky: "",
    Note: "",
    Rules: "",
    ObjectStates: laidOut(objects),
  };
  return [...files, { name: names.claim(stem, ".json"), data }];
}

/** A deck for each zone that cards start in. Those that the rules make later are in one for their group. */
function decksOf(sheets: CardSheet[], urlOf: (name: string) => string): Unplaced[] {
  const cards = sheets.flatMap((sheet, at) => {
    const CustomDeck = {
      [at + 1]: {
        ...{ FaceURL: urlOf(sheet.faces.name), BackURL: urlOf(sheet.backs.name) },
        ...{ NumWidth: sheet.columns, NumHeight: sheet.rows, BackIsHidden: true, UniqueBack: sheet.hasOwnBacks },
        Type: sheet.items[0].is === "card" ? CARD_TYPES.rounded : CARD_TYPES.rectangle,
      },
    };
    return sheet.items.flatMap((item, slot) => {
      const state = { Name: "Card", ...wordsOf(item), CardID: 100 * (at + 1) + slot, CustomDeck, Hands: true };
      return pilesOf(item).flatMap(({ zone, holder, copies }) =>
        Array.from({ length: copies }, () => ({ item, state, deck: spaced(zone) + (holder ? ` (${holder})` : "") })),
      );
    });
  });
  return grouped(cards, ({ deck, item: { size } }) => [deck, size.width, size.height].join()).map((deck) => {
    const [{ item, state, deck: Nickname }] = deck;
    const placing = { room: item.size, scale: (item.size.height * UNITS_A_POINT) / MODELS.card, isFaceDown: true };
    // The program has no deck of one card.
    if (deck.length === 1) return { ...placing, state };
    const Transform = transformOf(0, 0, placing);
    return {
      ...placing,
      state: {
        ...{ Name: "DeckCustom", Nickname, DeckIDs: deck.map(({ state }) => state.CardID) },
        CustomDeck: Object.fromEntries(deck.flatMap(({ state }) => Object.entries(state.CustomDeck))),
        ContainedObjects: deck.map(({ state }) => ({ ...state, Transform })),
      },
    };
  });
}

function pilesOf({ piles = [], copies, group = "" }: Item): Pile[] {
  let left = copies;
  return [...piles, { zone: piles[0]?.holder === undefined ? (piles[0]?.zone ?? group) : group, copies }].map(
    (pile) => {
      const taken = Math.min(left, pile.copies);
      left -= taken;
      return { ...pile, copies: taken };
    },
  );
}

function wordsOf({ name, thing }: Item): { Nickname: string; Description: string } {
  return { Nickname: thing ? plainText(runsIn(thing.game, spaced(name))) : name, Description: thing?.text ?? "" };
}

/** A board or a disc is one of the program's tiles. Any other outline it traces from the image. */
function cutOutOf(item: Item, ImageURL: string, ImageSecondaryURL: string): Unplaced {
  const { is, size } = item;
  const isTile = is === "board" || is === "token";
  const form = isTile
    ? {
        CustomTile: {
          Type: TILE_TYPES[is === "board" ? "rectangle" : "circle"],
          Thickness: 0.1,
          Stackable: false,
          Stretch: true,
        },
      }
    : { CustomToken: { Thickness: 0.1, MergeDistancePixels: 5, Stackable: false } };
  const CustomImage = { ImageURL, ImageSecondaryURL, ImageScalar: 1, WidthScale: 0, ...form };
  const side = isTile ? Math.min(size.width, size.height) : Math.sqrt(size.width * size.height);
  return {
    state: { Name: isTile ? "Custom_Tile" : "Custom_Token", ...wordsOf(item), CustomImage },
    room: size,
    scale: (side * UNITS_A_POINT) / MODELS.tile,
  };
}

function bagOf(piece: Unplaced, item: Item): Unplaced {
  if (item.copies === 1) return piece;
  const ContainedObjects = Array(item.copies).fill({ ...piece.state, Transform: transformOf(0, 0, piece) });
  return { state: { Name: "Bag", Nickname: wordsOf(item).Nickname, ContainedObjects }, room: BAG, scale: 0.7 };
}

function diceOf({ name, sides, copies }: PlainDie): Unplaced[] {
  return Array(copies).fill({
    state: { Name: `Die_${sides}`, Nickname: name },
    room: { width: 80, height: 80 },
    scale: 1,
  });
}

/** In rows, so that none lies on another. */
function laidOut(objects: Unplaced[]): object[] {
  let [x, z, rowDepth] = [0, 0, 0];
  return objects.map((object) => {
    const [width, depth] = [object.room.width, object.room.height].map((side) => side * UNITS_A_POINT + TABLE.gap);
    if (x > 0 && x + width > TABLE.width) [x, z, rowDepth] = [0, z - rowDepth, 0];
    const Transform = transformOf(x + width / 2, z - depth / 2, object);
    [x, rowDepth] = [x + width, Math.max(rowDepth, depth)];
    return { ...object.state, Transform, ColorDiffuse: { r: 1, g: 1, b: 1 } };
  });
}

function transformOf(x: number, z: number, { scale, isFaceDown }: Omit<Unplaced, "state">): object {
  const [posX, posZ, side] = [x, z, scale].map((each) => Math.round(each * 1000) / 1000);
  return { posX, posY: 1, posZ, rotX: 0, rotY: 180, rotZ: isFaceDown ? 180 : 0, scaleX: side, scaleY: 1, scaleZ: side };
}
