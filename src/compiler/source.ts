import type { OptionValue } from "../rules/tables.ts";

/** All that a game is compiled from. Plain JSON, so that a save can hold it. */
export interface GameSource {
  file: string;
  text: string;
  /** By the path that `file:` gives. */
  sheets: Record<string, Sheet>;
}

/** A spreadsheet, already decoded and without its empty rows and columns. */
export interface Sheet {
  header: string[];
  headerLine: number;
  /** Where each of `header` stands in the spreadsheet, from 1. Missing if no empty column was dropped. */
  columns?: number[];
  rows: { line: number; cells: string[] }[];
}

export interface Settings {
  /** The least that the game allows if missing, but 2 where both 1 and 2 are allowed. */
  players?: number;
  /** Options by name. A string is read by the option's type. */
  set?: Record<string, OptionValue>;
}

/** The settings do not fit the game, which is no fault of its file. */
export class SettingsError extends Error {
  override name = "SettingsError";
  /** The one at fault, if it is one of `Settings`. */
  readonly setting: keyof Settings | undefined;

  constructor(message: string, setting?: keyof Settings) {
    super(message);
    this.setting = setting;
  }
}
