import type { Span } from "../../rules/span.ts";
import { FILE_LIMITS } from "../limits.ts";
import { fail, failOverLimit } from "../report.ts";
import { closest, didYouMean, isName, isSlipFor, quote } from "../spelling.ts";
import type { Text } from "../yaml/nodes.ts";
import type { Ast, AstOf, Binary, Statement } from "./ast.ts";
import { KEYWORDS, type Token, tokenize } from "./tokens.ts";

/** Loosest first. */
const LEVELS = [
  ["by"],
  ["else"],
  ["where", "until", "as"],
  ["or"],
  ["and"],
  ["not"],
  ["==", "!=", "<", "<=", ">", ">=", "in", "has"],
  [".."],
  ["+", "-"],
  ["*", "/", "%"],
];
const LEVEL = new Map(LEVELS.flatMap((marks, level) => marks.map((mark) => [mark, level])));
const levelOf = (mark: string): number => LEVEL.get(mark) ?? -1;

export function parseExpression(node: Text, from = 0, to = node.text.length): Ast {
  const parser = new Parser(node, from, to);
  return parser.finish(parser.expression());
}

/** `let x = 1`, or `x = 1` with `=`, `+=` or `-=`. */
export function parseStatement(node: Text): Statement {
  const parser = new Parser(node);
  if (/^let\s+[^\s=+-]/.test(node.text)) {
    parser.take();
    const name = parser.name();
    parser.expect("=");
    return { is: "let", name, value: parser.finish(parser.expression()) };
  }
  const target = parser.expression();
  const how = (["=", "+=", "-="] as const).find((mark) => parser.accept(mark)) ?? parser.unexpected();
  return { is: "assign", target, how, value: parser.finish(parser.expression()) };
}

/** `card in hand`. */
export function parseLoop(node: Text): { item: AstOf<"name">; list: Ast } {
  if (!/^\s*\S+\s+in\b/.test(node.text)) {
    fail(
      node.at,
      "syntax",
      "`for` needs a name for the item, then `in`, then the list.",
      `Write ${quote(`for: item in ${node.text}`)}.`,
    );
  }
  const parser = new Parser(node);
  const item = parser.name();
  parser.expect("in");
  return { item, list: parser.finish(parser.expression()) };
}

/** `name` or `name(a, b)`, from `offset` on. */
export function parseCall(node: Text, offset = 0): AstOf<"call"> {
  const ast = parseExpression(node, offset);
  if (ast.is === "name") return { ...ast, is: "call", nameAt: ast.at, args: [] };
  if (ast.is === "call" && !ast.of) return ast;
  return fail(
    ast.at,
    "syntax",
    `${quote(ast.source)} is not a name.`,
    "Write one word, then any arguments in brackets: `scored(points)`.",
  );
}

/** Like `parseCall`, where each argument is a name of its own. */
export function parseSignature(node: Text, offset = 0): { name: string; params: AstOf<"name">[] } {
  const { name, args } = parseCall(node, offset);
  const params = args.map((arg, index) => {
    if (arg.is !== "name")
      fail(
        arg.at,
        "syntax",
        `A parameter is a plain name, and ${quote(arg.source)} is not.`,
        "Name it here, and test it in an `if`.",
      );
    if (args.slice(0, index).some(({ source }) => source === arg.name))
      fail(arg.at, "duplicate", `Two parameters are called ${quote(arg.name)}.`, "Rename one.");
    return arg;
  });
  return { name, params };
}

class Parser {
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;
  /** How many `if`s, inside the nearest brackets, have had their `then` and not yet their `else`. */
  private awaitedElses = 0;

  constructor(
    private readonly node: Text,
    from = 0,
    to = node.text.length,
  ) {
    this.tokens = tokenize(node, from, to);
  }

  /** An expression whose operators bind at least as tightly as `level`. */
  expression(level = 0): Ast {
    const first = this.next;
    const outer = this.depth;
    this.descend();
    let left = this.operand();
    let item: AstOf<"name"> | undefined;
    while (this.next.is === "mark" && this.next.text !== "not" && levelOf(this.next.text) >= level) {
      this.descend();
      const operator = this.take().text;
      if (operator === "as") {
        item = this.name();
        if (!["where", "until", "by"].includes(this.next.text)) this.expect("where");
        if (levelOf(this.next.text) < level) this.unexpected();
      } else if (operator === "where" || operator === "until" || operator === "by") {
        const body = this.expression(levelOf(operator) + 1);
        left = { is: operator, list: left, item: item?.name, itemAt: item?.at, body, ...this.since(first) };
      } else {
        const right = this.expression(levelOf(operator) + (operator === "else" ? 0 : 1));
        left = { is: "binary", operator: operator as Binary, left, right, ...this.since(first) };
      }
    }
    if (this.next.text === "not" && this.tokens[this.position + 1].text === "in") {
      fail(this.here, "syntax", "`not` goes before the whole condition.", "Write `not (item in list)`.");
    }
    this.depth = outer;
    return left;
  }

