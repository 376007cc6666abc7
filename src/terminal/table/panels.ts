import type { ZoneInfo } from "../../model/game-info.ts";
import { type CellView, type PlayerView, placeId, type TeamView, type Values } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { drawBoard } from "../boards/board.ts";
import { type Block, beside, flow, flowLines, indented, rule, stack, widthOf } from "../draw/block.ts";
import { ACCENT, filled } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, sized, spaces, spread, text, trimmed } from "../draw/line.ts";
import { describeDatum, isSet } from "../words/faces.ts";
import { type Area, allAreas, areasOf, facesInSight, groupsOf, isHand, visibleFaces } from "../words/places.ts";
import { CARD_PAPER } from "./chips.ts";
import { drawDie } from "./faces.ts";
import { type Detail, hasPictures, type Scene, seatStyle, seatToken } from "./scene.ts";
import { drawStacks } from "./stacks.ts";
import { drawPictures, zoneWords } from "./zones.ts";

/** How many letters of a name a price list must have room for. */
const NAME_WIDTHS: Partial<Record<Detail, number>> = { large: 24, medium: 24, listed: 16, named: 11, short: 9 };

/** What a panel holds: pictures, and groups of words. */
interface Contents {
  pictures: Block[];
  words: Line[][];
}

function valueWords(values: Values, detail: Detail): Line[] {
  return Object.entries(values)
    .filter(([, value]) => isSet(value) || (value === 0 && detail !== "counted" && detail !== "bare"))
    .map(([name, value]) =>
      value === true ? text(spaced(name), BOLD) : join([text(spaced(name), DIM), text(describeDatum(value), BOLD)]),
    );
}

/** A hand may be drawn in more detail than its holder's other zones. */
function contentsOf(scene: Scene, areas: Area[], usual: Detail, width: number, hand = usual): Contents {
  const contents: Contents = { pictures: [], words: [] };
  for (const area of areas) {
    const detail = isHand(area.info) ? hand : usual;
    if (detail === "bare") continue;
    const picture = pictureOf(scene, area, areas, detail, width);
    const isWorthNaming = area.cards.length > 0 || scene.game.free || scene.marks.has(area.place);
    if (picture) contents.pictures.push(picture);
    else if (isWorthNaming) contents.words.push(zoneWords(scene, area, detail, width - 3));
  }
  return contents;
}

function pictureOf(scene: Scene, area: Area, neighbors: Area[], detail: Detail, width: number): Block | undefined {
  const { info, cards, holder } = area;
  if (info.board?.shape === "slots") {
    const cells = area.cells.filter((cell) => isInUse(scene, area, cell));
    const rows = drawBoard(scene, { ...area, cells }, { width, height: cells.length }).map(trimmed);
    return cells.length > 0 ? [text(spaced(info.name), DIM), ...rows] : undefined;
  }
  if (info.board) {
    const height = detail === "large" ? 22 : hasPictures(detail) ? 13 : 11;
    return [text(spaced(info.name), DIM), ...drawBoard(scene, area, { width, height })];
  }
  if (info.layout === "stacks") {
    const nameWidth = NAME_WIDTHS[detail];
    const isMarket = holder === 0 && groupsOf(cards).length > 3;
    return isMarket && nameWidth ? drawStacks(scene, area, width, nameWidth) : undefined;
  }
  if (!hasPictures(detail)) return undefined;
  // An outline where a player's next card will lie keeps the table from jumping when it comes.
  const isAwaitingCard =
    holder > 0 &&
    area === neighbors.find((one) => one.info.open) &&
    (info.layout === "pile" ? scene.game.hasRaces : holder !== scene.view.seat && detail === "medium");
  const isWorthPicture =
    cards.length === 0 ? isAwaitingCard : cards.some(Boolean) || (detail === "large" && info.layout === "pile");
  return isWorthPicture ? drawPictures(scene, area, detail, width) : undefined;
}

function isInUse(scene: Scene, { info, holder }: Area, { name, cards, values }: CellView): boolean {
  return cards.length > 0 || Object.values(values).some(isSet) || scene.marks.has(placeId(info.name, holder, name));
}

