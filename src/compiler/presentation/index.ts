import { bucketOf, type Presentation } from "../../model/presentation.ts";
import { listPlaces } from "../../rules/places.ts";
import type { Program } from "../program/program.ts";
import { compileCards } from "./cards.ts";
import { printedFaces } from "./components.ts";
import * as defaults from "./defaults.ts";
import { noteImages } from "./files.ts";
import { readIcons } from "./icons.ts";
import { compilePhrases } from "./phrases.ts";
import { readColors, readLayout, readNames, readValues } from "./table.ts";
import { readZones } from "./zones.ts";

export function compilePresentation(program: Program): Presentation {
  const { rules, spec, report } = program;
  noteImages(program);
  const places = listPlaces(rules);
  const faces = printedFaces(rules, places);
  const kinds = faces.map((face, kind): defaults.KindInBox => ({ face, group: rules.kinds[kind].group, starts: [] }));
  for (const { kind, place } of rules.pieces) kinds[kind - 1].starts.push(rules.zones[places[place - 1].zone]);
  const cards = compileCards(program, spec.look?.cards, kinds);
  const templates = kinds.length > 0 ? [...new Set(cards.ofKinds)] : [defaults.guessTemplate("card")];
  const palette = readColors(program);
  const values = readValues(program, palette.colors);
  const zones = rules.zones.map((zone) => {
    const starting = cards.ofKinds.filter((_, kind) => kinds[kind].starts.includes(zone));
    // At a free table anything may be put anywhere.
    const forms = (starting.length > 0 && !rules.free ? starting : templates).map(({ form }) => form);
    const back = cards.backIn(zone);
    return { ...defaults.guessZone(rules, zone, new Set(forms)), ...(back && { back }) };
  });
  const texts = defaults.textValues(rules);
  return {
    templates,
    lookup: cascade(faces.map(({ name }, kind) => ({ name, template: templates.indexOf(cards.ofKinds[kind]) }))),
    cell: defaults.CELL_SLOTS,
    zones: readZones(program, zones, palette.colors),
    table: readLayout(program, "table", values),
    player: readLayout(program, "player", values),
    names: readNames(program),
    values,
    ...(texts.length > 0 && { texts }),
    phrases: compilePhrases(spec.look?.phrases, report),
    icons: readIcons(program, palette.colors),
    backs: cards.backs,
    ...palette,
    suits: defaults.SUITS,
    ranks: defaults.RANKS,
    terrain: defaults.TERRAIN,
    ...(defaults.hasOnlyHexagons(rules.zones) &&
      cards.ofKinds.some(({ form }) => form === "shape") && { hasHexShapes: true }),
    order: defaults.guessOrder(rules),
  };
}

/** The tables that `templateOf` reads. Each settles over a third of the names that reach it, on average. */
function cascade(kinds: { name: string; template: number }[], level = 0): number[][] {
  if (kinds.every(({ template }) => template === 0)) return [];
  const buckets = kinds.map(({ name }) => bucketOf(name, level, kinds.length));
  // A bucket that no name falls in gets some kind's template, and so looks like any other.
  const table = kinds.map(({ template }) => template);
  for (const [at, bucket] of buckets.entries()) table[bucket] = kinds[at].template;
  for (const [at, bucket] of buckets.entries()) if (table[bucket] !== kinds[at].template) table[bucket] = -1;
  const unsettled = kinds.filter((_, at) => table[buckets[at]] < 0);
  return [table, ...cascade(unsettled, level + 1)];
}
