import type { GameFolder } from "../folder.ts";
import { type Allowance, FILE_LIMITS } from "../limits.ts";
import { FileProblem, likelyMeant } from "../problem.ts";
import { decodeText, signatureOf } from "../text.ts";
import { readCsv } from "./csv.ts";
import { namedHeader, type SheetRow } from "./rows.ts";
import { type ReadSheet, tableOf } from "./table.ts";
import type { Tab } from "./xlsx.ts";

/** Reads what a `file:` names: a CSV, a TSV, a workbook, or one tab of it, as in `cards.xlsx#Spells`. */
export async function readSheet(folder: GameFolder, named: string, allowance: Allowance): Promise<ReadSheet> {
  allowance.spend("files");
  const [, file = named, tab] = /^(.*?\.xls[xm])#(.+)$/i.exec(named) ?? [];
  const bytes = await folder.read(file, /\.xls[xm]$/i.test(file) ? FILE_LIMITS.workbook : FILE_LIMITS.text);
  return tableOf(await readRows(bytes, file, tab, allowance), allowance);
}

/** Tells a workbook from text by its content, because files get renamed from one ending to another. */
async function readRows(
  bytes: Uint8Array,
  file: string,
  tab: string | undefined,
  allowance: Allowance,
): Promise<SheetRow[]> {
  const start = signatureOf(bytes, 4);
  if (start === "PK\x03\x04" || start === "\xd0\xcf\x11\xe0") {
    const { notXlsx, readTabs } = await import("./xlsx.ts");
    if (!start.startsWith("PK")) throw notXlsx();
    const tabs = readTabs(bytes, allowance);
    return tab === undefined ? onlyTable(tabs, file) : namedTab(tabs, tab).rows();
  }
  allowance.spend("text", bytes.length);
  return readCsv(decodeText(bytes, file, "Save it as CSV or xlsx."), allowance);
}

function namedTab(tabs: Tab[], wanted: string): Tab {
  const tab = tabs.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (tab) return tab;
  const names = tabs.map(({ name }) => name);
  const meant = likelyMeant(wanted, names);
  const hint = meant ? `Did you mean "${meant}"?` : `It has ${names.join(", ")}.`;
  throw new FileProblem("unknown-tab", `This workbook has no tab called "${wanted}".`, hint);
}

/** Tabs of notes and sums are passed over where another has a `name` column. */
function onlyTable(tabs: Tab[], file: string): SheetRow[] {
  const filled = tabs
    .filter(({ hidden }) => !hidden)
    .map((tab) => ({ name: tab.name, rows: tab.rows() }))
    .filter(({ rows }) => rows.length > 1);
  const named = filled.filter(({ rows }) => namedHeader(rows));
  const tables = named.length > 0 ? named : filled;
  if (tables.length <= 1) return tables[0]?.rows ?? [];
  throw new FileProblem(
    "which-tab",
    `This workbook has a table on each of these tabs: ${tables.map(({ name }) => name).join(", ")}.`,
    `Say which one is meant, as in "${file}#${tables[0].name}".`,
  );
}
