import { builtInValue, type Rules } from "../../../rules/tables.ts";
import { DIRECTIONS, itemType, type Type } from "../../../rules/types.ts";
import { exprsIn, offerOf } from "../../../rules/walk.ts";
import type { Board, Zone } from "../../../rules/zone.ts";
import { Header, Piece } from "../../machine/layout.ts";
import type { Machine } from "../../machine/machine.ts";
import { shownOwner } from "../../machine/sight.ts";
import { hashOfText, mix } from "../hash.ts";
import { DARK } from "../pools.ts";
import type { Viewpoint } from "./data.ts";
import type { Faces } from "./faces.ts";
import type { FeatureNames, SparseVector } from "./vector.ts";

/** A larger board is read as one heap, without its cells. */
const MOST_CELLS = 400;
/** With more kinds than this, a cell's own features tell only whose cards it holds. */
const MOST_KINDS_ON_CELLS = 8;
const FEW_OFFERED = 0.25;
const OFFERED = hashOfText("offered");
const PICKED = hashOfText("picked");

/** A board of squares or hexagons. The features from `first` on are a hash of what each cell holds, and no amounts. */
export interface Grid {
  name: number;
  board: Board;
  first: number;
  /** The rules may tell up from down. */
  isOriented: boolean;
}

/** Where a place's cards count, for one viewer. */
interface Site {
  heap: number;
  /** In a shared zone, each owner's cards are a heap, and this is how far apart they lie. */
  heapStride: number;
  /** It is a shared stock of piles, of which the sums of traits tell nothing. */
  isStock: boolean;
  /** Each of these is 0 where there is none: its player's holdings, its cell's own features, and on a grid the cell's hash. */
  holdings: number;
  cell: number;
  code: number;
}

/** Describes where the cards lie: by zone, by the player who holds them, and by cell. */
export class Cards {
  readonly grids: Grid[] = [];
  /** By viewer, and then by place. */
  private readonly sites: Site[][];
  /** By place, for the pools last taken in: the heap that its hidden cards' kinds count in, and their holder's. */
  private readonly hiddenHeaps: Int32Array;
  private readonly hiddenHoldings: Int32Array;
  /** By relative seat: the heap of hidden cards that the player is known to have. At 0, those that may be anywhere. */
  private readonly unseen: number[];
  private readonly ownTable: number | undefined;
  private readonly kindCodes: number[];
  private readonly cellSize: number;

  constructor(
    private readonly machine: Machine,
    names: FeatureNames,
    private readonly faces: Faces,
    private readonly viewpoint: Viewpoint,
  ) {
    const { rules, layout, createsPieces } = machine.program;
    const { seats, places } = layout;
    const heaps = (title: string, count: number): number[] =>
      Array.from({ length: count }, (_, at) => names.add(`${title} ${at}`, faces.parts));
    const copies = rules.pieces.reduce((sum, { copies }) => sum + copies, 0);
    const own = rules.zones.filter(({ per }) => per === "player");
    const isShared = ({ per, see, board }: Zone): boolean => per === "game" && see === "all" && !board;
    const piles = rules.pieces.filter((piece) => piece.copies > 1).map(({ place }) => places[place - 1].zone);
    const stocks = new Set(piles.filter((zone) => isShared(rules.zones[zone])));
    // Where a player collects copies of a card, as in a deck builder, what counts is how many they have in all.
    const collects =
      own.length > 1 && own.some(({ see }) => see !== "all") && (createsPieces || copies > rules.kinds.length * seats);
    const holdings = collects ? heaps("holdings", seats + 1) : [];
    const zones = rules.zones.map(({ name, per }) => heaps(`zone ${name}`, 1 + (per === "team" ? 2 : seats)));
    this.ownTable = zones[rules.zones.findIndex(({ per, see }) => per === "player" && see === "all")]?.[1];
    this.unseen = heaps("unseen", seats + 1);
    this.kindCodes = [0, ...rules.kinds.map(({ name }) => hashOfText(name))];
    this.cellSize = rules.kinds.length > 1 && rules.kinds.length <= MOST_KINDS_ON_CELLS ? 1 + rules.kinds.length : 1;
    this.hiddenHeaps = new Int32Array(places.length + 1);
    this.hiddenHoldings = new Int32Array(places.length + 1);

    const declared = new Map<string, number>();
    const once = (title: string, declare: () => number): number =>
      declared.get(title) ?? declared.set(title, declare()).get(title) ?? 0;
    const siteOf = (viewer: number, { zone, holder, cell }: (typeof places)[number]): Site => {
      const { name, per, board } = rules.zones[zone];
      const side = per === "game" ? 0 : sideOf(machine, per, holder, viewer);
      const site = {
        heap: zones[zone][side],
        heapStride: per === "game" ? faces.parts.length : 0,
        cell: 0,
        code: 0,
        isStock: stocks.has(zone),
      };
      const title = `${name} ${side}`;
      if (board && board.cells.length <= MOST_CELLS && (board.shape === "grid" || board.shape === "hex")) {
        const declare = (): number => {
          const first = names.add(`grid ${title}`, board.cells.length);
          this.grids.push({ name: hashOfText(title), board, first, isOriented: isOriented(rules) });
          return first;
        };
        site.code = once(title, declare) + cell;
      } else if (board && board.cells.length <= MOST_CELLS) {
        // A shared board looks different from each seat.
        const ofCell = `cell ${title} ${per === "game" ? viewer : 0} ${board.cells[cell].name}`;
        const size = (per === "game" ? seats + 1 : 1) * this.cellSize;
        site.cell = once(ofCell, () => names.add(ofCell, size));
      }
      return { ...site, holdings: per === "player" ? (holdings[side] ?? 0) : 0 };
    };
    const nowhere = { heap: 0, heapStride: 0, cell: 0, code: 0, holdings: 0, isStock: false };
    this.sites = [[], ...rules.seats.map((_, at) => [nowhere, ...places.map((place) => siteOf(at + 1, place))])];
  }

