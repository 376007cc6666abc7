import type { Headline } from "../../present/narrator/ending.ts";
import { largeLetters } from "../draw/banner.ts";
import { type Block, centered, type Size } from "../draw/block.ts";
import { ACCENT, BAD, GOOD } from "../draw/color.ts";
import { type Style, text, wrap } from "../draw/line.ts";

export const TONES = { good: { sign: "▲", style: GOOD }, bad: { sign: "▼", style: BAD } };

export function headlineStyle({ tone }: Headline): Style {
  return { ...(tone ? TONES[tone].style : ACCENT), bold: true };
}

/** The title in large letters if there is room, and beneath it all of the words. */
export function drawHeadline(headline: Headline, { width, height }: Size): Block {
  const { title, detail, tone } = headline;
  const style = headlineStyle(headline);
  const sentence = [tone && TONES[tone].sign, detail && !/[!?.]$/.test(title) ? `${title}:` : title, detail];
  const words = wrap(text(sentence.filter(Boolean).join(" "), style), width);
  const letters = largeLetters(title, { width, height: height - words.length }, style);
  return [...letters, ...words.flatMap((line) => centered([line], width))].slice(0, height);
}