  private operand(): Ast {
    const first = this.next;
    if (this.accept("not")) return { is: "not", of: this.expression(levelOf("not")), ...this.since(first) };
    if (this.accept("-")) return { is: "negative", of: this.expression(LEVELS.length), ...this.since(first) };
    if (this.accept("+")) return this.expression(LEVELS.length);
    if (this.accept("if")) {
      const condition = this.expression();
      this.expect("then");
      this.awaitedElses++;
      const then = this.expression(levelOf("else") + 1);
      this.awaitedElses--;
      this.expect("else");
      const otherwise = this.expression(levelOf("else") + 1);
      if (this.next.text === "else" && this.awaitedElses === 0) {
        const hint = "Put brackets round one: `then (a else b) else c`, or `then a else (b else c)`.";
        fail(this.here, "syntax", "This `if` has two `else`s, and either could be its own.", hint);
      }
      return { is: "if", condition, then, else: otherwise, ...this.since(first) };
    }
    let of = this.primary();
    for (; ; this.descend()) {
      if (this.accept(".")) {
        const nameAt = this.here;
        if (!isName(this.next.text) && this.next.is !== "quoted") this.unexpected();
        const name = unquote(this.take());
        of = this.accept("(")
          ? { is: "call", of, name, nameAt, args: this.listUpTo(")"), ...this.since(first) }
          : { is: "member", of, name, nameAt, ...this.since(first) };
      } else if (this.accept("[")) {
        const index = this.bracketed();
        this.expect("]");
        of = { is: "index", of, index, ...this.since(first) };
      } else return of;
    }
  }

  private primary(): Ast {
    const first = this.next;
    if (this.accept("[")) return { is: "list", items: this.listUpTo("]"), ...this.since(first) };
    if (this.accept("(")) {
      const inner = this.bracketed();
      this.expect(")");
      return inner;
    }
    if (first.is === "mark" || first.is === "end") this.unexpected();
    const name = unquote(this.take());
    if (first.is === "number") {
      if (Number(name) > FILE_LIMITS.number)
        failOverLimit(this.since(first).at, "This number is too large", FILE_LIMITS.number);
      return { is: "number", value: Number(name), ...this.since(first) };
    }
    if (first.is === "name" && this.accept("("))
      return { is: "call", name, nameAt: this.spanOf(first), args: this.listUpTo(")"), ...this.since(first) };
    return { is: first.is, name, ...this.since(first) };
  }

  private bracketed(): Ast {
    const outer = this.awaitedElses;
    this.awaitedElses = 0;
    const inner = this.expression();
    this.awaitedElses = outer;
    return inner;
  }

  private listUpTo(closer: string): Ast[] {
    const items: Ast[] = [];
    while (!this.accept(closer)) {
      if (items.length > 0 && !this.accept(",")) this.expect(closer);
      items.push(this.bracketed());
    }
    return items;
  }

  name(): AstOf<"name"> {
    const token = this.next.is === "name" ? this.take() : this.unexpected();
    return { is: "name", name: token.text, ...this.since(token) };
  }

  take(): Token {
    return this.tokens[this.position++];
  }

  accept(mark: string): boolean {
    const found = this.next.is === "mark" && this.next.text === mark;
    if (found) this.position++;
    return found;
  }

  expect(mark: string): void {
    if (this.accept(mark)) return;
    if (this.next.is !== "end" && this.next.text !== "==") this.unexpected(mark);
    fail(
      this.here,
      "syntax",
      `${quote(mark)} is missing here.`,
      mark === "else" ? "An `if` in an expression needs both: `if a then b else c`." : `Add ${quote(mark)}.`,
    );
  }

  finish(ast: Ast): Ast {
    return this.next.is === "end" ? ast : this.unexpected();
  }

  unexpected(wanted?: string): never {
    const { next, here } = this;
    const last = this.tokens[this.position - 1];
    if (next.is === "end")
      fail(
        here,
        "syntax",
        last ? `Something is missing after ${quote(last.text)}.` : "The expression is empty.",
        "Complete the expression.",
      );
    if (next.text === "=") fail(here, "syntax", "One `=` sets a value, and cannot compare.", "To compare, write `==`.");
    const message = `${quote(next.text)} does not fit here.`;
    if (last && this.spanOf(last).line < here.line && next.is === "name") {
      fail(here, "syntax", message, `If it starts a new step, give it a dash: - ${next.text} ...`);
    }
    const misspelt = [next, last].find((token) => token?.is === "name" && closest(token.text, KEYWORDS));
    const meant = misspelt && misspelt.text !== "is" && closest(misspelt.text, KEYWORDS);
    if (meant && (misspelt === next || isSlipFor(misspelt.text, meant)))
      fail(this.spanOf(misspelt), "syntax", `${quote(misspelt.text)} does not fit here.`, didYouMean(meant));
    if (last?.is === "name" && (next.is === "name" || next.is === "number")) {
      const hint =
        next.text === "is"
          ? `To compare, write \`==\`. To test a zone, write ${quote(`empty(${last.text})`)}.`
          : `Put an operator between the two, or a name with spaces in quotes: "${last.text} ${next.text}".`;
      fail(here, "syntax", message, hint);
    }
    return fail(
      here,
      "syntax",
      message,
      wanted ? `${quote(wanted)} should come next.` : "Look for a missing operator, value or bracket.",
    );
  }

  private descend(): void {
    const limit = FILE_LIMITS.expressionDepth;
    if (++this.depth > limit) failOverLimit(this.here, "Too many operators and brackets lie inside one another", limit);
  }

  private get next(): Token {
    return this.tokens[this.position];
  }

  private get here(): Span {
    return this.spanOf(this.next);
  }

  private spanOf({ start, end }: Token): Span {
    return this.node.locate(start, end);
  }

  private since({ start }: Token): Pick<Ast, "at" | "source"> {
    const { end } = this.tokens[this.position - 1];
    return { at: this.node.locate(start, end), source: this.node.text.slice(start, end) };
  }
}

function unquote({ is, text }: Token): string {
  return is === "quoted" ? text.slice(1, -1) : text;
}
