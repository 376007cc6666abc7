import type { GameEvent } from "../model/observation.ts";
import { phrase, spell, type Term } from "../model/wording.ts";
import { IllegalMove, type Match, type Whereabouts } from "../runtime/index.ts";
import { settled } from "./chapter.ts";
import type { Timeline } from "./timeline.ts";

/** A move that is further behind than this is refused. */
const MOST_MISSED = 100;

/**
 * At a free table, others go on while a player drags. This spells a move that was made after `seen` moves for the table
 * as it is now, so that it takes the very things that were meant. Throws `IllegalMove` if someone else took one first.
 */
export function caughtUp(
  { chapter, match, moves, settledSteps }: Timeline,
  seat: number,
  move: string,
  seen: number,
): string {
  const from = chapter.steps.length - (moves - seen);
  const refuse = (why: Term): IllegalMove => new IllegalMove(spell(why, match.cast));
  if (from < settledSteps || moves - seen > MOST_MISSED) throw refuse(phrase("session.movedOn"));
  const then = settled(chapter.matchAfter(from));
  const grip = then.grip(seat, move);
  if (!grip) return move;

  const logged = then.eventCount(seat);
  const isLost = (now: Match): boolean =>
    grip.cards.some((card) =>
      hasGone(then.whereabouts(card, seat), now.whereabouts(card, seat), now.events(seat, logged)),
    );
  if (!isLost(match)) return match.spell(seat, grip.path) ?? move;
  let taker = 0;
  for (const { step, match: before } of chapter.retrace(from)) {
    if (isLost(before)) break;
    taker = step.seat ?? 0;
  }
  throw refuse(taker === seat ? phrase("session.movedOn") : phrase("session.tookFirst", { who: { player: taker } }));
}

/** Whether a hidden thing counts as gone depends only on what the seat has seen, or a refusal would tell where it went. */
function hasGone(then: Whereabouts, now: Whereabouts, news: readonly GameEvent[]): boolean {
  const hasMoved = then.place !== now.place || then.point !== now.point;
  if (then.isSeen && now.isSeen) return hasMoved;
  const { place } = then;
  const hasLeft = news.some((event) => event.type === "move" && event.from === place);
  const hasCome = news.some((event) => event.type === "move" && event.to === place && event.cards.includes(null));
  if (news.some((event) => event.type === "shuffle" && event.place === place)) return true;
  return then.point === undefined ? hasLeft || then.order !== now.order : hasMoved || (hasLeft && hasCome);
}
