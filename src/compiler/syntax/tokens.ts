import { FILE_LIMITS } from "../limits.ts";
import { fail, failOverLimit } from "../report.ts";
import { isName, NAME, quote } from "../spelling.ts";
import type { Text } from "../yaml/nodes.ts";

export interface Token {
  is: "number" | "name" | "quoted" | "mark" | "end";
  text: string;
  start: number;
  end: number;
}

export const KEYWORDS = new Set(["if", "then", "else", "where", "until", "by", "as", "in", "has", "and", "or", "not"]);

const TOKEN = new RegExp(
  String.raw`\s*(?:(\d+(?:\.\d+)?)|(${NAME.source})|("[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)|(\.\.|&&|\|\||<>|=[<>+]|=-(?= )|[=!<>+*/-]=|\S))`,
  "uy",
);

const MARKS = new Set("+ - * / % .. == != < <= > >= = += -= ( ) [ ] , .".split(" "));
const REMEDIES = new Map([
  ...Object.entries({ "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", "<>": "!=", "≠": "!=" }),
  ...Object.entries({ "=>": ">=", "=<": "<=", "≥": ">=", "≤": "<=", "×": "*", "÷": "/", "–": "-", "−": "-" }),
  ...Object.entries({
    "=+": "+=",
    "=-": "-=",
    "*=": "x = x * 2",
    "/=": "x = x / 2",
    "?": "if a then b else c",
    $: "the name without it",
  }),
]);

/** The tokens of `node` between two offsets. */
export function tokenize(node: Text, from: number, to: number): Token[] {
  const { expressionLength } = FILE_LIMITS;
  if (to - from > expressionLength)
    failOverLimit(node.locate(from, to), "This expression is too long", expressionLength);
  const tokens: Token[] = [];
  const source = node.text.slice(0, to);
  TOKEN.lastIndex = from;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const [, number, name, quoted, mark] = match;
    const text = number ?? name ?? quoted ?? mark;
    const end = TOKEN.lastIndex;
    const start = end - text.length;
    if (number?.includes("."))
      fail(node.locate(start, end), "syntax", "Numbers are whole.", "Count in smaller units, or divide: `x * 3 / 2`.");
    if (mark && /["'“‘]/.test(mark))
      fail(node.locate(start, end), "syntax", "This quote is never closed.", "Add the closing quote.");
    if (mark && !MARKS.has(mark)) {
      const remedy = REMEDIES.get(mark);
      fail(
        node.locate(start, end),
        "syntax",
        `${quote(mark)} means nothing in an expression.`,
        remedy ? `Write ${quote(remedy)}.` : "If it is part of a name, put the name in quotes.",
      );
    }
    const is = number ? "number" : quoted ? "quoted" : name && !KEYWORDS.has(name) ? "name" : "mark";
    tokens.push({ is, text, start, end });
  }
  tokens.push({ is: "end", text: "", start: source.length, end: source.length });
  return tokens;
}

/** Whether an expression can spell this without quotes. */
export function isBareName(text: string): boolean {
  return isName(text) && !KEYWORDS.has(text);
}
