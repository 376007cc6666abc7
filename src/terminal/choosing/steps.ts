import type { ActionOffer, Choice, Decision, Offer, Spot } from "../../model/decision.ts";
import type { GameInfo } from "../../model/game-info.ts";
import { parseMove } from "../../model/move.ts";
import { parsePlace } from "../../model/view.ts";
import { series, spaced } from "../../model/words.ts";
import { compareInHand } from "../../present/scene.ts";
import { type Thing, thingOf } from "../../present/things.ts";
import { capitalized } from "../words/faces.ts";

/** Something that the player can choose. It leads to a whole `move`, to more picks after `words`, or to `verbs`. */
export interface Option {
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
  move?: string;
  words?: string[];
  verbs?: Option[];
}

/** One question on the way to a move. */
export interface Step {
  game: GameInfo;
  prompt: string;
  options: Option[];
  /** The move so far. */
  words: string[];
  /** The options that led here. */
  trail: Option[];
  count?: Offer["count"];
  /** Only at the first step: whole actions, for those who type a move from its name on. */
  actions?: Option[];
}

/** Asks the table what may follow these words. */
export type Lookup = (words: readonly string[]) => Promise<Offer | undefined>;

export const DONE = "done";

export function isCell(spot: Spot): boolean {
  return "place" in spot && spot.place.includes("/");
}

export function describeCount({ picked, min, max }: NonNullable<Step["count"]>): string {
  if (min === max) return `${picked} of ${max}`;
  return `${picked} picked, ${picked < min ? `${min} to` : "at most"} ${max}`;
}

/** Whatever lies on the table is chosen directly, and what to do with it comes second. */
export function firstStep({ actions, prompt }: Decision, game: GameInfo): Step {
  const isFree = game.free;
  const picking = actions.filter((action) => action.choices.length > 0);
  const isAlone = picking.length === 1;
  const direct = picking.filter((action) => isAlone || action.choices.some((choice) => choice.spots.length > 0));
  const things = new Map<string, Option[]>();
  for (const action of direct) {
    for (const choice of action.choices) {
      const key = choice.spots.length > 0 ? JSON.stringify(choice.spots) : choice.word;
      const option = { ...optionOf(game, action, choice), verb: actions.length > 1 ? spaced(action.name) : undefined };
      things.set(key, [...(things.get(key) ?? []), { ...option, text: action.text }]);
    }
  }
  const options = [
    ...inHandOrder(
      game,
      [...things.values()].map((uses) => thingOption(uses, isFree)),
    ),
    ...actions.flatMap((action) => (direct.includes(action) ? stopOption(action) : actionOption(action))),
  ];
  const own = isAlone || actions.length === 1 ? (picking[0] ?? actions[0]).prompt : "";
  const verbs = actions.map((action) => spaced(action.name));
  return {
    game,
    prompt: isFree ? "Pick a thing" : prompt || (actions.length === 1 && own) || capitalized(series(verbs, "or")),
    options: numbered(options),
    words: [],
    trail: [],
    count: actions.length === 1 ? actions[0].count : undefined,
    actions: picking.map((action) => ({ ...actionOption(action), move: undefined })),
  };
}

/** The first question that is worth asking: not whom, where there is only one rival and more to pick. */
export async function firstRealStep(first: Step, lookup: Lookup): Promise<Step> {
  const [only, other] = first.options;
  const isSoleRival = !other && only?.spots.some((spot) => "seat" in spot);
  const next = isSoleRival && (await advance(first, only, lookup));
  return next && typeof next === "object" ? next : first;
}

