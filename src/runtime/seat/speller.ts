import type { Datum, Face, Modification } from "../../model/view.ts";
import { series, spaced } from "../../model/words.ts";
import type { Text } from "../../rules/step.ts";
import { BUILT_IN_VALUES, type Rules } from "../../rules/tables.ts";
import type { Type } from "../../rules/types.ts";
import { noneOf, Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { spellingsOfPlace } from "../machine/place-names.ts";
import type { Entries } from "../machine/program.ts";
import { includes } from "../machine/sight.ts";

/** In place of a seat: someone who sees everything. */
export const REFEREE = -1;

/** Puts what the machine holds into words, as one seat may see it. */
export class Speller {
  /** What the players are called. */
  names: readonly string[];
  /** The value that holds what a die shows, or -1 in a game without such dice. */
  readonly faceValue: number;
  private readonly machine: Machine;
  private readonly rules: Rules;
  private readonly kindFaces: Face[] = [];

  constructor(machine: Machine) {
    this.machine = machine;
    this.rules = machine.program.rules;
    this.names = this.rules.seats;
    const hasDice = this.rules.fields.some(({ name, per }) => name === "faces" && per === "kind");
    this.faceValue = this.rules.values.findIndex(({ name, per }) => hasDice && name === "face" && per === "card");
  }

  sees(card: number, seat: number): boolean {
    return seat === REFEREE || includes(this.machine.sight.face(card), seat);
  }

  cardName(card: number): string {
    return this.rules.kinds[this.machine.memory.state[card + Piece.Kind] - 1].name;
  }

  /** What the card shows, if it is a die. */
  dieFace(card: number): string | undefined {
    const { memory, program } = this.machine;
    if (!this.isDie(memory.state[card + Piece.Kind])) return undefined;
    const stored = memory.state[card + program.layout.values[this.faceValue]];
    return this.phrase(stored, this.rules.values[this.faceValue].type, REFEREE);
  }

  isDie(kind: number): boolean {
    return this.faceValue >= 0 && this.rules.values[this.faceValue].starts[kind - 1] !== null;
  }

  place(place: number): string {
    const { zone, cell } = this.machine.program.layout.places[place - 1];
    const { name, per, board } = this.rules.zones[zone];
    const cellName = board?.cells[cell].name;
    if (cellName === undefined) return this.zone(place);
    if (per !== "game") return `${this.zone(place)} ${cellName}`;
    return /^\d+$/.test(cellName) ? `${spaced(name)} ${cellName}` : cellName;
  }

  /** The zone that the place is, or is a cell of. */
  zone(place: number): string {
    const { zone, holder } = this.machine.program.layout.places[place - 1];
    const { name, per } = this.rules.zones[zone];
    return `${per === "game" ? "the" : `${(per === "team" ? this.rules.teams : this.names)[holder - 1]}'s`} ${spaced(name)}`;
  }

  datum(stored: number, type: Type, seat: number): Datum {
    if (type.is === "list") return this.machine.lists.items(stored).map((item) => this.datum(item, type.of, seat));
    if (type.is === "flag") return stored !== 0;
    if (stored === noneOf(type)) return null;
    switch (type.is) {
      case "number":
        return stored;
      case "word":
        return this.rules.words[stored - 1];
      case "player":
        return this.names[stored - 1];
      case "team":
        return this.rules.teams[stored - 1];
      case "kind":
        return this.rules.kinds[stored - 1].name;
      case "card":
        return this.sees(stored, seat) ? this.cardName(stored) : null;
      case "place":
        return spellingsOfPlace(this.machine.program, stored)[0];
    }
  }

  /** For a sentence. */
  phrase(stored: number, type: Type, seat: number): string {
    if (type.is === "list") {
      const items = this.machine.lists.items(stored).map((item) => this.phrase(item, type.of, seat));
      return items.length > 0 ? series(items) : type.of.is === "player" ? "nobody" : "nothing";
    }
    if (type.is === "flag") return stored === 0 ? "no" : "yes";
    if (stored === noneOf(type)) return type.is === "player" ? "nobody" : "none";
    if (type.is === "card" && this.sees(stored, seat)) return this.dieFace(stored) ?? this.cardName(stored);
    return type.is === "place" ? this.place(stored) : String(this.datum(stored, type, seat) ?? "a hidden card");
  }

  /** `parts` holds the values of the text's expressions. */
  text(text: Text, parts: readonly number[], seat: number): string {
    let next = 0;
    return text.map((part) => (typeof part === "string" ? part : this.phrase(parts[next++], part.type, seat))).join("");
  }

  kindFace(kind: number): Face {
    this.kindFaces[kind] ??= {
      name: this.rules.kinds[kind - 1].name,
      ...Object.fromEntries(this.fields("kind", kind)),
    };
    // V8 is slow to add properties to an object that a spread has made, and `face` adds some.
    return Object.assign({}, this.kindFaces[kind]);
  }

  /** The card's face, for a seat that is known to see it. */
  face(card: number, seat: number): Face {
    const { program, memory, sight, entries } = this.machine;
    const kind = memory.state[card + Piece.Kind];
    const face = this.kindFace(kind);
    for (let value = BUILT_IN_VALUES.length; value < this.rules.values.length; value++) {
      const { name, per, type, internal, hidden, starts } = this.rules.values[value];
      if (per !== "card" || internal || hidden) continue;
      const stored = memory.state[card + program.layout.values[value]];
      if (stored !== noneOf(type) || starts[kind - 1] !== null) face[name] = this.datum(stored, type, seat);
    }
    if (sight.shownOwner(card) !== 0) face.owner = sight.shownOwner(card);
    if (this.rules.modifiers.length > 0) {
      this.modify(face, card, seat, this.rules.fields, entries.modifiedFields);
      this.modify(face, card, seat, this.rules.values, entries.modifiedValues);
    }
    return face;
  }

  /** What views show of a kind's or a place's fields. */
  fields(per: "kind" | "place", id: number): [string, Datum][] {
    return this.rules.fields.flatMap(({ name, type, constants, ...field }): [string, Datum][] => {
      const constant = constants[id - 1] ?? null;
      if (field.per !== per || !field.shown || constant === null) return [];
      if (!Array.isArray(constant)) return [[name, this.datum(constant, type, 0)]];
      return type.is === "list" && constant.length > 0
        ? [[name, constant.map((item) => this.datum(item, type.of, 0))]]
        : [];
    });
  }

  private modify(
    face: Face,
    card: number,
    seat: number,
    table: { name: string; hidden?: boolean; shown?: boolean }[],
    reads: Entries["modifiedFields"],
  ): void {
    for (const [index, read] of Object.entries(reads)) {
      const changes: Modification[] = [];
      const total = this.machine.inspect(() =>
        read(0, card, (modifier, carrier, change) => {
          const by = carrier ? this.phrase(carrier, { is: "card" }, seat) : this.rules.modifiers[modifier].name;
          if (change !== 0) changes.push({ by, change });
        }),
      );
      if (changes.length === 0) continue;
      const { name, hidden, shown = true } = table[Number(index)];
      if (hidden || !shown) continue;
      face[name] = total;
      face.modified = { ...face.modified, [name]: changes };
    }
  }
}
