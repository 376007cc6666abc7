// Where a name is spelt. The compiler knows the uses in rules. The rest, as in `look` and in tests, go by where they stand.
import { FUNCTIONS } from "../compiler/expressions/functions.ts";
import type { Definition } from "../compiler/index.ts";
import { fileAt } from "../compiler/source.ts";
import type { LineColumn, Span } from "../rules/span.ts";
import { type Draft, textIn } from "./draft.ts";
import { holds, Lines, type Place } from "./places.ts";
import { isFilledIn, isProse, type Word, wordsOf } from "./scalars.ts";

export interface Mention {
  at: Place;
  /** The key or the value that it is part of, and what that has before it and after it. */
  word: Word;
  before: string;
  after: string;
}

/** Their values are colours, pictures and paths, which may be spelt like any name. */
const OF_THEIR_OWN = new Set("color back symbol image icon font file path include ink fill".split(" "));
const LETTER = "[\\p{L}\\p{M}\\p{N}_]";

/** The name that is spelt at a point of a file, and where it is spelt there. */
export function definitionAt(
  draft: Draft,
  file: string,
  point: LineColumn,
): { definition: Definition; at: Place } | undefined {
  const line = textIn(draft, file)?.split("\n")[point.line - 1] ?? "";
  const isThere = ({ name }: Definition): boolean =>
    line.slice(Math.max(0, point.column - 1 - name.length), point.column - 1 + name.length).includes(name);
  for (const name of new Set(draft.definitions.filter(isThere).map((one) => one.name))) {
    const [{ at } = { at: undefined }, definition] =
      spellingsIn(draft, file, name).find(([one]) => holds(one.at, point)) ?? [];
    if (definition && at) return { definition, at };
  }
  return undefined;
}

/** In all the YAML files of the game. Choices of one name share their moves, so where a test or a bot spells one, all are meant. */
export function mentionsOf(draft: Draft, definition: Definition): Mention[] {
  const { source } = draft;
  const files = source ? [source.file, ...Object.keys(source.includes ?? {}).map((path) => fileAt(source, path))] : [];
  const all = files.flatMap((file) => spellingsIn(draft, file, definition.name));
  const isShared =
    definition.is === "local" &&
    all.some(([mention, { is }]) => is === "local" && (namesMove(mention) || mention.word.path[0] === "bots"));
  return all.flatMap(([mention, meant]) => (meant === definition || (isShared && meant.is === "local") ? mention : []));
}

const parsed = new WeakMap<Draft, Map<string, Word[]>>();

export function wordsIn(draft: Draft, file: string): Word[] {
  const files = parsed.get(draft) ?? new Map<string, Word[]>();
  const words = files.get(file) ?? wordsOf(textIn(draft, file) ?? "");
  parsed.set(draft, files.set(file, words));
  return words;
}

/** Each place where the name means something, with what it means there. */
function spellingsIn(draft: Draft, file: string, name: string): [Mention, Definition][] {
  const lines = new Lines(textIn(draft, file) ?? "");
  const words = wordsIn(draft, file);
  const namesakes = draft.definitions.filter((other) => other.name === name);
  const longer = draft.definitions.filter(
    (other) => other.name !== name && other.name.includes(name) && /\W/.test(other.name),
  );
  const pattern = new RegExp(`(?<!${LETTER})${name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!${LETTER})`, "gu");
  const localNear = ({ at, word }: Mention): Definition | undefined =>
    namesakes
      .filter((one) => one.is === "local" && one.at.file === file)
      .filter((one) => words.find(({ to }) => to > lines.offsetOf(one.at))?.bodyFrom === word.bodyFrom)
      .sort((one, other) => Math.abs(one.at.line - at.line) - Math.abs(other.at.line - at.line))[0];
  return words.flatMap((word) => {
    const typed = lines.text.slice(word.from, word.to);
    // "Field" is not meant in "Wheat Field".
    const bare = longer.reduce((rest, other) => rest.replaceAll(other.name, "·".repeat(other.name.length)), typed);
    return [...bare.matchAll(pattern)].flatMap(({ index }): [Mention, Definition][] => {
      const at = { file, ...lines.rangeOf(word.from + index, word.from + index + name.length) };
      const mention = { at, word, before: typed.slice(0, index), after: typed.slice(index + name.length) };
      const meant = recordedAt(namesakes, mention) ?? meantBy(namesakes, mention, localNear(mention));
      return meant ? [[mention, meant]] : [];
    });
  });
}

/** The narrowest of the compiler's spans that holds the mention decides. */
function recordedAt(namesakes: Definition[], { at }: Mention): Definition | undefined {
  const width = ({ line, column, endLine, endColumn }: Span): number => (endLine - line) * 1000 + endColumn - column;
  const spans = namesakes.flatMap((definition) =>
    [definition.at, ...definition.uses].map((span) => ({ definition, span })),
  );
  const around = spans.filter(
    ({ span }) => span.file === at.file && holds(span, at) && holds(span, { line: at.endLine, column: at.endColumn }),
  );
  return around.sort((one, other) => width(one.span) - width(other.span))[0]?.definition;
}

/** `local` is a namesake that is given nearby. */
function meantBy(namesakes: Definition[], mention: Mention, local: Definition | undefined): Definition | undefined {
  const { word, before, after } = mention;
  const { path, isKey, isFixed, shape } = word;
  const first = (...sorts: Definition["is"][]): Definition | undefined =>
    sorts.flatMap((sort) => namesakes.filter(({ is }) => is === sort))[0];
  const any = namesakes.find(({ is }) => is !== "local");
  const isRow = path[0] === "cards" || path[0] === "zones";
  if (isKey ? isFixed || path.length === 0 : shape?.enum || (isFixed && OF_THEIR_OWN.has(path.at(-1) ?? "")))
    return undefined;
  if (isProse(word)) {
    const isName = isFilledIn(before) || (before.endsWith("{") && after.startsWith("}"));
    return isName ? ((isRow ? first("field", "option") : undefined) ?? local ?? any) : undefined;
  }
  if (after.startsWith("(") && FUNCTIONS.has(namesakes[0].name)) return first("formula", "steps", "event");
  if (isRow && isKey) return path.length <= 3 ? first("field") : undefined;
  // A field of the designer's own holds words, unless it holds steps.
  if (isRow && !isFixed && path.length <= 4) return undefined;
  if (namesMove(mention)) return first("action") ?? (path[0] === "look" ? any : undefined) ?? first("local") ?? any;
  if (before.endsWith(".")) return first("field") ?? any;
  return (
    local ??
    first("value", "zone", "option", "formula", "card") ??
    any ??
    (path[0] === "bots" ? first("local") : undefined)
  );
}

/** Whether it stands where an action or a choice is named. */
function namesMove({ word: { path, isKey }, before }: Mention): boolean {
  if (path[0] === "tests") return ["play", "refuse", "moves"].includes(path.at(-1) ?? "") && /^["']?$/.test(before);
  return isKey && (path[0] === "bots" || path[0] === "look");
}
