// The rules of a card as they are typed in one cell, without YAML's dashes and indents. They become the same nodes.
import { FILE_LIMITS } from "../limits.ts";
import { checkLimit, fail } from "../report.ts";
import { NAME, quote, verbatim } from "../spelling.ts";
import { keyOf, type Mapping, makeList, makeMapping, type Node, setEntry, type Text } from "../yaml/nodes.ts";
import { PROSE_KEYS } from "../yaml/quoting.ts";

const KEY = new RegExp(`^(${NAME.source}) *:`, "u");
const BEFORE_KEY = new RegExp(`,(?= *${NAME.source} *:)`, "gu");
const CALL = new RegExp(`^(?!(stop|cancel|break)$)${NAME.source}(\\.${NAME.source}| *\\(_*\\))?$`, "u");
/** What opens steps that take up the rest of the line. */
const HEADING = /(?<=^|; *)(if|for|each|repeat|while) [^:;]+:/;
const STEP_KEYS = new Set(["do", "then", "else"]);

/** `hurt(target, 3); move: this, to: grave`, or `if ready: study(1); else: stop`. */
export function readSteps(cell: Text, depth = 0): Node[] {
  checkLimit(cell.at, "Too many steps lie inside one another", depth, FILE_LIMITS.nesting);
  const steps = cut(cell, /\n(?!\s*else *:)/g).flatMap((line) => {
    const heading = HEADING.exec(surface(line));
    if (!heading) return cut(line, /[;\n]/g).map((step) => readStep(step, depth));
    return [...readSteps(line.slice(0, heading.index), depth), readBlock(line.slice(heading.index), heading, depth)];
  });
  return makeList(steps, cell.at);
}

function readBlock(line: Text, [heading, verb]: string[], depth: number): Mapping {
  const [key, body] = [line.slice(0, verb.length), line.slice(heading.length)];
  const otherwise = verb === "if" ? /[;\n]\s*else *:/.exec(surface(body)) : null;
  const block = mappingOf(line, [[key, trimmed(line.slice(verb.length, heading.length - 1))]]);
  setEntry(block, key.with(verb === "if" ? "then" : "do"), readSteps(body.slice(0, otherwise?.index), depth + 1));
  if (otherwise)
    setEntry(block, key.with("else"), readSteps(body.slice(otherwise.index + otherwise[0].length), depth + 1));
  return block;
}

function readStep(step: Text, depth: number): Node {
  if (CALL.test(surface(step))) return mappingOf(step, [[step.with("run"), step]]);
  return KEY.test(step.text) ? readPairs(step, depth) : step;
}

/** `move: target, to: grave`. */
function readPairs(text: Text, depth: number): Mapping {
  const pairs = mappingOf(text, []);
  for (const pair of cut(text, BEFORE_KEY)) {
    const [lead = "", name = ""] = KEY.exec(pair.text) ?? [];
    const key = pair.slice(0, name.length);
    if (name in pairs)
      fail(key.at, "duplicate", `${quote(name)} is given twice.`, "Put a semicolon between two steps.");
    setEntry(pairs, key, readValue(name, trimmed(pair.slice(lead.length)), depth));
  }
  return pairs;
}

function readValue(key: string, value: Text, depth: number): Node {
  const isIn = (marks: RegExp): boolean => marks.test(surface(value));
  const inner = (): Text => value.slice(1, value.text.length - 1);
  if (STEP_KEYS.has(key)) return readSteps(isIn(/^\[_*\]$/) ? inner() : value, depth + 1);
  if (PROSE_KEYS.has(key)) return isIn(/^["“]_*["”]$/) ? inner() : value;
  return isIn(/^\[_*\]$/) ? makeList(cut(inner(), /,/g), value.at) : value;
}

