// Which way text runs, by Unicode's bidirectional algorithm (UAX 9). Odd levels run from right to left.
import bidiFactory, { type Bidi, type EmbeddingLevels } from "bidi-js";

/** The blocks of the scripts that run from right to left, and the controls that ask for it. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A picture in the text, which has no direction of its own. */
export const OBJECT = "\ufffc";

/** A character of each class that is found outside the first plane. */
const STAND_INS: Record<string, string> = { L: "a", R: "א", AL: "ع", EN: "1", AN: "١", NSM: "\u0300", BN: "\u00ad" };

let made: Bidi | undefined;

/** Its tables are slow to unpack, and most games never need them. */
function bidi(): Bidi {
  // Its types describe a default export, but its package is one of CommonJS.
  made ??= (bidiFactory as unknown as typeof bidiFactory.default)();
  return made;
}

/** The level of each UTF-16 unit, and of each paragraph. Nothing, if all the text runs from left to right. */
export function levelsOf(text: string): EmbeddingLevels | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  // The library reads units, and would take each half of an emoji for a Latin letter.
  const standIn = (character: string): string =>
    (/\p{Extended_Pictographic}/u.test(character) ? undefined : STAND_INS[bidi().getBidiCharTypeName(character)]) ??
    OBJECT;
  return bidi().getEmbeddingLevels(text.replace(/[^\0-\uffff]/gu, (character) => standIn(character).repeat(2)));
}

/** The parts of one line, from left to right. */
export function inVisualOrder<Part extends { level: number }>(parts: Part[]): Part[] {
  if (parts.every(({ level }) => level === 0)) return parts;
  const levels = Uint8Array.from(parts, ({ level }) => level);
  const paragraphs = [{ start: 0, end: parts.length - 1, level: 0 }];
  return bidi()
    .getReorderedIndices(OBJECT.repeat(parts.length), { levels, paragraphs })
    .map((index) => parts[index]);
}

/** Where text runs from right to left, a bracket that opens faces the other way. */
export function mirrored(text: string): string {
  return text.replace(/\p{Bidi_Mirrored}/gu, (character) => bidi().getMirroredCharacter(character) ?? character);
}
