// What has been learnt of each game, in the user's cache. Losing any of it costs only time, so nothing here fails.
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import envPaths from "env-paths";
import { type Course, type Progress, syllabusOf } from "../../bots/index.ts";
import type { Rules } from "../../rules/tables.ts";

export interface Entry extends Progress {
  /** Missing if it went on from something that was learnt before, and so cannot be repeated. */
  course?: Omit<Course, "from" | "restriction">;
}

/** Each is a megabyte at most. */
const MOST_ENTRIES = 200;
const CHECKSUM_BYTES = 32;
const ENDING = ".player";

function cacheFolder(): string {
  return join(process.env.TT_CACHE || envPaths("tabletop-tt", { suffix: "" }).cache, "players");
}

/** Versions of one game have the same start. */
export function keyOf(rules: Rules): string {
  const short = (text: string, length: number): string => hashOf(text).toString("hex").slice(0, length);
  return `${short(`${rules.name} ${rules.seats.length}`, 8)}-${short(syllabusOf(rules), 24)}`;
}

export function recall(rules: Rules): Entry | undefined {
  return read(keyOf(rules) + ENDING);
}

/** The latest entry for another version of the game. */
export function recallRelative(rules: Rules): Entry | undefined {
  const [family] = keyOf(rules).split("-");
  const name = newestFirst().find((other) => other.startsWith(`${family}-`));
  return name === undefined ? undefined : read(name);
}

/** Gives why not, if it could not be kept. */
export function keep(rules: Rules, entry: Entry): string | undefined {
  const folder = cacheFolder();
  const partial = join(folder, `${randomUUID()}.partial`);
  const body = serialize(entry);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(partial, Buffer.concat([hashOf(body), body]));
    renameSync(partial, join(folder, keyOf(rules) + ENDING));
    for (const name of newestFirst().slice(MOST_ENTRIES)) rmSync(join(folder, name), { force: true });
    return undefined;
  } catch (error) {
    return `What was learnt could not be kept in ${folder} (${(error as NodeJS.ErrnoException).code}).`;
  }
}

function read(name: string): Entry | undefined {
  try {
    const bytes = readFileSync(join(cacheFolder(), name));
    const body = bytes.subarray(CHECKSUM_BYTES);
    return hashOf(body).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? deserialize(body) : undefined;
  } catch {
    return undefined;
  }
}

function newestFirst(): string[] {
  try {
    return readdirSync(cacheFolder())
      .filter((name) => name.endsWith(ENDING))
      .map((name) => ({ name, time: statSync(join(cacheFolder(), name)).mtimeMs }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  } catch {
    return [];
  }
}

function hashOf(data: string | Uint8Array): Buffer {
  return createHash("sha256").update(data).digest();
}
