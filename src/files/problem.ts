import type { Diagnostic } from "../compiler/index.ts";
import { closest } from "../compiler/spelling.ts";
import type { LineColumn } from "../rules/span.ts";

/** Why a file cannot be used. Whoever asked for the file knows where to report it. */
export class FileProblem extends Error {
  override name = "FileProblem";
  readonly code: string;
  readonly hint: string;
  /** The row and column at fault, if it is not the file as a whole. */
  readonly at: LineColumn | undefined;

  constructor(code: string, message: string, hint: string, at?: LineColumn) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.at = at;
  }

  toDiagnostic(file: string, { line, column }: LineColumn, severity: Diagnostic["severity"] = "error"): Diagnostic {
    return { file, line, column, severity, code: this.code, message: this.message, hint: this.hint };
  }
}

/** The candidate that `word` is most likely a slip for, or the start of. */
export function likelyMeant(word: string, candidates: string[]): string | undefined {
  const isStartOf = (candidate: string): boolean => candidate.toLowerCase().startsWith(word.toLowerCase());
  return closest(word, candidates) ?? (word.length < 3 ? undefined : candidates.find(isStartOf));
}
