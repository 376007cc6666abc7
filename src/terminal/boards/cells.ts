import type { BoardInfo } from "../../model/game-info.ts";
import { type CellView, type Datum, type Face, placeId } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import type { Size } from "../draw/block.ts";
import { BLACK, filled, mix, parseColor, shade, WHITE } from "../draw/color.ts";
import { join, type Line, onto, restyle, type Style, sized, slice, text } from "../draw/line.ts";
import { chip, initials, pegColor } from "../table/chips.ts";
import { type Mark, markOf, type Scene, seatColor, seatToken } from "../table/scene.ts";
import { describeDatum, isSet, playingCard, upperFace, wordField } from "../words/faces.ts";
import { type Area, groupsOf, visibleFaces } from "../words/places.ts";

/** A cell, ready to draw. `x` runs right and `y` up, from 1. */
export interface Cell extends CellView {
  x: number;
  y: number;
  links: number[];
  mark: Mark;
  /** The move under way has picked it, or else something arrived here in the last move. */
  isFresh: boolean;
  /** It can be chosen, and some other that is as empty or as occupied cannot. */
  standsOut: boolean;
  pieces: Line[];
  /** The token of a player whom one of its values names. */
  holder?: string;
  paper: string;
}

const BRIGHT = "#7ff0e8";
const SLATE = "#2f3d4c";
const BAIZE = "#2f7d55";

/** Boards bring their own background, so that pieces of any colour show on any terminal. */
export function boardPaper({ game }: Scene, { cells }: Area): string {
  const colors = [...game.seats, ...cells.flatMap((cell) => cell.cards.map((card) => card?.color))];
  return colors.some((color) => parseColor(color) === BLACK) ? BAIZE : SLATE;
}

export function faint(paper: string): Style {
  return { paper, ink: mix(paper, filled(paper).ink ?? WHITE, 0.45) };
}

export function cellsOf(scene: Scene, area: Area, board: BoardInfo): Cell[] {
  const plan = new Map(board.cells.map((cell) => [cell.name, cell]));
  const fresh = freshPlaces(scene);
  const paper = boardPaper(scene, area);
  const looksOf = distinguisher(visibleFaces([area]));
  const placeOf = (cell: CellView): string => placeId(area.info.name, area.holder, cell.name);
  const marks = area.cells.map((cell) => markOf(scene, placeOf(cell), [undefined, ...cell.cards.keys()]));
  const isChoosing = marks.some((mark) => mark.picked);
  const isEmpty = (at: number): boolean => area.cells[at].cards.length === 0;
  const barred = new Set(marks.flatMap(({ option }, at) => (option === undefined ? [isEmpty(at)] : [])));
  return area.cells.map((cell, at) => {
    const { x = 1, y = 1, links = [] } = plan.get(cell.name) ?? {};
    // A value that names a player is shown as that player's colour.
    const holders = Object.entries(cell.values).map(([key, value]) =>
      key === "color" ? undefined : scene.view.players.find(({ name }) => name === value),
    );
    const holder = holders.find(Boolean);
    const tint = parseColor(cell.values.color) ?? (holder && mix(paper, seatColor(scene, holder.seat), 0.6));
    return {
      ...cell,
      values: Object.fromEntries(Object.entries(cell.values).filter((_, index) => !holders[index])),
      x,
      y,
      links,
      mark: marks[at],
      isFresh: isChoosing ? !!marks[at].picked : fresh.has(placeOf(cell)),
      standsOut: barred.has(isEmpty(at)) && marks[at].option !== undefined,
      holder: holder && seatToken(scene, holder.seat),
      pieces: cell.cards.map((card) => (card ? piece(scene, card, paper, looksOf(card)) : text("▒"))),
      paper: tint ? mix(paper, tint, 0.5) : paper,
    };
  });
}

function freshPlaces({ log }: Scene): Set<string | undefined> {
  const last = log.findLastIndex((event) => event.type === "move" && event.to?.includes("/"));
  const start = log.slice(0, last + 1).findLastIndex((event) => event.type === "chose");
  const events = start < 0 ? [] : log.slice(start, last + 1);
  return new Set(events.map((event) => (event.type === "move" ? event.to : undefined)));
}

/** What a piece needs, to be told from the others on its board. */
interface Looks {
  token: boolean;
  initial: boolean;
}

/** A player's usual piece is their token, and any other kind adds its initial. A symbol that is one player's, and no emoji, will do. */
function distinguisher(faces: Face[]): (face: Face) => Looks {
  const owned = faces.filter(({ owner }) => owner);
  const kinds = groupsOf(owned.map(({ name }) => ({ name })));
  const usual = kinds.sort((one, other) => other.indexes.length - one.indexes.length)[0]?.face?.name;
  return ({ name, owner, symbol, color }) => {
    const isOwnSymbol =
      text(String(symbol ?? "")).length === 1 &&
      !owned.some((other) => other.symbol === symbol && other.owner !== owner);
    const token = !!owner && color === undefined && !isOwnSymbol;
    return { token, initial: !token || name !== usual || (symbol !== undefined && kinds.length > 1) };
  };
}

