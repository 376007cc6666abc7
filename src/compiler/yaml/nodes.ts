import { NOWHERE, type Range, type Span, span } from "../../rules/span.ts";
import { type Remedy, rewrite } from "../remedies.ts";
import type { YamlDraft } from "./draft.ts";
import { inQuotes, isPlain } from "./quoting.ts";

/** How a scalar stands in its file. */
interface Written {
  /** With its quotes, escapes and line breaks. */
  raw: string;
  /** Whether it is inside brackets or braces. Missing if it is no whole scalar of YAML. */
  inFlow?: boolean;
  /** The span between two offsets of `raw`. */
  locate(from: number, to: number): Span;
}

/** A scalar as it was typed. Whoever reads it decides whether it is a number, a word or an expression. */
export class Text {
  private offsets: [from: number, to: number][] | undefined;

  constructor(
    readonly text: string,
    readonly at: Span,
    readonly quoted = false,
    /** Missing for a cell, and for text that the compiler made. */
    private readonly written?: Written,
  ) {}

  /** A line that was typed by itself, as in the console. */
  static typed(text: string, file: string): Text {
    const locate = (from: number, to: number): Span =>
      span(file, { line: 1, column: from + 1 }, { line: 1, column: to + 1 });
    return new Text(text, locate(0, text.length), false, { raw: text, locate });
  }

  /** Other text in the same place. */
  with(text: string): Text {
    return new Text(text, this.at);
  }

  /** A part of the text, in its own place. */
  slice(from: number, to = this.text.length): Text {
    const raw = this.text.slice(from, to);
    const locate = (start: number, end: number): Span => this.locate(from + start, from + end);
    return new Text(raw, this.locate(from, to), false, { raw, locate });
  }

  get isBlank(): boolean {
    return this.text === "" && !this.quoted;
  }

  get raw(): string {
    return this.written?.raw ?? this.text;
  }

  get inFlow(): boolean {
    return this.written?.inFlow === true;
  }

  /** Advises other text between two offsets. If YAML would misread the result, all of it is put in quotes. */
  rewrite(from: number, to: number, text: string, say?: (text: string) => string): Remedy {
    const whole = this.text.slice(0, from) + text + this.text.slice(to);
    const fits = this.quoted ? !(NEEDS_ESCAPE[this.raw[0]]?.test(text) ?? false) : isPlain(whole, this.inFlow);
    if (fits || this.written?.inFlow === undefined) return rewrite(this.locate(from, to), text, say);
    return rewrite(this.at, inQuotes(whole));
  }

  /** Where the characters of `text` between two offsets were written. */
  locate(from: number, to = from): Span {
    const { at, written } = this;
    if (!written) return { ...at, id: `${at.id}/${from}-${to}`, within: [from, to] };
    if (written.raw === this.text) return written.locate(from, to);
    this.offsets ??= align(this.text, written.raw, this.quoted);
    const [start] = this.offsets[from];
    return written.locate(start, to > from ? this.offsets[to - 1][1] : start);
  }
}

