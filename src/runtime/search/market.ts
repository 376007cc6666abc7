import type { Expr } from "../../rules/expression.ts";
import type { Rules } from "../../rules/tables.ts";
import { allSteps, findExpr } from "../../rules/walk.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";

/** The hands that players pick from and then pass on whole, as in a draft. */
export function draftedZones(rules: Rules): number[] {
  const handIn = (place: Expr | undefined): number[] =>
    place?.op === "zone" && rules.zones[place.zone].per === "player" && typeof rules.zones[place.zone].see === "object"
      ? [place.zone]
      : [];
  const isPickedFrom = (zone: number): boolean =>
    rules.actions.some(({ picks }) => picks.some(({ from }) => findExpr(from, (part) => handIn(part)[0] === zone)));
  return allSteps(rules)
    .flatMap((step) =>
      step.do === "move" && step.cards.op === "cards" && handIn(step.to).length > 0 ? handIn(step.cards.args[0]) : [],
    )
    .filter(isPickedFrom);
}

/** What a place offers. A player's own open zone offers them something only if the game begins with cards there. */
enum Offer {
  Nothing,
  ToOthers,
  ToAll,
  Draft,
}

/** Tells when a player takes a card by choice: in a draft, or from where all can see it into a zone of their own. */
export class Market {
  /** By place: the player whose it is, or 0. */
  private readonly seats: Uint8Array;
  private readonly offers: Offer[];

  constructor(private readonly machine: Machine) {
    const { rules, layout } = machine.program;
    const stocked = new Set(rules.pieces.map(({ place }) => place));
    const drafted = draftedZones(rules);
    const offers = layout.places.map(({ zone }, at): Offer => {
      const { see } = rules.zones[zone];
      if (drafted.includes(zone)) return Offer.Draft;
      return see !== "all" && see !== "top" ? Offer.Nothing : stocked.has(at + 1) ? Offer.ToAll : Offer.ToOthers;
    });
    const seats = layout.places.map(({ zone, holder }) => (rules.zones[zone].per === "player" ? holder : 0));
    this.seats = Uint8Array.from([0, ...seats]);
    this.offers = [Offer.Nothing, ...offers];
  }

  /** The kind of the first of the picked cards that the seat has taken since the state `before`, or 0. */
  takenIn(before: Int32Array, picked: readonly number[], seat: number): number {
    const { state } = this.machine.memory;
    for (const card of picked) {
      const [from, to] = [before[card + Piece.Place], state[card + Piece.Place]];
      const offer = this.offers[from];
      const isOffered = offer === Offer.ToAll || (offer === Offer.ToOthers && this.seats[from] !== seat);
      if (offer === Offer.Draft || (isOffered && from !== to && this.seats[to] === seat))
        return state[card + Piece.Kind];
    }
    return 0;
  }
}
