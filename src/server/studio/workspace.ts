import { createHash } from "node:crypto";
import { chmod, lstat, mkdir, readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { leavesFolder, normalizePath } from "../../compiler/paths.ts";
import { FileProblem } from "../../files/problem.ts";
import { folderBeside, isInside } from "../../host/files.ts";
import { replaceFile } from "../../host/replace-file.ts";
import { isFree, plainStem } from "../../host/starter.ts";
import { GAME_FILE, LARGEST_FILE, type Listing, nameIn } from "../../protocol/studio.ts";
import { Refused } from "../refused.ts";

/** The studio may have been started in a home folder, so it looks only so far for games. */
const SEARCH = { folders: 200, bytes: 2 ** 20 };
const GAME_SECTION = /^(cards|zones|turn|flow|include):/m;

/** The folder that `tt studio` may read and write, as far as games' files go. Each method throws `Refused`. */
export class Workspace {
  private writing: Promise<unknown> = Promise.resolve();
  /** By path. A picture is not read every second, only when the system says that it has changed. */
  private readonly versions = new Map<string, { stamp: string; version: string | undefined }>();

  /** `root` is a real path. */
  constructor(readonly root: string) {}

  /** The games here, and in the folders directly inside. */
  async list(): Promise<Listing[]> {
    const inner = (await readdir(this.root, { withFileTypes: true })).filter(
      (entry) => entry.isDirectory() && !entry.name.startsWith("."),
    );
    const listings: Listing[] = [];
    for (const folder of ["", ...inner.slice(0, SEARCH.folders).map(({ name }) => name)]) {
      for (const name of (await readdir(join(this.root, folder)).catch(() => [])).filter((one) =>
        /^[^.].*\.ya?ml$/i.test(one),
      )) {
        const path = join(this.root, folder, name);
        const info = await lstat(path);
        const text = info.isFile() && info.size < SEARCH.bytes ? await readFile(path, "utf8").catch(() => "") : "";
        const id = relative(this.root, path).replaceAll(sep, "/");
        if (GAME_SECTION.test(text)) listings.push({ id, name: nameIn(text, id), changedAt: info.mtimeMs });
      }
    }
    return listings;
  }

  /** Gives the name of a folder that was not there. */
  async addFolder(name: string): Promise<string> {
    const stem = plainStem(name).toLowerCase().slice(0, 60) || "game";
    for (let count = 1; ; count++) {
      const folder = count === 1 ? stem : `${stem}-${count}`;
      if (!(await isFree(join(this.root, folder)))) continue;
      await mkdir(join(this.root, folder)).catch(unwritable(folder));
      return folder;
    }
  }

  async read(path: string): Promise<{ bytes: Uint8Array; version: string } | undefined> {
    try {
      const bytes = await folderBeside(join(this.root, "game")).read(checked(path), LARGEST_FILE);
      return { bytes, version: versionOf(bytes) };
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      if (error.code === "missing-file") return undefined;
      throw new Refused(`${error.message} ${error.hint}`, 403);
    }
  }

  async version(path: string): Promise<string | undefined> {
    const info = await stat(join(this.root, checked(path))).catch(() => undefined);
    const stamp = [info?.mtimeMs, info?.ctimeMs, info?.size, info?.ino].join();
    if (this.versions.get(path)?.stamp !== stamp)
      this.versions.set(path, { stamp, version: (await this.read(path).catch(() => {}))?.version });
    return this.versions.get(path)?.version;
  }

  /** Gives the new version, or nothing if the file is there and is not at `base`. */
  write(path: string, bytes: Uint8Array, base: string | undefined): Promise<string | undefined> {
    const write = async (): Promise<string | undefined> => {
      const [target, present] = [await this.locate(path), await this.read(path)];
      if (present && present.version !== base) return undefined;
      const mode = present && (await stat(target)).mode;
      await replaceFile(target, bytes).catch(unwritable(path));
      if (mode) await chmod(target, mode);
      return versionOf(bytes);
    };
    const written = this.writing.then(write);
    this.writing = written.catch(() => {});
    return written;
  }

  /** Where a path really leads, though it or its folders may be yet to come. */
  async locate(path: string): Promise<string> {
    const real = (whole: string): Promise<string> =>
      realpath(whole).catch(async () => join(await real(dirname(whole)), basename(whole)));
    const target = await real(join(this.root, checked(path)));
    if (isInside(this.root, target) && GAME_FILE.test(target)) return target;
    throw new Refused(`"${path}" is a link that leads out of the game's files.`, 403);
  }
}

function checked(path: string): string {
  const normal = normalizePath(path);
  if (GAME_FILE.test(normal) && !leavesFolder(path) && !/(^|\/)\.|\0/.test(normal)) return normal;
  throw new Refused(`"${path}" is no file of a game in this folder.`, 403);
}

function versionOf(bytes: Uint8Array): string {
  return `"${createHash("sha256").update(bytes).digest("base64url")}"`;
}

function unwritable(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    throw new Refused(`"${path}" cannot be written: the system says ${code}.`, 403);
  };
}
