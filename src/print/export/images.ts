// An image of each face and of each different back, for a printer's service or a table that takes single cards.
import type { Cutout } from "../drawings/pieces.ts";
import type { Item } from "../items.ts";
import { FileNames } from "./file-names.ts";
import { type ExportedFile, imageOf, stemOf } from "./files.ts";

/** On a side. A board of 60 cm still has 300 dots an inch. */
const MOST_PIXELS = 7200;

/** `contents.json` tells how many there are of each, and which back is whose. */
export function imageFiles(items: Item[], bleed: number): ExportedFile[] {
  const names = new FileNames();
  const pictured = items.filter(({ is }) => is !== "rules");
  const image = (name: string, item: Item, draw: () => Cutout) =>
    imageOf(names.claim(name, ".png"), item.size, draw, MOST_PIXELS, item.thing ? bleed : 0);
  const faces = pictured.map((item) => image(item.name, item, item.face));

  const backs = new Map<Cutout, ExportedFile>();
  const backOf = (item: Item): string | undefined => {
    // A piece that lies face up has no need of one.
    if (item.is !== "card" && item.is !== "tile" && item.backName === undefined) return undefined;
    const name = ["back", item.backName ? stemOf(item.backName) : item.is === "card" ? [] : item.is].flat().join("-");
    const file = backs.get(item.back()) ?? image(name, item, item.back);
    backs.set(item.back(), file);
    return file.name;
  };
  const data = pictured.map((item, at) => {
    const { name, is, copies } = item;
    return { name, is, copies, face: faces[at].name, back: backOf(item) };
  });
  return [...faces, ...backs.values(), { name: "contents.json", data }];
}
