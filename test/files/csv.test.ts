import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Allowance } from "../../src/files/limits.ts";
import { readCsv } from "../../src/files/sheets/csv.ts";

/** The filled cells by row and column, or the place of an unclosed quote, as the library csv-parse reads them. */
function byLibrary(text, delimiter) {
  const options = { delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true };
  try {
    return parse(text, { ...options, ltrim: delimiter !== "\t" }).flatMap((cells, row) =>
      cells.map((cell, column) => [row + 1, column + 1, cell.trim()]).filter(([, , cell]) => cell !== ""),
    );
  } catch (error) {
    return { line: error.records + 1, column: error.index + 1 };
  }
}

function byTt(text, delimiter) {
  try {
    const rows = readCsv(`sep=${delimiter}\n${text}`, new Allowance());
    return rows.flatMap(({ line, cells }) => Array.from(cells, ([column, cell]) => [line, column, cell]));
  } catch (error) {
    return error.at;
  }
}

test("any mix of quotes, spaces and delimiters is read as csv-parse reads it", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab"""",,;\t\n\n  é\u3000'), maxLength: 16, size: "max" });
  const property = fc.property(text, fc.constantFrom(",", ";", "\t"), (typed, delimiter) => {
    // A last row of nothing but delimiters and spaces is dropped on purpose, so the text ends in a word.
    expect(byTt(`${typed}\nend`, delimiter)).toEqual(byLibrary(`${typed}\nend`, delimiter));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
