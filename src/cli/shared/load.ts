import { placeOf } from "../../compiler/diagnostics.ts";
import { compileToPlay, type Diagnostic, GameError, type GameSource, type Settings } from "../../compiler/index.ts";
import { findAssets } from "../../files/assets.ts";
import { type GameFiles, readGame } from "../../host/files.ts";
import type { Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { UsageError } from "./exit.ts";
import type { GameFlags } from "./flags.ts";

export interface LoadedGame extends GameFiles {
  rules: Rules;
  settings: Settings;
  /** Warnings and notes, which most commands leave to `tt check`. */
  diagnostics: Diagnostic[];
}

/** Reads and compiles a FILE argument. What it throws, the program reports. */
export async function loadRules(file: string, flags: GameFlags = {}, compile = compileToPlay): Promise<LoadedGame> {
  const settings = settingsOf(flags);
  const files = await readGame(file);
  const { rules, diagnostics } = compile(files.source, settings);
  if (!rules) throw new GameError(diagnostics, files.source);
  const ofAssets = await findAssets(rules.files ?? [], files.folder);
  if (ofAssets.some(({ severity }) => severity === "error")) throw new GameError(ofAssets, files.source);
  return { ...files, rules, settings, diagnostics: [...files.warnings, ...ofAssets, ...diagnostics] };
}

/** `--seats` implies the number of players. */
export function settingsOf({ players, set, seats }: GameFlags): Settings {
  if (players !== undefined && seats && seats.length !== players) {
    throw new UsageError(
      `--players says ${players}, but --seats names ${seats.length}.`,
      "Name someone for every seat, or leave out --players.",
    );
  }
  return { players: players ?? seats?.length, set };
}

/** What the runtime throws when a rule goes wrong during play. */
interface Fault {
  at: Span;
  code: string;
  message: string;
  hint?: string;
}

export function faultDiagnostic({ at, code, message, hint }: Fault, { file }: GameSource): Diagnostic {
  return { ...placeOf(at), file: at.file || file, severity: "error", code, message, hint };
}

/** Runs a game, so that a fault in its rules is reported at its line of `source`. */
export async function reportingFaults<T>(source: GameSource, play: () => T | Promise<T>): Promise<T> {
  try {
    return await play();
  } catch (error) {
    throw isFault(error) ? new GameError([faultDiagnostic(error, source)], source) : error;
  }
}

// Told by its shape, so that a command that plays no game need not load the runtime.
function isFault(error: unknown): error is Fault {
  return error instanceof Object && "at" in error && "code" in error && error.at !== undefined;
}
