// A PDF holds only PNG and JPEG, so other pictures are turned into PNG for it.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Asset } from "../files/assets.ts";
import { FileProblem } from "../files/problem.ts";
import { nodePress } from "./press.ts";

/** A drawing's own size is taken to be in CSS pixels, and printed at 300 dots an inch, within these bounds. */
const DRAWING = { scale: 300 / 96, least: 600, most: 3000 };

let rendererReady: Promise<void> | undefined;

/** Throws `FileProblem` for a picture that paper cannot show. */
export async function printablePicture(path: string, { type, bytes }: Asset): Promise<Uint8Array> {
  if (type === "image/png" || type === "image/jpeg") return bytes;
  const refusal = (why: string): FileProblem =>
    new FileProblem("unreadable-file", `"${path}" cannot be printed: ${why}.`, "Save it as PNG or JPEG.");
  if (type === "image/gif") throw refusal("paper takes no GIF");
  const isDrawing = type === "image/svg+xml";
  return (isDrawing ? pngOfSvg(bytes) : pngOfWebp(bytes)).catch(() => {
    throw refusal(isDrawing ? "it is damaged, or too intricate" : "it is damaged, or animated");
  });
}

/** The renderer is WebAssembly, runs no script, and can reach neither the disk nor the network. */
async function pngOfSvg(bytes: Uint8Array): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  rendererReady ??= initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  await rendererReady;
  const { width, height } = new Resvg(bytes, { font: { fontBuffers: [] } });
  const value = Math.round(Math.min(DRAWING.most, Math.max(DRAWING.least, DRAWING.scale * Math.max(width, height))));
  const drawing = new Resvg(bytes, {
    fitTo: { mode: width > height ? "width" : "height", value },
    font: { fontBuffers: [nodePress.readFont("regular"), nodePress.readFont("bold")] },
  });
  const image = drawing.render();
  try {
    return (await opaquePng(image.width, image.height, image.pixels)) ?? image.asPng();
  } finally {
    image.free();
    drawing.free();
  }
}

async function pngOfWebp(bytes: Uint8Array): Promise<Uint8Array> {
  const [{ decode }, { encode }] = await Promise.all([import("@cwasm/webp"), import("fast-png")]);
  const { width, height, data } = decode(bytes);
  return (await opaquePng(width, height, data)) ?? encode({ width, height, data });
}

/** A PNG without transparency goes into a PDF as it is, where any other must be taken apart, which is slow. */
async function opaquePng(width: number, height: number, rgba: ArrayLike<number>): Promise<Uint8Array | undefined> {
  const data = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; from < rgba.length; from++) {
    if (from % 4 < 3) data[to++] = rgba[from];
    else if (rgba[from] < 255) return undefined;
  }
  return (await import("fast-png")).encode({ width, height, data, channels: 3 });
}
