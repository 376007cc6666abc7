// What `tt simulate` and `tt balance` do with their reports and their faults.
import { constants } from "node:fs";
import { access, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { GameError } from "../../compiler/index.ts";
import { GameFault, type Outline, pageOf, textOf } from "../../simulate/index.ts";
import { UsageError } from "../shared/exit.ts";
import { faultDiagnostic } from "../shared/load.ts";
import { colorsFor, printable } from "../shared/output.ts";
import type { Studied } from "./load.ts";

const COLUMNS = { least: 40, usual: 80, most: 110 };

/** Before the run, which may be long. */
export async function checkPagePath(path: string, games: readonly Studied[]): Promise<void> {
  const example = "Name a file in a folder that exists, as in --html report.html.";
  if (
    /\.(ya?ml|csv|tsv|xlsx)$/i.test(path) ||
    games.some(({ subject }) => subject.paths.some((own) => resolve(own) === resolve(path)))
  )
    throw new UsageError(`--html ${path} would write over a game's file.`, example);
  const existing = await stat(resolve(path)).catch(() => undefined);
  if (existing?.isDirectory()) throw new UsageError(`--html ${path} names a folder.`, example);
  await access(existing ? path : dirname(path), constants.W_OK).catch(() => {
    throw new UsageError(`--html ${path} cannot be written.`, example);
  });
}

export async function writePage(path: string, outline: Outline): Promise<void> {
  await writeFile(path, pageOf(outline));
  process.stderr.write(`The report is in ${printable(path)}.\n`);
}

export function printOutline(outline: Outline): void {
  const { bold, dim, cyan } = colorsFor(process.stdout);
  const columns = Math.max(Math.min(process.stdout.columns || COLUMNS.usual, COLUMNS.most), COLUMNS.least);
  process.stdout.write(textOf(outline, { columns, safe: printable, bold, dim, chart: cyan }));
}

/** A fault that a worker met becomes an error at its line, with the command that shows it. */
export function placed(error: unknown, games: readonly Studied[]): unknown {
  if (!(error instanceof GameFault)) return error;
  const { mishap, subject } = error;
  const { replay } = games.find((game) => game.subject === subject) ?? games[0];
  const where = `It happened in game ${(mishap.index + 1).toLocaleString("en")}.`;
  const hint = `${mishap.hint}\n${where} To see it: ${replay(mishap.seed, mishap.seats)}`;
  return new GameError([faultDiagnostic({ ...mishap, hint }, subject.source)], subject.source);
}
