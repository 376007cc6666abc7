import type { CardDescription } from "../../runtime/search/index.ts";

/** A card that is out of sight. What the seat never saw, or what may since have changed, is missing. */
export type Recalled = Partial<CardDescription>;

/** What a seat knows of the hidden card in one position. */
export interface Candidates {
  /** The recalled cards that it may be, as a set with a bit for each one's id. */
  ids: bigint;
  /** Whose zone it was last in, if the seat can tell. */
  owner?: number;
}

/** Which cards a seat knows to be out of sight, and where each may be. */
export class CardMemory {
  /** By id. Ids are used again, to keep the sets small. */
  readonly cards: (Recalled | undefined)[];
  /**
   * By the real card in each hidden position. That key gives nothing away, because positions that the seat cannot tell
   * apart are given equal candidates, by `confuse`.
   */
  readonly hidden: Map<number, Candidates>;
  /** For each card that left the game unseen, or went where not even its back is shown. */
  readonly lost: Candidates[];
  /** The cards in places that can hide them, whose faces the seat sees or has only just seen. */
  readonly seen: Set<number>;

  constructor(from?: CardMemory) {
    this.cards = [...(from?.cards ?? [])];
    this.hidden = new Map(from?.hidden);
    this.lost = [...(from?.lost ?? [])];
    this.seen = new Set(from?.seen);
  }

  hide(card: number, recalled: Recalled): void {
    const hole = this.cards.indexOf(undefined);
    const id = hole < 0 ? this.cards.length : hole;
    this.cards[id] = recalled;
    this.hidden.set(card, { ids: bitOf(id), owner: recalled.owner });
    this.seen.delete(card);
  }

  /** The card turns out to be of this kind, so one recalled card is no longer a candidate anywhere else. */
  show(card: number, kind: number): void {
    const candidates = this.hidden.get(card);
    this.seen.add(card);
    if (!candidates) return;
    this.hidden.delete(card);
    const id = this.identify(candidates.ids, kind);
    const bit = bitOf(id);
    // If it was no candidate here, an earlier showing took the wrong one of two equal cards. They change places.
    const inherited = candidates.ids & bit ? 0n : candidates.ids;
    this.cards[id] = undefined;
    this.narrow((ids) => (ids & bit ? (ids & ~bit) | inherited : ids));
  }

  lose(card: number): void {
    const candidates = this.hidden.get(card);
    if (candidates) this.lost.push(candidates);
    this.hidden.delete(card);
    this.seen.delete(card);
  }

  /** From now on the seat cannot tell the hidden ones among these cards apart. */
  confuse(cards: readonly number[]): void {
    const all = cards.flatMap((card) => this.hidden.get(card) ?? []);
    const merged = {
      ids: all.reduce((union, { ids }) => union | ids, 0n),
      owner: all.every(({ owner }) => owner === all[0].owner) ? all[0]?.owner : undefined,
    };
    for (const card of cards) if (this.hidden.has(card)) this.hidden.set(card, merged);
  }

  /** None of these cards is of these kinds, unless that would leave one nothing to be. */
  ruleOut(cards: readonly number[], kinds: ReadonlySet<number>): void {
    const barred = this.idsWhere(({ kind = 0 }) => kinds.has(kind));
    for (const card of barred === 0n ? [] : cards) {
      const known = this.hidden.get(card);
      if (known && known.ids & ~barred) this.hidden.set(card, { ...known, ids: known.ids & ~barred });
    }
  }

  /** Forgets the state of every recalled card that may be one of these. */
  forgetStates(cards: readonly number[]): void {
    const ids = cards.reduce((union, card) => union | (this.hidden.get(card)?.ids ?? 0n), 0n);
    for (const id of this.list(ids)) this.cards[id] = { ...this.cards[id], state: undefined };
  }

  idsWhere(holds: (card: Recalled) => boolean): bigint {
    return this.cards.reduce((ids, card, id) => (card && holds(card) ? ids | bitOf(id) : ids), 0n);
  }

  private list(ids: bigint, holds: (card: Recalled) => boolean = () => true): number[] {
    return this.cards.flatMap((card, id) => (card && holds(card) && ids & bitOf(id) ? [id] : []));
  }

  /** Which candidate a shown card is taken for. Of equal ones it is that with the fewest positions, which assumes least. */
  private identify(candidates: bigint, kind: number): number {
    const ofKind = (card: Recalled): boolean => card.kind === kind;
    let ids = this.list(candidates, ofKind);
    if (ids.length === 0) ids = this.list(candidates, (card) => card.kind === undefined);
    if (ids.length === 0) ids = [...this.list(-1n, ofKind), ...this.list(candidates), ...this.list(-1n)].slice(0, 1);
    if (ids.length === 1) return ids[0];
    const positions = [...this.hidden.values(), ...this.lost];
    const counts = ids.map(bitOf).map((bit) => positions.reduce((count, { ids }) => count + (ids & bit ? 1 : 0), 0));
    return ids[counts.indexOf(Math.min(...counts))];
  }

  private narrow(change: (ids: bigint) => bigint): void {
    // Positions that were confused share one object, so each set is worked out once.
    const changed = new Map<Candidates, Candidates>();
    const narrowed = (old: Candidates): Candidates => {
      const known = changed.get(old) ?? { ids: change(old.ids), owner: old.owner };
      changed.set(old, known);
      return known;
    };
    for (const [card, candidates] of this.hidden) this.hidden.set(card, narrowed(candidates));
    for (const [at, candidates] of this.lost.entries()) this.lost[at] = narrowed(candidates);
  }
}

export function bitOf(id: number): bigint {
  return 1n << BigInt(id);
}
