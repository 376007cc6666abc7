import { FileProblem } from "./problem.ts";

/** Some Windows programs end a file with Ctrl-Z. */
const END_OF_FILE = "\u001a";

/** What a file that is not in Unicode is read as, unless the game names an encoding. */
export const WESTERN = "windows-1252";

export interface Decoded {
  /** Without a byte-order mark, and with `\n` for every line end. */
  text: string;
  isUnicode: boolean;
}

/** `encoding` is for a file that is not in Unicode. `remedy` is for one that is no text at all. */
export function decodeText(bytes: Uint8Array, name: string, remedy: string, encoding = WESTERN): Decoded {
  const unicode = decodeUnicode(bytes);
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1, which has no curly quotes or dashes.
  const text =
    unicode ??
    decoderFor(encoding)
      .decode(bytes, { stream: true })
      .replace(/[\x80-\x9f]/g, "\ufffd");
  if (text.includes("\0")) throw new FileProblem("not-text", `"${name}" is not a plain text file.`, remedy);
  const lines = text
    .replace(/^\uFEFF+/, "")
    .replaceAll(END_OF_FILE, "")
    .replace(/\r\r?\n|\r/g, "\n");
  return { text: withoutFence(lines).normalize("NFC"), isUnicode: unicode !== undefined };
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    const hint = "Name one such as windows-1250, windows-1251, shift_jis, gbk or euc-kr.";
    throw new FileProblem("bad-value", `There is no encoding called "${encoding}".`, hint);
  }
}

/** Text copied from a chat or a web page may still be inside Markdown's fence. */
function withoutFence(text: string): string {
  return text.startsWith("```") ? text.replace(/^```\w*$/gm, "") : text;
}

/** A file's first bytes, one character each, by which to tell its type. */
export function signatureOf(bytes: Uint8Array, length: number): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

function decodeUnicode(bytes: Uint8Array): string | undefined {
  const encoding = utf16Order(bytes) ?? (signatureOf(bytes, 3) === "\xef\xbb\xbf" ? "utf-8" : undefined);
  try {
    return new TextDecoder(encoding, { fatal: !encoding }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a mark, UTF-16 shows in the zero halves of its commas, spaces and Latin letters. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  for (const [index, byte] of bytes.subarray(0, 1024).entries()) if (byte === 0) zeros[index % 2]++;
  if (zeros[1] > 4 * zeros[0] + 2) return "utf-16le";
  return zeros[0] > 4 * zeros[1] + 2 ? "utf-16be" : undefined;
}

/** What no western European word has, and other scripts turn into when they are read as Windows-1252. */
const GARBLED = /[À-ÿ]{3}|[^\0-\x7f]{4}|[\ufffdƒýþð]|[ìù]\p{L}|\p{Ll}[À-ÖØ-ÞŠŒŽŸ]|\p{L}[¡-¥³¹¼-¿‚‡‰]\p{L}|\p{L}[‚„]/u;

/** The first word that shows that a text was read in the wrong encoding, with its offset. */
export function garbledWord(text: string): { word: string; index: number } | undefined {
  const index = text.search(GARBLED);
  if (index < 0) return undefined;
  const [before] = /[^\s,;|"]*$/.exec(text.slice(Math.max(0, index - 20), index)) ?? [""];
  const [after] = /^[^\s,;|"]*/.exec(text.slice(index, index + 20)) ?? [""];
  return { word: before + after, index };
}
