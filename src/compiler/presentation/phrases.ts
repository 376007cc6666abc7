import { AREAS, ENGLISH, PARAMETER, type PhraseName, type Phrases, type Wording } from "../../model/phrases/index.ts";
import { respellOrList, rewrite } from "../remedies.ts";
import { fail, type Report } from "../report.ts";
import { alternatives, closest, didYouMean, quote } from "../spelling.ts";
import { entries, oneOrMany, positionOf, type Text } from "../yaml/nodes.ts";

type Written = Text | Text[];

/** The file's `look.phrases`, by area and then by name. */
export function compilePhrases(areas: Record<string, Record<string, Written>> | undefined, report: Report): Phrases {
  const phrases: Phrases = {};
  for (const [area, written] of entries(areas)) {
    if (!Object.hasOwn(AREAS, area.text)) {
      const hint = respellOrList(area.at, area.text, Object.keys(AREAS));
      report.error(area.at, "unknown-key", `There are no phrases under ${quote(area.text)}.`, hint);
      continue;
    }
    for (const [key, wording] of entries(written)) {
      report.attempt(() => {
        const name = phraseNamed(area.text, key);
        phrases[name] = name === "common.language" ? languageOf(wording) : wordingOf(name, wording);
      });
    }
  }
  return phrases;
}

function phraseNamed(area: string, key: Text): PhraseName {
  const name = `${area}.${key.text}`;
  if (Object.hasOwn(ENGLISH, name)) return name as PhraseName;
  const all = Object.keys(ENGLISH).map((other) => other.split("."));
  const near = closest(
    key.text,
    all.flatMap(([otherArea, other]) => (otherArea === area ? other : [])),
  );
  const [home] = all.find(([, other]) => other === key.text) ?? [];
  const hint = home ? `It belongs under ${quote(home)}.` : near && rewrite(key.at, near, didYouMean);
  const message = `There is no phrase ${quote(key.text)} under ${quote(area)}.`;
  return fail(key.at, "unknown-key", message, hint ?? "`tt phrases` lists them all.");
}

function wordingOf(name: PhraseName, written: Written): Wording {
  const english = [ENGLISH[name]].flat();
  const known = new Set(english.flatMap((text) => [...text.matchAll(PARAMETER)].map(([all]) => all.toLowerCase())));
  if (english.length > 1) known.add("$count");
  const texts = oneOrMany(written);
  if (Array.isArray(written) && (texts.length === 0 || !known.has("$count"))) {
    const hint = "Write one text, in quotes if it begins with a bracket.";
    fail(positionOf(written), "wrong-shape", "Only a phrase with a `$count` can have a text for each plural.", hint);
  }
  for (const text of texts) checkParameters(text, [...known]);
  return Array.isArray(written) ? texts.map(({ text }) => text) : written.text;
}

function checkParameters(text: Text, known: string[]): void {
  for (const { 0: typed, index } of text.text.matchAll(PARAMETER)) {
    if (known.includes(typed.toLowerCase())) continue;
    const [end, near] = [index + typed.length, closest(typed, known)];
    const choices = known.length > 0 ? `Use ${alternatives(known)}.` : "It takes none, so leave out the `$`.";
    const hint = near ? text.rewrite(index, end, near, didYouMean) : choices;
    fail(text.locate(index, end), "unknown-name", `This phrase has no ${quote(typed)} to fill in.`, hint);
  }
}

function languageOf(written: Written): string {
  try {
    return Intl.getCanonicalLocales(Array.isArray(written) ? "" : written.text)[0];
  } catch {
    return fail(positionOf(written), "bad-value", "This is no language's code.", "Write one such as `fr` or `pt-BR`.");
  }
}
