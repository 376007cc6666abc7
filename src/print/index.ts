import type { Components } from "../model/presentation.ts";
import type { Size } from "../present/board.ts";
import { cardSize, square } from "../present/drawing/marks.ts";
import { listBoards, printBoard } from "./board-pages.ts";
import { Canvas, type Press, type PrintWarning, type Supplies } from "./canvas.ts";
import { type Component, type Cut, listComponents } from "./components.ts";
import { PAPERS, TILE, TOKEN } from "./paper.ts";
import { printSheets } from "./sheets.ts";

export { Fonts, parseFont } from "./fonts.ts";

const PRINT_LIMITS = { components: 10_000, boardPages: 200 };

/** The game cannot be put on paper. */
export class PrintError extends Error {
  override name = "PrintError";
}

export interface PrintOptions extends Supplies {
  paper: keyof typeof PAPERS;
  backs?: boolean;
}

export interface Printed {
  pdf: Uint8Array;
  pages: number;
  counts: Record<Cut | "board", number>;
  /** Ordinary dice, which are not printed. */
  dice: string[];
  warnings: PrintWarning[];
}

/** Cards, then tiles, then tokens, then boards. Throws `PrintError`. */
export async function printGame(game: Components, press: Press, options: PrintOptions): Promise<Printed> {
  const { backs = false } = options;
  const paper = PAPERS[options.paper];
  const { components, dice } = listComponents(game);
  const ofCut = (cut: Cut): Component[] => components.filter((component) => component.cut === cut);
  const onBoards = (["token", "tile", "card"] as const).find((cut) => ofCut(cut).length > 0) ?? "token";
  const boards = listBoards(game, paper, onBoards);
  checkAmount(
    components.length,
    boards.reduce((sum, { across, down }) => sum + across * down, 0),
  );

  const canvas = new Canvas(press, game, options);
  const token = square(Math.min(TOKEN.width, ...boards.map(({ cellWidth }) => cellWidth * 0.88)));
  const sizes = { tile: TILE, token };
  const runs = new Map<string, { size: Size; alike: Component[] }>();
  for (const component of (["card", "tile", "token"] as const).flatMap(ofCut)) {
    const { cut, thing } = component;
    const size = cut === "card" ? cardSize(thing.look.size) : sizes[cut];
    const key = [cut, size.width, size.height].join();
    if (!runs.get(key)?.alike.push(component)) runs.set(key, { size, alike: [component] });
  }
  for (const { size, alike } of runs.values()) printSheets(canvas, alike, size, { game, paper, backs });
  const counts = { card: ofCut("card").length, tile: ofCut("tile").length, token: ofCut("token").length };
  for (const board of boards) printBoard(canvas, board, backs);
  const pdf = await canvas.finish();
  return { pdf, pages: canvas.pages, counts: { ...counts, board: boards.length }, dice, warnings: canvas.warnings() };
}

function checkAmount(components: number, boardPages: number): void {
  if (components + boardPages === 0) throw new PrintError("This game has no cards, pieces or boards to print.");
  if (components > PRINT_LIMITS.components) {
    throw new PrintError(`This game has ${components} pieces, over the limit of ${PRINT_LIMITS.components} in a PDF.`);
  }
  if (boardPages > PRINT_LIMITS.boardPages) {
    throw new PrintError(`The boards would take ${boardPages} pages, over the limit of ${PRINT_LIMITS.boardPages}.`);
  }
}
