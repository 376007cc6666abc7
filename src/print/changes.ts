// What has to be printed again after an edit. Two things are the same if they would look the same on paper.
import { FILE_LIMITS } from "../files/limits.ts";
import { FileProblem } from "../files/problem.ts";
import { fontsIn, marksOf } from "../present/drawing/marks.ts";
import type { Item } from "./items.ts";
import type { Job } from "./job.ts";

export interface Changes {
  /** Each with only the copies that the old box lacks. */
  added: Item[];
  /** What the old box has too many of. */
  removed: Item[];
  /** The pictures and fonts that were not found beside the old version, and are taken to be as they are now. */
  assumed: string[];
}

/** Backs count only if they are to be printed. */
export async function changesSince(old: Job, now: Job, withBacks: boolean): Promise<Changes> {
  const assumed: string[] = [];
  const digestNow = digestsOf(now, async () => "");
  const digestThen = digestsOf(old, async (path) => {
    const present = await digestNow(path);
    if (present) assumed.push(path);
    return present;
  });

  const spare = new Map<string, Item[]>();
  for (const item of old.items) {
    const looks = await looksOf(item, withBacks, digestThen);
    spare.set(looks, [...(spare.get(looks) ?? []), { ...item }]);
  }
  const added: Item[] = [];
  for (const item of now.items) {
    let { copies } = item;
    for (const owned of spare.get(await looksOf(item, withBacks, digestNow)) ?? []) {
      const kept = Math.min(copies, owned.copies);
      [copies, owned.copies] = [copies - kept, owned.copies - kept];
    }
    if (copies > 0) added.push({ ...item, copies });
  }
  return { added, removed: [...spare.values()].flat().filter(({ copies }) => copies > 0), assumed };
}

type Digests = (path: string) => Promise<string>;

/** A file counts by what it holds, so a new picture under an old name is a change, and a new name is none. */
async function looksOf(item: Item, withBacks: boolean, digests: Digests): Promise<string> {
  const marks = (withBacks ? [item.face(), item.back()] : [item.face()]).flatMap(({ marks }) => marks);
  const files = new Map<unknown, string>();
  for (const path of [...marksOf(marks, "picture").map(({ path }) => path), ...fontsIn(marks)])
    files.set(path, await digests(path));
  const text = JSON.stringify([item.size, marks], (key, value) =>
    key === "path" || key === "font" ? (files.get(value) ?? value) : value,
  );
  return digestOf(new TextEncoder().encode(text));
}

function digestsOf({ folder }: Job, otherwise: Digests): Digests {
  const known = new Map<string, Promise<string>>();
  const read: Digests = (path) =>
    folder.read(path, FILE_LIMITS.asset).then(digestOf, (error: unknown) => {
      if (error instanceof FileProblem) return otherwise(path);
      throw error;
    });
  return (path) => {
    const digest = known.get(path) ?? read(path);
    known.set(path, digest);
    return digest;
  };
}

async function digestOf(bytes: Uint8Array): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource)).join();
}
