import type { Definition } from "../compiler/index.ts";
import { describeLine, type LineColumn, type Range } from "../rules/span.ts";
import { type Draft, textIn } from "./draft.ts";
import { definitionAt, wordsIn } from "./names.ts";
import { Lines } from "./places.ts";
import { REFERENCE } from "./reference.ts";
import { isFilledIn, isProse } from "./scalars.ts";

export interface Help {
  at: Range;
  /** What stands in backticks is of the language. */
  text: string;
  /** The line that defines the name. It is the designer's own text. */
  code?: string;
}

const SORTS: Record<Definition["is"], string> = {
  option: "An option",
  value: "A value",
  zone: "A zone",
  formula: "A formula",
  steps: "A list of steps",
  action: "An action",
  event: "An event",
  card: "A card, or a group of cards",
  field: "A field",
  local: "A name that a step gives",
};
const LONGEST_CODE = 200;

export function helpAt(draft: Draft, file: string, point: LineColumn): Help | undefined {
  const lines = new Lines(textIn(draft, file) ?? "");
  const offset = lines.offsetOf(point);
  const word = wordsIn(draft, file).find(({ from, to }) => from <= offset && offset <= to);
  if (!word) return undefined;
  const description = word.isKey && word.isFixed && word.holder?.properties?.[word.text].description;
  if (description) return { at: lines.rangeOf(word.from, word.to), text: description };

  const { definition, at } = definitionAt(draft, file, point) ?? {};
  if (definition && at) {
    const code = textIn(draft, definition.at.file)?.split("\n")[definition.at.line - 1];
    const text = `${SORTS[definition.is]}, from ${describeLine(definition.at, file)}.`;
    return { at, text, code: code?.trim().slice(0, LONGEST_CODE) };
  }
  const before = lines.text.slice(word.from, offset);
  if (word.isKey || (isProse(word) && !isFilledIn(before)) || word.shape?.enum) return undefined;
  const from = offset - (/\w*$/.exec(before)?.[0].length ?? 0);
  const [name = ""] = /^\w+/.exec(lines.text.slice(from, word.to)) ?? [];
  const entry = REFERENCE.get(name);
  return entry && { at: lines.rangeOf(from, from + name.length), text: `\`${entry.form}\`: ${entry.help}` };
}
