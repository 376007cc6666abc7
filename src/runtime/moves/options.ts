import type { Spot } from "../../model/decision.ts";
import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import type { Scalar } from "../../rules/types.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/picker.ts";
import { idOfPlace, spellingsOfPlace } from "../machine/place-names.ts";
import type { Speller } from "../seat/speller.ts";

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
  private readonly speller: Speller;

  constructor(machine: Machine, speller: Speller) {
    this.machine = machine;
    this.speller = speller;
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
    if (type.is !== "card") return [this.speller.phrase(item, type, seat)];

    const place = memory.state[item + Piece.Place];
    if (place === 0) return ["removed"];
    const places = spellingsOfPlace(program, place);
    const { board, holds } = program.rules.zones[program.layout.places[place - 1].zone];
    const isAlone = board !== undefined && holds === 1;
    if (!this.speller.sees(item, seat)) {
      return isAlone ? places : places.map((where) => `${where}#${pieces.cardsIn(place).indexOf(item) + 1}`);
    }
    const name = this.speller.cardName(item);
    const face = this.speller.dieFace(item);
    const names = face === undefined ? [name] : [face, `${name}=${face}`, name];
    const named = [...names, ...places.map((where) => `${face ?? name}@${where}`)];
    return isAlone ? [...places, ...named] : named;
  }

  label({ item, word, spellings }: Option, type: Scalar, seat: number): string {
    if (item === DONE) return word;
    if (type.is === "word") return spaced(word);
    if (type.is === "place" && word === spellings[0]) return word;
    const phrase = this.speller.phrase(item, type, seat);
    if (type.is !== "card") return phrase;
    const place = this.machine.memory.state[item + Piece.Place];
    if (place === 0 || word === phrase) return phrase;
    const number = /#\d+$/.exec(word)?.[0];
    return `${phrase}${number ? ` ${number}` : ""} (${this.speller.place(place)})`;
  }

  face(item: number, type: Scalar, seat: number): Face | undefined {
    if (item === DONE) return undefined;
    if (type.is === "kind") return this.speller.kindFace(item);
    return type.is === "card" && this.speller.sees(item, seat) ? this.speller.face(item, seat) : undefined;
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
