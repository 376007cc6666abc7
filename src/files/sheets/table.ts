import type { Sheet } from "../../compiler/index.ts";
import type { SheetRequest } from "../../compiler/sheets/request.ts";
import { type Allowance, MOST_COLUMNS } from "../limits.ts";
import { columnLetters, describeCell } from "./cell-name.ts";
import { doubtCells, tidyColumn } from "./cells.ts";
import { findTable, firstCell, type Table } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { delocalize, localeNamed } from "./locales.ts";
import { doubtNames, tidyNames } from "./names.ts";
import { fieldName, type Grid, isTitle, type SheetRow } from "./rows.ts";
import { titlesFor } from "./titles.ts";

export interface ReadSheet {
  sheet: Sheet;
  table: Table;
  findings: Finding[];
}

/** Makes a sheet of a spreadsheet's rows, and says what is wrong with it. */
export function tableOf(
  { rows, isCommaFree = false, findings: ofFile }: Grid,
  { options, group }: Pick<SheetRequest, "options" | "group">,
  allowance: Allowance,
): ReadSheet {
  const found = [...ofFile];
  const table = findTable(rows, options, found, allowance);
  const { header, body, columns } = table;
  const locale = options.locale === undefined ? undefined : localeNamed(options.locale);
  for (const column of columns) {
    const { field, cells, isAsTyped } = column;
    if (field === "image" && options.pictures)
      column.cells = cells.map((cell) => cell && `${options.pictures}/${cell}`);
    else if (!isAsTyped) column.cells = tidyColumn(locale ? cells.map((cell) => delocalize(cell, locale)) : cells);
  }
  tidyNames(table);

  const asTyped = columns.filter(({ isAsTyped }) => isAsTyped).map(({ field }) => field);
  const sheet: Sheet = {
    header: columns.map(({ field }) => field),
    headerLine: header.line,
    columns: columns.map(({ place }) => place),
    rows: body.map(({ line }, row) => ({ line, cells: columns.map(({ cells }) => cells[row]) })),
    ...(asTyped.length > 0 && { asTyped }),
  };
  const ofShape = [
    ...badTitles(table),
    ...untitledColumns(table),
    ...[...footer(table), ...namelessRow(table)].slice(0, 1),
  ];
  const findings = [
    ...found,
    ...ofShape,
    ...(group && !group.includes("name") && ofShape.length === 0 ? doubtNames(table) : []),
    ...headings(table),
    ...columns.flatMap((column) => doubtCells(column, body, { hasLocale: locale !== undefined, isCommaFree })),
  ];
  return { sheet, table, findings };
}

function badTitles({ header: { line }, columns }: Table): Finding[] {
  const bad = (place: number, message: string, hint: string, field: string): Finding => {
    const mend = { to: "give it a field of its own", options: { columns: { [field]: [columnLetters(place)] } } };
    return { severity: "error", code: "bad-title", message, hint, at: { line, column: place }, mend };
  };
  const wordless = columns.find(({ title, isChosen }) => !isChosen && !isTitle(title));
  if (wordless) {
    const { place, field } = wordless;
    const message = `The title of a column needs a word in it, and the one in ${describeCell({ line, column: place })} has none.`;
    const hint = "Start the table with a row of titles, such as name and cost.";
    const found = bad(place, message, hint, `column_${field || columnLetters(place).toLowerCase()}`);
    const isCard = /^\d+$/.test(field) && !columns.some(({ title }) => titlesFor("name").includes(fieldName(title)));
    return [isCard ? { ...found, mend: { to: "read that row as a card", options: { titles: "none" } } } : found];
  }
  return columns.flatMap(({ field, place }) => {
    const first = columns.find((column) => column.field === field)?.place ?? place;
    if (first === place) return [];
    const message = `Columns ${columnLetters(first)} and ${columnLetters(place)} are both called ${field}.`;
    return bad(place, message, "Rename or delete one of them.", `${field}_${columnLetters(place).toLowerCase()}`);
  });
}

