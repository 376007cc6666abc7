import type { Spot } from "../../model/decision.ts";
import type { Datum, Face } from "../../model/view.ts";
import { phrase, type Term } from "../../model/wording.ts";
import { textItems, unmixed } from "../../rules/layout.ts";
import type { AnswerWords } from "../../rules/step.ts";
import type { Scalar } from "../../rules/types.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import { DONE } from "../machine/move-builder.ts";
import type { MoveNode, Path } from "../machine/paths.ts";
import { idOfPlace, spellingsOfPlace } from "../machine/place-names.ts";
import { END_OF_TEXT } from "../machine/wholes.ts";
import type { Masker } from "../seat/masker.ts";
import { textOf } from "./picks.ts";
import { wordsFor } from "./words.ts";

/** An item that a pick may take, and how a move spells it. */
export interface NamedOption {
  item: number;
  /** Its shortest spelling that no other option has. */
  word: string;
  spellings: string[];
  /** For a text: all that it adds to a path. */
  items?: Path;
}

export function textOption(text: string): NamedOption {
  const items = [...textItems(text), END_OF_TEXT];
  return { item: items[0], word: text, spellings: [text], items };
}

/** Names the items of a pick, without giving away more than the seat can see. */
export class Options {
  constructor(
    private readonly machine: Machine,
    private readonly masker: Masker,
  ) {}

  /** Names the options that may come next. A twin that is told apart changes no other option's name, so saves replay. */
  name({ next, toldApart = [], picked, lists = [] }: MoveNode, type: Scalar, seat: number): NamedOption[] {
    if (type.is === "text") {
      const declining = next.includes(DONE) ? [{ item: DONE, word: "none", spellings: ["none"] }] : [];
      return [...lists.map((items) => textOption(textOf(items))), ...declining];
    }
    const twins = new Set(toldApart);
    const options = next.map((item) => ({
      item,
      word: "",
      spellings: item === DONE ? [picked === 0 ? "none" : "done"] : this.spellings(item, type, seat),
    }));
    const uses = new Map<string, number>();
    const numbered = new Map<string, number>();
    for (const isTwin of [false, true]) {
      const group = options.filter(({ item }) => twins.has(item) === isTwin);
      for (const spelling of group.flatMap(({ spellings }) => spellings))
        uses.set(spelling, (uses.get(spelling) ?? 0) + 1);
      for (const option of group) {
        const [shortest] = option.spellings;
        const own = option.spellings.filter((spelling) => uses.get(spelling) === 1);
        if (own.length === 0) numbered.set(shortest, (numbered.get(shortest) ?? Number(isTwin)) + 1);
        option.word = own[0] ?? `${shortest}#${numbered.get(shortest)}`;
        if (isTwin) option.spellings = own;
      }
    }
    return options;
  }

  /** Shortest first. They do not depend on what the players call themselves, so saves do not either. */
  spellings(option: number, of: Scalar, seat: number): string[] {
    const [item, type] = unmixed(option, of);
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

  /** `words` are the file's own for the pick under way. */
  label({ item, word, spellings }: NamedOption, type: Scalar, seat: number, words?: AnswerWords[]): Term {
    const { masker, machine } = this;
    const own = wordsFor(words, "label", word);
    if (own !== undefined) return own;
    if (item === DONE) return phrase(word === "none" ? "common.none" : "prompt.done");
    if (type.is === "text") return { typed: word };
    if (type.is === "word") return { name: word };
    if (type.is === "place" && word === spellings[0]) return { name: word };
    if (type.is === "kind") return word;
    if (type.is !== "card" || item < 0) return masker.term(item, type, seat);
    const [card, where] = [masker.label(item, seat), machine.memory.state[item + Piece.Place]];
    if (where === 0 || word === card) return card;
    const [place, number] = [{ place: idOfPlace(machine.program, where) }, /#(\d+)$/.exec(word)?.[1]];
    if (!number) return phrase("prompt.labelAt", { card, place });
    if (masker.sees(item, seat)) return phrase("prompt.labelNumbered", { card, number, place });
    const { per } = machine.program.rules.zones[machine.program.layout.places[where - 1].zone];
    const isTop = per === "game" && machine.pieces.cardsIn(where).at(-1) === item;
    return phrase(isTop ? "prompt.topOf" : "prompt.hiddenAt", { number, place });
  }

  face(item: number, type: Scalar, seat: number): Face | undefined {
    if (item === DONE) return undefined;
    if (type.is === "kind") return this.masker.kindFace(item);
    return type.is === "card" && item > 0 && this.masker.sees(item, seat) ? this.masker.face(item, seat) : undefined;
  }

  /** `path` is the move so far, and `picked` how many of its last items are of the pick under way. */
  spots(option: number, of: Scalar, seat: number, path: Path, picked: number): Spot[] {
    const { program, pieces, memory, paths } = this.machine;
    if (option === DONE) return [];
    const [item, type] = unmixed(option, of);
    if (type.is === "player") return [{ seat: item }];
    if (type.is === "place") return [{ place: idOfPlace(program, item) }];
    const place = type.is === "card" ? memory.state[item + Piece.Place] : 0;
    if (place === 0) return [];
    const id = idOfPlace(program, place);
    const taken = path.slice(path.length - picked);
    const twins = new Set(paths.twinsOf(seat, path, item));
    return pieces
      .cardsIn(place)
      .flatMap((card, index) =>
        card === item || (!taken.includes(card) && twins.has(card)) ? [{ place: id, index }] : [],
      );
  }
}

/** Moves are stored, so their words are the same in every language. */
export function wordFor(datum: Datum): string {
  return typeof datum === "boolean" ? (datum ? "yes" : "no") : String(datum ?? "none");
}
