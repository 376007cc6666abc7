import { compileTests, compileToPlay, type Definition, type GameSource } from "../compiler/index.ts";
import { fileAt, LIBRARY } from "../compiler/source.ts";
import { isBareName } from "../compiler/syntax/tokens.ts";
import { asScalar } from "../compiler/yaml/quoting.ts";
import { describeLine } from "../rules/span.ts";
import { type Draft, textIn } from "./draft.ts";
import { type Mention, mentionsOf } from "./names.ts";
import { type Edit, Lines } from "./places.ts";
import { isProse } from "./scalars.ts";

/** The edits that give something another name throughout the game, or why that cannot be done. They are tried first. */
export function rename(draft: Draft, definition: Definition, typed: string): Edit[] | string {
  const { source, rules, definitions } = draft;
  const name = typed.trim().normalize();
  if (!source || !rules) return "Mend the errors first, so that every use of the name can be found.";
  if (name === definition.name) return [];
  if (definition.is === "card" ? !/^[^"\n]+$/.test(name) : !isBareName(name))
    return definition.is === "card"
      ? "A card's name is one line, without double quotes."
      : "A name is one word of letters, digits and _, and does not begin with a digit.";
  const taken = definitions.find((other) => other.name === name);
  if (taken) return `"${name}" is already a name, on ${describeLine(taken.at, source.file)}.`;
  const fixed = [definition.at, ...definition.uses].find(
    ({ file }) => file.startsWith(LIBRARY) || !textIn(draft, file),
  );
  if (fixed?.file.startsWith(LIBRARY))
    return `The library's part \`${fixed.file.slice(LIBRARY.length)}\` relies on this name.`;
  if (fixed)
    return `It is also in row ${fixed.line} of ${fixed.file}. Change it there, and then mend what the errors point to.`;

  const mentions = mentionsOf(draft, definition).filter(({ at }) => !at.file.startsWith(LIBRARY));
  const edits = mentions.map((mention) => ({ ...mention.at, text: spelling(name, mention) }));
  const [before, after] = [source, withEdits(source, edits)].map(errorsOf);
  if (after.length <= before.length) return edits;
  return `That would break ${describeLine(after[0], source.file)}: ${after[0].message}`;
}

/** A name with spaces needs quotes in an expression, and YAML must not take those for its own. */
function spelling(name: string, { word, before, after }: Mention): string {
  if (word.style === "QUOTE_SINGLE" && name.includes("'")) return name.replaceAll("'", "''");
  if (before + after === "") return asScalar(name, true);
  const isQuoted = /["']$/.test(before) && /^\\?["']/.test(after);
  if (isBareName(name) || isQuoted || isProse(word)) return name;
  if (word.style === "QUOTE_DOUBLE") return `\\"${name}\\"`;
  return before === "" ? `("${name}")` : `"${name}"`;
}

function withEdits(source: GameSource, edits: Edit[]): GameSource {
  const edited = (file: string, text: string): string =>
    new Lines(text).edited(edits.filter((edit) => edit.file === file));
  const includes = Object.entries(source.includes ?? {}).map(([path, text]) => [
    path,
    edited(fileAt(source, path), text),
  ]);
  return { ...source, text: edited(source.file, source.text), includes: Object.fromEntries(includes) };
}

function errorsOf(source: GameSource): Draft["diagnostics"] {
  const all = [...compileToPlay(source).diagnostics, ...compileTests(source).diagnostics];
  return all.filter(({ severity }) => severity === "error");
}
