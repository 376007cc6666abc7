// Which cards a player has learnt never to take. Passing them over makes it much quicker.
import type { Rules } from "../../rules/tables.ts";
import { hashOfText, mix, type Path, type SearchState } from "../../runtime/search/index.ts";
import type { Option } from "./policy.ts";

/** By the name of a taking: how often it was on offer, and how often it seemed best. */
export type Takings = Map<number, { offers: number; picks: number }>;

/** A taking is shunned once it has seemed best in under this share of at least so many offers. */
const SHUNNED = { share: 0.004, offers: 300 };

/** Names the moves that take one card, by the file's words, so that the names outlast an edit. */
export class TakingNames {
  private readonly actions: number[];
  private readonly kinds: number[];

  constructor({ actions, kinds }: Rules) {
    [this.actions, this.kinds] = [actions, kinds].map((table) => table.map(({ name }) => hashOfText(name)));
  }

  of(action: number, kind: number): number {
    return mix(this.actions[action], this.kinds[kind - 1]) >> 1;
  }

  /** The kind of the card that the move picks, if it is one of these takings, and else 0. */
  kindAmong(names: ReadonlySet<number>, state: SearchState, seat: number, path: Path): number {
    const [action, card] = path;
    const isOfCard = path.length === 2 && card > 0 && state.choices(seat).picksCard([action]);
    const kind = isOfCard && state.inspector.seesFace(seat, card) ? state.inspector.kindOf(card) : 0;
    return kind !== 0 && names.has(this.of(action, kind)) ? kind : 0;
  }

  count(takings: Takings, options: readonly Option[], best: Option): void {
    for (const option of options) {
      if (option.taken !== 0 && option.path.length === 2)
        addTaking(takings, this.of(option.path[0], option.taken), 1, Number(option === best));
    }
  }
}

export function addTaking(takings: Takings, name: number, offers: number, picks: number): void {
  const known = takings.get(name) ?? { offers: 0, picks: 0 };
  known.offers += offers;
  known.picks += picks;
  takings.set(name, known);
}

export function shunnedIn(takings: Takings): number[] {
  return [...takings]
    .filter(([, { offers, picks }]) => offers >= SHUNNED.offers && picks < SHUNNED.share * offers)
    .map(([name]) => name)
    .sort((a, b) => a - b);
}
