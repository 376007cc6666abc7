import { noneOf } from "../../rules/layout.ts";
import { Doubt } from "../../rules/secrecy/index.ts";
import { builtInValue } from "../../rules/tables.ts";
import type { TraceListener } from "../../runtime/search/index.ts";
import type { Absence } from "./absence.ts";
import type { CardMemory, Recalled } from "./card-memory.ts";
import type { ForwardModel } from "./model.ts";

/** Follows one stretch of the real game, and updates a seat's memory with what that seat saw of the cards. */
export class CardTracker implements TraceListener {
  /** The cards that the seat itself has just picked, and so can tell from their neighbours. */
  readonly picked = new Set<number>();
  readonly hashes: number[] = [];
  /** It counts only if the first step that moves cards shows the one that was picked. */
  absence: Absence | undefined;
  private readonly table = this.model.tracer.state.inspector;
  private readonly sources = new Set<number>();
  private readonly targets = new Set<number>();
  /** Hidden cards whose state the seat knows to have been set. Most are shown a moment later, so forgetting can wait. */
  private readonly altered = new Set<number>();

  constructor(
    private readonly model: ForwardModel,
    private readonly memory: CardMemory,
    private readonly seat: number,
  ) {}

  /** Before set-up, the rules say where every card lies. Later, all that are hidden are taken as one shuffled heap. */
  start(isBare: boolean): void {
    const { memory, model, table } = this;
    const places = model.hidingPlaces.filter((place) => this.seesBacks(place));
    const cards = places.flatMap((place) => table.cardsIn(place));
    if (isBare) for (const card of cards) memory.seen.add(card);
    else {
      const hidden = cards.filter((card) => !this.sees(card));
      const canCount = !model.secrecy.hidesKinds && places.length === model.hidingPlaces.length;
      const kinds = hidden.map((card) => table.kindOf(card)).sort((a, b) => a - b);
      for (const [at, card] of hidden.entries()) memory.hide(card, canCount ? { kind: kinds[at], state: [] } : {});
      memory.confuse(hidden);
    }
    this.lookAround();
  }

  /** Takes in what the seat's view shows, the backs of cards and the clues on them included. */
  lookAround(): void {
    const { memory, model } = this;
    for (const place of model.hidingPlaces) this.look(place);
    if (this.altered.size > 0) memory.forgetStates([...this.altered]);
    const backs = model.hasBacks ? model.rules.kinds.map(({ back = "" }) => back) : undefined;
    if (backs) this.narrow((card) => backs[this.table.kindOf(card) - 1], backs);
    for (const { value, key, field } of model.marks) {
      if (field === undefined) continue;
      const { type, constants } = model.rules.fields[field];
      const told = (card: number): unknown => {
        const mark = this.table.seesValue(this.seat, value, card)
          ? this.table.describeCard(card).state[key]
          : noneOf(type);
        return mark === noneOf(type) ? undefined : mark;
      };
      this.narrow(told, constants);
    }
  }

  noted(hash: number): void {
    this.hashes.push(hash);
  }

  moving(card: number, from: number, to: number): void {
    const { memory, model, table } = this;
    if (!model.mayHide[from] && !model.mayHide[to]) return;
    if (from === 0 ? !this.doubts(Doubt.Kinds) : this.sees(card)) memory.show(card, table.kindOf(card));
    else if (this.doubts(Doubt.Cards) && !this.picked.has(card)) this.confuse(table.cardsIn(from));
    const candidates = memory.hidden.get(card);
    const owner = model.seatOf(to);
    if (candidates && owner !== 0) memory.hidden.set(card, { ...candidates, owner });
    if (candidates && model.rules.zones[model.places[from - 1]?.zone]?.resets) this.altered.add(card);
    if (to === 0) memory.lose(card);
    this.sources.add(from);
    this.targets.add(to);
  }

  moved(): void {
    for (const place of new Set([...this.sources, ...this.targets])) this.look(place);
    if (this.absence && this.sees(this.absence.card)) this.memory.ruleOut(this.absence.others, this.absence.kinds());
    this.absence = undefined;
    if (this.doubts(Doubt.End)) for (const place of this.targets) this.confuse(this.table.cardsIn(place));
    this.sources.clear();
    this.targets.clear();
  }

