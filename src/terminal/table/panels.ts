import { say } from "../../model/wording.ts";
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
import { drawBoard } from "../boards/board.ts";
import { type Block, beside, flow, flowLines, indented, rule, stack, widthOf } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, sized, spaces, spread, text, trimmed } from "../draw/line.ts";
import { dieChip, figureOf, seatStyle } from "./chips.ts";
import { drawDie } from "./faces.ts";
import { type Detail, hasPictures, type MarkedScene } from "./marks.ts";
import { drawStacks } from "./stacks.ts";
import { drawPictures, zoneWords } from "./zones.ts";

/** How many letters of a name a price list must have room for. */
const NAME_WIDTHS: Partial<Record<Detail, number>> = { large: 24, medium: 24, listed: 16, named: 11, short: 9 };

/** What a panel holds: pictures, and groups of words. */
interface Contents {
  pictures: Block[];
  words: Line[][];
}

function valueWords(stats: Stat[], detail: Detail): Line[] {
  return stats
    .filter(({ value }) => value !== 0 || (detail !== "counted" && detail !== "bare"))
    .map((stat) => join([text(stat.label, stat.text ? DIM : BOLD), text(figureOf(stat), BOLD)]));
}

/** A hand may be drawn in more detail than its holder's other zones. */
function contentsOf(scene: MarkedScene, areas: Area[], usual: Detail, width: number, hand = usual): Contents {
  const contents: Contents = { pictures: [], words: [] };
  for (const area of areas) {
    const detail = area.style === "hand" ? hand : usual;
    if (detail === "bare") continue;
    const picture = pictureOf(scene, area, areas, detail, width);
    const isWorthNaming = area.things.length > 0 || scene.game.free || scene.marks.has(area.place);
    if (picture) contents.pictures.push(picture);
    else if (isWorthNaming) contents.words.push(zoneWords(scene, area, detail, width - 3));
  }
  return contents;
}

function pictureOf(
  scene: MarkedScene,
  area: Area,
  neighbors: Area[],
  detail: Detail,
  width: number,
): Block | undefined {
  const { label, layout, things, holder } = area;
  if (area.style === "slots") {
    const cells = area.cells.filter((cell) => !isUnused(cell) || scene.marks.has(cell.place));
    const rows = drawBoard(scene, { ...area, cells }, { width, height: cells.length }).map(trimmed);
    return cells.length > 0 ? [text(label, DIM), ...rows] : undefined;
  }
  if (area.info.board) {
    const height = detail === "large" ? 22 : hasPictures(detail) ? 13 : 11;
    return [text(label, DIM), ...drawBoard(scene, area, { width, height })];
  }
  if (layout === "stacks") {
    const nameWidth = NAME_WIDTHS[detail];
    const isMarket = holder === 0 && stacked(area).length > 3;
    return isMarket && nameWidth ? drawStacks(scene, area, width, nameWidth) : undefined;
  }
  if (!hasPictures(detail)) return undefined;
  // An outline where a player's next card will lie keeps the table from jumping when it comes.
  const isAwaitingCard =
    holder > 0 &&
    area === neighbors.find((one) => one.info.open) &&
    (layout === "pile" ? scene.game.hasRaces : holder !== scene.view.seat && detail === "medium");
  const isWorthPicture =
    things.length === 0 ? isAwaitingCard : things.some(Boolean) || (detail === "large" && layout === "pile");
  return isWorthPicture ? drawPictures(scene, area, detail, width) : undefined;
}

/** Fills lines with groups of words. If `isTidy`, a group starts a new line rather than break across two. */
function flowWords(groups: Line[][], width: number, isTidy: boolean): Block {
  const gapOf = (words: Line[]): number => (words.slice(1).every((word) => word.length <= 5) ? 1 : 2);
  if (isTidy)
    return flow(
      groups.map((words) => flowLines(words, width, gapOf(words))),
      width,
      3,
    );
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
  const beneath = flowWords(words, width, hasPictures(detail) || detail === "listed");
  const last = trimmed(drawn.at(-1) ?? []);
  const fitsInCorner = last.length > 0 && beneath.length === 1 && last.length + 6 + beneath[0].length <= widthOf(drawn);
  return fitsInCorner ? drawn.with(-1, spread(last, beneath[0], widthOf(drawn))) : stack([drawn, beneath]);
}

