import { statSync } from "node:fs";
import { GameError, type GameSource } from "../../compiler/index.ts";
import { type GameFiles, readGame } from "../../host/files.ts";
import { renderDiagnostic } from "./diagnostics.ts";

/** Milliseconds between looks. Polling is the one way that sees every editor's way of saving, on every system. */
const INTERVAL = 150;
const ERRORS_SHOWN = 3;

export interface Watcher {
  /** Gets each new version, and may throw `GameError`. */
  changed(source: GameSource): void;
  /** Gets the errors of an edit that cannot be used, as plain lines. */
  broken(errors: string): void;
}

/** Follows a game file, what it includes and its spreadsheets, until the returned function is called. */
export function watchGame(file: string, start: Pick<GameFiles, "source" | "paths">, watcher: Watcher): () => void {
  let { paths } = start;
  let latest = JSON.stringify(start.source);
  let seen = "";
  let read = "";
  let isStopped = false;

  async function look(): Promise<void> {
    const before = seen;
    seen = paths.map(stamp).join();
    // A file that is still being written is left for the next look.
    if (seen === before && seen !== read) await takeUp();
    if (!isStopped) timer.refresh();
  }

  async function takeUp(): Promise<void> {
    let version: string;
    let source: GameSource | undefined;
    try {
      ({ source, paths } = await readGame(file));
      // Until a read succeeds it is tried again, since what is missing may not be among the paths yet.
      read = seen;
      version = JSON.stringify(source);
    } catch (error) {
      version = describe(error);
    }
    if (version === latest || isStopped) return;
    latest = version;
    try {
      if (source) watcher.changed(source);
      else watcher.broken(version);
    } catch (error) {
      watcher.broken(describe(error));
    }
  }

  const timer = setTimeout(look, INTERVAL).unref();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

/** Follows files that no rule reads, such as pictures. One that is missing is seen to change when it comes. */
export function watchFiles(paths: () => string[], changed: () => void): () => void {
  const stamps = (): string => [...new Set(paths())].map(stamp).join();
  let seen = stamps();
  let told = seen;
  const timer = setInterval(() => {
    const before = seen;
    seen = stamps();
    if (seen !== before || seen === told) return;
    told = seen;
    changed();
  }, 2 * INTERVAL).unref();
  return () => clearInterval(timer);
}

function stamp(path: string): string {
  try {
    const { mtimeMs, ctimeMs, size, ino } = statSync(path);
    return `${mtimeMs} ${ctimeMs} ${size} ${ino}`;
  } catch {
    return "missing";
  }
}

function describe(error: unknown): string {
  const heading = "The edit is not in use, and play goes on under the old rules.";
  if (!(error instanceof GameError)) return `${heading}\n${error instanceof Error ? error.message : error}`;
  const errors = error.diagnostics.filter(({ severity }) => severity === "error");
  const shown = errors.slice(0, ERRORS_SHOWN).map((diagnostic) => renderDiagnostic(diagnostic, error.source));
  const rest = errors.length > ERRORS_SHOWN ? [`tt check lists all ${errors.length} errors.`] : [];
  return [heading, ...shown, ...rest].join("\n");
}
