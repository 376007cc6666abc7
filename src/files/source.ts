import { PARTS } from "../compiler/include/library.ts";
import { type Diagnostic, filesNamed, GameError, type GameSource } from "../compiler/index.ts";
import type { SheetRequest } from "../compiler/sheets/request.ts";
import { fileAt, LIBRARY } from "../compiler/source.ts";
import { fileNameOf } from "../rules/span.ts";
import { type GameFolder, pathInside } from "./folder.ts";
import { checkIncludes, checkSize, FILE_LIMITS, MOST_PROBLEMS } from "./limits.ts";
import { FileProblem } from "./problem.ts";
import { decodeText, garbledWord, WESTERN } from "./text.ts";

export interface ReadSource {
  source: GameSource;
  /** About likely slips in a spreadsheet. */
  warnings: Diagnostic[];
}

/** Decodes a game file, and reads what it includes and the spreadsheets that they name. Throws `GameError`. */
export async function readSource(file: string, bytes: Uint8Array, folder: GameFolder): Promise<ReadSource> {
  const diagnostics: Diagnostic[] = [];
  const source: GameSource = {
    file,
    text: await reportedAt(file, () => decodeGame(bytes, file, diagnostics)),
    sheets: {},
  };
  const requests = await readIncludes(source, folder, diagnostics);
  if (requests.length > 0) await (await import("./sheets/source.ts")).addSheets(source, requests, folder, diagnostics);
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

function decodeGame(bytes: Uint8Array, file: string, found: Diagnostic[]): string {
  checkSize(file, bytes.length, FILE_LIMITS.text);
  const { text, isUnicode } = decodeText(bytes, file, "Save the game as plain text, with the ending .yaml.");
  const garbled = isUnicode ? undefined : garbledWord(text);
  if (garbled) {
    const lines = text.slice(0, garbled.index).split("\n");
    const message = `This file is not in UTF-8. It is read as ${WESTERN}, which gives "${garbled.word}".`;
    const at = { line: lines.length, column: lines[lines.length - 1].length + 1 };
    found.push(new FileProblem("encoding", message, "Save it as UTF-8.").toDiagnostic(file, at, "warning"));
  }
  return text;
}

/** Adds to the source all that it includes, and gives the spreadsheets that any of its files names. */
async function readIncludes(source: GameSource, folder: GameFolder, found: Diagnostic[]): Promise<SheetRequest[]> {
  const { includes: queue, sheets } = filesNamed(source.text, source.file);
  // A file is read once. If it comes again by a circle, the compiler says so.
  const seen = new Set([fileNameOf(source.file)]);
  let characters = source.text.length;
  for (const { path, typed } of queue) {
    if (seen.has(path)) continue;
    seen.add(path);
    try {
      const text = path.startsWith(LIBRARY)
        ? PARTS.get(path.slice(LIBRARY.length))
        : decodeGame(await readInclude(path, folder), fileAt(source, path), found);
      // The compiler reports a part that the library lacks.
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

function readInclude(path: string, folder: GameFolder): Promise<Uint8Array> {
  if (/\.ya?ml$/i.test(pathInside(path))) return folder.read(path, FILE_LIMITS.text);
  const hint = "Name a file that ends in .yaml. A spreadsheet goes under a group of cards, with `file:`.";
  throw new FileProblem("not-a-game", `"${path}" is no game file, so it cannot be included.`, hint);
}
