import figlet from "figlet";
import large from "figlet/fonts/ANSI Regular";
import small from "figlet/fonts/Future";
import { type Block, centered, fitsIn, type Size } from "./block.ts";
import { type Style, text } from "./line.ts";

/** Largest first. */
const FONTS = { large, small };

/** `words` in large letters, centred. Empty if they do not fit, or if the fonts lack one of them. */
export function largeLetters(words: string, size: Size, style: Style): Block {
  if (!/^[A-Za-z\d !?.,:'-]{1,40}$/.test(words)) return [];
  for (const [font, data] of Object.entries(FONTS)) {
    if (!figlet.loadedFonts().includes(font)) figlet.parseFont(font, data);
    const rows = figlet.textSync(words, { font }).split("\n");
    const block = rows.filter((row) => row.trim()).map((row) => text(row.trimEnd(), style));
    if (fitsIn(block, size)) return centered(block, size.width);
  }
  return [];
}
