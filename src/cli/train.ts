import { trainWithCache } from "../host/players/tutor.ts";
import { EXIT } from "./shared/exit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { counted, printable, printJson, printMessage, shellWord } from "./shared/output.ts";
import { loadForStudy } from "./study/load.ts";
import { withWorkers } from "./study/workers.ts";

interface Flags extends GameFlags {
  games?: number;
  seed?: number;
  threads?: number;
  json?: boolean;
}

export async function run(file: string, flags: Flags): Promise<number | undefined> {
  const { game, subject, settings } = await loadForStudy(file, flags);
  const { seed, games } = flags;
  const started = performance.now();
  const { weights, done, how, trouble } = await withWorkers(flags, ({ trainer, signal }) =>
    trainWithCache(game, { seed, games }, trainer, { what: "Learning", subject, signal }),
  );
  const seconds = (performance.now() - started) / 1000;
  const { name, seats } = game.rules;
  if (trouble) printMessage("warning", { message: trouble, hint: "Set TT_CACHE to a folder that can be written." });
  if (flags.json) {
    printJson({ name, games: weights.games, seconds, stopped: done < 1, cached: how === "kept" });
    return done < 1 ? EXIT.interrupted : undefined;
  }

  const experience = counted(weights.games, "game");
  const lineup = ["human", ...seats.slice(1).map(() => "expert")].join();
  const play = ["tt", "play", file, "--seats", seats.length > 1 ? lineup : "expert", ...settings].map(shellWord);
  const summaries = {
    kept: `${name} has been learnt already, from ${experience}.`,
    refreshed: `Learnt ${name} in ${Math.ceil(seconds)} s, going on from what was known. That makes ${experience} in all.`,
    fresh: `Learnt ${name} from ${experience}, in ${Math.ceil(seconds)} s.`,
  };
  const lines = !weights.calibration.hasChoices
    ? [`There is nothing to learn, because nobody ever has a choice in ${name}.`]
    : done < 1
      ? [`Stopped after ${experience}. That is kept, to go on from.`]
      : [summaries[how], `To ${seats.length > 1 ? "play against" : "watch"} it: ${play.join(" ")}`];
  console.log(lines.map(printable).join("\n"));
  return done < 1 ? EXIT.interrupted : undefined;
}
