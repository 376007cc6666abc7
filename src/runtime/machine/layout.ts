import { cellsIn, copiesOfZone, listPlaces, type Place } from "../../rules/places.ts";
import { builtInValue, type Rules } from "../../rules/tables.ts";
import { type Board, isRectangle } from "../../rules/zone.ts";

/** A card is the address of these words in the state. Address 0 holds a blank one, so `none.x` needs no test. */
export enum Piece {
  Kind,
  Place,
  Owner,
  Next,
  Previous,
  FaceUp,
  /** Shuffled since it last got an owner, who then stays unseen: else a card could be followed through a shuffle. */
  Anonymous,
  /** The file's own `state` starts here. */
  State,
}

/** The addresses of what every game keeps. Sets of seats are bit masks, in which bit 0 is a watcher. */
export enum Header {
  /** The end of the pieces, and so of the state. */
  Size = 7,
  Active,
  Turn,
  Successor,
  InTurn,
  Cause,
  Decisions,
  /** The question that is open, who is asked it, and a race's milliseconds. */
  Question,
  Asked,
  Within,
  Outcome,
  Winners,
  Ending,
  End,
}

/** A board with `holds: 1` is mirrored in planes of bits: the occupied cells, the ownerless ones, then each seat's. */
export interface BitBoard {
  zone: number;
  firstPlace: number;
  address: number;
  /** 32-bit words in a plane. */
  words: number;
}

/** Masks find a cell's neighbours by shifting, which the gaps of an outline would upset. On a map they never do. */
function fitsBits(board: Board): boolean {
  return board.shape === "map" || isRectangle(board);
}

/** The most words that a zone's counts by kind may take. More would cost more in copying states than it saves. */
const MOST_KIND_COUNTS = 400;

/** Where everything lies in the state: header, values, places, bit boards and counts, captures, pieces. */
export class Layout {
  readonly places: Place[];
  /** For each zone, the id of its first place. */
  readonly firstPlace: number[] = [];
  /** For each value: its address, to which its holder is added. */
  readonly values: number[];
  /** Each place is a linked list of pieces. Add its id to these. */
  readonly bottoms: number;
  readonly tops: number;
  readonly counts: number;
  readonly bitBoards = new Map<number, BitBoard>();
  /** By zone: the address of its numbers of cards, in a row for each holder and a column for each kind. */
  readonly kindCounts = new Map<number, number>();
  readonly pieceSize: number;
  /** The locals that the open question reads: the first of every seat, then the second, and so on. */
  readonly captures: number;
  readonly seats: number;
  private size: number = Header.End;

  constructor(
    private readonly rules: Rules,
    countedByKind: ReadonlySet<number>,
  ) {
    this.seats = rules.seats.length;
    this.places = listPlaces(rules);
    let place = 1;
    for (const zone of rules.zones) {
      this.firstPlace.push(place);
      place += copiesOfZone(rules, zone) * cellsIn(zone);
    }

    const fixed = new Map<number, number>([
      [builtInValue("active"), Header.Active],
      [builtInValue("turn"), Header.Turn],
      [builtInValue("owner"), Piece.Owner],
      [builtInValue("face_up"), Piece.FaceUp],
    ]);
    let pieceSize: number = Piece.State;
    this.values = rules.values.map(
      ({ per }, index) => fixed.get(index) ?? (per === "card" ? pieceSize++ : this.reserve(this.holders(per) + 1)),
    );
    this.pieceSize = pieceSize;

    this.bottoms = this.reserve(place);
    this.tops = this.reserve(place);
    this.counts = this.reserve(place);
    rules.zones.forEach((zone, index) => {
      if (!zone.board || !fitsBits(zone.board) || zone.holds !== 1 || zone.per !== "game") return;
      const words = Math.ceil(cellsIn(zone) / 32);
      const address = this.reserve(words * (this.seats + 2));
      this.bitBoards.set(index, { zone: index, firstPlace: this.firstPlace[index], address, words });
    });
    for (const zone of countedByKind) {
      const words = (this.holders(rules.zones[zone].per) + 1) * (rules.kinds.length + 1);
      if (words <= MOST_KIND_COUNTS) this.kindCounts.set(zone, this.reserve(words));
    }
    this.captures = this.size;
  }

  /** How many holders a value has, besides none. */
  holders(per: "game" | "player" | "team" | "place"): number {
    return { game: 0, player: this.seats, team: this.rules.teams.length, place: this.places.length }[per];
  }

  /** A plain zone's place, or a board's first cell. */
  placeOf(zone: number, holder: number): number {
    return this.firstPlace[zone] + Math.max(holder - 1, 0) * cellsIn(this.rules.zones[zone]);
  }

  /** Add a seat to this. */
  capture(index: number): number {
    return this.captures + index * this.seats - 1;
  }

  private reserve(words: number): number {
    this.size += words;
    return this.size - words;
  }
}
