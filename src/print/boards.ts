// The game's boards, each as large as what lies on it needs.
import { labelOf, liesBeneath } from "../model/presentation.ts";
import { cellFaces, type Size } from "../present/board.ts";
import { contentsOf } from "../present/cells.ts";
import type { Measure } from "../present/drawing/marks.ts";
import { thingOf } from "../present/things.ts";
import type { Rules } from "../rules/tables.ts";
import { type BoardDesign, designBoard, type PrintedBoard } from "./drawings/board.ts";
import { designScoreSheet, designSites, designSlots } from "./drawings/lists.ts";
import type { ComponentsInPlay } from "./in-play.ts";
import { type Item, ownSize } from "./items.ts";
import { cellWidthOf } from "./pages/tiling.ts";
import type { Pictures } from "./painting/pictures.ts";

export interface Boards {
  items: Item[];
  /** In points: the widest piece that all of them have room for. */
  pieceWidth: number;
  /** In points: a cell of the first grid, if there is one, which is what shapes are cut to. */
  cellWidth?: number;
}

/** Each board of the game, and each player's own. A growing table has no board: its tiles lie on the real one. */
export async function listBoards(
  game: ComponentsInPlay,
  rules: Rules,
  paper: Size,
  pictures: Pictures,
  measure: Measure,
): Promise<Boards> {
  const boards: Boards = { items: [], pieceWidth: Infinity };
  for (const { name, holder, board, cells: views } of game.boards) {
    const look = game.presentation.zones[rules.zones.findIndex((zone) => zone.name === name)];
    const isShared = look.style === "sheet";
    const isBeneath = liesBeneath(game.presentation, name);
    if (board.shape === "growing" || isBeneath || (isShared && boards.items.some(({ group }) => group === name)))
      continue;

    const { surface } = look;
    const contents = contentsOf(
      game,
      surface,
      views.map(({ values }) => ({ values, things: [], marks: [] })),
    );
    const printed: PrintedBoard = {
      ...{ ...look, game, info: { board }, holds: largestOn(game, name) },
      cells: cellFaces(game, board, views).map((cell, index) => ({ ...cell, ...contents[index] })),
      pictureSize: surface?.picture === undefined ? undefined : await pictures.sizeOf(surface.picture),
    };
    const design = designOf(printed, game.seats);
    const unit = cellWidthOf(design, paper);
    const draw = () => design.draw(unit, measure);
    boards.pieceWidth = Math.min(boards.pieceWidth, design.pieceWidth * unit);
    if (board.shape === "grid" || board.shape === "hex") boards.cellWidth ??= unit;
    boards.items.push({
      ...{ is: "board", group: name, copies: 1, face: draw, back: draw },
      name: `${labelOf(game.presentation, name) || name}${holder && !isShared ? ` (${holder})` : ""}`,
      size: { width: design.width * unit, height: design.height * unit },
    });
  }
  return boards;
}

function designOf(board: PrintedBoard, players: string[]): BoardDesign {
  if (board.style === "sheet") return designScoreSheet(board, players);
  if (board.style === "slots" && !board.holds) return designSlots(board);
  return board.style === "sites" || board.style === "slots" ? designSites(board) : designBoard(board);
}

/** The largest card or tile that came to lie on a board. If nothing did, any might, unless the game has pieces for it. */
function largestOn(game: ComponentsInPlay, zone: string): Size | undefined {
  const lying = game.kinds.filter(({ face }) => game.lying.get(zone)?.has(face.name));
  const sizes = (lying.length > 0 ? lying : game.kinds).map(({ face }) => ownSize(thingOf(game, face)));
  if (lying.length === 0 && sizes.includes(undefined)) return undefined;
  return sizes.reduce(
    (most, size) => (size && size.width * size.height > (most ? most.width * most.height : 0) ? size : most),
    undefined,
  );
}
