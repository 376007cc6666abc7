import type { Entries, Executable } from "./executable.ts";
import { Piece } from "./layout.ts";

export const EVERYONE = -1;

/** Who sees what, right now. Each answer is a set of seats. */
export class Sight {
  private readonly pieceSize: number;
  /** The word of a card that holds who is privy to it, or 0 in a game with rules. */
  private readonly privy: number;
  /** By place: 1 where everyone always sees the faces, which spares asking. */
  private readonly isOpen: Uint8Array;
  /** By a word of a card: the state that it holds, if that has a `see`. */
  private readonly marks: Map<number, number>;

  constructor(
    private readonly program: Executable,
    private readonly state: Int32Array,
    private readonly entries: Entries,
  ) {
    const { lie } = program.rules;
    // How a thing lies makes it no other option, since moves that were saved without lies must keep their words.
    this.pieceSize = lie ? program.layout.values[lie.x] : program.layout.pieceSize;
    this.privy = lie ? program.layout.values[lie.privy] : 0;
    const open = program.layout.places.map(({ zone }) => Number(program.rules.zones[zone].see === "all"));
    this.isOpen = Uint8Array.from([0, ...open]);
    this.marks = new Map(
      program.rules.values.flatMap(({ isMark }, value) => (isMark ? [[program.layout.values[value], value]] : [])),
    );
  }

  /** Who sees that there are cards in the place. */
  backs(place: number): number {
    if (place === 0) return 0;
    const { zone, holder } = this.program.layout.places[place - 1];
    return this.entries.backs[zone](holder) | this.entries.faces[zone](holder);
  }

  /** A player who is listed among cards is no secret. */
  face(card: number): number {
    if (card < 0) return EVERYONE;
    const privy = this.privy && this.state[card + this.privy];
    return this.showing(card) | (privy && this.state[card + Piece.Place] && 1 << privy);
  }

  /** Who sees the card's face by how and where it lies. */
  showing(card: number): number {
    const place = this.state[card + Piece.Place];
    const faceUp = this.state[card + Piece.FaceUp];
    if (place === 0 || faceUp === 0) return 0;
    if (this.isOpen[place] === 1) return EVERYONE;
    const { zone, holder } = this.program.layout.places[place - 1];
    const showsOnTop = this.program.rules.zones[zone].see === "top" && this.state[card + Piece.Next] === 0;
    return faceUp === 1 || showsOnTop ? this.backs(place) : this.entries.faces[zone](holder);
  }

  /** Who saw the card before its `face_up` changed from this. */
  faceBefore(card: number, faceUp: number): number {
    const now = this.state[card + Piece.FaceUp];
    this.state[card + Piece.FaceUp] = faceUp;
    const seats = this.face(card);
    this.state[card + Piece.FaceUp] = now;
    return seats;
  }

  value(value: number, holder: number): number {
    const { per, internal, isMark } = this.program.rules.values[value];
    if (internal) return 0;
    if (isMark)
      return this.backs(this.state[holder + Piece.Place]) & this.entries.readers[value](this.shownOwner(holder));
    if (per === "card") return this.face(holder);
    if (per !== "place") return this.entries.readers[value](holder);
    return this.backs(holder) & this.entries.readers[value](this.program.layout.places[holder - 1].holder);
  }

  /** The owner that is shown with the card's face. */
  shownOwner(card: number): number {
    return shownOwner(this.state, card);
  }

  /** Whether the seat sees both cards, in one place, and can tell no difference. */
  alike(first: number, second: number, seat: number): boolean {
    const { state } = this;
    if (first === second || (first | second) < 0) return first === second;
    const place = state[first + Piece.Place];
    if (state[first + Piece.Kind] !== state[second + Piece.Kind] || place !== state[second + Piece.Place]) return false;
    // Most cards that are compared have no owner, which spares asking whether it is shown.
    const hasOwner = (state[first + Piece.Owner] | state[second + Piece.Owner]) !== 0;
    if (hasOwner && this.shownOwner(first) !== this.shownOwner(second)) return false;
    for (let word: number = Piece.State; word < this.pieceSize; word++) {
      if (state[first + word] !== state[second + word] && this.seesWord(word, first, second, seat)) return false;
    }
    if (this.isOpen[place] === 1) return state[first + Piece.FaceUp] !== 0 && state[second + Piece.FaceUp] !== 0;
    return includes(this.face(first) & this.face(second), seat);
  }

  /** A mark that the seat sees on neither card tells it nothing. */
  private seesWord(word: number, first: number, second: number, seat: number): boolean {
    const mark = this.marks.get(word);
    return mark === undefined || includes(this.value(mark, first) | this.value(mark, second), seat);
  }
}

export function shownOwner(state: Int32Array, card: number): number {
  return state[card + Piece.Anonymous] === 0 ? state[card + Piece.Owner] : 0;
}

export function includes(seats: number, seat: number): boolean {
  return (seats & (1 << seat)) !== 0;
}
