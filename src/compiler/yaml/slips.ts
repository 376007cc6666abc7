import type { YAMLError } from "yaml";
import { rewrite } from "../remedies.ts";
import type { Report } from "../report.ts";
import type { YamlDraft } from "./draft.ts";
import { inQuotes, PROSE_KEYS } from "./quoting.ts";

// The library says where it gave up, which is seldom what was wrong. So each common slip is mended on trial, at that
// line and those around it, and the mend that leaves the fewest faults is the one reported.

/** A slip that a line may have, and all the lines as they would be without it. */
interface Guess {
  message: string;
  lines: string[];
  /** Almost any line parses in some column, so such a guess counts only if it leaves no fault of shape. */
  isBold?: boolean;
  /** The hint, given the text that is put in. */
  say: (text: string) => string;
}

type Slip = (lines: string[], index: number) => Guess[];

/** Counts the faults that are left in a text. It gives infinity if there is still an error up to this line. */
export type Trial = (text: string, line: number) => number;

/** What a text counts as if it has another YAML error further on. */
export const MANY_FAULTS = 1000;

const BARE_COLOR =
  /(?<=\b(?:color|colour|back): +)#[0-9a-f]{3,8}(?= *(?:[,}]|$| #))|(?<=\{[^{}]{0,200}: +)#[0-9a-f]{3,8}(?= *[,}])/i;

