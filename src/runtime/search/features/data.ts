import { NO_NUMBER } from "../../../rules/layout.ts";
import type { Type } from "../../../rules/types.ts";
import type { Machine } from "../../machine/machine.ts";
import { shownOwner } from "../../machine/sight.ts";
import { hashOfText } from "../hash.ts";
import type { Faces } from "./faces.ts";
import type { FeatureNames, SparseVector } from "./vector.ts";

/** Words and places beyond this many share features. */
const MOST_CASES = 200;
/** A list's numbers below this are also counted one by one. */
const SMALL_NUMBERS = 12;
/** Only this many of a list's last items are read. */
const MOST_ITEMS = 32;

/** Whose eyes the features are read with. */
export interface Viewpoint {
  readonly seat: number;
  /** By seat: 1 for the viewer, 2 for the next seat, and so on. Nobody is 0. */
  readonly relative: Int32Array;
  knows(card: number): boolean;
}

/** Describes a datum of any type by a run of features. */
export class Data {
  private readonly words: number[];
  private readonly seats = this.machine.program.layout.seats;
  private readonly state = this.machine.memory.state;

  constructor(
    private readonly machine: Machine,
    private readonly names: FeatureNames,
    private readonly faces: Faces,
    private readonly viewpoint: Viewpoint,
  ) {
    this.words = machine.program.rules.words.slice(0, MOST_CASES).map(hashOfText);
  }

  /** Gives the first feature of the run. */
  declare(title: string, type: Type): number {
    const { names, seats } = this;
    const { layout, rules } = this.machine.program;
    switch (type.is) {
      case "list": {
        const first = names.add(`${title} length`);
        if (type.of.is !== "list") this.declare(title, type.of);
        if (type.of.is === "number") names.add(`${title} items`, SMALL_NUMBERS);
        return first;
      }
      case "number":
        return names.add(title, 2);
      case "player":
        return names.add(title, seats);
      case "team":
        return names.add(title, rules.teams.length);
      case "word":
      case "tally":
        return names.add(title, this.words);
      case "place":
        return names.add(title, Math.min(layout.places.length, MOST_CASES));
      case "kind":
      case "card":
        return names.add(title, [...Array(seats + 1).keys(), ...this.faces.parts.map((part) => ~part)]);
      default:
        return names.add(title);
    }
  }

  add(into: SparseVector, first: number, type: Type, word: number, sign: number): void {
    const { faces, viewpoint, state } = this;
    if (word === 0) return;
    if (type.is === "number") into.add(word === NO_NUMBER ? first + 1 : first, word === NO_NUMBER ? sign : word * sign);
    else if (type.is === "flag" || type.is === "text") into.add(first, sign);
    else if (type.is === "list") this.addList(into, first, type.of, word, sign);
    else if (type.is === "tally") this.addTally(into, first, word, sign);
    else if (type.is === "player") into.add(first + viewpoint.relative[word] - 1, sign);
    else if (type.is === "kind") faces.addKind(into, first + this.seats + 1, word, sign);
    else if (type.is === "card") {
      into.add(first + viewpoint.relative[shownOwner(state, word)], sign);
      faces.addCard(into, first + this.seats + 1, state, word, viewpoint.knows(word), sign);
    } else into.add(first + ((word - 1) % MOST_CASES), sign);
  }

  private addTally(into: SparseVector, first: number, tally: number, sign: number): void {
    const { heap } = this.machine.memory;
    for (let at = 1; at < heap[tally]; at += 2)
      into.add(first + ((heap[tally + at] - 1) % MOST_CASES), heap[tally + at + 1] * sign);
  }

  private addList(into: SparseVector, first: number, of: Type, list: number, sign: number): void {
    const { heap } = this.machine.memory;
    into.add(first, heap[list] * sign);
    if (of.is === "list") return;
    for (let at = Math.max(heap[list] - MOST_ITEMS, 0) + 1; at <= heap[list]; at++) {
      const item = heap[list + at];
      this.add(into, first + 1, of, item, sign);
      if (of.is === "number" && item >= 0 && item < SMALL_NUMBERS) into.add(first + 3 + item, sign);
    }
  }
}
