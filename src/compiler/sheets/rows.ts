// Puts the rows of spreadsheets into a game file, as if they had been typed there.
import { cellSpan } from "../../rules/span.ts";
import { fail, type Report } from "../report.ts";
import { fileAt, type GameSource, type Sheet } from "../source.ts";
import { quote } from "../spelling.ts";
import {
  deleteEntry,
  entries,
  isMapping,
  keyOf,
  type Mapping,
  makeList,
  makeMapping,
  type Node,
  oneOrMany,
  positionOf,
  setEntry,
  Text,
} from "../yaml/nodes.ts";
import { RULE_COLUMNS } from "./cell-rules.ts";
import { requestOf, type SheetRequest } from "./request.ts";

/** The groups of cards and the zones that name a spreadsheet, each with the key that lists its rows. */
export function sheetHolders(root: Mapping): [holder: Mapping, rows: "list" | "cells"][] {
  const holdersIn = (section: Node): Mapping[] =>
    (isMapping(section) ? entries(section) : []).flatMap(([, node]) => (isMapping(node) && node.file ? [node] : []));
  return [
    ...holdersIn(root.cards).map((group): [Mapping, "list"] => [group, "list"]),
    ...holdersIn(root.zones).map((zone): [Mapping, "cells"] => [zone, "cells"]),
  ];
}

/** Replaces each `file:` of the file at `from` by its rows. Tells whether all could be had. */
export function insertSheets(root: Mapping, from: string, source: GameSource, report: Report): boolean {
  const inserted = sheetHolders(root).map(([holder, key]) => {
    const request = requestOf(holder, key === "list", from);
    const rows = request && report.attempt(() => readRows(source, request, holder));
    if (!rows) return false;
    const all = makeList([...oneOrMany(holder[key]), ...rows], positionOf(holder[key] ?? holder.file));
    setEntry(holder, keyOf(holder, "file").with(key), all);
    deleteEntry(holder, "file");
    return true;
  });
  return inserted.every(Boolean);
}

const NESTED = new Set(["every", "state", "list", "file"]);

function readRows(source: GameSource, { key, path, typed, group }: SheetRequest, holder: Mapping): Mapping[] {
  if (!Object.hasOwn(source.sheets, key)) {
    fail(typed.at, "unknown-name", `The spreadsheet ${quote(typed.text)} is missing.`, "Put it in the game's folder.");
  }
  const { header, headerLine, rows, columns, asTyped } = source.sheets[key];
  const file = fileAt(source, path);
  const cell = (text: string, line: number, index: number): Text =>
    new Text(text, cellSpan(file, line, columns?.[index] ?? index + 1, text), asTyped?.includes(header[index]));
  const keys = header.map((name, index) => cell(name, headerLine, index));
  const nested = keys.find(({ text }) => NESTED.has(text) || (!group && RULE_COLUMNS.has(text)));
  if (nested)
    fail(
      nested.at,
      "bad-value",
      `A spreadsheet cannot hold ${quote(nested.text)}.`,
      "Rename the column, or give it another field under `columns`. This key goes in the game file.",
    );
  return (group ? withRepeats(rows) : rows.map((row) => ({ ...row, times: 1 }))).map(({ line, cells, times }) => {
    const row = makeMapping(cellSpan(file, line, columns?.[0] ?? 1));
    for (const [index, key] of keys.entries()) {
      if (cells[index]) setEntry(row, key, readCell(key.text, cell(cells[index], line, index)));
    }
    const copies = row.copies ?? holder.copies;
    if (times > 1) {
      const amount = copies instanceof Text ? `${times} * (${copies.text})` : `${times}`;
      setEntry(row, cell("copies", line, 0), cell(amount, line, Math.max(0, header.indexOf("copies"))));
    }
    return row;
  });
}

/** Many lists have a row for each card that is to be printed. Rows that are alike are copies of one kind. */
function withRepeats(rows: Sheet["rows"]): (Sheet["rows"][number] & { times: number })[] {
  const kinds = new Map<string, Sheet["rows"][number] & { times: number }>();
  for (const row of rows) {
    const key = row.cells.join("\0");
    const kind = kinds.get(key) ?? { ...row, times: 0 };
    kinds.set(key, kind);
    kind.times++;
  }
  return [...kinds.values()];
}

function readCell(key: string, node: Text): Node {
  const inner =
    ["name", "text", "symbol", "if", "copies"].includes(key) || RULE_COLUMNS.has(key) || node.quoted
      ? undefined
      : /^\[(.*)\]$/s.exec(node.text)?.[1];
  return inner === undefined ? node : splitText(node.slice(1, node.text.length - 1), /,/);
}

export function splitText(node: Text, separator: RegExp): Text[] {
  let end = 0;
  const parts = node.text.split(separator).flatMap((padded) => {
    const part = padded.trim();
    end = node.text.indexOf(part, end) + part.length;
    return part === "" ? [] : node.slice(end - part.length, end);
  });
  return makeList(parts, node.at) as Text[];
}
