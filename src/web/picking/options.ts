import type { Choice, Offer } from "../../model/decision.ts";
import type { Face } from "../../model/view.ts";
import { spotKey } from "./spots.ts";
import type { Picker, Step } from "./use-picker.ts";

/** A choice that can be made now, and the spot by which the player came to it. */
export interface Option {
  offer: Offer;
  choice: Choice;
  key?: string;
}

/** Looks up what the offers allow at some spots. `earlier` are the items picked so far, where a pick has several. */
export function indexOptions(offers: readonly Offer[], earlier: Option[] = []): (keys: string[]) => Option[] {
  const byKey = new Map<string, Option[]>();
  for (const offer of offers) {
    for (const choice of offer.choices) {
      for (const key of keysLeft(choice, earlier)) byKey.set(key, [...(byKey.get(key) ?? []), { offer, choice, key }]);
    }
  }
  // A heap stands for many cards, top first, and each action takes the first of them that it can.
  return (keys) => {
    const found = keys.flatMap((key) => byKey.get(key) ?? []);
    return offers.flatMap((offer) => {
      const own = found.filter((option) => option.offer === offer);
      return own.filter(({ key }) => key === own[0]?.key);
    });
  };
}

/** Of several equal cards the game takes any one, while the player sees the one that they clicked as taken. */
function keysLeft(choice: Choice, earlier: Option[]): string[] {
  const twins = earlier.filter((option) => choice.face && option.choice.word === choice.word);
  const keys = new Set([choice, ...twins.map((twin) => twin.choice)].flatMap(({ spots }) => spots.map(spotKey)));
  const left = [...keys].filter((key) => !earlier.some((option) => option.key === key));
  return left.length > 0 ? left : [...keys];
}

export function wordsOf({ offer, choice }: Option): string[] {
  return [...offer.words, choice.word];
}

/** After a tile has been picked, a choice among the numbers 0 to 3 is taken to turn it. Gives the tile so turned. */
export function turnedTile(trail: readonly Step[], { offer, choice }: Option): Face | undefined {
  const tile = trail.find(({ option }) => option?.choice.face?.edges)?.option?.choice.face;
  const isTurn = offer.choices.every(({ word, spots }) => /^[0-3]$/.test(word) && spots.length === 0);
  return tile && isTurn ? { ...tile, facing: Number(choice.word) } : undefined;
}

/** The tile that is about to be laid, as it would lie, and the option that lays it so. */
export function tileInHand({ trail, offers: [offer], aimed }: Picker): { face: Face; option: Option } | undefined {
  const choice = aimed?.offer === offer ? aimed?.choice : offer?.choices[0];
  const option = offer && choice && { offer, choice };
  const face = option && turnedTile(trail, option);
  return face && { face, option };
}
