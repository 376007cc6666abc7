import { create, type Font } from "fontkit";
import { type Measure, remembered, type Typeface } from "../present/drawing/marks.ts";

/** The fonts that come with tt. */
export type ShippedFont = "regular" | "bold" | "emoji";

const graphemes = new Intl.Segmenter();

/** A stretch of text in one font. */
interface FontRun {
  font: Font;
  /** The font is one of the designer's. */
  isOwn?: boolean;
  text: string;
}

/** A TrueType or OpenType font, or the first of a collection. Nothing if the bytes are no such font. */
export function parseFont(bytes: Uint8Array): Font | undefined {
  try {
    const parsed = create(bytes);
    const font = "fonts" in parsed ? parsed.fonts[0] : parsed;
    // Embedding comes last, and is where a font without outlines would fail.
    font.createSubset().encode();
    return font.layout("a") && font;
  } catch {
    return undefined;
  }
}

/** Finds a font for each character, and remembers those that have none. */
export class Fonts {
  readonly missing = new Set<string>();
  private readonly opened = new Map<string, Font>();

  /** `named` are the fonts of the game's `look`, by their paths. `own` is one for all text. Both come before ours. */
  constructor(
    private readonly read: (name: ShippedFont) => Uint8Array,
    private readonly named: ReadonlyMap<string, Font> = new Map(),
    private readonly own?: Font,
  ) {}

  readonly measure: Measure = remembered((text, typeface) =>
    this.runs(text, typeface).reduce(
      (sum, { font, text }) => sum + font.layout(text).advanceWidth / font.unitsPerEm,
      0,
    ),
  );

  runs(text: string, typeface: Typeface): FontRun[] {
    const runs: FontRun[] = [];
    for (const character of /^[ -~]+$/.test(text) ? text : Array.from(graphemes.segment(text), (s) => s.segment)) {
      const run = this.runOf(character, typeface);
      const last = runs.at(-1);
      if (last?.font === run.font) last.text += run.text;
      else runs.push(run);
    }
    return runs;
  }

  private runOf(character: string, { bold, font: path = "" }: Typeface): FontRun {
    const text = character.replace(/[\ufe0e\ufe0f]/g, "");
    const has = (font: Font): boolean =>
      [...text.replace(/\p{Cf}/gu, "")].every((part) => font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0));
    const own = [this.named.get(path), this.own].find((font) => font && has(font));
    if (own) return { font: own, text, isOwn: true };
    // Symbols lose their detail in bold, and the suits look best as the text font draws them.
    const letters = bold && !/\p{So}/u.test(text) ? "bold" : "regular";
    const isEmoji = /\p{Emoji_Presentation}|\ufe0f/u.test(character) && !/[♠-♧]/.test(text);
    for (const name of isEmoji ? (["emoji", letters] as const) : ([letters, "regular", "emoji"] as const)) {
      if (has(this.shipped(name))) return { font: this.shipped(name), text };
    }
    this.missing.add(character);
    return { font: this.shipped("regular"), text: "□" };
  }

  private shipped(name: ShippedFont): Font {
    const font = this.opened.get(name) ?? (create(this.read(name)) as Font);
    this.opened.set(name, font);
    return font;
  }
}
