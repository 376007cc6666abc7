import { normalizePath } from "../../compiler/paths.ts";
import type { LineColumn } from "../../rules/span.ts";
import type { Allowance } from "../limits.ts";
import { FileProblem } from "../problem.ts";
import { Archive, type XmlVisitor } from "./archive.ts";
import { cellPosition } from "./cell-name.ts";
import { DAYS_TO_1904, general, isoTime, type NumberFormat, numberFormat } from "./formats.ts";
import { RowCollector, type SheetRow } from "./rows.ts";

export interface Tab {
  name: string;
  hidden: boolean;
  rows(): Promise<SheetRow[]>;
}

/** What the cells of every tab refer to. */
interface Workbook {
  strings: string[];
  /** For each style, how it shows a number. */
  formats: NumberFormat[];
  /** What its dates need added, to count from 1900. */
  dayOffset: number;
  /** It asks to be worked out when it is opened, as one that a script wrote does. */
  isStale: boolean;
}

/** The tabs of an xlsx workbook (ECMA-376), each read only when it is asked for. */
export function readTabs(bytes: Uint8Array, allowance: Allowance): Promise<Tab[]> {
  return unlessDamaged(async () => {
    const archive = await Archive.open(bytes, allowance);
    const related = [...(await partsOf(archive, "")).values()];
    const main = related.find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
    if (!/^xl\/.*\.xml$/i.test(main) || !archive.has(main)) throw notXlsx();
    return listTabs(archive, main);
  });
}

export function notXlsx(): FileProblem {
  return new FileProblem(
    "not-a-spreadsheet",
    "This is an older or another kind of file than xlsx, or it has a password.",
    "Save it as .xlsx without a password, or as CSV.",
  );
}

async function unlessDamaged<Result>(read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    throw new FileProblem(
      "damaged-file",
      "This workbook is damaged.",
      "Open it in your spreadsheet and save it again.",
    );
  }
}

type Parts = Map<string | undefined, { type: string; path: string }>;

/** The parts that one refers to, by their ids. The archive itself is "". */
async function partsOf(archive: Archive, owner: string): Promise<Parts> {
  const folder = owner.slice(0, owner.lastIndexOf("/") + 1);
  const list = `${folder}_rels/${owner.slice(folder.length)}.rels`;
  const parts: Parts = new Map();
  if (!owner && !archive.has(list)) return parts;
  await archive.visit(list, {
    open(name, { Id, Type = "", Target = "" }): void {
      if (name !== "Relationship") return;
      const path = normalizePath(Target.startsWith("/") ? Target.slice(1) : folder + Target);
      parts.set(Id, { type: Type.slice(Type.lastIndexOf("/") + 1), path });
    },
  });
  return parts;
}

async function listTabs(archive: Archive, main: string): Promise<Tab[]> {
  const book: Workbook = { strings: [], formats: [], dayOffset: 0, isStale: false };
  const parts = await partsOf(archive, main);
  for (const { type, path } of parts.values()) {
    if (type === "sharedStrings" && archive.has(path)) await archive.visit(path, stringsVisitor(book.strings));
    if (type === "styles" && archive.has(path)) await archive.visit(path, stylesVisitor(book.formats));
  }
  const tabs: Tab[] = [];
  await archive.visit(main, {
    open(name, attributes): void {
      if (isTrue(attributes.date1904)) book.dayOffset = DAYS_TO_1904;
      if (isTrue(attributes.fullCalcOnLoad)) book.isStale = true;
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

function isTrue(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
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
  type: string;
  style: number;
  value?: string;
  hasFormula?: boolean;
}

async function readRows(archive: Archive, path: string, book: Workbook): Promise<SheetRow[]> {
  const collector = new RowCollector(archive.allowance);
  const inline: string[] = [];
  const strings = stringsVisitor(inline);
  const formulas: { at: LineColumn; value?: string }[] = [];
  let at = { line: 0, column: 0 };
  let cell: Cell = { type: "n", style: 0 };
  await archive.visit(path, {
    open(name, attributes): void {
      strings.open(name, attributes);
      // A row or a cell without a position follows the one before.
      if (name === "row") at = { line: Number(attributes.r) || at.line + 1, column: 0 };
      if (name === "c") {
        at = cellPosition(attributes.r) ?? { line: at.line, column: at.column + 1 };
        cell = { type: attributes.t ?? "n", style: Number(attributes.s ?? 0) };
      }
      if (name === "mergeCell") fillDown(collector, attributes.ref ?? "");
    },
    close(name, text): void {
      strings.close(name, text);
      if (name === "f") cell.hasFormula = true;
      if (name === "v") cell.value = text;
      if (name === "is") cell.value = inline.pop();
      if (name !== "c") return;
      const isUnsaved = cell.hasFormula && !cell.value && (cell.value === undefined || cell.type === "n");
      collector.set(at.line, at.column, isUnsaved ? "=" : cellText(cell, book));
      if (isUnsaved || cell.type === "e") collector.fail(at.line, at.column, isUnsaved ? "uncalculated" : "error");
      if (cell.hasFormula) formulas.push({ at, value: cell.value });
    },
  });
  // A script that cannot work out its formulas saves 0 for each.
  if (book.isStale && formulas.every(({ value }) => !value || value === "0"))
    for (const { at } of formulas) collector.fail(at.line, at.column, "uncalculated");
  return collector.rows();
}

/** A cell merged over several rows speaks for each of them. */
function fillDown(collector: RowCollector, range: string): void {
  const [from, to] = range.split(":").map(cellPosition);
  const text = from && collector.get(from.line, from.column);
  if (!text || !to) return;
  for (let line = from.line + 1; line <= to.line; line++) collector.set(line, from.column, text);
}

function cellText({ type, style, value }: Cell, book: Workbook): string {
  if (!value) return "";
  switch (type) {
    case "s":
      return book.strings[Number(value)] ?? "";
    case "b":
      return String(isTrue(value));
    case "d": {
      const days = isoTime(value);
      return days === undefined ? value.slice(0, 10) : (book.formats[style] ?? general)(days, 0);
    }
    case "n":
      return (book.formats[style] ?? general)(Number(value), book.dayOffset);
    default:
      return type === "str" ? unescaped(value) : value;
  }
}

/** Gathers the format of each cell style. One is parsed only when a cell has it. */
function stylesVisitor(formats: NumberFormat[]): XmlVisitor {
  const patterns = new Map<number, string | undefined>();
  const parsed = new Map<number, NumberFormat>();
  const formatOf = (id: number): NumberFormat => {
    const format = parsed.get(id) ?? numberFormat(id, patterns.get(id));
    parsed.set(id, format);
    return format;
  };
  let within = "";
  return {
    open(name, { numFmtId = "0", formatCode }): void {
      if (name === "numFmts" || name === "cellXfs") within = name;
      if (name === "numFmt" && within === "numFmts") patterns.set(Number(numFmtId), formatCode);
      if (name === "xf" && within === "cellXfs") formats.push((...given) => formatOf(Number(numFmtId))(...given));
    },
    close(name): void {
      if (name === within) within = "";
    },
  };
}
