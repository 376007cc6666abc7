// Adds a game's spreadsheets to its source, and reports what is wrong with them.
import type { Diagnostic, GameSource } from "../../compiler/index.ts";
import { type SheetRequest, spellRequest, withOptions } from "../../compiler/sheets/request.ts";
import { NAME, verbatim } from "../../compiler/spelling.ts";
import type { GameFolder } from "../folder.ts";
import { Allowance, MOST_PROBLEMS } from "../limits.ts";
import { FileProblem } from "../problem.ts";
import type { Finding } from "./finding.ts";
import { readSheet } from "./index.ts";
import { doubtCopies } from "./names.ts";

export async function addSheets(
  source: GameSource,
  requests: SheetRequest[],
  folder: GameFolder,
  found: Diagnostic[],
): Promise<void> {
  const allowance = new Allowance();
  const seen = new Set<string>();
  for (const request of requests.filter(({ key }) => !seen.has(key) && seen.add(key))) {
    const { key, path, group } = request;
    try {
      const { sheet, table, findings } = await readSheet(folder, request, allowance);
      source.sheets = { ...source.sheets, [key]: key === path ? sheet : { ...sheet, path } };
      if (group && !group.includes("copies")) findings.push(...doubtCopies(table, (field) => isSpelled(source, field)));
      const some = (severity: string): Finding[] =>
        findings.filter((finding) => finding.severity === severity).slice(0, MOST_PROBLEMS);
      const place = ({ at = { line: 0, column: 0 } }: Finding): number => at.line * 100_000 + at.column;
      const told = [...some("error"), ...some("warning")].sort((a, b) => place(a) - place(b));
      found.push(...told.map((finding) => diagnosticOf(finding, request, folder)));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      const { code, message, hint, at } = error;
      found.push(diagnosticOf({ severity: "error", code, message, hint, at }, request, folder));
      if (code === "limit") break;
    }
  }
}

/** Whether a field's name stands in any file of the game, other than as a call, a key or in a comment. */
function isSpelled({ text, includes = {} }: GameSource, field: string): boolean {
  const names = new RegExp(`#.*|${NAME.source}[(:]?`, "gu");
  return [text, ...Object.values(includes)].some((each) => each.match(names)?.includes(field));
}

/** What concerns the whole sheet stands at its `file:`, where its mend is an edit that a program can make. */
function diagnosticOf({ at, mend, ...finding }: Finding, request: SheetRequest, folder: GameFolder): Diagnostic {
  const { file, line, column, endLine, endColumn } = request.at;
  const place = at ? { file: folder.nameOf(request.path), ...at } : { file, line, column };
  if (!mend) return { ...place, ...finding };
  const text = `{ ${spellRequest(request.typed.text, withOptions(request.options, mend.options)).join(", ")} }`;
  const hint = `${finding.hint}\nTo ${mend.to}, write ${verbatim(`file: ${text}`)}.`;
  return { ...place, ...finding, hint, ...(!at && { fix: { line, column, endLine, endColumn, text } }) };
}
