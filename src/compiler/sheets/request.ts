// What a `file:` asks for, read from the game file and written back as a remedy.
import type { Span } from "../../rules/span.ts";
import { pathFrom } from "../paths.ts";
import { entries, isMapping, type Mapping, type Node, oneOrMany, positionOf, Text } from "../yaml/nodes.ts";
import { asScalar } from "../yaml/quoting.ts";

const SINGLE = ["encoding", "locale", "titles", "pictures"] as const;
const LISTED = ["ignore", "as_typed"] as const;
const NAMED = ["columns", "keep", "skip"] as const;

/** How to read a spreadsheet. The schema says what each key means. */
export type SheetOptions = { [Key in (typeof SINGLE)[number]]?: string } & {
  [Key in (typeof LISTED)[number]]?: string[];
} & { [Key in (typeof NAMED)[number]]?: Record<string, string[]> };

export interface SheetRequest {
  /** What the source keeps the answer under. */
  key: string;
  /** From the game's folder. */
  path: string;
  /** The path as it was typed. */
  typed: Text;
  options: SheetOptions;
  /** All that follows `file:`. */
  at: Span;
  /** The keys of the group of cards that asks. Missing for a zone. */
  group?: string[];
}

/** `from` is the path of the file that asks. The holder may not have been held to the schema yet. */
export function requestOf(holder: Mapping, isGroup: boolean, from: string): SheetRequest | undefined {
  const { file } = holder;
  const typed = isMapping(file) ? file.path : file;
  if (!(typed instanceof Text) || typed.isBlank) return undefined;
  const path = pathFrom(from, typed.text);
  const options = isMapping(file) ? readOptions(file) : {};
  const key = Object.keys(options).length > 0 ? `${path} ${JSON.stringify(options)}` : path;
  return { key, path, typed, options, at: positionOf(file), ...(isGroup && { group: Object.keys(holder) }) };
}

function readOptions(file: Mapping): SheetOptions {
  const texts = (node: Node): string[] => oneOrMany(node).flatMap((item) => (item instanceof Text ? item.text : []));
  const options: SheetOptions = {};
  for (const key of SINGLE) if (file[key]) [options[key]] = texts(file[key]);
  for (const key of LISTED) if (file[key]) options[key] = texts(file[key]);
  for (const key of NAMED) {
    const node = file[key];
    if (isMapping(node))
      options[key] = Object.fromEntries(entries(node).map(([{ text }, list]) => [text, texts(list)]));
  }
  return options;
}

/** The options with more added to them. */
export function withOptions(options: SheetOptions, more: SheetOptions): SheetOptions {
  const both = { ...options, ...more };
  const union = (a: string[] = [], b: string[] = []): string[] => [...new Set([...a, ...b])];
  for (const key of LISTED) if (more[key]) both[key] = union(options[key], more[key]);
  if (more.columns) both.columns = { ...options.columns, ...more.columns };
  if (more.skip) {
    const skip = new Map(Object.entries(options.skip ?? {}));
    for (const [column, values] of Object.entries(more.skip)) skip.set(column, union(skip.get(column), values));
    both.skip = Object.fromEntries(skip);
  }
  return both;
}

/** The keys of a `file:` as YAML, one to a line. */
export function spellRequest(path: string, options: SheetOptions): string[] {
  const spell = (value: string | string[] | Record<string, string[]>): string => {
    if (typeof value === "string") return /^(~|null)$|[()]/.test(value) ? JSON.stringify(value) : asScalar(value, true);
    if (Array.isArray(value)) return value.length === 1 ? spell(value[0]) : `[${value.map(spell).join(", ")}]`;
    return `{ ${Object.entries(value).map(pair).join(", ")} }`;
  };
  const pair = ([key, value]: [string, Parameters<typeof spell>[0]]): string => `${spell(key)}: ${spell(value)}`;
  return Object.entries({ path, ...options }).map(pair);
}
