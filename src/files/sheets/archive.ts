import { Inflate } from "fflate";
import { Parser } from "htmlparser2";
import type { Allowance } from "../limits.ts";
import { decodeText } from "../text.ts";

const [END_RECORD, ZIP64_LOCATOR, ALL_ONES] = [0x06054b50, 0x07064b50, 0xffffffff];
/** How many bytes are unpacked at a time. They may grow a thousandfold. */
const STRIDE = 16_384;
const DEEPEST = 50;

/** Names come without their namespace prefix, which differs from one program to the next. */
export interface XmlVisitor {
  open(name: string, attributes: Record<string, string | undefined>): void;
  /** `text` is what an element without children holds. */
  close?(name: string, text: string): void;
}

/** A file in a zip. */
interface ZipEntry {
  packed: Uint8Array;
  isDeflated: boolean;
  /** What the zip claims that it unpacks to. */
  size: number;
}

/** A zip of XML parts. Libraries for zips unpack whatever they are given, and this keeps to a budget. */
export class Archive {
  private readonly parts: Map<string, ZipEntry>;

  constructor(
    bytes: Uint8Array,
    readonly allowance: Allowance,
  ) {
    this.parts = readDirectory(bytes, allowance);
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  visit(path: string, visitor: XmlVisitor): void {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing`);
    this.allowance.spend("unpacked", entry.size);
    this.allowance.spend("parts");
    const bytes = entry.isDeflated ? inflate(entry) : entry.packed.subarray(0, entry.size);
    visitXml(decodeText(bytes, path, "Save the workbook again."), visitor, this.allowance);
  }
}

/** Reads a zip's central directory (PKWARE's APPNOTE, 4.3). In a damaged one, a read falls outside and throws. */
function readDirectory(bytes: Uint8Array, allowance: Allowance): Map<string, ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (u32(end) !== END_RECORD) end--;
  // Some programs write ZIP64 however small the file is. Its numbers are read by their lower halves.
  const end64 = u32(end - 20) === ZIP64_LOCATOR && u32(end - 12);
  let [count, at] = end64 ? [u32(end64 + 32), u32(end64 + 48)] : [u16(end + 10), u32(end + 16)];
  allowance.spend("parts", count);

  const entries = new Map<string, ZipEntry>();
  for (; count > 0; count--) {
    const extras = at + 46 + u16(at + 28);
    const name = new TextDecoder().decode(bytes.subarray(at + 46, extras));
    // A number that is all ones stands for the next one in the extra field with the id 1.
    let wide = extras;
    while (wide < extras + u16(at + 30) && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    let taken = 0;
    const widened = (number: number): number => (number === ALL_ONES ? u32(wide + 4 + 8 * taken++) : number);
    const [size, length, header] = [u32(at + 24), u32(at + 20), u32(at + 42)].map(widened);
    const start = header + 30 + u16(header + 26) + u16(header + 28);
    const packed = bytes.subarray(start, start + length);
    entries.set(name.toLowerCase().replaceAll("\\", "/"), { packed, isDeflated: u16(at + 10) !== 0, size });
    at = extras + u16(at + 30) + u16(at + 32);
  }
  return entries;
}

/** Unpacks a little at a time, and throws as soon as there is more than the zip claimed. */
function inflate({ packed, size }: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += STRIDE) stream.push(packed.subarray(at, at + STRIDE));
  if (length < size) throw new Error("it is cut short");
  return bytes;
}

function visitXml(xml: string, visitor: XmlVisitor, allowance: Allowance): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let depth = 0;
  let text = "";
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (++depth > DEEPEST) throw new Error("it is nested too deeply");
        allowance.spend("elements");
        text = "";
        visitor.open(local(name), attributes);
      },
      ontext(more): void {
        text += more;
      },
      onclosetag(name): void {
        depth--;
        visitor.close?.(local(name), text);
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (depth > 0) throw new Error("it is cut short");
}
