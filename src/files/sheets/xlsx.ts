import { normalizePath } from "../../compiler/paths.ts";
import type { Allowance } from "../limits.ts";
import { FileProblem } from "../problem.ts";
import { Archive, type XmlVisitor } from "./archive.ts";
import { cellPosition } from "./cell-name.ts";
import { UNCALCULATED } from "./cells.ts";
import { RowCollector, type SheetRow } from "./rows.ts";

export interface Tab {
  name: string;
  hidden: boolean;
  rows(): SheetRow[];
}

/** What the cells of every tab refer to. */
interface Workbook {
  strings: string[];
  /** For each style, how it shows a number. */
  formats: Format[];
  /** The day that dates count from, in milliseconds. */
  epoch: number;
}

/** The tabs of an xlsx workbook (ECMA-376), each read only when it is asked for. */
export function readTabs(bytes: Uint8Array, allowance: Allowance): Tab[] {
  return unlessDamaged(() => {
    const archive = new Archive(bytes, allowance);
    if (!archive.has("xl/workbook.xml")) throw notXlsx();
    return listTabs(archive);
  });
}

export function notXlsx(): FileProblem {
  return new FileProblem(
    "not-a-spreadsheet",
    "This is an older or another kind of file than xlsx, or it has a password.",
    "Save it as .xlsx without a password, or as CSV.",
  );
}

function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    throw new FileProblem(
      "damaged-file",
      "This workbook is damaged.",
      "Open it in your spreadsheet and save it again.",
    );
  }
}

