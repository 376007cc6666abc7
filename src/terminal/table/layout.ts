import { type Area, liesAbreast, type PlayerPanel, sheetsOf } from "../../present/scene.ts";
import { drawBoard } from "../boards/board.ts";
import { drawSheet } from "../boards/lists.ts";
import {
  anchorsOf,
  type Block,
  beside,
  blank,
  centered,
  fitsIn,
  flow,
  type Point,
  type Size,
  stack,
  widthOf,
  withHeight,
} from "../draw/block.ts";
import { sized } from "../draw/line.ts";
import { memoized } from "../draw/memo.ts";
import { Camera } from "./camera.ts";
import { type Detail, hasPictures, isRoomy, isShown, isTerse, type MarkedScene } from "./marks.ts";
import { drawCommons, drawPlayer, drawTeam, isPictured, playerTitle } from "./panels.ts";
import { suitsSlips } from "./slips.ts";

/** How much detail goes to the shared zones, to the viewer's, and to everyone else's. */
type Plan = readonly [commons: Detail, mine: Detail, others: Detail];

/** From the roomiest to the tightest. The first that fits the window is used. */
const PLANS: readonly Plan[] = [
  ["large", "large", "large"],
  ["large", "large", "medium"],
  ["medium", "large", "large"],
  ["medium", "large", "medium"],
  ["medium", "medium", "medium"],
  ["large", "large", "listed"],
  ["medium", "large", "listed"],
  ["medium", "medium", "listed"],
  ["slips", "large", "listed"],
  ["slips", "medium", "listed"],
  ["slips", "listed", "listed"],
  ["slips", "listed", "short"],
  ["slips", "named", "short"],
  ["slips", "short", "short"],
  ["slips", "named", "counted"],
  ["slips", "short", "counted"],
  ["listed", "listed", "short"],
  ["listed", "named", "short"],
  ["listed", "short", "short"],
  ["named", "short", "short"],
  ["short", "named", "short"],
  ["short", "short", "short"],
  ["short", "named", "counted"],
  ["short", "named", "bare"],
  ["short", "short", "bare"],
  ["counted", "short", "bare"],
];

const GAP = 3;
const NARROWEST_SIDE = 24;
const NARROWEST_PANEL = 18;
const MAP_SIDE = 30;

/** The lines that the log would like, and the least that it gets. */
const LOG = { wanted: 4, atEnd: 7, least: 3 };

export interface TablePicture {
  /** Exactly as high as was asked. */
  shown: Block;
  /** With nothing cut off, for the cursor to find its way on. */
  whole: Block;
  /** Some of it is out of sight. */
  isCut: boolean;
}

export interface Framing {
  size: Size;
  /** The option to keep in sight. */
  focus?: number;
  camera: Camera;
  /** Fills whatever room the table leaves. Missing if the log has a place of its own. */
  drawLog?(size: Size): Block;
  /** The result is to be shown above the log. */
  isOver?: boolean;
}

/** The table in as much detail as fits. The largest shared board goes above all else, or beside it. */
export function drawTable(scene: MarkedScene, framing: Framing): TablePicture {
  const { size, camera, drawLog } = framing;
  const [main] = scene.shared.areas
    // Piles and columns are cards on the table, and stay among the others.
    .filter((area) => area.info.board && !liesAbreast(area) && isShown(scene, area))
    .sort((one, other) => cellCount(other) - cellCount(one) || Number(other.info.open) - Number(one.info.open));
  const [sheet] = main ? [] : sheetsOf(scene);
  const panels = panelsOf(scene, main ? [main] : (sheet ?? []));
  const shape = main?.info.board?.shape;
  const sideRoom = { width: size.width - (shape === "map" ? MAP_SIDE : NARROWEST_SIDE) - GAP, height: size.height };
  if (sheet) return drawAside(drawSheet(scene, sheet), panels, framing, sideRoom);
  if (!main) return drawColumn(panels, framing);

  if (shape !== "growing" && shape !== "slots") {
    const beneath = panels({ width: size.width, height: size.height >> 2 }, [0]);
    const topRoom = { width: size.width, height: size.height - beneath.length - (drawLog ? LOG.least : 0) };
    const [above, aside] = [topRoom, sideRoom].map((room) => drawBoard(scene, main, room));
    const isBetter = isFlat(aside, sideRoom) || !fitsIn(aside, sideRoom) || areaOf(above) > areaOf(aside) * 1.3;
    if (isBetter && fitsIn(above, topRoom)) {
      return drawColumn(panels, framing, centered(drawBoard(scene, main, topRoom, camera), size.width));
    }
  }
  return drawAside(drawBoard(scene, main, sideRoom, camera), panels, framing, sideRoom);
}

