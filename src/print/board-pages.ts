import type { BoardInfo } from "../model/game-info.ts";
import type { Components } from "../model/presentation.ts";
import { spaced } from "../model/words.ts";
import { type BoardLayout, type CellFace, cellFaces, layOut, type Point, type Size } from "../present/board.ts";
import { around, type Box, MM } from "../present/drawing/marks.ts";
import { drawBoard, type PlacedCell } from "./board.ts";
import type { Canvas } from "./canvas.ts";
import type { Cut } from "./components.ts";
import { CARD, GREY, MARGIN, TILE } from "./paper.ts";

const CAPTION = 20;
/** Room for the outermost lines. */
const EDGE = 2;

/** The least and the most that a cell is wide, by what lies on it. */
const CELL_WIDTHS: Record<Cut, [number, number]> = {
  token: [14 * MM, 50 * MM],
  tile: [TILE.width, TILE.width],
  card: [CARD.width, CARD.width],
};

/** How many tokens lie side by side in a slot, and how many slots for cards do. */
const SLOT_LENGTH = 8;
const CARD_SLOTS_ACROSS = 3;

/** Where a board's cells lie, and its whole size, measured in the shorter side of one cell. */
interface Plan extends BoardLayout {
  cell: Size;
}

/** One board as it will be printed: on a page, or on several to be taped together. */
export interface BoardPages {
  title: string;
  shape: BoardInfo["shape"];
  cells: CellFace[];
  plan: Plan;
  cellWidth: number;
  page: Size;
  across: number;
  down: number;
}

/** Each board of the game, and each player's own. A growing table has no board: its tiles lie on the real one. */
export function listBoards(game: Components, paper: Size, holds: Cut): BoardPages[] {
  return game.boards.flatMap(({ name, holder, board, cells: views }) => {
    const { shape } = board;
    if (shape === "growing") return [];
    const cut = shape === "map" || shape === "hex" ? "token" : holds;
    const cells = cellFaces(game, board, views);
    const plan = planBoard(shape, cells, cut);
    const title = `${game.name}: ${spaced(name)}${holder ? ` of ${holder}` : ""}`;
    return { title, shape, cells, plan, ...spread(plan, paper, CELL_WIDTHS[cut]) };
  });
}

function planBoard(shape: BoardInfo["shape"], cells: CellFace[], cut: Cut): Plan {
  const tall = cut === "card" ? CARD.height / CARD.width : 1;
  const cell = shape === "hex" ? { width: 1, height: 2 / Math.sqrt(3) } : { width: 1, height: tall };
  if (shape === "slots" && cut !== "card") cell.width = SLOT_LENGTH;
  const across = cut === "card" ? CARD_SLOTS_ACROSS : 1;
  const slot = (_: Point, index: number): Point => ({ x: index % across, y: -Math.floor(index / across) });
  // Cells with a text need more room than a long row leaves them.
  const straight = cells.some(({ text }) => text) ? 4 : 7;
  const { points, width, height } = layOut(shape, shape === "slots" ? cells.map(slot) : cells, straight);
  // The gap between a track's rows shows where it turns.
  const row = shape === "track" ? tall * 1.14 : tall;
  return {
    cell,
    points: points.map(({ x, y }) => ({ x: x + cell.width / 2, y: y * row + cell.height / 2 })),
    width: width + cell.width,
    height: height * row + cell.height,
  };
}

function printable({ width, height }: Size): Box {
  return { x: MARGIN, y: MARGIN + CAPTION, width: width - 2 * MARGIN, height: height - 2 * MARGIN - CAPTION };
}

/** The fewest pages, upright or sideways, on which the cells are large enough; then the largest cells on those. */
function spread(
  plan: Plan,
  paper: Size,
  [least, most]: [number, number],
): Pick<BoardPages, "cellWidth" | "page" | "across" | "down"> {
  const ways = [paper, { width: paper.height, height: paper.width }].map((page) => {
    const room = printable(page);
    const across = Math.ceil((plan.width * least + 2 * EDGE) / room.width);
    const down = Math.ceil((plan.height * least + 2 * EDGE) / room.height);
    const widths = [(across * room.width - 2 * EDGE) / plan.width, (down * room.height - 2 * EDGE) / plan.height];
    return { page, across, down, cellWidth: Math.min(most, ...widths) };
  });
  return ways.sort((a, b) => a.across * a.down - b.across * b.down || b.cellWidth - a.cellWidth)[0];
}

/** `oneSided` leaves the back of each page empty, where the rest of the document is printed on both sides. */
export function printBoard(canvas: Canvas, pages: BoardPages, oneSided: boolean): void {
  const { title, shape, page, across, down } = pages;
  const room = printable(page);
  const cells = placeCells(pages, { width: across * room.width, height: down * room.height });
  for (let part = 0; part < across * down; part++) {
    const [column, row] = [part % across, Math.floor(part / across)];
    const view = { ...room, x: column * room.width, y: row * room.height };
    const position = across * down > 1 ? ` (row ${row + 1} of ${down}, part ${column + 1} of ${across})` : "";
    canvas.addPage(page);
    canvas.write(title + position, { ...room, y: MARGIN, height: CAPTION - 4 }, { size: 12, bold: true });
    if (position) canvas.doc.rect(room.x, room.y, room.width, room.height).lineWidth(0.25).stroke(GREY);
    canvas.apart(() => {
      canvas.doc.rect(room.x, room.y, room.width, room.height).clip();
      canvas.doc.translate(room.x - view.x, room.y - view.y);
      drawBoard(canvas, shape, cells, (box) => overlaps(box, view));
    });
    if (oneSided) canvas.addPage(page);
  }
}

function placeCells({ cells, plan, cellWidth }: BoardPages, whole: Size): PlacedCell[] {
  const left = (whole.width - plan.width * cellWidth) / 2;
  const top = (whole.height - plan.height * cellWidth) / 2;
  const size = { width: plan.cell.width * cellWidth, height: plan.cell.height * cellWidth };
  return plan.points.map(({ x, y }, index) => ({
    ...cells[index],
    box: around({ x: left + x * cellWidth, y: top + y * cellWidth }, size),
  }));
}

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
