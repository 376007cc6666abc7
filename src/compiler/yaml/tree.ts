import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  type Pair,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Span } from "../../rules/span.ts";
import { FILE_LIMITS } from "../limits.ts";
import { type Remedy, rewrite } from "../remedies.ts";
import { fail, failOverLimit, type Report } from "../report.ts";
import { quote } from "../spelling.ts";
import type { YamlDraft } from "./draft.ts";
import { keyOf, type Mapping, makeList, makeMapping, type Node, readInteger, setEntry, Text } from "./nodes.ts";
import { inQuotes, PROSE_KEYS } from "./quoting.ts";

type Entry = Pair<ParsedNode, ParsedNode | null>;

const STANDARD_TAG = "tag:yaml.org,2002:";

/** Turns the library's document into our nodes, with aliases expanded, and catches what YAML accepts but misreads. */
export function buildTree(document: Document.Parsed, draft: YamlDraft, report: Report): Node {
  return new TreeBuilder(draft, report).build(document.contents, draft.locate(0), 0, false);
}

class TreeBuilder {
  private readonly anchors = new Map<string, ParsedNode>();
  /** The outermost alias that is being expanded. */
  private alias: Span | undefined;
  private aliased = 0;

  constructor(
    private readonly draft: YamlDraft,
    private readonly report: Report,
  ) {}

  build(node: ParsedNode | null, fallback: Span, depth: number, inFlow: boolean): Node {
    if (!node) return new Text("", fallback);
    const { alias } = this;
    const [start, end] = [node.range[0], this.endOf(node)];
    const at = this.draft.locate(start, end);
    if (alias) this.aliased += isScalar(node) ? end - start + 1 : 1;
    if (alias && this.aliased > FILE_LIMITS.aliased)
      failOverLimit(alias, "Aliases stand for too many characters", FILE_LIMITS.aliased);
    if (depth > FILE_LIMITS.nesting)
      failOverLimit(alias ?? at, "Too many lists and mappings lie inside one another", FILE_LIMITS.nesting);
    if (isAlias(node)) return this.expand(node.source, at, depth, inFlow);
    if (node.anchor && !alias) this.anchors.set(node.anchor, node);
    if (node.tag && !node.tag.startsWith(STANDARD_TAG)) this.refuseTag(node.tag, start, end);
    if (isScalar(node)) {
      const locate = (from: number, to: number): Span => this.draft.locate(start + from, start + to);
      const raw = this.draft.text.slice(start, end);
      return new Text(String(node.value ?? ""), at, node.type !== "PLAIN", { raw, locate, inFlow });
    }
    const isFlow = node.flow === true;
    if (isFlow) rejoinCalls(node.items as (ParsedNode | Entry)[]);
    if (isMap(node)) return this.buildMapping(node, makeMapping(at, { draft: this.draft, isFlow }), at, depth + 1);
    const items = (node as YAMLSeq.Parsed<ParsedNode>).items.map((item) => this.build(item, at, depth + 1, isFlow));
    return makeList(items, at, { draft: this.draft, isFlow });
  }

  private expand(name: string, at: Span, depth: number, inFlow: boolean): Node {
    const target = this.anchors.get(name);
    if (!target) fail(at, "syntax", `Nothing above is marked ${quote(`&${name}`)}.`, quoting(at, `*${name}`));
    const outer = this.alias;
    this.alias ??= at;
    const node = this.build(target, at, depth + 1, inFlow);
    this.alias = outer;
    return node;
  }

  private buildMapping({ items, flow = false }: YAMLMap.Parsed, mapping: Mapping, at: Span, depth: number): Mapping {
    for (let index = 0; index < items.length; index++) {
      const entry = items[index];
      const key = this.build(entry.key, at, depth, flow);
      if (!(key instanceof Text))
        fail(at, "syntax", "A key must be a plain name.", "If this is text, put it in quotes.");
      if (key.text === "<<") {
        const hint = "Write them out, or give them to the cards' group.";
        fail(key.at, "syntax", "YAML 1.2 does not merge keys with `<<`.", hint);
      }
      if (key.text in mapping) {
        const message = `${quote(key.text)} is given twice: it is on line ${keyOf(mapping, key.text).at.line} too.`;
        const hint = "Remove or rename one. If this starts a new step or row, put a dash before it.";
        this.report.error(key.at, "duplicate", message, hint);
        continue;
      }
      let last = index;
      while (this.isCutOff(entry, items[last + 1], flow)) last++;
      const value =
        last > index
          ? this.rejoin(key, items.slice(index, last + 1), flow)
          : this.build(entry.value, key.at, depth, flow);
      if (value instanceof Text && entry.value && PROSE_KEYS.has(key.text)) this.warnOfHash(value, entry.value);
      setEntry(mapping, key, isNull(key, value) ? new Text("", key.at) : value);
      index = last;
    }
    return mapping;
  }

  /** Whether `next` is really the rest of the entry's value: after a comma in braces, or in `{T}: add one`. */
  private isCutOff({ value }: Entry, next: Entry | undefined, inFlow: boolean): boolean {
    if (!next || !value) return false;
    if (inFlow) return !next.value && isScalar(value) && isScalar(next.key);
    return isMap(value) && value.flow === true && next.key.range[1] === value.range[1];
  }

