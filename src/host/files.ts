import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type GameFolder, missingFile, outsideFolder, pathInside } from "../files/folder.ts";
import { checkSize, FILE_LIMITS } from "../files/limits.ts";
import { FileProblem, likelyMeant } from "../files/problem.ts";
import { type ReadSource, readSource, reportedAt } from "../files/source.ts";
import { bundledGames } from "./package.ts";

export { bundledGames, packagePath } from "./package.ts";

export interface GameFiles extends ReadSource {
  /** Where its spreadsheets, pictures and fonts lie. */
  folder: GameFolder;
  /** The game file, what it includes and its spreadsheets: a change to any of them changes the rules. */
  paths: string[];
}

/** Reads a game and its spreadsheets, given its path or URL, or a bundled game's name. Throws `GameError`. */
export async function readGame(game: string | URL): Promise<GameFiles> {
  const fileOrName = game instanceof URL ? fileURLToPath(game) : game;
  const file = await reportedAt(fileOrName, () => findGame(fileOrName));
  const bytes = await reportedAt(fileOrName, () => readGameFile(file));
  const paths = new Set([resolve(file)]);
  const read = await readSource(
    file,
    bytes,
    folderBeside(file, (path) => paths.add(path)),
  );
  return { ...read, folder: folderBeside(file), paths: [...paths] };
}

/** The folder of a game file, which no path leads out of. `onRead` is told where each file that is read really is. */
export function folderBeside(file: string, onRead?: (path: string) => void): GameFolder {
  const folder = dirname(resolve(file));
  return {
    nameOf: (path) => join(dirname(file), path),
    find: (path, suggest) => resolveInside(folder, path, suggest),
    async read(path, limit) {
      const real = await resolveInside(folder, path);
      onRead?.(real);
      return readBytes(real, path, limit);
    },
  };
}

async function readGameFile(file: string): Promise<Buffer> {
  const isOther = (what: string, hint: string): FileProblem =>
    new FileProblem("not-a-game", `"${file}" is ${what}, not a game file.`, hint);
  if (/\.(csv|tsv|xlsx)$/i.test(file))
    throw isOther("a spreadsheet", `Start a game around it with \`tt new NAME --from "${file}"\`.`);
  const bytes = await readBytes(file, file, FILE_LIMITS.text);
  if (bytes.toString("utf8", 0, SAVE_OPENING.length) !== SAVE_OPENING) return bytes;
  throw isOther("a saved game", `Go on with it with \`tt play --resume "${file}"\`.`);
}

const SAVE_OPENING = '{"save":';

/** The designer's own file comes before a bundled game of the same name, and its ending may be left off. */
export async function findGame(typed: string): Promise<string> {
  const bundled = bundledGames().find(({ name }) => name === typed.toLowerCase().replace(/[ _]/g, "-"));
  const itself = await stat(typed).catch(() => undefined);
  if (itself && !itself.isDirectory()) return typed;
  for (const path of [`${typed}.yaml`, `${typed}.yml`]) {
    if (await stat(path).catch(() => undefined)) return path;
  }
  if (bundled) return bundled.path;
  if (itself) return typed;
  throw await unknownGame(typed);
}

async function unknownGame(typed: string): Promise<FileProblem> {
  const stem = typed.replace(/^.*[\\/]|\.ya?ml$/gi, "");
  const names = bundledGames().map(({ name }) => name);
  const nearby = await similarFile(extname(typed) ? typed : `${typed}.yaml`, /\.ya?ml$/i);
  const meant = nearby ? join(dirname(typed), nearby) : likelyMeant(stem, names);
  return new FileProblem(
    "missing-file",
    `There is no file or bundled game called "${typed}".`,
    meant ? `Did you mean "${meant}"?` : "`tt list` shows the bundled games, and `tt new NAME` starts your own.",
  );
}

/** Reads an ordinary file of at most `limit` bytes. Messages call it `name`. */
export async function readBytes(path: string, name: string, limit: number): Promise<Buffer> {
  const refuse = async (error: NodeJS.ErrnoException): Promise<never> => {
    throw await explain(error, name, path);
  };
  const info = await stat(path).catch(refuse);
  // A pipe or a device could keep us waiting or reading for ever.
  if (!info.isFile()) {
    const what = info.isDirectory() ? "a folder" : "a device or a pipe";
    throw new FileProblem("not-a-file", `"${name}" is ${what}, not a file.`, "Name a saved file instead.");
  }
  checkSize(name, info.size, limit);
  return readFile(path).catch(refuse);
}

/** Where a path that a game file gives really leads, which must be inside the game's folder. */
async function resolveInside(folder: string, path: string, suggest = true): Promise<string> {
  const written = join(folder, pathInside(path));
  const real = await realpath(written)
    .catch(async () => realpath(await asStored(folder, pathInside(path))))
    .catch(async (error) => {
      throw await explain(error, path, suggest ? written : undefined);
    });
  if (!isInside(await realpath(folder), real)) throw outsideFolder(path, "is a link that leads out of");
  return real;
}

/** An accent may be stored as a mark of its own, as on a Mac, and a name then looks the same but is not. */
async function asStored(folder: string, path: string): Promise<string> {
  let found = folder;
  for (const part of path.split("/")) {
    const names = /^[ -~]*$/.test(part) ? [] : await readdir(found);
    found = join(found, names.find((name) => name.normalize() === part.normalize()) ?? part);
  }
  return found;
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** Puts the system's error in plain words. Given the `path`, it looks for a file that may have been meant. */
async function explain(error: NodeJS.ErrnoException, name: string, path?: string): Promise<FileProblem> {
  const unreadable = (why: string, hint: string): FileProblem =>
    new FileProblem("unreadable-file", `"${name}" cannot be read: ${why}.`, hint);
  switch (error.code) {
    case "EACCES":
    case "EPERM":
      return unreadable("permission is denied", "Give yourself permission to read it.");
    case "EBUSY":
      return unreadable("another program has locked it", "Close it there, and try again.");
    case "ELOOP":
      return unreadable("it is a link that leads in a circle", "Replace the link by the file itself.");
    case "ENOENT":
    case "ENOTDIR":
    case "ENAMETOOLONG":
    case "ERR_INVALID_ARG_VALUE": {
      const meant = path && (await similarFile(path));
      return missingFile(name, meant && name.replace(/[^\\/]*$/, () => meant));
    }
    default:
      return unreadable(`the system says ${error.code}`, "Check the disk that it is on, and try again.");
  }
}

/** The name of a file beside the missing `path` that is spelt much like it. */
async function similarFile(path: string, pattern = /./): Promise<string | undefined> {
  const names = await readdir(dirname(path)).catch((): string[] => []);
  const others = names.filter((name) => name !== basename(path) && pattern.test(name));
  return likelyMeant(basename(path), others);
}
