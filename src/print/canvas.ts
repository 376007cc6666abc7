import type { Font } from "fontkit";
import type { Size } from "../present/board.ts";
import type { Presented } from "../present/color.ts";
import type { Box, Drawing } from "../present/drawing/marks.ts";
import { type Lettering, typeset } from "../present/drawing/typeset.ts";
import { plainText, runsIn, type TextRun } from "../present/runs.ts";
import { Fonts, type ShippedFont } from "./fonts.ts";
import { paintMarks } from "./marks.ts";
import { INK } from "./paper.ts";

/** Unpacking a larger picture would take gigabytes. A card at 600 dots an inch has about 3 million. */
const MOST_PIXELS = 40_000_000;

/** PDFKit's own record of a picture, which its types leave out. */
interface Picture {
  width: number;
  height: number;
  /** A PNG's pixels, still packed. */
  imgData?: Uint8Array;
  obj?: { end(): void };
  embed(doc: PDFKit.PDFDocument): void;
}

/** What printing needs from the machine that it runs on. */
export interface Press {
  newDocument(options: PDFKit.PDFDocumentOptions): PDFKit.PDFDocument;
  readFont(name: ShippedFont): Uint8Array;
  /** Unpacks zlib data. Throws if it is damaged, or comes to more than `most` bytes. */
  inflate(packed: Uint8Array, most: number): Uint8Array;
}

/** The designer's files. */
export interface Supplies {
  /** PNG or JPEG, by the paths that the game gives. */
  pictures: Map<string, Uint8Array>;
  fonts?: Map<string, Font>;
  /** For all text that names no font, and for the characters that a named one lacks. */
  font?: Font;
}

/** In points. The words on a small token or cell may be smaller than any on a card. */
const SMALLEST_LABEL = 4;

/** A PDF being drawn, with its fonts and pictures, and what could not be drawn as it was meant. */
export class Canvas {
  readonly doc: PDFKit.PDFDocument;
  pages = 0;
  readonly fonts: Fonts;
  private readonly pictures = new Map<string, Picture>();
  private readonly cutShort = new Set<string>();
  private readonly badPictures: string[] = [];

  constructor(
    private readonly press: Press,
    private readonly game: Presented & { name: string },
    { pictures, fonts, font }: Supplies,
  ) {
    this.doc = press.newDocument({ autoFirstPage: false, info: { Title: game.name, Creator: "tt" } });
    // Asks the viewer not to fit the pages to the paper, which would shrink the cards.
    Object.assign((this.doc as unknown as { _root: { data: object } })._root.data, {
      ViewerPreferences: this.doc.ref({ PrintScaling: "None" }),
    });
    this.fonts = new Fonts(press.readFont, fonts, font);
    for (const [path, bytes] of pictures) this.embed(path, bytes);
  }

  addPage({ width, height }: Size): void {
    this.doc.addPage({ size: [width, height], margin: 0 });
    this.pages++;
  }

  /** Writes in the vertical middle of `box`, shrunk to fit. */
  write(text: string | TextRun[], box: Box, style: Omit<Lettering, "color"> & { color?: string }): void {
    const lettering = { least: SMALLEST_LABEL, ...style, color: style.color ?? INK };
    const runs = typeof text === "string" ? runsIn(this.game, text.trim()) : text;
    const { marks, isWhole } = typeset(this.fonts.measure, runs, box, lettering);
    paintMarks(this, marks);
    if (!isWhole) this.cutShort.add(plainText(runs));
  }

  /** Paints a drawing with its top left corner at that of `box`. */
  paint({ marks, cut }: Drawing, box: Box): void {
    this.apart(() => {
      this.doc.translate(box.x, box.y);
      paintMarks(this, marks);
    });
    for (const text of cut) this.cutShort.add(text);
  }

  hasPicture(path: string | undefined): path is string {
    return path !== undefined && this.pictures.has(path);
  }

  /** Draws the whole picture as large as `box` allows, or with `covers` crops it to fill the box. */
  picture(path: string, box: Box, covers = false): void {
    const picture = this.pictures.get(path) as unknown as Buffer | undefined;
    if (!picture) return;
    this.apart(() => {
      if (covers) this.doc.rect(box.x, box.y, box.width, box.height).clip();
      const fitting = { [covers ? "cover" : "fit"]: [box.width, box.height] };
      this.doc.image(picture, box.x, box.y, { ...fitting, align: "center", valign: "center" });
    });
  }

  /** Undoes afterwards whatever `draw` does to the clip, the line and the axes. */
  apart(draw: () => void): void {
    this.doc.save();
    draw();
    this.doc.restore();
  }

  /** Ends the document, and gives its bytes. */
  async finish(): Promise<Uint8Array> {
    this.doc.end();
    const chunks: BlobPart[] = [];
    for await (const chunk of this.doc) chunks.push(chunk);
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  warnings(): PrintWarning[] {
    const opening = (text: string): string => (text.length > 30 ? `${text.slice(0, 30)}...` : text);
    const warnings: PrintWarning[] = [
      ...this.badPictures.map((path) => ({
        message: `The picture "${path}" cannot be printed, so it is left out.`,
        hint: `Save it again as PNG or JPEG, with at most ${MOST_PIXELS / 1e6} million pixels.`,
      })),
      ...[...this.cutShort].map((text) => ({
        message: `The text "${opening(text)}" does not fit even in the smallest print, so it is cut short.`,
        hint: "Shorten it.",
      })),
    ];
    if (this.fonts.missing.size === 0) return warnings;
    const missing = [...this.fonts.missing];
    const listed = missing.slice(0, 20).map((glyph) => `${glyph} (U+${codeOf(glyph)})`);
    const more = missing.length > listed.length ? ` and ${missing.length - listed.length} more` : "";
    return warnings.concat({
      message: `The fonts have no glyph for ${listed.join(", ")}${more}. An empty box is printed for each.`,
      hint: "Give a font that has them with --font FILE, or use other characters.",
    });
  }

  private embed(path: string, bytes: Uint8Array): void {
    let picture: Picture | undefined;
    try {
      picture = (this.doc as unknown as { openImage(bytes: Uint8Array): Picture }).openImage(bytes);
      const { width, height, imgData } = picture;
      if (!(width * height <= MOST_PIXELS)) throw new RangeError("too many pixels");
      // PDFKit would pass on damaged pixels, and unpack any amount of them. One takes 8 bytes at most.
      if (imgData) this.press.inflate(imgData, 8 * (width + 1) * height);
      picture.embed(this.doc);
      this.pictures.set(path, picture);
    } catch {
      // The document cannot end while one of its objects is open.
      picture?.obj?.end();
      this.badPictures.push(path);
    }
  }
}

export interface PrintWarning {
  message: string;
  hint: string;
}

function codeOf(glyph: string): string {
  return (glyph.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
}
