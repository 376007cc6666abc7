// What a move's parts are called on a button or in a menu.
import { NO_MAX, type Offer } from "../../model/decision.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { amountsOf } from "./amount.ts";
import type { Candidate, Picker } from "./picker.ts";

export function verbOf(picker: Picker, offer: Offer): string {
  return picker.actionOf(offer)?.label ?? spaced(offer.words[0] ?? "");
}

/** A choice with what is done to it, for where its label alone would not tell. */
export function buttonOf({ from, offer, choice }: Candidate): string {
  return choice.button ?? say(from.game, "picker.verbOn", { verb: verbOf(from, offer), target: choice.label });
}

/** "40 to 1000", if the offer is of an amount. */
export function describeRange(game: Speaker, offer: Offer): string | undefined {
  const all = amountsOf(offer);
  return all && say(game, "picker.range", { least: all[0], most: all[all.length - 1] });
}

/** How far a pick of several items has come, or else the range of an amount. */
export function tallyOf(game: Speaker, offer: Offer): string | undefined {
  if (!offer.count || offer.count.max <= 1) return describeRange(game, offer);
  const { picked, min: least, max: most } = offer.count;
  if (most >= NO_MAX) {
    // A chain that must go on for as long as it can always needs just one more, which says nothing.
    if (least > picked + 1) return say(game, "picker.tallyAtLeast", { picked, least });
    return picked > 0 ? say(game, "picker.tally", { picked }) : undefined;
  }
  if (least === most) return say(game, "picker.tallyOf", { picked, most });
  return picked < least
    ? say(game, "picker.tallyBetween", { picked, least, most })
    : say(game, "picker.tallyAtMost", { picked, most });
}
