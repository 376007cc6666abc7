import type { ActionOffer, Choice, Decision, Offer } from "../../model/decision.ts";
import type { GameInfo } from "../../model/game-info.ts";
import { parseMove } from "../../model/move.ts";
import { verbatim } from "../../model/verbatim.ts";
import type { Face } from "../../model/view.ts";
import { isCell, spotKey } from "./spots.ts";

/** Asks the table what may follow these words. */
export type Lookup = (words: readonly string[]) => Promise<Offer | undefined>;

/** A choice that can be made at some point of a move. */
export interface Candidate {
  from: Picker;
  offer: Offer;
  choice: Choice;
  /** The spot by which the player came to it. */
  key?: string;
  /** The words that it adds to the move, if they are not the choice's one: typed text, or all the cells of a shape. */
  words?: string[];
}

/** Whether the move can go on from here. */
export function hasPicks({ choices, typed }: Offer): boolean {
  return choices.length > 0 || typed !== undefined;
}

export interface Series {
  items: Candidate[];
  /** What was on offer for its first item. */
  options: Candidate[];
  count: NonNullable<Offer["count"]>;
}

/**
 * A move under construction, for any screen. It never changes: each pick gives a new one, so going back is going to an
 * earlier one, and looking ahead costs nothing. Nothing is played until a move is whole.
 */
export class Picker {
  /** The picks so far. */
  readonly picks: readonly Candidate[];
  /** Where they lie, by `spotKey`. */
  readonly picked: ReadonlySet<string>;
  #byKey: Map<string, Candidate[]> | undefined;

  private constructor(
    readonly game: GameInfo,
    private readonly lookup: Lookup,
    /** What may come next: every action at first, and then the one under way. */
    readonly offers: readonly Offer[],
    /** Every action of the decision, with those that may be taken at any time. */
    readonly actions: readonly ActionOffer[],
    readonly previous?: Picker,
    pick?: Candidate,
  ) {
    this.picks = [...(previous?.picks ?? []), ...(pick ? [pick] : [])];
    this.picked = new Set(this.picks.flatMap(({ key }) => key ?? []));
  }

  static start(game: GameInfo, decision: Decision | undefined, lookup: Lookup): Picker {
    const { actions = [], anytime = [] } = decision ?? {};
    const all = [...actions, ...anytime];
    return new Picker(game, lookup, hasFreeHands(game, decision) ? all : actions, all);
  }

  /** The move so far, once its action is settled. */
  get words(): readonly string[] {
    return this.previous ? this.offers[0].words : [];
  }

  /** Settles the action, before any of its picks. */
  begin(action: Offer): Picker {
    return new Picker(this.game, this.lookup, [action], this.actions, this);
  }

  /** The action that an offer is a part of. */
  actionOf({ words }: Offer): ActionOffer | undefined {
    return this.actions.find(({ name }) => name === words[0]);
  }

  candidates(offer: Offer): Candidate[] {
    return offer.choices.map((choice) => ({ from: this, offer, choice }));
  }

  /** For an offer that takes typed text. */
  typed(offer: Offer, text: string): Candidate {
    const word = text.trim();
    return { from: this, offer, words: [word], choice: { word, label: verbatim(word), spots: [] } };
  }