  /** Reports a value that YAML has cut into several entries, and gives it whole. */
  private rejoin(key: Text, parts: Entry[], inFlow: boolean): Text {
    const [{ value }, { key: rest }] = parts;
    const last = parts[parts.length - 1];
    const [start, end] = [(value as ParsedNode).range[0], this.endOf(last.value ?? last.key)];
    const [at, typed] = [this.draft.locate(start, end), this.draft.text.slice(start, end)];
    if (!inFlow) {
      this.report.error(at, "syntax", "A value that opens with `{` is read as keys with values.", quoting(at, typed));
      return new Text(typed, at);
    }
    const cut = this.build(rest, at, 0, true) as Text;
    const [, name, gap, after] = /^([a-z_]+)(:|=| = | )(\S.*)/.exec(cut.text) ?? [];
    if (name && (gap === ":" || !PROSE_KEYS.has(key.text)) && !/^(and|or|not)$/.test(name))
      fail(cut.at, "syntax", "A key needs a colon and a space after it.", rewrite(cut.at, `${name}: ${after}`));
    const message = `Inside braces a comma ends the value, so ${quote(cut.text)} is cut off.`;
    const [remedy, meant] = remedyForComma(key.text, at, typed);
    this.report.error(at, "syntax", message, remedy);
    return new Text(meant, at);
  }

  private warnOfHash(value: Text, { range: [start, end] }: ParsedNode): void {
    const lost = value.quoted ? undefined : /^ ?#[^\s#].*/.exec(this.draft.text.slice(end, end + 2000))?.[0].trimEnd();
    if (!lost) return;
    const whole = this.draft.locate(start, end + lost.length);
    const remedy = rewrite(whole, inQuotes((value.text + lost).trim()), (text) => `To keep all of it, write ${text}`);
    const at = this.draft.locate(end, end + lost.length);
    this.report.warn(at, "comment", "A `#` starts a comment, so the text stops here.", remedy);
  }

  private refuseTag(tag: string, start: number, end: number): never {
    const from = Math.max(0, this.draft.text.lastIndexOf("!", start));
    const at = this.draft.locate(from, end);
    const typed = this.draft.text.slice(from, end);
    const isCondition = /\b(?:if|when|while|until): +$/.test(this.draft.text.slice(Math.max(0, from - 12), from));
    const remedy = isCondition ? rewrite(at, typed.replace(/^! */, "not ")) : quoting(at, typed);
    return fail(at, "syntax", `A value that opens with \`!\` is read as the tag ${quote(tag)}.`, remedy);
  }

  /** The library's range of a block takes in the comments and line breaks after it. */
  private endOf(node: ParsedNode): number {
    const last = isCollection(node) && !node.flow && node.items.at(-1);
    if (last) return this.endOf((isPair(last) ? (last.value ?? last.key) : last) as ParsedNode);
    let [start, end] = node.range;
    while (end > start && this.draft.text[end - 1] <= " ") end--;
    return end;
  }
}

function quoting(at: Span, typed: string): Remedy {
  return rewrite(at, inQuotes(typed), (text) => `If this is text, put it in quotes: ${text}`);
}

/** How to write a value with commas inside braces, and the text that it then is. */
function remedyForComma(key: string, at: Span, typed: string): [Remedy, meant: string] {
  const parts = typed.split(/ *, */);
  const write = (text: string): Remedy => rewrite(at, text, () => `Write ${key}: ${text}`);
  if (!PROSE_KEYS.has(key) && parts.every((part) => readInteger(part) !== undefined)) {
    const meant = /^\d{1,3}(,\d{3})+$/.test(typed) ? parts.join("") : parts.join(" or ");
    return [write(meant), meant];
  }
  const isList = !PROSE_KEYS.has(key) && parts.every((part) => /^[\p{L}\p{N}_]+$/u.test(part));
  return [write(isList ? `[${typed}]` : inQuotes(typed)), isList ? `[${typed}]` : typed];
}

/** YAML's ways to write nothing, other than in a name or a text. */
function isNull(key: Text, value: Node): boolean {
  if (!(value instanceof Text) || value.quoted) return false;
  return value.text === "" || (["~", "null"].includes(value.text) && !PROSE_KEYS.has(key.text));
}

/** In `[f(a, b), c]` and `{ run: f(a, b) }` it is plain that the first comma ends nothing. The items are changed. */
function rejoinCalls(items: (ParsedNode | Entry)[]): void {
  for (let first = 0; first < items.length; first++) {
    const item = items[first];
    // In a list, `run: f(a` is a mapping without braces.
    const entry = isPair(item) ? item : isMap(item) && item.items.length === 1 ? item.items[0] : undefined;
    const head = entry ? (entry.value ?? entry.key) : item;
    if (!isScalar(head) || openedBy(head) <= 0 || (isMap(item) && item.range[1] !== head.range[1])) continue;
    const parts: Scalar.Parsed[] = [head];
    let value: ParsedNode | null = null;
    let open = openedBy(head);
    while (open > 0 && !value) {
      const next = items[first + parts.length];
      const part = isPair(next) ? next.key : next;
      if (!isScalar(part)) break;
      value = isPair(next) ? next.value : null;
      parts.push(part);
      open += openedBy(part);
    }
    if (open > 0 || (value && entry?.value)) {
      first += Math.max(0, parts.length - 2);
      continue;
    }
    head.value = parts.map((part) => part.value).join(", ");
    head.range[1] = parts[parts.length - 1].range[1];
    if (isMap(item)) item.range[1] = head.range[1];
    if (entry && value) entry.value = value;
    items.splice(first + 1, parts.length - 1);
  }
}

/** How many more brackets it opens than it closes. */
function openedBy({ type, value }: Scalar): number {
  const text = String(value);
  return type === "PLAIN" && /[()]/.test(text) ? text.split("(").length - text.split(")").length : 0;
}
