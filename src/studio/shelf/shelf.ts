// Where a designer's games are kept: in the browser, or on the disk of `tt studio`.
import type { Listing } from "../../protocol/studio.ts";

export interface Stored {
  blob: Blob;
  version: string;
}

/** The files of one game, by their paths from its own. Each method rejects with words for the designer. */
export interface Folder {
  /** The game file. */
  main: string;
  /** Those that are there even if the game does not name them yet. */
  paths: string[];
  read(path: string): Promise<Stored | undefined>;
  /** Gives the new version, or nothing if the file is no longer at `base`. Without that, it must not be there. */
  write(path: string, blob: Blob, base: string | undefined): Promise<string | undefined>;
  versions(paths: string[]): Promise<(string | undefined)[]>;
}

/** A game that is kept nowhere yet. */
export interface Loose {
  main: string;
  files: Map<string, Blob>;
}

export interface Shelf {
  /** Says where a game is kept: "in this browser". */
  where: string;
  /** The milliseconds of quiet after which an edit is written. */
  delay: number;
  list(): Promise<Listing[]>;
  open(id: string): Promise<Folder>;
  /** Never takes the place of another game. Gives the new one's id. */
  add(game: Loose, name: string): Promise<string>;
  remove?(id: string): Promise<void>;
  /** Opens a table for friends, and gives its link. */
  invite?(id: string): Promise<string>;
}
