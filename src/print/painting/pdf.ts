// Paints pages into a PDF, which is handed on as it grows.
import type { Font } from "fontkit";
import PDFDocument from "pdfkit";
import type { Size } from "../../present/board.ts";
import type { Box, Mark, Matrix } from "../../present/drawing/marks.ts";
import type { Press } from "../press.ts";
import type { Fonts, ShapedRun } from "./fonts.ts";
import { Painter } from "./painter.ts";
import type { Pictures, Pixels } from "./pictures.ts";
import { joined, type Rows, rowsOf, separateAlpha } from "./png.ts";
import type { PathStyle } from "./svg.ts";
import { canEmbed } from "./typefaces.ts";

/** PDFKit's own record of a picture, which its types leave out. */
interface PdfImage {
  label: string;
  width: number;
  height: number;
  colorSpace?: string;
  obj?: PDFKit.PDFKitReference;
  embed?(doc: PDFKit.PDFDocument): void;
}

type Embedded = Size & { image: PdfImage };

export class PdfPainter extends Painter<Embedded> {
  private readonly doc: PDFKit.PDFDocument;
  private readonly chunks: Uint8Array[] = [];
  private readonly standIns = new Map<Font, Font>();
  private writing?: ShapedRun;
  private images = 0;
  private paintedOpacity = 1;

  constructor(
    fonts: Fonts,
    pictures: Pictures,
    private readonly press: Press,
    title: string,
  ) {
    super(fonts, pictures);
    const info = { Title: title, Creator: "tt" };
    // With no font named, it loads none of its own.
    this.doc = new PDFDocument({ autoFirstPage: false, pdfVersion: "1.4", font: "", info });
    // Asks the viewer not to fit the pages to the paper, which would shrink the cards.
    Object.assign((this.doc as unknown as { _root: { data: object } })._root.data, {
      ViewerPreferences: this.doc.ref({ PrintScaling: "None" }),
    });
    this.doc.on("data", (chunk) => this.chunks.push(chunk));
  }

  /** Gives what has been written since it was last asked. */
  async addPage({ width, height }: Size, marks: readonly Mark[]): Promise<Uint8Array> {
    await this.load(marks);
    this.doc.addPage({ size: [width, height], margin: 0 });
    this.paintedOpacity = 1;
    this.paint(marks);
    return joined(this.chunks.splice(0));
  }

  /** Gives the rest of the file. */
  async finish(): Promise<Uint8Array> {
    await new Promise((ended) => this.doc.on("end", ended).end());
    return joined(this.chunks.splice(0));
  }

  protected async take({ width, height, bytes, isJpeg, png }: Pixels): Promise<Embedded> {
    const jpeg = isJpeg && this.openJpeg(bytes);
    // Programs disagree about the colours of a JPEG in CMYK, so it gets those that the page shows.
    if (jpeg && jpeg.colorSpace !== "DeviceCMYK") {
      jpeg.embed?.(this.doc);
      return { width, height, image: jpeg };
    }
    const rows = png?.plain ?? (await this.decode(bytes));
    let obj: PDFKit.PDFKitReference;
    if (png && !rows.hasAlpha) obj = this.embed(rows, png.packed);
    else {
      const { color, alpha } = separateAlpha(rows);
      const [packed, packedAlpha] = await Promise.all([color, alpha].map((plane) => this.press.deflate(plane)));
      obj = this.embed(rows, packed, { SMask: this.embed({ ...rows, colors: 1 }, packedAlpha) });
    }
    const size = { width: rows.width, height: rows.height };
    return { ...size, image: { ...size, obj, label: `P${++this.images}` } };
  }

  /** Nothing if PDFKit cannot follow it, as when it has the padding that JPEG allows between its parts. */
  private openJpeg(bytes: Uint8Array): PdfImage | undefined {
    try {
      return (this.doc as unknown as { openImage(bytes: Uint8Array): PdfImage }).openImage(bytes);
    } catch {
      return undefined;
    }
  }

  private async decode(bytes: Uint8Array): Promise<Rows> {
    const bitmap = await this.press.decode(bytes);
    const context = this.press.newCanvas(bitmap.width, bitmap.height).getContext("2d");
    if (!context) throw new RangeError("The picture is too large.");
    context.drawImage(bitmap, 0, 0);
    return rowsOf(context.getImageData(0, 0, bitmap.width, bitmap.height));
  }

  private embed({ width, height, colors }: Rows, packed: Uint8Array, more = {}): PDFKit.PDFKitReference {
    const object = this.doc.ref({
      ...{ Type: "XObject", Subtype: "Image", Width: width, Height: height, BitsPerComponent: 8 },
      ...{ ColorSpace: colors === 1 ? "DeviceGray" : "DeviceRGB", Filter: "FlateDecode" },
      DecodeParms: { Predictor: 15, Colors: colors, Columns: width },
      ...more,
    });
    object.end(packed);
    return object;
  }

  protected apart(paint: () => void): void {
    const { paintedOpacity } = this;
    this.doc.save();
    paint();
    this.doc.restore();
    this.paintedOpacity = paintedOpacity;
  }

  protected transform(matrix: Matrix): void {
    this.doc.transform(...matrix);
  }

  protected clip(path: string): void {
    this.doc.path(path).clip();
  }

  protected path(data: string, style: PathStyle): void {
    const { fill, stroke, isEvenOdd } = style;
    if (!fill && !stroke) return;
    const rule = isEvenOdd ? "even-odd" : "non-zero";
    const doc = this.dip(style).path(data);
    if (fill && stroke) doc.fillAndStroke(rule);
    else if (fill) doc.fill(rule);
    else doc.stroke();
  }

  protected bitmap({ image }: Embedded, { x, y, width, height }: Box): void {
    this.dip({}).image(image as unknown as Buffer, x, y, { width, height });
  }

  /** The outlines of an emoji's own glyph are empty, so it shows nothing, and can still be searched for. */
  protected letters(run: ShapedRun, size: number, style: PathStyle): void {
    if (!canEmbed(run.font) && run.glyphs.some(({ path }) => path.commands.length > 0)) {
      this.glyphs(run, size, (glyph) => [[glyph, style]]);
      return;
    }
    this.writing = run;
    const options = { lineBreak: false, baseline: 0, features: [], fill: true, stroke: style.stroke !== undefined };
    // It takes a parsed font too, though its types do not say so.
    this.dip(style)
      .font(this.standInFor(run.font) as unknown as Buffer, size)
      .text("-", 0, 0, options);
  }

  /** PDFKit would shape text again, and guess its direction. Whatever it is given, this font gives it our glyphs. */
  private standInFor(font: Font): Font {
    const layout = () => ({ ...this.writing, positions: this.writing?.positions.map((each) => ({ ...each })) });
    const standIn =
      this.standIns.get(font) ??
      new Proxy(font, { get: (target, key) => (key === "layout" ? layout : Reflect.get(target, key)) });
    this.standIns.set(font, standIn);
    return standIn;
  }

  private dip({ fill, stroke, lineWidth = 1, cap = "round", join = "round", opacity = 1 }: PathStyle) {
    const { doc } = this;
    if (this.paintedOpacity !== this.opacity * opacity) {
      this.paintedOpacity = this.opacity * opacity;
      doc.opacity(this.paintedOpacity);
    }
    if (fill) doc.fillColor(fill);
    return stroke ? doc.strokeColor(stroke).lineWidth(lineWidth).lineCap(cap).lineJoin(join) : doc;
  }
}
