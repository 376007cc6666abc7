// `tabletop-tt/core`: the library without Node, for browsers.
import { folderOf } from "./files/folder.ts";
import { readSource } from "./files/source.ts";
import { openGame } from "./library/game.ts";
import { portableTutor } from "./library/tutor.ts";
import type { Game, LoadOptions } from "./library/types.ts";

export type * from "./library/types.ts";

/** What a file holds, as text or as bytes. */
export type FileContent = string | Uint8Array | ArrayBuffer;

export interface CompileOptions extends LoadOptions {
  /** The files that the game names, by the paths that it gives them. It plays without its pictures and fonts. */
  files?: Record<string, FileContent>;
}

/** Compiles a game file. If it is at fault, this throws an error with `diagnostics`, which call it `game.yaml`. */
export async function compileGame(yaml: FileContent, { files = {}, ...options }: CompileOptions = {}): Promise<Game> {
  const folder = folderOf(Object.entries(files).map(([path, content]) => [path, bytesOf(content, `"${path}"`)]));
  const { source } = await readSource("game.yaml", bytesOf(yaml, "The game"), folder);
  return openGame(source, options, portableTutor);
}

function bytesOf(content: FileContent, what: string): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content?.byteLength !== undefined) return new Uint8Array(content);
  throw new TypeError(`${what} must be a string, a Uint8Array or an ArrayBuffer. For a File, await its arrayBuffer().`);
}
