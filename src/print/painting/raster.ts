// Paints drawings into PNG images.
import type { Size } from "../../present/board.ts";
import { type Box, type Mark, type Matrix, marksOf } from "../../present/drawing/marks.ts";
import type { Press } from "../press.ts";
import { PrintError } from "../problems.ts";
import type { Fonts, ShapedRun } from "./fonts.ts";
import { Painter } from "./painter.ts";
import type { Pictures, Pixels } from "./pictures.ts";
import type { PathStyle } from "./svg.ts";

/** Pictures are kept while they have fewer pixels than this in all, since cards often share a frame or icons. */
const MOST_KEPT = 10_000_000;

export class RasterPainter extends Painter<ImageBitmap> {
  private context!: OffscreenCanvasRenderingContext2D;

  constructor(
    fonts: Fonts,
    pictures: Pictures,
    private readonly press: Press,
  ) {
    super(fonts, pictures);
  }

  /** An image of this many pixels, with each batch of marks painted in turn. Their lengths are in pixels too. */
  async image({ width, height }: Size, batches: Iterable<Mark[]>): Promise<OffscreenCanvas> {
    const canvas = this.press.newCanvas(width, height);
    const context = canvas.getContext("2d");
    if (!context) throw new PrintError(`There is no memory for an image of ${width} by ${height} pixels.`);
    this.context = Object.assign(context, { imageSmoothingQuality: "high" });
    for (const marks of batches) {
      this.forgetAllBut(marks);
      await this.load(marks);
      this.paint(marks);
    }
    return canvas;
  }

  private forgetAllBut(marks: Mark[]): void {
    const pixelsOf = (picture?: Size): number =>
      picture && !("paths" in picture) ? picture.width * picture.height : 0;
    if ([...this.loaded.values()].reduce((sum, picture) => sum + pixelsOf(picture), 0) < MOST_KEPT) return;
    const needed = new Set(marksOf(marks, "picture").map(({ path }) => path));
    for (const path of this.loaded.keys()) if (!needed.has(path)) this.loaded.delete(path);
  }

  protected take({ bytes }: Pixels): Promise<ImageBitmap> {
    return this.press.decode(bytes);
  }

  protected apart(paint: () => void): void {
    this.context.save();
    paint();
    this.context.restore();
  }

  protected transform(matrix: Matrix): void {
    this.context.transform(...matrix);
  }

  protected clip(path: string): void {
    this.context.clip(this.press.newPath(path));
  }

  protected path(data: string, style: PathStyle): void {
    const { fill, isEvenOdd, stroke, lineWidth = 1, cap = "round", join = "round", opacity = 1 } = style;
    const [{ context }, path] = [this, this.press.newPath(data)];
    context.globalAlpha = this.opacity * opacity;
    if (fill) Object.assign(context, { fillStyle: fill }).fill(path, isEvenOdd ? "evenodd" : "nonzero");
    if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth, lineCap: cap, lineJoin: join }).stroke(path);
  }

  protected bitmap(bitmap: ImageBitmap, { x, y, width, height }: Box): void {
    this.context.globalAlpha = this.opacity;
    this.context.drawImage(bitmap, x, y, width, height);
  }

  protected letters(run: ShapedRun, size: number, style: PathStyle): void {
    this.glyphs(run, size, (glyph) => [[glyph, style]]);
  }
}

export async function pngOf(canvas: OffscreenCanvas): Promise<Uint8Array> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
