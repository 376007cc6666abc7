import { Doubt } from "../../rules/secrecy/index.ts";
import { itemType } from "../../rules/types.ts";
import type {
  CardDescription,
  Description,
  Inspector,
  Random,
  SearchState,
  Snapshot,
  StateSlot,
} from "../../runtime/search/index.ts";
import type { Candidates, CardMemory, Recalled } from "./card-memory.ts";
import type { ForwardModel } from "./model.ts";
import { RandomDeal } from "./random-deal.ts";

/** A hidden card: its position in the deal, and what its place tells of it. */
interface HiddenCard {
  position: number;
  owner?: number;
  faceUp: number;
  /** For each of the model's marks: what the seat sees on it. */
  marks: CardDescription["state"];
}

/** A position with all that a seat does not know left out. Whole positions are sampled from it. */
export class Belief {
  private readonly known: Description<CardDescription | HiddenCard, undefined>;
  private readonly recalled: CardMemory["cards"];
  private readonly deal: RandomDeal;

  constructor(
    private readonly model: ForwardModel,
    truth: Snapshot,
    memory: CardMemory,
    seat: number,
  ) {
    const { inspector } = model.state;
    model.state.load(truth);
    const { progress, slots, contents, places } = inspector.describe();
    const positions: Candidates[] = [];
    const redact = (cards: readonly CardDescription[], place: number): (CardDescription | HiddenCard)[] | undefined => {
      if (place !== 0 && !inspector.seesBacks(seat, place)) return undefined;
      return inspector.cardsIn(place).map((card, at) => {
        const candidates = memory.hidden.get(card);
        const state = cards[at].state.map((word, key) =>
          isUnseen(model, inspector, card, key, seat) ? undefined : word,
        );
        if (!candidates) {
          return { ...cards[at], state, owner: inspector.shownOwner(card) || model.seatOf(place) };
        }
        const owner = model.seatOf(place) || candidates.owner;
        const marks = model.marks.map(({ key }) => state[key]);
        return {
          position: positions.push(candidates) - 1,
          owner,
          marks,
          faceUp: inspector.faceUpIfHidden(seat, place),
        };
      });
    };
    this.known = {
      progress,
      slots,
      contents: contents.map((datum, at) => (isUnknown(model, inspector, slots[at], seat) ? undefined : datum)),
      places: places.map(redact),
    };
    this.recalled = memory.cards;
    this.deal = new RandomDeal(memory.cards, [...positions, ...memory.lost]);
  }

  /** Whether the seat knows where every card that it recalls lies. */
  get isFixed(): boolean {
    return this.deal.isFixed;
  }

  /** Lays a whole position on the model's state. Recalled cards are dealt anew, and other gaps are filled from `guess`. */
  sample(random: Random, guess?: Description): void {
    const { known, model } = this;
    const { inspector } = model.state;
    const hasLinks = guess && model.hasLinks;
    const dealt = this.deal.next(random);
    const guessed = new Set<CardDescription>();
    const asGuessed = (card: CardDescription): CardDescription => {
      guessed.add(card);
      return card;
    };
    const places = known.places.map((items, place) => {
      if (!model.mayHide[place] && !hasLinks) return items as CardDescription[];
      if (!items) return guess?.places[place].map((card) => asGuessed({ ...card })) ?? [];
      return items.map((item, at) => {
        if ("kind" in item) return hasLinks ? withLinks(item, guess?.places[place][at]) : item;
        const recalled = this.recalled[dealt[item.position]] ?? {};
        const card = cardOf(item, recalled, guess?.places[place][at] ?? guess?.places[place][0]);
        if (model.marks.length > 0) card.state = withMarks(model, card, item, guess?.places[place][at]);
        return recalled.kind === undefined ? asGuessed(card) : card;
      });
    });
    const contents = guess
      ? known.contents.map((datum, at) => datum ?? contentsIn(guess, known.slots, at))
      : known.contents;
    if (guessed.size > 0 && !inspector.createsCards) this.conserve(places, guessed);
    inspector.arrange({ ...known, contents, places });
  }

  /** Guesses may make too many copies of one card. The surplus is turned into cards of which there are too few. */
  private conserve(places: CardDescription[][], guessed: Set<CardDescription>): void {
    const left = new Map<number, number>();
    const count = (kind: number, change: number): unknown => left.set(kind, (left.get(kind) ?? 0) + change);
    for (const { kind, copies } of this.model.rules.pieces) count(kind, copies);
    for (const { kind } of places.flat()) count(kind, -1);
    for (const [place, cards] of places.entries()) {
      places[place] = cards.flatMap((card) => {
        if (!guessed.has(card) || (left.get(card.kind) ?? 0) >= 0) return [card];
        const [missing] = [...left].find(([, copies]) => copies > 0) ?? [];
        count(card.kind, 1);
        if (missing === undefined) return this.known.places[place] ? [card] : [];
        count(missing, -1);
        return [{ ...card, kind: missing, state: [] }];
      });
    }
  }
}

