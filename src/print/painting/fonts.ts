// Turns text into glyphs: finds a font for each character, and shapes each stretch of one font and one script.
import type { Glyph, GlyphPosition } from "fontkit";
import { mirrored } from "../../present/drawing/direction.ts";
import { type Measure, remembered, type Typeface } from "../../present/drawing/marks.ts";
import type { Press } from "../press.ts";
import { scriptOf } from "./scripts.ts";
import { type OpenFont, openFont } from "./typefaces.ts";

type ShippedFont = "regular" | "bold" | "emoji";

/** Glyphs of one font, from left to right. */
export interface ShapedRun extends OpenFont {
  glyphs: Glyph[];
  /** In the font's units. */
  positions: GlyphPosition[];
  /** In ems. */
  width: number;
  /** It should be bold, and its font is not. */
  isThickened: boolean;
}

interface Stretch {
  opened: OpenFont;
  text: string;
  script?: string;
}

/** The lines of a sheet or two, whose copies need not be shaped again. */
const MOST_REMEMBERED = 2000;

const graphemes = new Intl.Segmenter();

export class Fonts {
  /** The characters that no font has. */
  readonly missing = new Set<string>();
  private readonly opened = new Map<ShippedFont, OpenFont>();
  private readonly shaped = new Map<string, ShapedRun[]>();

  /** `named` are the fonts of the game's `look`, by their paths. `own` are for all text. Both come before ours. */
  constructor(
    private readonly press: Pick<Press, "read">,
    private readonly named: ReadonlyMap<string, OpenFont> = new Map(),
    private readonly own: readonly OpenFont[] = [],
  ) {}

  readonly measure: Measure = remembered((text, typeface) =>
    this.stretches(text, typeface).reduce((sum, stretch) => sum + this.layOut(stretch, typeface).width, 0),
  );

  /** The runs of some text that all goes one way, from left to right. */
  shape(text: string, typeface: Typeface, isRtl = false): ShapedRun[] {
    const key = [isRtl, typeface.bold, typeface.font, text].join();
    const known = this.shaped.get(key);
    if (known) return known;
    const stretches = isRtl ? this.stretches(mirrored(text), typeface).reverse() : this.stretches(text, typeface);
    const runs = stretches.map((stretch) => this.layOut(stretch, typeface, isRtl ? "rtl" : "ltr"));
    if (this.shaped.size > MOST_REMEMBERED) this.shaped.clear();
    this.shaped.set(key, runs);
    return runs;
  }

  private stretches(text: string, typeface: Typeface): Stretch[] {
    const isPlain = /^[ -~]*$/.test(text);
    const stretches: Stretch[] = [];
    for (const character of isPlain ? text : Array.from(graphemes.segment(text.normalize()), (s) => s.segment)) {
      const found = this.fontFor(character, typeface);
      const script = scriptOf(character);
      const last = stretches.at(-1);
      const isAlike = !script || !last?.script || last.script === script;
      if (last?.opened === found.opened && isAlike && !this.isEmoji(last)) {
        last.text += found.text;
        last.script ??= script;
      } else stretches.push({ ...found, script });
    }
    return stretches;
  }

  private fontFor(character: string, { bold, font: path = "" }: Typeface): Stretch {
    const text = character.replace(/[\ufe0e\ufe0f]/g, "");
    const has = ({ font }: OpenFont): boolean =>
      [...text.replace(/\p{Cf}/gu, "")].every((part) => font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0));
    const own = [this.named.get(path), ...this.own].find((font) => font && has(font));
    if (own) return { opened: own, text };
    // Symbols lose their detail in bold, and the suits look best as the text font draws them.
    const letters = bold && !/\p{So}/u.test(text) ? "bold" : "regular";
    const isEmoji = /\p{Emoji_Presentation}|\ufe0f|\u200d|\u20e3/u.test(character) && /^(?![♠-♧])\p{Emoji}/u.test(text);
    for (const name of isEmoji ? (["emoji", letters] as const) : ([letters, "regular", "emoji"] as const)) {
      if (has(this.shipped(name))) return { opened: this.shipped(name), text };
    }
    if (/^\s$/.test(text)) return { opened: this.shipped(letters), text: " " };
    this.missing.add(character);
    return { opened: this.shipped("regular"), text: "□" };
  }

  private layOut(stretch: Stretch, { bold }: Typeface, direction?: "ltr" | "rtl"): ShapedRun {
    const { opened, text } = stretch;
    const { font } = opened;
    const { glyphs, positions } = this.isEmoji(stretch)
      ? layOutEmoji(stretch)
      : font.layout(text, [], null, null, direction);
    const width = positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0) / font.unitsPerEm;
    const isShipped = [...this.opened.values()].includes(opened);
    const isThickened = Boolean(bold) && !isShipped && !(font["OS/2"]?.usWeightClass >= 600);
    return { ...opened, glyphs, positions, width, isThickened };
  }

  private isEmoji({ opened }: Stretch): boolean {
    return opened === this.opened.get("emoji");
  }

  private shipped(name: ShippedFont): OpenFont {
    const font = this.opened.get(name) ?? openFont(this.press.read(name));
    this.opened.set(name, font);
    return font;
  }
}

/** The font joins several emoji into one only if each has its selector, which fontkit drops from a string. */
function layOutEmoji({ opened: { font }, text }: Stretch): Pick<ShapedRun, "glyphs" | "positions"> {
  const qualified = text.replace(/(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier})/gu, "$&\ufe0f");
  const glyphs = Array.from(qualified, (part) => font.glyphForCodePoint(part.codePointAt(0) ?? 0));
  const joined = font.layout(glyphs as unknown as string);
  return joined.glyphs.length === 1 ? joined : font.layout(text.replace(/\p{Cf}/gu, ""));
}