function untitledColumns({ header, body, columns, refer }: Table): Finding[] {
  const start = Number(body[0].cells.get(1));
  const numbersRows = start <= 1 && body.every(({ cells }, index) => cells.get(1) === `${start + index}`);
  const firstLines = new Map<number, number>();
  for (const { line, cells } of body.toReversed()) {
    for (const column of cells.keys()) if (!header.cells.has(column)) firstLines.set(column, line);
  }
  if (numbersRows) firstLines.delete(1);
  for (const { place } of columns) firstLines.delete(place);
  return [...firstLines].slice(0, MOST_COLUMNS).map(([column, line]) => ({
    severity: "error",
    code: "untitled-column",
    message: `There is something in ${describeCell({ line, column })}, but that column has no title.`,
    hint: `Give it a title in row ${header.line}, or empty it. In a CSV, text with a comma needs quotation marks.`,
    at: { line, column },
    mend: { to: "leave the column out", options: { ignore: [refer(column)] } },
  }));
}

/** Says of a row that it looks like no card. It can be known again by its first cell, or by `mark`. */
function strayRow(
  { refer }: Table,
  row: SheetRow,
  found: Pick<Finding, "severity" | "code" | "message">,
  ifCard: string,
  [place, text] = firstCell(row),
): Finding {
  return {
    ...found,
    hint: `Start its first cell with "# " to have it skipped. If it is a card, ${ifCard}.`,
    at: { line: row.line, column: firstCell(row)[0] },
    mend: { to: "leave the row out", options: { skip: { [refer(place)]: [text.replace(/\s+/g, " ")] } } },
  };
}

/** Units under the titles, or a sum under the table, would otherwise become a card. */
function namelessRow(table: Table): Finding[] {
  const names = table.columns.find(({ field }) => field === "name");
  const [row, ...others] = table.body.filter(({ cells }) => !cells.has(names?.place ?? 0));
  if (!names || !row || others.length > 0 || table.body.length < 2) return [];
  const message = `Row ${row.line} is the only one without a name, and looks like no card.`;
  return [
    strayRow(table, row, { severity: "error", code: "nameless-row", message }, "give it a name", [names.place, ""]),
  ];
}

/** A cell by itself, among full rows or in capitals, is more likely a heading than a card. */
function headings(table: Table): Finding[] {
  const { body } = table;
  const lone = body.slice(0, -1).filter(({ cells }) => cells.size === 1);
  const isShouted = (row: SheetRow): boolean =>
    /^[^\p{Ll}]*\p{Lu}{3}[^\p{Ll}]*$|:$/u.test(firstCell(row)[1].slice(-200));
  const othersAreFull = body.every(({ cells }) => cells.size === 1 || cells.size > 2);
  if (lone.length * 2 > body.length || table.columns.length === 1) return [];
  return lone
    .filter((row) => othersAreFull || isShouted(row))
    .map((row) => {
      const message = `Row ${row.line} has only one cell. It is taken for a card, but looks like a heading.`;
      return strayRow(
        table,
        row,
        { severity: "warning", code: "heading-row", message },
        "fill in another of its cells",
      );
    });
}

/** A total or a remark under the table would otherwise become a card. */
function footer(table: Table): Finding[] {
  const { body } = table;
  const lastFull = body.findLastIndex(({ cells }) => cells.size > 1);
  if (lastFull < 0) return [];
  const next = body[lastFull + 1];
  const remark = next && next.line > body[lastFull].line + 1 ? next : undefined;
  const total = body.slice(Math.max(lastFull, 1)).find((row) => TOTAL.test(firstCell(row)[1]));
  const [row, what, ifCard] = total
    ? [total, "a total", "move it further up"]
    : [remark, "a remark", "remove the empty row above it"];
  if (!row) return [];
  const message = `Row ${row.line} looks like ${what} under the table, not like a card.`;
  return [strayRow(table, row, { severity: "error", code: "footer-row", message }, ifCard)];
}

const TOTAL = /^((grand )?totals?|sum|summe|gesamt|totale|totaal|totalt|razem|итого|всего|合計|合计|합계):?$/i;
