import { realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { nodePress } from "../host/press.ts";
import { replaceFile } from "../host/replace-file.ts";
import { chosen, type ExportTarget, filesOf, openJob, simulatorAt, writeFiles } from "../print/index.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import type { LoadedGame } from "./shared/load.ts";
import { counted, printable, printMessage } from "./shared/output.ts";
import { type BoxFlags, describeItems, jobOptionsOf, loadForPrint, reportingPrintErrors } from "./shared/printing.ts";
import { ProgressBar } from "./study/progress.ts";

interface ExportFlags extends BoxFlags {
  to: ExportTarget["to"];
  url?: string;
}

export function run(file: string, flags: ExportFlags): Promise<void> {
  if (flags.to === "tts" && (flags.bleed || flags.bleedWidth !== undefined))
    throw new UsageError(
      "Cards on a screen are not cut, so --to tts takes no bleed.",
      "Leave it out, or use --to png.",
    );
  if (flags.to !== "tts" && flags.url !== undefined)
    throw new UsageError("--url is only for --to tts.", "Leave it out.");
  return reportingPrintErrors(exportImages(file, flags));
}

async function exportImages(file: string, flags: ExportFlags): Promise<void> {
  const game = await loadForPrint(file, flags);
  const out = flags.out ?? `${basename(game.source.file, extname(game.source.file))}-${flags.to}`;
  const options = await jobOptionsOf(flags);
  const job = await openJob(game, nodePress, options);
  const items = chosen(job.items, flags).filter(({ is }) => is !== "rules");
  if (items.length === 0) throw new Failure("There are no cards, pieces or boards to export.");

  const target: ExportTarget =
    flags.to === "png"
      ? { to: "png", bleed: options.bleed ?? 0 }
      : simulatorAt(flags.url ?? pathToFileURL(resolve(out)).href);
  const files = filesOf(job, items, target);
  await checkSpared(
    game,
    out,
    files.map(({ name }) => name),
  );

  const bar = new ProgressBar();
  const write = (name: string, bytes: Uint8Array): Promise<void> => replaceFile(join(out, name), bytes);
  await writeFiles(job, files, write, (done, total) => bar.show("Painting", done, total)).finally(() => bar.clear());
  for (const warning of job.warnings()) printMessage("warning", warning);
  const last = files[files.length - 1].name;
  const lines = [
    `Wrote ${counted(files.length - 1, "image")} and ${last} to ${out}: ${describeItems(items)}.`,
    ...(flags.to === "png"
      ? []
      : [`Copy ${last} into Tabletop Simulator's folder Saves/Saved Objects.`, whereImagesGo(flags.url)]),
  ];
  console.log(lines.map(printable).join("\n"));
}

function whereImagesGo(url: string | undefined): string {
  if (url !== undefined) return `Put the images at ${url}`;
  return "It finds the images on this computer only. To play with others, put them on the web and give --url.";
}

/** Exporting into the folder of the art must not replace art/Wolf.png by the finished card. */
async function checkSpared({ source, rules, paths }: LoadedGame, out: string, names: string[]): Promise<void> {
  const existing = await stat(out).catch(() => undefined);
  if (!existing) return;
  if (!existing.isDirectory()) throw new UsageError(`"${out}" exists, and is not a folder.`, "Give --out a folder.");
  const real = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);
  const assets = (rules.files ?? []).map(({ path }) => join(dirname(source.file), path.replaceAll("\\", "/")));
  const own = new Set(await Promise.all([...paths, ...assets].map(real)));
  for (const name of names) {
    const path = await real(join(out, name));
    if (path && own.has(path))
      throw new UsageError(
        `That would replace "${join(out, name)}", which the game is made from.`,
        "Give --out another folder.",
      );
  }
}
