import { type DBSchema, openDB } from "idb";
import { type Listing, nameIn } from "../../protocol/studio.ts";
import type { Folder, Shelf } from "./shelf.ts";

/** Designers' work lies in this, so every later studio must open it. Bytes are kept, since Safari's private windows refuse blobs. */
interface Store extends DBSchema {
  games: { key: string; value: Listing & { main: string } };
  files: { key: [game: string, path: string]; value: { bytes: ArrayBuffer; version: string } };
}

const STORE_VERSION = 1;
const DURABLY = { durability: "strict" } as const;

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export function browserShelf(): Shelf {
  const opening = openDB<Store>("tt studio", STORE_VERSION, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "id" });
      database.createObjectStore("files");
    },
  });

  async function open(id: string): Promise<Folder> {
    const database = await opening;
    const game = await database.get("games", id);
    if (!game) throw new Error("This browser does not have that game. To take a game elsewhere, use Share.");
    return {
      main: game.main,
      paths: (await database.getAllKeys("files", filesOf(id))).map(([, path]) => path),
      async read(path) {
        const file = await database.get("files", [id, path]);
        return file && { blob: new Blob([file.bytes]), version: file.version };
      },
      async write(path, blob, base) {
        const [bytes, version] = [await blob.arrayBuffer(), newId()];
        const name = path === game.main ? nameIn(new TextDecoder().decode(bytes), path) : game.name;
        const writing = database.transaction(["games", "files"], "readwrite", DURABLY);
        const [games, files] = [writing.objectStore("games"), writing.objectStore("files")];
        if ((await files.get([id, path]))?.version !== base) return undefined;
        Object.assign(game, { name, changedAt: Date.now() });
        await Promise.all([files.put({ bytes, version }, [id, path]), games.put(game), writing.done]);
        return version;
      },
      versions: (paths) => Promise.all(paths.map(async (path) => (await database.get("files", [id, path]))?.version)),
    };
  }

  return {
    where: "in this browser",
    delay: 0,
    open,
    list: async () => (await opening).getAll("games"),
    async add({ main, files }, name) {
      // A browser that is short of room may otherwise clear a site's data away.
      void navigator.storage?.persist?.();
      const id = newId();
      const all = await Promise.all(
        Array.from(files, async ([path, blob]) => [path, await blob.arrayBuffer()] as const),
      );
      const writing = (await opening).transaction(["games", "files"], "readwrite", DURABLY);
      const writes = all.map(([path, bytes]) =>
        writing.objectStore("files").add({ bytes, version: newId() }, [id, path]),
      );
      await Promise.all([
        ...writes,
        writing.objectStore("games").add({ id, name, main, changedAt: Date.now() }),
        writing.done,
      ]);
      return id;
    },
    async remove(id) {
      const writing = (await opening).transaction(["games", "files"], "readwrite");
      await Promise.all([
        writing.objectStore("games").delete(id),
        writing.objectStore("files").delete(filesOf(id)),
        writing.done,
      ]);
    },
  };
}
