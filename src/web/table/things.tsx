import type { JSX } from "preact";
import { parsePlace } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { type Heap, isMixed } from "../../present/scene.ts";
import { describe } from "../../present/things.ts";
import { standFor } from "../picking/spots.ts";
import { Piece, type PieceProps } from "../pieces/piece.tsx";
import { classes, painted } from "../widgets/attributes.ts";
import { useScene } from "./context.ts";

interface HeapsProps extends Pick<PieceProps, "small" | "hidden" | "reverse"> {
  place: string;
  heaps: Heap[];
  /** Their cell is clicked in their stead. */
  passive?: boolean;
}

/** What lies in a zone or on a cell. A mixed pile leaves its number to its zone, or it would read as so many copies. */
export function Heaps({ place, heaps, passive, ...drawing }: HeapsProps): JSX.Element {
  const { game, players, picking } = useScene();
  const drawn = heaps.map((heap, at) => {
    const { thing, back, count, indexes } = heap;
    const spots = indexes.toReversed().map((index) => ({ place, index }));
    const isOwnersColor = thing && !thing.color && !thing.letter && (thing.form === "piece" || drawing.small);
    const sign =
      isOwnersColor && thing.face.owner !== parsePlace(place).holder && players[(thing.face.owner ?? 0) - 1]?.sign;
    const mixed = isMixed(heap);
    const many = count > 1 && (mixed ? say(game, "table.onTop", { count }) : say(game, "table.here", { count }));
    const label = [thing ? describe(thing) : say(game, "cards.hidden"), back, many]
      .filter(Boolean)
      .join(say(game, "common.comma"));
    return (
      <span
        key={at}
        class={classes(`thing is-${thing?.form ?? "hidden"}`, { heap: count > 1, mixed })}
        data-name={thing?.face.name}
        {...(passive ? {} : standFor(picking, spots, label))}
      >
        <Piece key={thing?.shows} thing={thing} back={back} {...drawing} />
        {sign && (
          <span
            class={classes("owner", { aside: thing.symbol || thing.image || !drawing.small })}
            style={painted(thing.paint)}
          >
            {sign}
          </span>
        )}
        {count > 1 && !mixed && <span class="count">{count}</span>}
      </span>
    );
  });
  return <>{drawn}</>;
}

/** The outlines of places that nothing lies in. */
export function Vacancies({ count, form }: { count: number; form: PieceProps["hidden"] }): JSX.Element {
  const outlines = Array.from({ length: Math.max(0, count) }, (_, at) => (
    <span key={at} class={`vacancy for-${form}`} />
  ));
  return <>{outlines}</>;
}
