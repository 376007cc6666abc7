// `tabletop-tt`: the library for Node.
import { readGame } from "./host/files.ts";
import { nodeTutor } from "./host/players/tutor.ts";
import { openGame } from "./library/game.ts";
import type { Game, LoadOptions } from "./library/types.ts";

export type * from "./library/types.ts";

/** `file` is a path, a file URL or a bundled game's name. If the file is at fault, this throws an error with `diagnostics`. */
export async function loadGame(file: string | URL, options: LoadOptions = {}): Promise<Game> {
  return openGame((await readGame(file)).source, options, nodeTutor);
}
