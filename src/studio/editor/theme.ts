import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The rest of the editor's look is in the studio's style sheet. */
export const theme: Extension = [
  EditorView.theme({}, { dark: true }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.definition(tags.propertyName), color: "#8fcbff" },
      { tag: tags.string, color: "#b9e6a5" },
      { tag: tags.lineComment, color: "#93aaa6", fontStyle: "italic" },
      { tag: [tags.separator, tags.squareBracket, tags.brace, tags.punctuation], color: "#ffd45e" },
    ]),
  ),
];

const indents = new MatchDecorator({
  regexp: /^ +/g,
  decorate: (add, from, to) => add(from, from, Decoration.line({ attributes: { style: `--indent: ${to - from}ch` } })),
});

/** Indents say what belongs to what, so the rest of a long line must not start at the margin. */
export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: indents.createDeco(view),
      update({ view: changed, docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.lines = indents.createDeco(changed);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];
