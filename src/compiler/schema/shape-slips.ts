import { endOf, type Span, span } from "../../rules/span.ts";
import { type Hint, type Remedy, rewrite } from "../remedies.ts";
import { alternatives, isName, quote, verbatim } from "../spelling.ts";
import {
  entries,
  isFlow,
  isMapping,
  keyOf,
  type Mapping,
  type Node,
  positionOf,
  sourceOf,
  Text,
  typedOf,
} from "../yaml/nodes.ts";
import { asScalar, inQuotes, PROSE_KEYS } from "../yaml/quoting.ts";
import { allows, holdsSteps, resolve, type Shape, type Site, VERBS } from "./shapes.ts";

/** Explains a single value, a list or a mapping that stands where one of the others belongs. */
export function wrongShape(site: Site, shape: Shape): [message: string, hint: Hint] {
  const { node, key, parent } = site;
  const subject = Array.isArray(parent) ? `An item of ${quote(key)}` : quote(key);
  if (node instanceof Text && node.isBlank)
    return [`${subject} is empty.`, `Fill it in, or remove it. ${shape.description ?? ""}`.trim()];
  const found = node instanceof Text ? quote(sourceOf(node)) : Array.isArray(node) ? "a list" : "keys with values";
  const isSingle = allows(shape, "string");
  if (allows(shape, "array") && (!isSingle || (holdsSteps(shape) && isStep(node))))
    return [`${subject} needs a list${holdsSteps(shape) ? " of steps" : ""}.`, forList(site, shape)];
  if (allows(shape, "object") && !isSingle)
    return [`${subject} needs keys with values, not ${found}.`, forMapping(site, shape)];
  return [`${subject} needs a single value, not ${found}.`, forSingleValue(site, shape)];
}

function isStep(node: Node): boolean {
  return node instanceof Text || Object.keys(node).some((key) => VERBS.has(key));
}

function forList(site: Site, shape: Shape): Hint {
  const { node, parent } = site;
  if (site.key === "list" && isMapping(parent) && node instanceof Text && /\.(csv|tsv|xlsx)$/i.test(node.text))
    return rewrite(
      keyOf(parent, "list").at,
      "file",
      () => `For a spreadsheet, write ${verbatim(`file: ${node.text}`)}.`,
    );
  const item = resolve(shape.items);
  const keys = holdsSteps(shape) ? [...VERBS.keys()] : Object.keys(item.properties ?? {});
  const fits = node instanceof Text ? allows(item, "string") : Object.keys(node).some((key) => keys.includes(key));
  if (!fits) {
    const example = item.required?.map((key) => `${key}: ...`).join(", ") ?? "...";
    return `Start each on a line of its own, with a dash: - ${item.required ? `{ ${example} }` : example}`;
  }
  const at = positionOf(node);
  // A first step whose dash lacks its space takes in all the others.
  const typed = node instanceof Text && holdsSteps(shape) ? node.raw.replace(/^ *- ?/gm, "") : typedOf(node);
  const say = (): string => `Start each on a line of its own, with a dash: - ${typed.split("\n")[0]}`;
  if (!isMapping(parent) || isFlow(parent)) return rewrite(at, `[${asFlow(node)}]`);
  const key = keyOf(parent, site.key).at;
  if (isMapping(node) && !isFlow(node)) return rewrite(at, `- ${typed.replaceAll("\n", "\n  ")}`, say);
  const isBare = node instanceof Text && !node.quoted;
  const items = isBare ? typed.split(holdsSteps(shape) ? /\n\s*/ : /(?:\n|,)\s*/) : [typed];
  return instead(site, items.map((text) => `\n${" ".repeat(key.column + 1)}- ${text}`).join(""), say);
}

function forMapping(site: Site, { properties, additionalProperties, description }: Shape): Hint {
  const { node } = site;
  if (Array.isArray(node) && node.length === 0) return rewrite(positionOf(node), "{}");
  const items = Array.isArray(node) ? node : [node];
  const isBareName = (item: Node): boolean =>
    !properties && item instanceof Text && isName(item.text) && allows(additionalProperties || {}, "null");
  const isEntries = (item: Node): boolean =>
    isMapping(item) && (properties ? Object.keys(item).every((key) => key in properties) : entries(item).length === 1);
  if (items.every((item) => isBareName(item) || isEntries(item))) {
    const lines = items.flatMap((item) => (isMapping(item) ? entriesAsFlow(item) : `${sourceOf(item)}:`));
    return instead(site, nested(site, lines), () => `Write each without a dash, on a line of its own: ${lines[0]}`);
  }
  if (!properties) return `Write each as \`name: ...\` on a line of its own, without a dash. ${description}`;

  const takesIt = ([, shape]: [string, Shape]): boolean =>
    node instanceof Text && isName(node.text)
      ? shape.enum?.includes(node.text) === true
      : holdsSteps(shape) && (Array.isArray(node) || sourceOf(node).includes("="));
  const [key] = Object.entries(properties).find(takesIt) ?? [];
  if (!key || !items.every(isStep)) return `Its keys are ${alternatives(Object.keys(properties))}.`;
  const entry = `${key}: ${holdsSteps(properties[key]) ? asFlow(items) : asFlow(node)}`;
  return instead(site, nested(site, [entry]), () => `Put it under \`${key}:\`.`);
}

