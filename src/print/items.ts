// What would be in the game's box, each with its size and its drawings.
import { backFor } from "../model/pictures.ts";
import type { Components } from "../model/presentation.ts";
import type { Size } from "../present/board.ts";
import { drawCard } from "../present/drawing/card.ts";
import { cardSize, type Measure, MM, square } from "../present/drawing/marks.ts";
import { flipped } from "../present/shapes.ts";
import { type Thing, thingOf } from "../present/things.ts";
import { listPlaces } from "../rules/places.ts";
import type { Rules } from "../rules/tables.ts";
import { type BackDesign, drawBack } from "./drawings/back.ts";
import {
  type Cutout,
  discOf,
  drawShape,
  drawTile,
  drawToken,
  shapeSize,
  tileOutline,
  tileSize,
} from "./drawings/pieces.ts";
import { TILE, TOKEN } from "./paper.ts";

export const SORTS = ["card", "tile", "shape", "token", "board", "rules"] as const;

export type Sort = (typeof SORTS)[number];

export interface Item {
  is: Sort;
  /** A kind's own, with its owner's where there is one of each colour. */
  name: string;
  copies: number;
  size: Size;
  face(): Cutout;
  /** Backs that are alike are the very same drawing. */
  back(): Cutout;
  /** The word or the path that its back is known by, unless that is the usual one. */
  backName?: string;
  thing?: Thing;
  group?: string;
  /** Where the file lays its copies out. The rules may make more. */
  piles?: Pile[];
}

export interface Pile {
  zone: string;
  /** The player or the team whose zone it is. */
  holder?: string;
  copies: number;
}

/** A die that is only numbered, which needs no printing. */
export interface PlainDie {
  name: string;
  sides: number;
  copies: number;
}

export interface Cutting {
  measure: Measure;
  /** The margin that text on cards keeps out of. */
  safe: number;
  /** The widest piece that the boards have room for. */
  pieceWidth: number;
  /** How wide a square of a shape is. */
  cellWidth: number;
  /** Whether a picture can be found. A piece without its picture has its name instead. */
  hasPicture(path: string): boolean;
}

const SMALLEST_TOKEN = 10 * MM;

export function sortOf({ form }: Thing): Sort {
  return form === "card" || form === "playing-card" ? "card" : form === "tile" || form === "shape" ? form : "token";
}

/** The size of a card or a tile, which does not depend on the boards. */
export function ownSize(thing: Thing): Size | undefined {
  const is = sortOf(thing);
  return is === "card" ? cardSize(thing.look.size) : is === "tile" ? tileSize(thing, TILE.width) : undefined;
}

/** The cards and the pieces, in the file's order. */
export function listPieces(game: Components, rules: Rules, cutting: Cutting): { items: Item[]; dice: PlainDie[] } {
  const { measure, safe, hasPicture } = cutting;
  const token = square(Math.max(SMALLEST_TOKEN, Math.min(TOKEN.width, cutting.pieceWidth)));
  const piles = pilesOf(rules);
  const backs = new Map<string, Cutout>();
  const backOf = (design: BackDesign): Cutout => {
    const key = JSON.stringify(design);
    const back = backs.get(key) ?? drawBack(game, design, measure);
    backs.set(key, back);
    return back;
  };

  const isOnlyPiece = game.kinds.filter(({ face }) => thingOf(game, face).form === "piece").length === 1;
  const isShape = game.kinds.map(({ face }) => thingOf(game, face).form === "shape");
  const hasBoxedShapes = isShape.some((is, kind) => is && piles[kind].length > 0);
  const dice: PlainDie[] = [];
  const items = game.kinds.flatMap(({ face, back, copies: { total, byOwner } }, kind): Item[] => {
    if (rules.kinds[kind].isLeftOut && total === 0) return [];
    // The rules make squares to stand for a shape that is laid. On paper the shape itself lies there.
    if (hasBoxedShapes && isShape[kind] && piles[kind].length === 0) return [];
    const itemOf = (seen: Thing, name: string, copies: number, owner?: string): Item => {
      const is = sortOf(seen);
      const thing = is !== "card" && seen.image && !hasPicture(seen.image) ? { ...seen, image: undefined } : seen;
      const size = thing.shape ? shapeSize(thing.shape, cutting.cellWidth) : (ownSize(thing) ?? token);
      const { picture: path, word = path ? undefined : back } = backFor(thing.look, back) ?? {};
      const picture = path !== undefined && hasPicture(path) ? path : undefined;
      const outline = is === "token" ? discOf(size) : is === "tile" ? tileOutline(thing, size) : undefined;
      const draw = (): Cutout => {
        if (is === "card") return drawCard(game, thing, measure, undefined, safe);
        if (thing.shape) return drawShape(thing, thing.shape, owner, size, measure);
        return is === "tile" ? drawTile(thing, size, measure) : drawToken(thing, owner, size, measure, isOnlyPiece);
      };
      return {
        ...{ is, name, copies, size, thing, group: rules.kinds[kind].group, piles: piles[kind], face: draw },
        back: () =>
          thing.shape
            ? drawShape(thing, flipped(thing.shape), owner, size, measure)
            : backOf({ size, outline, isCard: is === "card", ...(picture ? { picture } : { word }) }),
        backName: picture ?? word,
      };
    };

    const thing = thingOf(game, face);
    const { form, sides } = thing;
    const copies = total || 1;
    if (form === "die" && (sides.length === 1 || sides.every((side, index) => side === `${index + 1}`))) {
      dice.push({ name: thing.name, sides: Number(sides.at(-1)), copies });
      return [];
    }
    // A die with sides of its own becomes a token for each, to stick on a blank one or to draw from a cup.
    if (form === "die") {
      const blank = { ...thing, symbol: "", emblem: [], image: undefined, stats: [] };
      const alike = (side: string): number => sides.filter((each) => each === side).length;
      return [...new Set(sides)].map((name) =>
        itemOf({ ...blank, name }, `${face.name} (${name})`, copies * alike(name)),
      );
    }
    if ((form !== "piece" && form !== "shape") || !byOwner.slice(1).some(Boolean))
      return [itemOf(thing, face.name, copies)];
    return byOwner.flatMap((count, owner) => {
      const seat = game.seats[owner - 1];
      return count > 0
        ? itemOf(thingOf(game, { ...face, owner }), seat ? `${face.name} (${seat})` : face.name, count, seat)
        : [];
    });
  });
  return { items, dice };
}

function pilesOf(rules: Rules): Pile[][] {
  const places = listPlaces(rules);
  const piles = rules.kinds.map((): Pile[] => []);
  for (const { kind, place, copies } of rules.pieces) {
    const { name, per } = rules.zones[places[place - 1].zone];
    const holder = (per === "team" ? rules.teams : rules.seats)[places[place - 1].holder - 1];
    piles[kind - 1].push({ zone: name, holder, copies });
  }
  return piles;
}
