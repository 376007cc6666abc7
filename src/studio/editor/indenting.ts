import { type IndentContext, indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";

/** A line's spaces, its dashes, and the rest without a note. */
const PARTS = /^( *)((?:- +)*)(.*?)\s*(?: #.*)?$/;

function indentAt(context: IndentContext, offset: number): number {
  const above = context.state.doc
    .sliceString(0, context.lineAt(offset).from)
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => PARTS.exec(line) as string[]);
  const [, spaces, dashes, rest] = above.at(-1) ?? ["", "", "", ""];
  const inside = spaces.length + dashes.length;
  if (/:( +[|>]-?)?$/.test(rest)) return inside + context.unit;
  // A dash that follows no key goes on with the list that is open there.
  if (context.textAfterPos(offset).trimStart().startsWith("-")) {
    const column = context.lineIndent(offset);
    const outer = above.findLast(([, own, dash]) => own.length < column || (own.length === column && dash));
    return outer?.[2] ? outer[1].length : column;
  }
  return /^\w+: /.test(rest) ? inside : spaces.length;
}

/** A new line starts where it most likely belongs. */
export const indenting: Extension = [
  indentService.of(indentAt),
  EditorState.languageData.of(() => [{ indentOnInput: /^\s+-$/ }]),
];
