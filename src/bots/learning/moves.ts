import { type Choices, PASS, type Path, type Random } from "../../runtime/search/index.ts";
import { someAmounts } from "../amounts.ts";

/** An action with more whole moves than this is searched one pick at a time. */
const MOST_LISTED = 64;
/** Of a pick with more items than this, only a sample is tried. */
const MOST_ITEMS = 128;

/** Calls `weigh` for each of the seat's moves that is worth a look, unless it has only one. Then it gives that. */
export function weighMoves(choices: Choices, random: Random, weigh: (path: Path) => number): Path | undefined {
  const lists = choices.after([]).map((action) => ({ action, moves: listed(choices, action) }));
  if (lists.length === 1 && lists[0].moves?.length === 1) return lists[0].moves[0];
  for (const { action, moves } of lists) {
    if (moves) for (const path of moves) weigh(path);
    // What a text means is beyond it, so any will do.
    else if (choices.isTyped(action)) weigh(choices.complete([action], random));
    else climb(choices, action, random, weigh);
  }
  return undefined;
}

function listed(choices: Choices, action: number): Path[] | undefined {
  if (action === PASS) return [[action]];
  const moves: Path[] = [];
  for (const path of choices.all([action])) if (moves.push(path) > MOST_LISTED) return undefined;
  return moves;
}

/** Settles each item in turn, with the rest of the move as like the best so far as it can be. */
function climb(choices: Choices, action: number, random: Random, weigh: (path: Path) => number): void {
  let best = choices.complete([action], random);
  let most = weigh(best);
  for (let at = 1; at < best.length; at++) {
    const like = best;
    const start = like.slice(0, at);
    const items = choices.after(start);
    for (const item of choices.picksAmount(start, items) ? someAmounts(items) : someOf(items, random)) {
      if (item === like[at]) continue;
      const path = choices.complete([...start, item], random, like);
      const worth = weigh(path);
      if (worth > most) [best, most] = [path, worth];
    }
  }
}

function someOf(items: number[], random: Random): number[] {
  for (; items.length > MOST_ITEMS; items.pop()) items[random.below(items.length)] = items[items.length - 1];
  return items;
}
