import { isTelling } from "../bots/index.ts";
import type { GameEvent } from "../model/observation.ts";
import type { Refusal } from "../model/table.ts";
import { say } from "../model/wording.ts";
import { hasSecrets } from "../rules/secrecy/index.ts";
import type { Rules } from "../rules/tables.ts";
import type { Match } from "../runtime/index.ts";
import { passPauses } from "./chapter.ts";
import type { SavedStep } from "./save.ts";
import type { Timeline } from "./timeline.ts";

/** What an undo would take back. */
export interface TakingBack {
  /** How many of the chapter's steps stay. */
  kept: number;
  /** Why it would be an unfair gain, unless everyone agrees to it. */
  objection: Refusal;
}

/** Finds the last free choice made at `seats`, which goes with all that followed it, or says why there is none. */
export function takingBack(
  timeline: Timeline,
  seats: readonly number[],
  people: readonly number[],
): TakingBack | string {
  const { chapter, game, moves, settledSteps } = timeline;
  const kept = lastChoice(timeline, seats);
  if (kept === undefined) {
    const hasOlderMoves = moves > chapter.steps.length - settledSteps;
    return say(game.info, hasOlderMoves ? "session.standsBeforeRules" : "session.nothingToUndo");
  }
  const ground = groundAgainst(timeline, kept, seats, people);
  return { kept, objection: ground && say(game.info, `session.stands${ground}`) };
}

type Ground = "WithSecrets" | "ByChance" | "ByOther" | "ByCard" | "ByDice" | "ByNews";

function groundAgainst(
  timeline: Timeline,
  kept: number,
  seats: readonly number[],
  people: readonly number[],
): Ground | undefined {
  const { chapter, game, match } = timeline;
  const since = chapter.steps.slice(kept);
  const hadChance = since.some(({ chance }) => chance?.length);
  if (people.length > 1) {
    // Without rules, nothing gives a secret away but the cards themselves.
    if (game.info.hasSecrets && !game.info.free) return "WithSecrets";
    if (hadChance) return "ByChance";
    if (since.some(({ seat = 0 }) => people.includes(seat) && !seats.includes(seat))) return "ByOther";
  }
  const before = chapter.matchAfter(kept);
  passPauses(before);
  const newsOf = (seat: number): readonly GameEvent[] => match.events(seat, before.eventCount(seat));
  if (people.flatMap(newsOf).some(({ unveiled }) => unveiled)) return "ByCard";
  if (hasOwnRoll(newsOf(seats[0]))) return "ByDice";
  if (!game.info.free && isTold(before, since[0], game.rules)) return "ByNews";
  return hadChance && !timeline.remembersChanceSince(kept) ? "ByChance" : undefined;
}

function isTold(before: Match, step: SavedStep, rules: Rules): boolean {
  const { seat = 0, move = "" } = "move" in step ? step : {};
  // A bot's reasoning does not cover moves out of turn, so in a game with secrets any of them may have told one.
  if (move && before.interrupts(seat, move)) return hasSecrets(rules);
  return move !== "" && isTelling(before.knowledge(seat), move);
}

/** Whether dice were rolled before the next turn began. Those of later turns come up the same again. */
function hasOwnRoll(news: readonly GameEvent[]): boolean {
  return news.find(({ type }) => type === "roll" || type === "turn")?.type === "roll";
}

/** How many of the chapter's steps came before the last one that these seats chose freely. */
function lastChoice({ chapter, game, settledSteps }: Timeline, seats: readonly number[]): number | undefined {
  for (let index = chapter.steps.length - 1; index >= settledSteps; index--) {
    const step = chapter.steps[index];
    if (step.seat === undefined || !seats.includes(step.seat)) continue;
    if (game.info.free) return index;
    const before = chapter.matchAfter(index);
    passPauses(before);
    if ("edit" in step || !before.decision(step.seat)?.forced || before.interrupts(step.seat, step.move ?? ""))
      return index;
  }
  return undefined;
}
