import type { ActionOffer, Decision, Offer, Spot } from "../../model/decision.ts";
import type { GameInfo } from "../../model/game-info.ts";
import { parseMove } from "../../model/move.ts";
import { parsePlace } from "../../model/view.ts";
import { listed, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { compareInHand } from "../heaps.ts";
import { type Thing, thingOf } from "../things.ts";
import { amountsOf, asksNumber, choiceOf, isNumber, stepped } from "./amount.ts";
import { buttonOf, describeRange, tallyOf, verbOf } from "./labels.ts";
import { type Candidate, hasFreeHands, hasPicks, type Picker } from "./picker.ts";
import { isCell } from "./spots.ts";

// The picker as numbered lists, for a keyboard or a screen reader.

/** A line of a menu. It is a `candidate`, starts an `action`, opens a menu of `verbs`, or ends the `move`. */
export interface MenuEntry {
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
  verbs?: MenuEntry[];
  move?: string;
  /** It does none of these, and drops the move. */
  isWayBack?: true;
}

/** One question on the way to a move. */
export interface Menu {
  picker: Picker;
  prompt: string;
  entries: MenuEntry[];
  /** The entries that led here. */
  trail: MenuEntry[];
  count?: Offer["count"];
  /** How far a pick of several items has come, or the range of an amount. */
  tally?: string;
  /** The file's own reason why what is not listed cannot be picked. */
  refusal?: string;
  /** Set if a number is typed or stepped to. The first entry is then its `value`, and no other of `all` has one. */
  amount?: { all: number[]; value: number; offer: Offer };
  /** Set if the next pick is typed. There are then no entries but one that ends the move. */
  typed?: Offer;
  /** Only in the first menu: whole actions, for those who type a move from its name on. */
  actions?: MenuEntry[];
}

export const DONE = "done";

/** Beside other actions, one with more choices than this that are not on the table gets a menu of its own. */
const MOST_SPREAD = 12;

/** Whatever lies on the table is chosen directly, and what to do with it comes second. */
export function firstMenu(picker: Picker, decision: Decision): Menu {
  const { game } = picker;
  const [isFree, { prompt }] = [hasFreeHands(game, decision), decision];
  const actions = isFree ? picker.actions : decision.actions;
  const picking = actions.filter(hasPicks);
  const first = { picker, trail: [], actions: picking.map((action) => actionEntry(picker, action)) };
  if (actions.length === 1 && picking.length === 1 && !isFree) {
    const menu = menuOf(picker, actions[0], []);
    const entries = menu.entries.map((entry) => (entry.candidate ? { ...entry, text: actions[0].text } : entry));
    return { ...menu, ...first, entries, prompt: prompt || menu.prompt };
  }
  const isFew = (action: Offer): boolean =>
    !action.typed && action.choices.length <= MOST_SPREAD && !asksNumber(action);
  const direct = picking.filter(
    (action) => action.choices.some(({ spots }) => spots.length > 0) || (picking.length === 1 && isFew(action)),
  );
  const things = new Map<string, MenuEntry[]>();
  for (const action of direct) {
    for (const candidate of picker.candidates(action)) {
      const { spots, word } = candidate.choice;
      const key = JSON.stringify(spots.some((spot) => "place" in spot) ? spots : [action.name, word]);
      const use = { ...entryFor(candidate), verb: verbOf(picker, action), text: action.text };
      things.set(key, [...(things.get(key) ?? []), use]);
    }
  }
  const onTable = Array.from(things.values(), (uses) =>
    uses.length === 1 && !isFree ? withVerb(uses[0]) : withVerbs(uses),
  );
  const others = actions.flatMap((action) =>
    direct.includes(action) ? stopEntry(picker, action) : actionEntry(picker, action),
  );
  const verbs = listed(
    actions.map((action) => verbOf(picker, action)),
    "or",
  );
  return {
    ...first,
    prompt: isFree ? say(game, "picker.pickThing") : prompt || say(game, "picker.doWhich", { verbs }),
    entries: numbered([...inHandOrder(game, onTable), ...others]),
  };
}

/** For an action that may be taken at any time. One without picks is asked about again, and "no" comes first. */
export function asideMenu(opening: Picker, action: ActionOffer): Menu {
  const picker = opening.begin(action);
  const entry = actionEntry(picker, action);
  if (hasPicks(action)) return menuOf(picker, action, [entry]);
  const no: MenuEntry = {
    isWayBack: true,
    label: say(picker.game, "picker.keepPlaying"),
    aliases: [say(picker.game, "common.no")],
    spots: [],
  };
  const yes = {
    ...entry,
    label: say(picker.game, "picker.yesDo", { verb: entry.label }),
    aliases: [action.name, say(picker.game, "common.yes")],
  };
  return {
    picker,
    prompt: say(picker.game, "picker.areYouSure", { verb: entry.label }),
    trail: [],
    entries: numbered([no, yes]),
  };
}

/** The ways to go on with one action. */
function menuOf(picker: Picker, offer: Offer, trail: MenuEntry[], earlier: MenuEntry[] = []): Menu {
  const { game } = picker;
  const { prompt, count, refusal } = offer;
  const menu = { picker, prompt, trail, count, refusal, tally: tallyOf(game, offer) };
  if (offer.typed) return { ...menu, typed: offer, entries: stopEntry(picker, offer) };
  const all = amountsOf(offer);
  const first = offer.between ? Number(offer.choices[0].word) : (all?.[0] ?? 0);
  if (all) return withAmount({ ...menu, entries: [], amount: { all, value: first, offer } }, first);
  const entries = [...inHandOrder(game, picker.candidates(offer).map(entryFor)), ...stopEntry(picker, offer)];
  return { ...menu, entries: numbered(entries, count?.picked ? earlier : []) };
}

/** The menu with its amount set, if it has one and that number is on offer. */
export function withAmount(menu: Menu, value: number): Menu {
  const { picker, amount } = menu;
  const choice = amount && choiceOf(amount.offer, value);
  if (!amount || !choice) return menu;
  const { offer } = amount;
  const entry = { ...entryFor({ from: picker, offer, choice }), verb: verbOf(picker, offer) };
  return { ...menu, amount: { ...amount, value }, entries: [entry, ...stopEntry(picker, offer)] };
}

/** The menu with its amount that many steps up, or down if they are negative. */
export function stepAmount(menu: Menu, steps: number): Menu {
  return menu.amount ? withAmount(menu, stepped(menu.amount.all, menu.amount.value, steps)) : menu;
}

/** The menu with its amount set to that of a whole move, such as a hint. */
export function amountToward(menu: Menu, move: string): Menu {
  return withAmount(menu, Number(parseMove(move)[menu.amount?.offer.words.length ?? 0]));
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
export async function advance(menu: Menu, entry: MenuEntry, isChecked = true): Promise<Menu | string | undefined> {
  const { candidate, action, verbs, move } = entry;
  const { game } = menu.picker;
  const trail = [...menu.trail, entry];
  if (verbs) return { picker: menu.picker, prompt: say(game, "picker.doWhat"), entries: numbered(verbs), trail };
  const picker = candidate ? await menu.picker.take(candidate) : action ? menu.picker.begin(action) : move;
  if (typeof picker !== "object") return picker;
  const [offer] = picker.offers;
  if (hasPicks(offer)) return menuOf(picker, offer, trail, menu.entries);
  if (isChecked || candidate?.choice.move === undefined) return offer.move;
  const [label, text] = [offer.stop ?? say(game, "picker.confirm"), say(game, "picker.changeLast")];
  const aliases = [say(game, "common.yes"), DONE];
  return { picker, prompt: menu.prompt, trail, entries: [{ label, aliases, spots: [], move: offer.move, text }] };
}

/** Whether the entry is on the way to a whole move. */
export function leadsTo(entry: MenuEntry, move: string): boolean {
  const { candidate, action, verbs } = entry;
  const words = candidate ? [...candidate.offer.words, candidate.choice.word] : action?.words;
  const parts = parseMove(move);
  if (words) return words.every((word, at) => word === parts[at]);
  return verbs ? verbs.some((verb) => leadsTo(verb, move)) : entry.move === move;
}

export function entryFor(candidate: Candidate): MenuEntry {
  const { from, choice } = candidate;
  const { word, label, spots, note, face = from.turnedTile(candidate) } = choice;
  const thing = face && thingOf(from.game, face);
  const short = thing?.index ? [thing.index.rank + thing.index.suit[0]] : [];
  return { label, aliases: [word, ...short], thing, spots, note, candidate };
}

function actionEntry(picker: Picker, action: ActionOffer): MenuEntry {
  const { name, text } = action;
  const move = hasPicks(action) ? undefined : action.move;
  // A choice with nothing to pick from is answered by a word of its own.
  const [, answer = name] = parseMove(move ?? "");
  const label = answer === name ? verbOf(picker, action) : (action.stop ?? spaced(answer));
  const note = describeRange(picker.game, action);
  return { label, aliases: [name], text, note, spots: [], ...(move === undefined ? { action } : { move }) };
}

/** Ends a move that could also go on. */
function stopEntry({ game }: Picker, { move, words, stop }: Offer): MenuEntry[] {
  const label = stop ?? say(game, words.length > 1 ? "prompt.done" : "common.none");
  return move === undefined ? [] : [{ label, aliases: [DONE, ...(words.length > 1 ? [] : ["none"])], spots: [], move }];
}

/** A card or a place is chosen where it lies. Anything else says what is done with it: "steal from West". */
function withVerb(entry: MenuEntry): MenuEntry {
  const { candidate, label, aliases, spots, thing } = entry;
  if (!candidate || thing || spots.some((spot) => "place" in spot)) return entry;
  return { ...entry, label: buttonOf(candidate), verb: undefined, aliases: [...aliases, label] };
}

/** One thing, with all that can be done with it. */
function withVerbs(uses: MenuEntry[]): MenuEntry {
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
function inHandOrder(game: GameInfo, entries: MenuEntry[]): MenuEntry[] {
  const zoneOf = ({ spots: [spot] }: MenuEntry): string => (spot && "place" in spot ? parsePlace(spot.place).zone : "");
  const zones = [...new Set(entries.map(zoneOf))];
  const within = (zone: string, one?: Thing, other?: Thing): number => {
    const { style, order } = game.presentation.zones[game.zones.findIndex(({ name }) => name === zone)] ?? {};
    const isSorted = order ? order.length > 0 : style === "hand" && !game.free;
    return one && other && isSorted ? compareInHand(game, one, other, { order }) : 0;
  };
  return entries.toSorted(
    (one, other) =>
      zones.indexOf(zoneOf(one)) - zones.indexOf(zoneOf(other)) || within(zoneOf(one), one.thing, other.thing),
  );
}

/**
 * Cells go by their names, and the others count on from any cell that is named by a number. A pick of numbers has no others.
 * While several items are being picked, each keeps the number that it had.
 */
function numbered(entries: MenuEntry[], earlier: MenuEntry[] = []): MenuEntry[] {
  const figures = entries.filter(({ label }) => isNumber(label));
  if (figures.some(({ spots }) => !spots.some(isCell))) return entries;
  const kept = new Map(earlier.map((entry) => [entry.aliases[0], entry.number]));
  let last = Math.max(0, ...earlier.map(({ number = 0 }) => number), ...figures.map(({ label }) => Number(label)));
  return entries.map((entry) => ({
    ...entry,
    number: entry.spots.some(isCell) ? undefined : (kept.get(entry.aliases[0]) ?? ++last),
  }));
}
