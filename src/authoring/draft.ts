import {
  compile,
  type Definition,
  type Diagnostic,
  GameError,
  type GameSource,
  SettingsError,
} from "../compiler/index.ts";
import { textOf } from "../compiler/source.ts";
import { findAssets } from "../files/assets.ts";
import type { GameFolder } from "../files/folder.ts";
import { readSource } from "../files/source.ts";
import type { Rules } from "../rules/tables.ts";

/** A game as it is being written, compiled as far as it goes. */
export interface Draft {
  /** Missing if the file is no text. */
  source?: GameSource;
  rules?: Rules;
  diagnostics: Diagnostic[];
  definitions: Definition[];
  /** While it has errors, the last version that had none. A half-typed file names little. */
  lastSound?: Draft;
}

export async function readDraft(file: string, bytes: Uint8Array, folder: GameFolder, earlier?: Draft): Promise<Draft> {
  const draft = await compileDraft(file, bytes, folder);
  return draft.rules ? draft : { ...draft, lastSound: earlier?.rules ? earlier : earlier?.lastSound };
}

async function compileDraft(file: string, bytes: Uint8Array, folder: GameFolder): Promise<Draft> {
  try {
    const { source, warnings } = await readSource(file, bytes, folder);
    const { rules, diagnostics, definitions } = compile(source);
    const ofAssets = await findAssets(rules?.files ?? [], folder);
    const isSound = ofAssets.every(({ severity }) => severity !== "error");
    return {
      source,
      rules: isSound ? rules : undefined,
      diagnostics: [...warnings, ...ofAssets, ...diagnostics],
      definitions,
    };
  } catch (error) {
    if (error instanceof GameError) return { source: error.source, diagnostics: error.diagnostics, definitions: [] };
    if (!(error instanceof SettingsError)) throw error;
    const found = { file, line: 1, column: 1, severity: "error", code: "bad-value", message: error.message } as const;
    return { diagnostics: [found], definitions: [] };
  }
}

/** All that `tt check` and `tt test` find, which takes a second or so. */
export async function examine({ source, rules, diagnostics }: Draft): Promise<Diagnostic[]> {
  if (!source || !rules) return diagnostics;
  const [{ checkGame }, { testsOf }] = await Promise.all([
    import("../session/check/check.ts"),
    import("../session/check/scenario.ts"),
  ]);
  const { errors, outcomes } = testsOf(source, {});
  const found = [...checkGame(source, {}).diagnostics, ...errors, ...[...outcomes].flatMap(({ failures }) => failures)];
  const keyOf = ({ file, line, column, code }: Diagnostic): string => `${file}:${line}:${column}:${code}`;
  return [...new Map([...diagnostics, ...found].map((one) => [keyOf(one), one])).values()];
}

/** The text of one of its YAML files. */
export function textIn({ source }: Draft, file: string): string | undefined {
  return source && textOf(source, file);
}
