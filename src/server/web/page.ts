import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { tagged } from "../assets.ts";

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
