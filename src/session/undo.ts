import { isTelling } from "../bots/index.ts";
import type { Refusal } from "../model/table.ts";
import { say } from "../model/wording.ts";
import { hasSecrets } from "../rules/secrecy/index.ts";
import type { Rules } from "../rules/tables.ts";
import type { Match } from "../runtime/index.ts";
import { passPauses } from "./chapter.ts";
import type { SavedStep } from "./save.ts";
import type { Timeline } from "./timeline.ts";

/** Takes back the last free choice made at `seats`, and the bots' replies, unless that would be an unfair gain. */
export function undo(timeline: Timeline, seats: readonly number[], people: readonly number[]): Refusal {
  const { chapter, game, match } = timeline;
  const kept = lastChoice(timeline, seats);
  if (kept === undefined) {
    const hasOlderMoves = timeline.moves > chapter.steps.length - timeline.settledSteps;
    return hasOlderMoves ? say(game.info, "session.standsBeforeRules") : say(game.info, "session.nothingToUndo");
  }
  const since = chapter.steps.slice(kept);
  const hadChance = since.some(({ chance }) => chance?.length);
  if (people.length > 1) {
    if (game.info.hasSecrets) return say(game.info, "session.standsWithSecrets");
    if (hadChance) return say(game.info, "session.standsByChance");
    if (since.some(({ seat = 0 }) => people.includes(seat) && !seats.includes(seat))) {
      return say(game.info, "session.standsByOther");
    }
  }
  const before = chapter.matchAfter(kept);
  passPauses(before);
  const news = seats.flatMap((seat) => match.events(seat).slice(before.events(seat).length));
  if (news.some(({ unveiled }) => unveiled)) return say(game.info, "session.standsByCard");
  if (hasOwnRoll(match.events(seats[0]).slice(before.events(seats[0]).length)))
    return say(game.info, "session.standsByDice");
  if (isTold(before, since[0], game.rules)) return say(game.info, "session.standsByNews");
  if (hadChance && !timeline.remembersChanceSince(kept)) return say(game.info, "session.standsByChance");
  timeline.goBackTo(kept);
  return undefined;
}

function isTold(before: Match, step: SavedStep, rules: Rules): boolean {
  const { seat = 0, move = "" } = "move" in step ? step : {};
  // A bot's reasoning does not cover moves out of turn, so in a game with secrets any of them may have told one.
  if (move && before.interrupts(seat, move)) return hasSecrets(rules);
  return move !== "" && isTelling(before.knowledge(seat), move);
}

/** Whether dice were rolled before the next turn began. Those of later turns come up the same again. */
function hasOwnRoll(news: ReturnType<Match["events"]>): boolean {
  return news.find(({ type }) => type === "roll" || type === "turn")?.type === "roll";
}

/** How many of the chapter's steps came before the last one that these seats chose freely. */
function lastChoice({ chapter, settledSteps }: Timeline, seats: readonly number[]): number | undefined {
  for (let index = chapter.steps.length - 1; index >= settledSteps; index--) {
    const step = chapter.steps[index];
    if (step.seat === undefined || !seats.includes(step.seat)) continue;
    const before = chapter.matchAfter(index);
    passPauses(before);
    if ("edit" in step || !before.decision(step.seat)?.forced || before.interrupts(step.seat, step.move ?? ""))
      return index;
  }
  return undefined;
}