function piece(scene: Scene, face: Face, paper: string, looks: Looks): Line {
  if (playingCard(face) || upperFace(face) !== undefined) return chip(face);
  const peg = pegColor(face);
  if (peg) return text(initials(face.name, 1), filled(peg));
  const color = parseColor(face.color) ?? (face.owner ? seatColor(scene, face.owner) : WHITE);
  const style = { ink: color === BLACK ? color : shade(color, paper === SLATE ? 0.22 : 0.1, 1), bold: color !== BLACK };
  const token = looks.token ? seatToken(scene, face.owner ?? 0) : "";
  return text(token + (looks.initial ? wordField(face, "symbol") || initials(face.name, 1) : ""), style);
}

/** Each piece while there is room, and otherwise how many there are of each. */
export function piecesLine(cell: Cell, width: number): Line {
  const all = cell.pieces.flat();
  if (all.length <= Math.min(width, 4)) return all;
  const groups = groupsOf(cell.cards).map(({ indexes }) => {
    const line = cell.pieces[indexes[0]];
    return indexes.length > 1 ? [...text(String(indexes.length), line[0]?.style), ...line] : line;
  });
  const forms = [join(groups), groups.flat(), [...cell.pieces[cell.pieces.length - 1], ...text("+")]];
  return forms.find((form) => form.length <= width) ?? text(String(cell.cards.length));
}

/** The cell's own values that are worth showing. */
export function cellValues({ values, name }: CellView): [string, Datum][] {
  return Object.entries(values).filter(
    ([key, value]) => key !== "color" && key !== "text" && value !== name && isSet(value),
  );
}

/** A flag goes by its initial, unless `isRoomy`. */
export function valuesLine(cell: CellView, isRoomy = false): Line {
  const shown = cellValues(cell).map(([name, value]) => {
    if (value === true) return isRoomy ? spaced(name) : initials(name, 1);
    return name === "to" ? `→${describeDatum(value)}` : describeDatum(value);
  });
  return text(shown.join(" "));
}

/** The cell's background, which shows the cursor, what is picked and the last move. */
export function cellStyle({ paper, mark, isFresh }: Cell): Style {
  if (mark.focused) return { ...filled(mix(paper, "#22d3d3", 0.5)), option: mark.option };
  const lift = mark.picked ? 0.35 : isFresh ? 0.22 : 0;
  return { ...filled(mix(paper, "#ffe9a0", lift)), option: mark.option, isFresh };
}

/** One line of a cell. Where there is room, brackets show the cursor and picks, and dots a piece that can be chosen. */
export function cellLine(cell: Cell, content: Line, width: number, brackets = "[]", isMiddle = true): Line {
  const { focused, picked, option } = cell.mark;
  const isOnOffer = option !== undefined && cell.standsOut && cell.cards.length > 0 && isMiddle;
  const [open, close] = focused ? brackets : picked ? "()" : isOnOffer ? "··" : "";
  if (!open || content.length + 2 > width) {
    const line = sized(content, width, "center");
    return onto(focused || picked ? restyle(line, { inverse: true }) : line, cellStyle(cell));
  }
  const style = { ink: focused ? WHITE : BRIGHT, bold: true };
  return onto([...text(open, style), ...sized(content, width - 2, "center"), ...text(close, style)], cellStyle(cell));
}

/** What an empty cell shows: a bright dot if it can be chosen, unless nearly all can. */
function emptyLine(cell: Cell, otherwise: string): Line {
  return cell.standsOut ? text("•", { ink: BRIGHT }) : text(otherwise, { ink: faint(cell.paper).ink });
}

/** Pieces if there are any, or else values, or else nothing much. */
export function contentLine(cell: Cell, width: number, otherwise: string): Line {
  if (cell.cards.length > 0) return piecesLine(cell, width);
  const values = valuesLine(cell);
  const isCounter = cell.holder !== undefined && Object.values(cell.values).includes(0);
  return values.length > 0 ? slice(values, 0, width) : emptyLine(cell, isCounter ? "0" : otherwise);
}

/** What a shape needs to draw itself. `size` is the room that it would like to stay within. */
export interface Sketch {
  cells: Cell[];
  paper: string;
  /** The most that a cell can hold, if there is a limit. */
  holds: number | undefined;
  size: Size;
}

/** The rectangle that the cells cover. */
export function extentOf(cells: readonly Cell[]): { left: number; top: number; columns: number; rows: number } {
  const xs = cells.map((cell) => cell.x);
  const ys = cells.map((cell) => cell.y);
  const left = Math.min(...xs);
  const top = Math.max(...ys);
  return { left, top, columns: Math.max(...xs) - left + 1, rows: top - Math.min(...ys) + 1 };
}
