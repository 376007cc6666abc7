// Works out what each mark means, once, for the PDF and for images.
import type { Glyph } from "fontkit";
import type { Size } from "../../present/board.ts";
import {
  around,
  type Box,
  type Mark,
  type MarkOf,
  type Matrix,
  marksOf,
  middle,
  rounded,
} from "../../present/drawing/marks.ts";
import { outlineOf } from "../../present/outlines.ts";
import type { Fonts, ShapedRun } from "./fonts.ts";
import type { Pictures, Pixels } from "./pictures.ts";
import type { Outlines, PathStyle } from "./svg.ts";

/** In ems: the line that thickens the letters of a font that has no bold of its own. */
const FALSE_BOLD = 0.035;
/** How far italics lean, as in a browser. */
const SLANT = 0.25;
/** How many pictures are unpacked at once, on the machine's other threads. */
const AT_ONCE = 3;

export abstract class Painter<Bitmap extends Size> {
  /** The pictures that are ready to paint, by their paths. One that cannot be used is `undefined`. */
  protected readonly loaded = new Map<string, Outlines | Bitmap | undefined>();
  /** What the groups around the present mark leave of it. */
  protected opacity = 1;

  constructor(
    private readonly fonts: Fonts,
    private readonly pictures: Pictures,
  ) {}

  protected abstract take(pixels: Pixels): Promise<Bitmap>;
  /** Undoes afterwards whatever `paint` does to the axes and the clip. */
  protected abstract apart(paint: () => void): void;
  protected abstract transform(matrix: Matrix): void;
  protected abstract clip(path: string): void;
  protected abstract path(data: string, style: PathStyle): void;
  protected abstract bitmap(bitmap: Bitmap, box: Box): void;
  /** Paints a run's plain glyphs from the origin. */
  protected abstract letters(run: ShapedRun, size: number, style: PathStyle): void;

  /** Gets the pictures of these marks ready. */
  protected async load(marks: readonly Mark[]): Promise<void> {
    const waiting = [...new Set(marksOf(marks, "picture").map(({ path }) => path))].filter((p) => !this.loaded.has(p));
    const work = async (): Promise<void> => {
      for (let path = waiting.shift(); path !== undefined; path = waiting.shift())
        this.loaded.set(path, await this.pictures.open(path, (pixels) => this.take(pixels)));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }

  protected paint(marks: readonly Mark[]): void {
    for (const mark of marks) {
      if (mark.is === "shape") this.path(mark.path, mark);
      else if (mark.is === "text") this.apart(() => this.text(mark));
      else if (mark.is === "icon") this.apart(() => this.icon(mark));
      else if (mark.is === "picture") this.apart(() => this.picture(mark));
      else this.apart(() => this.group(mark));
    }
  }

  /** Paints a run's glyphs as paths, where `outlines` gives any. */
  protected glyphs(run: ShapedRun, size: number, outlines: (glyph: Glyph) => [Glyph, PathStyle][]): void {
    const scale = size / run.font.unitsPerEm;
    let x = 0;
    for (const [at, { xAdvance, xOffset, yOffset }] of run.positions.entries()) {
      for (const [{ path }, style] of outlines(run.glyphs[at])) {
        const placed = path.transform(scale, 0, 0, -scale, (x + xOffset) * scale, -yOffset * scale);
        if (path.commands.length > 0) this.path(placed.toSVG(), style);
      }
      x += xAdvance;
    }
  }

  private group({ matrix, clip, opacity = 1, marks }: MarkOf<"group">): void {
    const before = this.opacity;
    if (matrix) this.transform(matrix);
    if (clip) this.clip(clip);
    this.opacity *= opacity;
    this.paint(marks);
    this.opacity = before;
  }

  private icon({ icon, box, color, rim }: MarkOf<"icon">): void {
    const outline = outlineOf(icon);
    if (!outline) return;
    const { path, side } = outline;
    this.transform([box.width / side, 0, 0, box.width / side, box.x, box.y]);
    if (rim) this.path(path, { stroke: rim.color, lineWidth: side * rim.share });
    this.path(path, { fill: color });
  }

  private picture({ path, box, covers }: MarkOf<"picture">): void {
    const picture = this.loaded.get(path);
    if (!picture || box.width <= 0 || box.height <= 0) return;
    const scale = (covers ? Math.max : Math.min)(box.width / picture.width, box.height / picture.height);
    const placed = around(middle(box), { width: picture.width * scale, height: picture.height * scale });
    if (covers || "paths" in picture) this.clip(rounded(covers ? box : placed, 0));
    if (!("paths" in picture)) {
      this.bitmap(picture, placed);
      return;
    }
    this.transform([scale, 0, 0, scale, placed.x, placed.y]);
    for (const outline of picture.paths) {
      this.apart(() => {
        for (const matrix of outline.matrices) this.transform(matrix);
        this.path(outline.data, outline);
      });
    }
  }

  private text(mark: MarkOf<"text">): void {
    const { text, x, y, size, color, italic, isRtl } = mark;
    const runs = this.fonts.shape(text, mark, isRtl);
    const whole = runs.reduce((sum, { width }) => sum + width, 0) * size;
    this.transform([1, 0, italic ? -SLANT : 0, 1, x - whole / 2, y]);
    for (const run of runs) {
      this.letters(run, size, { fill: color, ...(run.isThickened && { stroke: color, lineWidth: size * FALSE_BOLD }) });
      this.glyphs(run, size, (glyph) =>
        (run.layersOf(glyph) ?? []).map((layer) => [layer.glyph, { fill: layer.color ?? color }]),
      );
      if (run !== runs.at(-1)) this.transform([1, 0, 0, 1, run.width * size, 0]);
    }
  }
}
