import type { Spot } from "../../model/decision.ts";
import type { Datum, Face } from "../../model/view.ts";
import { phrase, type Term } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import type { Scalar } from "../../rules/types.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/picker.ts";
import { idOfPlace, spellingsOfPlace } from "../machine/place-names.ts";
import type { Masker } from "../seat/masker.ts";

/** An item that a pick may take, and how a move spells it. */
export interface Option {
  item: number;
  /** Its shortest spelling that no other option has. */
  word: string;
  spellings: string[];
}

/** Names the items of a pick, without giving away more than the seat can see. */
export class Options {
  private readonly machine: Machine;
  private readonly masker: Masker;

  constructor(machine: Machine, masker: Masker) {
    this.machine = machine;
    this.masker = masker;
  }

  name(items: readonly number[], type: Scalar, seat: number, picked: number): Option[] {
    const spelled = items.map((item) =>
      item === DONE ? [picked === 0 ? "none" : "done"] : this.spellings(item, type, seat),
    );
    const uses = new Map<string, number>();
    for (const spelling of spelled.flat()) uses.set(spelling, (uses.get(spelling) ?? 0) + 1);
    const numbered = new Map<string, number>();
    return items.map((item, index) => {
      const spellings = spelled[index];
      let word = spellings.find((spelling) => uses.get(spelling) === 1);
      if (word === undefined) {
        numbered.set(spellings[0], (numbered.get(spellings[0]) ?? 0) + 1);
        word = `${spellings[0]}#${numbered.get(spellings[0])}`;
      }
      return { item, word, spellings };
    });
  }

  /** Shortest first. They do not depend on what the players call themselves, so saves do not either. */
  spellings(item: number, type: Scalar, seat: number): string[] {
    const { program, pieces, memory } = this.machine;
    if (type.is === "player") return [program.rules.seats[item - 1]];
    if (type.is === "place") return spellingsOfPlace(program, item);
    if (type.is !== "card") return [wordFor(this.masker.datum(item, type, seat))];

    const place = memory.state[item + Piece.Place];
    if (place === 0) return ["removed"];
    const places = spellingsOfPlace(program, place);
    const { board, holds } = program.rules.zones[program.layout.places[place - 1].zone];
    const isAlone = board !== undefined && holds === 1;
    if (!this.masker.sees(item, seat)) {
      return isAlone ? places : places.map((where) => `${where}#${pieces.cardsIn(place).indexOf(item) + 1}`);
    }
    const name = this.masker.cardName(item);
    const shows = this.masker.dieFace(item);
    const face = shows === undefined ? shows : wordFor(shows);
    const names = face === undefined ? [name] : [face, `${name}=${face}`, name];
    const named = [...names, ...places.map((where) => `${face ?? name}@${where}`)];
    return isAlone ? [...places, ...named] : named;
  }

  label({ item, word, spellings }: Option, type: Scalar, seat: number): Term {
    if (item === DONE) return phrase(word === "none" ? "none" : "done");
    if (type.is === "word") return spaced(word);
    if (type.is === "place" && word === spellings[0]) return word;
    const card = this.masker.term(item, type, seat);
    const where = type.is === "card" ? this.machine.memory.state[item + Piece.Place] : 0;
    if (where === 0 || word === this.masker.spell(card)) return card;
    const [place, number] = [{ place: idOfPlace(this.machine.program, where) }, /#(\d+)$/.exec(word)?.[1]];
    return number ? phrase("labelNumbered", { card, number, place }) : phrase("labelAt", { card, place });
  }

  face(item: number, type: Scalar, seat: number): Face | undefined {
    if (item === DONE) return undefined;
    if (type.is === "kind") return this.masker.kindFace(item);
    return type.is === "card" && this.masker.sees(item, seat) ? this.masker.face(item, seat) : undefined;
  }

  /** `taken` are the cards that this move has picked already. */
  spots(item: number, type: Scalar, seat: number, taken: readonly number[]): Spot[] {
    const { program, pieces, memory, sight } = this.machine;
    if (item === DONE) return [];
    if (type.is === "player") return [{ seat: item }];
    if (type.is === "place") return [{ place: idOfPlace(program, item) }];
    const place = type.is === "card" ? memory.state[item + Piece.Place] : 0;
    if (place === 0) return [];
    const id = idOfPlace(program, place);
    return pieces
      .cardsIn(place)
      .flatMap((card, index) =>
        card === item || (!taken.includes(card) && sight.alike(card, item, seat)) ? [{ place: id, index }] : [],
      );
  }
}

/** Moves are stored, so their words are the same in every language. */
function wordFor(datum: Datum): string {
  return typeof datum === "boolean" ? (datum ? "yes" : "no") : String(datum ?? "none");
}
