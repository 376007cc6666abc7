import type { Offer, Spot } from "../../model/decision.ts";
import type { GameEvent } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import type { Candidate } from "../../present/picker/picker.ts";
import { parseSpot } from "../../present/picker/spots.ts";
import { cardsAt } from "../../present/replay.ts";

/**
 * Equal things are one choice, and the game takes any of them. If it rolls or turns the twin of the one that the player
 * pointed at, the two change places on this screen, so that what was picked is what changes.
 */
export class TwinOrder {
  /** By place: for each position on the screen, the index in the view of what is drawn there. */
  readonly #orders = new Map<string, number[]>();
  #picks: readonly Candidate[] = [];
  #read: number | undefined;

  /** These picks are about to be played. */
  expect(picks: readonly Candidate[]): void {
    this.#picks = picks;
  }

  /** The state as this screen draws it. Call it with each state in turn. */
  arrange(state: SeatState): SeatState {
    const { game, log, decision } = state;
    const news = log.slice(this.#read ?? log.length);
    if (log.length < (this.#read ?? 0)) this.#orders.clear();
    this.#read = log.length;
    if (news.length > 0) this.#follow(state, news);
    if (this.#orders.size === 0) return state;
    const view = structuredClone(state.view);
    for (const [place, order] of this.#orders) {
      const cards = cardsAt(game, view, place);
      const isPlain = [view.hosts, view.marks].every((lists = {}) => !Object.hasOwn(lists, place));
      if (cards?.length === order.length && isPlain)
        cards.splice(0, cards.length, ...order.map((index) => cards[index]));
      else this.#orders.delete(place);
    }
    return { ...state, view, decision: decision && { ...decision, actions: decision.actions.map(this.offer) } };
  }

  /** The offer, with its spots where this screen draws them. */
  readonly offer = <Any extends Offer>(offer: Any): Any => ({
    ...offer,
    choices: offer.choices.map((choice) => ({ ...choice, spots: choice.spots.map((spot) => this.#drawnAt(spot)) })),
  });

  #drawnAt(spot: Spot): Spot {
    if ("seat" in spot || spot.index === undefined) return spot;
    return { ...spot, index: this.#orders.get(spot.place)?.indexOf(spot.index) ?? spot.index };
  }

  #follow({ game, view }: SeatState, news: readonly GameEvent[]): void {
    const pointed = this.#picks.flatMap(({ key = "", choice }) => {
      const { place, index } = parseSpot(key) ?? {};
      return place === undefined || index === undefined ? [] : { place, index, word: choice.word };
    });
    for (const { place, index, word } of pointed) {
      const order = this.#orders.get(place) ?? [...(cardsAt(game, view, place) ?? []).keys()];
      const hasChanged = (at: number): boolean =>
        news.some((event) => event.type === "value" && event.holder === place && event.index === order[at]);
      const twin = this.#picks
        .flatMap(({ choice }) => (choice.word === word ? choice.spots : []))
        .flatMap((spot) => ("place" in spot && spot.place === place ? (spot.index ?? []) : []))
        .find((at) => hasChanged(at) && !pointed.some((other) => other.place === place && other.index === at));
      if (twin !== undefined && !hasChanged(index))
        this.#orders.set(place, order.with(twin, order[index]).with(index, order[twin]));
    }
    this.#picks = [];
    // Once things come or go, the view's own order is as good as any.
    for (const event of news) {
      const places = event.type === "move" ? [event.from, event.to] : event.type === "shuffle" ? [event.place] : [];
      for (const place of places) this.#orders.delete(place ?? "");
    }
  }
}
