import { type Allowance, MOST_COLUMNS, overLimit } from "../limits.ts";

/** A row with something in it. `line` is its number in a spreadsheet, and `cells` has the filled ones by column. */
export interface Row {
  line: number;
  cells: Map<number, string>;
}

/** Gathers the filled cells of a sheet, and stops at the limits before they cost memory. */
export class RowCollector {
  private readonly byLine = new Map<number, Row>();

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

  rows(): Row[] {
    return [...this.byLine.values()].sort((a, b) => a.line - b.line);
  }
}

function tidySpaces(text: string): string {
  return text
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .trim();
}