/** Groups follow each other on a line, but one that would be broken gets a new line if `isTidy`. */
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
export function drawCommons(scene: Scene, areas: Area[], detail: Detail, width: number): Block {
  const { view, log } = scene;
  const hasOwnDice = facesInSight(scene).some((face) => Array.isArray(face.faces));
  const dice = (!hasOwnDice && log.findLast((event) => event.type === "roll")?.dice) || [];
  const entries = Object.entries(view.values);
  const holder = entries.find(([, value]) => Array.isArray(value) && String(value) === String(dice));
  const title = text(spaced(holder?.[0] ?? "rolled"), DIM);
  const { pictures, words } = contentsOf(scene, areas, detail, width);
  if (dice.length > 0 && hasPictures(detail))
    pictures.push([
      title,
      ...flow(
        dice.map((die) => drawDie(String(die), detail)),
        width,
      ),
    ]);
  else if (dice.length > 0)
    words.push([join([title, ...dice.map((die) => text(`[${die}]`, { ...filled(CARD_PAPER), bold: true }))])]);
  const values = valueWords(Object.fromEntries(entries.filter((entry) => entry !== holder)), detail);
  return gather({ pictures, words: [...words, ...values.map((value) => [value])] }, width, detail);
}

export function drawTeam(scene: Scene, team: TeamView, detail: Detail, width: number): Block {
  const values = valueWords(team.values, detail);
  const contents = contentsOf(scene, areasOf(scene.game, team.zones, team.team), detail, width);
  if (values.length + contents.pictures.length + contents.words.length === 0) return [];
  return stack([flowLines([text(` ${spaced(team.name)}`, BOLD), ...values], width), gather(contents, width, detail)]);
}

export interface PanelPlan {
  width: number;
  detail: Detail;
  hand: Detail;
  /** The width of the column of names. */
  margin: number;
  /** A zone to leave out. */
  drawnApart?: ZoneInfo;
}

export function drawPlayer(scene: Scene, player: PlayerView, plan: PanelPlan): Block {
  const { width, detail, hand, margin, drawnApart } = plan;
  const title = playerTitle(scene, player);
  const values = [...valueWords(player.values, detail), ...pieceCount(scene, player.seat)];
  const areas = areasOf(scene.game, player.zones, player.seat).filter(({ info }) => info !== drawnApart);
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
function pieceCount({ game, view }: Scene, seat: number): Line[] {
  const pieces = visibleFaces(areasOf(game, view.zones).filter(({ info }) => info.board && info.holds === 1));
  const count = pieces.filter((piece) => piece.owner === seat).length;
  return pieces.some((piece) => piece.owner) ? [join([text("pieces", DIM), text(String(count), BOLD)])] : [];
}

export function playerTitle(scene: Scene, { seat, name, team, eliminated }: PlayerView): Line {
  const { game, view, people, waiting } = scene;
  const style = { ...seatStyle(scene, seat), bold: true };
  const boards = allAreas(game, view).filter(({ info }) => info.board && info.board.shape !== "slots");
  const hasToken =
    boards.some(({ info }) => info.holds === 1) ||
    visibleFaces(boards).some((face) => face.owner && !face.color) ||
    boards.some(({ cells }) => cells.some(({ values }) => Object.values(values).includes(name)));
  const token = seatToken(scene, seat);
  const role = game.hasRoles && game.seats[seat - 1].toLowerCase() !== name.toLowerCase() ? game.seats[seat - 1] : "";
  const notes = [people.length === 1 && people[0] === seat ? "you" : "", role, team ?? "", eliminated ? "out" : ""];
  const title = join([
    text(hasToken && token !== name.toUpperCase() ? token : "", style),
    text(name, style),
    text(spaced(notes.filter(Boolean).join(", ")).replace(/.+/, "($&)"), DIM),
  ]);
  const isAwaited = waiting.includes(seat) && waiting.length < view.players.length;
  return [
    ...text(isAwaited ? "▸" : " ", { ...ACCENT, bold: true }),
    ...(eliminated ? restyle(title, { dim: true, bold: false }) : title),
  ];
}
