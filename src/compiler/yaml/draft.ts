import { type Point, type Span, span } from "../../rules/span.ts";

/**
 * The text that is being parsed. Quotes may be put into it to get past a slip,
 * and spans are still those of the file as it was typed.
 */
export class Draft {
  readonly lines: string[];
  text = "";
  private readonly typed: string[];
  private starts: number[] = [];

  constructor(
    readonly file: string,
    source: string,
  ) {
    this.typed = tidy(source).split("\n");
    this.lines = [...this.typed];
  }

  /** Makes `text` from `lines`. A line that was changed must still hold all its characters, in their order. */
  join(): void {
    this.text = this.lines.join("\n");
    this.starts = [0];
    for (const line of this.lines) this.starts.push(this.starts[this.starts.length - 1] + line.length + 1);
  }

  /** The span between two offsets of `text`. */
  locate(from: number, to = from): Span {
    return span(this.file, this.asTyped(this.pointAt(from)), this.asTyped(this.pointAt(to)));
  }

  /** The span between two offsets of one of `lines`, whose number counts from 1. */
  inLine(line: number, from: number, to = from): Span {
    return span(this.file, this.asTyped({ line, column: from + 1 }), this.asTyped({ line, column: to + 1 }));
  }

  pointAt(offset: number): Point {
    let low = 0;
    for (let high = this.lines.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - this.starts[low] + 1 };
  }

  private asTyped(point: Point): Point {
    const mended = this.lines[point.line - 1];
    const typed = this.typed[point.line - 1];
    if (mended === typed) return point;
    let kept = 0;
    for (let index = 0; index < point.column - 1; index++) if (mended[index] === typed[kept]) kept++;
    return { line: point.line, column: kept + 1 };
  }
}

const CURLY_VALUE = /(?<=(?:[:,] |- |\[ ?))(?:“([^“”\\]*)”|‘([^‘\\]*?)’)(?= *(?:[,\]}]|$| #))/g;

/** Undoes what editors and word processors do to a file, keeping every column where it is. */
function tidy(source: string): string {
  return source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\u00A0/g, " ")
    .replace(/^.*[“‘].*$/gm, (line) => (line.includes('"') ? line : line.replace(CURLY_VALUE, '"$1$2"')));
}