function listTabs(archive: Archive): Tab[] {
  const book: Workbook = { strings: [], formats: [], epoch: Date.UTC(1899, 11, 30) };
  const parts = new Map<string | undefined, { type: string; path: string }>();
  archive.visit("xl/_rels/workbook.xml.rels", {
    open(name, { Id, Type = "", Target = "" }): void {
      if (name !== "Relationship") return;
      const path = normalizePath(Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`);
      parts.set(Id, { type: Type.slice(Type.lastIndexOf("/") + 1), path });
    },
  });
  for (const { type, path } of parts.values()) {
    if (type === "sharedStrings" && archive.has(path)) archive.visit(path, stringsVisitor(book.strings));
    if (type === "styles" && archive.has(path)) archive.visit(path, stylesVisitor(book.formats));
  }
  const tabs: Tab[] = [];
  archive.visit("xl/workbook.xml", {
    open(name, attributes): void {
      if (/^(1|true)$/.test(attributes.date1904 ?? "")) book.epoch = Date.UTC(1904, 0, 1);
      if (name !== "sheet") return;
      const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]);
      if (part?.type !== "worksheet") return;
      archive.allowance.spend("parts");
      tabs.push({
        name: attributes.name ?? "",
        hidden: /hidden/i.test(attributes.state ?? ""),
        rows: () => unlessDamaged(() => readRows(archive, part.path, book)),
      });
    },
  });
  return tabs;
}

/** Gathers each shared or inline string from its runs, leaving out guides to pronunciation. */
function stringsVisitor(strings: string[]): Required<XmlVisitor> {
  let runs = "";
  let isGuide = false;
  return {
    open(name): void {
      if (name === "rPh") isGuide = true;
    },
    close(name, text): void {
      if (name === "rPh") isGuide = false;
      if (name === "t" && !isGuide) runs += text;
      if (name !== "si" && name !== "is") return;
      strings.push(unescaped(runs));
      runs = "";
    },
  };
}

function unescaped(text: string): string {
  if (!/_x|[^ -~]/.test(text)) return text;
  return text
    .replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .normalize("NFC");
}

interface Cell {
  type?: string;
  style: number;
  value?: string;
  hasFormula?: boolean;
}

function readRows(archive: Archive, path: string, book: Workbook): SheetRow[] {
  const collector = new RowCollector(archive.allowance);
  const inline: string[] = [];
  const strings = stringsVisitor(inline);
  let at = { line: 0, column: 0 };
  let cell: Cell = { style: 0 };
  archive.visit(path, {
    open(name, attributes): void {
      strings.open(name, attributes);
      // A row or a cell without a position follows the one before.
      if (name === "row") at = { line: Number(attributes.r) || at.line + 1, column: 0 };
      if (name === "c") {
        at = cellPosition(attributes.r) ?? { line: at.line, column: at.column + 1 };
        cell = { type: attributes.t, style: Number(attributes.s ?? 0) };
      }
      if (name === "mergeCell") fillDown(collector, attributes.ref ?? "");
    },
    close(name, text): void {
      strings.close(name, text);
      if (name === "f") cell.hasFormula = true;
      if (name === "v") cell.value = text;
      if (name === "is") cell.value = inline.pop();
      if (name === "c") collector.set(at.line, at.column, cellText(cell, book));
    },
  });
  return collector.rows();
}

/** A cell merged over several rows speaks for each of them. */
function fillDown(collector: RowCollector, range: string): void {
  const [from, to] = range.split(":").map(cellPosition);
  const text = from && collector.get(from.line, from.column);
  if (!text || !to) return;
  for (let line = from.line + 1; line <= to.line; line++) collector.set(line, from.column, text);
}

function cellText({ type = "n", style, value, hasFormula }: Cell, book: Workbook): string {
  if (!value) return hasFormula && (value === undefined || type === "n") ? UNCALCULATED : "";
  switch (type) {
    case "s":
      return book.strings[Number(value)] ?? "";
    case "b":
      return String(value === "1");
    case "d":
      return value.slice(0, 10);
    case "n":
      return shownNumber(Number(value), book.formats[style], book.epoch);
    default:
      return type === "str" ? unescaped(value) : value;
  }
}

/** A workbook stores 11-12, 2:30 and 50% as numbers, and only their format tells what was typed. */
type Format = "date" | "time" | "percent" | "plain";

const DAY = 86_400_000;

/** The formats that ECMA-376 numbers itself. Those from 27 and from 50 are East Asian dates. */
const BUILT_IN: [from: number, to: number, Format][] = [
  [9, 10, "percent"],
  [14, 17, "date"],
  [18, 21, "time"],
  [22, 22, "date"],
  [27, 36, "date"],
  [45, 47, "time"],
  [50, 58, "date"],
];

/** Gathers the format of each cell style. */
function stylesVisitor(formats: Format[]): XmlVisitor {
  const custom = new Map<number, Format>();
  let isCellStyle = false;
  return {
    open(name, { numFmtId, formatCode = "" }): void {
      const id = Number(numFmtId);
      if (name === "numFmt") custom.set(id, formatOf(formatCode));
      if (name === "cellXfs") isCellStyle = true;
      if (name !== "xf" || !isCellStyle) return;
      formats.push(custom.get(id) ?? BUILT_IN.find(([from, to]) => id >= from && id <= to)?.[2] ?? "plain");
    },
    close(name): void {
      if (name === "cellXfs") isCellStyle = false;
    },
  };
}

function formatOf(code: string): Format {
  const marks = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/[dy]|mmm/i.test(marks)) return "date";
  if (/:(mm|ss)/i.test(marks)) return "time";
  return marks.includes("%") ? "percent" : "plain";
}

/** The number as a CSV of the same sheet would have it. `epoch` is the day that dates count from. */
function shownNumber(number: number, format: Format | undefined, epoch: number): string {
  // Spreadsheets show 15 digits, which hides the error in a result such as 2.9999999999999996.
  const rounded = (exact: number): string => String(Number(exact.toPrecision(15)));
  if (format === "date") return new Date(epoch + number * DAY).toJSON()?.slice(0, 10) ?? rounded(number);
  if (format === "percent") return `${rounded(number * 100)}%`;
  if (format !== "time") return rounded(number);
  const minutes = Math.round(number * 24 * 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}
