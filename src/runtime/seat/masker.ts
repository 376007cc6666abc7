import type { Datum, Face } from "../../model/view.ts";
import { type Cast, spell, type Term } from "../../model/wording.ts";
import { decode, isCompound, isList, noneOf, plainCompound, unmixed } from "../../rules/layout.ts";
import type { TextTemplate } from "../../rules/step.ts";
import { BUILT_IN_VALUES, type Rules } from "../../rules/tables.ts";
import { itemType, type Scalar, type Type } from "../../rules/types.ts";
import { Fault } from "../errors.ts";
import { isOpen } from "../info.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { idOfPlace, spellingsOfPlace } from "../machine/place-names.ts";
import { includes } from "../machine/sight.ts";
import { Modifications } from "./modifications.ts";

/** In place of a seat: someone who sees everything. */
export const REFEREE = -1;

export type OnFault = (fault: Fault) => void;

export function castOf(rules: Rules, players: readonly string[] = rules.seats): Cast {
  const { teams, free } = rules;
  const zones = rules.zones.map((zone) => ({ name: zone.name, per: zone.per, board: zone.board, open: isOpen(zone) }));
  return { players, teams, zones, free, presentation: rules.presentation as Cast["presentation"] };
}

/** Reads the machine's numbers as plain data, with what one seat may not see left out. */
export class Masker {
  /** That of the match which is being read. */
  cast: Cast;
  /** While it is set, whatever faults as it is read is left out, and the fault comes here. */
  onFault: OnFault | undefined;
  /** The value that holds what a die shows, or -1 in a game without such dice. */
  readonly faceValue: number;
  readonly diceNames: ReadonlySet<string>;
  readonly modifications = new Modifications(this.machine, this);
  private readonly rules: Rules;
  private readonly kindFaces: Face[] = [];

  constructor(private readonly machine: Machine) {
    this.rules = machine.program.rules;
    this.cast = castOf(this.rules);
    const hasDice = this.rules.fields.some(({ name, per }) => name === "faces" && per === "kind");
    this.faceValue = this.rules.values.findIndex(({ name, per }) => hasDice && name === "face" && per === "card");
    const starts = this.rules.values[this.faceValue]?.starts;
    this.diceNames = new Set(this.rules.kinds.flatMap(({ name }, at) => (starts && starts[at] !== null ? name : [])));
  }

  /** Runs rules only to read them. */
  guard<Read>(read: () => Read): Read | undefined {
    try {
      return this.machine.inspect(read);
    } catch (error) {
      if (!(error instanceof Fault && this.onFault)) throw error;
      this.onFault(error);
      return undefined;
    }
  }

  sees(card: number, seat: number): boolean {
    return seat === REFEREE || includes(this.machine.sight.face(card), seat);
  }

  cardName(card: number): string {
    return this.rules.kinds[this.machine.memory.state[card + Piece.Kind] - 1].name;
  }

  /** What the card shows, if it is a die. */
  dieFace(card: number): Datum | undefined {
    if (!this.diceNames.has(this.cardName(card))) return undefined;
    const stored = this.machine.memory.state[card + this.machine.program.layout.values[this.faceValue]];
    return this.datum(stored, this.rules.values[this.faceValue].type, REFEREE);
  }

  /** For a view. */
  datum(stored: number, type: Type, seat: number): Datum {
    return decode<Datum>(
      this.machine.lists,
      type,
      stored,
      (item, scalar) => this.scalar(...unmixed(item, scalar), seat),
      (items, of) => plainCompound(of, items, this.rules.words, true),
    );
  }

  /** For a sentence. */
  term(stored: number, type: Type, seat: number): Term {
    const leaf = (datum: number, of: Scalar): Term => {
      const [item, scalar] = unmixed(datum, of);
      if (scalar.is === "player") return { player: item };
      if (item === noneOf(scalar)) return this.scalar(item, scalar, seat);
      if (scalar.is === "card") return this.card(item, seat);
      if (scalar.is === "kind") return { card: this.rules.kinds[item - 1].name };
      return scalar.is === "place" ? { place: idOfPlace(this.machine.program, item) } : this.scalar(item, scalar, seat);
    };
    const term = decode<Term>(this.machine.lists, type, stored, leaf, (items, of) => {
      const plain = plainCompound(of, items, this.rules.words);
      return plain === null ? null : typeof plain === "string" ? { typed: plain } : { amounts: plain };
    });
    return Array.isArray(term) && term.length === 0 && itemType(type).is === "player" ? { player: 0 } : term;
  }

