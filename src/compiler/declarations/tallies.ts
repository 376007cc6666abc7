import { type Entry, tallyItems } from "../../rules/layout.ts";
import type { Constant, TallyType } from "../../rules/types.ts";
import { declarationScope, readAmount } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program } from "../program/program.ts";
import { respell } from "../remedies.ts";
import { checkLimit, fail } from "../report.ts";
import { isSlipFor, quote } from "../spelling.ts";
import { entries, isMapping, type Node, oneOrMany, positionOf, readInteger, sourceOf, Text } from "../yaml/nodes.ts";

// Fields of cards and cells that hold numbers by word.

type Written = [word: Text, amount: Node][];

/** What the words of a field are worth, if an `every` says so, as `rank: { A: 1, J: 10 }` does. */
export function worthsOf(program: Program, field: string): Map<string, number> | undefined {
  const axes = new Set(program.rows.map(({ spec }) => spec.every?.[field] as Node | undefined));
  const written = [...axes].flatMap((axis) => (isMapping(axis) ? entries(axis) : []));
  if (written.length === 0) return undefined;
  return new Map(written.map(([word, amount]) => [word.text, readNumber(program, amount)]));
}

/** One mapping makes the whole column numbers by word. Text such as `2 wood, 1 ore` does once the rules use it so. */
export function asTallies(
  program: Program,
  key: Text,
  nodes: Node[],
): [TallyType, (node: Node) => Constant] | undefined {
  const { literals, domains, inference } = program;
  if (!nodes.some(isMapping) && !inference.tallyFields.has(key.text)) {
    const isLikely = (node: Node): boolean =>
      node instanceof Text && /\d/.test(node.text) && /\p{L}/u.test(node.text) && split(node) !== undefined;
    if (nodes.some(isLikely)) program.tallyLike.add(key.text);
    return undefined;
  }
  const written = new Map(nodes.map((node) => [node, split(node) ?? failAsTally(key, node)]));
  const words = orderedWords(program, [...written.values()].flat());
  literals.declare(domains.listing(words));
  const read = (node: Node): Constant => {
    const pairs = (written.get(node) ?? []).map(
      ([word, amount]): Entry => [literals.id(word.text), readNumber(program, amount)],
    );
    const items = tallyItems(pairs);
    for (const item of items)
      checkLimit(positionOf(node), "This number is too large", Math.abs(item), FILE_LIMITS.number);
    return items;
  };
  return [{ is: "tally", words }, read];
}

function readNumber(program: Program, node: Node): number {
  const amount = readAmount(declarationScope(program), node, "This number", -FILE_LIMITS.number);
  checkLimit(positionOf(node), "This number is too large", amount, FILE_LIMITS.number);
  return amount;
}

const WORD = String.raw`(?<word>\p{L}[\p{L}\p{M}\p{N}_ ]*?)`;
const AMOUNT = String.raw`(?<amount>[+-]?\d+)`;
/** `2 wood`, `2x wood`, `wood: 2`, `wood 2`, `wood x2` and `wood`. */
const TERMS = [`${AMOUNT}(?: *[×*]| *x(?= ))? *${WORD}`, `${WORD}(?: *[:=×*] *| +x? *)${AMOUNT}`, WORD].map(
  (term) => new RegExp(`^${term}$`, "u"),
);

/** A mapping, a list, or text with commas, semicolons, plus signs or line breaks between its terms. */
function split(node: Node): Written | undefined {
  if (isMapping(node)) return entries(node);
  const written: Written = [];
  for (const item of oneOrMany(node)) {
    if (!(item instanceof Text)) return undefined;
    const terms = item.text.replace(/^\s*\{(.*)\}\s*$/s, "$1").split(/[,;\n]|(?<=\S)\s+\+\s/);
    for (const term of terms.map((text) => text.trim().replace(/\s+/g, " ")).filter((text) => !/^0?$/.test(text))) {
      const { word, amount = "1" } = TERMS.map((form) => form.exec(term)?.groups).find(Boolean) ?? {};
      if (word === undefined || word.split(" ").some((part) => readInteger(part) !== undefined)) return undefined;
      written.push([item.with(word), item.with(amount)]);
    }
  }
  return written;
}

function failAsTally(key: Text, node: Node): never {
  const message = `${quote(key.text)} holds numbers by word, and ${quote(sourceOf(node))} does not read as such.`;
  return fail(positionOf(node), "bad-value", message, "Write each number with its word: `2 wood, 1 ore`.");
}

/** Words that all name cards keep the cards' order. One that is nearly another, and rarer, is a slip. */
function orderedWords({ literals, report }: Program, written: Written): string[] {
  const uses = new Map<string, Text[]>();
  for (const [word] of written) if (!uses.get(word.text)?.push(word)) uses.set(word.text, [word]);
  const words = [...uses.keys()];
  if (written.length > 0)
    checkLimit(written[0][0].at, "There are too many different words", words.length, FILE_LIMITS.fields);
  for (const [word, [{ at }, ...more]] of uses) {
    const isLikelier = (other: string): boolean =>
      literals.kinds.has(other) || Number(uses.get(other)?.length) > more.length + 1;
    const meant = [...words, ...literals.kinds.keys()].find(
      (other) =>
        other !== word && isLikelier(other) && (other.toLowerCase() === word.toLowerCase() || isSlipFor(word, other)),
    );
    if (meant && !literals.kinds.has(word))
      report.warn(
        at,
        "unknown-name",
        `${quote(word)} makes a new word, but is very like ${quote(meant)}.`,
        respell(at, meant),
      );
  }
  const kindOf = (word: string): number => literals.kinds.get(word) ?? 0;
  return words.every(kindOf) ? words.sort((a, b) => kindOf(a) - kindOf(b)) : words;
}
