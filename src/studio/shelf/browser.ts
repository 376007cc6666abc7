import { nameIn } from "../../protocol/studio.ts";
import type { Folder, Shelf } from "./shelf.ts";
import { type Storage, withStorage } from "./storage.ts";

const DURABLY = { durability: "strict" } as const;

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

async function open(id: string): Promise<Folder> {
  const game = await withStorage((storage) => storage.get("games", id));
  if (!game) throw new Error("This browser does not have that game. To take a game elsewhere, use Share.");

  /** A game that has gone must not pass for one whose files were each taken away, since the page has the last copy. */
  const whileKept = <Answer>(work: (storage: Storage) => Promise<Answer>): Promise<Answer> =>
    withStorage(async (storage) => {
      const answer = await work(storage);
      if (await storage.getKey("games", id)) return answer;
      throw new Error("This game was deleted in another tab, or with the browser's data.");
    });

  return {
    main: game.main,
    paths: (await whileKept((storage) => storage.getAllKeys("files", filesOf(id)))).map(([, path]) => path),
    async read(path) {
      const file = await whileKept((storage) => storage.get("files", [id, path]));
      return file && { blob: new Blob([file.bytes]), version: file.version };
    },
    write: (path, blob, base) =>
      whileKept(async (storage) => {
        const [bytes, version] = [await blob.arrayBuffer(), newId()];
        const writing = storage.transaction(["games", "files"], "readwrite", DURABLY);
        const [games, files] = [writing.objectStore("games"), writing.objectStore("files")];
        const [listed, before] = await Promise.all([games.get(id), files.get([id, path])]);
        if (!listed || before?.version !== base) return undefined;
        const name = path === game.main ? nameIn(new TextDecoder().decode(bytes), path) : listed.name;
        const changed = { ...listed, name, changedAt: Date.now() };
        await Promise.all([files.put({ bytes, version }, [id, path]), games.put(changed), writing.done]);
        return version;
      }),
    versions: (paths) =>
      whileKept((storage) => Promise.all(paths.map(async (path) => (await storage.get("files", [id, path]))?.version))),
  };
}

export const browserShelf: Shelf = {
  where: "in this browser",
  delay: 0,
  open,
  list: () => withStorage((storage) => storage.getAll("games")),
  add: ({ main, files }, name) =>
    withStorage(async (storage) => {
      // A browser that is short of room may otherwise clear a site's data away.
      void navigator.storage?.persist?.();
      const id = newId();
      const all = await Promise.all(
        Array.from(files, async ([path, blob]) => [path, await blob.arrayBuffer()] as const),
      );
      const writing = storage.transaction(["games", "files"], "readwrite", DURABLY);
      const writes = all.map(([path, bytes]) =>
        writing.objectStore("files").add({ bytes, version: newId() }, [id, path]),
      );
      await Promise.all([
        ...writes,
        writing.objectStore("games").add({ id, name, main, changedAt: Date.now() }),
        writing.done,
      ]);
      return id;
    }),
  remove: (id) =>
    withStorage(async (storage) => {
      const writing = storage.transaction(["games", "files"], "readwrite");
      await Promise.all([
        writing.objectStore("games").delete(id),
        writing.objectStore("files").delete(filesOf(id)),
        writing.done,
      ]);
    }),
};
