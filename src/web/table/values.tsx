import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Datum, Values } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { Dice } from "../pieces/die.tsx";
import { isNumeric, signed, spell } from "../pieces/face.ts";
import { classes } from "../widgets/classes.ts";

export function isDice(name: string, value: Datum): boolean {
  return /(^|_)(dice|die|roll)$/.test(name) && isNumeric(value) && value !== 0;
}

/** The values that are worth a place: a flag shows only while it is set. */
export function ValueChips({ values }: { values: Values }): JSX.Element {
  return (
    <span class="values">
      {Object.entries(values)
        .filter(([, value]) => value !== false && spell(value) !== "")
        .map(([name, value]) => (
          <ValueChip key={name} name={name} value={value} />
        ))}
    </span>
  );
}

export function ValueChip({ name, value }: { name: string; value: Datum }): JSX.Element {
  const last = useRef({ value, change: 0, changes: 0 });
  if (typeof value === "number" && typeof last.current.value === "number" && value !== last.current.value) {
    last.current = { value, change: value - last.current.value, changes: last.current.changes + 1 };
  }
  const { change, changes } = last.current;
  if (isDice(name, value)) return <Dice values={[value].flat()} />;
  return (
    <span class={classes("value", { flag: value === true, zero: value === 0 })}>
      <i>{spaced(name)}</i> {value !== true && <b>{spaced(spell(value))}</b>}
      {change !== 0 && (
        <span key={changes} class="change" aria-hidden="true">
          {signed(change)}
        </span>
      )}
    </span>
  );
}
