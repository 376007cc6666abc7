// A game's cards as tables, and the smallest edits of the file that change one cell or row.
import { isMap, isNode, isScalar, isSeq, type Node, type Pair, type YAMLMap } from "yaml";
import type { GameSource, Sheet } from "../compiler/index.ts";
import { fileAt, LIBRARY } from "../compiler/source.ts";
import { asScalar } from "../compiler/yaml/quoting.ts";
import type { Range } from "../rules/span.ts";
import { Lines } from "./places.ts";
import { parse } from "./scalars.ts";

/** A group of cards in a YAML file, or a spreadsheet. */
export interface CardGrid {
  file: string;
  /** Missing for a spreadsheet. */
  group?: string;
  columns: string[];
  /** Where each column stands in a spreadsheet, from 1. */
  positions?: number[];
  rows: CardRow[];
  /** Rows can be added and removed. */
  isList: boolean;
}

export interface CardRow {
  name: string;
  at: Range;
  /** By column. Steps and all else of several lines are `null`, and are edited as text. */
  cells: (string | null)[];
}

export type CardChange =
  | { do: "set"; row: number; column: string; text: string }
  | { do: "add"; name: string }
  | { do: "remove"; row: number };

export function cardGridsOf(source: GameSource): CardGrid[] {
  const included = Object.entries(source.includes ?? {}).filter(([path]) => !path.startsWith(LIBRARY));
  const files = [[source.file, source.text], ...included.map(([path, text]) => [fileAt(source, path), text])];
  return [
    ...files.flatMap(([file, text]) => groupsIn(text).flatMap((group) => tableOfGroup(file, new Lines(text), group))),
    ...Object.entries(source.sheets).map(([key, sheet]) => tableOfSheet(fileAt(source, sheet.path ?? key), sheet)),
  ];
}

interface Group {
  name: string;
  node: YAMLMap;
  /** Without a `list`, the group is its own one row. */
  rows: Node[];
}

function groupsIn(text: string): Group[] {
  const root = parse(text);
  const cards = isMap(root) ? root.get("cards") : undefined;
  return (isMap(cards) ? cards.items : []).flatMap(({ key, value: node }) => {
    const list = isMap(node) ? node.get("list") : undefined;
    if (!isMap(node) || (node.has("file") && !list)) return [];
    return { name: String(key), node, rows: isSeq(list) ? list.items.filter(isNode) : [node] };
  });
}

function tableOfGroup(file: string, lines: Lines, { name: group, node, rows }: Group): CardGrid {
  const pairsOf = (row: Node): [string, unknown][] =>
    isMap(row) ? row.items.map(({ key, value }) => [String(key), value]) : [["name", row]];
  const columns = [...new Set(["name", ...rows.flatMap((row) => pairsOf(row).map(([key]) => key))])];
  const cellOf = (value: unknown): string | null => {
    const typed = isScalar(value) ? String(value.value ?? "") : isNode(value) ? lines.text.slice(...endsOf(value)) : "";
    return typed.includes("\n") || (isNode(value) && !isScalar(value) && !("flow" in value && value.flow))
      ? null
      : typed;
  };
  const rowOf = (row: Node): CardRow => {
    const values = new Map(pairsOf(row));
    const cells = columns.map((column) => cellOf(values.get(column)));
    return { name: cells[0] || group, at: lines.rangeOf(...extentOf(lines.text, row)), cells };
  };
  return { file, group, columns, rows: rows.map(rowOf), isList: rows[0] !== node };
}

function tableOfSheet(file: string, { header, columns, rows }: Sheet): CardGrid {
  const name = Math.max(0, header.indexOf("name"));
  const rowOf = ({ line, cells }: Sheet["rows"][number]): CardRow => ({
    name: cells[name] ?? "",
    at: { line, column: 1, endLine: line, endColumn: Number.MAX_SAFE_INTEGER },
    cells: header.map((_, at) => cells[at] ?? ""),
  });
  return {
    file,
    columns: header,
    positions: columns ?? header.map((_, at) => at + 1),
    rows: rows.map(rowOf),
    isList: true,
  };
}

