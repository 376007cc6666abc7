import type { Face } from "../../model/view.ts";
import type { Presented } from "../color.ts";
import { thingOf } from "../things.ts";
import { drawCard } from "./card.ts";
import type { Measure } from "./marks.ts";

/** A face and a name this short fit tt's own card in any font, so most games need nothing drawn. */
const SURE_TO_FIT = { face: 300, name: 40 };

/** Wider than any letter, so text that fits by this measure needs no font to be opened. */
export const ROUGHLY: Measure = (text) => text.length * 1.1;

/** A line break counts as a line. */
function lengthOf(face: Face): number {
  return JSON.stringify(face).replaceAll("\\n", " ".repeat(SURE_TO_FIT.name)).length;
}

/** The texts that would be cut short on these cards, as they are printed. */
export function unfitTexts(game: Presented, faces: Face[], measure: Measure): { face: Face; text: string }[] {
  return faces.flatMap((face) => {
    const thing = thingOf(game, face);
    const isPlain = Object.keys(thing.look).length === 0 && face.name.length <= SURE_TO_FIT.name;
    if (thing.form !== "card" || (isPlain && lengthOf(face) <= SURE_TO_FIT.face)) return [];
    return drawCard(game, thing, measure).cut.map((text) => ({ face, text }));
  });
}
