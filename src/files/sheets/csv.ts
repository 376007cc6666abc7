import { type Allowance, MOST_COLUMNS, overLimit } from "../limits.ts";
import { FileProblem } from "../problem.ts";
import { fieldName, RowCollector, type SheetRow } from "./rows.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
/** The most columns, empty ones included, that any spreadsheet saves. */
const WIDEST = 20_000;

/** The rows of a CSV or TSV, whatever separates its cells. */
export function readCsv(whole: string, allowance: Allowance): SheetRow[] {
  // Excel takes a first line such as `sep=;` as an instruction, and does not count it as a row.
  const [instruction = "", declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole) ?? [];
  const text = withoutEmptyTail(whole.slice(instruction.length));
  const delimiter = declared ?? guessDelimiter(text);
  const collector = new RowCollector(allowance);
  let line = 0;
  for (const { cells, isUnclosed } of recordsOf(text, delimiter)) {
    line++;
    if (isUnclosed) {
      throw new FileProblem(
        "unclosed-quote",
        `A quotation mark in row ${line} is not closed where its cell ends.`,
        'Put the whole cell in quotation marks, and double any inside it: "Say ""go"" twice".',
        { line, column: cells.length + 1 },
      );
    }
    if (cells.length > WIDEST + 1) throw overLimit(`${MOST_COLUMNS} columns`);
    for (let index = 0; index < cells.length; index++) collector.set(line, index + 1, cells[index]);
    if (!collector.has(line)) allowance.spend("rows");
  }
  return collector.rows();
}

/**
 * Reads RFC 4180, and forgives what people type: spaces before a cell, and quotation marks that are part of its text.
 * A record is cut off at a quotation mark that is never closed, or where it grows wider than any spreadsheet.
 */
function* recordsOf(text: string, delimiter: string): Generator<{ cells: string[]; isUnclosed?: true }> {
  const endsCell = (at: number): boolean => at >= text.length || text[at] === delimiter || text[at] === "\n";
  for (let at = 0; at < text.length; ) {
    const cells: string[] = [];
    do {
      while (delimiter !== "\t" && !endsCell(at) && /\s/.test(text[at])) at++;
      let quoted = "";
      if (text[at] === '"') {
        let close = text.indexOf('"', at + 1);
        while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
        if (close < 0) return yield { cells, isUnclosed: true };
        quoted = text.slice(at + 1, close).replaceAll('""', '"');
        at = close + 1;
        if (!endsCell(at)) quoted = `"${quoted}"`;
      }
      const start = at;
      while (!endsCell(at)) at++;
      cells.push(quoted + text.slice(start, at));
    } while (text[at++] === delimiter && cells.length <= WIDEST + 1);
    yield { cells };
  }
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
  const samples = DELIMITERS.map((delimiter) => {
    const records: string[][] = [];
    for (const { cells, isUnclosed } of recordsOf(text.slice(0, 50_000), delimiter)) {
      const isBlank = cells.length === 1 && cells[0] === "";
      if (!isUnclosed && !isBlank && records.push(cells) === 40) break;
    }
    const widths = records.map(({ length }) => length).filter((width) => width > 1);
    const agreeing = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    const named = records.some((cells) => cells.length > 1 && cells.some((cell) => fieldName(cell) === "name"));
    return { delimiter, score: agreeing + (named ? records.length : 0), width: Math.max(0, ...widths) };
  });
  return samples.sort((a, b) => b.score - a.score || b.width - a.width)[0].delimiter;
}
