import { readFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, extname } from "node:path";
import { packagePath } from "../host/package.ts";
import { replaceFile } from "../host/replace-file.ts";
import { standalonePage } from "../local/standalone.ts";
import { UsageError } from "./shared/exit.ts";
import type { GameFlags } from "./shared/flags.ts";
import { loadRules } from "./shared/load.ts";
import { printable, printMessage } from "./shared/output.ts";

/** `tt export --to html`. */
export async function run(
  file: string,
  { to, out: given, players, set = {}, ...others }: GameFlags & { to: string; out?: string },
): Promise<void> {
  const [stray] = Object.keys(others).map((flag) => flag.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));
  if (stray)
    throw new UsageError(`--${stray} is for pictures of cards, and --to html makes the whole game.`, "Leave it out.");
  const game = await loadRules(file, { players, set });
  const out = given ?? `${basename(game.source.file, extname(game.source.file))}.html`;
  const existing = await stat(out).catch(() => undefined);
  if (existing && (existing.isDirectory() || !/\.html?$/i.test(out)))
    throw new UsageError(`"${out}" exists, and is not a page.`, "Give --out a name that ends in .html.");
  for (const warning of game.diagnostics.filter(({ code }) => code === "missing-file"))
    printMessage("warning", warning);
  const page = await standalonePage({ ...game, players, set }, (name) =>
    readFileSync(packagePath("dist", "studio", name), "utf8"),
  );
  await replaceFile(out, Buffer.from(page));
  console.log(`Wrote ${printable(out)}. It plays in any browser, with no server. For itch.io, name it index.html.`);
}