const CONDITIONS = ["if", "when", "while", "until"];

function forSingleValue(site: Site, shape: Shape): Hint {
  const { node, key, parent } = site;
  const [at, typed] = [positionOf(node), typedOf(node)];
  if (PROSE_KEYS.has(key) && isMapping(parent)) {
    if (isFlow(node) || isFlow(parent))
      return rewrite(at, inQuotes(typed), (text) => `If it is text, put it in quotes: ${text}`);
    const indent = `\n${" ".repeat(keyOf(parent, key).at.column + 1)}`;
    const lines = typed.replaceAll(`\n${" ".repeat(at.column - 1)}`, indent);
    return instead(site, ` |${indent}${lines}`, () => `For text of several lines, write \`${key}: |\` above them.`);
  }
  if (key === "choose" && Array.isArray(node))
    return `To offer actions, write ${verbatim(`act: ${asFlow(node)}`)}. Otherwise give the pick a name here, and the list under \`from\`.`;
  const isBare = isMapping(node) && entries(node).every(([, value]) => value instanceof Text && value.isBlank);
  const items = Array.isArray(node) ? node : isBare ? entries(node).map(([name]) => name) : [];
  const texts = items.filter((item) => item instanceof Text).map(({ text }) => text);
  const write = (text: string): Remedy => {
    const scalar = asScalar(text, isFlow(parent ?? []));
    return instead(
      site,
      ` ${scalar}`,
      () => `Write ${verbatim(isMapping(parent) ? `${key}: ${scalar}` : `- ${scalar}`)}.`,
    );
  };
  if (texts.length > 0 && texts.length === items.length) {
    if (texts.length === 1) return write(texts[0]);
    if (allows(shape, "array")) return rewrite(at, asFlow(items));
    if (CONDITIONS.includes(key))
      return write(texts.map((text) => (/\b(or|where|else|if)\b/.test(text) ? `(${text})` : text)).join(" and "));
    if (isMapping(parent) && Array.isArray(site.outer?.parent)) return oneForEach(site, texts);
  }
  if (isMapping(node) && isMapping(parent) && VERBS.has(key))
    return `Write its value right after \`${key}:\`, and its other keys in line with ${quote(key)}. ${shape.description}`;
  return `Write one value here. ${shape.description ?? ""}`.trim();
}

/** Repeats the item of a list, such as a modifier, once for each value that one of its keys was given. */
function oneForEach({ node, key, parent = [], outer }: Site, values: string[]): Remedy {
  const [whole, value] = [positionOf(parent), positionOf(node)];
  const before = typedOf(parent, span(whole.file, whole, endOf(keyOf(parent, key).at)));
  const after = typedOf(parent, span(whole.file, endOf(value), endOf(whole)));
  const copies = values.map((text) => `${before}: ${asScalar(text, isFlow(parent))}${after}`);
  const list = outer?.parent ?? [];
  const text = copies.join(isFlow(list) ? ", " : `\n${" ".repeat(positionOf(list).column - 1)}- `);
  const shown = copies.map((copy) => `- ${copy.replaceAll(`\n${" ".repeat(whole.column - 1)}`, "\n  ")}`);
  return rewrite(whole, text, () => `Write one item of ${quote(outer?.key ?? "")} for each:\n${shown.join("\n")}`);
}

/** Puts `text`, which opens with a space or a line break, in place of all that follows the site's key and colon. */
function instead({ node, key, parent }: Site, text: string, say: () => string): Remedy {
  const at: Span = positionOf(node);
  if (!isMapping(parent)) return rewrite(at, text.trimStart(), say);
  return rewrite(span(at.file, endOf(keyOf(parent, key).at), endOf(at)), `:${text}`, say);
}

/** Entries as the value of the site's key: each on a line below it, or all in braces. */
function nested({ key, parent }: Site, lines: string[]): string {
  if (!isMapping(parent) || isFlow(parent)) return ` { ${lines.join(", ")} }`;
  return lines.map((line) => `\n${" ".repeat(keyOf(parent, key).at.column + 1)}${line}`).join("");
}

/** The node as YAML on one line, which is valid anywhere. */
function asFlow(node: Node): string {
  if (node instanceof Text) return node.isBlank ? "" : node.quoted ? inQuotes(node.text) : asScalar(node.text, true);
  return Array.isArray(node) ? `[${node.map(asFlow).join(", ")}]` : `{ ${entriesAsFlow(node).join(", ")} }`;
}

function entriesAsFlow(mapping: Record<string, Node>): string[] {
  return entries(mapping).map(([key, value]) => `${asFlow(key)}: ${asFlow(value)}`);
}

/** For a row that is written `Knight: { power: 3 }`. */
export function remedyForKeyedRow(row: Mapping): Hint | undefined {
  const [[key, fields] = [], other] = entries(row);
  if (!key || other || !isMapping(fields) || isFlow(row)) return undefined;
  const text = `{ ${[`name: ${asScalar(key.text, true)}`, ...entriesAsFlow(fields)].join(", ")} }`;
  return rewrite(span(key.at.file, key.at, endOf(positionOf(fields))), text);
}
