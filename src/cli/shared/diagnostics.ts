import { dirname, join, normalize } from "node:path";
import { Chalk, type ChalkInstance } from "chalk";
import stringWidth from "string-width";
import type { Diagnostic, GameSource, Sheet } from "../../compiler/index.ts";
import { textOf } from "../../compiler/source.ts";
import { columnLetters } from "../../files/sheets/cell-name.ts";
import { colorsFor, indented, printable, SEVERITY_COLORS } from "./output.ts";

/** The most characters of a source line that are shown. */
const WINDOW = 100;

/** A line to show, and the stretch of it to mark. */
interface Excerpt {
  text: string;
  start: number;
  length: number;
  label?: string;
}

/** Writes diagnostics for people, each followed by an empty line. */
export function printDiagnostics(
  diagnostics: Diagnostic[],
  source: GameSource | undefined,
  stream: NodeJS.WriteStream = process.stderr,
): void {
  const colors = colorsFor(stream);
  stream.write(diagnostics.map((diagnostic) => `${renderDiagnostic(diagnostic, source, colors)}\n\n`).join(""));
}

/** The place and message, the line or row with a marker if `source` has it, and the hint. Plain unless given colours. */
export function renderDiagnostic(
  diagnostic: Diagnostic,
  source?: GameSource,
  colors: ChalkInstance = new Chalk({ level: 0 }),
): string {
  const { file, line, column, severity, message, hint } = diagnostic;
  const tint = colors[SEVERITY_COLORS[severity]].bold;
  const excerpt = source && excerptOf(diagnostic, source);
  // Without a source the file could not be read, and there is no line to speak of.
  const place = source || line > 1 || column > 1 ? `${printable(file)}:${line}:${column}: ` : "";
  const lines = [`${colors.bold(place)}${tint(`${severity}:`)} ${indented(message)}`];
  if (excerpt) {
    const { text, start, length, label } = windowed(excerpt);
    const gap = " ".repeat(stringWidth(text.slice(0, start)));
    const marker = "^".repeat(Math.max(1, stringWidth(text.slice(start, start + length))));
    lines.push(
      `${colors.dim(`  ${line} |`)} ${text}`,
      `${colors.dim(`  ${" ".repeat(`${line}`.length)} |`)} ${gap}${tint(marker)}${label ? ` ${label}` : ""}`,
    );
  }
  if (hint) lines.push(`  ${indented(hint)}`);
  return lines.join("\n");
}

function excerptOf(diagnostic: Diagnostic, source: GameSource): Excerpt | undefined {
  const { file, line, column } = diagnostic;
  const text = textOf(source, file);
  if (text !== undefined) return lineExcerpt(text.split("\n", line)[line - 1], diagnostic);
  const isNamed = (path: string): boolean => join(dirname(source.file), path) === normalize(file);
  return Object.entries(source.sheets)
    .filter(([key, { path = key }]) => isNamed(path))
    .flatMap(([, sheet]) => rowExcerpt(sheet, line, column) ?? [])[0];
}

/** Of a range that goes over several lines, the first is marked. */
function lineExcerpt(
  typed: string | undefined,
  { line, column, endLine, endColumn = column }: Diagnostic,
): Excerpt | undefined {
  if (!typed?.trim()) return undefined;
  const text = printable(typed);
  const start = Math.min(Math.max(column - 1, 0), text.length);
  const length = endLine !== undefined && endLine > line ? text.trimEnd().length - start : endColumn - column;
  return { text, start, length };
}

function rowExcerpt(sheet: Sheet, line: number, column: number): Excerpt | undefined {
  const row =
    sheet.rows.find((row) => row.line === line)?.cells ?? (line === sheet.headerLine ? sheet.header : undefined);
  const index = sheet.columns ? sheet.columns.indexOf(column) : column - 1;
  if (row?.[index] === undefined) return undefined;
  const cells = row.map(printable);
  return {
    text: cells.join(" | "),
    start: [...cells.slice(0, index), ""].join(" | ").length,
    length: cells[index].length,
    label: `row ${line}, column ${columnLetters(column)} (${printable(sheet.header[index])})`,
  };
}

function windowed({ text, start, length, label }: Excerpt): Excerpt {
  const from = Math.max(0, Math.min(start - WINDOW / 2, text.length - WINDOW));
  const to = from + WINDOW;
  const before = from > 0 ? "..." : "";
  return {
    text: `${before}${text.slice(from, to)}${to < text.length ? "..." : ""}`,
    start: start - from + before.length,
    length: Math.min(length, to - start),
    label,
  };
}