/**
 * Whether the seat knows all of the position, but for how the cards that it recalls are dealt. If so, a belief needs no
 * guesses. With `isOfTable`, only the cards and values count, and not what the running steps hold.
 */
export function isSettled(
  model: ForwardModel,
  state: SearchState,
  memory: CardMemory,
  seat: number,
  isOfTable = false,
): boolean {
  const { inspector } = state;
  const steps = !isOfTable && state.mode !== undefined ? inspector.openSteps() : [];
  // An internal value, such as an event's argument, matters only inside the routine that it is passed to.
  const matters = ({ value }: StateSlot): boolean =>
    value === undefined ? !isOfTable : !model.rules.values[value].internal || steps.length > 1;
  const vague = memory.idsWhere(
    (card) => card.kind === undefined || (card.state === undefined && inspector.cardSlots.length > model.marks.length),
  );
  return (
    !(vague !== 0n && [...memory.hidden.values()].some(({ ids }) => ids & vague)) &&
    model.hidingPlaces.every((place) => inspector.seesBacks(seat, place)) &&
    !(model.hasLinks && hasUnseenState(model, inspector, seat)) &&
    !inspector.slots().some((slot) => matters(slot) && isUnknown(model, inspector, slot, seat)) &&
    !steps.some((step) => model.secrecy.doubtsAt(step) & Doubt.Branch)
  );
}

function isUnknown(model: ForwardModel, inspector: Inspector, slot: StateSlot, seat: number): boolean {
  const { secrecy, rules } = model;
  const { value, holder = 0, local, type } = slot;
  if (slot.isSuccessor) return model.hidesSuccessor && inspector.isInTurn;
  const isSecret =
    value === undefined
      ? secrecy.hidesLocal(local)
      : rules.values[value].internal
        ? secrecy.hidesInternal(value)
        : !inspector.seesValue(seat, value, holder);
  if (isSecret || itemType(type).is !== "card") return isSecret;
  return inspector.itemsIn(slot).some((card) => card !== 0 && !inspector.seesFace(seat, card));
}

function hasUnseenState(model: ForwardModel, inspector: Inspector, seat: number): boolean {
  const hasGap = (card: number): boolean => {
    const keys = inspector.seesFace(seat, card) ? [...inspector.cardSlots.keys()] : model.marks.map(({ key }) => key);
    return keys.some((key) => isUnseen(model, inspector, card, key, seat));
  };
  return model.places.some((_, at) => inspector.cardsIn(at + 1).some(hasGap));
}

/** Whether it is a mark that the seat does not see, or names a hidden card, of which it may be a secret where it lies. */
function isUnseen(
  { marks, rules }: ForwardModel,
  inspector: Inspector,
  card: number,
  key: number,
  seat: number,
): boolean {
  const mark = marks.find((one) => one.key === key);
  if (mark && !inspector.seesValue(seat, mark.value, card)) return true;
  const other = mark && mark.value === rules.host ? 0 : inspector.linkOf(card, key);
  return other !== 0 && !inspector.seesFace(seat, other);
}

/** Marks belong to a position, whichever card is dealt to it. */
function withMarks(
  { marks }: ForwardModel,
  card: CardDescription,
  { marks: seen }: HiddenCard,
  guess?: CardDescription,
): CardDescription["state"] {
  const state = [...card.state];
  for (const [at, { key }] of marks.entries()) state[key] = seen[at] ?? guess?.state[key];
  return state;
}

/** Fills the gaps in an open card's state from the card that was guessed in its position. */
function withLinks(card: CardDescription, guess?: CardDescription): CardDescription {
  return { ...card, state: card.state.map((word, key) => word ?? guess?.state[key]) };
}

function cardOf({ owner, faceUp }: HiddenCard, recalled: Recalled, guess?: CardDescription): CardDescription {
  const kind = recalled.kind ?? guess?.kind ?? 1;
  const twin = guess?.kind === kind ? guess : undefined;
  return {
    kind,
    owner: owner ?? recalled.owner ?? twin?.owner ?? 0,
    faceUp,
    state: recalled.state ?? twin?.state ?? [],
  };
}

/** What the guess holds in one of these slots. It may stand at other steps, and so have it elsewhere or not at all. */
function contentsIn(
  guess: Description,
  slots: readonly StateSlot[],
  at: number,
): Description["contents"][number] | undefined {
  const { address, local, value, type } = slots[at];
  const isSame = (slot?: StateSlot): boolean =>
    slot?.address === address && slot.local === local && slot.value === value && slot.type === type;
  return guess.contents[isSame(guess.slots[at]) ? at : guess.slots.findIndex(isSame)];
}
