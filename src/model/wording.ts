import { type Catalogue, type ParamsOf, PHRASES, type PhraseName } from "./phrases.ts";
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
  phrases?: Partial<Catalogue>;
}

export function phrase<Name extends PhraseName>(
  name: Name,
  ...[params]: [ParamsOf<Name>] extends [never] ? [] : [Record<ParamsOf<Name>, Term>]
): Term {
  return { phrase: name, params };
}

/** "a, b and c" */
export function listed(items: readonly Term[], last: "and" | "or" | "comma" = "and"): Term {
  const joint = (at: number): Term => ({ phrase: at === items.length - 1 ? last : "comma" });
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
    tokensOf(phrase(term === null ? "none" : term ? "yes" : "no"), cast, tokens);
  else if (Array.isArray(term)) tokensOf(term.length > 0 ? listed(term) : phrase("nothing"), cast, tokens);
  else if ("parts" in term) for (const part of term.parts) tokensOf(part, cast, tokens);
  else if ("phrase" in term) fill(term.phrase, term.params ?? {}, cast, tokens);
  else if ("place" in term) tokensOf(placeTerm(term.place, cast), cast, tokens);
  else if ("card" in term)
    tokensOf(term.face === undefined ? (term.card ?? phrase("hiddenCard")) : term.face, cast, tokens);
  else if ("player" in term && term.player === 0) tokensOf(phrase("nobody"), cast, tokens);
  else tokens.push(term);
  return tokens;
}

/** One of the catalogue's lists of words. */
export function wordsOf(name: "afterName" | "verbs" | "nouns", cast: Cast): string[] {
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
  if (cell === undefined) return owner ? phrase("owned", { owner, thing }) : phrase("shared", { thing });
  if (owner) return phrase("cell", { board: phrase("owned", { owner, thing }), cell });
  return cellTerm(zone.name, cell);
}

/** A cell that has only a number needs its board's name. */
export function cellTerm(board: string, cell: string): Term {
  return /^\d+$/.test(cell) ? phrase("cell", { board: spaced(board), cell }) : cell;
}

/** Each template that has been used, as its words and its parameters in turn. */
const templates = new Map<string, string[]>();

function fill(name: PhraseName, params: Record<string, Term>, cast: Cast, tokens: (string | Party)[]): void {
  const entry = cast.phrases?.[name] ?? PHRASES[name];
  const template = typeof entry === "string" ? entry : entry[params.count === 1 ? 0 : 1];
  const pieces = templates.get(template) ?? template.split(/\$([a-z]+)/i);
  templates.set(template, pieces);
  pieces.forEach((piece, at) => {
    const start = tokens.length;
    tokensOf(at % 2 === 0 ? piece : params[piece.toLowerCase()], cast, tokens);
    const first = tokens[start];
    if (at % 2 === 1 && piece !== piece.toLowerCase() && typeof first === "string") tokens[start] = capitalized(first);
  });
}
