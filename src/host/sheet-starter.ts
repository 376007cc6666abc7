import { readdir, realpath } from "node:fs/promises";
import { basename, dirname, extname, join, relative, sep } from "node:path";
import { leavesFolder, normalizePath } from "../compiler/paths.ts";
import type { GameFolder } from "../files/folder.ts";
import { FILE_LIMITS } from "../files/limits.ts";
import { sizeLimitOf, splitTab } from "../files/sheets/index.ts";
import { gameAround } from "../files/sheets/starter.ts";
import { reportedAt } from "../files/source.ts";
import { folderBeside, isInside, readBytes } from "./files.ts";
import { isFree, titleOf, writeGame } from "./starter.ts";

/**
 * Writes a game at `file` whose cards are those of a spreadsheet, and gives the paths written. A spreadsheet in the
 * game's folder is read where it lies. Any other is copied there, with its pictures. Throws `GameError`.
 */
export async function writeGameAround(
  sheet: string,
  file: string,
  { title, encoding }: { title?: string; encoding?: string },
): Promise<{ written: string[]; choices: string[] }> {
  const [original, tab] = splitTab(sheet);
  const bytes = await reportedAt(original, () => readBytes(original, original, sizeLimitOf(original)));
  const [home, real] = [await realpath(dirname(file)).catch(() => undefined), await realpath(original)];
  const inPlace = home && isInside(home, real) ? relative(home, real).replaceAll(sep, "/") : undefined;
  const path = (inPlace ?? basename(original)).normalize();
  const copies = new Map(inPlace ? [] : [[join(dirname(file), path), bytes]]);

  const placePictures = async (names: string[]): Promise<string | undefined> => {
    const beside = folderBeside(real);
    const found = await findPictures(dirname(real), beside, names);
    if (found === undefined) return undefined;
    for (const name of inPlace ? [] : new Set(names.map((each) => normalizePath(`./${found}/${each}`)))) {
      const [copy, picture] = [join(dirname(file), name), await beside.read(name, FILE_LIMITS.asset).catch(() => {})];
      if (picture && (await isFree(copy))) copies.set(copy, Buffer.from(picture));
    }
    return normalizePath(`${dirname(path)}/${found}`) || undefined;
  };
  const folder: GameFolder = { nameOf: (name) => name, find: async () => bytes, read: async () => bytes };
  const start = { title: title ?? titleOf(basename(file, extname(file))), encoding, placePictures };
  const { text, choices } = await reportedAt(original, () =>
    gameAround(folder, { ...start, path: tab ? `${path}#${tab}` : path }),
  );
  if (!inPlace) choices.push(`From now on, the game reads the copy at ${join(dirname(file), path)}.`);
  return { written: await writeGame(file, text, copies), choices };
}

/** The folder that holds some of the first of these pictures: the spreadsheet's own, or one inside that. */
async function findPictures(home: string, folder: GameFolder, names: string[]): Promise<string | undefined> {
  const inner = (await readdir(home, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  for (const place of [".", ...inner.map(({ name }) => name).filter((name) => !leavesFolder(name))]) {
    for (const name of names.slice(0, 10)) {
      if (await folder.find(`${place}/${name}`, false).catch(() => false)) return place;
    }
  }
  return undefined;
}
