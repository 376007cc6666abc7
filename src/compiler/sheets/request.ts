import { pathFrom } from "../paths.ts";
import { type Node, Text } from "../yaml/nodes.ts";

/** What a `file:` asks for. */
export interface SheetRequest {
  /** What the source keeps the answer under. */
  key: string;
  /** From the game's folder. */
  path: string;
  /** The path as it was typed. */
  typed: Text;
}

/** `from` is the path of the file that asks. The node may not have been held to the schema yet. */
export function requestOf(file: Node | undefined, from: string): SheetRequest | undefined {
  if (!(file instanceof Text) || file.isBlank) return undefined;
  const path = pathFrom(from, file.text);
  return { key: path, path, typed: file };
}
