// What a rival's move says of the cards that they kept. Whoever failed to follow suit has none of it.
import { type Path, type Snapshot, unlessFaulty } from "../../runtime/search/index.ts";
import type { ForwardModel } from "./model.ts";

/** With more kinds than this, it would take too long to try each. */
const MOST_KINDS = 300;

/** A rival's pick of a hidden card. Once that card is shown, the others in its place are known not to be of `kinds()`. */
export interface Absence {
  card: number;
  others: number[];
  kinds(): Set<number>;
}

/** `state` is at the question, which `snapshot` holds too. */
export function absenceAt(
  model: ForwardModel,
  snapshot: Snapshot,
  seat: number,
  { seat: mover, path }: { seat: number; path: Path },
): Absence | undefined {
  const { state } = model.tracer;
  const { inspector, rules } = state;
  const [action, card] = path;
  if (mover === seat || path.length !== 2 || card <= 0 || rules.kinds.length > MOST_KINDS) return undefined;
  if (!state.choices(mover).picksCard([action]) || inspector.seesFace(seat, card)) return undefined;
  const others = inspector
    .cardsIn(inspector.placeOf(card))
    .filter((one) => one !== card && !inspector.seesFace(seat, one));
  const kinds = (): Set<number> => forbiddingKinds(model, snapshot, seat, mover, path, others[0]);
  return others.length > 0 ? { card, others, kinds } : undefined;
}

/** The kinds of which one, held beside the card, would have barred the move. It is asked of a world without secrets. */
function forbiddingKinds(
  { state, hidingPlaces }: ForwardModel,
  snapshot: Snapshot,
  seat: number,
  mover: number,
  [action, card]: Path,
  neighbour: number,
): Set<number> {
  const { inspector, rules } = state;
  state.load(snapshot);
  const [kind, place] = [inspector.kindOf(card), inspector.placeOf(card)];
  for (const hidden of hidingPlaces.flatMap((one) => inspector.cardsIn(one)))
    if (!inspector.seesFace(seat, hidden)) inspector.remake(hidden, kind);
  const allows = (held: number): boolean => {
    inspector.remake(neighbour, held);
    const offered = unlessFaulty(() => state.choices(mover).after([action])) ?? [card];
    return offered.some((one) => one > 0 && inspector.kindOf(one) === kind && inspector.placeOf(one) === place);
  };
  return new Set(allows(kind) ? rules.kinds.flatMap((_, at) => (allows(at + 1) ? [] : at + 1)) : []);
}
