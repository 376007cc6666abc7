import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This code runs from src/ in tests and from a bundle elsewhere, so its depth in the package varies.
function findRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isRoot ? folder : findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** The absolute path of something that ships with tt. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

export function packageVersion(): string {
  const manifest: { version: string } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return manifest.version;
}

export interface BundledGame {
  /** What stands for its file on the command line. */
  name: string;
  path: string;
}

/** The games that ship with tt, in alphabetical order. */
export function bundledGames(): BundledGame[] {
  return readdirSync(packagePath("games"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => ({ name: basename(file, ".yaml"), path: packagePath("games", file) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}
