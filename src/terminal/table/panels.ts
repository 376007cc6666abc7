import { say } from "../../model/wording.ts";
import { type Arranged, arrangementOf } from "../../present/layout.ts";
import { spotKey } from "../../present/picker/spots.ts";
import {
  type Area,
  type Cell,
  isUnused,
  lastRoll,
  type Panel,
  type PlayerPanel,
  stacked,
} from "../../present/scene.ts";
import type { Stat } from "../../present/things.ts";
import { lookOf } from "../../present/values.ts";
import { drawBoard } from "../boards/board.ts";
import { type Block, beside, flow, flowLines, indented, rule, stack, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, sized, spaces, spread, text, trimmed } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { dieChip, seatStyle } from "./chips.ts";
import { drawDie } from "./faces.ts";
import { drawPlots } from "./grid-layout.ts";
import { ABRIDGED, type Detail, hasPictures, isRoomy, isShown, isTerse, type MarkedScene } from "./marks.ts";
import { drawSlips, suitsSlips } from "./slips.ts";
import { drawStacks } from "./stacks.ts";
import { drawTrack, valueLine } from "./values.ts";
import { drawPictures, heading, slotWords, zoneWords } from "./zones.ts";

/** How many letters of a name a price list must have room for. */
const NAME_WIDTHS: Partial<Record<Detail, number>> = { large: 24, medium: 24, listed: 16, named: 11, short: 9 };

/** What a panel holds: pictures, and groups of words. */
interface Contents {
  pictures: Block[];
  words: Line[][];
}

/** How a panel's zones are drawn. A hand may have more detail than its holder's other zones. */
interface Manner {
  detail: Detail;
  hand?: Detail;
  /** Zones to leave out. */
  drawnApart: Area[];
}

function valueWords({ game }: MarkedScene, stats: Stat[], detail: Detail): Line[] {
  return stats
    .filter(({ value }) => value !== 0 || (detail !== "counted" && detail !== "bare"))
    .map((stat) => valueLine(game, stat, isTerse(detail)));
}

/** `neighbors` are all the zones of the panel, which may be drawn in several parts. */
function contentsOf(scene: MarkedScene, areas: Area[], manner: Manner, width: number, neighbors = areas): Contents {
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
    if (info.holds === 1 || isIdle || !isRoomy(detail)) return undefined;
    return [heading(scene, area), ...drawBoard(scene, area, { width, height: cells.length }).map(trimmed)];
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
  if (!hasPictures(detail)) return undefined;
  // An outline where a player's next card will lie keeps the table from jumping when it comes.
  const isAwaitingCard =
    holder > 0 &&
    area === neighbors.find((one) => one.info.open) &&
    (layout === "pile" ? scene.game.hasRaces : holder !== scene.view.seat && detail === "medium");
  const isWorthPicture =
    things.length === 0
      ? isAwaitingCard || !!area.room
      : things.some(Boolean) || (detail === "large" && layout === "pile");
  return isWorthPicture ? drawPictures(scene, area, detail, width) : undefined;
}

