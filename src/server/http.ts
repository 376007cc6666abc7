import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { readAsset } from "../files/assets.ts";
import { folderBeside } from "../host/files.ts";
import { MAX_MESSAGE } from "../protocol/messages.ts";
import { routes } from "../protocol/routes.ts";
import type { Hall } from "./hall.ts";
import { TokenBucket } from "./limits.ts";
import { readNewTable } from "./parse.ts";
import { Refused, refusalFor } from "./refused.ts";
import type { Room } from "./room.ts";
import type { Services } from "./services.ts";

const PAGE_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/** A designer's SVG may hold scripts, which must not run even when it is opened by itself. */
const PICTURE_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; sandbox";
/** A table with settings of its own must be compiled, so it takes more of the allowance. */
const SETTINGS_COST = 10;

export interface WebSite {
  hall: Hall;
  page: ReadonlyMap<string, Content>;
  checkOrigin(request: IncomingMessage): void;
}

/** The id in a path that starts with a table's, or else an empty string. */
export function tableIn(path: string): string {
  return /^\/t\/([\w-]+)/.exec(path)?.[1] ?? "";
}

/** Answers all but the sockets: the page, the lobby and the games' pictures and fonts. */
export function httpHandler(
  site: WebSite,
  services: Services,
): (request: IncomingMessage, response: ServerResponse) => void {
  const { hall, page } = site;
  const newTables = new TokenBucket(services.limits.newTables);

  async function create(request: IncomingMessage): Promise<Content> {
    if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
      throw new Refused("Send application/json.", 415);
    const table = readNewTable(await readBody(request));
    if (newTables.spend(table.set ? SETTINGS_COST : 1)) throw new Refused("Too many new tables. Try again soon.", 429);
    const { id } = hall.create(table);
    await new Promise<void>((stored) => services.store.whenStored(stored));
    return json({ id });
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Content> {
    site.checkOrigin(request);
    const [path, query] = (request.url ?? "").split("?");
    const id = tableIn(path);
    const methods = path === routes.tables ? ["POST"] : ["GET", "HEAD"];
    if (!methods.includes(request.method ?? "")) {
      response.setHeader("allow", methods.join(", "));
      throw new Refused(`Use ${methods[0]} here.`, 405);
    }
    if (path === routes.tables) return create(request);
    if (path === routes.lobby) return json(hall.lobby());
    if (routes.image(id, "").startsWith(`${path}?`)) {
      response.setHeader("content-security-policy", PICTURE_POLICY);
      return asset(hall.find(id), new URLSearchParams(query).get("path"));
    }
    // The page itself explains a table that is not there.
    const isPage = path === "/" || path.replace(/\/$/, "") === routes.table(id);
    // The page names its files relatively, so that it works in any folder of a proxy.
    const file = page.get(isPage ? "/index.html" : path.replace(/^\/t(\/[\w-]+)?(?=\/)/, ""));
    if (!file) throw new Refused("There is nothing here.", 404);
    return file;
  }

  return async (request, response) => {
    response.setHeader("content-security-policy", PAGE_POLICY);
    response.setHeader("x-content-type-options", "nosniff");
    // A table's link is its key. `no-referrer` would also blank the Origin of the page's own requests.
    response.setHeader("referrer-policy", "same-origin");
    response.setHeader("x-robots-tag", "noindex");
    response.setHeader("cache-control", "no-cache");
    try {
      send(request, response, await answer(request, response));
    } catch (error) {
      const { status, message } = refusalFor(error, services.report);
      response.statusCode = status;
      if (!request.complete) response.setHeader("connection", "close");
      send(request, response, json({ error: message }));
    }
  };
}

/** Only what the game file names is served, however much else lies beside it. Every refusal is alike. */
async function asset(room: Room | undefined, path: string | null): Promise<Content> {
  const named = room?.game.rules.files?.find((file) => file.path === path);
  const found = room && named && (await readAsset(folderBeside(room.hosted.path), named).catch(() => undefined));
  if (!found) throw new Refused("There is no such picture.", 404);
  return tagged(found);
}

function json(value: unknown): Content {
  return { type: "application/json", bytes: Buffer.from(JSON.stringify(value)) };
}

function send({ headers }: IncomingMessage, response: ServerResponse, { type, bytes, gzipped, tag }: Content): void {
  const body = gzipped && /\bgzip\b/.test(String(headers["accept-encoding"])) ? gzipped : bytes;
  if (tag) response.setHeader("etag", tag);
  if (gzipped) response.setHeader("vary", "accept-encoding");
  if (tag && headers["if-none-match"] === tag) {
    response.writeHead(304).end();
    return;
  }
  if (body === gzipped) response.setHeader("content-encoding", "gzip");
  response.setHeader("content-type", type).setHeader("content-length", body.length).end(body);
}

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    let body = Buffer.alloc(0);
    request.on("data", (chunk: Buffer) => {
      if (body.length <= MAX_MESSAGE) body = Buffer.concat([body, chunk]);
      if (body.length > MAX_MESSAGE) reject(new Refused(`A request may have ${MAX_MESSAGE} bytes at most.`, 413));
    });
    request.on("end", () => resolve(body.toString()));
    request.on("error", () => reject(new Refused("The request was cut off.")));
  });
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** What is sent in answer to a request. */
export interface Content {
  type: string;
  bytes: Uint8Array;
  gzipped?: Buffer;
  /** Lets a browser keep it, and ask only whether it has changed. */
  tag?: string;
}

export function tagged(content: Content): Content {
  return { ...content, tag: `W/"${createHash("sha1").update(content.bytes).digest("base64url")}"` };
}

/** The page's files by their paths. They are read once, so no request can lead anywhere else on the disk. */
export function readPage(folder: string): Map<string, Content> {
  const files = readdirSync(folder).filter((file) => extname(file) in TYPES);
  return new Map(
    files.map((file) => {
      const bytes = readFileSync(join(folder, file));
      return [`/${file}`, tagged({ type: TYPES[extname(file)], bytes, gzipped: gzipSync(bytes) })];
    }),
  );
}

/**
 * Makes the check that keeps other sites' pages out. A page of theirs gives itself away by its `Origin`, or, if its
 * name has been pointed at this computer (DNS rebinding), by its `Host`. An address in figures cannot be rebound.
 */
export function originCheck(host: string, publicUrl: URL | undefined): (request: IncomingMessage) => void {
  const own = hostname().toLowerCase();
  const names = ["localhost", host.toLowerCase(), own, `${own}.local`, publicUrl?.hostname];

  return ({ headers }) => {
    const asked = parseUrl(`http://${headers.host ?? ""}`);
    if (!asked || !(isIP(asked.hostname.replace(/^\[|\]$/g, "")) || names.includes(asked.hostname))) {
      throw new Refused("This server does not go by that name. Its host can allow it with --url.", 403);
    }
    if (headers.origin !== undefined && ![asked.origin, publicUrl?.origin].includes(headers.origin)) {
      throw new Refused("Pages of other sites may not use this server. Its host can allow one with --url.", 403);
    }
  };
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
