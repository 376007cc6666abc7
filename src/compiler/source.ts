import type { OptionValue } from "../rules/tables.ts";

/** All that a game is compiled from. Plain JSON, so that a save can hold it. */
export interface GameSource {
  file: string;
  text: string;
  /** By the path that `file:` gives, and by how it says to read them. */
  sheets: Record<string, Sheet>;
  /** The text of all that it includes, by the path from the game's folder, or as `tt:name` from the library. */
  includes?: Record<string, string>;
}

/** What stands before the name of a part of the bundled library. No path in a game's folder begins so. */
export const LIBRARY = "tt:";

/** What spans and diagnostics call a file, given its path from the game's folder. */
export function fileAt({ file }: Pick<GameSource, "file">, path: string): string {
  return path.startsWith(LIBRARY) ? path : file.replace(/[^/\\]*$/, "") + path;
}

/** The text of the file that a span names, unless it is a spreadsheet. */
export function textOf(source: GameSource, file: string): string | undefined {
  if (file === source.file) return source.text;
  return Object.entries(source.includes ?? {}).find(([path]) => fileAt(source, path) === file)?.[1];
}

/** A spreadsheet, already decoded and without its empty rows and columns. */
export interface Sheet {
  /** Its path from the game's folder, if that is not its whole key. */
  path?: string;
  header: string[];
  headerLine: number;
  /** Where each of `header` stands in the spreadsheet, from 1. Missing if no empty column was dropped. */
  columns?: number[];
  /** The fields whose cells count as text in quotes. */
  asTyped?: string[];
  rows: { line: number; cells: string[] }[];
}

export interface Settings {
  /** The least that the game allows if missing, but 2 where both 1 and 2 are allowed. */
  players?: number;
  /** Options by name. A string is read by the option's type. */
  set?: Record<string, OptionValue>;
  /** Numbers in place of those that the file gives these cards. */
  fields?: readonly { card: string; field: string; value: number }[];
}

/** The settings do not fit the game, which is no fault of its file. */
export class SettingsError extends Error {
  override name = "SettingsError";
  /** The one at fault, if it is one of `Settings`. */
  readonly setting: "players" | "set" | undefined;

  constructor(message: string, setting?: "players" | "set") {
    super(message);
    this.setting = setting;
  }
}
