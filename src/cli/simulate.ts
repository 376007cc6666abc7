import { needsTraining } from "../bots/index.ts";
import type { Rules } from "../rules/tables.ts";
import { isAllRandom, MOST_GAMES, outlineOf, study } from "../simulate/index.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import { printJson, shellWord } from "./shared/output.ts";
import { checkPagePath, placed, printOutline, writePage } from "./study/outputs.ts";
import { type Loaded, loadVariants, type VariantFlags } from "./study/variants.ts";
import { type Crew, type WorkerFlags, withWorkers } from "./study/workers.ts";

interface Flags extends VariantFlags, WorkerFlags {
  games?: number;
  seed?: number;
  skill?: number;
  json?: boolean;
  html?: string;
}

const USUAL_GAMES = { random: 10_000, bots: 1000 };

export async function run(file: string, flags: Flags): Promise<void> {
  const { base, sweep, against } = await loadVariants(file, flags);
  const usual = isAllRandom(base.seats) ? USUAL_GAMES.random : USUAL_GAMES.bots;
  const { games = usual, seed = 1, html } = flags;
  if (Math.max(games, flags.skill ?? 0) > MOST_GAMES) {
    throw new UsageError(
      `A run has at most ${MOST_GAMES.toLocaleString("en")} games.`,
      "For more, run it again with another --seed.",
    );
  }
  const variants = [base, ...sweep, ...(against ? [against] : [])];
  if (html !== undefined) await checkPagePath(html, variants);

  const skill = flags.skill ?? (flags.seats || variants.length > 1 ? 0 : "auto");
  const report = await withWorkers(flags, async (crew) => {
    for (const variant of variants) await teach(variant, crew);
    return study({ base, sweep, against, games, seed, skill, signal: crew.signal }, crew.runner);
  }).catch((error) => Promise.reject(placed(error, variants)));
  if (!report)
    throw new Failure("Stopped before the first game had ended.", "Quicker bots are `random` and `search:50`.");
  const outline = outlineOf(report, flags.seats || report.choices.real === 0 ? undefined : adviceFor(base.game.rules));
  if (flags.json) printJson(report);
  else printOutline(outline);
  if (html !== undefined) await writePage(html, outline);
}

async function teach(variant: Loaded, crew: Crew): Promise<void> {
  const { game, subject, seats } = variant;
  if (!needsTraining(game.rules, seats) || crew.signal.aborted) return;
  const { trainWithCache } = await import("../host/players/tutor.ts");
  const work = { what: "Learning", subject, signal: crew.signal };
  variant.weights = (await trainWithCache(game, {}, crew.trainer, work)).weights;
}

/** Random seats try every card, and quickly, but what they show may not hold among good players. */
function adviceFor({ bots, seats }: Rules): string {
  const bot = bots.find(({ method }) => method === "prefer" || method === "deduce")?.name ?? "learned";
  return `For better players, add --seats ${shellWord(seats.map(() => bot).join())}, or run tt balance.`;
}
