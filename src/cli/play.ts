import { HUMAN, needsTraining } from "../bots/spec.ts";
import type { GameSource } from "../compiler/index.ts";
import { readGame } from "../host/files.ts";
import { type Ending, usesScreen, welcomeAndPlay } from "../terminal/welcome.ts";
import type { Evening, PlayFlags } from "./play/evening.ts";
import { Lineup } from "./play/lineup.ts";
import { EXIT, UsageError } from "./shared/exit.ts";
import { reportingFaults } from "./shared/load.ts";

export async function run(file: string | undefined, flags: PlayFlags): Promise<number | undefined> {
  let evening: Evening | undefined;
  // The start menu needs none of what plays a game, and would have to wait for it to load.
  const open = async (): Promise<Evening> => {
    evening ??= new (await import("./play/evening.ts")).Evening(flags);
    return evening;
  };
  try {
    const { resume } = flags;
    const ending = resume === undefined ? await start(file, flags, open) : await (await open()).resume(resume, file);
    await evening?.finish(ending);
    return ending === "interrupted" ? EXIT.interrupted : undefined;
  } finally {
    evening?.close();
  }
}

async function start(file: string | undefined, flags: PlayFlags, open: () => Promise<Evening>): Promise<Ending> {
  if (file === undefined)
    throw new UsageError("Say which game to play.", "Give a game file, or a name from `tt list`: tt play NAME");
  const files = await readGame(file);
  const lineup = new Lineup(files.source, flags);
  if (flags.seats) await trainIfUnwatched(lineup, files.source);
  const prepare = async () => (await open()).prepare(file, files, lineup);
  const prepared = flags.save === undefined ? undefined : await prepare();
  const begin = async () => (prepared ?? (await prepare()))();
  return reportingFaults(files.source, async () =>
    usesScreen(flags) && !flags.seats ? welcomeAndPlay(lineup, begin) : (await open()).play(await begin()),
  );
}

/** A game of bots alone may be one that a report has pointed to, so they must know all that they knew then. */
async function trainIfUnwatched({ rules, setup: { seats, set } }: Lineup, source: GameSource): Promise<void> {
  const bots = seats.filter((seat) => seat !== null);
  if (!rules || bots.includes(HUMAN) || !needsTraining(rules, bots)) return;
  const { trainForPlay } = await import("./play/training.ts");
  await trainForPlay({ rules, source, settings: { players: seats.length, set } });
}
