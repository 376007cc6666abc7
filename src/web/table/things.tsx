import type { JSX } from "preact";
import { parsePlace } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { type Heap, isMixed, loadsOf } from "../../present/heaps.ts";
import { describeHeap } from "../../present/scene.ts";
import { cluesOf, type Stat } from "../../present/things.ts";
import { standFor } from "../picking/spots.ts";
import { Piece, type PieceProps } from "../pieces/piece.tsx";
import { classes, painted } from "../widgets/attributes.ts";
import { useScene } from "./context.ts";
import { Label } from "./values.tsx";

interface HeapsProps extends Pick<PieceProps, "small" | "hidden" | "reverse"> {
  place: string;
  heaps: Heap[];
  /** Their cell is clicked in their stead. */
  passive?: boolean;
}

/** What lies in a zone or on a cell. A mixed pile leaves its number to its zone, or it would read as so many copies. */
export function Heaps({ place, heaps, passive, ...drawing }: HeapsProps): JSX.Element {
  const { game, players, picking, hand } = useScene();
  const draw = (heap: Heap): JSX.Element => {
    const { thing, back, clues, count, indexes, lie } = heap;
    const spots = indexes.toReversed().map((index) => ({ place, index }));
    const isOwnersColor =
      thing &&
      !thing.color &&
      !thing.letter &&
      (thing.form === "piece" || thing.form === "shape" || (drawing.small && !thing.tile));
    const sign =
      isOwnersColor && thing.face.owner !== parsePlace(place).holder && players[(thing.face.owner ?? 0) - 1]?.sign;
    const mixed = isMixed(heap);
    const many = count > 1 && (mixed ? say(game, "table.onTop", { count }) : say(game, "table.here", { count }));
    const selected = hand?.selected.some((one) => one.place === place && indexes.includes(one.index));
    const label = [describeHeap(game, heap), many, selected && say(game, "page.selected", { count: 1 })]
      .filter(Boolean)
      .join(say(game, "common.comma"));
    return (
      <span
        key={heaps.indexOf(heap)}
        class={classes(`thing is-${thing?.form ?? "hidden"}`, {
          heap: count > 1,
          mixed,
          sideways: lie?.sideways,
          privy: lie?.isPrivy,
          selected,
        })}
        data-name={thing?.face.name}
        {...(passive ? {} : standFor(picking, spots, label))}
      >
        <Piece key={thing?.shows} thing={thing} back={back} {...drawing} />
        {clues.length > 0 && <Clues clues={clues} />}
        {sign && (
          <span
            class={classes("owner", { aside: thing.symbol || thing.image || !drawing.small })}
            style={painted(thing.paint)}
          >
            {sign}
          </span>
        )}
        {lie?.counters && <span class="counters">{lie.counters}</span>}
        {count > 1 && (!mixed || lie?.x !== undefined) && <span class="count">{count}</span>}
      </span>
    );
  };
  // What lies on a card is tucked behind it, with its top in sight.
  const drawn = loadsOf(heaps).flatMap((load) =>
    load.length === 1 || drawing.small ? (
      load.map(draw)
    ) : (
      <span key={`load ${heaps.indexOf(load[0])}`} class="cascade load" style={{ "--many": load.length }}>
        {load.toReversed().map(draw)}
      </span>
    ),
  );
  return <>{drawn}</>;
}

/** What is known of a hidden card, written on its back. */
function Clues({ clues }: { clues: Stat[] }): JSX.Element {
  return (
    <span class="clues">
      {cluesOf(useScene().game, clues).map(({ text, color, isFigure }, at) => (
        <b key={at} class={classes("clue", { figure: isFigure })} style={painted(color)}>
          <Label text={text} />
        </b>
      ))}
    </span>
  );
}

/** The outlines of places that nothing lies in. */
export function Vacancies({ count, form }: { count: number; form: PieceProps["hidden"] }): JSX.Element {
  const outlines = Array.from({ length: Math.max(0, count) }, (_, at) => (
    <span key={at} class={`vacancy for-${form}`} />
  ));
  return <>{outlines}</>;
}
