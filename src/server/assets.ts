import { createHash } from "node:crypto";
import { readAsset } from "../files/assets.ts";
import { folderBeside } from "../host/files.ts";
import type { NamedFile } from "../rules/tables.ts";
import type { Game } from "../runtime/index.ts";
import type { Database } from "./store/database.ts";

/** A file as it is sent. Its `tag` lets a browser keep it, and ask only whether it has changed. */
export interface TaggedFile {
  type: string;
  tag: string;
  bytes: Uint8Array;
}

export function tagged({ type, bytes }: Omit<TaggedFile, "tag">): TaggedFile {
  return { type, bytes, tag: `W/"${createHash("sha1").update(bytes).digest("base64url")}"` };
}

/** The games' pictures and fonts. The store has a copy of each, for a server that has not got the game's folder. */
export class Assets {
  readonly #database: Database;
  readonly #isKeeping: boolean;
  readonly #kept = new WeakMap<Game, Promise<void>>();

  /** A store that ends with the process needs no copies. */
  constructor(database: Database, isKeeping: boolean) {
    this.#database = database;
    this.#isKeeping = isKeeping;
  }

  /** Copies the files of the game at `path` into the store, once. */
  keep(path: string, game: Game): Promise<void> {
    const copying = this.#kept.get(game) ?? this.#copyAll(path, game);
    this.#kept.set(game, copying);
    copying.catch(() => this.#kept.delete(game));
    return copying;
  }

  /** Only what the game file names is given, however much else lies beside it. */
  async find(path: string, game: Game, name: string | null): Promise<TaggedFile | undefined> {
    const named = game.rules.files?.find((file) => file.path === name);
    if (!named) return undefined;
    const onDisk = await this.#copy(path, named);
    if (onDisk) return onDisk;
    const sql = "SELECT type, tag, bytes FROM files WHERE name = $1";
    const [stored] = await this.#database.run<TaggedFile>([sql, keyOf(path, named)]);
    return stored && { ...stored, bytes: new Uint8Array(stored.bytes) };
  }

  async #copyAll(path: string, { rules }: Game): Promise<void> {
    const files = new Map(this.#isKeeping ? rules.files?.map((file) => [file.path, file]) : []);
    for (const named of files.values()) await this.#copy(path, named);
  }

  /** Reads the file from beside the game, if it is there, and brings the store's copy up to date. */
  async #copy(path: string, named: NamedFile): Promise<TaggedFile | undefined> {
    const file = await readAsset(folderBeside(path), named).then(tagged, () => undefined);
    if (!file || !this.#isKeeping) return file;
    const key = keyOf(path, named);
    const same = await this.#database.run(["SELECT 1 FROM files WHERE name = $1 AND tag = $2", key, file.tag]);
    const put = `INSERT INTO files VALUES ($1, $2, $3, $4)
      ON CONFLICT (name) DO UPDATE SET type = excluded.type, tag = excluded.tag, bytes = excluded.bytes`;
    if (same.length === 0) await this.#database.run([put, key, file.type, file.tag, file.bytes]);
    return file;
  }
}

function keyOf(path: string, named: NamedFile): string {
  return JSON.stringify([path, named.path]);
}
