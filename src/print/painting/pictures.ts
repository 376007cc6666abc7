// Reads the designer's pictures, one at a time and only when they are painted, since all of them may not fit in memory.
import { imageMeta } from "image-meta";
import type { GameFolder } from "../../files/folder.ts";
import { readSoundAsset } from "../../files/inspection.ts";
import { MOST_PROBLEMS } from "../../files/limits.ts";
import { FileProblem } from "../../files/problem.ts";
import type { Size } from "../../present/board.ts";
import type { NamedFile } from "../../rules/tables.ts";
import type { Press } from "../press.ts";
import type { PrintWarning } from "../problems.ts";
import { type Png, unpackPng } from "./png.ts";
import { type Outlines, openSvg } from "./svg.ts";

/** A file of pixels. `png` is what it holds, if it is a PNG. */
export interface Pixels extends Size {
  bytes: Uint8Array;
  isJpeg: boolean;
  png?: Png;
}

export class Pictures {
  /** By the paths of those that are left out. */
  readonly warnings = new Map<string, PrintWarning>();

  constructor(
    private readonly folder: GameFolder,
    private readonly press: Press,
  ) {}

  /** Opens a picture, and has `take` make something of its pixels. Nothing, with a warning, if either fails. */
  async open<Taken>(path: string, take: (pixels: Pixels) => Promise<Taken>): Promise<Outlines | Taken | undefined> {
    if (this.warnings.has(path)) return undefined;
    try {
      const asset = await readSoundAsset(this.folder, { is: "picture", path });
      const bytes = asset.type === "image/svg+xml" ? await openSvg(asset.bytes, this.press) : asset.bytes;
      if ("paths" in bytes) return bytes;
      const { type, width, height, orientation = 1 } = imageMeta(bytes);
      const size = orientation > 4 ? { width: height, height: width } : { width, height };
      const png = type === "png" ? await unpackPng(bytes, this.press) : undefined;
      return await take({ ...size, bytes, isJpeg: type === "jpg", png });
    } catch (error) {
      return this.leaveOut(path, error);
    }
  }

  /** Looks for the pictures among these files, without reading any, so that what is drawn can do without the missing. */
  async findAll(files: readonly NamedFile[]): Promise<void> {
    for (const path of new Set(files.flatMap(({ is, path }) => (is === "picture" ? path : []))))
      await this.folder.find(path, this.warnings.size < MOST_PROBLEMS).catch((error) => this.leaveOut(path, error));
  }

  private leaveOut(path: string, error: unknown): undefined {
    const damaged = { message: `"${path}" cannot be printed: it is damaged.`, hint: "Save it again as PNG or JPEG." };
    const { message, hint } = error instanceof FileProblem ? error : damaged;
    this.warnings.set(path, { message: `${message} The picture is left out.`, hint });
  }

  sizeOf(path: string): Promise<Size | undefined> {
    return this.open(path, async ({ width, height }) => ({ width, height }));
  }
}
