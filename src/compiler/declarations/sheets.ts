import { cellSpan } from "../../rules/span.ts";
import type { Program } from "../program/program.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import { type Mapping, makeList, makeMapping, type Node, setEntry, Text } from "../yaml/nodes.ts";

const NESTED = new Set(["every", "state", "pick", "triggers", "modifiers", "list", "file"]);

/** The rows of the spreadsheet that `file` names, as if they stood in the game file. */
export function readSheet(program: Program, file: Text): Mapping[] {
  const { sheets } = program.source;
  if (!Object.hasOwn(sheets, file.text)) {
    fail(file.at, "unknown-name", `The spreadsheet ${quote(file.text)} is missing.`, "Put it in the game's folder.");
  }
  const { header, headerLine, rows, columns } = sheets[file.text];
  const path = program.source.file.replace(/[^/\\]*$/, "") + file.text;
  const cell = (text: string, line: number, index: number): Text =>
    new Text(text, cellSpan(path, line, columns?.[index] ?? index + 1, text));
  const keys = header.map((name, index) => cell(name, headerLine, index));
  const nested = keys.find(({ text }) => NESTED.has(text));
  if (nested)
    fail(
      nested.at,
      "bad-value",
      `A spreadsheet cannot hold ${quote(nested.text)}.`,
      "Rename the column, or put this key in the game file.",
    );
  return rows.map(({ line, cells }) => {
    const row = makeMapping(cellSpan(path, line, columns?.[0] ?? 1));
    for (const [index, key] of keys.entries()) {
      if (cells[index]) setEntry(row, key, readCell(key.text, cell(cells[index], line, index)));
    }
    return row;
  });
}

function readCell(key: string, node: Text): Node {
  const inner = ["name", "text", "symbol", "if", "copies"].includes(key)
    ? undefined
    : /^\[(.*)\]$/s.exec(node.text)?.[1];
  return inner === undefined ? node : splitText(node.slice(1, node.text.length - 1), /,/);
}

export function splitText(node: Text, separator: RegExp): Node[] {
  let end = 0;
  const parts = node.text.split(separator).flatMap((padded) => {
    const part = padded.trim();
    end = node.text.indexOf(part, end) + part.length;
    return part === "" ? [] : node.slice(end - part.length, end);
  });
  return makeList(parts, node.at);
}
