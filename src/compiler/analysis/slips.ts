import { constantItems } from "../../rules/operators.ts";
import { describeLine, endOf, type Span, span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { itemType } from "../../rules/types.ts";
import { allSteps, exprsIn } from "../../rules/walk.ts";
import { PROSE } from "../declarations/columns.ts";
import type { Program } from "../program/program.ts";
import { respell, rewrite } from "../remedies.ts";
import { textOf } from "../source.ts";
import { didYouMean, isSlipFor, NAME, quote, verbatim } from "../spelling.ts";
import { entries, isMapping, type Node, oneOrMany, Text, visitNodes } from "../yaml/nodes.ts";

/** Where a declaration is misspelt, each use would be an error. They become one, at the declaration. */
export function blameDeclarations({ spec, source, report }: Program): void {
  if (report.failures < 2) return;
  const unknown = report.diagnostics.filter(({ severity }) => severity === "error");
  for (const [name, at] of namesSpelledOnce(spec as Node)) {
    const uses = unknown.filter(({ fix }) => fix?.text === name);
    const [meant, ...others] = uses.map(
      ({ fix, file }) =>
        fix &&
        textOf(source, file)
          ?.split(/\r\n?|\n/)
          [fix.line - 1].slice(fix.column - 1, fix.endColumn - 1),
    );
    if (!meant || others.length === 0 || others.some((other) => other !== meant)) continue;
    report.withdraw(uses);
    const message = `This is called ${quote(name)}, but ${uses.length} places say ${quote(meant)}, from ${describeLine(uses[0], at.file)} on.`;
    report.error(at, "unknown-name", message, respell(at, meant));
  }
}

/** Where the turn never passes, a bare `hand` in the `flow` is the first player's every time. */
export function warnOfFirstPlayer({ rules, bareInFlow, report }: Program): void {
  if (!bareInFlow || rules.free || rules.seats.length < 2) return;
  if (allSteps(rules).some((step) => step.do === "turns" || step.do === "next")) return;
  const { name, at } = bareInFlow;
  const message = `This is always the first player's ${quote(name)}, because nothing passes the turn on.`;
  const hint = `For everyone's, put the step under \`each: players\`. If that one is meant, write ${verbatim(`active.${name}`)}.`;
  report.warn(at, "impossible", message, hint);
}

/** Comparing every rare word with every common one would take quadratic time. */
const MOST_COMMON_WORDS = 100;

/** Prices and other texts that differ in a number are meant to. */
const figuresOf = (word: string): string => word.replace(/\D/g, "");

/** A word that one card has and no rule reads, and that is nearly one that other cards have, is a slip. */
export function warnOfStrayWords({ rules, rows, cardMembers, report }: Program): void {
  let read: Set<string> | undefined;
  for (const { name, per, type, constants } of rules.fields) {
    if (per !== "kind" || !cardMembers.has(name) || itemType(type).is !== "word" || PROSE.has(name)) continue;
    const holders = new Map<string, number[]>();
    for (const [kind, constant] of constants.entries()) {
      for (const word of oneOrMany(constant ?? undefined).map((id) => rules.words[id - 1]))
        if (!holders.get(word)?.push(kind)) holders.set(word, [kind]);
    }
    if (![...holders.values()].some((kinds) => kinds.length === 1)) continue;
    read ??= wordsRead(rules);
    const isCommon = (word: string): boolean => read?.has(word) || holders.get(word)?.length !== 1;
    const common = [...holders.keys()].filter(isCommon).slice(0, MOST_COMMON_WORDS);
    for (const [word, [kind]] of holders) {
      const meant = isCommon(word)
        ? undefined
        : common.find((other) => figuresOf(other) === figuresOf(word) && isSlipFor(word, other));
      const node = oneOrMany(rows[kind].spec[name]).find((item) => item instanceof Text && item.text.includes(word));
      if (!meant || !(node instanceof Text) || node.quoted) continue;
      const message = `Only this card has the ${name} ${quote(word)}, which is very like ${quote(meant)}.`;
      const otherwise = node.at.within ? `add \`as_typed: ${name}\` under its \`file\`` : "put it in quotes";
      report.warn(node.at, "unknown-name", message, `${didYouMean(meant)} If not, ${otherwise}.`);
    }
  }
}

function wordsRead({ formulas, routines, actions, modifiers, words }: Rules): Set<string> {
  const read = new Set<string>();
  for (const expr of exprsIn([formulas, routines, actions, modifiers])) {
    if (expr.op === "constant" && itemType(expr.type).is === "word")
      for (const word of constantItems(expr.constant)) read.add(words[word - 1]);
  }
  return read;
}

const NAMES = new RegExp(NAME, "gu");
const PROSE_KEYS = new Set(["about", "rules", "text", "prompt"]);

/** The names that a file spells just once, outside its prose, with where. A slip is nearly always one of them. */
function namesSpelledOnce(root: Node): Map<string, Span> {
  const found = new Map<string, Span>();
  const repeated = new Set<string>();
  const count = (node: Text): void => {
    for (const { 0: name, index } of node.text.matchAll(NAMES)) {
      if (found.delete(name) || repeated.has(name)) repeated.add(name);
      else found.set(name, node.locate(index, index + name.length));
    }
  };
  visitNodes(root, (node, key) => {
    if (isMapping(node)) for (const [name] of entries(node)) count(name);
    else if (node instanceof Text && !PROSE_KEYS.has(key)) count(node);
  });
  return found;
}

const MESSAGES = new Set(["name", "about", "rules", "say", "ask", "pause", "prompt", "note"]);
const THOUSANDS = /(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])/g;

/**
 * `1,000` is two numbers. That is a slip where it is the whole of a field, or where the second starts with a zero:
 * elsewhere `100,200` may well be meant.
 */
export function warnOfThousands({ spec, source, rows, report }: Program): void {
  const warn = (at: Span, written: string): void => {
    const message = `The comma makes ${quote(written)} several numbers, not one.`;
    const say = (text: string): string => `Write ${verbatim(text)}. If a list is meant, put a space after each comma.`;
    report.warn(at, "bad-value", message, rewrite(at, written.replaceAll(",", ""), say));
  };
  const check = (node: Node, key: string, isField: boolean): void => {
    if (!(node instanceof Text) || !node.text.includes(",") || MESSAGES.has(key) || PROSE.has(key)) return;
    for (const { 0: written, index } of node.text.matchAll(THOUSANDS)) {
      if (written.includes(",0") || (isField && written === node.text))
        warn(node.locate(index, index + written.length), written);
    }
  };
  for (const row of rows) for (const key in row.spec) check(row.spec[key], key, true);
  if ([source.text, ...Object.values(source.includes ?? {})].every((text) => text.search(THOUSANDS) < 0)) return;
  visitNodes(spec as Node, (node, key) => {
    check(node, key, false);
    // In brackets, YAML has split the number already.
    for (const [index, item] of Array.isArray(node) ? node.slice(1).entries() : []) {
      const before = (node as Node[])[index];
      if (!(before instanceof Text && item instanceof Text) || item.at.column !== before.at.endColumn + 1) continue;
      const written = `${before.text},${item.text}`;
      if (/^\d{1,3},0\d\d$/.test(written)) warn(span(item.at.file, before.at, endOf(item.at)), written);
    }
  });
}
