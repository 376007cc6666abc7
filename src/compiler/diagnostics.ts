import type { Range, Span } from "../rules/span.ts";
import type { GameSource } from "./source.ts";

export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  /** Just past the end of what is at fault. Missing if only its start is known. */
  endLine?: number;
  endColumn?: number;
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  hint?: string;
  /** The edit to `file` that the hint describes, if a program can make it. */
  fix?: Fix;
}

/** Puts `text` in place of the range. */
export interface Fix extends Range {
  text: string;
}

/** The text of a file with one fix made. Its line ends stay as they are. */
export function applyFix(source: string, fix: Fix): string {
  const starts = [source.startsWith("\uFEFF") ? 1 : 0];
  for (const { 0: lineEnd, index } of source.matchAll(/\r\n?|\n/g)) starts.push(index + lineEnd.length);
  const offset = (line: number, column: number): number => (starts[line - 1] ?? source.length) + column - 1;
  const text = fix.text.replaceAll("\n", /\r\n?/.exec(source)?.[0] ?? "\n");
  return source.slice(0, offset(fix.line, fix.column)) + text + source.slice(offset(fix.endLine, fix.endColumn));
}

/** The keys of a diagnostic that say where it is. */
export function placeOf({ file, line, column, endLine, endColumn }: Span): Range & { file: string } {
  return { file, line, column, endLine, endColumn };
}

/** A game file is at fault. */
export class GameError extends Error {
  override name = "GameError";
  readonly diagnostics: Diagnostic[];
  /** What the diagnostics point into, if it could be read. */
  readonly source: GameSource | undefined;

  constructor(diagnostics: Diagnostic[], source?: GameSource) {
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    super(errors.map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`).join("\n"));
    this.diagnostics = diagnostics;
    this.source = source;
  }
}
