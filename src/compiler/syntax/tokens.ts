import { isName, NAME } from "../spelling.ts";

export interface Token {
  is: "number" | "name" | "quoted" | "mark" | "end";
  text: string;
  start: number;
  end: number;
}

export const KEYWORDS = new Set(["if", "then", "else", "where", "until", "by", "as", "in", "has", "and", "or", "not"]);

const TOKEN = new RegExp(
  String.raw`\s*(?:(\d+(?:\.\d+)?)|(${NAME.source})|("[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’)|(\.\.|&&|\|\||<>|[=!]==|=[<>+]|=-(?= )|[=!<>+*/-]=|\S))`,
  "uy",
);

/** Any other mark means nothing, but is a token all the same, so that the parser can say so. */
export const MARKS = new Set("+ - * / % .. == != < <= > >= = += -= *= ( ) [ ] , .".split(" "));

/** The tokens of a text between two offsets. */
export function tokenize(whole: string, from: number, to: number): Token[] {
  const tokens: Token[] = [];
  const source = whole.slice(0, to);
  TOKEN.lastIndex = from;
  for (let match = TOKEN.exec(source); match; match = TOKEN.exec(source)) {
    const [, number, name, quoted, mark] = match;
    const text = number ?? name ?? quoted ?? mark;
    const end = TOKEN.lastIndex;
    const start = end - text.length;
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
