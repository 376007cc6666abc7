// What can be told of a name in a game file from its spelling. The lists of words are the catalogue's.
import { grammar } from "./phrases/grammar.ts";
import { nameOf, phrase, type Speaker, type Term } from "./wording.ts";

/** Each list that has been used, by its text. */
const lists = new Map<string, string[]>();

export function wordsOf(list: keyof typeof grammar, game: Speaker): string[] {
  const text = String(game?.presentation?.phrases?.[`grammar.${list}`] ?? grammar[list]);
  const words = lists.get(text) ?? text.split("|");
  lists.set(text, words);
  return words;
}

export function isListed(name: string, list: keyof typeof grammar, game: Speaker): boolean {
  return wordsOf(list, game).includes(name.toLowerCase());
}

/** An action's name that begins with a known verb. */
export interface VerbForms {
  /** As it follows a player's name: "steals". */
  says: string;
  /** What joins it to a player or a place: "from". */
  link: string;
  /** The other words of the name. */
  rest: string;
}

export function verbOf(action: string, game: Speaker): VerbForms | undefined {
  const [word, ...rest] = nameOf(action, game).split(" ");
  const stem = word.toLowerCase();
  const forms = [stem, `${stem}s`, `${stem}es`, stem.replace(/y$/, "ies")];
  const found = wordsOf("verbs", game).find((entry) => entry[0] === stem[0] && forms.includes(entry.split(/[ =]/)[0]));
  const [says, ...link] = found?.replace(/^.*=/, "").split(" ") ?? [];
  return says ? { says, link: link.join(" "), rest: rest.join(" ") } : undefined;
}

export function isPlural(name: string): boolean {
  return /^\S+[^\sius]s$/.test(name);
}

/** "3 coins", "1 coin", "3 gold" */
export function amountOf(count: number, name: string): Term {
  return phrase("common.amount", { count, unit: count === 1 && isPlural(name) ? singular(name) : name });
}

function singular(name: string): string {
  return name.replace(/(?<=\w\w)ies$/, "y").replace(/(?<=x|ch|sh|ss)es$|(?<!s)s$/, "");
}

export function indefinite(thing: string): Term {
  return phrase(/^[aeio]/i.test(thing) ? "common.an" : "common.a", { thing });
}
