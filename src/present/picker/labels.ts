// What a move's parts are called on a button or in a menu.
import { NO_MAX, type Offer } from "../../model/decision.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { thingOf } from "../things.ts";
import { amountsOf } from "./amount.ts";
import type { Candidate, Picker } from "./picker.ts";

export function verbOf(picker: Picker, offer: Offer): string {
  return picker.actionOf(offer)?.label ?? spaced(offer.words[0] ?? "");
}

/** Like `verbOf`, but nothing for a `choose` that has no label, since its name is a noun. */
export function ownVerbOf(picker: Picker, offer: Offer): string | undefined {
  const action = picker.actionOf(offer);
  return action?.isChoice && !action.label ? undefined : verbOf(picker, offer);
}

/** A choice with what is done to it, for where its label alone would not tell. */
export function buttonOf({ from, offer, choice }: Candidate): string {
  return choice.button ?? verbOn(from.game, verbOf(from, offer), choice.label);
}

/** "take Fish". A label of several words would run into what it is done to: "Offer a trade: North". */
export function verbOn(game: Speaker, verb: string, target: string): string {
  return say(game, verb.includes(" ") ? "picker.labelOn" : "picker.verbOn", { verb, target });
}

/** The picks so far, in short: "BC, 2 × Fish, Silver". */
export function describePicks({ game, picks }: Picker): string {
  const names = picks.map(({ choice: { face, label } }) => {
    const thing = face && thingOf(game, face);
    return thing?.index ? thing.index.rank + thing.index.sign : (thing?.shows ?? thing?.name ?? spaced(label));
  });
  let count = 0;
  const runs = names.flatMap((card, at) => {
    count = card === names[at - 1] ? count + 1 : 1;
    return card === names[at + 1] ? [] : count > 1 ? say(game, "common.copies", { count, card }) : card;
  });
  return runs.join(say(game, "common.comma"));
}

/** Why the table did not take this text. */
export function whyNotTyped(game: Speaker, { typed, refusal }: Offer, text: string): string {
  const [{ length }, most] = [[...text.trim()], typed?.most ?? 0];
  if (length === 0) return say(game, "refusal.typeSomething");
  return length > most ? say(game, "refusal.tooLong", { most }) : (refusal ?? say(game, "picker.notTyped"));
}

/** "40 to 1000", if the offer is of an amount. */
export function describeRange(game: Speaker, offer: Offer): string | undefined {
  const all = offer.between ? undefined : amountsOf(offer);
  return all && say(game, "picker.range", { least: all[0], most: all[all.length - 1] });
}

/** How far a pick of several items has come, the range of an amount, or how much may be typed. */
export function tallyOf(game: Speaker, offer: Offer): string | undefined {
  if (offer.typed) return say(game, "picker.letters", { count: offer.typed.most });
  return describeRange(game, offer) ?? (offer.count && describeTally(game, offer.count));
}

export function describeTally(game: Speaker, count: NonNullable<Offer["count"]>): string | undefined {
  const { picked, min: least, max: most } = count;
  if (most <= 1) return undefined;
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
