// The worker that paints cards, and makes the files to print and to export.
import { expose } from "comlink";
import { unzlibSync, zlibSync } from "fflate";
import { standalonePage } from "../../local/standalone.ts";
import * as print from "../../print/index.ts";
import { fileNameOf } from "../../rules/span.ts";
import { fetchOwn, notFetched } from "../own-files.ts";
import type { Loose } from "../shelf/shelf.ts";
import { soundGame } from "./opening.ts";
import { zipOf } from "./zip.ts";

/** A card or a piece of the gallery. Its `row` is what the file calls it, and several kinds may share that. */
export interface Exhibit {
  name: string;
  row: string;
  group?: string;
  copies: number;
  width: number;
  height: number;
}

export interface Made {
  file: Blob;
  warnings: string[];
}

const GALLERY_PIXELS = 520;
const shipped = new Map<string, Uint8Array>();

const browserPress: print.Press = {
  // Painting does not wait for a font, so a worker fetches one in the old way, which blocks.
  read(file) {
    if (!shipped.has(file)) {
      const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
      const path = `print/${fileNameOf(print.SHIPPED_FILES[file])}`;
      request.open("GET", path, false);
      request.send();
      if (request.status !== 200) throw notFetched(path);
      shipped.set(file, new Uint8Array(request.response));
    }
    return shipped.get(file) as Uint8Array;
  },
  inflate: async (packed, most) => unzlibSync(packed, { out: new Uint8Array(most) }),
  deflate: async (rows) => zlibSync(rows, { level: 3 }),
  decode: (bytes) => createImageBitmap(new Blob([bytes as BlobPart])),
  newCanvas: (width, height) => new OffscreenCanvas(width, height),
  newPath: (data) => new Path2D(data),
};

async function jobOf(game: Loose, options: print.JobOptions): Promise<print.Job> {
  const { source, rules, folder } = await soundGame(game);
  return print.openJob({ rules: print.forMostPlayers(source, {}, rules), folder }, browserPress, options);
}

function made(file: Blob, job: print.Job): Made {
  return { file, warnings: job.warnings().map(({ message }) => message) };
}

let shown: { job: print.Job; items: print.Item[] } | undefined;

const press = {
  async gallery(game: Loose): Promise<Exhibit[]> {
    const job = await jobOf(game, {});
    shown = { job, items: job.items.filter(({ thing }) => thing) };
    return shown.items.map(({ name, thing, group, copies, size }) => ({
      name,
      row: thing?.face.name ?? name,
      group,
      copies,
      ...size,
    }));
  },

  /** Of the last gallery. */
  async picture(name: string): Promise<Blob | undefined> {
    const item = shown?.items.find((one) => one.name === name);
    const png = shown && item && (await print.thumbnails(shown.job, [item], GALLERY_PIXELS)).get(name);
    return png && new Blob([png as BlobPart], { type: "image/png" });
  },

  async pdf(game: Loose, options: print.PrintOptions): Promise<Made> {
    const job = await jobOf(game, options);
    if (job.items.length === 0) throw new Error("This game has no cards, pieces, boards or rules to print.");
    const parts: Uint8Array[] = [];
    for await (const part of print.pdfOf(job, print.pagesOf(job, job.items, options))) parts.push(part);
    return made(new Blob(parts as BlobPart[], { type: "application/pdf" }), job);
  },

  /** With a `prefix`, they are for Tabletop Simulator, which will find the pictures at that address. */
  async images(game: Loose, prefix?: string): Promise<Made> {
    const job = await jobOf(game, {});
    const items = job.items.filter(({ is }) => is !== "rules");
    if (items.length === 0) throw new Error("There are no cards, pieces or boards to export.");
    const target: print.ExportTarget = prefix === undefined ? { to: "png", bleed: 0 } : print.simulatorAt(prefix);
    const files = new Map<string, Uint8Array>();
    await print.writeFiles(job, print.filesOf(job, items, target), async (name, bytes) => void files.set(name, bytes));
    return made(await zipOf(files), job);
  },

  async page(game: Loose): Promise<Made> {
    const html = await standalonePage({ ...(await soundGame(game)), set: {} }, async (file) =>
      (await fetchOwn(file)).text(),
    );
    return { file: new Blob([html], { type: "text/html" }), warnings: [] };
  },
};

export type PressRoom = typeof press;

expose(press);
