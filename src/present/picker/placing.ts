// Lays a shape on a board. Its pick is one among lists of cells, and is made whole: aimed, turned and flipped.
import type { Choice, Offer } from "../../model/decision.ts";
import { parsePlace } from "../../model/view.ts";
import { type Point, slanted } from "../board.ts";
import { flipped, poseOf, type Shape, turnsOf } from "../shapes.ts";
import type { Candidate, Picker } from "./picker.ts";

/** One legal way for the shape to lie. */
export interface Laying {
  shape: Shape;
  pose: string;
  /** The cells that it covers. */
  places: string[];
  /** The middle of the cell that it is held by. */
  grip: Point;
  candidate: Candidate;
}

const placings = new WeakMap<Offer, Placing | undefined>();

/** Nothing, unless the move goes on with a pick among lists of cells that all have one shape. */
export function placingOf(picker: Picker): Placing | undefined {
  const [offer, other] = picker.offers;
  if (!offer?.lists || other || offer.count?.picked) return undefined;
  if (!placings.has(offer)) placings.set(offer, Placing.of(picker, offer));
  return placings.get(offer);
}

/** It never changes, and shows only what is legal. */
export class Placing {
  private constructor(
    private readonly layings: readonly Laying[],
    /** The middle of each cell that some laying covers. */
    private readonly middles: ReadonlyMap<string, Point>,
    /** The laying that is shown. */
    readonly laying: Laying,
    /** The cell that the player points at, once they do. */
    readonly aim?: string,
    /** The pose that the player last asked for. Where it does not fit, another is shown. */
    private readonly wanted = laying.pose,
  ) {}

  static of(picker: Picker, offer: Offer): Placing | undefined {
    const cells = cellsOf(picker, offer.choices);
    const lists = (offer.lists ?? []).map((words) => words.flatMap((word) => cells.get(word) ?? []));
    if (cells.size < offer.choices.length || !(lists[0]?.length > 1)) return undefined;
    const layings = lists.map((list) => layingOf(picker, offer, list));
    const [{ shape }] = layings;
    const poses = new Set([...turnsOf(shape), ...turnsOf(flipped(shape))].map(poseOf));
    if (!layings.every(({ pose }) => poses.has(pose))) return undefined;
    return new Placing(
      layings,
      new Map(Array.from(cells.values(), ({ place, middle }) => [place, middle])),
      layings[0],
    );
  }

  get canTurn(): boolean {
    return this.layings.some(({ pose }) => pose !== this.laying.pose);
  }

  /** A shape that looks the same in a mirror has only its turns. */
  get canFlip(): boolean {
    const turns = turnsOf(this.laying.shape).map(poseOf);
    return this.layings.some(({ pose }) => !turns.includes(pose));
  }

  /** Shows a laying that covers this cell, in the wanted pose if there is one. */
  at(place: string): Placing {
    const [nearest] = this.#covering(place);
    return nearest ? this.#showing(nearest, place, this.wanted) : this;
  }

  /** The same laying, with the aim on one of its cells. */
  heldAt(place: string): Placing {
    return this.#showing(this.laying, place, this.wanted);
  }

  /** Shows the next of the layings that cover the cell that is aimed at. */
  another(): Placing {
    const covering = this.#covering(this.aim ?? this.laying.places[0]);
    return this.#showing(covering[(covering.indexOf(this.laying) + 1) % covering.length], this.aim, this.wanted);
  }

  /** To the next pose on the right that fits anywhere. If no turn does, it is flipped. */
  turned(): Placing {
    const { shape } = this.laying;
    return this.#posed([...turnsOf(shape), ...turnsOf(flipped(shape))]);
  }

  flipped(): Placing {
    const mirrored = flipped(this.laying.shape);
    return this.#posed([mirrored, ...turnsOf(mirrored)]);
  }

  /** Shows the laying that these words of a move begin with, if there is one. */
  toward(words: readonly string[]): Placing {
    const given = words.slice(
      this.laying.candidate.offer.words.length,
      this.laying.candidate.offer.words.length + this.laying.places.length,
    );
    const laying = this.layings.find(({ candidate }) => candidate.words?.every((word) => given.includes(word)));
    return laying ? this.#showing(laying, laying.places[0], laying.pose) : this;
  }

  #posed(shapes: Shape[]): Placing {
    const others = this.layings.filter(({ pose }) => pose !== this.laying.pose);
    const pose = shapes.map(poseOf).find((each) => others.some((laying) => laying.pose === each));
    const aim = this.aim ?? this.laying.places[0];
    const posed = this.#nearest(
      others.filter((laying) => laying.pose === pose),
      aim,
    );
    const laying = posed.find(({ places }) => places.includes(aim)) ?? posed[0];
    return laying ? this.#showing(laying, aim, laying.pose) : this;
  }

  #covering(place: string): Laying[] {
    const covering = this.#nearest(
      this.layings.filter(({ places }) => places.includes(place)),
      place,
    );
    return covering.sort((one, other) => Number(other.pose === this.wanted) - Number(one.pose === this.wanted));
  }

  #nearest(layings: Laying[], place: string): Laying[] {
    const middle = this.middles.get(place) ?? this.laying.grip;
    return layings.sort((one, other) => distance(one.grip, middle) - distance(other.grip, middle));
  }

  #showing(laying: Laying, aim: string | undefined, wanted: string): Placing {
    return new Placing(this.layings, this.middles, laying, aim, wanted);
  }
}

interface OfferedCell {
  choice: Choice;
  place: string;
  point: Point;
  middle: Point;
  isHex: boolean;
}

/** By their words, those choices that are squares or hexagons of a board. */
function cellsOf({ game }: Picker, choices: Choice[]): Map<string, OfferedCell> {
  const cells = choices.flatMap((choice): [string, OfferedCell][] => {
    const [spot] = choice.spots;
    const place = spot && "place" in spot && spot.index === undefined ? spot.place : "";
    const { zone, cell } = parsePlace(place);
    const board = game.zones.find(({ name }) => name === zone)?.board;
    const point = board?.cells.find(({ name, part }) => name === cell && !part);
    if (!board || !point || !["grid", "hex", "growing"].includes(board.shape)) return [];
    const isHex = board.shape === "hex" || board.hexagonal === true;
    return [[choice.word, { choice, place, point, isHex, middle: isHex ? slanted(point) : point }]];
  });
  return new Map(cells);
}

/** A shape is held by the cell that is nearest to its middle. */
function layingOf(from: Picker, offer: Offer, cells: OfferedCell[]): Laying {
  const shape = { isHex: cells[0].isHex, cells: cells.map(({ point: { x, y } }) => ({ x, y })) };
  const middles = cells.map(({ middle }) => middle).sort((one, other) => one.y - other.y || one.x - other.x);
  const spread = (point: Point): number =>
    Math.round(middles.reduce((sum, other) => sum + distance(point, other) ** 2, 0));
  const words = cells.map(({ choice }) => choice.word);
  const choice = {
    word: words[0],
    label: cells.map(({ choice }) => choice.label).join(" "),
    spots: cells.map(({ place }) => ({ place })),
  };
  return {
    shape,
    pose: poseOf(shape),
    places: cells.map(({ place }) => place),
    grip: middles.reduce((best, point) => (spread(point) < spread(best) ? point : best)),
    candidate: { from, offer, choice, words },
  };
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
