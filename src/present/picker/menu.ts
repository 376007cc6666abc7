import type { ActionOffer, Decision, Offer, Spot } from "../../model/decision.ts";
import type { GameInfo } from "../../model/game-info.ts";
import { parseMove } from "../../model/move.ts";
import { parsePlace } from "../../model/view.ts";
import { capitalized, series, spaced } from "../../model/words.ts";
import { compareInHand } from "../scene.ts";
import { type Thing, thingOf } from "../things.ts";
import type { Candidate, Picker } from "./picker.ts";
import { isCell } from "./spots.ts";

// The picker as numbered lists, for a keyboard or a screen reader.

/** A line of a menu. It is a `candidate`, starts an `action`, opens a menu of `verbs`, or ends the `move`. */
export interface Entry {
  label: string;
  /** The action, where the label alone does not tell. */
  verb?: string;
  /** Other things to type for it. */
  aliases: string[];
  number?: number;
  thing?: Thing;
  text?: string;
  /** What choosing it would bring. */
  note?: string;
  spots: Spot[];
  candidate?: Candidate;
  action?: Offer;
  verbs?: Entry[];
  move?: string;
}

/** One question on the way to a move. */
export interface Menu {
  picker: Picker;
  prompt: string;
  entries: Entry[];
  /** The entries that led here. */
  trail: Entry[];
  count?: Offer["count"];
  /** Only in the first menu: whole actions, for those who type a move from its name on. */
  actions?: Entry[];
}

export const DONE = "done";

/** Whatever lies on the table is chosen directly, and what to do with it comes second. */
export function firstMenu(picker: Picker, { actions, prompt }: Decision): Menu {
  const { game } = picker;
  const picking = actions.filter((action) => action.choices.length > 0);
  const isAlone = picking.length === 1;
  const direct = picking.filter((action) => isAlone || action.choices.some((choice) => choice.spots.length > 0));
  const things = new Map<string, Entry[]>();
  for (const action of direct) {
    const verb = actions.length > 1 ? spaced(action.name) : undefined;
    for (const candidate of picker.candidates(action)) {
      const { spots, word } = candidate.choice;
      const key = spots.length > 0 ? JSON.stringify(spots) : word;
      things.set(key, [...(things.get(key) ?? []), { ...entryFor(candidate), verb, text: action.text }]);
    }
  }
  const onTable = Array.from(things.values(), (uses) => (uses.length === 1 && !game.free ? uses[0] : withVerbs(uses)));
  const others = actions.flatMap((action) => (direct.includes(action) ? stopEntry(action) : actionEntry(action)));
  const verbs = capitalized(
    series(
      actions.map((action) => spaced(action.name)),
      "or",
    ),
  );
  return {
    picker,
    prompt: game.free ? "Pick a thing" : prompt || (actions.length === 1 && actions[0].prompt) || verbs,
    entries: numbered([...inHandOrder(game, onTable), ...others]),
    trail: [],
    count: actions.length === 1 ? actions[0].count : undefined,
    actions: picking.map(actionEntry),
  };
}

/** The first menu that is worth showing: not whom, where there is only one rival and more to pick. */
export async function firstRealMenu(first: Menu): Promise<Menu> {
  const [only, other] = first.entries;
  const isSoleRival = !other && only?.spots.some((spot) => "seat" in spot);
  const next = isSoleRival && (await advance(first, only));
  return next && typeof next === "object" ? next : first;
}

/**
 * The next menu, or the whole move. Nothing if the table no longer offers that entry. A move that was typed in one go
 * `isChecked` already, and gets no second look.
 */
