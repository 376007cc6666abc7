import type { SheetOptions, SheetRequest } from "../../compiler/sheets/request.ts";
import type { GameFolder } from "../folder.ts";
import { type Allowance, FILE_LIMITS } from "../limits.ts";
import { FileProblem, likelyMeant } from "../problem.ts";
import { decodeText, garbledWord, signatureOf, WESTERN } from "../text.ts";
import { titlesNamed } from "./columns.ts";
import type { Finding } from "./finding.ts";
import { type Grid, headerWith } from "./rows.ts";
import { type ReadSheet, tableOf } from "./table.ts";
import type { Tab } from "./xlsx.ts";

/** A CSV, or one tab of a workbook. */
export interface Page extends Grid {
  tab?: string;
}

/** Reads what a `file:` names: a CSV, a TSV, a workbook, or one tab of it, as in `cards.xlsx#Spells`. */
export async function readSheet(folder: GameFolder, request: SheetRequest, allowance: Allowance): Promise<ReadSheet> {
  const { path, options, typed } = request;
  const [page = { rows: [], findings: [] }, ...others] = withTitles(
    await readPages(folder, path, options, allowance),
    titlesNamed(options),
  );
  if (others.length === 0) return tableOf(page, request, allowance);
  throw new FileProblem(
    "which-tab",
    `This workbook has a table on each of these tabs: ${[page, ...others].map(({ tab }) => tab).join(", ")}.`,
    `Say which one is meant, as in "${typed.text}#${page.tab}".`,
  );
}

/** Tabs of notes and sums are passed over where another has one of these titles. */
export function withTitles(pages: Page[], titles: string[]): Page[] {
  const titled = pages.filter(({ rows }) => headerWith(rows, titles));
  return titled.length > 0 ? titled : pages;
}

/** The file of a path, and the tab that it may name. */
export function splitTab(path: string): [file: string, tab?: string] {
  const [, file = path, tab] = /^(.*?\.xls[xm])#(.+)$/i.exec(path) ?? [];
  return [file, tab];
}

export function sizeLimitOf(file: string): number {
  return /\.xls[xm]$/i.test(file) ? FILE_LIMITS.workbook : FILE_LIMITS.text;
}

/** The pages that a path may mean. A workbook is told by its content, since files get renamed to other endings. */
export async function readPages(
  folder: GameFolder,
  path: string,
  { encoding }: SheetOptions,
  allowance: Allowance,
): Promise<Page[]> {
  allowance.spend("files");
  const [file, wanted] = splitTab(path);
  const bytes = await folder.read(file, sizeLimitOf(file));
  const start = signatureOf(bytes, 4);
  if (start !== "PK\x03\x04" && start !== "\xd0\xcf\x11\xe0") return [await readText(bytes, file, encoding, allowance)];

  const { notXlsx, readTabs } = await import("./xlsx.ts");
  if (!start.startsWith("PK")) throw notXlsx();
  const tabs = await readTabs(bytes, allowance);
  const pages: Page[] = [];
  for (const tab of wanted === undefined ? tabs.filter(({ hidden }) => !hidden) : [namedTab(tabs, wanted)])
    pages.push({ tab: tab.name, rows: await tab.rows(), findings: [] });
  return pages.filter(({ rows }) => rows.length > 1);
}

async function readText(bytes: Uint8Array, file: string, encoding: string | undefined, allowance: Allowance) {
  allowance.spend("text", bytes.length);
  const { text, isUnicode } = decodeText(bytes, file, "Save it as CSV or xlsx.", encoding);
  const grid = (await import("./csv.ts")).readCsv(text, allowance);
  const garbled = isUnicode || encoding ? undefined : garbledWord(text);
  if (garbled) grid.findings.push(wrongEncoding(garbled.word));
  return grid;
}

function wrongEncoding(word: string): Finding {
  return {
    severity: "warning",
    code: "encoding",
    message: `This spreadsheet is not in UTF-8. It is read as ${WESTERN}, which gives "${word}".`,
    hint: "Save it as CSV UTF-8. Or name its `encoding`, such as windows-1250 for central Europe or shift_jis for Japan.",
    mend: { to: "read it as Cyrillic", options: { encoding: "windows-1251" } },
  };
}

function namedTab(tabs: Tab[], wanted: string): Tab {
  const spelled = (name: string): string => name.trim().toLowerCase();
  const tab = tabs.find(({ name }) => spelled(name) === spelled(wanted));
  if (tab) return tab;
  const names = tabs.map(({ name }) => name);
  const meant = likelyMeant(wanted, names);
  const hint = meant ? `Did you mean "${meant}"?` : `It has ${names.join(", ")}.`;
  throw new FileProblem("unknown-tab", `This workbook has no tab called "${wanted}".`, hint);
}
