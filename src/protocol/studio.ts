// What passes between the studio's page and `tt studio`. Every request but `enter` bears the key as a bearer token.

/** Relative to the page. A `path` is from the folder that the studio was started in. */
export const studioRoutes = {
  /** POST `{ ticket }` gives `{ key }`, once. */
  enter: "api/enter",
  /** GET gives `Listing[]`. POST `{ name }` makes a new folder, and gives `{ folder }`. */
  games: "api/games",
  /** GET and PUT, with `?path=`. The `ETag` is the file's version, and a PUT must match it. One that is not there gives 204. */
  file: "api/file",
  /** POST `{ paths }` gives the version of each, or null. */
  versions: "api/versions",
  /** POST `{ path }` gives `{ link }`. */
  invite: "api/invite",
} as const;

/** A game of the designer's own. */
export interface Listing {
  id: string;
  name: string;
  changedAt: number;
}

/** The kinds of file that a game is made of. */
export const GAME_ENDINGS = "yaml yml csv tsv xlsx xlsm png jpg jpeg webp svg gif ttf otf woff woff2".split(" ");
export const GAME_FILE = new RegExp(`\\.(${GAME_ENDINGS.join("|")})$`, "i");
export const LARGEST_FILE = 32 * 2 ** 20;

/** What a game file calls its game, without compiling it. */
export function nameIn(text: string, path: string): string {
  return /^name: *["']?(.*?)["']?\s*(?: #.*)?$/m.exec(text)?.[1] || path.replace(/^.*\/|\.ya?ml$/gi, "");
}
