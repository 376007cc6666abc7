import { studioRoutes } from "../../protocol/studio.ts";
import { recall, remember } from "../../web/widgets/memory.ts";
import type { Folder, Shelf } from "./shelf.ts";

const MISSING = 204;
const CHANGED = 412;

/** `given` is what the link that opened the page says: the `key`, or a `ticket` for it. */
export function diskShelf(given: URLSearchParams): Shelf {
  const ticket = given.get("ticket");
  const entering = ticket
    ? send(studioRoutes.enter, json({ ticket })).then(async (answer): Promise<string> => (await answer.json()).key)
    : undefined;
  const key = Promise.resolve(entering?.catch(() => null) ?? given.get("key")).then((fresh) => {
    if (fresh) remember("studio key", fresh);
    return fresh ?? recall("studio key");
  });

  const ask = async (route: string, request: RequestInit = {}, ...expected: number[]): Promise<Response> =>
    send(route, { ...request, headers: { ...request.headers, authorization: `Bearer ${await key}` } }, expected);
  const post = async <Answer>(route: string, body: object): Promise<Answer> => (await ask(route, json(body))).json();

  function folderAt(id: string): Folder {
    const [, folder, main] = /^(.*?)([^/]*)$/s.exec(id) ?? [];
    const fileAt = (path: string): string => `${studioRoutes.file}?${new URLSearchParams({ path: folder + path })}`;
    return {
      main,
      paths: [main],
      async read(path) {
        const answer = await ask(fileAt(path));
        return answer.status !== MISSING
          ? { blob: await answer.blob(), version: answer.headers.get("etag") ?? "" }
          : undefined;
      },
      async write(path, body, base) {
        const headers: Record<string, string> = base ? { "if-match": base } : {};
        const answer = await ask(fileAt(path), { method: "PUT", headers, body }, CHANGED);
        return answer.ok ? (answer.headers.get("etag") ?? "") : undefined;
      },
      async versions(paths) {
        const all = await post<(string | null)[]>(studioRoutes.versions, { paths: paths.map((path) => folder + path) });
        return all.map((version) => version ?? undefined);
      },
    };
  }

  return {
    where: "on your disk",
    delay: 400,
    list: async () => (await ask(studioRoutes.games)).json(),
    open: async (id) => folderAt(id),
    async add({ main, files }, name) {
      const { folder } = await post<{ folder: string }>(studioRoutes.games, { name });
      const id = `${folder}/${main}`;
      for (const [path, blob] of files) await folderAt(id).write(path, blob, undefined);
      return id;
    },
    invite: async (path) => (await post<{ link: string }>(studioRoutes.invite, { path })).link,
  };
}

function json(body: object): RequestInit {
  return { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

async function send(route: string, request: RequestInit, expected: number[] = []): Promise<Response> {
  const answer = await fetch(route, { ...request, cache: "no-store" }).catch(() => undefined);
  if (!answer) throw new Error("`tt studio` is no longer running. Start it again, and open the link that it prints.");
  if (!answer.ok && !expected.includes(answer.status)) throw new Error((await answer.json()).error);
  return answer;
}
