// Games that are only looked at: a bundled one, or one that somebody sent. The first edit puts a copy on the shelf.
import type { Folder, Loose } from "./shelf.ts";

const UNCHANGING = {
  write: async (): Promise<undefined> => undefined,
  versions: async (paths: string[]): Promise<string[]> => paths.map(() => ""),
};

export function looseFolder({ main, files }: Loose): Folder {
  const read: Folder["read"] = async (path) => {
    const blob = files.get(path);
    return blob && { blob, version: "" };
  };
  return { ...UNCHANGING, main, paths: [...files.keys()], read };
}

/** `path` is within the studio's own folder, as `games/NAME.yaml` is. */
export function bundledFolder(path: string): Folder {
  const [, folder, main] = /^(games\/|templates\/)([\w-]+\.yaml)$/.exec(path) ?? [];
  if (!main) throw new Error("There is no such bundled game.");
  const read: Folder["read"] = async (file) => {
    const answer = await fetch(folder + file.split("/").map(encodeURIComponent).join("/"));
    return answer.ok ? { blob: await answer.blob(), version: "" } : undefined;
  };
  return { ...UNCHANGING, main, paths: [main], read };
}
