import type { Sheet } from "../../compiler/index.ts";
import { type Allowance, MOST_COLUMNS } from "../limits.ts";
import { FileProblem } from "../problem.ts";
import { columnLetters, describeCell } from "./cell-name.ts";
import { doubtfulCells, strayedSpellings, tidyColumn } from "./cells.ts";
import { fieldName, fieldsOf, findHeader, isTitle, type SheetRow } from "./rows.ts";

/** A sheet, and what is wrong with single cells of it. */
export interface ReadSheet {
  sheet: Sheet;
  problems: FileProblem[];
  warnings: FileProblem[];
}

/** Finds the table among a spreadsheet's rows, and names its columns. */
export function tableOf(rows: SheetRow[], allowance: Allowance): ReadSheet {
  const header = rows.length > 0 ? findHeader(rows) : undefined;
  const body = header ? rows.filter((row) => row.line > header.line && !isComment(row) && !repeats(row, header)) : [];
  if (!header || body.length === 0) {
    throw new FileProblem(
      "empty-sheet",
      "This spreadsheet has no rows under a row of column titles.",
      "Give it a row of titles, such as name and cost, and a row for each card below that.",
    );
  }
  const columns = [...header.cells.keys()].sort((a, b) => a - b);
  const gaps = body.reduce((sum, { cells }) => sum + Math.max(0, columns.length - cells.size), 0);
  allowance.spend("cells", gaps);
  const titles = fieldsOf(header);
  const fields = columns.map((column) => titles.get(column) ?? "");
  const texts = columns.map((column) => tidyColumn(body.map(({ cells }) => cells.get(column) ?? "")));
  const sheet: Sheet = {
    header: fields,
    headerLine: header.line,
    columns,
    rows: body.map(({ line }, row) => ({ line, cells: texts.map((column) => column[row]) })),
  };
  const filled = columns.map((column, index) =>
    body.map(({ line }, row) => ({ text: texts[index][row], at: { line, column } })).filter(({ text }) => text !== ""),
  );
  const doubts = fields.flatMap((field, index) => doubtfulCells(field, filled[index]));
  return {
    sheet,
    problems: [
      ...badTitles(header),
      ...untitledColumns(header, body),
      ...[...footer(body), ...namelessRow(titles, body)].slice(0, 1),
      ...doubts,
    ],
    warnings: [...headings(body), ...fields.flatMap((field, index) => strayedSpellings(field, filled[index]))],
  };
}

function firstCell({ cells }: SheetRow): [column: number, text: string] {
  return [...cells][0];
}

function isComment(row: SheetRow): boolean {
  return /^(#|\/\/)\s/.test(firstCell(row)[1]);
}

/** Long lists often have their titles again further down. */
function repeats({ cells }: SheetRow, header: SheetRow): boolean {
  return cells.size === header.cells.size && [...cells].every(([column, text]) => header.cells.get(column) === text);
}

function badTitles({ line, cells }: SheetRow): FileProblem[] {
  const wordless = [...cells].find(([, title]) => !isTitle(title));
  if (wordless) {
    const at = { line, column: wordless[0] };
    const message = `The title of a column needs a word in it, and the one in ${describeCell(at)} has none.`;
    return [new FileProblem("bad-title", message, "Start the table with a row of titles, such as name and cost.", at)];
  }
  const seen = new Map<string, number>();
  return [...cells].flatMap(([column, title]) => {
    const field = fieldName(title);
    const first = seen.get(field) ?? column;
    seen.set(field, first);
    if (first === column) return [];
    const message = `Columns ${columnLetters(first)} and ${columnLetters(column)} are both called ${field}.`;
    return [new FileProblem("bad-title", message, "Rename or delete one of them.", { line, column })];
  });
}

function untitledColumns(header: SheetRow, body: SheetRow[]): FileProblem[] {
  const start = Number(body[0].cells.get(1));
  const numbersRows = start <= 1 && body.every(({ cells }, index) => cells.get(1) === `${start + index}`);
  const firstLines = new Map<number, number>();
  for (const { line, cells } of body.toReversed()) {
    for (const column of cells.keys()) if (!header.cells.has(column)) firstLines.set(column, line);
  }
  if (numbersRows) firstLines.delete(1);
  return [...firstLines].slice(0, MOST_COLUMNS).map(([column, line]) => {
    const message = `There is something in ${describeCell({ line, column })}, but that column has no title.`;
    const hint = `Give it a title in row ${header.line}, or empty it. In a CSV, text with a comma needs quotation marks.`;
    return new FileProblem("untitled-column", message, hint, { line, column });
  });
}

/** Units under the titles, or a sum under the table, would otherwise become a card. */
function namelessRow(titles: Map<number, string>, body: SheetRow[]): FileProblem[] {
  const [names = 0] = [...titles].find(([, field]) => field === "name") ?? [];
  const [row, ...others] = body.filter(({ cells }) => !cells.has(names));
  if (!row || others.length > 0 || body.length < 2) return [];
  const message = `Row ${row.line} is the only one without a name, and looks like no card.`;
  const hint = 'Start its first cell with "# " to have it skipped. If it is a card, give it a name.';
  return [new FileProblem("nameless-row", message, hint, { line: row.line, column: firstCell(row)[0] })];
}

/** A cell by itself, among full rows or in capitals, is more likely a heading than a card. */
function headings(body: SheetRow[]): FileProblem[] {
  const lone = body.slice(0, -1).filter(({ cells }) => cells.size === 1);
  const isShouted = (row: SheetRow): boolean => /^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*$|:$/u.test(firstCell(row)[1]);
  const othersAreFull = body.every(({ cells }) => cells.size === 1 || cells.size > 2);
  if (lone.length * 2 > body.length) return [];
  return lone
    .filter((row) => othersAreFull || isShouted(row))
    .map((row) => {
      const message = `Row ${row.line} has only one cell. It is taken for a card, but looks like a heading.`;
      const hint = 'Start it with "# " to have it skipped. If it is a card, fill in another of its cells.';
      return new FileProblem("heading-row", message, hint, { line: row.line, column: firstCell(row)[0] });
    });
}

/** A total or a remark under the table would otherwise become a card. */
function footer(body: SheetRow[]): FileProblem[] {
  const lastFull = body.findLastIndex(({ cells }) => cells.size > 1);
  const next = lastFull < 0 ? undefined : body[lastFull + 1];
  const remark = next && next.line > body[lastFull].line + 1 ? next : undefined;
  const total =
    lastFull < 0
      ? undefined
      : body.slice(Math.max(lastFull, 1)).find((row) => /^((grand )?totals?|sum):?$/i.test(firstCell(row)[1]));
  return [total, remark]
    .filter((row) => row !== undefined)
    .slice(0, 1)
    .map((row) => {
      const [message, ifCard] =
        row === total ? ["a total", "move it further up"] : ["a remark", "remove the empty row above it"];
      return new FileProblem(
        "footer-row",
        `Row ${row.line} looks like ${message} under the table, not like a card.`,
        `Start its first cell with "# " to have it skipped. If it is a card, ${ifCard}.`,
        { line: row.line, column: firstCell(row)[0] },
      );
    });
}
