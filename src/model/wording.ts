import { type Amounts, isAmounts, nonZero } from "./amounts.ts";
import { ENGLISH, PARAMETER, type ParamsOf, type PhraseName, type Wording } from "./phrases/index.ts";
import { labelOf, type Presentation } from "./presentation.ts";
import type { SeatState } from "./table.ts";
import { verbatim } from "./verbatim.ts";
import { type Datum, parsePlace } from "./view.ts";
import { capitalized, spaced } from "./words.ts";

/** Something to say, as plain data that depends on no language and on no player's name. */
export type Term =
  | string
  | number
  | boolean
  | null
  | Party
  | { place: string }
  /** One of the file's own names, which `look.names` may replace. */
  | { name: string }
  /** A card or a kind, and null if it is hidden. A die goes by its `face`. A picked card says where it lay. */
  | { card: string | null; face?: Datum; in?: string }
  | { amounts: Amounts }
  /** Words that a player typed, which are shown as they are. */
  | { typed: string }
  | { phrase: PhraseName; params?: Record<string, Term> }
  /** Said one after another, with nothing between. */
  | { parts: Term[] }
  | Term[];

/** Player 0 is nobody. */
export type Party = { player: number } | { team: number };

/** Who and what a match's sentences are about. */
export interface Cast {
  players: readonly string[];
  teams: readonly string[];
  zones: readonly { name: string; per: "game" | "player" | "team"; open?: boolean; board?: { shape: string } }[];
  free: boolean;
  presentation?: Partial<Pick<Presentation, "phrases" | "names" | "suits" | "ranks" | "values" | "texts" | "zones">>;
}

/** The cast of a match, from what a screen is given. */
export function castOf({ game, view }: Pick<SeatState, "game" | "view">): Cast {
  const [players, teams] = [view.players, view.teams ?? []].map((sides) => sides.map(({ name }) => name));
  return { players, teams, zones: game.zones, free: game.free, presentation: game.presentation };
}

/** A game, as far as its words go. Without one, tt speaks English. */
export type Speaker = Pick<Cast, "presentation"> | undefined;

type Params<Name extends PhraseName> = [ParamsOf<Name>] extends [never] ? [] : [Record<ParamsOf<Name>, Term>];

/** A phrase in the game's words. A parameter that is a list reads "a, b and c". Players and places need `spell`. */
export function say<Name extends PhraseName>(game: Speaker, name: Name, ...params: Params<Name>): string {
  return spellFor(game, phrase(name, ...params));
}

/** For a term that names no player and no place. */
export function spellFor(game: Speaker, term: Term): string {
  return spell(term, { players: [], teams: [], zones: [], free: false, presentation: game?.presentation });
}

export function phrase<Name extends PhraseName>(name: Name, ...[params]: Params<Name>): Term {
  return { phrase: name, params };
}

/** "a, b and c" */
export function listed(items: readonly Term[], last: "and" | "or" | "comma" = "and"): Term {
  const joint = (at: number): Term => phrase(at === items.length - 1 ? `common.${last}` : "common.comma");
  return { parts: items.flatMap((item, at) => (at === 0 ? [item] : [joint(at), item])) };
}

export function spell(term: Term, cast: Cast): string {
  const partyName = (party: Party): string =>
    "team" in party ? nameOf(cast.teams[party.team - 1], cast) : verbatim(cast.players[party.player - 1]);
  return tokensOf(term, cast)
    .map((token) => (typeof token === "string" ? token : partyName(token)))
    .join("");
}

/** These two words are tt's own, and not the file's. */
const ANSWERS = new Map([
  ["yes", true],
  ["no", false],
]);

/** The term as pieces of text, with the people in it still unnamed. */
export function tokensOf(term: Term, cast: Cast, tokens: (string | Party)[] = []): (string | Party)[] {
  if (typeof term === "string" || typeof term === "number") {
    if (term !== "") tokens.push(String(term));
  } else if (term === null || typeof term === "boolean")
    tokensOf(phrase(term === null ? "common.none" : term ? "common.yes" : "common.no"), cast, tokens);
  else if (Array.isArray(term)) tokensOf(term.length > 0 ? listed(term) : phrase("common.nothing"), cast, tokens);
  else if ("parts" in term) for (const part of term.parts) tokensOf(part, cast, tokens);
  else if ("phrase" in term) fill(term.phrase, term.params ?? {}, cast, tokens);
  else if ("amounts" in term) tokensOf(amountsTerm(term.amounts), cast, tokens);
  else if ("typed" in term) tokensOf(verbatim(term.typed), cast, tokens);
  else if ("place" in term) tokensOf(placeTerm(term.place, cast), cast, tokens);
  else if ("name" in term) tokensOf(ANSWERS.get(term.name) ?? nameOf(term.name, cast), cast, tokens);
  else if ("card" in term)
    tokensOf(term.face === undefined ? cardTerm(term.card, cast) : datumTerm(term.face), cast, tokens);
  else if ("player" in term && term.player === 0) tokensOf(phrase("common.nobody"), cast, tokens);
  else tokens.push(term);
  return tokens;
}

export function datumTerm(datum: Datum): Term {
  return isAmounts(datum) ? { amounts: datum } : Array.isArray(datum) ? datum.map(datumTerm) : datum;
}

/** "2 white, 1 red" */
function amountsTerm(amounts: Amounts): Term {
  const each = nonZero(amounts).map(([name, count]) => phrase("common.amount", { count, unit: { name } }));
  return each.length > 0 ? listed(each, "comma") : [];
}

