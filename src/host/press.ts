import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { promisify } from "node:util";
import { constants, deflate, inflate } from "node:zlib";
import { type Press, SHIPPED_FILES } from "../print/press.ts";
import { packagePath } from "./package.ts";

const require = createRequire(import.meta.url);

/** Each chunk is a trip to another thread and back. */
const chunkSize = 2 ** 20;

/** Skia, behind the interface of a browser's canvas. It is large, and most PDFs do without it. */
function skia(): typeof import("@napi-rs/canvas") {
  return require("@napi-rs/canvas");
}

export const nodePress: Press = {
  read: (file) => readFileSync(packagePath("dist", "studio", "print", basename(SHIPPED_FILES[file]))),
  inflate: (packed, most) => promisify(inflate)(packed, { chunkSize, maxOutputLength: most }),
  // Runs are nearly all that filtered rows have to find, and looking only for those takes half the time.
  deflate: (rows) => promisify(deflate)(rows, { chunkSize, strategy: constants.Z_RLE, memLevel: 9 }),
  decode: async (bytes) => (await skia().loadImage(bytes)) as unknown as ImageBitmap,
  newCanvas: (width, height) => skia().createCanvas(width, height) as unknown as OffscreenCanvas,
  newPath: (data) => new (skia().Path2D)(data) as unknown as Path2D,
};