/** A board on the left, and all else beside it. */
function drawAside(board: Block, panels: Panels, framing: Framing, sideRoom: Size): TablePicture {
  const { size, camera } = framing;
  const isCut = !fitsIn(board, sideRoom);
  const middle = { x: widthOf(board) >> 1, y: board.length >> 1 };
  const shown = isCut
    ? camera.show(board, sideRoom, cursorIn(board, framing) ?? latestIn(board) ?? middle)
    : [...blank(board.length < size.height - 1 ? 1 : 0), ...board];
  const side = drawColumn(panels, {
    ...framing,
    size: { width: size.width - widthOf(shown) - GAP, height: size.height },
    // Only one thing pans at a time.
    camera: isCut ? new Camera() : camera,
  });
  return {
    shown: beside([shown, side.shown], GAP),
    whole: beside([board, side.whole], GAP),
    isCut: isCut || side.isCut,
  };
}

/** The panels, and beneath them the log. */
function drawColumn(panels: Panels, framing: Framing, above: Block = []): TablePicture {
  const { size, camera, drawLog, isOver } = framing;
  const logs = drawLog ? [isOver ? LOG.atEnd : LOG.wanted, LOG.least] : [0];
  const whole = stack([above, panels({ ...size, height: size.height - above.length }, logs)]);
  const room = { ...size, height: size.height - logs[logs.length - 1] };
  const isCut = !fitsIn(whole, room);
  const shown = isCut ? camera.show(whole, room, cursorIn(whole, framing) ?? { x: 0, y: 0 }) : whole;
  const log = drawLog?.({ ...size, height: size.height - shown.length }) ?? [];
  return { whole, isCut, shown: withHeight([...shown, ...log], size.height) };
}

function cellCount({ info }: Area): number {
  return info.board?.cells.length ?? 0;
}

function isFlat(board: Block, room: Size): boolean {
  return board.length * 2 < room.height - 6;
}

function areaOf(block: Block): number {
  return block.length * widthOf(block);
}

function cursorIn(block: Block, { focus }: Framing): Point | undefined {
  return focus === undefined ? undefined : anchorsOf(block).get(focus);
}

/** Where the last move was made. */
function latestIn(board: Block): Point | undefined {
  const y = board.findIndex((line) => line.some(({ style }) => style.isFresh));
  return y < 0 ? undefined : { x: board[y].findIndex(({ style }) => style.isFresh), y };
}

/** Draws all but the main board within `size`. `logLines` are the lines that the log would like, then the least it needs. */
type Panels = (size: Size, logLines: number[]) => Block;

