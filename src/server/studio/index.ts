// The server of `tt studio`. It listens on this computer alone, and friends' tables are served by another, at another port.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { LARGEST_FILE, studioRoutes } from "../../protocol/studio.ts";
import { parseObject } from "../../session/save.ts";
import { Refused } from "../refused.ts";
import { handlerOf, json, readBody, readJson } from "../web/messages.ts";
import { originCheck } from "../web/origin.ts";
import { type Content, siteFile } from "../web/page.ts";
import type { Workspace } from "./workspace.ts";

export { Workspace } from "./workspace.ts";

const LARGEST_JSON = 2 ** 20;

interface Terms {
  workspace: Workspace;
  /** Where the built studio lies. */
  folder: string;
  /** Opens a table for the game file at that real path, and gives its link. */
  invite(path: string): Promise<string>;
  report(error: unknown): void;
}

export interface Studio {
  http: Server;
  /** Whoever shows the key may read and write. The ticket gets the key once, and so may be seen in a list of processes. */
  key: string;
  ticket: string;
}

export function createStudio({ workspace, folder, invite, report }: Terms): Studio {
  const [key, ticket] = [randomBytes(24), randomBytes(24)].map((bytes) => bytes.toString("base64url"));
  const checkOrigin = originCheck("127.0.0.1", undefined);
  let isTicketUsed = false;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Content> {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://studio");
    const route = pathname.slice(1);
    // The studio's own files are no secret, and the table's frame asks for them without an origin.
    if (!route.startsWith("api/")) return pageFile(route || "index.html");
    checkOrigin(request);
    const field = async (name: string): Promise<unknown> => parseObject(await readJson(request, LARGEST_JSON))?.[name];
    if (route === studioRoutes.enter && isSame(await field("ticket"), ticket) && !isTicketUsed) {
      isTicketUsed = true;
      return json({ key });
    }
    if (!isSame(request.headers.authorization, `Bearer ${key}`))
      throw new Refused("This browser may not use these files. Open the link that `tt studio` printed.", 401);
    const path = searchParams.get("path") ?? "";
    switch (`${request.method} ${route}`) {
      case `GET ${studioRoutes.games}`:
        return json(await workspace.list());
      case `POST ${studioRoutes.games}`:
        return json({ folder: await workspace.addFolder(String(await field("name"))) });
      case `POST ${studioRoutes.versions}`: {
        const paths = [await field("paths")].flat().map(String);
        return json(await Promise.all(paths.map((one) => workspace.version(one).catch(() => undefined))));
      }
      case `POST ${studioRoutes.invite}`:
        return json({ link: await invite(await workspace.locate(String(await field("path")))) });
      case `GET ${studioRoutes.file}`: {
        const file = await workspace.read(path);
        if (!file) response.statusCode = 204;
        return { type: "application/octet-stream", bytes: file?.bytes ?? Buffer.alloc(0), tag: file?.version };
      }
      case `PUT ${studioRoutes.file}`: {
        const version = await workspace.write(path, await readBody(request, LARGEST_FILE), request.headers["if-match"]);
        if (!version) throw new Refused(`"${path}" has changed since it was read.`, 412);
        return { ...json({}), tag: version };
      }
      default:
        throw new Refused("There is nothing here.", 404);
    }
  }

  async function pageFile(path: string): Promise<Content> {
    const file = await siteFile(folder, path);
    if (!file) throw new Refused("There is nothing here.", 404);
    return path === "index.html"
      ? { ...file, bytes: Buffer.from(`${file.bytes}`.replace("<body>", '<body data-shelf="disk">')) }
      : file;
  }

  const http = createServer(handlerOf({ "content-security-policy": "frame-ancestors 'self'" }, answer, report));
  return { http, key, ticket };
}

function isSame(given: unknown, secret: string): boolean {
  const [one, other] = [String(given), secret].map((text) => Buffer.from(text));
  return one.length === other.length && timingSafeEqual(one, other);
}
