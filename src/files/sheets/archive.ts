import { type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Parser } from "htmlparser2";
import type { Allowance } from "../limits.ts";
import { decodeText } from "../text.ts";

const DEEPEST = 50;

/** Names come without their namespace prefix, which differs from one program to the next. */
export interface XmlVisitor {
  open(name: string, attributes: Record<string, string | undefined>): void;
  /** `text` is what an element without children holds. */
  close?(name: string, text: string): void;
}

/** A zip of XML parts, each paid for before it is unpacked. */
export class Archive {
  private constructor(
    private readonly parts: Map<string, FileEntry>,
    readonly allowance: Allowance,
  ) {}

  static async open(bytes: Uint8Array, allowance: Allowance): Promise<Archive> {
    const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, strictness: "tolerant" });
    const parts = new Map<string, FileEntry>();
    for await (const entry of zip.getEntriesGenerator()) {
      allowance.spend("parts");
      if (!entry.directory) parts.set(entry.filename.toLowerCase().replaceAll("\\", "/"), entry);
    }
    return new Archive(parts, allowance);
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  async visit(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing`);
    // The library stops as soon as a part grows past the size that the zip claims for it.
    this.allowance.spend("unpacked", entry.uncompressedSize);
    this.allowance.spend("parts");
    const bytes = new Uint8Array(await entry.arrayBuffer());
    visitXml(decodeText(bytes, path, "Save the workbook again.").text, visitor, this.allowance);
  }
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