  card(card: number, seat: number): { card: string | null; face?: Datum } {
    return this.sees(card, seat) ? { card: this.cardName(card), face: this.dieFace(card) } : { card: null };
  }

  /** A card by its whole name, which a sentence may shorten. */
  label(card: number, seat: number): string {
    const seen = this.card(card, seat);
    return seen.card !== null && seen.face === undefined ? seen.card : this.spell(seen);
  }

  /** A message of the file. `values` are those of its expressions. */
  parts(text: TextTemplate, values: readonly number[], seat: number): Term[] {
    let next = 0;
    return text.map((part) => {
      if (typeof part === "string") return part;
      const term = this.term(values[next++], part.type, seat);
      return part.type.is === "word" && typeof term === "string" ? { name: term } : term;
    });
  }

  /** For prompts, labels and refusals, which are worded where they are asked for. */
  spell(term: Term): string {
    return spell(term, this.cast);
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
    const { memory, sight } = this.machine;
    const face = this.kindFace(memory.state[card + Piece.Kind]);
    Object.assign(face, Object.fromEntries(this.states(card, seat)));
    if (sight.shownOwner(card) !== 0) face.owner = sight.shownOwner(card);
    const modified = this.rules.modifiers.length > 0 && this.modifications.apply(face, "card", card, seat);
    if (modified) face.modified = modified;
    return face;
  }

  /** The states that a seat sees of a card whose face it sees, or with `areMarks`, of one whose face it does not. */
  states(card: number, seat: number, areMarks = false): [string, Datum][] {
    const { program, memory } = this.machine;
    const kind = memory.state[card + Piece.Kind];
    const states: [string, Datum][] = [];
    for (let value = BUILT_IN_VALUES.length; value < this.rules.values.length; value++) {
      const { name, per, type, internal, hidden, starts, isMark } = this.rules.values[value];
      if (per !== "card" || internal || hidden || (isMark ? !this.seesValue(value, card, seat) : areMarks)) continue;
      const stored = memory.state[card + program.layout.values[value]];
      const isShown = areMarks
        ? value !== this.rules.host && stored !== noneOf(type)
        : stored !== noneOf(type) || starts[kind - 1] !== null;
      if (isShown) states.push([name, this.datum(stored, type, seat)]);
    }
    return states;
  }

  seesValue(value: number, holder: number, seat: number): boolean {
    return seat === REFEREE || includes(this.guard(() => this.machine.sight.value(value, holder)) ?? 0, seat);
  }

  /** What views show of a kind's or a place's fields. */
  fields(per: "kind" | "place", id: number): [string, Datum][] {
    return this.rules.fields.flatMap(({ name, type, constants, ...field }): [string, Datum][] => {
      const constant = constants[id - 1] ?? null;
      if (field.per !== per || !field.shown || constant === null) return [];
      if (!Array.isArray(constant)) return [[name, this.datum(constant, type, 0)]];
      if (isCompound(type)) return constant.length > 0 ? [[name, plainCompound(type, constant, this.rules.words)]] : [];
      return isList(type) && constant.length > 0 ? [[name, constant.map((item) => this.datum(item, type.of, 0))]] : [];
    });
  }

  private scalar(stored: number, type: Scalar, seat: number): Exclude<Datum, object> {
    if (type.is === "flag") return stored !== 0;
    if (stored === noneOf(type)) return null;
    switch (type.is) {
      case "number":
        return stored;
      case "word":
        return this.rules.words[stored - 1];
      case "player":
        return this.cast.players[stored - 1];
      case "team":
        return this.rules.teams[stored - 1];
      case "kind":
        return this.rules.kinds[stored - 1].name;
      case "card":
        return this.sees(stored, seat) ? this.cardName(stored) : null;
      default:
        return spellingsOfPlace(this.machine.program, stored)[0];
    }
  }
}