export function nameOf(name: string, { presentation }: Speaker = {}): string {
  // A zone that has no heading still needs a name in a sentence.
  return labelOf({ names: presentation?.names ?? {} }, name) || spaced(name);
}

const BUILT_IN_BOTS = {
  search: "search",
  "search:easy": "easy",
  "search:hard": "hard",
  random: "random",
  learned: "learned",
  expert: "expert",
} as const;

/** What players read for one of tt's bots, or one of the file's. */
export function botLabel(game: Speaker, bot: string): string {
  const [, key] = Object.entries(BUILT_IN_BOTS).find(([spec]) => spec === bot) ?? [];
  return key ? say(game, `seating.${key}`) : nameOf(bot, game);
}

function cardTerm(card: string | null, cast: Cast): Term {
  return card === null ? phrase("common.hiddenCard") : (indexName(card, cast) ?? card);
}

/** "2♠", for a card that is named by a rank and a suit. */
export function indexName(card: string, { presentation: { suits = [], ranks = [] } = {} }: Cast): string | undefined {
  const words = /^(\S+) (?:of )?(\S+)$/.exec(card.toLowerCase())?.slice(1) ?? [];
  const suit = suits.find(({ names }) => words.some((word) => names.includes(word)));
  const other = words.find((word) => !suit?.names.includes(word)) ?? "";
  const rank = /^\d+$/.test(other) ? other : ranks.find(({ names }) => names.includes(other))?.sign;
  return suit && rank && rank + suit.sign;
}

/** A place's id taken apart, with its zone, and the player or team whose it is. */
export function locate(place: string, cast: Cast): { zone: Cast["zones"][number]; owner?: Party; cell?: string } {
  const { zone: name, holder, cell } = parsePlace(place);
  const zone = cast.zones.find((other) => other.name === name) ?? { name, per: holder ? "player" : "game" };
  return {
    zone,
    cell,
    owner: zone.per === "game" ? undefined : zone.per === "team" ? { team: holder } : { player: holder },
  };
}

/** "the deck", "North's hand", "North's sea d4", "d4", "row 3" */
function placeTerm(place: string, cast: Cast): Term {
  const { zone, owner, cell } = locate(place, cast);
  const thing = { name: zone.name };
  if (cell === undefined) return owner ? phrase("common.owned", { owner, thing }) : sharedTerm(zone.name, cast);
  if (owner) return phrase("common.cell", { board: phrase("common.owned", { owner, thing }), cell: { name: cell } });
  return cellTerm(zone.name, cell, cast);
}

/** A name that the designer gave a capital is a title, and takes no article. */
function sharedTerm(name: string, cast: Cast): Term {
  const isTitle =
    Object.hasOwn(cast.presentation?.names ?? {}, name) && /^(\{.*?\} *)?\p{Lu}/u.test(nameOf(name, cast));
  return isTitle ? { name } : phrase("common.shared", { thing: { name } });
}

/** A cell that has only a number needs its board's name, unless that is the one track and the designer gave it none. */
export function cellTerm(board: string, cell: string, { zones, presentation = {} }: Cast): Term {
  const { names = {} } = presentation;
  const { labels = [], plan } = presentation.zones?.[zones.findIndex(({ name }) => name === board)]?.surface ?? {};
  // Where the designer's labels have taken the place of the letters, a cell goes by those.
  const [, letter, row] = (!plan && !Object.hasOwn(names, cell) && /^([a-z])(\d+)$/.exec(cell)) || [];
  const column = letter && labels[letter.charCodeAt(0) - "a".charCodeAt(0)];
  if (column) return phrase("common.labelledCell", { column, row });
  const [only, other] = zones.filter((zone) => zone.board);
  const isOnlyTrack = !other && only?.board?.shape === "track" && !(Object.hasOwn(names, board) && names[board]);
  return isOnlyTrack || !/^\d+$/.test(cell) ? { name: cell } : phrase("common.cell", { board: { name: board }, cell });
}

/** Each template that has been used, as its words and its parameters in turn. */
const templates = new Map<string, string[]>();

function fill(name: PhraseName, params: Record<string, Term>, cast: Cast, tokens: (string | Party)[]): void {
  const own = cast.presentation?.phrases?.[name];
  const wording = own ?? ENGLISH[name];
  const language = own && cast.presentation?.phrases?.["common.language"];
  const template = typeof wording === "string" ? wording : pluralOf(wording, Number(params.count), language);
  const pieces = templates.get(template) ?? template.split(PARAMETER);
  templates.set(template, pieces);
  for (const [at, piece] of pieces.entries()) {
    const [start, key] = [tokens.length, at % 2 === 1 && piece.toLowerCase()];
    if (!key) tokensOf(piece, cast, tokens);
    else if (Object.hasOwn(params, key)) tokensOf(params[key], cast, tokens);
    const first = tokens[start];
    if (key && key !== piece && typeof first === "string") tokens[start] = capitalized(first);
  }
}

const PLURALS = ["zero", "one", "two", "few", "many", "other"] as const;
const languages = new Map<Wording, Intl.PluralRules>();

/** `forms` follow the language's plurals in order, and the last stands for any that are left. */
function pluralOf(forms: readonly string[], count: number, language?: Wording): string {
  let at = count === 1 ? 0 : 1;
  if (language) {
    const rules = languages.get(language) ?? new Intl.PluralRules(language);
    languages.set(language, rules);
    const { pluralCategories } = rules.resolvedOptions();
    at = PLURALS.filter((plural) => pluralCategories.includes(plural)).indexOf(rules.select(count));
  }
  return forms[Math.min(at, forms.length - 1)];
}
