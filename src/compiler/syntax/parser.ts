import { NOWHERE, type Span } from "../../rules/span.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Hint } from "../remedies.ts";
import { fail, failOverLimit, Report } from "../report.ts";
import { isName, quote, verbatim } from "../spelling.ts";
import { Text } from "../yaml/nodes.ts";
import type { Ast, AstOf, Binary, Statement } from "./ast.ts";
import { describe, findHabit, Stuck } from "./slips.ts";
import { type Token, tokenize } from "./tokens.ts";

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

/** The compiler reads the same text again in each pass, and for each number of players. */
const parsed = new WeakMap<Text, Ast>();

export function parseExpression(node: Text, from = 0, to = node.text.length): Ast {
  const isWhole = from === 0 && to === node.text.length;
  const ast = (isWhole && parsed.get(node)) || parse(node, (parser) => parser.expression(), from, to);
  if (isWhole) parsed.set(node, ast);
  return ast;
}

/** `let x = 1`, or `x = 1` with `=`, `+=`, `-=` or `*=`. */
export function parseStatement(node: Text): Statement {
  return parse(node, (parser) => parser.statement());
}

/** How to make a statement of a text such as `coins++`, if one small edit does. */
export function remedyForStatement(node: Text): Hint | undefined {
  const parses = (text: string): Stuck | undefined => stuckAt(text, (parser) => parser.statement());
  const stuck = parses(node.text);
  return stuck && findHabit(node, stuck, parses);
}

/** `card in hand`. */
export function parseLoop(node: Text): { item: AstOf<"name">; list: Ast } {
  if (!/^\s*\S+\s+in\b/.test(node.text)) {
    const [, item = "item", list] = /^(?:(?:each|every|all) +)?(?:(\S+) +(?:in|of|from) +)?(.*)/s.exec(node.text) ?? [];
    const remedy = node.rewrite(
      0,
      node.text.length,
      `${item} in ${list}`,
      (text) => `Write ${verbatim(`for: ${text}`)}.`,
    );
    fail(node.at, "syntax", "`for` needs a name for the item, then `in`, then the list.", remedy);
  }
  return parse(node, (parser) => parser.loop());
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

type Rule<Result> = (parser: Parser) => Result;

/** Reads all between two offsets by one rule of the grammar. */
function parse<Result>(node: Text, rule: Rule<Result>, from = 0, to = node.text.length): Result {
  const { expressionLength } = FILE_LIMITS;
  if (to - from > expressionLength)
    failOverLimit(node.locate(from, to), "This expression is too long", expressionLength);
  try {
    return new Parser(node, from, to).whole(rule);
  } catch (stuck) {
    if (!(stuck instanceof Stuck)) throw stuck;
    const parses = (text: string): Stuck | undefined => stuckAt(text, rule, from, node.text.length - to);
    const [message, hint] = describe(node, stuck);
    const remedy = findHabit(node, stuck, parses);
    return fail(node.locate(stuck.next.start, stuck.next.end), "syntax", message, remedy ?? hint);
  }
}

/** Where a text that is only being tried does not fit the rule. Its first and last characters may be left out. */
function stuckAt(text: string, rule: Rule<unknown>, before = 0, after = 0): Stuck | undefined {
  const parser = new Parser(new Text(text, NOWHERE), before, text.length - after);
  try {
    // A text that passes a limit is no remedy either.
    return new Report("").attempt(() => parser.whole(rule)) ? undefined : new Stuck(END, undefined);
  } catch (stuck) {
    if (stuck instanceof Stuck) return stuck;
    throw stuck;
  }
}

const END: Token = { is: "end", text: "", start: 0, end: 0 };

class Parser {
  private readonly tokens: Token[];
  private position = 0;
  private depth = 0;
  /** How many `if`s, inside the nearest brackets, have had their `then` and not yet their `else`. */
  private awaitedElses = 0;

  constructor(
    private readonly node: Text,
    from: number,
    to: number,
  ) {
    this.tokens = tokenize(node.text, from, to);
  }

  whole<Result>(rule: Rule<Result>): Result {
    const result = rule(this);
    return this.next.is === "end" ? result : this.unexpected();
  }

  statement(): Statement {
    if (/^let\s+[^\s=+*-]/.test(this.node.text)) {
      this.take();
      const name = this.name();
      this.expect("=");
      return { is: "let", name, value: this.expression() };
    }
    const target = this.expression();
    const how = (["=", "+=", "-=", "*="] as const).find((mark) => this.accept(mark)) ?? this.unexpected();
    return { is: "assign", target, how, value: this.expression() };
  }

  loop(): { item: AstOf<"name">; list: Ast } {
    const item = this.name();
    this.expect("in");
    return { item, list: this.expression() };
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
      if (this.next.text === "else" && this.awaitedElses === 0) this.unexpected("one else");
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
    if (first.is === "mark" || first.is === "end" || (first.is === "number" && first.text.includes(".")))
      this.unexpected();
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

  private name(): AstOf<"name"> {
    const token = this.next.is === "name" ? this.take() : this.unexpected();
    return { is: "name", name: token.text, ...this.since(token) };
  }

  private take(): Token {
    return this.tokens[this.position++];
  }

  private accept(mark: string): boolean {
    const found = this.next.is === "mark" && this.next.text === mark;
    if (found) this.position++;
    return found;
  }

  private expect(mark: string): void {
    if (!this.accept(mark)) this.unexpected(mark);
  }

  private unexpected(wanted?: string): never {
    throw new Stuck(this.next, this.tokens[this.position - 1], wanted);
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
