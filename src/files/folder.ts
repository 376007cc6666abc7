import { leavesFolder, normalizePath, outsideWords } from "../compiler/paths.ts";
import { checkSize } from "./limits.ts";
import { FileProblem, likelyMeant } from "./problem.ts";

/** The files beside a game file, by the paths that it gives. Where one cannot be had, a `FileProblem` says why. */
export interface GameFolder {
  /** What diagnostics call the file. */
  nameOf(path: string): string;
  /** Checks that the file is there. With `suggest`, the problem names a file that may have been meant. */
  find(path: string, suggest: boolean): Promise<unknown>;
  read(path: string, limit: number): Promise<Uint8Array>;
}

/** A folder of files that are in memory. */
export function folderOf(files: [path: string, held: Uint8Array | Blob][]): GameFolder {
  const byPath = new Map(files.map(([path, bytes]) => [normalizePath(path).normalize(), bytes]));
  const find = async (path: string, suggest: boolean): Promise<Uint8Array | Blob> => {
    const bytes = byPath.get(pathInside(path).normalize());
    if (!bytes) throw missingFile(path, suggest ? likelyMeant(path, [...byPath.keys()]) : undefined);
    return bytes;
  };
  return {
    nameOf: normalizePath,
    find,
    async read(path, limit) {
      const held = await find(path, true);
      checkSize(path, "size" in held ? held.size : held.length, limit);
      return "size" in held ? new Uint8Array(await held.arrayBuffer()) : held;
    },
  };
}

/** Normalizes a path, and refuses one that leaves the game's folder. */
export function pathInside(path: string): string {
  if (leavesFolder(path)) throw outsideFolder(path);
  return normalizePath(path);
}

export function outsideFolder(path: string, how?: string): FileProblem {
  return new FileProblem("outside-folder", ...outsideWords(path, how));
}

export function missingFile(name: string, meant: string | undefined): FileProblem {
  const hint = meant ? `Did you mean "${meant}"?` : "Check its spelling, and which folder it is in.";
  return new FileProblem("missing-file", `There is no file "${name}".`, hint);
}
