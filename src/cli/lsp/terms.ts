// tt's answers, in the terms of the language server protocol. Both count columns in UTF-16.
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver";
import type { Help, Place, Suggestion } from "../../authoring/index.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import type { LineColumn, Range } from "../../rules/span.ts";

const { CompletionItemKind: Kind, DiagnosticSeverity: Severity } = lsp;
const SEVERITIES = { error: Severity.Error, warning: Severity.Warning, note: Severity.Information };
const KINDS: Partial<Record<Suggestion["is"], lsp.CompletionItemKind>> = {
  key: Kind.Property,
  word: Kind.EnumMember,
  function: Kind.Function,
  formula: Kind.Function,
  "built-in": Kind.Keyword,
  field: Kind.Field,
  card: Kind.Class,
  event: Kind.Event,
};

export function pointOf({ line, character }: lsp.Position): LineColumn {
  return { line: line + 1, column: character + 1 };
}

export function rangeOf({ line, column, endLine = line, endColumn = column }: LineColumn & Partial<Range>): lsp.Range {
  return lsp.Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export function uriOf(path: string): string {
  return pathToFileURL(path).href;
}

export function locationOf(at: Place): lsp.Location {
  return { uri: uriOf(at.file), range: rangeOf(at) };
}

export function diagnosticOf(found: Diagnostic): lsp.Diagnostic {
  const { severity, code, message, hint } = found;
  return {
    range: rangeOf(found),
    severity: SEVERITIES[severity],
    code,
    source: "tt",
    message: [message, hint ?? []].flat().join("\n"),
  };
}

export function itemOf({ label, is, text = label, help }: Suggestion, range: lsp.Range): lsp.CompletionItem {
  const documentation = help === undefined ? undefined : { kind: lsp.MarkupKind.Markdown, value: help };
  return { label, kind: KINDS[is] ?? Kind.Variable, detail: is, documentation, textEdit: { range, newText: text } };
}

/** The designer's line is indented, which makes it code that nothing in it can end. */
export function hoverOf({ at, text, code }: Help): lsp.Hover {
  const value = code ? `${text.replace(/[[\]<>*_]/g, "\\$&")}\n\n    ${code}` : text;
  return { range: rangeOf(at), contents: { kind: lsp.MarkupKind.Markdown, value } };
}
