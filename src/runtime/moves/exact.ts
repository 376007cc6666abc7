// Words that name one very thing, where a pick's options stand for several or are only suggestions.
import { exactWord, parseExact } from "../../model/handling.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { idOfPlace, spellingsOfPlace } from "../machine/place-names.ts";
import type { PartialMove } from "./notation.ts";
import type { NamedOption } from "./options.ts";

/** At a free table, the item of the pick under way that the word names: any number that it allows, or a thing or a place by where it is. */
export function readExact(machine: Machine, seat: number, draft: PartialMove, word: string): NamedOption | undefined {
  const item = machine.program.rules.free && draft.options.length > 0 ? itemNamed(machine, draft, word) : undefined;
  return item === undefined ? undefined : exactOption(machine, seat, draft, item);
}

/** Nothing if no legal move goes on with that item. Where it is one of the listed options, it is that. */
export function exactOption(machine: Machine, seat: number, draft: PartialMove, item: number): NamedOption | undefined {
  const { path, type, options } = draft;
  const listed = options.find((option) => option.item === item);
  if (listed || !machine.program.rules.free || !machine.paths.allowsItem(seat, path, item)) return listed;
  const place = machine.memory.state[item + Piece.Place];
  const spot = (): string =>
    exactWord({ place: idOfPlace(machine.program, place), index: machine.pieces.cardsIn(place).indexOf(item) });
  const word = type.is === "card" ? spot() : String(item);
  return { item, word, spellings: [word] };
}

function itemNamed({ program, pieces }: Machine, { path, type }: PartialMove, word: string): number | undefined {
  if (path.length === 0) return undefined;
  if (type.is === "number") return /^[+-]?\d{1,9}$/.test(word) ? Number(word) || 0 : undefined;
  const spot = parseExact(word);
  // People may type `deck#3`, and just `deck` for its top.
  const [, typed, number] = /^(.*?)(?:#([1-9]\d*))?$/s.exec(word.toLowerCase()) ?? [];
  const isNamed = (place: number): boolean =>
    spot
      ? idOfPlace(program, place) === spot.place
      : spellingsOfPlace(program, place).some((one) => one.toLowerCase() === typed);
  const [place, other] = program.layout.places.map((_, at) => at + 1).filter(isNamed);
  const index = spot ? spot.index : number === undefined ? undefined : Number(number) - 1;
  if (!place || other) return undefined;
  if (type.is === "card") return pieces.cardsIn(place).at(index ?? -1);
  return type.is === "place" && index === undefined ? place : undefined;
}
