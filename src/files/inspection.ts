// Opens pictures and fonts, to tell the designer of what a browser would leave blank without a word.
import { Parser } from "htmlparser2";
import { imageMeta } from "image-meta";
import type { Diagnostic } from "../compiler/index.ts";
import type { NamedFile } from "../rules/tables.ts";
import { type Asset, type AssetName, problemsOf, readAsset } from "./assets.ts";
import type { GameFolder } from "./folder.ts";
import { MOST_PIXELS } from "./limits.ts";
import { FileProblem } from "./problem.ts";
import { signatureOf } from "./text.ts";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** What a whole file of each type has, that one cut short has lost. */
const IS_WHOLE: Partial<Record<Asset["type"], (bytes: Uint8Array) => boolean>> = {
  "image/png": (bytes) => lastIndexOf(bytes, "IEND") >= 0,
  // Its thumbnail has an end of its own, before the last scan.
  "image/jpeg": (bytes) => lastIndexOf(bytes, "\xff\xd9") > indexOf(bytes, "\xff\xda"),
  "image/webp": (bytes) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 <= bytes.length,
};

function standsAt(bytes: Uint8Array, mark: string, at: number): boolean {
  return bytes[at] === mark.charCodeAt(0) && signatureOf(bytes.subarray(at), mark.length) === mark;
}

function indexOf(bytes: Uint8Array, mark: string): number {
  return bytes.findIndex((_, at) => standsAt(bytes, mark, at));
}

function lastIndexOf(bytes: Uint8Array, mark: string): number {
  return bytes.findLastIndex((_, at) => standsAt(bytes, mark, at));
}

export function inspectAssets(files: readonly NamedFile[], folder: GameFolder): Promise<Diagnostic[]> {
  return problemsOf(files, (file, isTold) => (isTold ? readSoundAsset(folder, file) : folder.find(file.path, false)));
}

/** Throws `FileProblem` for a file that is damaged, too. */
export async function readSoundAsset(folder: GameFolder, file: AssetName): Promise<Asset> {
  const asset = await readAsset(folder, file);
  if (file.is === "font") await inspectFont(file.path, asset);
  else if (asset.type === "image/svg+xml") inspectDrawing(file.path, asset);
  else inspectPixels(file.path, asset);
  return asset;
}

function damaged(path: string, how = "it is damaged"): FileProblem {
  const hint = "Save it again from the program that made it, or fetch it again.";
  return new FileProblem("unreadable-file", `"${path}" cannot be read: ${how}.`, hint);
}

async function inspectFont(path: string, { bytes }: Asset): Promise<void> {
  const { create } = await import("fontkit");
  try {
    const font = create(bytes);
    if ("layout" in font) font.layout("Aa1").glyphs.map((glyph) => glyph.path);
  } catch {
    throw damaged(path);
  }
}

function inspectPixels(path: string, { type, bytes }: Asset): void {
  let pixels: number;
  try {
    const { width, height } = imageMeta(bytes);
    pixels = width * height;
  } catch {
    throw damaged(path);
  }
  if (pixels > MOST_PIXELS) {
    const message = `"${path}" has more than the limit of ${MOST_PIXELS / 1e6} million pixels.`;
    throw new FileProblem("limit", message, "Scale it down. A whole poker card needs 750 by 1050.");
  }
  if (IS_WHOLE[type]?.(bytes) === false) throw damaged(path, "it is cut short");
}

function inspectDrawing(path: string, { bytes }: Asset): void {
  let namespace: string | undefined;
  let linked: string | undefined;
  let unclosed: string | undefined;
  const text = new TextDecoder().decode(bytes);
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        namespace ??= attributes.xmlns ?? "";
        const address = attributes.href ?? attributes["xlink:href"];
        if (/^(image|use)$/.test(name) && address && !/^\s*(#|data:)/.test(address)) linked ??= address;
      },
      onclosetag(name, isImplied) {
        if (isImplied && !text.startsWith("/>", parser.endIndex - 1)) unclosed ??= name;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  const refuse = (why: string, hint: string): never => {
    throw new FileProblem("unreadable-file", `"${path}" cannot be shown: ${why}.`, hint);
  };
  if (unclosed) throw damaged(path, `its <${unclosed.slice(0, 40)}> is never closed`);
  if (!namespace) refuse("it does not say that it is an SVG", `Begin it with <svg xmlns="${SVG_NAMESPACE}".`);
  if (linked) refuse(`it links to "${linked.slice(0, 80)}"`, "Save it with its pictures embedded, not linked.");
}