/** The roomier plans must leave the log the lines that it wants, and the tighter ones only the least. */
function panelsOf(scene: MarkedScene, drawnApart: Area[]): Panels {
  const { players, teams } = scene;
  const viewer = scene.view.seat;
  const hasHand = players[viewer - 1]?.areas.some(({ style }) => style === "hand") ?? false;
  const hasSlips = scene.shared.areas.some(suitsSlips);
  // Plans have most of their parts in common.
  const commonsAt = memoized((detail: Detail, width: number, order: "laid out" | "flowing") =>
    drawCommons(scene, { detail, drawnApart }, width, order === "laid out"),
  );
  const playerAt = memoized((seat: number, detail: Detail, hand: Detail, width: number, margin: number) =>
    drawPlayer(scene, players[seat - 1], { width, detail, hand, margin, drawnApart }),
  );
  const playersAt = memoized((mine: Detail, others: Detail, width: number) => {
    const own = hasHand && hasPictures(mine) ? others : mine;
    const draw: PlayerDrawer = (seat, each, margin) =>
      seat === viewer ? playerAt(seat, own, mine, each, margin) : playerAt(seat, others, others, each, margin);
    return arrangePlayers(scene, draw, { width, others, isApart: hasHand || (mine !== others && hasPictures(mine)) });
  });
  return ({ width, height }, logLines) => {
    let block: Block = [];
    for (const plan of PLANS) {
      const [commons, mine, others] = plan;
      const room = height - (mine === "named" || isTerse(mine) ? logLines[logLines.length - 1] : logLines[0]);
      // Only a hand deserves larger pictures than the others get.
      if (!hasHand && mine !== others && hasPictures(others)) continue;
      // Only cards that say something are worth more than the players' own.
      if (commons === "slips" && !hasSlips && isTerse(others)) continue;
      const shared = commonsAt(commons, width, isRoomy(mine) ? "laid out" : "flowing");
      if (shared.length >= room && plan !== PLANS.at(-1)) continue;
      const sides = teams.map((team) => drawTeam(scene, team, others, width));
      const parts = [shared, flow(sides, width, GAP), playersAt(mine, others, width)];
      const airy = [[], ...stack(parts, 1)];
      // Words run together without a line between them.
      const needsGap = mine === "listed" && shared.length > 3;
      block = airy.length + 2 <= room ? airy : stack([shared, stack(parts.slice(1))], Number(needsGap));
      if (fitsIn(block, { width, height: room })) break;
    }
    return block;
  };
}

/** Draws one player's panel. `margin` is the width of the names that line up with theirs. */
type PlayerDrawer = (seat: number, width: number, margin: number) => Block;

interface PlayersPlan {
  width: number;
  /** The detail of all but the viewer. */
  others: Detail;
  /** Whether the viewer has the whole width, beneath the others. */
  isApart: boolean;
}

/** Sets the players' panels one above another, or side by side where that saves several lines. */
function arrangePlayers(scene: MarkedScene, draw: PlayerDrawer, { width, others, isApart }: PlayersPlan): Block {
  const { players, rivals } = scene;
  const titles = players.map((player) => playerTitle(scene, player));
  const grid = (group: PlayerPanel[], across: number): Block | undefined => {
    const gap = across > 3 ? 1 : 2;
    const each = Math.floor((width - gap * (across - 1)) / across);
    if (across > 1 && each < NARROWEST_PANEL) return undefined;
    const margin = widthOf(across > 1 ? group.map((player) => titles[player.holder - 1]) : titles);
    const panels: Block[] = [];
    for (const player of group) {
      const panel = draw(player.holder, each, margin);
      // Words in narrow columns are hard to read.
      if (across > 1 && !isPictured(panel) && panel.length > (each < 50 ? 1 : 3)) return undefined;
      panels.push(panel.map((line) => (line.length < each ? sized(line, each) : line)));
    }
    return stack(panels.flatMap((_, at) => (at % across ? [] : [beside(panels.slice(at, at + across), gap)])));
  };
  const isLower = (block: Block, best: Block): boolean =>
    block.length + (isTerse(others) ? 0 : 2) < best.length && widthOf(block) <= width;
  const lowest = (group: PlayerPanel[]): Block =>
    [...new Set([group.length, Math.ceil(group.length / 2), 2])]
      .map((across) => (across > 1 && across <= group.length ? grid(group, across) : undefined))
      .reduce<Block>((best, block) => (block && isLower(block, best) ? block : best), grid(group, 1) ?? []);
  const apart = stack([lowest(rivals), lowest(players.filter((player) => !rivals.includes(player)))]);
  if (isApart) return apart;
  const together = lowest(players);
  return apart.length + 2 < together.length ? apart : together;
}