/** `target: foes; ally: allies, optional: true`. */
export function readPicks(cell: Text): Mapping {
  const picks = mappingOf(cell, []);
  for (const text of cut(cell, /[;\n]/g)) {
    const [, name] = KEY.exec(text.text) ?? misfit(text, "a pick", "target: foes");
    if (name in picks) fail(text.at, "duplicate", `Two picks are called ${quote(name)}.`, "Rename one.");
    const [first, ...others] = cut(text, BEFORE_KEY);
    const key = first.slice(0, name.length);
    const pick = mappingOf(text, [[key.with("from"), readPairs(first, 0)[name]]]);
    for (const other of others.map((pair) => readPairs(pair, 0)))
      for (const each in other) setEntry(pick, keyOf(other, each), other[each]);
    setEntry(picks, key, pick);
  }
  return picks;
}

/** `on turn_end if this in field: heal(1); study(1)`. Its steps go on until the next `on`. */
export function readTriggers(cell: Text): Node[] {
  const triggers = cut(cell, /[;\n](?=\s*on )/g).map((text) => {
    const colon = surface(text).indexOf(":");
    if (colon < 0 || !/^on +[^\s:]/.test(text.text))
      misfit(text, "a trigger", "on turn_end if this in field: life += 1");
    const steps = readSteps(text.slice(colon + 1));
    return mappingOf(text, [...clauses(text.slice(0, colon)), [text.with("do"), steps]]);
  });
  return makeList(triggers, cell.at);
}

/** `for ally in allies if this in field: ally.power += 1`, or only the change. */
export function readModifiers(cell: Text): Node[] {
  const modifiers = cut(cell, /[;\n]/g).map((text) => {
    const colon = surface(text).indexOf(":");
    if (colon < 0 ? !text.text.includes("=") : !/^(for|if) /.test(text.text))
      misfit(text, "a modifier", "for ally in allies if this in field: ally.power += 1");
    const change = trimmed(text.slice(colon + 1));
    return mappingOf(text, [...clauses(text.slice(0, Math.max(0, colon))), [text.with("change"), change]]);
  });
  return makeList(modifiers, cell.at);
}

/** The parts of a heading, each under the word that opens it. `if` comes last, and takes the rest. */
function clauses(heading: Text): [Text, Text][] {
  const words = [...surface(heading).matchAll(/^on(?= )|(?<=^|\s)(for|from|if)(?= )/g)];
  const condition = words.findIndex(([word]) => word === "if");
  return words.slice(0, condition < 0 ? undefined : condition + 1).map(({ 0: word, index }, at, all) => {
    const end = index + word.length;
    return [heading.slice(index, end), trimmed(heading.slice(end, all[at + 1]?.index))];
  });
}

function misfit({ text, at }: Text, what: string, example: string): never {
  const hint = `Write it like ${verbatim(example)}. If the column holds no rules, give it another field under \`columns\`.`;
  return fail(at, "syntax", `${quote(text)} is not ${what}.`, hint);
}

function mappingOf({ at }: Text, pairs: [Text, Node][]): Mapping {
  const mapping = makeMapping(at);
  for (const [key, value] of pairs) setEntry(mapping, key, value);
  return mapping;
}

/** The text with `_` for all that stands inside brackets or quotes, where no mark separates anything. */
function surface({ text }: Text): string {
  let depth = 0;
  const unquoted = text.replace(/"[^"]*"|“[^“”]*”/g, (quoted) => `"${"_".repeat(quoted.length - 2)}"`);
  return unquoted.replace(/./gs, (mark) => {
    if ("([{".includes(mark)) return depth++ > 0 ? "_" : mark;
    if (")]}".includes(mark) && depth > 0) depth--;
    return depth > 0 ? "_" : mark;
  });
}

/** The parts between the separators that stand outside brackets and quotes. Empty ones are left out. */
function cut(text: Text, separator: RegExp): Text[] {
  const ends = [...Array.from(surface(text).matchAll(separator), ({ index }) => index), text.text.length];
  return ends.map((end, at) => trimmed(text.slice((ends[at - 1] ?? -1) + 1, end))).filter(({ text }) => text !== "");
}

function trimmed(text: Text): Text {
  const start = text.text.length - text.text.trimStart().length;
  return text.slice(start, Math.max(start, text.text.trimEnd().length));
}