/** YAML takes `color: #ff8800` for a comment. */
export function quoteColors(draft: YamlDraft, report: Report): void {
  for (const [index, line] of draft.lines.entries()) {
    const color = line.includes(" #") && BARE_COLOR.exec(line);
    if (!color || /(^|\s)#/.test(line.slice(0, color.index))) continue;
    const at = draft.inLine(index + 1, color.index, color.index + color[0].length);
    const remedy = rewrite(at, `"${color[0]}"`, (text) => `Write it in quotes: ${text}`);
    report.error(at, "comment", "A `#` starts a comment, so this colour is lost.", remedy);
    draft.lines[index] = line.replace(BARE_COLOR, '"$&"');
  }
}

/** Reports a YAML error in plain words. Says whether the draft was mended, so that parsing can go on. */
export function explainSyntax(error: YAMLError, draft: YamlDraft, faultsOf: Trial, report: Report): boolean {
  const { lines } = draft;
  const noticed = draft.pointAt(error.pos[0]).line - 1;
  const closer = /(?:end with a|closing) ([\]}"'])/.exec(error.message)?.[1];
  const opened = closer ? findOpener(closer, lines, noticed) : noticed;
  const suspects = [...new Set([opened, noticed, noticed + 1, noticed - 1, noticed - 2])].filter(
    (index) => lines[index]?.trim() && lines[index].length <= LONGEST_SUSPECT,
  );
  let best: { guess: Guess; text: string; faults: number } | undefined;
  for (const [slip, index] of SLIPS.flatMap((slip) => suspects.map((index) => [slip, index] as const))) {
    for (const guess of best?.faults === 0 ? [] : slip(lines, index)) {
      if (guess.lines.every((line, other) => line === lines[other])) continue;
      const text = guess.lines.join("\n");
      const faults = faultsOf(text, Math.max(index, opened) + 2);
      if (guess.isBold && faults > 0 && faults < MANY_FAULTS) continue;
      if (faults < (best?.faults ?? Number.POSITIVE_INFINITY)) best = { guess, text, faults };
    }
  }
  if (best) {
    const [from, to, mended] = difference(draft.text, best.text);
    const at = draft.locate(from, to);
    report.error(at, "syntax", best.guess.message, rewrite(at, mended, best.guess.say));
    return draft.adopt(best.guess.lines);
  }
  const at = closer ? draft.inLine(opened + 1, Math.max(0, lines[opened].indexOf(OPENERS[closer]))) : undefined;
  report.error(at ?? draft.locate(error.pos[0], error.pos[1]), "syntax", ...describe(error, closer));
  return false;
}

/** The patterns below take quadratic time in a line's length. */
const LONGEST_SUSPECT = 2000;

const OPENERS: Record<string, string> = { "]": "[", "}": "{", '"': '"', "'": "'" };
const MISALIGNED = "This line does not line up with the ones around it.";

function describe({ code, message }: YAMLError, closer?: string): [message: string, hint: string] {
  if (closer) return [`The closing ${closer} is missing.`, `Add ${closer} where this ends.`];
  if (code === "MULTIPLE_DOCS") return ["A file holds one game, and `---` starts another.", "Remove this line."];
  if (code === "TAB_AS_INDENT") return ["This line is indented with a tab.", "Indent with spaces, two for each level."];
  if (/flow|Missing ,/i.test(message)) {
    return [
      "The brackets, braces and commas here do not match up.",
      "Put commas between items, and text that holds any of , : [ ] { } in quotes.",
    ];
  }
  return [MISALIGNED, "Keys that belong together start in the same column, and so do the dashes of a list."];
}

/** A slip that one replacement in the line mends. */
function typo(pattern: RegExp, replacement: string, message: string): Slip {
  return (lines, index) => {
    const line = lines[index].replace(pattern, replacement);
    const say = (): string => (line.trim() ? `Write ${line.trim()}` : "Remove this line.");
    return [{ message, lines: lines.with(index, line), say }];
  };
}

const tabs: Slip = (lines, index) => {
  if (!/^ *\t/.test(lines[index])) return [];
  const message = "This line is indented with a tab.";
  const spaced = lines.map((line) => line.replace(/^[ \t]+/, (indent) => indent.replaceAll("\t", "  ")));
  const all = { message, lines: spaced, say: () => "Indent with spaces, two for each tab." };
  return [all, ...misalignment(spaced, index).map((guess) => ({ ...guess, message }))];
};

const ENTRY = /^( *(?:- +)*)(?:([\p{L}\p{N}_]+)(?:\([^():]*\))?: +|(?<=- +)(?=[["']))(\S.*?)(?: +# .*| *)$/u;

/** A value, up to the end of its line, that YAML takes apart. */
const unquotedValue: Slip = (lines, index) => {
  const line = lines[index];
  const [, lead, key = "", value] = ENTRY.exec(line) ?? [];
  const message = value && whyQuote(value);
  if (!message) return [];
  const start = line.indexOf(value, lead.length + key.length);
  const instead = (from: number, text: string): string[] =>
    lines.with(index, line.slice(0, from) + text + line.slice(start + value.length));
  const quoting = { message, lines: instead(start, inQuotes(value)), say: putInQuotes };
  if (PROSE_KEYS.has(key) && !(key === "name" && lead.includes("-"))) return [quoting];

  const isClosed = /^[^{]*\}$/.test(value);
  const braces = (from: number): Guess => ({
    message: "Keys that share a line need braces round them.",
    lines: instead(from, `{ ${line.slice(from, start)}${value}${isClosed ? "" : " }"}`),
    say: (text) => `Write ${isClosed ? `{ ${line.slice(from, start)}${value}` : text}`,
  });
  if (lead.includes("-") && /^[^:]*, *\w+: /.test(value)) return [braces(lead.length), quoting];
  if (/^\w+: /.test(value) && !PROSE_KEYS.has(key)) return [braces(start), quoting];
  if (!/^[^:]*:$/.test(value)) return [quoting];
  return [
    { message: "This line has a second colon.", lines: instead(start, value.slice(0, -1)), say: () => "Remove it." },
  ];
};

function putInQuotes(text: string): string {
  return `Put all of it in quotes: ${text}`;
}

function whyQuote(value: string): string | undefined {
  if (/^\[.*\] *[^\s\],]/.test(value)) return "A value that opens with `[` is read as a list, and must end at its `]`.";
  if (/^\{[^:]*\} *[^\s}]/.test(value)) return "A value cannot open with `{`. In a message, `$name` is filled in.";
  if (/^("[^"]*"|'[^']*') *[^\s'"]/.test(value))
    return "A value that opens with a quote must end at its closing quote.";
  if (/^[@`%,*]|^[-?] |^[>|] *[^\s\d+-]|^[>|] +\d/.test(value))
    return `A value cannot open with ${value[0]} unless it is in quotes.`;
  if (/^[^[{"'].*:( |$)/.test(value)) return "A colon inside text is read as the start of another key.";
  return undefined;
}

/** Each guess copies all the lines. */
const MOST_ENTRIES = 20;
const ENTRY_IN_BRACES = /(?<=[{,] *)(\w+): +([^"'\s].*?)(?= *(?:, *\w+: |\} *$|\} +# ))/g;

/** Inside braces, a value that holds a mark which ends it, or the next key without its comma. */
const unquotedInBraces: Slip = (lines, index) =>
  [...lines[index].matchAll(ENTRY_IN_BRACES)]
    .slice(0, MOST_ENTRIES)
    .flatMap(({ 0: entry, 1: key, 2: value, index: start }) => {
      const line = lines[index];
      const instead = (text: string): string[] =>
        lines.with(index, `${line.slice(0, start)}${key}: ${text}${line.slice(start + entry.length)}`);
      const mark = /[[\]{}]|: |(?<= )#/.exec(value)?.[0].trim();
      if (!mark || (!PROSE_KEYS.has(key) && /^[[{]/.test(value) && !whyQuote(value))) return [];
      const message = `Inside braces, a value that holds \`${mark}\` needs quotes.`;
      const quoting = { message, lines: instead(inQuotes(value)), say: putInQuotes };
      if (PROSE_KEYS.has(key) && key !== "name") return [quoting];
      const parted = value.replace(/;? +(?=[a-z_]+: )/g, ", ");
      const say = (): string => `Write ${key}: ${parted}`;
      return [{ message: "Inside braces, a comma must stand between two keys.", lines: instead(parted), say }, quoting];
    });

const unclosed: Slip = (lines, index) =>
  Object.keys(OPENERS)
    .filter((closer) => isLeftOpen(closer, lines[index]))
    .map((closer) => ({
      message: `The closing ${closer} is missing.`,
      lines: lines.with(index, lines[index].replace(/(?= +# )|(?= *$)/, closer === "}" ? " }" : closer)),
      say: () => `Add ${closer} at the end of this line.`,
    }));

const dashless: Slip = (lines, index) => {
  const step = /^ *((?:let +)?[\p{L}_][^:#]*?[^=!<>:#]=[^=].*)/u.exec(lines[index])?.[1];
  const [indent] = columnsAbove(lines, index, true);
  if (!step || indent === undefined) return [];
  const mended = lines.with(index, `${" ".repeat(indent)}- ${step}`);
  return [{ message: "This step has no dash.", lines: mended, say: () => `Start each step with one: - ${step}` }];
};

const unindentedText: Slip = (lines, index) => {
  const above = lines[index - 1] ?? "";
  if (!/: +[|>][-+]? *$/.test(above)) return [];
  const indent = " ".repeat(above.search(/[^ -]/) + 2);
  const past = lines.findIndex((line, other) => other > index && /^[ -]*[a-z_]+:( |$)/.test(line));
  const mended = lines.map((line, other) =>
    other >= index && (other < past || past < 0) && line.trim() ? indent + line.trimStart() : line,
  );
  const say = (): string => `Indent each of its lines by ${indent.length} spaces.`;
  return [{ message: "Text must lie further in than its key.", lines: mended, say }];
};

/** Steps that stand right below an `if` or a loop. */
const missingBody: Slip = (lines, index) => {
  const [, lead, verb] = /^( *- +)(if|ask|while|for|repeat|each|together): +\S/.exec(lines[index - 1] ?? "") ?? [];
  if (!verb || !/^ *- /.test(lines[index]) || indentOf(lines[index]) < lead.length) return [];
  const key = verb === "if" || verb === "ask" ? "then:" : "do:";
  return [
    {
      message: `The steps of \`${verb}\` go under \`${key}\`.`,
      lines: lines.toSpliced(index, 0, " ".repeat(lead.length) + key),
      say: () => `Put a line \`${key}\` above them, in line with \`${verb}\`.`,
    },
  ];
};

/** The line is moved to each column that it could belong in: alone, and with those below that go with it. */
const misalignment: Slip = (lines, index) => {
  const indent = indentOf(lines[index]);
  const isItem = lines[index][indent] === "-";
  if (!isItem && !/:( |$)/.test(lines[index])) return [];
  const staysWith = (line: string): boolean =>
    indentOf(line) > indent || (indentOf(line) === indent && (line[indent] === "-") === isItem);
  const past = lines.findIndex((line, other) => other > index && !staysWith(line));
  // A key keeps what lies below it.
  const below = /: *$/.test(lines[index]) && !isItem ? indentOf(lines[index + 1] ?? "") : -1;
  const isTooFarIn = (column: number): boolean => below > indent && column >= below && lines[index + 1][below] !== "-";
  return columnsAbove(lines, index, isItem)
    .filter((column) => column !== indent && !isTooFarIn(column))
    .sort((a, b) => Math.abs(a - indent) - Math.abs(b - indent))
    .slice(0, 3)
    .flatMap((column) =>
      [...new Set([index + 1, past < 0 ? lines.length : past])].map((end) => ({
        message: MISALIGNED,
        isBold: true,
        lines: lines.map((line, other) =>
          other >= index && other < end ? " ".repeat(column) + line.slice(indent) : line,
        ),
        say: () =>
          `${column === 0 ? "Remove its indent" : `Indent it by ${column} spaces`}${end > index + 1 ? ", and move the lines that go with it" : ""}.`,
      })),
    );
};

const barlessDrawing: Slip = (lines, index) =>
  /^ *(grid|hex|start|shape): *$/.test(lines[index]) && !/^ *-/.test(lines[index + 1] ?? "-")
    ? typo(/: *$/, ": |", "A drawing of several lines stands under a `|`.")(lines, index)
    : [];

/** Likelier slips come first. */
const SLIPS: Slip[] = [
  tabs,
  barlessDrawing,
  typo(/^( *)\/\//, "$1#", "A comment starts with `#`."),
  typo(/^( *)[*•–—] /, "$1- ", "An item of a list starts with a plain dash."),
  typo(/^( *)-(?=[^\s\d-])/, "$1- ", "A dash needs a space after it."),
  typo(/^([ -]*[\p{L}_]+):(?=\S)/u, "$1: ", "A colon needs a space after it."),
  typo(/^---.*/, "", "A file holds one game, and `---` starts another."),
  typo(/(?<=[\]}]),(?= *$)/, "", "Outside brackets and braces, no comma ends a line."),
  typo(/(?<=".*)(?<!\\)\\(?![\\"])/g, "\\\\", "In double quotes, `\\` starts an escape."),
  unquotedValue,
  typo(/([\]}])\1(?= *$)/, "$1", "This closes one more than was opened."),
  unquotedInBraces,
  unclosed,
  typo(/^( *(?:- +)?[\p{L}_]+) *= *(?=[^=])/u, "$1: ", "A key is followed by a colon, not by `=`."),
  dashless,
  unindentedText,
  missingBody,
  typo(/^( *(?:- +)?[\p{Ll}_]+)(?=$| [^:=]*$)/u, "$1:", "This line has no colon."),
  misalignment,
  typo(/^( *(?:- +)?[\p{L}_]+)$/u, "$1:", "This line has no colon."),
];

function indentOf(line: string): number {
  return line.search(/[^ ]/);
}

/** The columns of the dashes, or else of the keys, that are still open at this line. The innermost is first. */
function columnsAbove(lines: string[], index: number, ofDashes: boolean): number[] {
  const columns: number[] = [];
  let outer = Number.POSITIVE_INFINITY;
  for (let above = index - 1; above >= 0 && outer > 0; above--) {
    const line = lines[above];
    const indent = indentOf(line);
    if (indent < 0 || indent >= outer || line[indent] === "#") continue;
    const key = line.search(/[^ -]/);
    if (columns.length === 0 && outer === Number.POSITIVE_INFINITY && /: *$/.test(line)) columns.push(key + 2);
    if (ofDashes ? line[indent] === "-" : /:( |$)/.test(line)) columns.push(ofDashes ? indent : key);
    outer = indent;
  }
  return [...new Set(ofDashes ? columns : [...columns, 0])];
}

function isLeftOpen(closer: string, line: string): boolean {
  const count = (mark: string): number => line.split(mark).length - 1;
  return OPENERS[closer] === closer ? count(closer) % 2 === 1 : count(OPENERS[closer]) > count(closer);
}

/** The library notices a missing bracket or quote only where it gives up. */
function findOpener(closer: string, lines: string[], noticed: number): number {
  const index = lines.slice(0, noticed + 1).findLastIndex((line) => isLeftOpen(closer, line));
  return index < 0 ? noticed : index;
}

/** The stretch of `before` in which `after` differs, and what `after` has there. */
function difference(before: string, after: string): [from: number, to: number, text: string] {
  const shorter = Math.min(before.length, after.length);
  let [start, kept] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return [start, before.length - kept, after.slice(start, after.length - kept)];
}