  shuffled(place: number): void {
    const { memory, table } = this;
    const cards = table.cardsIn(place);
    if (!this.seesBacks(place) || cards.every((card) => this.sees(card) && !memory.hidden.has(card))) return;
    // The cards are already in their new order. They get their ids in order of kind, lest the ids give it away.
    const seen = cards.filter((card) => !memory.hidden.has(card)).sort((a, b) => table.kindOf(a) - table.kindOf(b));
    for (const card of seen) memory.hide(card, this.recall(card));
    this.confuse(cards);
    this.look(place);
  }

  changed(value: number, card: number, before: number, isRolled: boolean): void {
    const { table, altered } = this;
    if (value === builtInValue("face_up")) {
      if (table.seesFace(this.seat, card, before)) this.memory.show(card, table.kindOf(card));
      this.look(table.placeOf(card));
    } else if (this.sees(card) || value === builtInValue("owner") || this.model.rules.values[value].isMark) return;
    // The log tells that a hidden die is rolled, though not which.
    else if (isRolled) for (const die of table.cardsIn(table.placeOf(card))) altered.add(die);
    else if (!this.doubts(Doubt.State)) altered.add(card);
  }

  revealed(cards: readonly number[]): void {
    const { memory, table } = this;
    const hidden = cards.filter((card) => memory.hidden.has(card));
    // If a secret chose which cards are shown, the seat learns what they are, but not where in their places they lie.
    const unplaced = this.doubts(Doubt.Cards) ? hidden.filter((card) => !this.picked.has(card)) : [];
    const confuse = (): void => {
      for (const card of unplaced) this.confuse(table.cardsIn(table.placeOf(card)));
    };
    confuse();
    for (const card of hidden) {
      memory.show(card, table.kindOf(card));
      memory.hide(card, this.recall(card));
    }
    confuse();
  }

  /** A hidden card that `shows` something can only be of the kinds that have it. */
  private narrow(shows: (card: number) => unknown, byKind: readonly unknown[]): void {
    const { memory } = this;
    const fitting = new Map<unknown, bigint>();
    for (const [card, { ids, owner }] of memory.hidden) {
      const shown = shows(card);
      if (shown === undefined) continue;
      const fits =
        fitting.get(shown) ?? memory.idsWhere(({ kind }) => kind === undefined || byKind[kind - 1] === shown);
      fitting.set(shown, fits);
      if (ids & ~fits) memory.hidden.set(card, { ids: ids & fits, owner });
    }
  }

  private look(place: number): void {
    const { memory } = this;
    const cards = this.table.cardsIn(place);
    if (cards.length === 0) return;
    const seesBacks = this.seesBacks(place);
    for (const card of cards) {
      if (!seesBacks) memory.lose(card);
      else if (this.sees(card)) {
        memory.show(card, this.table.kindOf(card));
        if (!this.model.mayHide[place]) memory.seen.delete(card);
      } else if (!memory.hidden.has(card)) memory.hide(card, memory.seen.has(card) ? this.recall(card) : {});
    }
  }

  /** A card whose state was set may now be any of these. */
  private confuse(cards: readonly number[]): void {
    if (cards.some((card) => this.altered.has(card))) for (const card of cards) this.altered.add(card);
    this.memory.confuse(cards);
  }

  private recall(card: number): Recalled {
    const { table } = this;
    const { kind, state } = table.describeCard(card);
    const owner = table.shownOwner(card);
    // If a secret may decide that a hidden card's state is set, forgetting it only then would give that secret away.
    if (this.model.secrecy.hidesState) return { kind, owner };
    // A state that names another card is dropped, because that card's spot will not last. Marks are read off the table.
    const lasts = (at: number): boolean =>
      table.cardSlots[at].type.is !== "card" && !this.model.marks.some(({ key }) => key === at);
    return { kind, owner, state: state.map((word, at) => (lasts(at) ? word : undefined)) };
  }

  /** Whether a seat may be unable to tell this of the step under way. */
  private doubts(doubt: Doubt): boolean {
    return (this.model.secrecy.doubtsAt(this.table.runningStep) & doubt) !== 0;
  }

  private sees(card: number): boolean {
    return this.table.seesFace(this.seat, card);
  }

  private seesBacks(place: number): boolean {
    return this.table.seesBacks(this.seat, place);
  }
}
