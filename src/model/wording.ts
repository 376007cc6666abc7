import { ENGLISH, PARAMETER, type ParamsOf, type PhraseName, type Phrases, type Wording } from "./phrases/index.ts";
import { parsePlace } from "./view.ts";
import { capitalized, spaced } from "./words.ts";

/** Something to say, as plain data that depends on no language and on no player's name. */
export type Term =
  | string
  | number
  | boolean
  | null
  | Party
  | { place: string }
  /** A card or a kind, and null if it is hidden. A die goes by its `face`. A picked card says where it lay. */
  | { card: string | null; face?: Term; in?: string }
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
  zones: readonly { name: string; per: "game" | "player" | "team"; board?: { shape: string } }[];
  free: boolean;
  /** In place of the catalogue's own. */
  phrases?: Phrases;
}

/** A game, as far as its words go. Without one, tt speaks English. */
export type Speaker = { presentation: object & Pick<Cast, "phrases"> } | undefined;

type Params<Name extends PhraseName> = [ParamsOf<Name>] extends [never] ? [] : [Record<ParamsOf<Name>, Term>];

/** A phrase in the game's words. A parameter that is a list reads "a, b and c". Players and places need `spell`. */
export function say<Name extends PhraseName>(game: Speaker, name: Name, ...params: Params<Name>): string {
  const { phrases } = game?.presentation ?? {};
  return spell(phrase(name, ...params), { players: [], teams: [], zones: [], free: false, phrases });
}

type BareName = "noRace" | "gameOver" | "paused" | "noSeat" | "notYourMove" | "rulesChanged" | "movesChanged";

export function phrase<Name extends PhraseName>(name: Name, ...params: Params<Name>): Term;
export function phrase(name: BareName, params?: Record<string, Term>): Term;
export function phrase(name: string, params?: unknown): Term {
  const area = name.includes(".") ? "" : name.endsWith("Changed") ? "log." : "refusal.";
  return { phrase: (area + name) as PhraseName, params: params as Record<string, Term> };
}

/** "a, b and c" */
export function listed(items: readonly Term[], last: "and" | "or" | "comma" = "and"): Term {
  const joint = (at: number): Term => phrase(at === items.length - 1 ? `common.${last}` : "common.comma");
  return { parts: items.flatMap((item, at) => (at === 0 ? [item] : [joint(at), item])) };
}

export function spell(term: Term, cast: Cast): string {
  const nameOf = (party: Party): string =>
    "team" in party ? cast.teams[party.team - 1] : cast.players[party.player - 1];
  return tokensOf(term, cast)
    .map((token) => (typeof token === "string" ? token : nameOf(token)))
    .join("");
}

/** The term as pieces of text, with the people in it still unnamed. */
export function tokensOf(term: Term, cast: Cast, tokens: (string | Party)[] = []): (string | Party)[] {
  if (typeof term === "string" || typeof term === "number") {
    if (term !== "") tokens.push(String(term));
  } else if (term === null || typeof term === "boolean")
    tokensOf(phrase(term === null ? "common.none" : term ? "common.yes" : "common.no"), cast, tokens);
  else if (Array.isArray(term)) tokensOf(term.length > 0 ? listed(term) : phrase("common.nothing"), cast, tokens);
  else if ("parts" in term) for (const part of term.parts) tokensOf(part, cast, tokens);
  else if ("phrase" in term) fill(term.phrase, term.params ?? {}, cast, tokens);
  else if ("place" in term) tokensOf(placeTerm(term.place, cast), cast, tokens);
  else if ("card" in term)
    tokensOf(term.face === undefined ? (term.card ?? phrase("common.hiddenCard")) : term.face, cast, tokens);
  else if ("player" in term && term.player === 0) tokensOf(phrase("common.nobody"), cast, tokens);
  else tokens.push(term);
  return tokens;
}

/** One of the catalogue's lists of words. */
export function wordsOf(name: `common.${"afterName" | "verbs" | "nouns"}`, cast: Cast): string[] {
  return spell({ phrase: name }, cast).split("|");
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
  const thing = spaced(zone.name);
  if (cell === undefined) return owner ? phrase("common.owned", { owner, thing }) : phrase("common.shared", { thing });
  if (owner) return phrase("common.cell", { board: phrase("common.owned", { owner, thing }), cell });
  return cellTerm(zone.name, cell);
}

/** A cell that has only a number needs its board's name. */
export function cellTerm(board: string, cell: string): Term {
  return /^\d+$/.test(cell) ? phrase("common.cell", { board: spaced(board), cell }) : cell;
}

/** Each template that has been used, as its words and its parameters in turn. */
const templates = new Map<string, string[]>();

function fill(name: PhraseName, params: Record<string, Term>, cast: Cast, tokens: (string | Party)[]): void {
  const own = cast.phrases?.[name];
  const wording = own ?? ENGLISH[name];
  const language = own && cast.phrases?.["common.language"];
  const template = typeof wording === "string" ? wording : pluralOf(wording, Number(params.count), language);
  const pieces = templates.get(template) ?? template.split(PARAMETER);
  templates.set(template, pieces);
  pieces.forEach((piece, at) => {
    const start = tokens.length;
    tokensOf(at % 2 === 0 ? piece : params[piece.toLowerCase()], cast, tokens);
    const first = tokens[start];
    if (at % 2 === 1 && piece !== piece.toLowerCase() && typeof first === "string") tokens[start] = capitalized(first);
  });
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
