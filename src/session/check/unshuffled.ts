import { listPlaces } from "../../rules/places.ts";
import type { Rules } from "../../rules/tables.ts";
import { zoneOf } from "../../rules/types.ts";
import { allSteps } from "../../rules/walk.ts";
import type { Finding } from "./playtest.ts";

/** Notes on the hidden decks that are dealt from in the file's order. A story may want that, so they are no warnings. */
export function unshuffled(rules: Rules): Finding[] {
  const steps = allSteps(rules);
  const shuffled = steps.flatMap((step) => (step.do === "shuffle" ? [zoneOf(step.places.type)] : []));
  // A step whose zone is not known may shuffle any.
  if (rules.free || shuffled.includes(undefined)) return [];
  const places = listPlaces(rules);
  return rules.zones.flatMap(({ name, see }, zone): Finding[] => {
    if (see !== "nobody" || shuffled.includes(zone)) return [];
    const deal = steps.find((step) => step.do === "deal" && zoneOf(step.from.type) === zone);
    const kinds = new Set(rules.pieces.filter(({ place }) => places[place - 1].zone === zone).map(({ kind }) => kind));
    if (!deal || kinds.size < 2) return [];
    const message = `Nothing shuffles \`${name}\`, so every game starts with its cards in the same order.`;
    const everyones = rules.zones[zone].per === "game" ? name : `players.${name}`;
    const hint = `Unless you mean that, add \`shuffle: ${everyones}\` at the start of \`setup\`.`;
    return [{ severity: "note", code: "not-shuffled", at: deal.at, message, hint }];
  });
}
