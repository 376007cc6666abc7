// Which script a letter belongs to, and which free font has it.
import { type PrintWarning, someOf } from "../problems.ts";

/** Those that are shaped by rules of their own, or that the shipped fonts lack. Noto has a font named for each. */
const SCRIPTS = `Arabic Hebrew Syriac Thaana Nko Adlam Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada
  Malayalam Sinhala Thai Lao Tibetan Myanmar Khmer Mongolian Ethiopic Cherokee Canadian_Aboriginal Armenian Georgian
  Javanese Balinese Sundanese Tagalog Tifinagh Ol_Chiki Meetei_Mayek Yi Vai Runic Ogham Gothic Coptic Glagolitic
  Cuneiform Egyptian_Hieroglyphs Phoenician Hangul Hiragana Katakana Bopomofo Han`
  .split(/\s+/)
  .map((name) => ({ name, letters: new RegExp(`\\p{sc=${name}}`, "u") }));

const FONTS: Record<string, string> = {
  Han: "Noto Sans SC (or TC, or JP)",
  Bopomofo: "Noto Sans TC",
  Hiragana: "Noto Sans JP",
  Katakana: "Noto Sans JP",
  Hangul: "Noto Sans KR",
  Tibetan: "Noto Serif Tibetan",
  Nko: "Noto Sans NKo",
  other: "Noto Sans",
};

const MOST_LISTED = 10;

/** Nothing for spaces, digits and signs, which go with the letters around them. */
export function scriptOf(character: string): string | undefined {
  if (/^[\p{sc=Common}\p{sc=Inherited}\p{Cn}\p{Co}]/u.test(character)) return undefined;
  return character < "\u0530" ? "other" : (SCRIPTS.find(({ letters }) => letters.test(character))?.name ?? "other");
}

/** One warning for each font that the designer should supply. */
export function warningsOfMissing(characters: Iterable<string>): PrintWarning[] {
  const all = [...characters];
  const scripts = all.map(scriptOf);
  // A Japanese or a Korean font has the Chinese characters of its language too.
  const withHan = scripts.find((script) => /Hiragana|Katakana|Hangul/.test(script ?? "")) ?? "Han";
  const byFont = new Map<string, string[]>();
  for (const [at, character] of all.entries()) {
    const isHan = scripts[at] === "Han" || /^[\u3000-\u303f\u30fb\u30fc\uff00-\uffef]/.test(character);
    const isDanda = /^[।॥]/.test(character);
    const script = isHan ? withHan : isDanda ? (scripts.find(Boolean) ?? "Devanagari") : scripts[at];
    const font = script ? (FONTS[script] ?? `Noto Sans ${script.replace("_", " ")}`) : fontOfSign(character);
    if (!byFont.get(font)?.push(character)) byFont.set(font, [character]);
  }
  return Array.from(byFont, ([font, lacking]) => ({
    message: `The fonts have no glyph for ${someOf(lacking.map(withCode), MOST_LISTED)}. An empty box is printed for each.`,
    hint: font
      ? `Get the free font ${font} from fonts.google.com/noto, and give it with --font FILE.`
      : "Give a font that has them with --font FILE, or use other characters.",
  }));
}

function fontOfSign(character: string): string {
  if (/^[\p{Co}\p{Cn}]/u.test(character)) return "";
  if (/^\p{Emoji_Presentation}/u.test(character)) return "Noto Emoji";
  return /^[\p{Sm}\p{L}]/u.test(character) ? "Noto Sans Math" : "Noto Sans Symbols (or Symbols 2)";
}

function withCode(character: string): string {
  return `${character} (U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")})`;
}
