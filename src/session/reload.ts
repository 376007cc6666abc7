import { GameError, type GameSource } from "../compiler/index.ts";
import { Fault, IllegalMove, type Position, ReplayError } from "../runtime/index.ts";
import { Chapter, passPauses, settled } from "./chapter.ts";
import type { SavedStep } from "./save.ts";

/** Where play can be taken up under other rules, and the steps since, of which the first is the opening. */
export interface Restart {
  position: Position | undefined;
  steps: SavedStep[];
}

export function lastRestart(chapter: Chapter): Restart {
  // Past any pause, so that a save leads to the same point however it is played back.
  const restart = settled(chapter.match.clone()).position();
  if (!restart) return { position: chapter.position, steps: chapter.steps };
  const entries = [...chapter.steps.keys()].filter((index) => !("edit" in chapter.steps[index]));
  const since = chapter.steps.slice(entries[restart.entries - 1] + 1);
  return { position: restart.position, steps: [{ chance: restart.chance }, ...since] };
}

/**
 * Lays out the last restart point under new rules, and plays the steps since for as long as they fit. `lost` says why
 * some did not. Throws `ReplayError` if the position itself does not fit, and `GameError` or `Fault` for bad rules.
 */
export function carryOver(old: Chapter, source: GameSource): { chapter: Chapter; lost?: string } {
  const { position, steps } = lastRestart(old);
  const [opening, ...since] = steps;
  let chapter: Chapter;
  try {
    chapter = new Chapter(old.terms, source, position, opening.chance ?? []);
  } catch (error) {
    // At the start of a game, new chance would deal other cards than those that the moves were made with.
    if (!(error instanceof ReplayError) || (!position && since.length > 0)) throw error;
    chapter = new Chapter(old.terms, source, position);
  }
  for (const [index, step] of since.entries()) {
    try {
      repeat(chapter, step);
    } catch (error) {
      const isMisfit = [IllegalMove, ReplayError, GameError, Fault].some((kind) => error instanceof kind);
      if (!isMisfit) throw error;
      const what = "edit" in step ? step.edit : (step.move ?? "the time-out");
      const rest = index + 1 < since.length ? ", with all that followed" : "";
      return { chapter, lost: `"${what}" no longer fits and is taken back${rest}. ${(error as Error).message}` };
    }
  }
  return { chapter };
}

/** Plays a step again: with its recorded chance if that still fits the rules, and else with new chance. */
function repeat(chapter: Chapter, step: SavedStep): void {
  try {
    chapter.apply(step);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    if ("edit" in step) chapter.edit({ edit: step.edit, seat: step.seat });
    else {
      const { match } = chapter;
      passPauses(match);
      if (step.seat === undefined) match.timeOut();
      else match.play(step.seat, step.move ?? "");
      chapter.steps.push(...match.history.slice(-1));
    }
  }
}
