import { type LineColumn, type Range, type Span, span } from "../../rules/span.ts";

/**
 * The text that is being parsed. Marks may be put into it to get past a slip,
 * and spans are still those of the file as it was typed.
 */
export class YamlDraft {
  lines: string[];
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

  /** Goes on with these lines, provided that they only add marks to those that were typed. */
  adopt(lines: string[]): boolean {
    const onlyAdd =
      lines.length === this.typed.length &&
      this.typed.every((typed, index) => countKept(typed, lines[index]) === typed.length);
    if (onlyAdd) this.lines = lines;
    return onlyAdd;
  }

  /** What was typed in a range. */
  read({ line, column, endLine, endColumn }: Range): string {
    const lines = this.typed.slice(line - 1, endLine);
    lines[lines.length - 1] = lines[lines.length - 1].slice(0, endColumn - 1);
    return lines.join("\n").slice(column - 1);
  }

  /** Makes `text` from `lines`. */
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

  pointAt(offset: number): LineColumn {
    let low = 0;
    for (let high = this.lines.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - this.starts[low] + 1 };
  }

  private asTyped(point: LineColumn): LineColumn {
    const mended = this.lines[point.line - 1];
    const typed = this.typed[point.line - 1];
    if (mended === typed) return point;
    return { line: point.line, column: countKept(typed, mended.slice(0, point.column - 1)) + 1 };
  }
}

/** How many of the first characters of `typed` are in `mended`, in their order. */
function countKept(typed: string, mended: string): number {
  let kept = 0;
  for (let index = 0; index < mended.length; index++) if (mended[index] === typed[kept]) kept++;
  return kept;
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
