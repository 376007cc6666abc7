import { USUAL_SEED } from "../bots/index.ts";
import { trainWithCache } from "../host/players/tutor.ts";
import { type Balance, balance, balanceOutline, type Setting } from "../simulate/balance/index.ts";
import { Failure } from "./shared/exit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { printJson, printMessage } from "./shared/output.ts";
import { loadForStudy, type Studied } from "./study/load.ts";
import { checkPagePath, placed, printOutline, writePage } from "./study/outputs.ts";
import { type TuneFlags, Tuner } from "./study/tuner.ts";
import { type Crew, type WorkerFlags, withWorkers } from "./study/workers.ts";

interface Flags extends GameFlags, WorkerFlags, TuneFlags {
  seed?: number;
  effort?: number;
  json?: boolean;
  html?: string;
}

export async function run(file: string, flags: Flags): Promise<void> {
  const { seed = USUAL_SEED, effort = 100, html } = flags;
  const base = await loadForStudy(file, flags);
  const tuner = Tuner.from(file, base, flags);
  if (html !== undefined) await checkPagePath(html, [base]);

  const report = await withWorkers(flags, async (crew): Promise<Balance | undefined> => {
    const setting = await prepare(base, seed, effort / 100, crew);
    if (!tuner) return balance(setting, base.replay);
    // Another seed, so that values which were merely lucky are found out.
    return tuner.tune(setting, async (best) => balance(await prepare(best, seed + 1, effort / 100, crew), best.replay));
  }).catch((error) => Promise.reject(placed(error, [base, ...(tuner?.built ?? [])])));
  if (!report) throw new Failure("Stopped before there was anything to report.", "For a quick look, add --effort 10.");

  if (flags.json) printJson(report);
  else printOutline(balanceOutline(report));
  if (html === undefined) return;
  const { picturesOf } = await import("./study/pictures.ts");
  const names = report.trusted ? report.cards.map(({ name }) => name) : [];
  await writePage(html, balanceOutline(report, await picturesOf((tuner?.best ?? base).subject, names)));
}

/** The player is learnt from nothing, or is one that was, so that the report can be repeated. */
async function prepare({ game, subject }: Studied, seed: number, effort: number, crew: Crew): Promise<Setting> {
  const { runner, trainer, signal } = crew;
  const work = { what: "Learning", subject, signal };
  const { weights, trouble } = await trainWithCache(game, { seed, share: effort }, trainer, work);
  if (trouble) printMessage("warning", { message: trouble, hint: "The games that the report names may not replay." });
  return { game, subject, weights, seed, effort, runner, trainer, signal };
}