  /**
   * What can be chosen at these spots, or failing that, what would start a new move from `opening` without ending it:
   * those spots are not lit. A heap stands for many cards, top first, and each action takes the first of them that it can.
   */
  candidatesAt(keys: readonly string[], opening?: Picker): Candidate[] {
    this.#byKey ??= this.#index();
    const found = keys.flatMap((key) => this.#byKey?.get(key) ?? []);
    if (found.length === 0 && opening)
      return opening.candidatesAt(keys).filter(({ choice }) => this.game.free || choice.move === undefined);
    return this.offers.flatMap((offer) => {
      const own = found.filter((candidate) => candidate.offer === offer);
      return own.filter(({ key }) => key === own[0].key);
    });
  }

  /** The move after one of its candidates, even if that makes it whole. Nothing if the table no longer offers that. */
  async peek(candidate: Candidate): Promise<Picker | undefined> {
    const { offer, choice, key = this.#keysLeft(choice).find((one) => !this.picked.has(one)) } = candidate;
    const [words, { move }] = [[...offer.words, ...(candidate.words ?? [choice.word])], choice];
    // The table has nothing to add to a whole move, but for the label that ends a pick of several.
    const isKnown = move !== undefined && !offer.count?.picked;
    const next = isKnown ? { words, prompt: offer.prompt, move, choices: [] } : await this.lookup(words);
    return next && new Picker(this.game, this.lookup, [next], this.actions, this, { ...candidate, key });
  }

  /**
   * Like `peek`, but gives the move itself where it should be played at once. The last of several cards is easily a
   * slip, and gets a second look. The end of a path across a board does not.
   */
  async take(candidate: Candidate): Promise<Picker | string | undefined> {
    const { offer, choice } = candidate;
    const isOnBoard = choice.spots.some(isCell);
    if (choice.move !== undefined && (isOnBoard || !offer.count?.picked)) return choice.move;
    const next = await this.peek(candidate);
    const isDeliberate = candidate.words || offer.between || (isOnBoard && this.picks.length > 0);
    return next && isDeliberate && !hasPicks(next.offers[0]) ? next.offers[0].move : next;
  }

  /** The pick of several items that is under way, or was just completed. */
  get series(): Series | undefined {
    const [offer, other] = this.offers;
    const last = this.picks.at(-1);
    const isComplete = offer && !hasPicks(offer) && last?.offer.count !== undefined;
    const count =
      isComplete && last.offer.count ? { ...last.offer.count, picked: last.offer.count.picked + 1 } : offer?.count;
    if (other || !count || count.max <= 1) return undefined;
    const items = this.picks.slice(this.picks.length - count.picked);
    const options = items[0] ? items[0].from.candidates(items[0].offer) : this.candidates(offer);
    return { items, options, count };
  }

  /** Takes back a pick. Where it is one of several items, the later ones stay as far as they still fit. */
  async without(pick: Candidate): Promise<Picker> {
    let [picker, offer] = [pick.from, pick.offer];
    for (const { choice, key } of offer.count ? this.picks.slice(this.picks.indexOf(pick) + 1) : []) {
      const same = picker.candidates(offer).find((candidate) => candidate.choice.word === choice.word);
      const next = same && (await picker.peek({ ...same, key }));
      if (!next) break;
      [picker, offer] = [next, next.offers[0]];
    }
    return picker;
  }

  /** The picks of a whole move, such as a hint. */
  async picksOf(move: string): Promise<Choice[]> {
    const words = parseMove(move);
    const offers = await Promise.all(words.slice(1).map((_, index) => this.lookup(words.slice(0, index + 1))));
    return offers.flatMap((offer, index) => offer?.choices.find(({ word }) => word === words[index + 1]) ?? []);
  }

  /** After a tile has been picked, a choice among the numbers 0 to 3, or to 5 for a hexagon, is taken to turn it. Gives the tile so turned. */
  turnedTile({ offer, choice }: Candidate): Face | undefined {
    const tile = this.picks.findLast((pick) => pick.choice.face?.edges)?.choice.face;
    const sides = [tile?.edges].flat().length;
    const isTurn =
      tile && offer.choices.every(({ word, spots }) => /^\d$/.test(word) && Number(word) < sides && spots.length === 0);
    return isTurn ? { ...tile, facing: Number(choice.word) } : undefined;
  }

  #index(): Map<string, Candidate[]> {
    const byKey = new Map<string, Candidate[]>();
    for (const candidate of this.offers.flatMap((offer) => this.candidates(offer))) {
      for (const key of this.#keysLeft(candidate.choice))
        byKey.set(key, [...(byKey.get(key) ?? []), { ...candidate, key }]);
    }
    return byKey;
  }

  /** Of several equal cards the game takes any one, while the player sees the one that they pointed at as taken. */
  #keysLeft(choice: Choice): string[] {
    const items = this.previous ? (this.offers[0].count?.picked ?? 0) : 0;
    const earlier = this.picks.slice(this.picks.length - items);
    const twins = earlier.filter((pick) => choice.face && pick.choice.word === choice.word).map((pick) => pick.choice);
    const keys = [...new Set([choice, ...twins].flatMap(({ spots }) => spots.map(spotKey)))];
    const left = keys.filter((key) => !earlier.some((pick) => pick.key === key));
    return left.length > 0 ? left : keys;
  }
}

/** Nothing of the file's own is being asked of this seat at a free table, so its hands are free. */
export function hasFreeHands({ free }: GameInfo, decision: Decision | undefined): boolean {
  return free && decision !== undefined && (decision.mode === "first" || decision.actions.length === 0);
}

/** The quickest gets it. In a window, the first does too, but nobody is hurried. */
export function isRace(decision: Decision | undefined): decision is Decision & { mode: "first" } {
  return decision?.mode === "first" && !decision.isWindow;
}

/** If one key can answer the race: the move that it makes, unless this seat has none. */
export function raceCall(game: GameInfo, decision: Decision | undefined): { move?: string } | undefined {
  if (!isRace(decision) || game.free) return undefined;
  const [call, other] = decision.actions.filter(({ name }) => name !== "pass");
  return other || (call && hasPicks(call)) ? undefined : { move: call?.move };
}
