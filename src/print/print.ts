import type { Point } from "../present/board.ts";
import type { Item } from "./items.ts";
import type { Job, JobOptions } from "./job.ts";
import { blankPage, type Page } from "./pages/page.ts";
import { type SheetOptions, sheetsOf } from "./pages/sheets.ts";
import { sheetsNeeded, tiledPages } from "./pages/tiling.ts";
import { PdfPainter } from "./painting/pdf.ts";
import { PAPERS, USUAL_BLEED } from "./paper.ts";
import { PrintError } from "./problems.ts";

export const LIMITS = { pieces: 10_000, boardPages: 200 };

export interface PrintOptions extends JobOptions, Pick<SheetOptions, "backs"> {
  /** How far right and down the backs are moved. */
  shift?: Point;
  guides?: boolean;
}

/** Hears how much of the work is done. */
export type Progress = (done: number, total: number) => void;

/** Lays the items out, without drawing any. Throws `PrintError`. */
export function pagesOf({ rules, fonts }: Job, items: Item[], options: PrintOptions): Page[] {
  const { bleed = 0, safe, backs, shift } = options;
  const paper = PAPERS[options.paper ?? "a4"];
  const [pieces, boards] = [items.filter(({ thing }) => thing), items.filter(({ is }) => is === "board")];
  checkPieces(pieces);
  const boardPages = boards.reduce((sum, { size }) => sum + sheetsNeeded(size, paper), 0);
  if (boardPages > LIMITS.boardPages) {
    const message = `The boards would take ${boardPages} pages, over the limit of ${LIMITS.boardPages}.`;
    throw new PrintError(message, "Leave them out with --except boards.");
  }
  const guides = options.guides ? safe || USUAL_BLEED : undefined;
  return [
    ...sheetsOf(pieces, { paper, bleed, backs, shift, guides }),
    ...boards
      .flatMap(({ name, size, face }) => tiledPages(`${rules.name}: ${name}`, size, face, paper, fonts.measure))
      // The parts of a board are laid side by side, so none may be on the back of another.
      .flatMap((page) => (backs === "duplex" ? [page, blankPage(page)] : page)),
    ...items.filter(({ is }) => is === "rules").map(({ face }): Page => ({ ...paper, draw: () => face().marks })),
  ];
}

export function checkPieces(items: Item[]): void {
  const count = items.reduce((sum, { copies }) => sum + copies, 0);
  if (count <= LIMITS.pieces) return;
  const message = `This game has ${count} pieces, over the limit of ${LIMITS.pieces} at a time.`;
  throw new PrintError(message, "Choose some with --only, or fewer of each with --copies.");
}

/** The bytes of a PDF, a page's worth at a time, so that no more than that is ever in memory. */
export async function* pdfOf(job: Job, pages: Page[], progress?: Progress): AsyncIterable<Uint8Array> {
  const painter = new PdfPainter(job.fonts, job.pictures, job.press, job.rules.name);
  for (const [done, page] of pages.entries()) {
    progress?.(done, pages.length);
    yield await painter.addPage(page, page.draw());
  }
  yield await painter.finish();
}
