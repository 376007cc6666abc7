// A game's files as one zip, which is also what a shared link holds. The game file comes first.
import { unzipSync, zipSync } from "fflate";
import { filesNamed } from "../../compiler/index.ts";
import { leavesFolder, normalizePath } from "../../compiler/paths.ts";
import { GAME_FILE, LARGEST_FILE } from "../../protocol/studio.ts";
import type { Loose } from "../shelf/shelf.ts";

const MOST = { files: 5000, bytes: 200 * 2 ** 20 };
const GAME = /\.ya?ml$/i;

export async function zipOf(files: Iterable<readonly [string, Blob | Uint8Array]>): Promise<Blob> {
  const all = new Map<string, Uint8Array>();
  for (const [path, held] of files)
    all.set(path, held instanceof Blob ? new Uint8Array(await held.arrayBuffer()) : held);
  return new Blob([zipSync(Object.fromEntries(all), { level: 9 }) as BlobPart], { type: "application/zip" });
}

/** It may have been made by hand, of a folder. Throws words for the designer. */
export async function unzip(zip: Blob): Promise<Loose> {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const taken = { files: 0, bytes: 0 };
  let unpacked: [string, Uint8Array][];
  try {
    const isWanted = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (!GAME_FILE.test(name) || /(^|[/\\])(\.[^/\\.]|__MACOSX)/.test(name) || leavesFolder(name)) return false;
      [taken.files, taken.bytes] = [taken.files + 1, taken.bytes + originalSize];
      if (originalSize > LARGEST_FILE || taken.files > MOST.files || taken.bytes > MOST.bytes)
        throw new RangeError("too large");
      return true;
    };
    unpacked = Object.entries(unzipSync(bytes, { filter: isWanted })).map(([path, held]) => [
      normalizePath(path),
      held,
    ]);
  } catch (error) {
    throw new Error(
      (error as Error).message === "too large"
        ? `That is too large: a game may have ${MOST.files} files of ${LARGEST_FILE / 2 ** 20} MB each, and ${MOST.bytes / 2 ** 20} MB in all.`
        : "That is damaged, or cut short. Ask for it again, as a file if it was a link.",
    );
  }
  const main = mainOf(unpacked);
  const folder = main.replace(/[^/]*$/, "");
  const inside = unpacked.filter(([path]) => path.startsWith(folder));
  return {
    main: main.slice(folder.length),
    files: new Map(inside.map(([path, held]) => [path.slice(folder.length), new Blob([held as BlobPart])])),
  };
}

/** The first game file that no other includes, of those that lie least deep. */
function mainOf(files: [string, Uint8Array][]): string {
  const games = files.filter(([path]) => GAME.test(path));
  const included = new Set(
    games.flatMap(([path, held]) =>
      filesNamed(new TextDecoder().decode(held), path, path).includes.map((one) => one.path),
    ),
  );
  const rank = (path: string): number => Number(included.has(path)) * MOST.files + path.split("/").length;
  const [main] = games.map(([path]) => path).sort((one, other) => rank(one) - rank(other));
  if (!main) throw new Error("There is no game file in that zip. Its name should end in .yaml.");
  return main;
}
