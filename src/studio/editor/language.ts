// The author's answers, as CodeMirror shows them.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Diagnostic as Lint } from "@codemirror/lint";
import type { Extension, Text } from "@codemirror/state";
import { hoverTooltip, type Tooltip } from "@codemirror/view";
import { h, render } from "preact";
import type { Suggestion } from "../../authoring/index.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import type { LineColumn, Range } from "../../rules/span.ts";
import { Prose } from "../panes/prose.tsx";
import type { Workbench } from "../workbench.ts";
import { mend } from "./commands.ts";

const ICONS: Partial<Record<Suggestion["is"], string>> = {
  key: "property",
  word: "enum",
  function: "function",
  formula: "function",
  "built-in": "keyword",
  card: "class",
};

export function pointAt(doc: Text, offset: number): LineColumn {
  const { number, from } = doc.lineAt(offset);
  return { line: number, column: offset - from + 1 };
}

/** A place without an end is the rest of its word, and in a spreadsheet, whose columns are cells, its whole row. */
export function offsetsOf(doc: Text, file: string, at: LineColumn & Partial<Range>): { from: number; to: number } {
  const offset = (number: number, column: number): number => {
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    return Math.min(from + column - 1, to);
  };
  if (/\.[ct]sv$/i.test(file)) return { from: offset(at.line, 1), to: offset(at.line, Number.POSITIVE_INFINITY) };
  const from = offset(at.line, at.column);
  const word = /^\S*/.exec(doc.sliceString(from, from + 40))?.[0] ?? "";
  return { from, to: Math.max(from, offset(at.endLine ?? at.line, at.endColumn ?? at.column + word.length)) };
}

function drawn(text: string, code?: string): HTMLElement {
  const dom = Object.assign(document.createElement("div"), { className: "advice" });
  render([h(Prose, { text }), code && h("pre", {}, code)], dom);
  return dom;
}

export function lintsOf(bench: Workbench, file: string, doc: Text): Lint[] {
  const lintOf = (found: Diagnostic): Lint => ({
    ...offsetsOf(doc, file, found),
    severity: found.severity === "note" ? "info" : found.severity,
    message: found.message,
    renderMessage: () => drawn([found.message, found.hint ?? []].flat().join("\n")),
    actions: found.fix && [{ name: "Fix it", apply: () => mend(bench, found) }],
  });
  return bench.checked.diagnostics.filter((found) => found.file === file).map(lintOf);
}

export function assistance(bench: Workbench, file: string): Extension {
  async function suggest(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/\$|[\p{L}_][\p{L}\p{N}_]*\.?/u)) return null;
    const text = context.state.doc.toString();
    const { from, suggestions } = await bench.author.ask((author) => author.complete(text, context.pos));
    const options = suggestions.map(({ label, is, text: apply, help }) => ({
      ...{ label, apply, type: ICONS[is] ?? "variable", detail: is === "key" || is === "word" ? undefined : is },
      info: help ? () => drawn(help) : undefined,
      boost: is === "function" || is === "built-in" ? -1 : 0,
    }));
    return { from, options, validFor: /^[\p{L}\p{N}_]*$/u };
  }

  async function explain(doc: Text, offset: number): Promise<Tooltip | null> {
    await bench.caughtUp();
    const help = await bench.author.ask((author) => author.help(file, pointAt(doc, offset)));
    if (!help) return null;
    const { from, to } = offsetsOf(doc, file, help.at);
    return { pos: from, end: to, above: true, create: () => ({ dom: drawn(help.text, help.code) }) };
  }

  // Enter must stay a new line after a word that is already whole, so Tab takes a suggestion.
  return [
    autocompletion({ override: [suggest], selectOnOpen: false }),
    hoverTooltip(({ state }, offset) => explain(state.doc, offset)),
  ];
}
