import { type Draft, readDraft } from "../../authoring/draft.ts";
import { GameError, type GameSource } from "../../compiler/index.ts";
import { folderOf, type GameFolder } from "../../files/folder.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Loose } from "../shelf/shelf.ts";

/** `named` gets the path of each file that the game asks for. */
export async function draftOf(
  { main, files }: Loose,
  earlier?: Draft,
  named = new Set<string>(),
): Promise<Draft & { folder: GameFolder }> {
  const held = folderOf([...files]);
  const folder: GameFolder = {
    nameOf: held.nameOf,
    find: (path, suggest) => named.add(path) && held.find(path, suggest),
    read: (path, limit) => named.add(path) && held.read(path, limit),
  };
  const bytes = new Uint8Array((await files.get(main)?.arrayBuffer()) ?? []);
  return { ...(await readDraft(main, bytes, folder, earlier)), folder };
}

/** Throws `GameError` unless the game is sound. */
export async function soundGame(game: Loose): Promise<{ source: GameSource; rules: Rules; folder: GameFolder }> {
  const { source, rules, folder, diagnostics } = await draftOf(game);
  if (!source || !rules) throw new GameError(diagnostics);
  return { source, rules, folder };
}
