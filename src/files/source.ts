import { PARTS } from "../compiler/include/library.ts";
import { type Diagnostic, filesNamed, GameError, type GameSource } from "../compiler/index.ts";
import type { SheetRequest } from "../compiler/sheets/request.ts";
import { fileAt, LIBRARY } from "../compiler/source.ts";
import { type GameFolder, pathInside } from "./folder.ts";
import { Allowance, checkIncludes, checkSize, FILE_LIMITS, MOST_PROBLEMS } from "./limits.ts";
import { FileProblem } from "./problem.ts";
import { decodeText } from "./text.ts";

export interface ReadSource {
  source: GameSource;
  /** About likely slips in a spreadsheet. */
  warnings: Diagnostic[];
}

/** Decodes a game file, and reads what it includes and the spreadsheets that they name. Throws `GameError`. */
export async function readSource(file: string, bytes: Uint8Array, folder: GameFolder): Promise<ReadSource> {
  const source: GameSource = { file, text: await reportedAt(file, () => decodeGame(bytes, file)), sheets: {} };
  const diagnostics: Diagnostic[] = [];
  const requests = await readIncludes(source, folder, diagnostics);
  await readSheets(source, requests, folder, diagnostics);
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

function decodeGame(bytes: Uint8Array, file: string): string {
  checkSize(file, bytes.length, FILE_LIMITS.text);
  return decodeText(bytes, file, "Save the game as plain text, with the ending .yaml.");
}

/** Adds to the source all that it includes, and gives the spreadsheets that any of its files names. */
async function readIncludes(source: GameSource, folder: GameFolder, found: Diagnostic[]): Promise<SheetRequest[]> {
  const { includes: queue, sheets } = filesNamed(source.text, source.file);
  // A file is read once. If it comes again by a circle, the compiler says so.
  const seen = new Set([source.file.replace(/^.*[/\\]/, "")]);
  let characters = source.text.length;
  for (const { path, typed } of queue) {
    if (seen.has(path)) continue;
    seen.add(path);
    try {
      const text = await readInclude(path, folder);
      if (text === undefined) continue;
      characters += text.length;
      checkIncludes(seen.size - 1, characters);
      source.includes = { ...source.includes, [path]: text };
      const named = filesNamed(text, fileAt(source, path), path);
      for (const inner of named.includes) queue.push(inner);
      for (const sheet of named.sheets) sheets.push(sheet);
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      found.push(error.toDiagnostic(typed.at.file, typed.at));
      if (error.code === "limit" || found.length === MOST_PROBLEMS) break;
    }
  }
  return sheets;
}

/** Gives nothing for a part that the library lacks, which the compiler reports. */
async function readInclude(path: string, folder: GameFolder): Promise<string | undefined> {
  if (path.startsWith(LIBRARY)) return PARTS.get(path.slice(LIBRARY.length));
  if (/\.ya?ml$/i.test(pathInside(path))) return decodeGame(await folder.read(path, FILE_LIMITS.text), path);
  const hint = "Name a file that ends in .yaml. A spreadsheet goes under a group of cards, with `file:`.";
  throw new FileProblem("not-a-game", `"${path}" is no game file, so it cannot be included.`, hint);
}

async function readSheets(source: GameSource, requests: SheetRequest[], folder: GameFolder, found: Diagnostic[]) {
  const allowance = new Allowance();
  const seen = new Set<string>();
  for (const { key, path, typed } of requests.filter(({ key }) => !seen.has(key) && seen.add(key))) {
    const { readSheet } = await import("./sheets/index.ts");
    const place = (problem: FileProblem, severity?: "warning"): Diagnostic =>
      problem.toDiagnostic(problem.at ? folder.nameOf(path) : typed.at.file, problem.at ?? typed.at, severity);
    try {
      const { sheet, problems, warnings } = await readSheet(folder, path, allowance);
      source.sheets = { ...source.sheets, [key]: sheet };
      const told = [
        ...problems.slice(0, MOST_PROBLEMS).map((problem) => place(problem)),
        ...warnings.slice(0, MOST_PROBLEMS).map((problem) => place(problem, "warning")),
      ];
      found.push(...told.sort((a, b) => a.line - b.line || a.column - b.column));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      found.push(place(error));
      if (error.code === "limit") break;
    }
  }
}
