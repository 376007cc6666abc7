import { constants } from "node:fs";
import { access, stat, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { GameError } from "../compiler/index.ts";
import { startThreads } from "../host/threads.ts";
import type { Rules } from "../rules/tables.ts";
import {
  GameFault,
  gameSeed,
  isAllRandom,
  MOST_GAMES,
  type Outline,
  outlineOf,
  pageOf,
  Runner,
  type Study,
  type StudyPlan,
  seatsOfGame,
  study,
  textOf,
} from "../simulate/index.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import { faultDiagnostic } from "./shared/load.ts";
import { colorsFor, printable, printJson, shellWord } from "./shared/output.ts";
import { ProgressBar } from "./simulate/progress.ts";
import { type Loaded, loadVariants, type VariantFlags } from "./simulate/variants.ts";

interface Flags extends VariantFlags {
  games?: number;
  seed?: number;
  threads?: number;
  skill?: number;
  json?: boolean;
  html?: string;
}

const USUAL_GAMES = { random: 10_000, bots: 1000 };
const COLUMNS = { least: 40, usual: 80, most: 110 };

export async function run(file: string, flags: Flags): Promise<void> {
  const { base, sweep, against } = await loadVariants(file, flags);
  const usual = isAllRandom(base.seats) ? USUAL_GAMES.random : USUAL_GAMES.bots;
  const { games = usual, seed = 1, threads = availableParallelism(), html } = flags;
  if (Math.max(games, flags.skill ?? 0) > MOST_GAMES) {
    throw new UsageError(
      `A run has at most ${MOST_GAMES.toLocaleString("en")} games.`,
      "For more, run it again with another --seed.",
    );
  }
  const variants = [base, ...sweep, ...(against ? [against] : [])];
  if (html !== undefined) await checkPagePath(html, variants);

  const skill = flags.skill ?? (flags.seats || variants.length > 1 ? 0 : "auto");
  const report = await play({ base, sweep, against, games, seed, skill }, variants, threads);
  const outline = outlineOf(report, flags.seats || report.choices.real === 0 ? undefined : adviceFor(base.game.rules));
  if (flags.json) printJson(report);
  else printText(outline);
  if (html === undefined) return;
  await writeFile(html, pageOf(outline));
  process.stderr.write(`The report is in ${printable(html)}.\n`);
}

/** Random seats try every card, and quickly, but what they show may not hold among good players. */
function adviceFor({ bots, seats }: Rules): string {
  const bot = bots.find(({ method }) => method === "prefer" || method === "deduce")?.name ?? "search:100";
  return `For better players, add --seats ${shellWord(seats.map(() => bot).join())}`;
}

/** Before the run, which may be long. */
async function checkPagePath(path: string, variants: Loaded[]): Promise<void> {
  const example = "Name a file in a folder that exists, as in --html report.html.";
  if (
    /\.(ya?ml|csv|tsv|xlsx)$/i.test(path) ||
    variants.some(({ paths }) => paths.some((own) => resolve(own) === resolve(path)))
  )
    throw new UsageError(`--html ${path} would write over a game's file.`, example);
  const existing = await stat(resolve(path)).catch(() => undefined);
  if (existing?.isDirectory()) throw new UsageError(`--html ${path} names a folder.`, example);
  await access(existing ? path : dirname(path), constants.W_OK).catch(() => {
    throw new UsageError(`--html ${path} cannot be written.`, example);
  });
}

/** A first Ctrl-C ends the study with a report, and a second ends the program. */
async function play(plan: StudyPlan, variants: Loaded[], threads: number): Promise<Study> {
  const stopper = new AbortController();
  process.once("SIGINT", () => stopper.abort());
  const progress = new ProgressBar();
  const workers = startThreads(threads);
  const runner = new Runner(workers, (what, done, total) => progress.show(what, done, total));
  try {
    const report = await study({ ...plan, signal: stopper.signal }, runner);
    if (report) return report;
    throw new Failure("Stopped before the first game had ended.", "Quicker bots are `random` and `search:50`.");
  } catch (error) {
    throw error instanceof GameFault ? placed(error, variants) : error;
  } finally {
    progress.clear();
    await workers.close();
  }
}

function placed({ mishap, run: { rules, setup } }: GameFault, variants: Loaded[]): GameError {
  const { source, replay } = variants.find(({ game }) => game.rules === rules) as Loaded;
  const command = replay(gameSeed(setup.seed, mishap.index), seatsOfGame(setup, mishap.index));
  const hint = `${mishap.hint}\nIt happened in game ${(mishap.index + 1).toLocaleString("en")}. To see it: ${command}`;
  return new GameError([faultDiagnostic({ ...mishap, hint }, source)], source);
}

function printText(outline: Outline): void {
  const { bold, dim, cyan } = colorsFor(process.stdout);
  const columns = Math.max(Math.min(process.stdout.columns || COLUMNS.usual, COLUMNS.most), COLUMNS.least);
  process.stdout.write(textOf(outline, { columns, safe: printable, bold, dim, chart: cyan }));
}
