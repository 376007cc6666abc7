import { hasClues, stacked } from "../../present/heaps.ts";
import { spotKey } from "../../present/picker/spots.ts";
import { type Area, isUnused, liesAbreast } from "../../present/scene.ts";
import type { Stat } from "../../present/things.ts";
import { drawBoard } from "../boards/board.ts";
import { type Block, beside, flow, flowLines, stack, widthOf } from "../draw/block.ts";
import { type Line, sized, spread, trimmed } from "../draw/line.ts";
import { ABRIDGED, type Detail, hasPictures, isRoomy, isShown, isTerse, type MarkedScene } from "./marks.ts";
import { drawSlips, suitsSlips } from "./slips.ts";
import { drawStacks } from "./stacks.ts";
import { valueLine } from "./values.ts";
import { slotWords, zoneWords } from "./zone-words.ts";
import { drawPictures, drawShapes, heading } from "./zones.ts";

/** How many letters of a name a price list must have room for. */
const NAME_WIDTHS: Partial<Record<Detail, number>> = { large: 24, medium: 24, listed: 16, named: 11, short: 9 };

/** What a panel holds: pictures, and groups of words. */
interface Contents {
  pictures: Block[];
  words: Line[][];
}

/** How a panel's zones are drawn. A hand may have more detail than its holder's other zones. */
export interface Manner {
  detail: Detail;
  hand?: Detail;
  /** Zones to leave out. */
  drawnApart: Area[];
}

export function valueWords({ game }: MarkedScene, stats: Stat[], detail: Detail): Line[] {
  return stats
    .filter(({ value }) => value !== 0 || (detail !== "counted" && detail !== "bare"))
    .map((stat) => valueLine(game, stat, isTerse(detail)));
}

/** `neighbors` are all the zones of the panel, which may be drawn in several parts. */
export function contentsOf(
  scene: MarkedScene,
  areas: Area[],
  manner: Manner,
  width: number,
  neighbors = areas,
): Contents {
  const contents: Contents = { pictures: [], words: [] };
  const margin = widthOf(neighbors.filter(suitsSlips).map((area) => heading(scene, area)));
  const shown = areas.filter(
    (area) => isShown(scene, area) && !manner.drawnApart.some(({ place }) => place === area.place),
  );
  const isWorthNaming = (area: Area): boolean =>
    area.things.length > 0 || !!area.room || !!area.info.board || scene.game.free || scene.marks.has(spotKey(area));
  const detailOf = (area: Area): Detail => (area.style === "hand" && manner.hand) || manner.detail;
  for (const area of shown) {
    const detail = detailOf(area) === "slips" ? "listed" : detailOf(area);
    if (detail === "bare") continue;
    const picture =
      detailOf(area) === "slips" && suitsSlips(area)
        ? drawSlips(scene, area, width, margin)
        : pictureOf(scene, area, neighbors, detail, width);
    if (picture) contents.pictures.push(picture);
    else if (area.style === "slots") contents.words.push(slotWords(scene, area, detail));
    else if (isWorthNaming(area)) contents.words.push(zoneWords(scene, area, detail, width - 3));
  }
  if (shown.some((area) => detailOf(area) === "bare" && isWorthNaming(area))) contents.words.push([ABRIDGED]);
  return contents;
}

function pictureOf(
  scene: MarkedScene,
  area: Area,
  neighbors: Area[],
  detail: Detail,
  width: number,
): Block | undefined {
  const { layout, things, holder, cells, info } = area;
  if (area.style === "slots") {
    // Slots of one card each are a row, like a hand.
    const isIdle = !area.room && detail !== "large" && cells.every(isUnused);
    // In words, the cards of a column could not be chosen one by one.
    const isColumns = liesAbreast(area) && layout !== "pile";
    const isKeptInPlace = liesAbreast(area) && holder === 0;
    if (info.holds === 1 || (isIdle && !isKeptInPlace) || !(isRoomy(detail) || isColumns)) return undefined;
    const height = liesAbreast(area) ? Number.POSITIVE_INFINITY : cells.length;
    return [heading(scene, area), ...drawBoard(scene, area, { width, height }).map(trimmed)];
  }
  if (info.board) {
    const height = detail === "large" ? 22 : hasPictures(detail) ? 13 : 11;
    return [heading(scene, area), ...drawBoard(scene, area, { width, height })];
  }
  if (layout === "stacks") {
    const nameWidth = NAME_WIDTHS[detail];
    const isMarket = holder === 0 && stacked(area).length > 3 && things.some((one) => one?.stats.length || one?.text);
    return isMarket && nameWidth ? drawStacks(scene, area, width, nameWidth) : undefined;
  }
  // A shape's name says little, so one's own are drawn for as long as they can be.
  if (things.length > 0 && things.every((thing) => thing?.shape))
    return hasPictures(detail) || (area.isOwn && !isTerse(detail)) ? drawShapes(scene, area, width) : undefined;
  if (!hasPictures(detail)) return undefined;
  // An outline where a player's next card will lie keeps the table from jumping when it comes.
  const isAwaitingCard =
    holder > 0 &&
    area === neighbors.find((one) => one.info.open) &&
    (layout === "pile" ? scene.game.hasRaces : holder !== scene.view.seat && detail === "medium");
  const isWorthPicture =
    things.length === 0
      ? isAwaitingCard || !!area.room
      : things.some(Boolean) ||
        hasClues(area) ||
        (area.style === "hand" && area.isOwn) ||
        (detail === "large" && layout === "pile");
  return isWorthPicture ? drawPictures(scene, area, detail, width) : undefined;
}

/** Fills lines with groups of words. If `isTidy`, a group starts a new line rather than break across two. */
export function flowWords(groups: Line[][], width: number, isTidy: boolean): Block {
  const gapOf = (words: Line[]): number => (words.slice(1).every((word) => word.length <= 5) ? 1 : 2);
  // A group of several lines has them to itself, or its end would seem to belong to the next.
  const alone = (lines: Block): Block => (lines.length > 1 ? lines.map((line) => sized(line, width)) : lines);
  if (isTidy)
    return flow(
      groups.map((words) => alone(flowLines(words, width, gapOf(words)))),
      width,
      3,
    ).map(trimmed);
  return flowLines(
    groups.flatMap((words) => (gapOf(words) === 1 ? flowLines(words, width, 1) : words)),
    width,
  );
}

/** The words go beside the pictures or in their last corner if there is room, and otherwise beneath. */
export function gather({ pictures, words }: Contents, width: number, detail: Detail): Block {
  const drawn = flow(pictures, width, width < 24 ? 0 : 2);
  const room = width - widthOf(drawn) - 2;
  const side = words.flatMap((group) => flowLines(group, room));
  const fitsBeside = drawn.length > 0 && widthOf(words.flat()) <= room && side.length < drawn.length;
  if (fitsBeside) return beside([drawn, [[], ...side]], 2);
  const beneath = flowWords(words, width, isRoomy(detail));
  const last = trimmed(drawn.at(-1) ?? []);
  const fitsInCorner = last.length > 0 && beneath.length === 1 && last.length + 6 + beneath[0].length <= widthOf(drawn);
  return fitsInCorner ? drawn.with(-1, spread(last, beneath[0], widthOf(drawn))) : stack([drawn, beneath]);
}
