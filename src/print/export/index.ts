import type { Mark } from "../../present/drawing/marks.ts";
import type { Item } from "../items.ts";
import type { Job } from "../job.ts";
import { at300Dpi } from "../painting/png.ts";
import { pngOf, RasterPainter } from "../painting/raster.ts";
import { checkPieces, type Progress } from "../print.ts";
import { type ExportedFile, type ImageFile, imageOf } from "./files.ts";
import { imageFiles } from "./images.ts";
import { simulatorFiles } from "./tabletop-simulator.ts";

export type ExportTarget = { to: "png"; bleed: number } | { to: "tts"; urlOf(name: string): string };

/** Images of up to this many pixels are packed on another thread while the next is painted. Larger ones take turns. */
const MOST_OVERLAPPED = 4_000_000;

/** Tabletop Simulator will find the pictures at this address. */
export function simulatorAt(prefix: string): ExportTarget {
  return { to: "tts", urlOf: (name) => prefix.replace(/(?<![/=])$/, "/") + name };
}

/** Names the files, without painting any. Throws `PrintError`. */
export function filesOf({ rules, dice }: Job, items: Item[], target: ExportTarget): ExportedFile[] {
  if (target.to === "png") return imageFiles(items, target.bleed);
  checkPieces(items);
  return simulatorFiles(rules.name, items, dice, target.urlOf);
}

/** A PNG of each face by its name, with at most this many pixels on a side. */
export async function thumbnails(job: Job, items: Item[], pixels: number): Promise<Map<string, Uint8Array>> {
  const pictures = new Map<string, Uint8Array>();
  const files = items.map(({ name, size, face }) => imageOf(name, size, face, pixels));
  await writeFiles(job, files, async (name, bytes) => void pictures.set(name, bytes));
  return pictures;
}

/** Paints the files, and hands each to `write`. */
export async function writeFiles(
  job: Job,
  files: ExportedFile[],
  write: (name: string, bytes: Uint8Array) => Promise<void>,
  progress?: Progress,
): Promise<void> {
  const painter = new RasterPainter(job.fonts, job.pictures, job.press);
  const total = files.reduce((sum, file) => sum + ("parts" in file ? file.parts.length : 0), 0);
  let done = 0;
  function* drawn(parts: ImageFile["parts"]): Iterable<Mark[]> {
    for (const draw of parts) {
      progress?.(done++, total);
      yield draw();
    }
  }

  let finishing: (() => Promise<void>) | undefined;
  for (const file of files) {
    if ("data" in file) continue;
    const [canvas] = await Promise.all([painter.image(file, drawn(file.parts)), finishing?.()]);
    const packing = pngOf(canvas);
    finishing = async () => write(file.name, file.isAt300Dpi ? at300Dpi(await packing) : await packing);
    if (file.width * file.height <= MOST_OVERLAPPED) continue;
    await finishing();
    finishing = undefined;
  }
  await finishing?.();
  for (const file of files)
    if ("data" in file) await write(file.name, new TextEncoder().encode(`${JSON.stringify(file.data, null, 2)}\n`));
}