const NEEDS_ESCAPE: Record<string, RegExp | undefined> = { '"': /["\\]/, "'": /'/ };

/** What stands for one character, by the mark that a scalar opens with. */
const CHARACTER: Record<string, RegExp> = { '"': /\\(?:x\w{2}|u\w{4}|U\w{8}|.)|./gs, "'": /''|./gs };
const ESCAPED_SPACE = /^\\(?:[\sfnrtv_LP]|[xuU]0*(?:9|[aAdD]|20|[aA]0)$)/;

/** For each offset of a scalar's `text`, and for its end, the stretch of `raw` that gave it. Spaces get no width. */
function align(text: string, raw: string, quoted: boolean): [from: number, to: number][] {
  let done = quoted ? (/^(?:["']|[|>].*)/.exec(raw)?.[0].length ?? 0) : 0;
  const pattern = (quoted && CHARACTER[raw[0]]) || /./gs;
  const offsets: [number, number][] = [];
  const skipSpaces = (): void => {
    while (/\s/.test(text[offsets.length] ?? "")) offsets.push([done, done]);
  };
  skipSpaces();
  pattern.lastIndex = done;
  for (const { 0: typed, index } of raw.matchAll(pattern)) {
    if (offsets.length >= text.length) break;
    const isEscape = typed.length > 1 && !ESCAPED_SPACE.test(typed);
    if (!isEscape && typed !== text[offsets.length]) continue;
    done = index + typed.length;
    offsets.push([index, done]);
    // Past U+FFFF, one escape gives two offsets.
    if (/^\\U(?!0000)/.test(typed)) offsets.push([index, done]);
    skipSpaces();
  }
  while (offsets.length <= text.length) offsets.push([done, done]);
  return offsets;
}

export type Node = Text | Node[] | Mapping;

export interface Mapping {
  [key: string]: Node;
}

/** The nodes that stand for a value of the schema's type `T`. */
export type Parsed<T> = unknown extends T
  ? Node
  : T extends string | number | boolean | null
    ? Text
    : T extends readonly (infer Item)[]
      ? Parsed<Item>[]
      : { [Key in keyof T]: Parsed<T[Key]> };

/** How a list or mapping stands in its file. */
interface Layout {
  draft: YamlDraft;
  /** It is in brackets or braces, or inside some. */
  isFlow: boolean;
}

/** Lists and mappings are plain arrays and objects, so all else about them is kept here. */
const collections = new WeakMap<object, { at: Span; layout?: Layout; keys?: Map<string, Text> }>();

export function makeList(items: Node[], at: Span, layout?: Layout): Node[] {
  collections.set(items, { at, layout });
  return items;
}

/** It has no prototype, so `constructor` and `__proto__` are keys like any other. */
export function makeMapping(at: Span, layout?: Layout): Mapping {
  const mapping: Mapping = Object.create(null);
  collections.set(mapping, { at, layout, keys: new Map() });
  return mapping;
}

export function setEntry(mapping: Mapping, key: Text, value: Node): void {
  mapping[key.text] = value;
  collections.get(mapping)?.keys?.set(key.text, key);
}

export function deleteEntry(mapping: Mapping, key: string): void {
  delete mapping[key];
  collections.get(mapping)?.keys?.delete(key);
}

export function renameEntry(mapping: Mapping, from: string, to: string): void {
  setEntry(mapping, keyOf(mapping, from).with(to), mapping[from]);
  deleteEntry(mapping, from);
}

export function isMapping<T>(node: T): node is Exclude<T, Text | unknown[] | undefined> {
  return typeof node === "object" && !(node instanceof Text) && !Array.isArray(node);
}

export function positionOf(node: object): Span {
  return node instanceof Text ? node.at : (collections.get(node)?.at ?? NOWHERE);
}

export function isFlow(collection: object): boolean {
  return collections.get(collection)?.layout?.isFlow === true;
}

/** The node as it was typed, or a range of the file that holds it. */
export function typedOf(node: Node, range: Range = positionOf(node)): string {
  return node instanceof Text ? node.raw : (collections.get(node)?.layout?.draft.read(range) ?? sourceOf(node));
}

export function keyOf(mapping: object, key: string): Text {
  return collections.get(mapping)?.keys?.get(key) ?? new Text(key, positionOf(mapping));
}

/** In the order of the file, which plain objects lose for keys that look like numbers. */
export function entries<T>(mapping: Record<string, T> | Text | undefined): [Text, T][] {
  if (!isMapping(mapping)) return [];
  return Array.from(collections.get(mapping)?.keys?.values() ?? [], (key) => [key, mapping[key.text]]);
}

export function oneOrMany<T>(node: T | T[] | undefined): T[] {
  if (node === undefined) return [];
  return Array.isArray(node) ? node : [node];
}

/** Calls `visit` on every node inside `node`, with the key that it stands under. */
export function visitNodes(node: Node, visit: (node: Node, key: string) => void, key = ""): void {
  visit(node, key);
  if (Array.isArray(node)) for (const item of node) visitNodes(item, visit, key);
  else if (isMapping(node)) for (const name in node) visitNodes(node[name], visit, name);
}

/** The node on one line, as a message shows it. */
export function sourceOf(node: Node): string {
  if (node instanceof Text) return node.text.trim().replace(/\s+/g, " ");
  if (Array.isArray(node)) return `[${node.map(sourceOf).join(", ")}]`;
  return `{ ${entries(node)
    .map(([key, value]) => `${key.text}: ${sourceOf(value)}`)
    .join(", ")} }`;
}

export function readFlag(text: string | undefined): boolean | undefined {
  if (/^(true|yes)$/i.test(text ?? "")) return true;
  return /^(false|no)$/i.test(text ?? "") ? false : undefined;
}

export function isOn(node: Text | undefined): boolean {
  return readFlag(node?.text) === true;
}

export function readInteger(text: string): number | undefined {
  return /^[+-]?\d+$/.test(text) ? Number(text) + 0 : undefined;
}
