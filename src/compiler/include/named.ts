// The other files that a game file names, which must be fetched before it can be compiled.
import { normalizePath, pathFrom } from "../paths.ts";
import { Report } from "../report.ts";
import { requestOf, type SheetRequest } from "../sheets/request.ts";
import { sheetHolders } from "../sheets/rows.ts";
import { LIBRARY } from "../source.ts";
import { isMapping, type Mapping, oneOrMany, Text } from "../yaml/nodes.ts";
import { parseYaml } from "../yaml/parse.ts";

export interface Include {
  /** From the game's folder, or `tt:name` for a part of the library. */
  path: string;
  typed: Text;
}

/** What the file at the path `from` includes. A bare name is a part of the library. */
export function includesOf(root: Mapping, from: string): Include[] {
  return oneOrMany(root.include).flatMap((typed) => {
    if (!(typed instanceof Text) || typed.isBlank) return [];
    const isPath = /[./\\:]/.test(typed.text);
    // Only a bare name leads to the library, so a path that looks like one is an address like any other.
    const path = isPath ? normalizePath(pathFrom(from, typed.text)).replace(/^tt:/, "TT:") : LIBRARY + typed.text;
    return { path, typed };
  });
}

/** What a file's text names. Diagnostics call it `file`, and `from` is its path in the game's folder. */
export function filesNamed(text: string, file = "", from = ""): { includes: Include[]; sheets: SheetRequest[] } {
  // Most games name no files, and are spared being parsed twice.
  const root = /(file|include)["']?\s*:/.test(text) ? parseYaml(text, new Report(file)) : undefined;
  if (!isMapping(root)) return { includes: [], sheets: [] };
  return {
    includes: includesOf(root, from),
    sheets: sheetHolders(root).flatMap(([holder, rows]) => requestOf(holder, rows === "list", from) ?? []),
  };
}
