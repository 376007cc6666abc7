import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { leavesFolder } from "../../compiler/paths.ts";
import { tagged } from "../assets.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".yaml": "text/plain; charset=utf-8",
};

/** What is sent in answer to a request. */
export interface Content {
  type: string;
  bytes: Uint8Array;
  gzipped?: Buffer;
  tag?: string;
}

/** The page's files by their paths. They are read once, so no request can lead anywhere else on the disk. */
export function readPage(folder: string): Map<string, Content> {
  const files = readdirSync(folder).filter((file) => extname(file) in TYPES);
  return new Map(
    files.map((file) => {
      const bytes = readFileSync(join(folder, file));
      return [`/${file}`, { ...tagged({ type: TYPES[extname(file)], bytes }), gzipped: gzipSync(bytes) }];
    }),
  );
}

/** A file of a built folder, by its path in an address. No name there needs escapes. */
export async function siteFile(folder: string, path: string): Promise<Content | undefined> {
  const bytes = leavesFolder(path) ? undefined : await readFile(join(folder, path)).catch(() => undefined);
  return bytes && { type: TYPES[extname(path)] ?? "application/octet-stream", bytes };
}
