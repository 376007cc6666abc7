import type { YAMLError } from "yaml";
import type { Point } from "../../rules/span.ts";
import { rewrite } from "../remedies.ts";
import type { Report } from "../report.ts";
import type { Draft } from "./draft.ts";

const BARE_COLOR = /(?<=\b(?:color|colour|back): +)#[0-9a-f]{3,8}(?= *(?:[,}]|$| #))/i;

/** YAML takes `color: #ff8800` for a comment. */
export function quoteColors(draft: Draft, report: Report): void {
  for (const [index, line] of draft.lines.entries()) {
    const color = line.includes(" #") && BARE_COLOR.exec(line);
    if (!color || /(^|\s)#/.test(line.slice(0, color.index))) continue;
    const at = draft.inLine(index + 1, color.index, color.index + color[0].length);
    const remedy = rewrite(at, `"${color[0]}"`, (text) => `Write it in quotes: ${text}`);
    report.error(at, "comment", "A `#` starts a comment, so this colour is lost.", remedy);
    draft.lines[index] = line.replace(BARE_COLOR, '"$&"');
  }
}

const KEY_AND_VALUE = /^( *(?:- +)*[\p{L}\p{N}_]+(?:\([^():]*\))?: +| *(?:- +)+(?=[["']))(\S.*)$/u;
const BARE_STEP = /^ *(let +)?[\p{L}_][^:#]*?[^=!<>:#]=[^=]/u;

/** Reports a YAML error in plain words. Where it is plain what was meant, mends the draft and says so. */
export function explainSyntax(error: YAMLError, draft: Draft, report: Report): boolean {
  const { lines } = draft;
  const at = draft.pointAt(error.pos[0]);
  const line = lines[at.line - 1] ?? "";
  const tabbed = [at.line - 1, at.line].find((index) => /^ *\t/.test(lines[index] ?? ""));
  if (tabbed !== undefined) {
    const tab = draft.inLine(tabbed + 1, lines[tabbed].indexOf("\t"));
    report.error(tab, "syntax", "This line is indented with a tab.", "Indent with spaces, two for each level.");
    return false;
  }
  const [, key, rest] = KEY_AND_VALUE.exec(line) ?? [];
  const value = rest?.replace(/ # .*$/, "").trimEnd();
  const reason = value && at.column > key.length && whyQuote(value);
  if (reason) {
    const quoted = value.includes('"') ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value);
    const where = draft.inLine(at.line, key.length, key.length + value.length);
    report.error(
      where,
      "syntax",
      reason,
      rewrite(where, quoted, (text) => `Put all of it in quotes: ${text}`),
    );
    lines[at.line - 1] = key + quoted + rest.slice(value.length);
    return true;
  }
  report.error(...describe(error, at, draft));
  return false;
}

function whyQuote(value: string): string | undefined {
  if (/^\[.*\] *[^\s\],]/.test(value)) return "A value that opens with `[` is read as a list, and must end at its `]`.";
  if (/^\{[^:]*\} *[^\s},]/.test(value)) return "A value cannot open with `{`. In a message, `$name` is filled in.";
  if (/^("[^"]*"|'[^']*') *[^\s'"]/.test(value))
    return "A value that opens with a quote must end at its closing quote.";
  if (/^[@`%,*]|^[>|] *[^\s\d+-]/.test(value)) return `A value cannot open with ${value[0]} unless it is in quotes.`;
  if (/^[^[{"'].*:( |$)/.test(value)) return "A colon inside text is read as the start of another key.";
  return undefined;
}

function describe(error: YAMLError, at: Point, draft: Draft): Parameters<Report["error"]> {
  const { lines } = draft;
  const line = lines[at.line - 1] ?? "";
  const say = (message: string, hint: string, where = at): Parameters<Report["error"]> => [
    draft.inLine(where.line, where.column - 1),
    "syntax",
    message,
    hint,
  ];
  if (error.code === "MULTIPLE_DOCS")
    return say("A file holds one game, and `---` starts another.", "Remove this line.");
  if (error.code === "BAD_DQ_ESCAPE")
    return say("In double quotes, `\\` starts an escape.", "Write `\\\\`, or use single quotes.");
  const closer = /(?:end with a|closing) ([\]}"'])/.exec(error.message)?.[1];
  if (closer)
    return say(`The closing ${closer} is missing.`, `Add ${closer} where this ends.`, findOpener(closer, at, lines));
  if (BARE_STEP.test(line)) return say("This step has no dash.", `Start each step with one: - ${line.trim()}`);
  if (/^[ -]*[\p{L}_]+:\S/u.test(line))
    return say("A colon needs a space after it.", `Write ${line.trim().replace(":", ": ")}`);
  // The library notices this one only at the next line that has its space.
  const cramped = [at.line, at.line - 1].find((number) => /^ *-[^\s\d-]/.test(lines[number - 1] ?? ""));
  if (cramped) {
    const text = lines[cramped - 1];
    return say("A dash needs a space after it.", `Write ${text.trim().replace("-", "- ")}`, {
      line: cramped,
      column: text.indexOf("-") + 1,
    });
  }
  if (/^[ -]*[\p{L}_][^:]*$/u.test(line) && /IMPLICIT_KEY|MISSING_CHAR/.test(error.code)) {
    return say("This line has no colon.", "Write a key, a colon and a space, then its value.");
  }
  if (/flow|Missing ,/i.test(error.message)) {
    return say(
      "The brackets, braces and commas here do not match up.",
      "Put commas between items, and text that holds any of , : [ ] { } in quotes.",
    );
  }
  const spilled = error.code === "BLOCK_AS_IMPLICIT_KEY" && at.line < lines.length;
  return say(
    "This line does not line up with the ones around it.",
    "Keys that belong together start in the same column, and so do the dashes of a list.",
    spilled ? { line: at.line + 1, column: Math.max(0, lines[at.line].search(/\S/)) + 1 } : at,
  );
}

/** The library notices a missing bracket or quote only where it gives up. */
function findOpener(closer: string, at: Point, lines: string[]): Point {
  const opener = { "]": "[", "}": "{" }[closer] ?? closer;
  const count = (line: string, mark: string): number => line.split(mark).length - 1;
  const index = lines
    .slice(0, at.line)
    .findLastIndex((line) =>
      opener === closer ? count(line, opener) % 2 === 1 : count(line, opener) > count(line, closer),
    );
  return index < 0 ? at : { line: index + 1, column: lines[index].indexOf(opener) + 1 };
}
