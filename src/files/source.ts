import { type Diagnostic, filesNamed, GameError, type GameSource } from "../compiler/index.ts";
import type { LineColumn } from "../rules/span.ts";
import type { GameFolder } from "./folder.ts";
import { Allowance, checkSize, FILE_LIMITS } from "./limits.ts";
import { FileProblem } from "./problem.ts";
import { decodeText } from "./text.ts";

/** More of one spreadsheet's problems than this would only bury the first. */
const MOST_PROBLEMS = 20;

interface Mention {
  path: string;
  /** The file that has the mention. */
  file: string;
  at: LineColumn;
}

export interface ReadSource {
  source: GameSource;
  /** About missing pictures, and likely slips in a spreadsheet. */
  warnings: Diagnostic[];
}

/** Decodes a game file, reads the spreadsheets that it names, and looks for its pictures. Throws `GameError`. */
export async function readSource(file: string, bytes: Uint8Array, folder: GameFolder): Promise<ReadSource> {
  const text = await reportedAt(file, () => {
    checkSize(file, bytes.length, FILE_LIMITS.text);
    return decodeText(bytes, file, "Save the game as plain text, with the ending .yaml.");
  });
  // Most games name no files, and are spared being parsed twice.
  const named = /(file|image)["']?\s*:/.test(text) ? filesNamed(text) : [];
  const mentions = (wanted: string): Mention[] =>
    named.filter(({ key }) => key === wanted).map(({ path, at }) => ({ path, at, file }));

  const { sheets, diagnostics } = await readSheets(firstOfEach(mentions("file")), folder);
  const images = firstOfEach([...mentions("image"), ...imagesInSheets(sheets, folder)]);
  diagnostics.push(...(await findImages(images, folder)));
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

async function readSheets(mentions: Mention[], folder: GameFolder) {
  let sheets: GameSource["sheets"] = {};
  const diagnostics: Diagnostic[] = [];
  const allowance = new Allowance();
  for (const { path, file, at } of mentions) {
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

function imagesInSheets(sheets: GameSource["sheets"], folder: GameFolder): Mention[] {
  return Object.entries(sheets).flatMap(([path, { header, columns, rows }]) => {
    const index = header.indexOf("image");
    const column = columns?.[index] ?? index + 1;
    return rows
      .filter(({ cells }) => cells[index])
      .map(({ line, cells }) => ({ path: cells[index], file: folder.nameOf(path), at: { line, column } }));
  });
}

/** A picture that is yet to be drawn should stop nobody from playing, so it is only a warning. */
async function findImages(mentions: Mention[], folder: GameFolder): Promise<Diagnostic[]> {
  const errors: Diagnostic[] = [];
  const warnings: Diagnostic[] = [];
  for (const { path, file, at } of mentions) {
    if (errors.length === MOST_PROBLEMS) break;
    await folder.find(path, warnings.length < MOST_PROBLEMS).catch((problem: FileProblem) => {
      if (problem.code === "outside-folder") errors.push(problem.toDiagnostic(file, at));
      else if (warnings.length < MOST_PROBLEMS) warnings.push(problem.toDiagnostic(file, at, "warning"));
    });
  }
  return [...errors, ...warnings];
}

function firstOfEach(mentions: Mention[]): Mention[] {
  const seen = new Set<string>();
  return mentions.filter(({ path }) => !seen.has(path) && seen.add(path));
}
