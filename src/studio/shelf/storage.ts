// The browser's database, which may be full, forbidden, cleared, or wanted by a later studio in another tab.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Listing } from "../../protocol/studio.ts";

/** Designers' work lies in this, so every later studio must open it. Bytes are kept, since Safari's private windows refuse blobs. */
interface Store extends DBSchema {
  games: { key: string; value: Listing & { main: string } };
  files: { key: [game: string, path: string]; value: { bytes: ArrayBuffer; version: string } };
}

export type Storage = IDBPDatabase<Store>;

const STORE_VERSION = 1;

/** By the names of the browser's errors, whose own words may be none at all. */
const WORDS: Partial<Record<string, string>> = {
  QuotaExceededError: "This browser has no more room. Delete a game on the first page, or make room on the disk.",
  VersionError: "A newer studio has been opened in this browser, which this page must be reloaded to get.",
};
const FORBIDDEN =
  "This browser lets the studio keep nothing. Allow this site to store data, in the browser's settings.";

let opening: Promise<Storage> | undefined;

async function open(): Promise<Storage> {
  const forget = (): void => {
    opening = undefined;
  };
  const storage: Storage = await openDB<Store>("tt studio", STORE_VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("games", { keyPath: "id" });
      fresh.createObjectStore("files");
    },
    // The other tab would wait for as long as this one stays open.
    blocking() {
      storage.close();
      forget();
    },
    terminated: forget,
  });
  return storage;
}

/** Rejects with words for the designer. */
export async function withStorage<Answer>(work: (storage: Storage) => Promise<Answer>): Promise<Answer> {
  opening ??= open();
  const storage = await opening.catch(({ name }: Error) => {
    opening = undefined;
    throw new Error(WORDS[name] ?? FORBIDDEN);
  });
  return work(storage).catch((error: unknown) => {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(WORDS[error.name] ?? `This browser's storage has failed (${error.name}). Try again.`);
  });
}
