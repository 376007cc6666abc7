import { mkdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, extname } from "node:path";
import type { Font } from "fontkit";
import { compile } from "../compiler/index.ts";
import type { GameFolder } from "../files/folder.ts";
import { readSoundAsset } from "../files/inspection.ts";
import { FILE_LIMITS } from "../files/limits.ts";
import { FileProblem } from "../files/problem.ts";
import { readBytes } from "../host/files.ts";
import { nodePress } from "../host/press.ts";
import { printablePicture } from "../host/printable.ts";
import { PrintError, type Printed, type PrintOptions, parseFont, printGame } from "../print/index.ts";
import type { Rules } from "../rules/tables.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { type LoadedGame, loadRules } from "./shared/load.ts";
import { counted, printable, printMessage } from "./shared/output.ts";
import { componentsInPlay } from "./shared/pieces-in-play.ts";

interface PrintFlags extends GameFlags, Pick<PrintOptions, "paper" | "backs"> {
  out?: string;
  font?: string;
}

export async function run(file: string, flags: PrintFlags): Promise<void> {
  const game = await loadRules(file, flags);
  const rules = flags.players === undefined ? forMostPlayers(game) : game.rules;
  const out = flags.out ?? `${basename(game.source.file, extname(game.source.file))}.pdf`;
  await checkReplaceable(out);

  const components = componentsInPlay(rules);
  const printed = await printGame(components, nodePress, {
    paper: flags.paper,
    backs: flags.backs,
    ...(await readAssets(rules, game.folder)),
    font: flags.font === undefined ? undefined : await readFont(flags.font),
  }).catch((error: unknown) => {
    throw error instanceof PrintError ? new Failure(error.message) : error;
  });
  await mkdir(dirname(out), { recursive: true });
  await writeFile(out, printed.pdf);
  for (const warning of printed.warnings) printMessage("warning", warning);
  console.log(summary(out, printed, rules, flags).map(printable).join("\n"));
}

/** A set for the most players serves for fewer too. */
function forMostPlayers({ source, settings, rules }: LoadedGame): Rules {
  if (rules.seats.length === rules.players.max) return rules;
  return compile(source, { ...settings, players: rules.players.max }).rules ?? rules;
}

/** A slip such as `--out my-game.yaml` must not cost the game. */
async function checkReplaceable(out: string): Promise<void> {
  if (/\.pdf$/i.test(out)) return;
  const existing = await stat(out).catch(() => undefined);
  if (existing) throw new UsageError(`"${out}" exists, and is not a PDF.`, "Give --out a name that ends in .pdf.");
}

/** One that cannot be used is left out, with a warning. */
async function readAssets({ files = [] }: Rules, folder: GameFolder) {
  const pictures = new Map<string, Uint8Array>();
  const fonts = new Map<string, Font>();
  for (const [path, file] of new Map(files.map((file) => [file.path, file]))) {
    try {
      const asset = await readSoundAsset(folder, file);
      if (file.is === "picture") pictures.set(path, await printablePicture(path, asset));
      else fonts.set(path, printableFont(path, asset.bytes));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      printMessage("warning", { message: `${error.message} The ${file.is} is left out.`, hint: error.hint });
    }
  }
  return { pictures, fonts };
}

function printableFont(path: string, bytes: Uint8Array): Font {
  const font = parseFont(bytes);
  if (font) return font;
  throw new FileProblem("not-a-font", `"${path}" is not a font that can be printed.`, "Give a .ttf or .otf file.");
}

async function readFont(path: string): Promise<Font> {
  try {
    return printableFont(path, await readBytes(path, path, FILE_LIMITS.font));
  } catch (error) {
    throw error instanceof FileProblem ? new UsageError(error.message, error.hint) : error;
  }
}

function summary(out: string, { counts, pages, dice }: Printed, rules: Rules, flags: PrintFlags): string[] {
  const things = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  const paper = flags.paper === "a4" ? "A4" : "Letter";
  return [
    `Wrote ${out}: ${things.join(", ")} for ${counted(rules.seats.length, "player")}, on ${counted(pages, `${paper} page`)}.`,
    ...(dice.length > 0 ? [`Use ordinary dice for: ${dice.join(", ")}.`] : []),
    `Print it at actual size${flags.backs ? ", on both sides, turning on the long edge" : ""}.`,
  ];
}
