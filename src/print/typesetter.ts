import type { Fonts } from "./fonts.ts";
import { type Box, INK } from "./paper.ts";

/** In ems. */
const LINE_HEIGHT = 1.2;
const BASELINE = 0.96;
/** In points. Smaller print cannot be read. */
const SMALLEST = 4;
/** Lines break after spaces and hyphens, and between characters in scripts without spaces. */
const BREAKS = /(?<=[ -])(?=\D)(?! )|(?<= )(?=\d)|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。])(?![、。 ])/u;
const MOST_CHARACTERS = 6000;

export interface TextStyle {
  /** The largest size to use. Text shrinks until it fits. */
  size: number;
  bold?: boolean;
  color?: string;
  align?: "left" | "center";
}

interface Fitted {
  size: number;
  lines: string[];
  isWhole: boolean;
}

/** Sets text in a box: wrapped, shrunk to fit, and with each character in a font that has it. */
export class Typesetter {
  private readonly widths = new Map<string, number>();
  private readonly fitted = new Map<string, Fitted>();

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    private readonly fonts: Fonts,
  ) {}

  /** Writes in the vertical middle of `box`. False if the text had to be cut short even at the smallest size. */
  write(text: string, box: Box, style: TextStyle): boolean {
    const { bold = false, color = INK, align = "center" } = style;
    const { size, lines, isWhole } = this.fit(text, box, style);
    let y = box.y + (box.height - lines.length * size * LINE_HEIGHT) / 2 + size * BASELINE;
    for (const line of lines) {
      let x = box.x + (align === "left" ? 0 : (box.width - this.width(line, bold) * size) / 2);
      for (const run of this.fonts.runs(line, bold)) {
        // Naming features makes PDFKit shape the run as a whole, which right-to-left scripts need.
        const options = { lineBreak: false, baseline: "alphabetic" as const, features: [] };
        // It takes a parsed font too, though its types do not say so.
        this.doc
          .font(run.font as unknown as Buffer, size)
          .fillColor(color)
          .text(run.text, x, y, options);
        x += this.doc.widthOfString(run.text, options);
      }
      y += size * LINE_HEIGHT;
    }
    return isWhole;
  }

  /** The height that `write` would use. */
  height(text: string, box: Box, style: TextStyle): number {
    const { size, lines } = this.fit(text, box, style);
    return lines.length * size * LINE_HEIGHT;
  }

  private fit(text: string, box: Box, style: TextStyle): Fitted {
    const key = [Math.round(box.width), Math.round(box.height), style.size, style.bold, text].join();
    const fitted = this.fitted.get(key) ?? this.shrink(text, box, style);
    this.fitted.set(key, fitted);
    return fitted;
  }

  private shrink(typed: string, box: Box, { size: largest, bold = false }: TextStyle): Fitted {
    const text = typed
      .slice(0, MOST_CHARACTERS)
      .replace(/[^\P{Cc}\n]/gu, " ")
      .trim();
    const paragraphs = text === "" ? [] : text.split("\n").map((paragraph) => paragraph.split(BREAKS));
    for (let size = largest; size > SMALLEST; size *= 0.95) {
      const lines = paragraphs.flatMap((words) => this.wrap(words, box.width / size, bold));
      const isNarrow = (line: string): boolean => this.width(line, bold) * size <= box.width;
      if (lines.length * size * LINE_HEIGHT <= box.height && lines.every(isNarrow)) {
        return { size, lines, isWhole: text.length === typed.trim().length };
      }
    }
    const size = Math.min(SMALLEST, largest);
    const ems = box.width / size;
    const broken = (word: string): string[] => (this.width(word, bold) > ems ? [...word] : [word]);
    const lines = paragraphs.flatMap((words) => this.wrap(words.flatMap(broken), ems, bold));
    const room = Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT)));
    if (lines.length <= room) return { size, lines, isWhole: true };
    return { size, lines: [...lines.slice(0, room - 1), `${lines[room - 1].slice(0, -2)}…`], isWhole: false };
  }

  private wrap(words: string[], ems: number, bold: boolean): string[] {
    const lines = [""];
    let used = 0;
    for (const word of words) {
      if (used > 0 && used + this.width(word.trimEnd(), bold) > ems) {
        lines.push("");
        used = 0;
      }
      lines[lines.length - 1] += word;
      used += this.width(word, bold);
    }
    return lines.map((line) => line.trimEnd());
  }

  /** In ems. */
  private width(text: string, bold: boolean): number {
    const key = `${bold}${text}`;
    const width =
      this.widths.get(key) ??
      this.fonts
        .runs(text, bold)
        .reduce((sum, { font, text }) => sum + font.layout(text).advanceWidth / font.unitsPerEm, 0);
    this.widths.set(key, width);
    return width;
  }
}
