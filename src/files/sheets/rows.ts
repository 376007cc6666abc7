import { type Allowance, MOST_COLUMNS, overLimit } from "../limits.ts";

/** A row with something in it. `line` is its number in a spreadsheet, and `cells` has the filled ones by column. */
export interface SheetRow {
  line: number;
  cells: Map<number, string>;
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
    this.allowance.spend("characters", typed.length);
    const text = typed && tidySpaces(typed);
    if (text === "") return;
    this.allowance.spend("cells");
    if (!this.has(line)) this.allowance.spend("rows");
    const row = this.byLine.get(line) ?? { line, cells: new Map() };
    this.byLine.set(line, row);
    row.cells.set(column, text);
    if (row.cells.size > MOST_COLUMNS) throw overLimit(`${MOST_COLUMNS} columns`);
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

/** What people call the column of names, the likeliest first. */
const NAME_TITLES = ["name", "card_name", "cardname", "card", "title"];

/** The fields of a row of titles, by column. */
export function fieldsOf({ cells }: SheetRow): Map<number, string> {
  const fields = [...cells].map(([column, title]) => [column, fieldName(title)] as const);
  const name = NAME_TITLES.find((title) => fields.some(([, field]) => field === title));
  return new Map(fields.map(([column, field]) => [column, field === name ? "name" : field]));
}

export function isTitle(text: string): boolean {
  return text === "#" || /\p{L}/u.test(text);
}

/** The widest of the first rows that has a `name` column. */
export function namedHeader(rows: SheetRow[]): SheetRow | undefined {
  return rows
    .slice(0, SEARCHED)
    .filter(({ cells }) => [...cells.values()].some((text) => fieldName(text) === "name"))
    .sort((a, b) => countTitles(b) - countTitles(a))[0];
}

/** The row of column titles. Without a `name`, it is the first that is as wide as most rows, which a heading is not. */
export function findHeader(rows: SheetRow[]): SheetRow {
  const first = rows.slice(0, SEARCHED);
  const usualWidth = first.map(({ cells }) => cells.size).sort((a, b) => a - b)[first.length >> 1];
  return namedHeader(rows) ?? first.find(({ cells }) => cells.size >= usualWidth) ?? rows[0];
}

function countTitles({ cells }: SheetRow): number {
  return [...cells.values()].filter(isTitle).length;
}