/** The shared values, the latest roll and the shared zones. `areas` leaves out a board that is drawn apart. */
export function drawCommons(scene: MarkedScene, areas: Area[], detail: Detail, width: number): Block {
  const { dice = [], stats: rolled = [] } = lastRoll(scene, scene.log) ?? {};
  const title = text(rolled[0]?.label ?? say(scene.game, "terminal.rolled"), DIM);
  const { pictures, words } = contentsOf(scene, areas, detail, width);
  const shown = dice.map(String);
  if (shown.length > 0 && hasPictures(detail)) {
    const faces = shown.map((die) => drawDie(die, detail));
    pictures.push([title, ...flow(faces, width)]);
  } else if (shown.length > 0) words.push([join([title, ...shown.map((die) => dieChip(die))])]);
  const others = scene.shared.stats.filter((stat) => !rolled.includes(stat));
  return gather({ pictures, words: [...words, ...valueWords(others, detail).map((value) => [value])] }, width, detail);
}

export function drawTeam(scene: MarkedScene, team: Panel, detail: Detail, width: number): Block {
  const values = valueWords(team.stats, detail);
  const contents = contentsOf(scene, team.areas, detail, width);
  if (values.length + contents.pictures.length + contents.words.length === 0) return [];
  return stack([flowLines([text(` ${team.name}`, BOLD), ...values], width), gather(contents, width, detail)]);
}

export interface PanelPlan {
  width: number;
  detail: Detail;
  hand: Detail;
  /** The width of the column of names. */
  margin: number;
  /** Zones to leave out. */
  drawnApart: Area[];
}

export function drawPlayer(scene: MarkedScene, player: PlayerPanel, plan: PanelPlan): Block {
  const { width, detail, hand, margin, drawnApart } = plan;
  const title = playerTitle(scene, player);
  const values = [...valueWords(player.stats, detail), ...pieceCount(scene, player.holder)];
  const areas = player.areas.filter((area) => !drawnApart.includes(area));
  const contents = contentsOf(scene, areas, detail, width, hand);
  if (contents.pictures.length > 0) {
    const header = join([title, ...values], text("  "));
    const top = header.length + 3 <= width ? [rule(width, header)] : [rule(width, title), ...flowLines(values, width)];
    return [...top, ...gather(contents, width, detail)];
  }
  // Names make a column of their own, so that it is plain whose each line is.
  const groups = [...values.map((value) => [value]), ...contents.words];
  const isTidy = detail === "listed" || hasPictures(detail);
  if (margin * 3 <= width || join([sized(title, margin), ...groups.flat()], spaces(2)).length <= width) {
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

/** On a board that holds one piece a cell, how many a player has is as good as a score. */
function pieceCount({ shared }: MarkedScene, seat: number): Line[] {
  const cells = shared.areas.flatMap(({ info, cells }) => (info.holds === 1 ? cells : []));
  const owners = cells.flatMap(({ things }) => things[0]?.face.owner ?? []);
  const count = owners.filter((owner) => owner === seat).length;
  return owners.length > 0 ? [join([text("pieces", DIM), text(String(count), BOLD)])] : [];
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
    text(notes.length > 0 ? `(${notes.join(", ")})` : "", DIM),
  ]);
  const isAwaited = waiting.includes(seat) && waiting.length < players.length;
  return [
    ...text(isAwaited ? "▸" : " ", { ...ACCENT, bold: true }),
    ...(isOut ? restyle(title, { dim: true, bold: false }) : title),
  ];
}
