// The little of PNG that paper needs. A PDF holds pixels much as a PNG does, so most are never decoded.
import type { Size } from "../../present/board.ts";
import type { Press } from "../press.ts";

/** Rows of pixels with a byte for each channel. Each row begins with the number of its filter. */
export interface Rows extends Size {
  rows: Uint8Array;
  /** Grey, or red, green and blue. */
  colors: 1 | 3;
  hasAlpha: boolean;
}

export interface Png {
  /** Its rows as they are packed in the file. */
  packed: Uint8Array;
  /** Missing where it has a palette, a colour that is transparent, another depth, or is interlaced. */
  plain?: Rows;
}

const SIGNATURE_LENGTH = 8;
const HEADER_END = 33;
const LAST_FILTER = 4;
const SUB_FILTER = 1;
/** By a PNG's colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The chunk that says 11,811 pixels a metre, which is 300 an inch, with its checksum. */
const AT_300_DPI = [0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118];

/** Throws if its pixels are damaged, which decoders pass over in silence. */
export async function unpackPng(bytes: Uint8Array, press: Press): Promise<Png> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const [depth, colorType, , , isInterlaced] = bytes.subarray(24, 29);
  const chunks = chunksOf(bytes, view);
  const packed = joined(chunks.filter(({ type }) => type === "IDAT").map(({ data }) => data));

  const channels = CHANNELS[colorType];
  const stride = 1 + Math.ceil((width * channels * depth) / 8);
  const rows = await press.inflate(packed, (stride + 8) * height + 1024);
  const hasFilter = (_: unknown, row: number): boolean => rows[row * stride] <= LAST_FILTER;
  const isSound = rows.length >= stride * height && (isInterlaced || Array.from({ length: height }).every(hasFilter));
  if (!isSound) throw new RangeError("The rows are damaged.");
  if (depth !== 8 || colorType === 3 || isInterlaced || chunks.some(({ type }) => type === "tRNS")) return { packed };
  return { packed, plain: { width, height, rows, colors: channels > 2 ? 3 : 1, hasAlpha: channels % 2 === 0 } };
}

function chunksOf(bytes: Uint8Array, view: DataView): { type: string; data: Uint8Array }[] {
  const chunks = [];
  for (let at = SIGNATURE_LENGTH; at + 12 <= bytes.length && chunks.at(-1)?.type !== "IEND"; ) {
    const end = at + 8 + view.getUint32(at);
    chunks.push({ type: String.fromCharCode(...bytes.subarray(at + 4, at + 8)), data: bytes.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** A canvas's pixels as rows. Each is stored as its difference from the one before, which packs better. */
export function rowsOf({ width, height, data }: ImageData): Rows {
  const rows = new Uint8Array(data.length + height);
  for (let from = 0, to = 0; from < data.length; ) {
    rows[to++] = SUB_FILTER;
    for (let at = 0; at < width * 4; at++, from++) rows[to++] = at < 4 ? data[from] : data[from] - data[from - 4];
  }
  return { width, height, rows, colors: 3, hasAlpha: true };
}

/** A PDF keeps transparency apart. Filters work on each channel alone, so rows can be divided as they are. */
export function separateAlpha({ width, height, rows, colors }: Rows): { color: Uint8Array; alpha: Uint8Array } {
  const [color, alpha] = [new Uint8Array((width * colors + 1) * height), new Uint8Array((width + 1) * height)];
  for (let from = 0, toColor = 0, toAlpha = 0; toAlpha < alpha.length; ) {
    color[toColor++] = alpha[toAlpha++] = rows[from++];
    for (let pixel = 0; pixel < width; pixel++) {
      color[toColor++] = rows[from++];
      if (colors === 3) {
        color[toColor++] = rows[from++];
        color[toColor++] = rows[from++];
      }
      alpha[toAlpha++] = rows[from++];
    }
  }
  return { color, alpha };
}

/** A canvas writes no resolution, and a printer's service reads one. */
export function at300Dpi(png: Uint8Array): Uint8Array {
  return joined([png.subarray(0, HEADER_END), Uint8Array.from(AT_300_DPI), png.subarray(HEADER_END)]);
}
