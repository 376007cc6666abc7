// What `tt print` and `tt export` have in common.
import { FILE_LIMITS } from "../../files/limits.ts";
import { FileProblem } from "../../files/problem.ts";
import { readBytes } from "../../host/files.ts";
import { MM } from "../../present/drawing/marks.ts";
import {
  type Choice,
  forMostPlayers,
  type Item,
  type JobOptions,
  PrintError,
  printableFont,
  SORTS,
  USUAL_BLEED,
} from "../../print/index.ts";
import { Failure, UsageError } from "./exit.ts";
import type { GameFlags } from "./flags.ts";
import { type LoadedGame, loadRules } from "./load.ts";
import { counted } from "./output.ts";

/** Lengths are in millimetres. */
export interface BoxFlags extends GameFlags, Choice {
  out?: string;
  font?: string[];
  bleed?: boolean;
  bleedWidth?: number;
  safe?: number;
}

export async function loadForPrint(file: string, flags: GameFlags): Promise<LoadedGame> {
  const game = await loadRules(file, flags);
  return { ...game, rules: forMostPlayers(game.source, game.settings, game.rules) };
}

export async function jobOptionsOf({ font = [], bleed, bleedWidth, safe = 0 }: BoxFlags): Promise<JobOptions> {
  const read = async (path: string) => printableFont(path, await readBytes(path, path, FILE_LIMITS.font));
  const fonts = await Promise.all(font.map(read)).catch((error: unknown) => {
    throw error instanceof FileProblem ? new UsageError(error.message, error.hint) : error;
  });
  return { fonts, bleed: bleedWidth === undefined ? (bleed ? USUAL_BLEED : 0) : bleedWidth * MM, safe: safe * MM };
}

/** Runs a command, so that what cannot be printed ends it with a message. */
export function reportingPrintErrors(command: Promise<void>): Promise<void> {
  return command.catch((error: unknown) => {
    throw error instanceof PrintError ? new (error.isUsage ? UsageError : Failure)(error.message, error.hint) : error;
  });
}

/** "52 cards, 1 board, the rules". */
export function describeItems(items: Item[]): string {
  return SORTS.flatMap((sort) => {
    const count = items.reduce((sum, { is, copies }) => sum + (is === sort ? copies : 0), 0);
    return count === 0 ? [] : sort === "rules" ? "the rules" : counted(count, sort);
  }).join(", ");
}
