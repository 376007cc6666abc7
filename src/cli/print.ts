import { mkdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, extname } from "node:path";
import { compile } from "../compiler/index.ts";
import { FILE_LIMITS } from "../files/limits.ts";
import { FileProblem } from "../files/problem.ts";
import { readBytes, readImage } from "../host/files.ts";
import { nodePress } from "../host/press.ts";
import type { Components } from "../model/presentation.ts";
import { PrintError, type Printed, type PrintOptions, parseFont, picturesOf, printGame } from "../print/index.ts";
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
    pictures: await readPictures(components, game.folder),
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

async function readPictures(components: Components, folder: string): Promise<Map<string, Buffer>> {
  const pictures = new Map<string, Buffer>();
  for (const path of picturesOf(components)) {
    try {
      pictures.set(path, (await readImage(folder, path)).bytes);
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      printMessage("warning", { message: `${error.message} The picture is left out.`, hint: error.hint });
    }
  }
  return pictures;
}

async function readFont(path: string): Promise<PrintOptions["font"]> {
  const bytes = await readBytes(path, path, FILE_LIMITS.font).catch(({ message, hint }: FileProblem) => {
    throw new UsageError(message, hint);
  });
  const font = parseFont(bytes);
  if (!font) throw new UsageError(`"${path}" is not a font that can be printed.`, "Give a .ttf, .otf or .ttc file.");
  return font;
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
