import { type Diagnostic, GameError, type GameSource } from "../compiler/index.ts";
import { readGame } from "../host/files.ts";
import { type Checked, checkGame } from "../session/check/check.ts";
import { EXIT } from "./shared/exit.ts";
import { warningsOfFit } from "./shared/fit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { settingsOf } from "./shared/load.ts";
import { colorsFor, counted, printable, printJson, shellWord } from "./shared/output.ts";

interface CheckFlags extends GameFlags {
  strict?: boolean;
  json?: boolean;
}

const SEVERITIES = ["error", "warning", "note"] as const;

export async function run(files: string[], flags: CheckFlags): Promise<number> {
  const fails = ({ severity }: Diagnostic): boolean =>
    severity === "error" || (!!flags.strict && severity === "warning");
  const all: Diagnostic[] = [];
  for (const file of files) {
    const { source, ...checked } = await checkFile(file, flags);
    all.push(...checked.diagnostics);
    if (flags.json) continue;
    // Measuring the width of text is slow to load, and a sound file needs none of it.
    if (checked.diagnostics.length > 0) {
      const { printDiagnostics } = await import("./shared/diagnostics.ts");
      printDiagnostics(checked.diagnostics, source, process.stdout);
    }
    const tint = colorsFor(process.stdout)[checked.diagnostics.some(fails) ? "red" : "green"];
    process.stdout.write(`${printable(file)}: ${tint(verdict(checked))}${effort(checked)}\n`);
  }
  if (flags.json) printJson({ diagnostics: all });
  return all.some(fails) ? EXIT.fault : EXIT.fine;
}

async function checkFile(file: string, flags: CheckFlags): Promise<Checked & { source?: GameSource }> {
  const replayCommand = (players: number, seed: number, bot: string): string => {
    const options = Object.entries(flags.set ?? {}).flatMap(([name, value]) => ["--set", `${name}=${value}`]);
    const seats = Array(players).fill(bot).join(",");
    const words = ["tt", "play", file, "--players", `${players}`, ...options, "--seed", `${seed}`, "--seats", seats];
    return [...words, "--plain"].map(shellWord).join(" ");
  };
  try {
    const { source, warnings, folder } = await readGame(file);
    const checked = checkGame(source, settingsOf(flags), replayCommand);
    const files = (checked.versions ?? []).flatMap((rules) => rules.files ?? []);
    const ofAssets =
      files.length > 0 ? await (await import("../files/inspection.ts")).inspectAssets(files, folder) : [];
    const [rules] = checked.versions ?? [];
    const ofFit = rules ? await warningsOfFit(source, rules, folder) : [];
    return { ...checked, source, diagnostics: [...warnings, ...ofAssets, ...ofFit, ...checked.diagnostics] };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { source: error.source, diagnostics: error.diagnostics, games: 0, counts: [] };
  }
}

function verdict({ diagnostics }: Checked): string {
  const [errors, warnings, notes] = SEVERITIES.map((severity) => {
    const { length } = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    return length > 0 ? counted(length, severity) : "";
  });
  return `${[errors || (warnings ? "" : "no errors"), warnings, notes].filter(Boolean).join(", ")}.`;
}

function effort({ games, counts }: Checked): string {
  if (games === 0) return "";
  const players = counts.length > 1 ? `${counts[0]} to ${counts.at(-1)} players` : counted(counts[0], "player");
  return ` Played ${counted(games, "random game")} with ${players}.`;
}
