// Reads the open question from the inside, for a designer who asks why something is not on offer.
import type { Spot } from "../../model/decision.ts";
import type { Datum } from "../../model/view.ts";
import { itemType, type Type } from "../../rules/types.ts";
import type { Engine } from "../engine.ts";
import { Piece } from "../machine/layout.ts";
import type { Path } from "../machine/paths.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { REFEREE } from "../seat/masker.ts";

/** By local, as the machine stores them. */
export type Locals = ReadonlyMap<number, number>;

/** An action, as far as a move has come with it. */
export interface Attempt {
  action: number;
  /** The pick under way, or the number of picks if there is none. */
  at: number;
  /** Who acts, the earlier picks, and what the question reads of the steps around it. */
  locals: Locals;
  /** Whether any legal move begins so. */
  isOpen: boolean;
  /** Whether one goes on with that item, or with its twin. */
  allows(item: number): boolean;
}

/** It holds only inside `Match.inquire`, whose end frees the lists that it has made. It sees every secret. */
export class Inquiry {
  constructor(
    private readonly engine: Engine,
    private readonly seat: number,
    private readonly begun: Path | undefined,
  ) {}

  /** The move that is begun, or else each action of the question. */
  attempts(): Attempt[] {
    const { seat } = this;
    const { paths, builder, question, memory, program } = this.engine.machine;
    const captures = (question?.captures ?? []).map((local, at) => [local, program.layout.capture(at) + seat]);
    const open = paths.node(seat, []).next;
    return (this.begun ? [this.begun] : (question?.actions.map((action) => [action]) ?? [])).map((path) => {
      const [action] = path;
      const { me, picks } = program.rules.actions[action];
      const isOpen = open.includes(action);
      const next = isOpen && picks.length > 0 ? paths.node(seat, path).next : [];
      const [at] = paths.write(seat, path);
      const locals = new Map(captures.map(([local, address]) => [local, memory.state[address]])).set(me, seat);
      for (const [index, { local, count }] of picks.entries())
        if (index < at || (index === at && count)) locals.set(local, memory.answers[builder.slot(seat, index)]);
      const allows = (item: number): boolean => next.includes(item) || (isOpen && paths.allowsItem(seat, path, item));
      return { action, at, locals, isOpen, allows };
    });
  }

  /** What the first of the spots that can stand for an item of that type does stand for. */
  itemAt(spots: readonly Spot[], type: Type): number | undefined {
    const { program, pieces, memory } = this.engine.machine;
    const { is } = itemType(type);
    const items = spots.map((spot) => {
      if ("seat" in spot) return is === "player" ? spot.seat : undefined;
      const place = program.layout.places.findIndex((_, at) => idOfPlace(program, at + 1) === spot.place) + 1;
      if (is === "place") return place || undefined;
      const card = place ? pieces.cardsIn(place).at(spot.index ?? -1) : undefined;
      return is === "card" ? card : is === "kind" && card ? memory.state[card + Piece.Kind] : undefined;
    });
    return items.find((item) => item !== undefined);
  }

  /** Works out an exported formula, whose parameters are among the `locals`. Throws `Fault`. */
  evaluate(formula: number, locals: Locals): number {
    const { entries, program } = this.engine.machine;
    const args = program.rules.formulas[formula].params.map((local) => locals.get(local) ?? 0);
    return (entries.formulas[formula] as (...args: number[]) => number)(0, ...args);
  }

  items(list: number): number[] {
    return this.engine.machine.lists.items(list);
  }

  datum(stored: number, type: Type): Datum {
    return this.engine.masker.datum(stored, type, REFEREE);
  }
}
