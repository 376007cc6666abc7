import { type Remedy, rewrite } from "../remedies.ts";
import { closest, didYouMean, isSlipFor, quote } from "../spelling.ts";
import type { Text } from "../yaml/nodes.ts";
import { KEYWORDS, MARKS, type Token } from "./tokens.ts";

/** Thrown where the parser can go no further. */
export class Stuck {
  constructor(
    readonly next: Token,
    readonly last: Token | undefined,
    /** The mark that the grammar asks for, if there is just one. */
    readonly wanted?: string,
  ) {}
}

/** What is wrong, and what can be advised without knowing what was meant. */
export function describe(node: Text, { next, last, wanted }: Stuck): [message: string, hint: string] {
  if (wanted === "one else") {
    const hint = "Put brackets round one: `then (a else b) else c`, or `then a else (b else c)`.";
    return ["This `if` has two `else`s, and either could be its own.", hint];
  }
  if (next.is === "end" && wanted) {
    const hint = wanted === "else" ? "An `if` in an expression needs both: `if a then b else c`." : undefined;
    return [`${quote(wanted)} is missing here.`, hint ?? `Add ${quote(wanted)}, and what belongs after it.`];
  }
  if (next.is === "end")
    return [
      last ? `Something is missing after ${quote(last.text)}.` : "The expression is empty.",
      "Complete the expression.",
    ];
  if (next.is === "number" && next.text.includes("."))
    return ["Numbers are whole.", "Count in smaller units, or divide: `x * 3 / 2`."];
  if (next.is === "mark" && /["'“‘]/.test(next.text)) return ["This quote is never closed.", "Add the closing quote."];
  if (next.is === "mark" && !MARKS.has(next.text) && !KEYWORDS.has(next.text)) {
    const hint = MISSING_OPERATORS[next.text] ?? "If it is part of a name, put the name in quotes.";
    return [`${quote(next.text)} means nothing in an expression.`, hint];
  }
  if (next.text === "=") return ["One `=` sets a value, and cannot compare.", "To compare, write `==`."];
  if (next.text === "not" && /^not\s+in\b/.test(node.text.slice(next.start)))
    return ["`not` goes before the whole condition.", "Write `not (item in list)`."];
  const message = `${quote(next.text)} does not fit here.`;
  if (last && next.is === "name" && node.locate(last.start).line < node.locate(next.start).line)
    return [message, `If it starts a new step, give it a dash: - ${next.text} ...`];
  if (last?.is === "name" && (next.is === "name" || next.is === "number"))
    return [message, `Put an operator between the two, or a name with spaces in quotes: "${last.text} ${next.text}".`];
  if (next.text === "," && !wanted) return [message, "A list needs brackets: `[a, b]`."];
  return [message, wanted ? `${quote(wanted)} should come next.` : "Look for a missing operator, value or bracket."];
}

const MISSING_OPERATORS: Record<string, string | undefined> = {
  "?": "Write `if a then b else c`.",
  "^": "There are no powers. Multiply: `x * x`.",
};

/** A name with its fields, a number, or a simple call. */
const TERM = String.raw`(?<![\p{L}\p{N}_.])([\p{L}\p{N}_.]+(?:\([^()]*\))?)`;

/** What other languages and plain English lead a designer to write, and what tt has instead. `@` is a term. */
const HABITS = Object.entries({
  " ?&&? ?": " and ",
  " ?\\|\\|? ?": " or ",
  "(?<![\\p{L}\\p{N}])!(?!=) ?": "not ",
  "@ is empty": "empty($1)",
  "@ is not empty": "not empty($1)",
  "@ (?:is )?not in @": "not ($1 in $2)",
  "\\bis in\\b": "in",
  "(?:\\bis )?\\b(?:greater|more) than\\b": ">",
  "(?:\\bis )?\\b(?:less|fewer) than\\b": "<",
  "=>|≥|(?:\\bis )?\\bat least\\b": ">=",
  "=<|≤|(?:\\bis )?\\bat most\\b": "<=",
  "!==|<>|≠|\\bis not\\b": "!=",
  "===|\\b(?:is|equals)\\b|(?<![-+*/=!<>:])=(?![-+=<>])": "==",
  ":=|==": "=",
  "=\\+": "+=",
  "=-": "-=",
  "^@ ?([-+])\\2$": "$1 $2= 1",
  "^@ ([-+]) ": "$1 $2= ",
  "^@ ?/= ?@$": "$1 = $1 / $2",
  "^@ ?/= ?(.+)": "$1 = $1 / ($2)",
  "^(?:var|const|local)\\b": "let",
  "^set ": "",
  "\\b(?:contains|includes)\\b": "has",
  "×|(?<= )(?:x|times)(?= )": "*",
  "÷": "/",
  "[–−]": "-",
  "\\.\\.\\.|(?<=\\d) to ": "..",
  "\\$@": "$1",
  "@['’]s @": "$1.$2",
  "(?<![\\d,])(\\d{1,3}),(\\d{3})(?:,(\\d{3}))?(?:,(\\d{3}))?\\b": "$1$2$3$4",
  "\\b(count|sum|top|first|last|empty|full) (?:of )?@": "$1($2)",
  "@( ?[<>=!]=? ?[^<>=]+ (?:and|or) )(?=[<>=!])": "$1$2$1 ",
  "[;:]$| (?:then|do|times)$|,(?= *[)\\]])": "",
});

/** A longer expression is seldom a novice's, and each edit means parsing it again. */
const LONGEST_TRIED = 1000;

/** How many edits one expression may need. Only the first is advised. */
const MOST_EDITS = 3;

interface Edit {
  from: number;
  to: number;
  text: string;
  say?: (text: string) => string;
}

/** A small edit where the parser stuck, if one makes the text parse. `parse` gives where another text sticks. */
export function findHabit(node: Text, stuck: Stuck, parse: (text: string) => Stuck | undefined): Remedy | undefined {
  if (node.text.length > LONGEST_TRIED) return undefined;
  const strayDash = node.quoted || node.inFlow ? null : /\n *(?=- )/.exec(node.raw);
  if (strayDash && /=/.test(node.raw.slice(strayDash.index))) {
    const lined = node.raw.replace(/\n *(?=- )/g, `\n${" ".repeat(Math.max(0, node.at.column - 3))}`);
    return rewrite(
      node.at,
      lined,
      () => "A dash that lies further in is read as a minus. Line up these steps' dashes.",
    );
  }
  const comment = node.quoted || node.inFlow ? -1 : node.text.indexOf(" //");
  if (comment > 0 && !parse(node.text.slice(0, comment)))
    return rewrite(node.locate(comment + 1, comment + 3), "#", (mark) => `A comment starts with ${quote(mark)}.`);

  const mend = (text: string, at: Stuck, left: number): Edit | undefined =>
    editsAt(text, at).find((edit) => {
      const mended = text.slice(0, edit.from) + edit.text + text.slice(edit.to);
      const again = parse(mended);
      return !again || (left > 1 && again.next.start > edit.from + edit.text.length && mend(mended, again, left - 1));
    });
  const edit = mend(node.text, stuck, 1) ?? mend(node.text, stuck, MOST_EDITS);
  if (!edit) return undefined;
  const removal = (): string => `Remove ${quote(node.text.slice(edit.from, edit.to).trim())}.`;
  return node.rewrite(edit.from, edit.to, edit.text, edit.text === "" ? removal : edit.say);
}

function editsAt(text: string, { next, last, wanted }: Stuck): Edit[] {
  const edits: Edit[] = [];
  for (const [pattern, replacement] of HABITS) {
    for (const match of text.matchAll(new RegExp(pattern.replaceAll("@", TERM), "gu"))) {
      const [from, to] = [match.index, match.index + match[0].length];
      const filled = replacement.replace(/\$(\d)/g, (_, group) => match[group] ?? "");
      if (from <= next.start && to >= (last?.end ?? 0)) edits.push({ from, to, text: filled });
    }
  }
  for (const token of [next, last]) {
    const meant = token?.is === "name" && closest(token.text, KEYWORDS);
    if (token && meant && (token === next || isSlipFor(token.text, meant)))
      edits.push({ from: token.start, to: token.end, text: meant, say: didYouMean });
  }
  const add = (text: string, at = last?.end ?? 0): number =>
    edits.push({
      from: at,
      to: at,
      text,
      say: () => `Add ${quote(text.trim())}${next.is === "end" || at > next.start ? " at the end" : " before it"}.`,
    });
  if (next.is === "end" && (wanted === ")" || wanted === "]")) add(wanted);
  else if (wanted === "]" || (wanted === ")" && last?.is === "number")) add(",");
  if (wanted === "then") add(" then");
  if (next.text === '"') add('"', text.length);
  if (/^[)\]]$/.test(next.text) && last?.is !== "name") edits.push({ from: next.start, to: next.end, text: "" });
  return edits;
}
