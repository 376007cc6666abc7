import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import PDFDocument from "pdfkit";
import type { Press } from "../print/canvas.ts";

const FONTS = {
  regular: "dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf",
  bold: "dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf",
  emoji: "@fontsource/noto-emoji/files/noto-emoji-emoji-600-normal.woff",
};

export const nodePress: Press = {
  newDocument: (options) => new PDFDocument(options),
  readFont: (name) => readFileSync(createRequire(import.meta.url).resolve(FONTS[name])),
  inflate: (packed, most) => inflateSync(packed, { maxOutputLength: most }),
};