/** Fills lines with groups of words. If `isTidy`, a group starts a new line rather than break across two. */
function flowWords(groups: Line[][], width: number, isTidy: boolean): Block {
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
function gather({ pictures, words }: Contents, width: number, detail: Detail): Block {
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

/** The shared values, the latest roll and the shared zones, in the designer's layout or else just in its order. */
export function drawCommons(scene: MarkedScene, manner: Manner, width: number, isLaidOut: boolean): Block {
  const { detail } = manner;
  const { blocks, ...rest } = arrangementOf(scene, scene.shared);
  const all = merged([...blocks, rest]);
  const { dice = [], stats: rolled = [] } = lastRoll(scene, scene.log) ?? {};
  const guests = new Set(all.areas.flatMap(({ holder, info }) => (holder > 0 ? info : [])));
  /** A player's zone in the middle of the table says whose it is, and keeps its place while it is empty. */
  const owned = (area: Area): Area => {
    const owner = (area.info.per === "team" ? scene.teams : scene.players)[area.holder - 1]?.name;
    if (owner === undefined) return area;
    const label = guests.size > 1 ? say(scene.game, "common.owned", { owner, thing: area.label }) : owner;
    return { room: 1, ...area, label };
  };
  const draw = (part: Arranged, room: number, isLast = false): Block => {
    const { pictures, words } = contentsOf(scene, part.areas.map(owned), manner, room, all.areas);
    if (dice.length > 0 && (rolled.length > 0 ? part.stats.includes(rolled[0]) : isLast)) {
      const title = rich(scene.game, rolled[0]?.label ?? say(scene.game, "terminal.rolled"), DIM);
      const color = rolled[0] && lookOf(scene.game, rolled[0]).color;
      if (hasPictures(detail))
        pictures.push([
          title,
          ...flow(
            dice.map((die) => drawDie(String(die), detail, {}, color)),
            room,
          ),
        ]);
      else words.push([join([title, ...dice.map((die) => dieChip(String(die), color))])]);
    }
    const values = valueWords(
      scene,
      part.stats.filter((stat) => !rolled.includes(stat)),
      detail,
    );
    // A player's own number is beside their name too, so a track can give way.
    const tracks = part.tracks.filter(({ lanes }) => isRoomy(detail) || lanes.length === 1);
    return stack([
      gather({ pictures, words: [...words, ...values.map((value) => [value])] }, room, detail),
      ...tracks.map((track) => drawTrack(scene.game, track, room)),
    ]);
  };
  if (!isLaidOut) return draw(all, width, true);
  return stack([drawPlots(blocks, width, (block, room) => draw(block, room)), draw(rest, width, true)]);
}

function merged(parts: Arranged[]): Arranged {
  return {
    areas: parts.flatMap(({ areas }) => areas),
    stats: parts.flatMap(({ stats }) => stats),
    tracks: parts.flatMap(({ tracks }) => tracks),
  };
}

export function drawTeam(scene: MarkedScene, team: Panel, detail: Detail, width: number): Block {
  const { stats, areas } = arrangementOf(scene, team);
  const values = valueWords(scene, stats, detail);
  const contents = contentsOf(scene, areas, { detail, drawnApart: [] }, width);
  if (values.length + contents.pictures.length + contents.words.length === 0) return [];
  const name = rich(scene.game, team.name, BOLD);
  return stack([flowLines([[...spaces(1), ...name], ...values], width), gather(contents, width, detail)]);
}

export interface PanelPlan extends Manner {
  width: number;
  /** The width of the column of names. */
  margin: number;
}

/** Values go beside the name. Zones follow the designer's layout where they are pictures, and its order otherwise. */
export function drawPlayer(scene: MarkedScene, player: PlayerPanel, plan: PanelPlan): Block {
  const { width, detail, margin } = plan;
  const title = playerTitle(scene, player);
  const { blocks, ...leftOver } = arrangementOf(scene, player);
  const { stats, areas } = merged([...blocks, leftOver]);
  const values = valueWords(scene, stats, detail);
  const contents = contentsOf(scene, areas, plan, width);
  if (contents.pictures.length > 0) {
    const header = join([title, ...values], text("  "));
    const top = header.length + 3 <= width ? [rule(width, header)] : [rule(width, title), ...flowLines(values, width)];
    const draw = (part: Arranged, room: number): Block =>
      gather(contentsOf(scene, part.areas, plan, room, areas), room, detail);
    const isLaidOut = blocks.length > 0 && hasPictures(detail);
    return stack(
      isLaidOut ? [top, drawPlots(blocks, width, draw), draw(leftOver, width)] : [top, gather(contents, width, detail)],
    );
  }
  // Names make a column of their own, so that it is plain whose each line is.
  const groups = [...values.map((value) => [value]), ...contents.words];
  const isTidy = isRoomy(detail);
  const hasRoom = margin * 3 <= width && widthOf(groups.flat()) <= width - margin - 2;
  if (hasRoom || join([sized(title, margin), ...groups.flat()], spaces(2)).length <= width) {
    return beside([[sized(title, margin)], flowWords(groups, width - margin - 2, isTidy)], 2);
  }
  const header = join([title, ...values], spaces(2));
  const [top, rest] = header.length <= width ? [header, contents.words] : [title, groups];
  return [top, ...indented(flowWords(rest, width - 3, isTidy), 3)];
}

/** A panel with pictures has a rule along its top. */
export function isPictured([top]: Block): boolean {
  return top?.[0]?.char === "─";
}

/** A player's mark goes before their name wherever a board may show it. */
export function playerTitle(scene: MarkedScene, { holder: seat, name, mark, tags, team, isOut }: PlayerPanel): Line {
  const { game, areas, players, people, waiting } = scene;
  const style = { ...seatStyle(game, seat), bold: true };
  const showsMark = ({ info, things, keeper }: Cell): boolean =>
    info.holds === 1 || keeper?.seat === seat || things.some((thing) => thing?.face.owner && !thing.color);
  const hasMark = areas.some(({ style, cells }) => style !== "slots" && cells.some(showsMark));
  const notes = [people.length === 1 && people[0] === seat && say(game, "terminal.you"), team, ...tags].filter(Boolean);
  const title = join([
    text(hasMark && mark !== name.toUpperCase() ? mark : "", style),
    text(name, style),
    rich(game, notes.length > 0 ? `(${notes.join(", ")})` : "", DIM),
  ]);
  const isAwaited = waiting.includes(seat) && waiting.length < players.length;
  return [
    ...text(isAwaited ? "▸" : " ", { ...ACCENT, bold: true }),
    ...(isOut ? restyle(title, { dim: true, bold: false }) : title),
  ];
}
