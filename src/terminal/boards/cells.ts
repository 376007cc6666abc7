import { axesOf } from "../../present/board.ts";
import { BLACK, WHITE } from "../../present/color.ts";
import { plainText, runsIn } from "../../present/runs.ts";
import { type Area, type Cell, lastTouched } from "../../present/scene.ts";
import type { Stat, Thing } from "../../present/things.ts";
import type { Size } from "../draw/block.ts";
import { filled, mix, shade } from "../draw/color.ts";
import { join, type Line, onto, restyle, type Style, sized, slice, text, truncate, unstyled } from "../draw/line.ts";
import { runsLine } from "../draw/rich.ts";
import { chip, figureOf } from "../table/chips.ts";
import { cellMark, type Highlight, type MarkedScene } from "../table/marks.ts";
import { initials, shortName } from "../table/short-names.ts";

/** What a shape needs to draw itself. `size` is the room that it would like to stay within. */
export interface CellSketch {
  area: Area;
  cells: Square[];
  paper: string;
  size: Size;
}

/** A cell, ready to draw. */
export interface Square extends Cell {
  mark: Highlight;
  /** The move under way has picked it, or else the last move changed it. */
  isFresh: boolean;
  /** It can be chosen, and that is news: some other cell, empty if this is and occupied if not, cannot be. */
  standsOut: boolean;
  /** All that stands on it, apart from the thing that its caption speaks for. */
  pieces: Line[];
  /** The same things by their names, where a letter is all that they would otherwise have. */
  named: Line[];
  /** What is written across it, within a width. */
  caption(width: number): Line;
  /** The stats that are worth room on a board. */
  values: Stat[];
  keepersMark?: string;
  /** What the rulers say of it, unless the designer has done away with them. */
  axes: { column: string; row: string };
  /** It may be drawn as a large token, since most pieces on this board are just a mark. */
  isToken: boolean;
  paper: string;
}

/** The most columns that a cell is given for its words. */
export const LONGEST_WORD = 18;

export const BRIGHT = "#7ff0e8";
// Boards bring their own background, so that pieces of any colour show on any terminal. Black ones need the lighter.
const SLATE = "#2f3d4c";
const BAIZE = "#2f7d55";

export function faint(paper: string): Style {
  return { paper, ink: mix(paper, filled(paper).ink ?? WHITE, 0.45) };
}

/** Every other cell is a little lighter. */
export function shaded(cell: Square, parity = cell.x + cell.y): Square {
  return parity % 2 ? { ...cell, paper: mix(cell.paper, WHITE, 0.1) } : cell;
}

export function sketchOf(scene: MarkedScene, area: Area, size: Size): CellSketch {
  const { cells } = area;
  const things = cells.flatMap(({ things, marks }) => [...things.filter((thing) => thing !== null), ...marks]);
  const hasBlack = [...scene.players, ...things].some(({ color }) => isBlack(scene, color));
  const paper = paperOf(area, hasBlack);
  const drawPiece = pieceDrawer(scene, things, hasBlack);
  const hasTokens = things.every(({ symbol }) => !symbol) || things.some((thing) => drawPiece(thing).length === 1);
  const names = new Set(things.map(({ name }) => name));
  const touched = lastTouched(scene.log);
  const marks = cells.map((cell) => cellMark(scene, cell));
  const isChoosing = marks.some((mark) => mark.picked);
  const isEmpty = (at: number): boolean => cells[at].things.length === 0;
  const barred = new Set(marks.flatMap(({ option }, at) => (option === undefined ? [isEmpty(at)] : [])));
  const squares = cells.map((cell, at): Square => {
    const { keeper, flat, says, told, cover } = cell;
    const paint = marks[at].isCovered ? scene.players[scene.view.seat - 1].color : (cover ?? cell.paint);
    const spoken = says.length > 0 ? flat[0] : undefined;
    // A growing table draws its tiles itself.
    const ground = spoken ?? cell.things.find((thing) => thing?.tile && area.info.board?.shape === "growing");
    const standing = [
      ...cell.things.filter((_, index) => !ground || index !== cell.things.indexOf(ground)),
      ...cell.marks,
    ];
    const caption = runsLine(says);
    const isName = spoken && unstyled(caption) === spoken.name;
    return {
      ...cell,
      label: plainText(runsIn(scene.game, cell.label)),
      mark: marks[at],
      isFresh: isChoosing ? !!marks[at].picked : touched.has(cell.place),
      standsOut: barred.has(isEmpty(at)) && marks[at].option !== undefined,
      pieces: marks[at].isCovered ? [text("▒▒", { ink: WHITE })] : standing.map(drawPiece),
      named: standing.map((thing) =>
        thing && (flat.includes(thing) || cell.marks.includes(thing)) && !thing.symbol
          ? text(cell.marks.includes(thing) ? `(${thing.name})` : thing.name, thing.paint ? filled(thing.paint) : {})
          : drawPiece(thing),
      ),
      caption: (width) =>
        truncate(
          isName && caption.length > width ? text(shortName(spoken.name, Math.max(1, width), names)) : caption,
          width,
        ),
      values: cell.stats.filter(({ name, value }) => value !== 0 && name !== keeper?.stat && !told.includes(name)),
      axes: area.surface?.labels ? { column: "", row: "" } : axesOf(cell),
      isToken: hasTokens,
      keepersMark: keeper && scene.players[keeper.seat - 1].mark,
      paper: paint ? mix(paper, paint, keeper ? 0.3 : 0.5) : paper,
    };
  });
  return { area, cells: squares, paper, size };
}

