import { IncomingMessage, type ServerResponse } from "node:http";
import { MAX_MESSAGE } from "../../protocol/messages.ts";
import { routes, TRAILING_MARKS } from "../../protocol/routes.ts";
import { TokenBucket } from "../limits.ts";
import type { Reception } from "../reception.ts";
import { Refused } from "../refused.ts";
import type { Directory } from "../routing/directory.ts";
import type { Services } from "../services.ts";
import type { Addresses } from "./addresses.ts";
import { type Handler, handlerOf, json, readJson } from "./messages.ts";
import type { Content } from "./page.ts";
import { readNewTable, readVisited } from "./parse.ts";

const PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/** A designer's SVG may hold scripts, which must not run even when it is opened by itself. */
const PICTURE_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; sandbox";
/** A table with settings of its own must be compiled, so it takes more of the allowance. */
const SETTINGS_COST = 10;

export interface WebSite {
  reception: Reception;
  directory: Directory;
  addresses: Addresses;
  page: ReadonlyMap<string, Content>;
  checkOrigin(request: IncomingMessage): void;
}

/** Node takes any `Upgrade` header for a socket, but curl and Java send one to offer HTTP/2, which may just be ignored. */
export class PlainUnlessSocket extends IncomingMessage {
  declare private wantsUpgrade: boolean;

  get upgrade(): boolean {
    return this.wantsUpgrade && /^websocket$/i.test(this.headers.upgrade ?? "");
  }

  set upgrade(wants: boolean) {
    this.wantsUpgrade = wants;
  }
}

/** The id in a path that starts with a table's, or else an empty string. */
export function tableIn(path: string): string {
  return /^\/t\/([\w-]+)/.exec(path)?.[1] ?? "";
}

/** Answers all but the sockets: the page, the lobby and the games' pictures and fonts. */
export function httpHandler(site: WebSite, services: Services): Handler {
  const { reception, page } = site;
  const newTables = new TokenBucket(services.limits.newTables);

  async function create(request: IncomingMessage): Promise<Content> {
    const table = readNewTable(await readJson(request, MAX_MESSAGE));
    const isPaced = site.addresses.of(request)?.newTables.spend(1) || newTables.spend(table.set ? SETTINGS_COST : 1);
    if (isPaced) throw new Refused("Too many new tables. Try again soon.", 429);
    return json({ id: await reception.create(table) });
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Content> {
    site.checkOrigin(request);
    const [path, query] = (request.url ?? "").split("?");
    const id = tableIn(path);
    const methods = path === routes.tables || path === routes.mine ? ["POST"] : ["GET", "HEAD"];
    if (!methods.includes(request.method ?? "")) {
      response.setHeader("allow", methods.join(", "));
      throw new Refused(`Use ${methods[0]} here.`, 405);
    }
    if (path === routes.tables) return create(request);
    if (path === routes.lobby) return json(await reception.lobby());
    if (path === routes.mine) return json(await reception.ownTables(readVisited(await readJson(request, MAX_MESSAGE))));
    if (routes.image(id, "").startsWith(`${path}?`)) {
      response.setHeader("content-security-policy", PICTURE_POLICY);
      const asset = await reception.asset(id, new URLSearchParams(query).get("path"));
      if (!asset) throw new Refused("There is no such picture.", 404);
      return asset;
    }
    const bare = path.replace(TRAILING_MARKS, "");
    if (bare !== path && bare === routes.table(id)) {
      response.statusCode = 302;
      response.setHeader("location", id);
      return { type: "text/plain", bytes: Buffer.alloc(0) };
    }
    // The page itself explains a table that is not there.
    const isPage = path === "/" || path.replace(/\/$/, "") === routes.table(id);
    // The page names its files relatively, so that it works in any folder of a proxy.
    const file = page.get(isPage ? "/index.html" : path.replace(/^\/t(\/[\w-]+)?(?=\/)/, ""));
    if (!file) throw new Refused("There is nothing here.", 404);
    return file;
  }

  // A table's link is its key. `no-referrer` would also blank the Origin of the page's own requests.
  const headers = {
    "content-security-policy": PAGE_POLICY,
    "referrer-policy": "same-origin",
    "x-robots-tag": "noindex",
  };
  return handlerOf(headers, answer, services.report);
}
