import { type Cards, placeId } from "../../model/view.ts";
import { series } from "../../model/words.ts";
import type { Zone } from "../../rules/tables.ts";
import type { Machine } from "../machine/machine.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { includes } from "../machine/sight.ts";
import type { Line } from "./logbook.ts";
import { capital, cardsPhrase, namesOf, placesPhrase } from "./sentences.ts";
import type { Speller } from "./speller.ts";

/** One end of a move, as a seat sees it. */
interface End {
  id: string;
  name: string;
  zone: Zone;
  /** The player whose zone it is. */
  player?: string;
}

/** Words for cards that move or are shown. */
export class CardLines {
  private readonly machine: Machine;
  private readonly speller: Speller;

  constructor(machine: Machine, speller: Speller) {
    this.machine = machine;
    this.speller = speller;
  }

  moved(cards: Cards, fromPlace: number, toPlace: number, seat: number): Line {
    const [from, to] = [fromPlace, toPlace].map((place) => (place === 0 ? undefined : this.end(place, seat)));
    return {
      type: "move",
      ...(from && { from: from.id }),
      ...(to && { to: to.id }),
      cards,
      ...this.words(cards, from, to),
    };
  }

  shown(cards: Cards, place: number): Line {
    const text = `Shown from ${this.speller.place(place)}: ${this.phrase(cards)}`;
    return { type: "reveal", place: idOfPlace(this.machine.program, place), cards, text };
  }

  turnedUp(cards: Cards, place: number): Line {
    const [name = ""] = namesOf(cards);
    const say = (names: (string | number)[]): string =>
      `Turned up in ${this.speller.place(place)}: ${cardsPhrase(names.map(String), true)}`;
    return {
      ...this.shown(cards, place),
      unveiled: true,
      text: say([name]),
      run: { key: `up ${place}`, item: name, say },
    };
  }

  private words(cards: Cards, from?: End, to?: End): Pick<Line, "text" | "run"> {
    const isRow = to?.zone.layout === "row" || to?.zone.board?.shape === "slots";
    if (from?.id === to?.id) return { text: "" };
    const what = this.phrase(cards, isRow);
    const isOne = cards.length === 1;
    // On a shared board, whose piece it is matters most.
    const board = [to, from].find((end) => end?.zone.board && !end.player && end.zone.board.shape !== "slots");
    const owner = isOne && board ? this.speller.names[Number(cards[0]?.owner) - 1] : undefined;
    const subject = owner && !this.machine.program.rules.free ? `${owner}'s ${what}` : capital(what);
    if (!from || !to) {
      const verb = `${isOne ? "is" : "are"} ${to ? (board ? "put on" : "added to") : "removed from"}`;
      const { name = "" } = to ?? from ?? {};
      const say = (places: (string | number)[]): string =>
        `${subject} ${verb} ${placesPhrase(places)}${new Set(places).size < places.length ? times(places) : ""}`;
      return { text: say([name]), run: { key: `${subject} ${verb}`, item: name, say } };
    }
    const isDraw = from.zone.see === "nobody" && typeof to.zone.see === "object";
    if (isDraw && to.player && (from.player ?? to.player) === to.player) {
      const text = `${to.player} draws ${what}${from.player ? "" : ` from ${from.name}`}`;
      return { text, run: { key: text, item: "", say: (draws) => text + times(draws) } };
    }
    const text = `${subject} ${isOne ? "goes" : "go"} from ${from.name} to ${to.name}`;
    if (to.zone.see === "nobody" && !to.player) {
      const say = (counts: (string | number)[]): string =>
        `${counts.reduce((sum: number, count) => sum + Number(count), 0)} cards are gathered into ${to.name}`;
      return { text, run: { key: `gather ${to.id}`, item: cards.length, say } };
    }
    const [name] = namesOf(cards);
    if (!isOne || board || name === undefined) return { text };
    const say = (names: (string | number)[]): string =>
      `${capital(cardsPhrase(names.map(String), isRow))} go to ${to.name}`;
    return { text, run: { key: `${from.zone.name} to ${to.id}`, item: name, say } };
  }

  /** Dice go by what they show. */
  private phrase(cards: Cards, inOrder = false): string {
    const { kinds } = this.machine.program.rules;
    const { speller } = this;
    const isDie = (card: Cards[number]): boolean =>
      card
        ? speller.isDie(kinds.findIndex(({ name }) => name === card.name) + 1)
        : kinds.every((_, at) => speller.isDie(at + 1));
    if (speller.faceValue < 0 || !cards.every(isDie)) return cardsPhrase(namesOf(cards), inOrder);
    const faces = cards.flatMap((card) => (card ? [String(card.face)] : []));
    return `${cards.length === 1 ? "a die" : `${cards.length} dice`}${faces.length > 0 ? ` showing ${series(faces)}` : ""}`;
  }

  /** Of a board on which the seat sees not even backs, it is not told the cell. */
  private end(place: number, seat: number): End {
    const { program, sight } = this.machine;
    const { zone: index, holder } = program.layout.places[place - 1];
    const zone = program.rules.zones[index];
    const player = zone.per === "player" ? this.speller.names[holder - 1] : undefined;
    if (includes(sight.backs(place), seat))
      return { id: idOfPlace(program, place), name: this.speller.place(place), zone, player };
    return { id: placeId(zone.name, holder), name: this.speller.zone(place), zone, player };
  }
}

function times({ length }: unknown[]): string {
  return length === 2 ? ", twice" : `, ${length} times`;
}
