import { lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stringify } from "yaml";
import { compileToPlay, filesNamed } from "../compiler/index.ts";
import { LIBRARY } from "../compiler/source.ts";
import { FileProblem } from "../files/problem.ts";
import { readGame } from "./files.ts";
import { packagePath } from "./package.ts";

/** The files under templates/. */
export const TEMPLATES = {
  card: "a card game, with a deck, hands and cards that do things",
  board: "a board game, with pieces on a grid",
  dice: "a dice game, with a risk to weigh",
  table: "a free table, with cards and no rules yet",
};

export function templatePath(name: string): string {
  return packagePath("templates", `${name}.yaml`);
}

/** Throws `FileProblem` if anything, even a broken link, is at `path`. */
export async function checkFree(path: string): Promise<void> {
  if (await isFree(path)) return;
  throw new FileProblem("exists", `"${path}" exists already, so nothing was written.`, "Choose another name.");
}

export async function isFree(path: string): Promise<boolean> {
  return !(await lstat(path).catch(() => undefined));
}

/** Writes a copy of the game at `original` to `file`, with the files it names, and gives their paths. All or none. */
export async function copyGame(original: string, file: string, title?: string): Promise<string[]> {
  const stem = basename(file, extname(file));
  const { source } = await readGame(original);
  const lines = source.text.split("\n");
  const others = new Map<string, Buffer>();
  const named = filesNamed(source.text);
  // Each copy is named for the new game, so that two games in one folder do not share their cards.
  for (const { path, typed } of named.sheets) {
    const ending = basename(path).replace(basename(original, ".yaml"), "");
    const name = `${plainStem(stem) || "game"}${/^[-.]/.test(ending) ? "" : "-"}${ending}`;
    lines[typed.at.line - 1] = lines[typed.at.line - 1].replace(path, name);
    others.set(join(dirname(file), name), await readFile(join(dirname(original), path)));
  }
  // What it builds on keeps its name, as do pictures, whose paths may be made from a card's. What is there is shared.
  const bases = Object.entries(source.includes ?? {}).filter(([path]) => !path.startsWith(LIBRARY));
  const shared = [
    ...bases.flatMap(([path, text]) => [path, ...filesNamed(text, path, path).sheets.map((sheet) => sheet.path)]),
    ...(compileToPlay(source).rules?.files ?? []).map(({ path }) => path),
  ];
  for (const path of shared) {
    const copy = join(dirname(file), path);
    if (resolve(copy) === resolve(file)) {
      throw new FileProblem("exists", `This game includes "${path}", so it cannot have that name.`, "Choose another.");
    }
    if (await isFree(copy)) others.set(copy, await readFile(join(dirname(original), path)));
  }
  const body = lines.filter((line) => !line.startsWith("# yaml-language-server:")).join("\n");
  const nameLine = stringify({ name: title ?? titleOf(stem) }, { lineWidth: 0 });
  return writeGame(
    file,
    body.replace(/^name:.*\n/m, () => nameLine),
    others,
  );
}

/** Writes a game file, with a line that leads editors to the schema, and the files that go with it. */
export function writeGame(file: string, text: string, others: Map<string, Buffer>): Promise<string[]> {
  const whole = `# yaml-language-server: $schema=${schemaAddress(file)}\n${text}`;
  return writeAll(new Map([[file, Buffer.from(whole)], ...others]));
}

/** A file's name that needs no quotes, in a shell or in YAML. */
export function plainStem(words: string): string {
  return (words.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).join("-");
}

export function titleOf(stem: string): string {
  const words = stem.replace(/[-_\s]+/g, " ").trim() || stem;
  return words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** The installed schema, so that editors need no network. It is relative where tt lies in the game's folder. */
function schemaAddress(file: string): string {
  const schema = packagePath("schema", "game.schema.json");
  const route = relative(dirname(resolve(file)), schema).replaceAll(sep, "/");
  return /^(\.\.\/)?(node_modules|schema)\/\S+$/.test(route) ? route : pathToFileURL(schema).href;
}

async function writeAll(files: Map<string, Buffer>): Promise<string[]> {
  for (const path of files.keys()) await checkFree(path);
  const written: string[] = [];
  try {
    for (const [path, bytes] of files) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, bytes, { flag: "wx" });
      written.push(path);
    }
  } catch (error) {
    await Promise.all(written.map((path) => rm(path)));
    throw error;
  }
  return written;
}
