import { FileProblem } from "./problem.ts";

const MEGABYTE = 2 ** 20;

/** The most bytes in one file. Like the limits below, each is far above what a real game needs. */
export const FILE_LIMITS = {
  text: 4 * MEGABYTE,
  workbook: 32 * MEGABYTE,
  /** A picture or a font that the game names, which every player must fetch. */
  asset: 20 * MEGABYTE,
  font: 100 * MEGABYTE,
} as const;

/** For all of a game's spreadsheets together, so that many files are no way around them. */
const SHEET_LIMITS = {
  /** Bytes of CSV, and of the parts of workbooks that are unpacked. */
  text: 4 * MEGABYTE,
  unpacked: 6 * MEGABYTE,
  files: 100,
  /** The files that workbooks are made of. */
  parts: 10_000,
  /** Tags in their XML. */
  elements: 500_000,
  /** Empty ones count too, in a CSV. */
  rows: 25_000,
  cells: 200_000,
  /** A workbook stores a text once, however many cells have it. */
  characters: 4_000_000,
} as const;

/** How many files a game may include, and how many characters they and its own may have in all. */
const INCLUDE_LIMITS = { files: 100, characters: 2_000_000 } as const;

export function checkIncludes(files: number, characters: number): void {
  const what = files > INCLUDE_LIMITS.files ? "files" : characters > INCLUDE_LIMITS.characters && "characters";
  if (!what) return;
  const message = `This takes the game and all that it includes over the limit of ${INCLUDE_LIMITS[what].toLocaleString("en")} ${what}.`;
  throw new FileProblem("limit", message, "Include less, or keep long lists of cards in a spreadsheet.");
}

export const MOST_COLUMNS = 200;

/** Unpacking a larger picture would take gigabytes. */
export const MOST_PIXELS = 40_000_000;

/** More problems of one sort than this would only bury the first. */
export const MOST_PROBLEMS = 20;

export function checkSize(name: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new FileProblem(
    "limit",
    `"${name}" is larger than the limit of ${limit / MEGABYTE} MB.`,
    "Check that it is the right file, or make it smaller.",
  );
}

type Limit = keyof typeof SHEET_LIMITS;

/** Counts what one game's spreadsheets cost, before the work is done. */
export class Allowance {
  private readonly left: Record<Limit, number> = { ...SHEET_LIMITS };

  /** `line` is the row that is being read. */
  spend(what: Limit, amount = 1, line?: number): void {
    this.left[what] -= amount;
    if (this.left[what] >= 0) return;
    const inBytes = { text: "of CSV", unpacked: "of unpacked workbooks" };
    const limit =
      what === "text" || what === "unpacked"
        ? `${SHEET_LIMITS[what] / MEGABYTE} MB ${inBytes[what]}`
        : `${SHEET_LIMITS[what].toLocaleString("en")} ${what}`;
    throw new FileProblem(
      "limit",
      `${line ? `At row ${line}, this` : "This"} spreadsheet takes the game over the limit of ${limit}.`,
      "Copy just the game's cards into a new spreadsheet. A column called `copies` saves repeating a row.",
    );
  }
}

export function tooWide(line: number): FileProblem {
  return new FileProblem(
    "limit",
    `In this spreadsheet, row ${line} goes over the limit of ${MOST_COLUMNS} columns.`,
    "Delete what has strayed to the right of the table in that row.",
  );
}
