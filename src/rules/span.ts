/** A line and a column, counted from 1. In a spreadsheet they are a row and a column of cells. */
export interface LineColumn {
  line: number;
  column: number;
}

/** A stretch of text. It stops just before `endColumn`. */
export interface Range extends LineColumn {
  endLine: number;
  endColumn: number;
}

/** Where a node of the source was written: a YAML key or value, a part of an expression, or a cell. Plain JSON. */
export interface Span extends Range {
  file: string;
  /** Tells the node from all others, and is the same whenever that source is compiled. Make keys from it. */
  id: string;
  /** Set if the range is that of a whole cell or value: which characters of its text are meant, from 0. */
  within?: [from: number, to: number];
}

export function span(file: string, { line, column }: LineColumn, end: LineColumn = { line, column }): Span {
  const id = `${file}:${line}:${column}-${end.line}:${end.column}`;
  return { file, line, column, endLine: end.line, endColumn: end.column, id };
}

export function isSpan(value: unknown): value is Span {
  return value instanceof Object && "endColumn" in value;
}

/** The place of what concerns a file as a whole. */
export function startOf(file: string): Span {
  return span(file, { line: 1, column: 1 });
}

/** The place of what nobody wrote. */
export const NOWHERE = startOf("");

export function cellSpan(file: string, line: number, column: number, text = ""): Span {
  const cell = span(file, { line, column }, { line, column: column + 1 });
  cell.within = [0, text.length];
  return cell;
}

export function endOf({ endLine, endColumn }: Range): LineColumn {
  return { line: endLine, column: endColumn };
}

/** A line as a message names it: with its file, unless that is the file that the message is about. */
export function describeLine({ file, line }: Pick<Span, "file" | "line">, about: string): string {
  return file === about || file === "" ? `line ${line}` : `line ${line} of ${file}`;
}

/** A file's name without its folders, whichever system wrote the path. */
export function fileNameOf(path: string): string {
  return path.replace(/^.*[/\\]/, "");
}