/** The designer's colour is kept dark enough for bright pieces, and light enough for black ones. */
function paperOf({ color }: Area, hasBlack: boolean): string {
  if (!color) return hasBlack ? BAIZE : SLATE;
  return hasBlack ? shade(color, 0.14, 0.2) : shade(color, 0.02, 0.06);
}

function isBlack({ game }: MarkedScene, color: string | undefined): boolean {
  return color === BLACK || color === game.presentation.colors.black;
}

/**
 * Tells apart the things on one board. The commonest kind of piece without a symbol is just its owner's mark, and any
 * other adds its symbol or the start of its name. A narrow symbol that only one player uses needs no mark.
 */
function pieceDrawer(scene: MarkedScene, things: Thing[], hasBlack: boolean): (thing: Thing | null) => Line {
  const owned = things.filter(({ face }) => face.owner);
  const counts = new Map<string, number>();
  for (const { name, symbol } of owned) counts.set(name, (counts.get(name) ?? 0) + Number(!symbol));
  const [usual] = [...counts].sort((one, other) => other[1] - one[1])[0] ?? [];
  const lettered = new Set(things.flatMap(({ name, symbol }) => (symbol ? [] : name)));
  const draw = (thing: Thing): Line => {
    const { name, symbol, color, paint = WHITE, face } = thing;
    if (thing.index || thing.shows !== undefined) return chip(thing);
    const initial = symbol || shortName(name, 1, lettered);
    if (thing.isPeg || (color && !symbol && !face.owner)) return text(initial, filled(paint));
    const isOwnSymbol =
      text(symbol).length === 1 && !owned.some((other) => other.symbol === symbol && other.face.owner !== face.owner);
    const mark = face.owner && !color && !isOwnSymbol ? scene.players[face.owner - 1].mark : "";
    const needsInitial = !mark || name !== usual || (symbol !== "" && counts.size > 1);
    const style = isBlack(scene, paint) ? { ink: BLACK } : { ink: shade(paint, hasBlack ? 0.1 : 0.22, 1), bold: true };
    return text(mark + (needsInitial ? initial : ""), style);
  };
  const drawn = new Map([...new Set(things)].map((thing) => [thing, draw(thing)]));
  return (thing) => (thing && drawn.get(thing)) ?? text("▒");
}

/** A cell's pieces one by one while there is room, and otherwise how many there are of each. */
export function piecesLine({ pieces }: Square, width: number): Line {
  const all = pieces.flat();
  if (all.length <= Math.min(width, 4) || pieces.length < 2) return all;
  const kinds = new Map(pieces.map((line) => [unstyled(line), line]));
  const groups = Array.from(kinds, ([spelling, line]) => {
    const count = pieces.filter((piece) => unstyled(piece) === spelling).length;
    return count > 1 ? [...text(String(count), line[0]?.style), ...line] : line;
  });
  const forms = [join(groups), groups.flat(), [...pieces[pieces.length - 1], ...text("+")]];
  return forms.find((form) => form.length <= width) ?? text(String(pieces.length));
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

/** What lies on a cell under its caption: by name if there is room. */
export function tagsLine(cell: Square, width: number): Line {
  const names = join(cell.named);
  return names.length <= width || (cell.named.length === 1 && width > 4)
    ? truncate(names, width)
    : piecesLine(cell, width);
}

/** A cell's caption, and its pieces after that. */
export function thingsLine(cell: Square, width: number): Line {
  const pieces = piecesLine(cell, width);
  return join([cell.caption(pieces.length > 0 ? width - pieces.length - 1 : width), pieces]);
}

/** What a cell shows: its caption and its pieces, or else its values, or else `otherwise`. */
export function contentLine(cell: Square, width: number, otherwise: string): Line {
  const things = thingsLine(cell, width);
  if (things.length > 0) return things;
  const values = valuesLine(cell);
  const isCounter = cell.keeper !== undefined && cell.stats.some(({ value }) => value === 0);
  return values.length > 0 ? slice(values, 0, width) : emptyLine(cell, isCounter ? "0" : otherwise);
}
