// Reads requests and writes answers.
import type { IncomingMessage, ServerResponse } from "node:http";
import { Refused, refusalFor } from "../refused.ts";
import type { Content } from "./page.ts";

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/** Sends what `answer` gives, or else why it refused. */
export function handlerOf(
  headers: Record<string, string>,
  answer: (request: IncomingMessage, response: ServerResponse) => Promise<Content>,
  report: (error: unknown) => void,
): Handler {
  return async (request, response) => {
    response.setHeaders(
      new Map(Object.entries({ "x-content-type-options": "nosniff", "cache-control": "no-cache", ...headers })),
    );
    try {
      send(request, response, await answer(request, response));
    } catch (error) {
      const { status, message } = refusalFor(error, report);
      response.statusCode = status;
      if (!request.complete) response.setHeader("connection", "close");
      send(request, response, json({ error: message }));
    }
  };
}

export function json(value: unknown): Content {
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

export async function readJson(request: IncomingMessage, most: number): Promise<string> {
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? ""))
    throw new Refused("Send application/json.", 415);
  return (await readBody(request, most)).toString();
}

export function readBody(request: IncomingMessage, most: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    request.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length <= most) chunks.push(chunk);
      else reject(new Refused(`A request may have ${most} bytes at most.`, 413));
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new Refused("The request was cut off.")));
  });
}
