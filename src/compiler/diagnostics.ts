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
