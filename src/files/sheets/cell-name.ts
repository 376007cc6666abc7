import type { LineColumn } from "../../rules/span.ts";

/** A column as spreadsheets name it: 1 is A, and 27 is AA. */
export function columnLetters(column: number): string {
  const rest = Math.floor((column - 1) / 26);
  return `${rest > 0 ? columnLetters(rest) : ""}${String.fromCharCode(65 + ((column - 1) % 26))}`;
}

/** Reads a name such as C12. */
export function cellPosition(name = ""): LineColumn | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(name) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
  return { line: Number(digits), column };
}

export function describeCell({ line, column }: LineColumn): string {
  return `row ${line}, column ${columnLetters(column)}`;
}