  /** A hidden card's kind counts as closely as its pool tells: in its zone, with its player, or as merely unseen. */
  takeIn(pooled: ReadonlyMap<number, readonly number[]>): void {
    const { seat, relative } = this.viewpoint;
    const { rules, layout } = this.machine.program;
    const sites = this.sites[seat];
    const playerOf = (place: number): number => {
      const { zone, holder } = layout.places[place - 1];
      return rules.zones[zone].per === "player" ? holder : 0;
    };
    for (const [label, places] of pooled) {
      const { heap, holdings } = sites[places[0]];
      const player = places.every((place) => playerOf(place) === playerOf(places[0])) ? playerOf(places[0]) : 0;
      const isOneHeap = places.every((place) => sites[place].heap === heap);
      const loosely = player !== 0 && holdings !== 0 ? 0 : this.unseen[relative[player]];
      for (const place of places) {
        this.hiddenHeaps[place] = label === DARK ? 0 : isOneHeap ? heap : loosely;
        this.hiddenHoldings[place] = label === DARK || player === 0 ? 0 : holdings;
      }
    }
  }

  addAll(into: SparseVector): void {
    const { state } = this.machine.memory;
    const { first, size } = this.machine.pieces;
    const { viewpoint } = this;
    const end = state[Header.Size];
    const isPlain = !this.faces.hasStates;
    for (let card = first, copies = 1; card < end; card += size) {
      const next = card + size;
      const isRepeated =
        isPlain &&
        next < end &&
        state[next + Piece.Kind] === state[card + Piece.Kind] &&
        state[next + Piece.Place] === state[card + Piece.Place] &&
        shownOwner(state, next) === shownOwner(state, card) &&
        viewpoint.knows(next) === viewpoint.knows(card);
      if (!isRepeated) this.add(into, state, card, copies);
      copies = isRepeated ? copies + 1 : 1;
    }
  }

  /** `words` is the state that holds the card. */
  add(into: SparseVector, words: Int32Array, card: number, copies: number): void {
    const place = words[card + Piece.Place];
    if (place === 0) return;
    const { faces, viewpoint } = this;
    const site = this.sites[viewpoint.seat][place];
    const isSeen = viewpoint.knows(card);
    const kind = words[card + Piece.Kind];
    const owner = isSeen && site.heapStride !== 0 ? viewpoint.relative[shownOwner(words, card)] : 0;
    const heap = site.heap + owner * site.heapStride;
    into.add(heap, copies);
    faces.addStates(into, heap, words, card, isSeen, copies);
    const kindsHeap = isSeen ? heap : this.hiddenHeaps[place];
    if (site.isStock && isSeen) faces.addName(into, heap, kind, copies);
    else if (kindsHeap !== 0) faces.addKind(into, kindsHeap, kind, copies);
    const holdings = isSeen ? site.holdings : this.hiddenHoldings[place];
    if (site.holdings !== 0) into.add(site.holdings, copies);
    if (holdings !== 0) faces.addKind(into, holdings, kind, copies);
    if (site.code !== 0) this.addToCode(into, place, mix(this.kindCodes[isSeen ? kind : 0], owner), copies);
    if (site.cell === 0) return;
    into.add(site.cell + owner * this.cellSize, copies);
    if (isSeen && this.cellSize > 1) into.add(site.cell + owner * this.cellSize + kind, copies);
  }

  /** As if a card of the kind had come into the viewer's first open zone. */
  addAsLaid(into: SparseVector, kind: number): void {
    if (this.ownTable === undefined) return;
    into.add(this.ownTable, 1);
    this.faces.addKind(into, this.ownTable, kind, 1);
  }

  addToCode(into: SparseVector, place: number, hash: number, times: number): void {
    const { code } = this.sites[this.viewpoint.seat][place];
    if (code !== 0) into.add(code, (hash >>> 12) * times);
  }

  /** Where much of a board is on offer, that tells no more than its being empty. */
  addOffered(into: SparseVector, list: number): void {
    const { memory, program } = this.machine;
    if (memory.heap[list] > program.layout.places.length * FEW_OFFERED) return;
    for (let at = 1; at <= memory.heap[list]; at++) this.addToCode(into, memory.heap[list + at], OFFERED, 1);
  }

  addPicked(into: SparseVector, place: number): void {
    this.addToCode(into, place, PICKED, 1);
  }
}

/** Whether the rules name a direction, or read anything of a cell, such as its row. */
function isOriented(rules: Rules): boolean {
  const isDirection = (type: Type, word: unknown): boolean =>
    itemType(type).is === "word" && typeof word === "number" && word <= DIRECTIONS.length;
  const bodies = [rules.routines, rules.formulas, rules.actions, rules.actions.map(offerOf)];
  return (
    rules.fields.some(
      ({ per, type, constants }) => per === "place" || constants.flat().some((one) => isDirection(type, one)),
    ) || exprsIn(bodies).some((part) => part.op === "constant" && isDirection(part.type, part.constant))
  );
}

/** 1 for the viewer's own. Other players count on from there, and all other teams are 2. */
export function sideOf({ program }: Machine, per: "player" | "team", holder: number, viewer: number): number {
  const { seats } = program.layout;
  if (per === "player") return ((holder - viewer + seats) % seats) + 1;
  return program.starts[builtInValue("team")][viewer] === holder ? 1 : 2;
}
