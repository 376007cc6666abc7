import { existsSync, statSync } from "node:fs";
import { readSaveFile, SaveFile } from "../../host/save-file.ts";
import { type RestoreOptions, SaveError, type SaveStore, Session } from "../../session/index.ts";
import { Failure, UsageError } from "./exit.ts";
import { shellWord } from "./output.ts";

const MOST_BYTES = 256 * 2 ** 20;

/** A store that makes the file when the game begins. A file that is there already is refused. */
export function newSaveFile(path: string): SaveStore {
  if (existsSync(path)) {
    throw new UsageError(
      `"${path}" exists already, and is left as it is.`,
      `Choose another name, or go on with that game: tt play --resume ${shellWord(path)}`,
    );
  }
  return new SaveFile(path);
}

export interface ResumeOptions extends Omit<RestoreOptions, "store"> {
  /** Where further moves go: by default the same file; another, which gets a copy; or with `false`, nowhere. */
  saveTo?: string | false;
}

/** Opens a saved game. A damaged file is never touched. */
export function resumeSaveFile(path: string, { saveTo = path, ...options }: ResumeOptions): Session {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Failure(`There is no file called "${path}".`, "Give one that `tt play --save` wrote.");
  if (!stats.isFile() || stats.size > MOST_BYTES) throw new Failure(`"${path}" is not a saved game.`);
  const { lines, size, soundSize } = readSaveFile(path);
  const isSame = saveTo !== false && existsSync(saveTo) && isSameFile(path, saveTo);
  // A copy starts as the lines that were read, and is made only once they have proved sound.
  const file = saveTo === false ? undefined : isSame ? new SaveFile(path, size, soundSize) : newSaveFile(saveTo);
  try {
    if (!isSame && file) {
      Session.restore(lines, options).close();
      file.begin(lines);
    }
    return Session.restore(lines, { ...options, store: file });
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    throw new Failure(`Cannot open "${path}". ${error.message}`, "The file is left as it is.");
  }
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true }));
  return a.dev === b.dev && a.ino === b.ino;
}