export async function advance(menu: Menu, entry: Entry, isChecked = true): Promise<Menu | string | undefined> {
  const { candidate, action, verbs, move } = entry;
  const trail = [...menu.trail, entry];
  if (verbs) return { picker: menu.picker, prompt: "Do what with it?", entries: numbered(verbs), trail };
  const picker = candidate ? await menu.picker.take(candidate) : action ? menu.picker.begin(action) : move;
  if (typeof picker !== "object") return picker;
  const [offer] = picker.offers;
  const { prompt, count } = offer;
  if (offer.choices.length === 0) {
    if (isChecked || candidate?.choice.move === undefined) return offer.move;
    const text = "Backspace changes the last pick.";
    return {
      picker,
      prompt,
      trail,
      entries: [{ label: "confirm", aliases: ["yes", DONE], spots: [], move: offer.move, text }],
    };
  }
  const entries = [...inHandOrder(picker.game, picker.candidates(offer).map(entryFor)), ...stopEntry(offer)];
  return { picker, prompt, trail, count, entries: numbered(entries, count?.picked ? menu.entries : []) };
}

/** Whether the entry is on the way to a whole move. */
export function leadsTo(entry: Entry, move: string): boolean {
  const { candidate, action, verbs } = entry;
  const words = candidate ? [...candidate.offer.words, candidate.choice.word] : action?.words;
  const parts = parseMove(move);
  if (words) return words.every((word, at) => word === parts[at]);
  return verbs ? verbs.some((verb) => leadsTo(verb, move)) : entry.move === move;
}

function entryFor(candidate: Candidate): Entry {
  const { from, choice } = candidate;
  const { word, label, spots, note, face = from.turnedTile(candidate) } = choice;
  const thing = face && thingOf(from.game, face);
  const short = thing?.index ? [thing.index.rank + thing.index.suit[0]] : [];
  return { label, aliases: [word, ...short], thing, spots, note, candidate };
}

function actionEntry(action: ActionOffer): Entry {
  const { name, text, choices } = action;
  const move = choices.length === 0 ? action.move : undefined;
  // A choice with nothing to pick from is answered by a word of its own.
  const [, answer = name] = parseMove(move ?? "");
  return { label: spaced(answer), aliases: [name], text, spots: [], ...(move === undefined ? { action } : { move }) };
}

/** Ends a move that could also go on. */
function stopEntry({ move, words }: Offer): Entry[] {
  return move === undefined ? [] : [{ label: words.length > 1 ? DONE : "none", aliases: [DONE], spots: [], move }];
}

/** One thing, with all that can be done with it. */
function withVerbs(uses: Entry[]): Entry {
  const { label, aliases, thing, spots } = uses[0];
  const verbs = uses.map(({ verb = "", text, candidate }) => ({
    label: verb,
    aliases: [],
    spots: [],
    text,
    candidate,
  }));
  return { label, aliases, thing, spots, verbs, text: verbs.map((verb) => verb.label).join(", ") };
}

/** As the table sorts a hand, so that the numbers run left to right. Other places keep their turn. */
function inHandOrder(game: GameInfo, entries: Entry[]): Entry[] {
  const zoneOf = ({ spots: [spot] }: Entry): string => (spot && "place" in spot ? parsePlace(spot.place).zone : "");
  const zones = [...new Set(entries.map(zoneOf))];
  const hands = game.zones.filter((_, at) => game.presentation.zones[at].style === "hand").map(({ name }) => name);
  return entries.toSorted(
    (one, other) =>
      zones.indexOf(zoneOf(one)) - zones.indexOf(zoneOf(other)) ||
      (one.thing && other.thing && hands.includes(zoneOf(one)) ? compareInHand(game, one.thing, other.thing) : 0),
  );
}

/**
 * Cells go by their names, and entries that are numbers by themselves.
 * While several items are being picked, each keeps the number that it had.
 */
function numbered(entries: Entry[], earlier: Entry[] = []): Entry[] {
  if (entries.some((entry) => /^-?\d+$/.test(entry.label))) return entries;
  const kept = new Map(earlier.map((entry) => [entry.aliases[0], entry.number]));
  let last = Math.max(0, ...earlier.map((entry) => entry.number ?? 0));
  return entries.map((entry) => ({
    ...entry,
    number: entry.spots.some(isCell) ? undefined : (kept.get(entry.aliases[0]) ?? ++last),
  }));
}
