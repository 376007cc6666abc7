import { readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { type Draft, readDraft } from "../../authoring/index.ts";
import { filesNamed } from "../../compiler/index.ts";
import type { GameFolder } from "../../files/folder.ts";
import { FILE_LIMITS } from "../../files/limits.ts";
import { folderBeside, readBytes } from "../../host/files.ts";

/** How far up from an included file its game is looked for, and among how many files of each folder. */
const SEARCH = { levels: 3, files: 200 };

export const YAML_FILE = /\.ya?ml$/i;

/** The games that an editor's open files belong to. What is open counts as it is there, and all else as it is on disk. */
export class Games {
  private readonly drafts = new Map<string, { draft: Promise<Draft>; isStale: boolean }>();
  private readonly mains = new Map<string, Promise<string>>();
  /** The YAML files that the drafts have read from the disk. */
  private readonly stored = new Map<string, Uint8Array>();

  constructor(private readonly openText: (path: string) => string | undefined) {}

  /** As an editor has it, or would open it. */
  textOf(path: string): string | undefined {
    const bytes = this.stored.get(path);
    return this.openText(path) ?? (bytes && new TextDecoder().decode(bytes));
  }

  /** With `isSaved`, which file includes which may have changed too. */
  changed(isSaved: boolean): void {
    for (const held of this.drafts.values()) held.isStale = true;
    if (isSaved) this.mains.clear();
  }

  /** The file itself, if it is a game. A file that names none, and that another includes, is a part of that one. */
  async mainOf(path: string): Promise<string> {
    const main = this.mains.get(path) ?? this.findMain(path, new Set());
    this.mains.set(path, main);
    return main;
  }

  async draftOf(path: string): Promise<Draft> {
    const main = await this.mainOf(path);
    const held = this.drafts.get(main);
    if (held && !held.isStale) return held.draft;
    const draft = this.bytesOf(main).then(async (bytes) =>
      readDraft(main, this.noted(main, bytes), this.folderOf(main), await held?.draft),
    );
    this.drafts.set(main, { draft, isStale: false });
    return draft;
  }

  /** The games that are built on this file, which a rename must reach too. */
  async includersOf(path: string): Promise<string[]> {
    const found: string[] = [];
    for (
      let [folder, level] = [dirname(path), 0];
      level < SEARCH.levels;
      [folder, level] = [dirname(folder), level + 1]
    ) {
      const names = (await readdir(folder).catch(() => [])).filter((name) => YAML_FILE.test(name)).sort();
      for (const other of names.slice(0, SEARCH.files).map((name) => join(folder, name))) {
        const { includes } = filesNamed(new TextDecoder().decode(await this.bytesOf(other)));
        if (includes.some((included) => resolve(folder, included.path) === path)) found.push(other);
      }
    }
    return [...new Set(found)];
  }

  private async findMain(path: string, seen: Set<string>): Promise<string> {
    const isGame = /^name:/m.test(new TextDecoder().decode(await this.bytesOf(path)));
    const includer = isGame ? undefined : (await this.includersOf(path)).find((other) => !seen.has(other));
    return includer ? this.findMain(includer, seen.add(path)) : path;
  }

  private async bytesOf(path: string): Promise<Uint8Array> {
    const text = this.openText(path);
    return text === undefined
      ? readBytes(path, path, FILE_LIMITS.text).catch(() => new Uint8Array())
      : new TextEncoder().encode(text);
  }

  private folderOf(main: string): GameFolder {
    const disk = folderBeside(main);
    const read: GameFolder["read"] = async (path, limit) => {
      const whole = resolve(dirname(main), path);
      const [stored, text] = [await disk.read(path, limit), this.openText(whole)];
      return text === undefined ? this.noted(whole, stored) : new TextEncoder().encode(text);
    };
    return { ...disk, read };
  }

  private noted(path: string, bytes: Uint8Array): Uint8Array {
    if (YAML_FILE.test(path)) this.stored.set(path, bytes);
    return bytes;
  }
}
