import { Game } from "../../runtime/index.ts";
import { UsageError } from "../shared/exit.ts";
import type { GameFlags } from "../shared/flags.ts";
import { type LoadedGame, loadRules } from "../shared/load.ts";
import { shellWord } from "../shared/output.ts";

export interface Studied {
  game: Game;
  subject: LoadedGame;
  /** The flags that give another command the same options. */
  settings: string[];
  /** The command that plays the game with this seed. */
  replay(seed: number, seats: readonly string[]): string;
}

/** Loads a game that bots are to play. */
export async function loadForStudy(file: string, flags: GameFlags): Promise<Studied> {
  const subject = await loadRules(file, flags);
  if (subject.rules.free) {
    throw new UsageError(
      `${file} is a table without rules, so there is nothing for bots to win.`,
      "Give it a `turn` and an `end`, or play on it with `tt play`.",
    );
  }
  return studied(file, subject);
}

export function studied(file: string, subject: LoadedGame): Studied {
  const settings = Object.entries(subject.settings.set ?? {}).flatMap(([name, value]) => ["--set", `${name}=${value}`]);
  const replay = (seed: number, seats: readonly string[]): string =>
    ["tt", "play", file, "--seed", `${seed}`, "--seats", seats.join(), ...settings].map(shellWord).join(" ");
  return { game: new Game(subject.rules), subject, settings, replay };
}
