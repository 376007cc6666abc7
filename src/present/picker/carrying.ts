import { parsePlace, type View } from "../../model/view.ts";
import { cardsAt } from "../replay.ts";
import type { Candidate, Picker } from "./picker.ts";
import { parseSpot } from "./spots.ts";

/**
 * The view with a piece where its unfinished move has taken it, as between two jumps. That is so if a piece was picked
 * and then cells, which are a path or to which it `isDragged`.
 */
export function withPieceCarried(view: View, { game, picks }: Picker, isDragged: boolean): View {
  const [first, ...later] = picks;
  const last = later.findLast(cellOf);
  const from = parseSpot(first?.key ?? "");
  const isPath = last?.offer.count !== undefined && cellOf(first) !== undefined;
  if (!from || !last || first.offer.count || first.choice.face?.edges || last.offer.lists || !(isDragged || isPath))
    return view;
  const carried = structuredClone(view);
  const [source, target] = [cardsAt(game, carried, from.place), cardsAt(game, carried, cellOf(last))];
  // Taking a card from among others would change the indexes by which those are chosen.
  const isTop = source?.length && (from.index ?? source.length - 1) === source.length - 1;
  if (!isTop || !target) return view;
  target.push(source.pop() ?? null);
  return carried;
}

function cellOf({ key = "" }: Candidate): string | undefined {
  const { place } = parseSpot(key) ?? {};
  return place !== undefined && parsePlace(place).cell !== undefined ? place : undefined;
}
