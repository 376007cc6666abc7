import { BLACK, WHITE } from "../../present/color.ts";
import { type Area, type Cell, lastTouched, stacked } from "../../present/scene.ts";
import type { Stat, Thing } from "../../present/things.ts";
import type { Size } from "../draw/block.ts";
import { filled, mix, shade } from "../draw/color.ts";
import { join, type Line, onto, restyle, type Style, sized, slice, text } from "../draw/line.ts";
import { chip, figureOf, initials } from "../table/chips.ts";
import { cellMark, type Mark, type MarkedScene } from "../table/marks.ts";

/** What a shape needs to draw itself. `size` is the room that it would like to stay within. */
export interface Sketch {
  cells: Square[];
  paper: string;
  /** The most that a cell can hold, if there is a limit. */
  holds: number | undefined;
  size: Size;
}

/** A cell, ready to draw. */
export interface Square extends Cell {
  mark: Mark;
  /** The move under way has picked it, or else the last move changed it. */
  isFresh: boolean;
  /** It can be chosen, and that is news: some other cell, empty if this is and occupied if not, cannot be. */
  standsOut: boolean;
  pieces: Line[];
  /** The stats that are worth room on a board. */
  values: Stat[];
  keepersMark?: string;
  paper: string;
}

const BRIGHT = "#7ff0e8";
// Boards bring their own background, so that pieces of any colour show on any terminal. Black ones need the lighter.
const SLATE = "#2f3d4c";
const BAIZE = "#2f7d55";

export function faint(paper: string): Style {
  return { paper, ink: mix(paper, filled(paper).ink ?? WHITE, 0.45) };
}

export function sketchOf(scene: MarkedScene, { cells, info }: Area, size: Size): Sketch {
  const things = cells.flatMap(({ things }) => things.filter((thing) => thing !== null));
  const paper = [...scene.players, ...things].some(({ color }) => isBlack(scene, color)) ? BAIZE : SLATE;
  const drawPiece = pieceDrawer(scene, things, paper);
  const touched = lastTouched(scene.log);
  const marks = cells.map((cell) => cellMark(scene, cell));
  const isChoosing = marks.some((mark) => mark.picked);
  const isEmpty = (at: number): boolean => cells[at].things.length === 0;
  const barred = new Set(marks.flatMap(({ option }, at) => (option === undefined ? [isEmpty(at)] : [])));
  const squares = cells.map((cell, at): Square => {
    const { keeper, paint } = cell;
    return {
      ...cell,
      mark: marks[at],
      isFresh: isChoosing ? !!marks[at].picked : touched.has(cell.place),
      standsOut: barred.has(isEmpty(at)) && marks[at].option !== undefined,
      pieces: cell.things.map((thing) => (thing ? drawPiece(thing) : text("▒"))),
      values: cell.stats.filter(({ name, value }) => value !== 0 && name !== keeper?.stat),
      keepersMark: keeper && scene.players[keeper.seat - 1].mark,
      paper: paint ? mix(paper, paint, keeper ? 0.3 : 0.5) : paper,
    };
  });
  return { cells: squares, paper, holds: info.holds, size };
}

function isBlack({ game }: MarkedScene, color: string | undefined): boolean {
  return color === BLACK || color === game.presentation.colors.black;
}

/**
 * Tells apart the things on one board. The commonest kind of piece is just its owner's mark, and any other adds its
 * symbol or initial. A narrow symbol that only one player uses needs no mark.
 */
