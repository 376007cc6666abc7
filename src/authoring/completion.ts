import { FUNCTIONS } from "../compiler/expressions/functions.ts";
import { BUILT_IN_MEMBERS } from "../compiler/expressions/members.ts";
import { BUILT_IN_NAMES } from "../compiler/expressions/names.ts";
import type { Definition } from "../compiler/index.ts";
import { type Shape, VERBS } from "../compiler/schema/shapes.ts";
import { isBareName, KEYWORDS } from "../compiler/syntax/tokens.ts";
import type { Draft } from "./draft.ts";
import { REFERENCE } from "./reference.ts";
import { isFilledIn, isProse, STEP, type Word, wordsOf } from "./scalars.ts";

export interface Suggestion {
  label: string;
  is: Definition["is"] | "key" | "word" | "function" | "built-in";
  /** What goes in, if that is not the label. */
  text?: string;
  help?: string;
}

/** Each suggestion takes the place of what was typed from that offset on. */
export interface Completion {
  from: number;
  suggestions: Suggestion[];
}

/** Stands in for the word at the cursor, so that the parser shows where that is. */
const MARK = "ǂ";
const LETTERS = /[\p{L}\p{M}\p{N}_]*$/u;
const PLAYERS = new Set(["me", "active", "left", "right", "players", "others", "seats", "owner"]);

/** The draft may be older than the text. */
export function complete({ lastSound, ...latest }: Draft, text: string, offset: number): Completion {
  const draft = { ...latest, ...lastSound, definitions: [...latest.definitions, ...(lastSound?.definitions ?? [])] };
  const line = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  const from = offset - (LETTERS.exec(line)?.[0].length ?? 0);
  const [before, after] = [text.slice(0, from), text.slice(offset).replace(/^[\p{L}\p{N}_]*/u, "")];
  const marked = (rest: string): Word | undefined =>
    wordsOf(before + MARK + rest + after).find((word) => word.from <= from && from < word.to);
  const hasColon = after.startsWith(":");
  const mayBeKey = /(^\s*(- +)*|[{,] *)$/.test(line.slice(0, line.length - (offset - from)));
  const [key, value] = [mayBeKey ? marked(hasColon ? "" : ": x") : undefined, hasColon ? undefined : marked("")];
  const keys = key?.isKey && key.from === from ? keysAt(key, draft, hasColon ? "" : ": ") : [];
  const isValue = value && !value.isKey && (keys.length === 0 || value.shape === STEP);
  return { from, suggestions: [...keys, ...(isValue ? valuesAt(value, draft, before) : [])] };
}

function keysAt({ holder, map, path }: Word, draft: Draft, colon: string): Suggestion[] {
  const shapes: [string, Shape | undefined][] =
    holder === STEP
      ? Array.from(VERBS, ([verb, shape]) => [verb, shape.properties?.[verb]])
      : Object.entries(holder?.properties ?? {});
  const own = shapes.map(([label, shape]): Suggestion => ({ label, is: "key", help: shape?.description }));
  const isCard = path[0] === "cards" && holder?.properties?.copies !== undefined;
  const isNamed = path[0] === "look" && ["zones", "values", "cards", "names"].includes(path.at(-1) ?? "");
  const named = draft.definitions.filter(({ is }) => (isCard ? is === "field" : isNamed && is !== "local"));
  return unique([...own, ...named.map(({ name, is }) => ({ label: name, is }))])
    .filter(({ label }) => !map?.has(label))
    .map((suggestion) => ({ ...suggestion, text: suggestion.label + colon }));
}

function valuesAt(word: Word, draft: Draft, before: string): Suggestion[] {
  const typed = before.slice(word.from);
  if (word.shape?.enum) return word.shape.enum.map((one) => ({ label: String(one), is: "word" }));
  if (isProse(word) && !isFilledIn(typed)) return [];
  if (typed.endsWith(".") && !typed.endsWith(".."))
    return membersOf(LETTERS.exec(typed.slice(0, -1))?.[0] ?? "", draft);

  const body = new Set(before.slice(word.bodyFrom).match(/[\p{L}\p{M}\p{N}_]+/gu));
  const sort = word.isFixed
    ? { act: "action", race: "action", run: "steps", emit: "event" }[word.path.at(-1) ?? ""]
    : undefined;
  const isWanted = ({ is, name }: Definition): boolean =>
    sort && typed === "" ? is === sort : is === "local" ? body.has(name) : !["action", "steps", "event"].includes(is);
  const own = draft.definitions.filter(isWanted).map(({ name, is }): Suggestion => {
    const needsQuotes = !isBareName(name) && typed !== "" && !/["']$/.test(typed);
    return { label: name, is, text: needsQuotes ? `"${name}"` : name };
  });
  if (sort && typed === "") return unique(own);
  const builtIn = (label: string, is: Suggestion["is"]): Suggestion => ({
    label,
    is,
    help: REFERENCE.get(label)?.help,
  });
  return unique([
    ...own,
    ...Array.from(FUNCTIONS.keys(), (name) => builtIn(name, "function")),
    ...[...BUILT_IN_NAMES.keys(), "it", ...(typed ? KEYWORDS : [])].map((name) => builtIn(name, "built-in")),
  ]);
}

/** A name tells whether it is a player or a zone. What a local holds is not known, so it gets all. */
function membersOf(subject: string, { definitions, rules }: Draft): Suggestion[] {
  const isPlayer = PLAYERS.has(subject);
  const isThing = definitions.some(({ is, name }) => name === subject && (is === "zone" || is === "card"));
  const shared = [...(rules?.values ?? []), ...(rules?.zones ?? [])].filter(({ per }) => per === "game");
  const isHeld = ({ is, name }: Definition): boolean =>
    ["value", "zone", "formula"].includes(is) && !shared.some((other) => other.name === name);
  const own = definitions.filter((one) => (one.is === "field" ? !isPlayer : !isThing && isHeld(one)));
  const types = [...(isThing ? [] : ["player" as const]), ...(isPlayer ? [] : (["card", "place"] as const))];
  const builtIn = types.flatMap((type) => [...(BUILT_IN_MEMBERS[type]?.keys() ?? [])]);
  return unique([
    ...own.map(({ name, is }) => ({ label: name, is })),
    ...builtIn.map((label): Suggestion => ({ label, is: "built-in" })),
  ]);
}

function unique(suggestions: Suggestion[]): Suggestion[] {
  const seen = new Set<string>();
  return suggestions.filter(({ label }) => !seen.has(label) && seen.add(label));
}
