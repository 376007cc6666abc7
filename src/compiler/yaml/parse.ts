import { Composer, type CST, type Document, Lexer, Parser, type YAMLError } from "yaml";
import { span, startOf } from "../../rules/span.ts";
import { FILE_LIMITS } from "../limits.ts";
import { failOverLimit, Report } from "../report.ts";
import { YamlDraft } from "./draft.ts";
import type { Node } from "./nodes.ts";
import { explainSyntax, MANY_FAULTS, quoteColors, type Trial } from "./slips.ts";
import { buildTree } from "./tree.ts";

/** Mending a slip means parsing again, so a long file has fewer of them mended in one run. */
const CHARACTERS_TO_REPARSE = 500_000;

/** Counts what is wrong with a tree, so that the likeliest of several ways to mend a slip can be chosen. */
type Judge = (root: Node) => number;

/** Reads YAML. A slip whose meaning is plain is reported and mended, so that the rest of the file is checked too. */
export function parseYaml(
  source: string,
  report: Report,
  file = report.file,
  judge: Judge = () => 0,
): Node | undefined {
  return report.attempt(() => {
    const { characters } = FILE_LIMITS;
    if (source.length > characters) failOverLimit(startOf(file), "The file has too many characters", characters);
    if (source.length > FILE_LIMITS.parts) countParts(source, file);
    const draft = new YamlDraft(file, source);
    quoteColors(draft, report);
    let budget = CHARACTERS_TO_REPARSE;
    const faultsOf: Trial = (text, line) => {
      if (budget <= 0) return Number.POSITIVE_INFINITY;
      budget -= text.length;
      return countFaults(text, line, judge);
    };
    for (let tries = 20; ; tries--) {
      draft.join();
      const document = parseDocument(draft);
      const error = firstError(document);
      if (!error) return buildTree(document, draft, report);
      if (!explainSyntax(error, draft, faultsOf, report) || tries < 1 || budget <= 0) return undefined;
    }
  });
}

function countFaults(text: string, line: number, judge: Judge): number {
  const [draft, report] = [new YamlDraft("", text), new Report("")];
  draft.join();
  const count = (): number => {
    const document = parseDocument(draft);
    const error = firstError(document);
    if (error) return draft.pointAt(error.pos[0]).line > line ? MANY_FAULTS : Number.POSITIVE_INFINITY;
    return judge(buildTree(document, draft, report)) + report.failures;
  };
  return report.attempt(count) ?? MANY_FAULTS;
}

/** Each part costs far more to parse than to count. */
function countParts(source: string, file: string): void {
  let [parts, line] = [0, 1];
  for (const lexeme of new Lexer().lex(source)) {
    if (lexeme.includes("\n")) line += lexeme.split("\n").length - 1;
    if (/^[^\s\p{Cc}:,#\]}]/u.test(lexeme) && ++parts > FILE_LIMITS.parts)
      failOverLimit(span(file, { line, column: 1 }), "The file has too many keys and values", FILE_LIMITS.parts);
  }
}

function firstError({ errors }: Document): YAMLError | undefined {
  return errors.toSorted((a, b) => a.pos[0] - b.pos[0])[0];
}

function parseDocument(draft: YamlDraft): Document.Parsed {
  const { text } = draft;
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > FILE_LIMITS.nesting) {
      failOverLimit(
        draft.locate(parser.offset),
        "Too many lists and mappings lie inside one another",
        FILE_LIMITS.nesting,
      );
    }
    // Past the first, stray tokens only cost time.
    if (tokens.at(-1)?.type === "error") break;
  }
  tokens.push(...parser.end());
  // Every scalar stays text. The library's own check of keys takes quadratic time.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const [document, second] = composer.compose(tokens, true, text.length);
  if (second?.contents && second.contents.range[1] > second.contents.range[0]) {
    const [start] = second.range;
    document.errors.push({ name: "YAMLParseError", code: "MULTIPLE_DOCS", message: "", pos: [start, start] });
  }
  return document;
}
