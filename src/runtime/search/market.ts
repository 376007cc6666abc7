import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";

/** Tells when a player takes a card by choice: from where all can see it, and into a zone of their own. */
export class Market {
  /** By place: the player whose it is, or 0. */
  private readonly seats: Uint8Array;
  /** By place: 1 if all see its cards, and 2 if the game also begins with cards there. */
  private readonly openness: Uint8Array;

  constructor(private readonly machine: Machine) {
    const { rules, layout } = machine.program;
    const zones = layout.places.map(({ zone }) => rules.zones[zone]);
    const stocked = new Set(rules.pieces.map(({ place }) => place));
    this.seats = Uint8Array.from([0, ...zones.map(({ per }, at) => (per === "player" ? layout.places[at].holder : 0))]);
    this.openness = Uint8Array.from([
      0,
      ...zones.map(({ see }, at) => (see === "all" || see === "top" ? 1 + Number(stocked.has(at + 1)) : 0)),
    ]);
  }

  /** The kind of the first of the picked cards that the seat has taken since the state `before`, or 0. */
  takenIn(before: Int32Array, picked: readonly number[], seat: number): number {
    const { state } = this.machine.memory;
    for (const card of picked) {
      const [from, to] = [before[card + Piece.Place], state[card + Piece.Place]];
      const isOffered = this.openness[from] > (this.seats[from] === seat ? 1 : 0);
      if (isOffered && from !== to && this.seats[to] === seat) return state[card + Piece.Kind];
    }
    return 0;
  }
}
