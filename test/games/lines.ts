import { LineCounter, parseDocument, visit } from "yaml";

const UNCOUNTED = [
  "about",
  "rules",
  "text",
  "prompt",
  "color",
  "symbol",
  "image",
  "back",
  "hide",
  "bots",
  "tests",
  "look",
  "log",
  "label",
  "labels",
  "refusal",
];

/** Lines that are not blank, a comment, prose, the look and its words, bots or tests. Messages count. */
export function linesOfRules(text) {
  const lineCounter = new LineCounter();
  const lines = text.split("\n");
  visit(parseDocument(text, { lineCounter }), {
    Pair(_, { key, value }) {
      const { line, col } = lineCounter.linePos(key.range[0]);
      const opensItsLine = lines[line - 1].search(/\S/) === col - 1;
      if (opensItsLine && UNCOUNTED.includes(key.value))
        lines.fill("", line - 1, lineCounter.linePos(value.range[1] - 1).line);
    },
  });
  return lines.filter((line) => /^\s*[^\s#]/.test(line)).length;
}
