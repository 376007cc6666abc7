// What lies in a zone or is written beside it: heaps of things, and values.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Heap } from "../../present/scene.ts";
import { describe, type Stat, signed } from "../../present/things.ts";
import { lookOf } from "../../present/values.ts";
import { standFor } from "../picking/spots.ts";
import { Dice, Piece, type PieceProps } from "../pieces/piece.tsx";
import { classes } from "../widgets/attributes.ts";
import { useScene } from "./context.ts";

interface HeapsProps extends Pick<PieceProps, "small" | "hidden"> {
  place: string;
  heaps: Heap[];
  /** Their cell is clicked in their stead. */
  passive?: boolean;
}

export function Heaps({ place, heaps, passive, ...drawing }: HeapsProps): JSX.Element {
  const { picking } = useScene();
  const drawn = heaps.map(({ thing, back, count, indexes }, at) => {
    const spots = indexes.toReversed().map((index) => ({ place, index }));
    const label = [describe(thing), back, count > 1 && `${count} here`].filter(Boolean).join(", ");
    return (
      <span
        key={at}
        class={classes(`thing is-${thing?.form ?? "hidden"}`, { heap: count > 1 })}
        data-name={thing?.face.name}
        {...(passive ? {} : standFor(picking, spots, label))}
      >
        <Piece key={thing?.shows} thing={thing} back={back} {...drawing} />
        {count > 1 && <span class="count">{count}</span>}
      </span>
    );
  });
  return <>{drawn}</>;
}

export function ValueChips({ stats }: { stats: Stat[] }): JSX.Element {
  return (
    <span class="values">
      {stats.map((stat) => (
        <ValueChip key={stat.name} stat={stat} />
      ))}
    </span>
  );
}

/** A number that has just changed shows by how much. */
export function ValueChip({ stat }: { stat: Stat }): JSX.Element {
  const { game } = useScene();
  const { label, value, text } = stat;
  const last = useRef({ value, change: 0, changes: 0 });
  if (typeof value === "number" && typeof last.current.value === "number" && value !== last.current.value) {
    last.current = { value, change: value - last.current.value, changes: last.current.changes + 1 };
  }
  const { change, changes } = last.current;
  if (lookOf(game, stat).as === "dice") return <Dice values={[value].flat()} />;
  return (
    <span class={classes("value", { flag: value === true, zero: value === 0 })}>
      <i>{label}</i> {text && <b>{text}</b>}
      {change !== 0 && (
        <span key={changes} class="change" aria-hidden="true">
          {signed(change)}
        </span>
      )}
    </span>
  );
}
