import type { ErrorObject } from "ajv";
import { respell } from "../remedies.ts";
import type { Report } from "../report.ts";
import { isSlipFor, NAME, quote } from "../spelling.ts";
import {
  deleteEntry,
  entries,
  isMapping,
  type Mapping,
  type Node,
  positionOf,
  readFlag,
  renameEntry,
  Text,
  visitNodes,
} from "../yaml/nodes.ts";
import { parseYaml } from "../yaml/parse.ts";
import { explain } from "./explain.ts";
import type { GameSpec } from "./game.ts";
import { itemBeside, type Site } from "./shapes.ts";
import { validate } from "./validator.ts";

const ROUNDS = 12;
const NAMES = new RegExp(NAME, "gu");

/**
 * Holds the file to the schema. What does not fit is reported, then respelled or cut out,
 * so that the later stages see only sound shapes and can report their faults in the same run.
 */
export function checkShape(root: Mapping, report: Report): GameSpec | undefined {
  respellCardKeys(root, report);
  const damaged = new WeakSet<object>();
  for (let round = 0; round < ROUNDS && !report.full; round++) {
    if (validate(toData(root))) return root as GameSpec;
    const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== "if");
    // An unknown key may be the missing one, misspelt.
    const unknown = new Set(
      errors.filter(({ keyword }) => keyword === "additionalProperties").map((e) => e.instancePath),
    );
    const faults = errors
      .filter(({ keyword, instancePath }) => keyword !== "required" || !unknown.has(instancePath))
      .map((error): [ErrorObject, Site] => [error, find(root, error.instancePath)]);
    // Nothing is cut out until the round ends, since an explanation may look at the item above.
    const cut = new Map<Node, Site>();
    for (const [error, site] of faults) {
      if (cut.has(site.node) || report.full) continue;
      const { fault, rename, drop, meant } = explain(error, site);
      if (error.keyword !== "required" || !(damaged.has(site.node) || isInNextStep(site, error.params.missingProperty)))
        report.error(...fault);
      if (isMapping(site.node) && rename) {
        renameEntry(site.node, ...rename);
      } else if (isMapping(site.parent) && meant) {
        site.parent[site.key] = new Text(meant, positionOf(site.node));
      } else if (isMapping(site.node) && drop) {
        for (const key of drop) cutOut(site.node, key, report);
        if (drop.some((key) => /^per\b/.test(key))) report.excused.add(site.key);
        damaged.add(site.node);
      } else if (site.parent) {
        // What is left of a declaration would mislead whoever uses it.
        if (site.key === "per" && site.outer) report.excused.add(site.outer.key);
        cut.set(site.node, site);
        damaged.add(site.parent);
      }
    }
    for (const { parent = [], node, key } of cut.values()) cutOut(parent, Array.isArray(parent) ? node : key, report);
  }
  return undefined;
}

/** Parses a game file. Where a slip can be mended in several ways, the one that best fits the schema is advised. */
export function parseGameFile(text: string, report: Report, file = report.file): Node | undefined {
  const countFaults = (root: Node): number => (validate(toData(root)) ? 0 : (validate.errors?.length ?? 0));
  return parseYaml(text, report, file, countFaults);
}

/** A key that was given a dash of its own is reported where it stands. */
function isInNextStep(site: Site, key: string): boolean {
  const next = itemBeside(site, 1);
  return isMapping(next) && Object.keys(next)[0] === key;
}

/** The value that an editor would see. */
function toData(node: Node): unknown {
  if (Array.isArray(node)) return node.map(toData);
  if (node instanceof Text) return node.isBlank ? null : (readFlag(node.text) ?? node.text);
  const data: Record<string, unknown> = Object.create(null);
  for (const key in node) data[key] = toData(node[key]);
  return data;
}

function find(root: Mapping, pointer: string): Site {
  let site: Site = { node: root, key: "" };
  for (const part of pointer.split("/").slice(1)) {
    const key = part.replaceAll("~1", "/").replaceAll("~0", "~");
    const parent = site.node as Mapping | Node[];
    site = Array.isArray(parent)
      ? { parent, node: parent[Number(key)], key: site.key, outer: site }
      : { parent, node: parent[key], key, outer: site };
  }
  return site;
}

function cutOut(parent: Mapping | Node[], part: Node | string, report: Report): void {
  const excuse = (text: string): void => {
    report.excused.add(text);
    for (const [name] of text.matchAll(NAMES)) report.excused.add(name);
  };
  const node = typeof part === "string" ? (parent as Mapping)[part] : part;
  if (!node) return;
  if (typeof part === "string") excuse(part);
  visitNodes(node, (inner, key) => {
    excuse(key);
    if (inner instanceof Text) excuse(inner.text);
  });
  if (Array.isArray(parent)) parent.splice(parent.indexOf(node), 1);
  else deleteEntry(parent, part as string);
}

const PLAIN_KEYS = ["name", "copies", "in"];
const NESTED_KEYS = ["list", "every", "state", "pick", "triggers", "modifiers"];

/** Any key of a card makes a field, so the schema would pass a slip in a built-in key. It is reported and mended. */
function respellCardKeys({ cards }: Mapping, report: Report): void {
  for (const [, group] of isMapping(cards) ? entries(cards) : []) {
    if (!isMapping(group)) continue;
    respellKeys(group, report);
    for (const row of Array.isArray(group.list) ? group.list : []) if (isMapping(row)) respellKeys(row, report);
  }
}

function respellKeys(card: Mapping, report: Report): void {
  for (const [key, node] of entries(card)) {
    const isSlip = (known: string): boolean =>
      !(known in card) && (isSlipFor(key.text, known) || key.text === `${known}s`);
    const meant = (node instanceof Text ? PLAIN_KEYS : NESTED_KEYS).find(isSlip);
    if (!meant) continue;
    report.error(key.at, "unknown-key", `A card has no key ${quote(key.text)}.`, respell(key.at, meant));
    renameEntry(card, key.text, meant);
  }
}
