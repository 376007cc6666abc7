import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, redo, undo } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LineColumn } from "../../rules/span.ts";
import { Dialog } from "../../web/widgets/dialog.tsx";
import { Prose } from "../panes/prose.tsx";
import type { Workbench } from "../workbench.ts";
import { goToDefinition, NO_NAME, rename } from "./commands.ts";
import { indenting } from "./indenting.ts";
import { assistance, lintsOf, offsetsOf, pointAt } from "./language.ts";
import { theme, wrapping } from "./theme.ts";

interface Renaming {
  file: string;
  point: LineColumn;
  name: string;
  refusal?: string;
}

/** The text of the file at the bench's cursor. Each file keeps its own undo, which has the grid's edits and others' too. */
export function Editor({ bench, isHidden }: { bench: Workbench; isHidden: boolean }): JSX.Element {
  const { file } = bench.cursor;
  const holder = useRef<HTMLDivElement>(null);
  const [view] = useState(() => new EditorView());
  const kept = useRef({ file: "", states: new Map<string, EditorState>() }).current;
  const [renaming, setRenaming] = useState<Renaming>();
  const point = (): LineColumn => pointAt(view.state.doc, view.state.selection.main.from);

  const go = (isNext = false): true => {
    void bench.attempt(goToDefinition(bench, kept.file, point(), isNext));
    return true;
  };
  const startRenaming = (): true => {
    const [at, where] = [point(), kept.file];
    const found = bench.caughtUp().then(() => bench.author.ask((author) => author.lookUp(where, at)));
    void bench.attempt(found.then((one) => (one ? setRenaming({ file: where, point: at, name: one.name }) : NO_NAME)));
    return true;
  };

  function extensionsFor(path: string): Extension {
    const takeSuggestion = (editor: EditorView): boolean =>
      completionStatus(editor.state) === "active" &&
      (selectedCompletion(editor.state) !== null || moveCompletionSelection(true)(editor)) &&
      acceptCompletion(editor);
    const own = [
      { key: "F12", run: () => go(), shift: () => go(true) },
      { key: "F2", run: startRenaming },
      { key: "Tab", run: takeSuggestion },
      { key: "Mod-s", run: () => true },
    ];
    return [
      [
        lineNumbers(),
        lintGutter(),
        history(),
        drawSelection(),
        highlightActiveLine(),
        highlightSelectionMatches(),
        theme,
      ],
      /\.[ct]sv$/i.test(path)
        ? []
        : [yaml(), indenting, indentOnInput(), bracketMatching(), closeBrackets(), wrapping, assistance(bench, path)],
      keymap.of([...own, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      composing,
      EditorState.readOnly.of(bench.project.text(path) === undefined),
      EditorView.contentAttributes.of({ "aria-label": path }),
      EditorView.domEventHandlers({
        click: ({ ctrlKey, metaKey }) => (ctrlKey || metaKey) && go(),
        // A file that is dropped is the studio's to take, and no text to insert.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
        if (docChanged) bench.project.setText(path, state.doc.toString());
        if (docChanged || selectionSet) bench.moveCursor(path, pointAt(state.doc, state.selection.main.head).line);
      }),
    ];
  }

  useLayoutEffect(() => {
    holder.current?.append(view.dom);
    // The list of problems grows from below, and must not cover the line that is being typed.
    const sizes = new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true }));
    sizes.observe(view.dom);
    return () => {
      sizes.disconnect();
      view.destroy();
    };
  }, []);

  const text = bench.textOf(file);
  useLayoutEffect(() => {
    const latest = bench.textOf(file);
    if (latest === undefined) return;
    if (kept.file !== file) {
      kept.states.set(kept.file, view.state);
      kept.file = file;
      view.setState(kept.states.get(file) ?? EditorState.create({ doc: latest, extensions: extensionsFor(file) }));
    }
    const [shown, { cursor }] = [view.state.doc.toString(), bench];
    if (shown !== latest) view.dispatch({ changes: changeBetween(shown, latest), userEvent: "elsewhere" });
    bench.moveCursor(cursor.file, cursor.line);
  }, [file, text]);

  useLayoutEffect(() => {
    if (bench.isCurrent && kept.file === file)
      view.dispatch(setDiagnostics(view.state, lintsOf(bench, file, view.state.doc)));
  }, [file, bench.checked]);

  useLayoutEffect(() => {
    const { wanted } = bench;
    if (wanted?.file !== kept.file) return;
    const { from, to } = offsetsOf(view.state.doc, wanted.file, wanted);
    view.dispatch({ selection: { anchor: to, head: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    if (wanted.takesFocus) view.focus();
  }, [bench.wanted]);

  async function finishRenaming(event: Event, { file: where, point: at, name }: Renaming): Promise<void> {
    event.preventDefault();
    const refusal = await rename(bench, where, at, name);
    setRenaming(refusal ? { file: where, point: at, name, refusal } : undefined);
  }

  return (
    <div class="editor" hidden={isHidden}>
      <div class="tools">
        <button type="button" onClick={() => undo(view)}>
          Undo
        </button>
        <button type="button" onClick={() => redo(view)}>
          Redo
        </button>
        <button type="button" title="F12, or Ctrl and a click" onClick={() => go()}>
          Definition
        </button>
        <button type="button" title="Shift and F12" onClick={() => go(true)}>
          Next use
        </button>
        <button type="button" title="F2" onClick={startRenaming}>
          Rename
        </button>
      </div>
      <div class="text" ref={holder} />
      {renaming && (
        <Dialog label="Rename" onClose={() => setRenaming(undefined)}>
          <form class="field-row" onSubmit={(event) => finishRenaming(event, renaming)}>
            <input
              aria-label="New name"
              autofocus
              value={renaming.name}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onInput={({ currentTarget }) => setRenaming({ ...renaming, name: currentTarget.value })}
            />
            <button type="submit" class="primary">
              Rename everywhere
            </button>
          </form>
          {renaming.refusal && (
            <p class="bad" role="alert">
              <Prose text={renaming.refusal} />
            </p>
          )}
        </Dialog>
      )}
    </div>
  );
}

/** The compiler reads a letter and its accent as one character, and its places must be the editor's. */
const composing = EditorState.transactionFilter.of((edit) => {
  // A keyboard's own composition ends if its text is changed under it.
  if (!edit.docChanged || edit.isUserEvent("input.type.compose")) return edit;
  const typed = edit.newDoc.toString();
  const composed = typed.normalize();
  return composed === typed ? edit : [edit, { changes: changeBetween(typed, composed), sequential: true }];
});

/** One change that leaves the equal ends alone, so that the cursor and the scroll stay. */
function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
