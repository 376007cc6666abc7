import { type GameSource, textOf } from "../../compiler/source.ts";
import type { Span } from "../../rules/span.ts";

/** One part of the answer to a designer's "Why?". */
export interface Reason {
  /** What stands in backticks is quoted from the file. */
  says: string;
  at?: Span;
  /** The line of the file at that place, which may have been edited since. */
  line?: string;
  /** What the parts of a condition came to. */
  values?: { of: string; is: string }[];
}

export function withLine(reason: Reason, source: GameSource): Reason {
  const { at } = reason;
  return { ...reason, line: at && textOf(source, at.file)?.split("\n")[at.line - 1] };
}
