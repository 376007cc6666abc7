// Which very things a move takes hold of, and where they are. It holds secrets.
import type { Engine } from "../engine.ts";
import { Piece } from "../machine/layout.ts";
import type { Machine } from "../machine/machine.ts";
import type { Path } from "../machine/paths.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { includes } from "../machine/sight.ts";
import type { PartialMove } from "./notation.ts";
import { itemsOf } from "./picks.ts";

export interface Grip {
  path: Path;
  cards: number[];
}

export interface Whereabouts {
  /** It is missing for a thing that is out of the game. */
  place?: string;
  /** On a surface. */
  point?: string;
  /** All that lies in that place, for comparing. */
  order: string;
  isSeen: boolean;
}

/** Nothing if the draft is no whole move. */
export function gripOf({ machine, notation }: Engine, seat: number, draft: PartialMove): Grip | undefined {
  const { path } = notation.finish(seat, draft) ?? {};
  const items = path ? itemsOf(machine, seat, path) : [];
  return path && { path, cards: items.flatMap(({ item, type }) => (type.is === "card" ? item : [])) };
}

export function whereaboutsOf({ memory, program, pieces, sight }: Machine, card: number, seat: number): Whereabouts {
  const place = memory.state[card + Piece.Place];
  if (place === 0) return { order: "", isSeen: false };
  return {
    place: idOfPlace(program, place),
    point: pieces.lies?.isSurface(place) ? pieces.lies.pointOf(card).join() : undefined,
    order: pieces.cardsIn(place).join(),
    isSeen: includes(sight.face(card), seat),
  };
}