/** The next question, or the whole move. Nothing if the table no longer offers that option. */
export async function advance(step: Step, option: Option, lookup: Lookup): Promise<Step | string | undefined> {
  if (option.move !== undefined) return option.move;
  const { game } = step;
  const trail = [...step.trail, option];
  if (option.verbs) return { game, prompt: "Do what with it?", options: numbered(option.verbs), words: [], trail };
  const offer = await lookup(option.words ?? []);
  if (!offer || offer.choices.length === 0) return offer?.move;
  const options = [
    ...inHandOrder(
      game,
      offer.choices.map((choice) => optionOf(game, offer, choice)),
    ),
    ...stopOption(offer),
  ];
  const goesOn = (offer.count?.picked ?? 0) > 0;
  return {
    game,
    prompt: offer.prompt,
    options: numbered(withTurnedTile(game, options, trail), goesOn ? step.options : []),
    words: offer.words,
    trail,
    count: offer.count,
  };
}

function optionOf(game: GameInfo, { words }: Offer, { word, label, face, spots, move, note }: Choice): Option {
  const thing = face && thingOf(game, face);
  const short = thing?.index ? [thing.index.rank + thing.index.suit[0]] : [];
  return { label, aliases: [word, ...short], thing, spots, move, note, words: [...words, word] };
}

function actionOption(action: ActionOffer): Option {
  const move = action.choices.length === 0 ? action.move : undefined;
  // A choice with nothing to pick from is answered by a word of its own.
  const [, answer] = parseMove(move ?? "");
  return {
    label: spaced(answer ?? action.name),
    aliases: [action.name],
    text: action.text,
    spots: [],
    move,
    words: action.words,
  };
}

/** Numbers from 0 to 3, after a tile has been picked, are the ways in which it may face. */
function withTurnedTile(game: GameInfo, options: Option[], trail: Option[]): Option[] {
  const tile = trail.findLast(({ thing }) => thing?.tile)?.thing?.face;
  if (!tile || !options.every(({ label }) => /^[0-3]$/.test(label))) return options;
  return options.map((option) => ({ ...option, thing: thingOf(game, { ...tile, facing: Number(option.label) }) }));
}

/** Ends a move that could also go on. */
function stopOption({ move, words }: Offer): Option[] {
  return move === undefined ? [] : [{ label: words.length > 1 ? DONE : "none", aliases: [DONE], spots: [], move }];
}

function thingOption(uses: Option[], isFree: boolean): Option {
  if (uses.length === 1 && !isFree) return uses[0];
  const { label, aliases, thing, spots } = uses[0];
  const verbs = uses.map(({ verb = "", text, move, words }) => ({
    label: verb,
    aliases: [],
    spots: [],
    text,
    move,
    words,
  }));
  return { label, aliases, thing, spots, verbs, text: verbs.map((verb) => verb.label).join(", ") };
}

/** As the table sorts a hand, so that the numbers run left to right. Other places keep their turn. */
function inHandOrder(game: GameInfo, options: Option[]): Option[] {
  const zoneOf = ({ spots: [spot] }: Option): string => (spot && "place" in spot ? parsePlace(spot.place).zone : "");
  const zones = [...new Set(options.map(zoneOf))];
  const hands = game.zones.filter((_, at) => game.presentation.zones[at].style === "hand").map(({ name }) => name);
  return options.toSorted(
    (one, other) =>
      zones.indexOf(zoneOf(one)) - zones.indexOf(zoneOf(other)) ||
      (one.thing && other.thing && hands.includes(zoneOf(one)) ? compareInHand(game, one.thing, other.thing) : 0),
  );
}

/**
 * Cells go by their names, and options that are numbers by themselves.
 * While several items are being picked, each keeps the number that it had.
 */
function numbered(options: Option[], earlier: Option[] = []): Option[] {
  if (options.some((option) => /^-?\d+$/.test(option.label))) return options;
  const kept = new Map(earlier.map((option) => [option.aliases[0], option.number]));
  let last = Math.max(0, ...earlier.map((option) => option.number ?? 0));
  return options.map((option) => ({
    ...option,
    number: option.spots.some(isCell) ? undefined : (kept.get(option.aliases[0]) ?? ++last),
  }));
}
