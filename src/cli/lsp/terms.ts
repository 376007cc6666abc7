// tt's answers, in the terms of the language server protocol.
import { isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver";
import type { Edit, Help, Place, Suggestion } from "../../authoring/index.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import { groupBy } from "../../model/group-by.ts";
import type { LineColumn, Range } from "../../rules/span.ts";
import { composedLength, typedLength } from "./columns.ts";

type Spot = LineColumn & Partial<Range> & { file: string };

const SHEET = /\.[ct]sv$/i;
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

/** Editors spell one file's address in several ways, so files go by their paths. What is no file here keeps its address. */
export function pathOf(uri: string): string {
  try {
    return fileURLToPath(uri);
  } catch {
    return uri;
  }
}

/** What is known of the editor at the other end. */
interface Editor {
  abilities(): lsp.TextDocumentClientCapabilities | undefined;
  /** As the editor spelt it, if the file is open. */
  uriOf(path: string): string | undefined;
  textOf(path: string): string | undefined;
}

export class Terms {
  constructor(private readonly editor: Editor) {}

  uriOf(path: string): string {
    return this.editor.uriOf(path) ?? (isAbsolute(path) ? pathToFileURL(path).href : path);
  }

  pointOf(path: string, { line, character }: lsp.Position): LineColumn {
    return { line: line + 1, column: composedLength(this.linesOf(path)[line] ?? "", character) + 1 };
  }

  /** A spreadsheet's columns are cells, so a place there is its whole row. */
  rangeOf({ file, line, column, endLine = line, endColumn = column }: Spot): lsp.Range {
    if (SHEET.test(file)) return lsp.Range.create(line - 1, 0, line, 0);
    const lines = this.linesOf(file);
    const characterAt = (line: number, column: number): number => typedLength(lines[line - 1] ?? "", column - 1);
    return lsp.Range.create(line - 1, characterAt(line, column), endLine - 1, characterAt(endLine, endColumn));
  }

  locationOf(at: Place): lsp.Location {
    return { uri: this.uriOf(at.file), range: this.rangeOf(at) };
  }

  diagnosticOf(found: Diagnostic): lsp.Diagnostic {
    const { severity, code, message, hint } = found;
    return {
      range: this.rangeOf(found),
      severity: SEVERITIES[severity],
      code,
      source: "tt",
      message: [message, hint ?? []].flat().join("\n"),
    };
  }

  editOf(all: Edit[]): lsp.WorkspaceEdit {
    const changes = Array.from(
      groupBy(all, ({ file }) => file),
      ([path, some]) => [this.uriOf(path), some.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }))],
    );
    return { changes: Object.fromEntries(changes) };
  }

  itemOf({ label, is, text = label, help }: Suggestion, range: lsp.Range): lsp.CompletionItem {
    const kind = markupAmong(this.editor.abilities()?.completion?.completionItem?.documentationFormat);
    const documentation = help === undefined ? undefined : { kind, value: help };
    return { label, kind: KINDS[is] ?? Kind.Variable, detail: is, documentation, textEdit: { range, newText: text } };
  }

  /** The designer's line is indented, which makes it code that nothing in it can end. */
  hoverOf(file: string, { at, text, code }: Help): lsp.Hover {
    const kind = markupAmong(this.editor.abilities()?.hover?.contentFormat);
    const escaped = kind === lsp.MarkupKind.Markdown ? text.replace(/[[\]<>*_]/g, "\\$&") : text;
    return {
      range: this.rangeOf({ ...at, file }),
      contents: { kind, value: code ? `${escaped}\n\n    ${code}` : text },
    };
  }

  private linesOf(path: string): string[] {
    return this.editor.textOf(path)?.split(/\r\n?|\n/) ?? [];
  }
}

function markupAmong(understood: lsp.MarkupKind[] = []): lsp.MarkupKind {
  return understood.includes(lsp.MarkupKind.Markdown) ? lsp.MarkupKind.Markdown : lsp.MarkupKind.PlainText;
}
