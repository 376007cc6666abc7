import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Span } from "../../rules/span.ts";
import { FILE_LIMITS } from "../limits.ts";
import { fail, failOverLimit, type Report } from "../report.ts";
import { quote } from "../spelling.ts";
import type { Draft } from "./draft.ts";
import { keyOf, type Mapping, makeList, makeMapping, type Node, readInteger, setEntry, Text } from "./nodes.ts";

const PROSE_KEYS = new Set(["say", "text", "prompt", "note", "ask", "pause", "about", "name", "rules", "symbol"]);

const STANDARD_TAG = "tag:yaml.org,2002:";

/** Turns the library's document into our nodes, with aliases expanded, and catches what YAML accepts but misreads. */
export function buildTree(document: Document.Parsed, draft: Draft, report: Report): Node {
  const source = draft.text;
  const anchors = new Map<string, ParsedNode>();
  let alias: Span | undefined;
  let aliased = 0;

  function build(node: ParsedNode | null, fallback: Span, depth: number): Node {
    if (!node) return new Text("", fallback);
    const text = isScalar(node) ? buildText(String(node.value ?? ""), node) : undefined;
    const at = text?.at ?? draft.locate(node.range[0], endOf(node));
    if (alias) aliased += isScalar(node) ? node.range[1] - node.range[0] + 1 : 1;
    if (alias && aliased > FILE_LIMITS.aliased)
      failOverLimit(alias, "Aliases stand for too many characters", FILE_LIMITS.aliased);
    if (depth > FILE_LIMITS.nesting)
      failOverLimit(alias ?? at, "Too many lists and mappings lie inside one another", FILE_LIMITS.nesting);
    if (isAlias(node)) return expand(node.source, at, depth);
    if (node.anchor && !alias) anchors.set(node.anchor, node);
    if (node.tag && !node.tag.startsWith(STANDARD_TAG))
      fail(at, "syntax", "A value that opens with `!` is read as a tag.", "Write `not`, or put the text in quotes.");
    if (text) return text;
    if (isMap(node)) return buildMapping(node, at, depth);
    const { items: parsed, flow } = node as YAMLSeq.Parsed<ParsedNode>;
    const items = parsed.map((item) => build(item, at, depth + 1));
    return makeList(flow ? rejoinCalls(items, parsed) : items, at);
  }

  function expand(name: string, at: Span, depth: number): Node {
    const target = anchors.get(name);
    if (!target)
      fail(at, "syntax", `Nothing above is marked ${quote(`&${name}`)}.`, "If this is text, put it in quotes.");
    const outer = alias;
    alias ??= at;
    const node = build(target, at, depth + 1);
    alias = outer;
    return node;
  }

  /** The library's range of a block takes in the comments and line breaks after it. */
  function endOf(node: ParsedNode): number {
    const last = isCollection(node) && !node.flow && node.items.at(-1);
    if (last) return endOf((isPair(last) ? (last.value ?? last.key) : last) as ParsedNode);
    let [start, end] = node.range;
    while (end > start && source[end - 1] <= " ") end--;
    return end;
  }

  /** Text that stands from the start of one scalar to the end of another. */
  function buildText(text: string, first: ParsedNode, last = first): Text {
    const [start, end] = [first.range[0], endOf(last)];
    const quoted = first === last && isScalar(first) && first.type !== "PLAIN";
    const locate = (from: number, to: number): Span => draft.locate(start + from, start + to);
    return new Text(text, draft.locate(start, end), quoted, { raw: source.slice(start, end), locate });
  }

  /** In `[f(a, b), c]` it is plain that the first comma ends no item. */
  function rejoinCalls(items: Node[], parsed: ParsedNode[]): Node[] {
    const joined: Node[] = [];
    let [open, first] = [0, 0];
    for (const [index, item] of items.entries()) {
      const last = joined.at(-1);
      if (open > 0 && last instanceof Text && item instanceof Text) {
        joined[joined.length - 1] = buildText(`${last.text}, ${item.text}`, parsed[first], parsed[index]);
      } else {
        joined.push(item);
        first = index;
      }
      if (item instanceof Text && !item.quoted)
        open = Math.max(0, open + item.text.split("(").length - item.text.split(")").length);
    }
    return open > 0 ? items : joined;
  }

  function buildMapping(node: YAMLMap.Parsed, at: Span, depth: number): Mapping {
    const mapping = makeMapping(at);
    let previous: Text | undefined;
    for (const pair of node.items) {
      const key = build(pair.key, at, depth + 1);
      if (!(key instanceof Text))
        fail(at, "syntax", "A key must be a plain name.", "If this is text, put it in quotes.");
      if (key.text === "<<")
        fail(
          key.at,
          "syntax",
          "YAML 1.2 does not merge keys with `<<`.",
          "Write them out, or give them to the cards' group.",
        );
      const before = previous && mapping[previous.text];
      if (node.flow && !pair.value && previous && before instanceof Text) {
        setEntry(mapping, previous, rejoin(previous, before, key, report));
      } else if (key.text in mapping) {
        const first = keyOf(mapping, key.text).at.line;
        report.error(
          key.at,
          "duplicate",
          `${quote(key.text)} is given twice: it is on line ${first} too.`,
          "Remove or rename one. If this starts a new step or row, put a dash before it.",
        );
      } else {
        const value = build(pair.value, key.at, depth + 1);
        if (value instanceof Text && pair.value && PROSE_KEYS.has(key.text)) warnOfHash(value, pair.value.range[1]);
        setEntry(mapping, key, isNull(key, value) ? new Text("", key.at) : value);
        previous = key;
      }
    }
    return mapping;
  }

  function warnOfHash(value: Text, end: number): void {
    const lost = value.quoted ? undefined : /^ ?#[^\s#].*/.exec(source.slice(end, end + 200))?.[0];
    if (!lost) return;
    const whole = JSON.stringify((value.text + lost).trim());
    report.warn(
      draft.locate(end, end + lost.length),
      "comment",
      "A `#` starts a comment, so the text stops here.",
      `To keep all of it, write ${whole}`,
    );
  }

  return build(document.contents, draft.locate(0), 0);
}

/** YAML's ways to write nothing, other than in a name or a text. */
function isNull(key: Text, value: Node): boolean {
  if (!(value instanceof Text) || value.quoted) return false;
  return value.text === "" || (["~", "null"].includes(value.text) && !PROSE_KEYS.has(key.text));
}

/** Inside braces, YAML ends a value at a comma and takes the rest for a key. */
function rejoin(key: Text, start: Text, rest: Text, report: Report): Text {
  if (/^\w+:\S/.test(rest.text))
    fail(rest.at, "syntax", "A colon needs a space after it.", `Write ${rest.text.replace(":", ": ")}`);
  const joined = `${start.text}, ${rest.text}`;
  const numbers = joined.split(", ").every((part) => readInteger(part) !== undefined);
  const hint = numbers
    ? `Write ${key.text}: ${joined.replaceAll(",", " or")}`
    : `Put the value in quotes, or leave out the braces: ${key.text}: ${JSON.stringify(joined)}`;
  report.error(start.at, "syntax", `Inside braces a comma ends the value, so ${quote(rest.text)} is cut off.`, hint);
  return new Text(joined, start.at);
}
