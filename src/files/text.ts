import { FileProblem } from "./problem.ts";

/** Some Windows programs end a file with Ctrl-Z. */
const END_OF_FILE = "\u001a";

/** Text however an editor or a spreadsheet saved it, without a byte-order mark, and with `\n` for every line end. */
export function decodeText(bytes: Uint8Array, name: string, remedy: string): string {
  const text = decode(bytes);
  if (text.includes("\0")) throw new FileProblem("not-text", `"${name}" is not a plain text file.`, remedy);
  const lines = text
    .replace(/^\uFEFF+/, "")
    .replaceAll(END_OF_FILE, "")
    .split(/\r\r?\n|\r/);
  return withoutFence(lines.join("\n")).normalize("NFC");
}

/** Text copied from a chat or a web page may still be inside Markdown's fence. */
function withoutFence(text: string): string {
  return text.startsWith("```") ? text.replace(/^```\w*$/gm, "") : text;
}

/** A file's first bytes, one character each, by which to tell its type. */
export function signatureOf(bytes: Uint8Array, length: number): string {
  return String.fromCharCode(...bytes.subarray(0, length));
}

function decode(bytes: Uint8Array): string {
  try {
    const encoding = utf16Order(bytes) ?? (signatureOf(bytes, 3) === "\xef\xbb\xbf" ? "utf-8" : undefined);
    return new TextDecoder(encoding, { fatal: !encoding }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node read this as Latin-1, which loses curly quotes, dashes and the euro sign.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true }).replace(/[\x80-\x9f]/g, "\ufffd");
  }
}

/** Without a mark, UTF-16 shows in the zero halves of its commas, spaces and Latin letters. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  for (const [index, byte] of bytes.subarray(0, 1024).entries()) if (byte === 0) zeros[index % 2]++;
  if (zeros[1] > 4 * zeros[0] + 2) return "utf-16le";
  if (zeros[0] > 4 * zeros[1] + 2) return "utf-16be";
  return undefined;
}
