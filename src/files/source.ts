import { type Diagnostic, filesNamed, GameError, type GameSource } from "../compiler/index.ts";
import type { LineColumn } from "../rules/span.ts";
import type { GameFolder } from "./folder.ts";
import { Allowance, checkSize, FILE_LIMITS, MOST_PROBLEMS } from "./limits.ts";
import { FileProblem } from "./problem.ts";
import { decodeText } from "./text.ts";

export interface ReadSource {
  source: GameSource;
  /** About likely slips in a spreadsheet. */
  warnings: Diagnostic[];
}

/** Decodes a game file, and reads the spreadsheets that it names. Throws `GameError`. */
export async function readSource(file: string, bytes: Uint8Array, folder: GameFolder): Promise<ReadSource> {
  const text = await reportedAt(file, () => {
    checkSize(file, bytes.length, FILE_LIMITS.text);
    return decodeText(bytes, file, "Save the game as plain text, with the ending .yaml.");
  });
  // Most games name no files, and are spared being parsed twice.
  const named = /file["']?\s*:/.test(text) ? filesNamed(text).filter(({ key }) => key === "file") : [];
  const { sheets, diagnostics } = await readSheets(file, named, folder);
  const source = { file, text, sheets };
  if (diagnostics.some(({ severity }) => severity === "error")) throw new GameError(diagnostics, source);
  return { source, warnings: diagnostics };
}

/** Turns a problem with the game file as a whole into a `GameError` at its first line. */
export async function reportedAt<Result>(file: string, read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof FileProblem ? new GameError([error.toDiagnostic(file, { line: 1, column: 1 })]) : error;
  }
}

async function readSheets(file: string, named: { path: string; at: LineColumn }[], folder: GameFolder) {
  let sheets: GameSource["sheets"] = {};
  const diagnostics: Diagnostic[] = [];
  const allowance = new Allowance();
  const seen = new Set<string>();
  for (const { path, at } of named.filter(({ path }) => !seen.has(path) && seen.add(path))) {
    const { readSheet } = await import("./sheets/index.ts");
    const place = (problem: FileProblem, severity?: "warning"): Diagnostic =>
      problem.toDiagnostic(problem.at ? folder.nameOf(path) : file, problem.at ?? at, severity);
    try {
      const { sheet, problems, warnings } = await readSheet(folder, path, allowance);
      sheets = { ...sheets, [path]: sheet };
      const found = [
        ...problems.slice(0, MOST_PROBLEMS).map((problem) => place(problem)),
        ...warnings.slice(0, MOST_PROBLEMS).map((problem) => place(problem, "warning")),
      ];
      diagnostics.push(...found.sort((a, b) => a.line - b.line || a.column - b.column));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      diagnostics.push(place(error));
      if (error.code === "limit") break;
    }
  }
  return { sheets, diagnostics };
}
