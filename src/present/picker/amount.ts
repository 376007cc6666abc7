import type { Choice, Offer } from "../../model/decision.ts";

/** More numbers than this are typed or stepped through, and not listed. */
const MOST_LISTED = 12;

export function isNumber(word: string): boolean {
  return /^-?\d+$/.test(word);
}

/** Whether the next pick is a plain number. A die or a numbered cell is none. */
export function asksNumber({ choices }: Offer): boolean {
  return choices.length > 0 && choices.every(({ word, spots, face }) => isNumber(word) && !face && spots.length === 0);
}

/** The numbers on offer, least first, if they are too many to list or only suggestions. There may be gaps between them. */
export function amountsOf(offer: Offer): number[] | undefined {
  if ((offer.choices.length <= MOST_LISTED && !offer.between) || !asksNumber(offer)) return undefined;
  return offer.choices.map(({ word }) => Number(word)).sort((one, other) => one - other);
}

/** The choice of that amount, if it is on offer. */
export function choiceOf({ choices, between }: Offer, amount: number): Choice | undefined {
  const word = String(amount);
  const isBetween = between && Number.isInteger(amount) && between.min <= amount && amount <= between.max;
  return choices.find((choice) => choice.word === word) ?? (isBetween ? { word, label: word, spots: [] } : undefined);
}

/** The amount that lies `steps` above or below `from`, which need not be on offer itself. It stops at either end. */
export function stepped(amounts: readonly number[], from: number, steps: number): number {
  const start = steps > 0 ? amounts.findLastIndex((one) => one <= from) : amounts.filter((one) => one < from).length;
  return amounts[Math.max(0, Math.min(amounts.length - 1, start + steps))];
}
