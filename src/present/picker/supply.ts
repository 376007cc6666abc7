// A pick among kinds has no place of its own. Where those kinds lie in stacks, a player reaches for them there.
import type { Offer } from "../../model/decision.ts";
import type { Scene } from "../scene.ts";

/** The offer with its kinds at the one shared zone of stacks that has them all, if there is such a zone. */
export function atSupply<Any extends Offer>({ shared }: Scene, offer: Any): Any {
  const { choices } = offer;
  if (choices.length === 0 || !choices.every(({ face, spots }) => face && spots.length === 0)) return offer;
  const [supply, other] = shared.areas.filter(
    ({ layout, isTucked, cards }) =>
      layout === "stacks" && !isTucked && choices.every(({ face }) => cards.some((card) => card?.name === face?.name)),
  );
  if (!supply || other) return offer;
  const { place, cards } = supply;
  const placed = choices.map((choice) => ({
    ...choice,
    spots: cards.flatMap((card, index) => (card?.name === choice.face?.name ? { place, index } : [])),
  }));
  return { ...offer, choices: placed };
}