function pieceDrawer(scene: MarkedScene, things: Thing[], paper: string): (thing: Thing) => Line {
  const owned = things.filter(({ face }) => face.owner);
  const counts = new Map<string, number>();
  for (const { name } of owned) counts.set(name, (counts.get(name) ?? 0) + 1);
  const [usual] = [...counts].sort((one, other) => other[1] - one[1])[0] ?? [];
  return (thing) => {
    const { name, symbol, color, paint = WHITE, face } = thing;
    if (thing.index || thing.shows !== undefined) return chip(thing);
    if (thing.isPeg) return text(initials(name, 1), filled(paint));
    const isOwnSymbol =
      text(symbol).length === 1 && !owned.some((other) => other.symbol === symbol && other.face.owner !== face.owner);
    const mark = face.owner && !color && !isOwnSymbol ? scene.players[face.owner - 1].mark : "";
    const needsInitial = !mark || name !== usual || (symbol !== "" && counts.size > 1);
    const ink = shade(paint, paper === SLATE ? 0.22 : 0.1, 1);
    const style = isBlack(scene, paint) ? { ink: BLACK } : { ink, bold: true };
    return text(mark + (needsInitial ? symbol || initials(name, 1) : ""), style);
  };
}

/** A cell's pieces one by one while there is room, and otherwise how many there are of each. */
export function piecesLine(cell: Square, width: number): Line {
  const all = cell.pieces.flat();
  if (all.length <= Math.min(width, 4)) return all;
  const groups = stacked(cell).map(({ indexes }) => {
    const line = cell.pieces[indexes[0]];
    return indexes.length > 1 ? [...text(String(indexes.length), line[0]?.style), ...line] : line;
  });
  const forms = [join(groups), groups.flat(), [...cell.pieces[cell.pieces.length - 1], ...text("+")]];
  return forms.find((form) => form.length <= width) ?? text(String(cell.things.length));
}

/** A flag goes by its initial, unless `isRoomy`. */
export function valuesLine({ symbol, values, exits }: Square, isRoomy = false): Line {
  const shown = values.map((stat) => {
    if (!stat.text) return isRoomy ? stat.label : initials(stat.name, 1);
    return `${exits.some((exit) => exit.stat === stat.name) ? "→" : ""}${figureOf(stat)}`;
  });
  return text([symbol, ...shown].filter(Boolean).join(" "));
}

/** The cell's background, which shows the cursor, what is picked and the last move. */
export function cellStyle({ paper, mark, isFresh }: Square): Style {
  if (mark.focused) return { ...filled(mix(paper, "#22d3d3", 0.5)), option: mark.option };
  const lift = mark.picked ? 0.35 : isFresh ? 0.22 : 0;
  return { ...filled(mix(paper, "#ffe9a0", lift)), option: mark.option, isFresh };
}

/** One line of a cell. Where there is room, brackets show the cursor and picks, and dots a piece that can be chosen. */
export function cellLine(cell: Square, content: Line, width: number, brackets = "[]", isMiddle = true): Line {
  const { focused, picked, option } = cell.mark;
  const isOnOffer = option !== undefined && cell.standsOut && cell.things.length > 0 && isMiddle;
  const [open, close] = focused ? brackets : picked ? "()" : isOnOffer ? "··" : "";
  if (!open || content.length + 2 > width) {
    const line = sized(content, width, "center");
    return onto(focused || picked ? restyle(line, { inverse: true }) : line, cellStyle(cell));
  }
  const style = { ink: focused ? WHITE : BRIGHT, bold: true };
  return onto([...text(open, style), ...sized(content, width - 2, "center"), ...text(close, style)], cellStyle(cell));
}

/** What an empty cell shows: a bright dot if it can be chosen, unless nearly all can. */
function emptyLine(cell: Square, otherwise: string): Line {
  return cell.standsOut ? text("•", { ink: BRIGHT }) : text(otherwise, { ink: faint(cell.paper).ink });
}

/** What a cell shows: its pieces, or else its values, or else `otherwise`. */
export function contentLine(cell: Square, width: number, otherwise: string): Line {
  if (cell.things.length > 0) return piecesLine(cell, width);
  const values = valuesLine(cell);
  const isCounter = cell.keeper !== undefined && cell.stats.some(({ value }) => value === 0);
  return values.length > 0 ? slice(values, 0, width) : emptyLine(cell, isCounter ? "0" : otherwise);
}
