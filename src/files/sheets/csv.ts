import { type Options, parse as parseBytes } from "csv-parse/browser/esm/sync";
import { type Allowance, tooWide } from "../limits.ts";
import { FileProblem } from "../problem.ts";
import type { Finding } from "./finding.ts";
import { fieldName, type Grid, RowCollector } from "./rows.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** The most columns, empty ones included, that any spreadsheet saves. */
const WIDEST = 20_000;
/** The characters of a line that is read whole before its cells are counted. */
const MOST_UNWATCHED = 500_000;

/** More than any sheet within the limits has. */
const MOST_LINES = 50_000;

/** Excel takes a first line such as `sep=;` as an instruction, and does not count it as a row. */
const INSTRUCTION = /^"?sep=(.)"?[,;\t]*\n/i;

const QUOTING = 'Put the whole cell in quotation marks, and double any inside it: "Say ""go"" twice".';

/** The rows of a CSV or TSV, whatever separates its cells. */
export function readCsv(whole: string, allowance: Allowance): Grid {
  const [instruction = "", declared] = INSTRUCTION.exec(whole) ?? [];
  const text = withoutEmptyTail(whole.slice(instruction.length));
  const delimiter = declared ?? guessDelimiter(text);
  const collector = new RowCollector(allowance);
  const findings: Finding[] = [];
  let line = 0;
  const take = (cells: string[]): null => {
    line++;
    if (cells.length > WIDEST + 1) throw tooWide(line);
    for (const [index, cell] of cells.entries()) {
      collector.set(line, index + 1, cell);
      if (holdsRows(cell, cells.length, delimiter)) findings.push(runaway(line, index + 1));
    }
    if (!collector.has(line)) allowance.spend("rows", 1, line);
    return null;
  };
  const options: Options = { ...dialect(delimiter), on_record: take };
  if (isUnquoted(text, delimiter)) options.quote = false;
  // Watching each cell is slow, but stops a row of millions before it fills the memory.
  if (text.split("\n", MOST_LINES).some(({ length }) => length > MOST_UNWATCHED))
    options.cast = (cell, { index }) => {
      if (index > WIDEST) throw tooWide(line + 1);
      return cell;
    };
  try {
    parse(text, options);
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    const at = { line: line + 1, column: Number((error as { index?: number }).index ?? 0) + 1 };
    const message = `A quotation mark in row ${at.line} is not closed where its cell ends.`;
    throw new FileProblem("unclosed-quote", message, QUOTING, at);
  }
  return { rows: collector.rows(), findings, isCommaFree: delimiter !== "," };
}

/** The text with other cells in one row, counted from 1, or without the row. A row past the end is added. All others stay as typed. */
export function withRow(whole: string, line: number, change: (cells: string[]) => string[] | undefined): string {
  const [instruction = "", declared] = INSTRUCTION.exec(whole) ?? [];
  const text = whole.slice(instruction.length).replace(/\n?$/, "\n");
  const delimiter = declared ?? guessDelimiter(text);
  const isPlain = isUnquoted(text, delimiter);
  const options = { ...dialect(delimiter), ...(isPlain && { quote: false }), raw: true };
  const rows = parse(text, options) as unknown as { record: string[]; raw: string }[];
  const spell = (cell: string): string =>
    !isPlain && (/["\n]|^\s/.test(cell) || cell.includes(delimiter)) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const cells = change(rows[line - 1]?.record ?? []);
  const changed = cells ? `${Array.from(cells, (cell = "") => spell(cell)).join(delimiter)}\n` : "";
  return (
    instruction +
    rows
      .map(({ raw }) => raw)
      .toSpliced(line - 1, 1, changed)
      .join("")
  );
}

/** Given text, the parser's stand-in for `Buffer` would take forty times its size to encode it. */
function parse(text: string, options: Options): string[][] {
  return parseBytes(new TextEncoder().encode(text), options);
}

/** RFC 4180, forgiving what people type: spaces before a cell, and quotation marks that are part of its text. */
function dialect(delimiter: string): Options {
  return { delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true, ltrim: delimiter !== "\t" };
}

/** Many programs write a TSV without quoting. It shows when its lines are whole rows, and its quotations spoil them. */
function isUnquoted(text: string, delimiter: string): boolean {
  if (delimiter !== "\t") return false;
  const lines = text.split("\n", MOST_LINES).filter((line) => line.trim() !== "");
  const rows = lines.map((line) => line.split("\t", WIDEST));
  const opensQuotation = (cell: string): boolean =>
    cell.startsWith('"') && !cell.slice(1).replaceAll('""', "").includes('"');
  const width = rows[0]?.length;
  if (!rows.every(({ length }) => length > 1 && length === width) || !rows.flat().some(opensQuotation)) return false;
  const isWhole = (cells: string[]): boolean =>
    cells.length === width && !cells.some((cell) => holdsRows(cell, width, delimiter));
  try {
    return !parse(lines.join("\n"), dialect(delimiter)).every(isWhole);
  } catch {
    return true;
  }
}

/** A quotation that runs on into the next row swallows a row's worth of separators. */
function holdsRows(cell: string, width: number, delimiter: string): boolean {
  if (width < 2 || !cell.includes("\n")) return false;
  const separators = cell.split(delimiter).filter((part, index) => index > 0 && /^(?!\s|\d{3}\b)/.test(part));
  return separators.length >= width - 1;
}

function runaway(line: number, column: number): Finding {
  const message = `The quotation mark that opens a cell in row ${line} seems to run on over the rows below it.`;
  return { severity: "warning", code: "unclosed-quote", message, hint: QUOTING, at: { line, column } };
}

/** A sheet whose whole columns were formatted may be saved with a million empty rows. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && "\n\t;, ".includes(text[end - 1])) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Picks the delimiter that sets a `name` column apart, or else the one that cuts the most rows to the same width. */
function guessDelimiter(text: string): string {
  const sample = text.slice(0, 50_000);
  const tried = DELIMITERS.map((delimiter) => {
    const options = { ...dialect(delimiter), skip_empty_lines: true, skip_records_with_error: true, to: 40 };
    const records = sample.includes(delimiter) ? parse(sample, options) : [];
    const widths = records.map(({ length }) => length).filter((width) => width > 1);
    const agreeing = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    const named = records.some((cells) => cells.length > 1 && cells.some((cell) => fieldName(cell) === "name"));
    return { delimiter, score: agreeing + (named ? records.length : 0), width: Math.max(0, ...widths) };
  });
  return tried.sort((a, b) => b.score - a.score || b.width - a.width)[0].delimiter;
}
