// Cards side by side in one image, without gaps, as Tabletop Simulator and Screentop take them.
import { groupBy } from "../../model/group-by.ts";
import type { Cutout } from "../drawings/pieces.ts";
import type { Item } from "../items.ts";
import { filling, type ImageFile, imageOf, PIXELS_A_POINT } from "./files.ts";

/** Tabletop Simulator's usual grid, and the largest image that it recommends. */
export const SHEET = { columns: 10, rows: 7, pixels: 4096 };
/** With more backs than this, cards of several share a sheet, and the backs get one too. */
const MOST_BACKS = 12;

export interface CardSheet {
  /** Row by row from the top left. */
  items: Item[];
  columns: number;
  rows: number;
  faces: ImageFile;
  /** One back for all, unless it `hasOwnBacks`: then it is a sheet like that of the faces. */
  backs: ImageFile;
  hasOwnBacks: boolean;
}

/** Each kind is on one sheet once, whatever its copies. `nameOf` gives a file a name of its own. */
export function cardSheets(items: Item[], nameOf: (wanted: string) => string): CardSheet[] {
  const backs = new Map<Cutout, ImageFile>();
  const runs = grouped(items, ({ is, size }) => [is, size.width, size.height].join()).flatMap((sized) => {
    const byBack = grouped(sized, (item) => item.back());
    return byBack.length > MOST_BACKS ? [sized] : byBack;
  });
  const most = SHEET.columns * SHEET.rows;
  const shares = runs.flatMap((run) =>
    Array.from({ length: Math.ceil(run.length / most) }, (_, at) => run.slice(at * most, (at + 1) * most)),
  );

  return shares.map((items, at): CardSheet => {
    const [first] = items;
    const { columns, rows, scale } = gridFor(items);
    const [width, height] = [first.size.width, first.size.height].map((side) => Math.floor(side * scale + 1e-6));
    const sheetOf = (side: "face" | "back"): ImageFile => ({
      name: nameOf(`${side}s-${at + 1}-${columns}x${rows}`),
      width: columns * width,
      height: rows * height,
      parts: items.map(
        (item, slot) => () =>
          filling({ x: (slot % columns) * width, y: Math.floor(slot / columns) * height, width, height }, item[side]()),
      ),
    });
    const sheet = { items, columns, rows, faces: sheetOf("face") };
    if (items.some((item) => item.back() !== first.back()))
      return { ...sheet, backs: sheetOf("back"), hasOwnBacks: true };
    const back =
      backs.get(first.back()) ?? imageOf(nameOf(`back-${backs.size + 1}`), first.size, first.back, SHEET.pixels);
    backs.set(first.back(), back);
    return { ...sheet, backs: back, hasOwnBacks: false };
  });
}

/** The grid on which the cards are sharpest, and of those the smallest. The program asks for two each way at least. */
function gridFor(items: Item[]): { columns: number; rows: number; scale: number } {
  const { width, height } = items[0].size;
  return Array.from({ length: SHEET.columns - 1 }, (_, at) => {
    const columns = at + 2;
    const rows = Math.max(2, Math.ceil(items.length / columns));
    const scale = Math.min(PIXELS_A_POINT, SHEET.pixels / (columns * width), SHEET.pixels / (rows * height));
    return { columns, rows, scale };
  })
    .filter(({ rows }) => rows <= SHEET.rows)
    .sort((one, other) => other.scale - one.scale || one.columns * one.rows - other.columns * other.rows)[0];
}

export function grouped<Each>(all: Each[], keyOf: (each: Each) => unknown): Each[][] {
  return [...groupBy(all, keyOf).values()];
}
