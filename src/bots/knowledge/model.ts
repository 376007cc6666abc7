import { listPlaces, type Place } from "../../rules/places.ts";
import type { Rules } from "../../rules/tables.ts";
import { Secrecy } from "../../runtime/knowledge/secrecy.ts";
import { type SearchGame, SearchState, SeatTracer } from "../../runtime/search/index.ts";

const models = new WeakMap<SearchGame["program"], ForwardModel>();

/**
 * The means to play one game in the imagination. All its bots share them, so whatever is loaded on `state` or on
 * `tracer` may be gone after a `yield`.
 */
export class ForwardModel {
  readonly rules: Rules;
  readonly secrecy: Secrecy;
  /** For sampled worlds and playouts. */
  readonly state: SearchState;
  /** The place with id `n` is at `n - 1`. */
  readonly places: Place[];
  /** The ids of the places in which a card can be hidden from some seat, and by id whether a place is one. */
  readonly hidingPlaces: number[];
  readonly mayHide: boolean[];
  /** Whether the backs of cards differ. */
  readonly hasBacks: boolean;
  private madeTracer: SeatTracer | undefined;

  static of(game: SearchGame): ForwardModel {
    const model = models.get(game.program) ?? new ForwardModel(game);
    models.set(game.program, model);
    return model;
  }

  private constructor(private readonly game: SearchGame) {
    this.state = new SearchState(game);
    const { rules } = this.state;
    this.rules = rules;
    this.secrecy = new Secrecy(rules);
    this.places = listPlaces(rules);
    const { hasFaceDown } = this.secrecy.exposure;
    this.mayHide = [false, ...this.places.map(({ zone }) => hasFaceDown || rules.zones[zone].see !== "all")];
    this.hidingPlaces = this.mayHide.flatMap((hides, place) => (hides ? [place] : []));
    this.hasBacks = rules.kinds.some(({ back }) => back !== rules.kinds[0].back);
  }

  /** For replaying the past, and for trying what a move would show. */
  get tracer(): SeatTracer {
    this.madeTracer ??= new SeatTracer(this.game, this.hidingPlaces);
    return this.madeTracer;
  }

  /** The player whose zone the place is in, or 0. */
  seatOf(place: number): number {
    const { zone, holder } = this.places[place - 1] ?? {};
    return this.rules.zones[zone]?.per === "player" ? holder : 0;
  }
}
