// Between the lines and columns of the compiler and the offsets of an editor.
import type { LineColumn, Range } from "../rules/span.ts";

export type Place = Range & { file: string };

/** Puts `text` in the place of a range of a file. */
export type Edit = Place & { text: string };

/** A text whose lines end in `\n`. */
export class Lines {
  private readonly starts = [0];

  constructor(readonly text: string) {
    for (const { index } of text.matchAll(/\n/g)) this.starts.push(index + 1);
  }

  offsetOf({ line, column }: LineColumn): number {
    return Math.min((this.starts[line - 1] ?? this.text.length) + column - 1, this.text.length);
  }

  offsetsOf({
    line,
    column,
    endLine = line,
    endColumn = column,
  }: LineColumn & Partial<Range>): [from: number, to: number] {
    return [this.offsetOf({ line, column }), this.offsetOf({ line: endLine, column: endColumn })];
  }

  rangeOf(from: number, to: number): Range {
    const [line, endLine] = [from, to].map((offset) => this.starts.findLastIndex((start) => start <= offset) + 1);
    return { line, column: from - this.starts[line - 1] + 1, endLine, endColumn: to - this.starts[endLine - 1] + 1 };
  }

  /** The edits must not overlap. */
  edited(edits: readonly (Range & { text: string })[]): string {
    const changes = edits.map((edit) => [...this.offsetsOf(edit), edit.text] as const).sort(([a], [b]) => b - a);
    return changes.reduce((text, [from, to, put]) => text.slice(0, from) + put + text.slice(to), this.text);
  }
}

export function holds({ line, column, endLine, endColumn }: Range, at: LineColumn): boolean {
  return (at.line - line || at.column - column) >= 0 && (endLine - at.line || endColumn - at.column) >= 0;
}
