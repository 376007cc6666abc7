import { listed, say } from "../../model/wording.ts";
import { amountsOf, isNumber } from "./amount.ts";
import { advance, type Menu, type MenuEntry, withAmount } from "./menu.ts";

/** How far typed words lead: through `menus`, to the entries of the last one that `rest` could mean. */
export interface Reading {
  menus: Menu[];
  rest: string[];
  /** The best first. */
  matches: MenuEntry[];
  /** Whether the first match is better than any other. */
  isClear: boolean;
}

/** Case, accents, quotes and commas make no difference. */
function tokensOf(words: string): string[] {
  const bare = words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.split(/[\s_",]+/).filter(Boolean);
}

/** 3 for the name itself, 2 for its beginning, 1 for the beginnings of some of its words, in order. */
function likeness(typed: string[], name: string[]): number {
  if (typed.join(" ") === name.join(" ")) return 3;
  if (typed.every((token, at) => name[at]?.startsWith(token))) return 2;
  let next = 0;
  for (const word of name) if (next < typed.length && word.startsWith(typed[next])) next++;
  return next === typed.length ? 1 : 0;
}

function match({ entries, amount }: Menu, typed: string[]): Pick<Reading, "matches" | "isClear"> {
  if (typed.length === 0) return { matches: entries, isClear: false };
  // An amount is typed in full: 4 is not the beginning of 40.
  if (amount && isNumber(typed[0])) {
    const isOnOffer = typed.length === 1 && Number(typed[0]) === amount.value;
    return { matches: isOnOffer ? [entries[0]] : [], isClear: isOnOffer };
  }
  const score = ({ number, label, aliases, verb }: MenuEntry): number => {
    if (String(number) === typed.join(" ")) return 4;
    const best = Math.max(...[label, ...aliases].map((name) => likeness(typed, tokensOf(name))));
    return best || (verb && typed.length === 1 && likeness(typed, tokensOf(verb)) ? 0.5 : 0);
  };
  const scored = entries.map((entry) => ({ entry, score: score(entry) })).filter((one) => one.score > 0);
  const [best, second] = scored.sort((one, other) => other.score - one.score);
  return { matches: scored.map((one) => one.entry), isClear: best !== undefined && best.score !== second?.score };
}

/** Follows as many picks as `typed` spells out. A space at its end asks for the next one. */
export function read(menu: Menu, typed: string): Promise<Reading> {
  return follow([menu], tokensOf(typed), /\s$/.test(typed));
}

async function follow(way: Menu[], rest: string[], isOpen: boolean): Promise<Reading> {
  const menu = withAmount(way[way.length - 1], Number(rest[0]));
  const menus = way.with(-1, menu);
  const here = { menus, rest, ...match(menu, rest) };
  const nameTyped = ({ label, aliases }: MenuEntry): string[] | undefined =>
    [label, ...aliases].map(tokensOf).find((name) => likeness(rest.slice(0, name.length), name) === 3);
  const action = menu.actions?.find(nameTyped);
  const isWhole = here.matches.some(({ label }) => likeness(rest, tokensOf(label)) === 3);
  if (rest.length === 0 || (here.matches.length > 0 && !(isOpen && isWhole) && (isWhole || !action))) return here;

  // A number that fits nothing else is meant for the only action that takes an amount.
  const [sole, other] = (menu.actions ?? []).filter(({ action }) => action && amountsOf(action) && !action.between);
  const amount =
    sole && !other && rest.length === 1 && isNumber(rest[0]) && !here.isClear && (await advance(menu, sole));
  if (amount && typeof amount === "object" && !menu.amount) return follow([...menus, amount], rest, isOpen);

  let furthest: Reading = here;
  for (let length = isOpen ? rest.length : rest.length - 1; length > 0 || action; length--) {
    const head = match(menu, rest.slice(0, length));
    const entry = length > 0 ? head.isClear && head.matches[0] : action;
    const next = entry && (await advance(menu, entry));
    if (entry && typeof next === "object") {
      const used = length > 0 ? length : (nameTyped(entry)?.length ?? 0);
      const reading = await follow([...menus, next], rest.slice(used), isOpen);
      if (reading.matches.length > 0) return reading;
      if (furthest.matches.length === 0) furthest = reading;
    }
    if (length <= 0) break;
  }
  return furthest;
}

/** What Tab makes of `typed`: the words that are settled, then the entry in full. */
export function complete(typed: string, { rest }: Reading, entry: MenuEntry): string {
  const settled = typed.split(/[\s_",]+/).filter(Boolean);
  return [...settled.slice(0, settled.length - rest.length), entry.label, ""].join(" ");
}

const MOST_MEANINGS = 8;

/** Says what words that fit several entries could mean. */
export function explain({ menus, rest, matches }: Reading): string {
  const shown = matches.map(({ verb, label }) => (verb ? `${verb} ${label}` : label));
  const options = listed(shown.length > MOST_MEANINGS ? [...shown.slice(0, MOST_MEANINGS), "…"] : shown, "comma");
  return say(menus[0].picker.game, "picker.couldMean", { typed: rest.join(" "), options });
}
