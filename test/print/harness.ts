import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import UPNG from "upng-js";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { folderOf } from "../../src/files/folder.ts";
import { readSource } from "../../src/files/source.ts";
import { nodePress } from "../../src/host/press.ts";
import { filesOf, openJob, pagesOf, pdfOf, writeFiles } from "../../src/print/index.ts";
import { need } from "../programs.ts";

export const MM = 72 / 25.4;
export const A4 = { width: 210 * MM, height: 297 * MM };

export const deck = (...rows) =>
  `name: Test\nzones:\n  deck: {}\ncards:\n  unit:\n    in: deck\n    list:\n${rows.map((row) => `      - { ${row} }\n`).join("")}`;

export const packageFile = (path) => createRequire(import.meta.url).resolve(path);
export const notoFont = (script, ending = "woff") =>
  readFileSync(packageFile(`@fontsource/noto-sans-${script}/files/noto-sans-${script}-${script}-400-normal.${ending}`));

async function jobOf(text, options, files) {
  const folder = folderOf(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  const { rules, diagnostics } = compile((await readSource("game.yaml", Buffer.from(text), folder)).source);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return openJob({ rules, folder }, nodePress, options);
}

export async function print(text, options = {}, files = {}) {
  const job = await jobOf(text, options, files);
  const chunks = [];
  for await (const chunk of pdfOf(job, pagesOf(job, job.items, options))) chunks.push(chunk);
  const pdf = Buffer.concat(chunks);
  return { pdf, warnings: job.warnings(), sheets: await readBack(pdf) };
}

/** The files by their names: images as pixels, and JSON parsed. */
export async function exported(text, target, files = {}) {
  const job = await jobOf(text, {}, files);
  const written = {};
  await writeFiles(
    job,
    filesOf(job, job.items, { bleed: 0, urlOf: (name) => name, ...target }),
    async (name, bytes) => {
      written[name] = name.endsWith(".json") ? JSON.parse(Buffer.from(bytes)) : pixelsOf(bytes);
    },
  );
  return written;
}

/** Each page as another program reads it. Positions are in points from the bottom left. */
export async function readBack(bytes) {
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const read = async (page) => {
    const { items } = await page.getTextContent();
    const texts = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform }) => ({ str, width, size: height, x: transform[4], y: transform[5] }));
    const drawn = async (name) => {
      const { fnArray, argsArray } = await page.getOperatorList();
      return argsArray.filter((_, index) => fnArray[index] === OPS[name]);
    };
    return { size: page.view.slice(2).map(Math.round), texts, words: texts.map(({ str }) => str), drawn };
  };
  return Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1).then(read)));
}

export const named = ({ texts }, word) => texts.filter(({ str }) => str === word);

/** The distances between neighbouring rows or columns. */
export function steps(numbers) {
  const sorted = [...new Set(numbers.map(Math.round))].sort((a, b) => a - b);
  return sorted.slice(1).map((number, index) => number - sorted[index]);
}

/** `at` gives the red, green, blue and alpha of a pixel. */
export function pixelsOf(bytes) {
  const png = UPNG.decode(bytes);
  const data = new Uint8Array(UPNG.toRGBA8(png)[0]);
  const at = (x, y) => [...data.subarray((Math.floor(y) * png.width + Math.floor(x)) * 4).subarray(0, 4)];
  return { width: png.width, height: png.height, data, at, perMetre: png.tabs.pHYs?.[0] };
}

/** A test that turns a PDF into pixels. */
export const testOnPaper = test.skipIf(!need("pdftoppm", "apt-get install poppler-utils", "paper"));

/** A page as Poppler paints it. At 72 dots an inch, a pixel is a point. */
export function rendered(pdf, page = 1, dpi = 72) {
  const args = ["-png", "-r", dpi, "-f", page, "-l", page, "-"].map(String);
  return pixelsOf(execFileSync("pdftoppm", args, { input: pdf, maxBuffer: 2 ** 28 }));
}

/** A PNG whose pixels `colorAt` gives. */
export function pngOf(width, height, colorAt) {
  const data = Uint8Array.from({ length: width * height * 4 }, (_, at) => {
    const pixel = at >> 2;
    return colorAt(pixel % width, Math.floor(pixel / width))[at % 4] ?? 255;
  });
  return Buffer.from(UPNG.encode([data.buffer], width, height, 0, undefined, true));
}

/** Matches a pixel of about this colour. */
export const about = (...channels) => ({
  asymmetricMatch: (pixel) => channels.every((channel, at) => Math.abs(pixel[at] - channel) <= 12),
  toAsymmetricMatcher: () => `about(${channels})`,
  $$typeof: Symbol.for("jest.asymmetricMatcher"),
});