/** The text of the table's file with one change made. Comments and layout stay. */
export async function withCardChange(text: string, table: CardGrid, change: CardChange): Promise<string> {
  if (table.positions) return changedSheet(text, table, table.positions, change);
  const group = groupsIn(text).find(({ name }) => name === table.group);
  const row = change.do === "add" ? group?.rows.at(-1) : group?.rows[change.row];
  const list = group?.node.get("list");
  const isFlow = isSeq(list) && list.flow === true;
  const put = (from: number, to: number, typed: string): string => text.slice(0, from) + typed + text.slice(to);
  const added = change.do === "add" ? `{ name: ${asScalar(change.name, true)} }` : "";
  if (!row) return added && isSeq(list) ? put(...endsOf(list), `[${added}]`) : text;
  const [from, to] = extentOf(text, row);
  if (change.do === "set") return put(...cellEdit(text, row, change.column, change.text.trim()));
  if (isFlow) return added ? put(to, to, `, ${added}`) : put(...withComma(text, from, to), "");
  const [start, end] = [text.lastIndexOf("\n", text.lastIndexOf("-", from)) + 1, lineEnd(text, to)];
  if (added) return put(end, end, `\n${text.slice(start, text.indexOf("-", start))}- ${added}`);
  return put(start, end + 1, "");
}

async function changedSheet(text: string, table: CardGrid, positions: number[], change: CardChange): Promise<string> {
  const { withRow } = await import("../files/sheets/csv.ts");
  const line = change.do === "add" ? (table.rows.at(-1)?.at.line ?? 1) + 1 : table.rows[change.row].at.line;
  const [column, typed] =
    change.do === "set" ? [change.column, change.text] : ["name", "name" in change ? change.name : ""];
  const at = positions[Math.max(0, table.columns.indexOf(column))] - 1;
  return withRow(text, line, (cells) =>
    change.do === "remove" ? undefined : Object.assign([...cells], { [at]: typed }),
  );
}

function cellEdit(text: string, row: Node, column: string, typed: string): [from: number, to: number, text: string] {
  const inFlow = !isMap(row) || row.flow === true;
  const value = /^(\[.*\]|\{.*:.*\})$/.test(typed) ? typed : asScalar(typed, inFlow);
  const entry = `${asScalar(column, inFlow)}: ${value}`;
  const [from, to] = extentOf(text, row);
  if (!isMap(row)) return [from, to, column === "name" ? value : `{ name: ${asScalar(String(row), true)}, ${entry} }`];
  const pair = row.items.find(({ key }) => String(key) === column);
  const last = row.items.at(-1);
  if (!last) return [from, to, typed ? `{ ${entry} }` : "{}"];
  const [start, end] = extentOfPair(text, pair ?? last);
  if (pair && typed) return [start, end, entry];
  if (pair && inFlow) return [...withComma(text, start, end), ""];
  // The next key moves up, since this one may stand after the row's dash.
  if (pair && pair !== last) return [start, extentOfPair(text, row.items[row.items.indexOf(pair) + 1])[0], ""];
  if (pair) return start === from ? [start, end, "{}"] : [text.lastIndexOf("\n", start), lineEnd(text, end), ""];
  if (!typed) return [end, end, ""];
  const indent = " ".repeat(from - text.lastIndexOf("\n", from) - 1);
  return inFlow ? [end, end, `, ${entry}`] : [lineEnd(text, end), lineEnd(text, end), `\n${indent}${entry}`];
}

function endsOf({ range }: Node): [from: number, to: number] {
  return [range?.[0] ?? 0, range?.[1] ?? 0];
}

/** A block's range runs on over the blank lines and comments after it. */
function extentOf(text: string, node: Node): [from: number, to: number] {
  const [from, to] = endsOf(node);
  const last = (isMap(node) || isSeq(node)) && !node.flow ? node.items.at(-1) : undefined;
  if (!last) return [from, from + text.slice(from, to).trimEnd().length];
  return [from, (isNode(last) ? extentOf(text, last) : extentOfPair(text, last as Pair))[1]];
}

function extentOfPair(text: string, { key, value }: Pair): [from: number, to: number] {
  const [from, to] = endsOf(key as Node);
  return [from, isNode(value) ? extentOf(text, value)[1] : to];
}

function lineEnd(text: string, offset: number): number {
  return `${text}\n`.indexOf("\n", offset);
}

/** An item in brackets, with the comma that parts it from a neighbour. */
function withComma(text: string, from: number, to: number): [from: number, to: number] {
  const after = /^\s*,\s*/.exec(text.slice(to))?.[0].length;
  return after
    ? [from, to + after]
    : [from - (/,\s*$/.exec(text.slice(Math.max(0, from - 200), from))?.[0].length ?? 0), to];
}
