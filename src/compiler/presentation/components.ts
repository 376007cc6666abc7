import type { Components, Presentation } from "../../model/presentation.ts";
import type { Datum, Face, Values } from "../../model/view.ts";
import { isCompound, plainCompound } from "../../rules/layout.ts";
import { listPlaces, type Place } from "../../rules/places.ts";
import type { Rules } from "../../rules/tables.ts";
import { type Constant, itemType, type Type } from "../../rules/types.ts";
import { shownStates } from "./defaults.ts";

/** Every kind with the copies that the file lays out, and every board, as they are before play. */
export function componentsOf(rules: Rules): Components {
  const { name, seats, teams, zones } = rules;
  const places = listPlaces(rules);
  const kinds = printedFaces(rules, places).map((face, index) => ({
    face,
    back: rules.kinds[index].back,
    copies: { total: 0, byOwner: [0, ...seats.map(() => 0)] },
  }));
  for (const { kind, place, copies } of rules.pieces) {
    const { zone, holder } = places[place - 1];
    kinds[kind - 1].copies.total += copies;
    kinds[kind - 1].copies.byOwner[zones[zone].per === "player" ? holder : 0] += copies;
  }
  const boards = places.flatMap(({ zone, holder, cell }, first) => {
    const { name, per, board } = zones[zone];
    if (!board || cell !== 0) return [];
    const cells = board.cells.map(({ name }, index) => ({
      name,
      cards: [],
      values: shownFields(rules, places, "place", first + index),
    }));
    return { name, holder: (per === "team" ? teams : seats)[holder - 1], board, cells };
  });
  return { name, presentation: rules.presentation as Presentation, seats, kinds, boards };
}

/** Each kind's fields, and the state that it starts with, such as its health. */
export function printedFaces(rules: Rules, places: Place[]): Face[] {
  const states = shownStates(rules);
  return rules.kinds.map(({ name }, kind) => {
    const state = states
      .filter(({ starts }) => starts[kind])
      .map(({ name, type, starts }) => [name, spell(rules, places, starts[kind], type)]);
    return { name, ...shownFields(rules, places, "kind", kind), ...Object.fromEntries(state) };
  });
}

function shownFields(rules: Rules, places: Place[], per: "kind" | "place", index: number): Values {
  const fields = rules.fields
    .filter((field) => field.per === per && field.shown)
    .map(({ name, type, constants }) => [name, spell(rules, places, constants[index] ?? null, type)] as const);
  return Object.fromEntries(fields.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== null)));
}

function spell(rules: Rules, places: Place[], constant: Constant, type: Type): Datum {
  if (constant === null) return null;
  if (Array.isArray(constant) && isCompound(type)) return plainCompound(type, constant as number[], rules.words);
  if (Array.isArray(constant)) return constant.map((item) => spell(rules, places, item, itemType(type)));
  switch (type.is) {
    case "flag":
      return constant !== 0;
    case "word":
      return rules.words[constant - 1] ?? null;
    case "kind":
      return rules.kinds[constant - 1]?.name ?? null;
    case "player":
      return rules.seats[constant - 1] ?? null;
    case "team":
      return rules.teams[constant - 1] ?? null;
    case "place": {
      const { zone, cell } = places[constant - 1];
      return rules.zones[zone].board?.cells[cell].name ?? rules.zones[zone].name;
    }
    default:
      return constant;
  }
}
