import { type Allowance, MOST_COLUMNS, tooWide } from "../limits.ts";
import type { Finding } from "./finding.ts";

/** A row with something in it. `line` is its number in a spreadsheet, and `cells` has the filled ones by column. */
export interface SheetRow {
  line: number;
  cells: Map<number, string>;
  /** The cells of a workbook whose formulas gave no value. */
  failed?: Map<number, "error" | "uncalculated">;
}

/** The filled cells of a file or a tab, before any table is found among them. */
export interface Grid {
  rows: SheetRow[];
  findings: Finding[];
  /** Its cells are not separated by commas, as is usual where those mark decimals. */
  isCommaFree?: boolean;
}

/** Gathers the filled cells of a sheet, and stops at the limits before they cost memory. */
export class RowCollector {
  private readonly byLine = new Map<number, SheetRow>();

  constructor(private readonly allowance: Allowance) {}

  has(line: number): boolean {
    return this.byLine.has(line);
  }

  get(line: number, column: number): string | undefined {
    return this.byLine.get(line)?.cells.get(column);
  }

  set(line: number, column: number, typed: string): void {
    this.allowance.spend("characters", typed.length, line);
    const text = typed && tidySpaces(typed);
    if (text === "") return;
    this.allowance.spend("cells", 1, line);
    if (!this.has(line)) this.allowance.spend("rows", 1, line);
    const row = this.byLine.get(line) ?? { line, cells: new Map() };
    this.byLine.set(line, row);
    row.cells.set(column, text);
    if (row.cells.size > MOST_COLUMNS) throw tooWide(line);
  }

  /** Marks a cell that has been set. */
  fail(line: number, column: number, why: "error" | "uncalculated"): void {
    const row = this.byLine.get(line);
    if (row) row.failed = (row.failed ?? new Map()).set(column, why);
  }

  rows(): SheetRow[] {
    return [...this.byLine.values()].sort((a, b) => a.line - b.line);
  }
}

function tidySpaces(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .trim();
}

/** How many filled rows may stand above the header. */
const SEARCHED = 30;

/** A column's title as rules spell it: "Victory Points" is `victory_points`. */
export function fieldName(title: string): string {
  if (title === "#") return "number";
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.join("_");
}

export function isTitle(text: string): boolean {
  return text === "#" || /\p{L}/u.test(text);
}

/** Of the first rows, the widest of those that have the most of these titles. */
export function headerWith(rows: SheetRow[], titles: string[]): SheetRow | undefined {
  const wanted = new Set(titles.map(fieldName).filter(Boolean));
  const count = ({ cells }: SheetRow): number =>
    new Set([...cells.values()].map(fieldName).filter((field) => wanted.has(field))).size;
  return rows
    .slice(0, SEARCHED)
    .filter((row) => count(row) > 0)
    .sort((a, b) => count(b) - count(a) || countTitles(b) - countTitles(a))[0];
}

/** The row of column titles. Without any of `titles`, it is the first that is as wide as most, which a heading is not. */
export function findHeader(rows: SheetRow[], titles: string[]): SheetRow | undefined {
  const first = rows.slice(0, SEARCHED);
  const usualWidth = first.map(({ cells }) => cells.size).sort((a, b) => a - b)[first.length >> 1];
  return headerWith(rows, titles) ?? first.find(({ cells }) => cells.size >= usualWidth);
}

function countTitles({ cells }: SheetRow): number {
  return [...cells.values()].filter(isTitle).length;
}
