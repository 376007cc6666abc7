import type { JSX } from "preact";
import type { Datum } from "../../model/view.ts";
import { painted } from "./colors.ts";
import { spell } from "./face.ts";

/** Where the pips of 1 to 6 lie, on a grid of nine numbered row by row. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ value, color }: { value: Datum; color?: string }): JSX.Element {
  const pips = PIPS[Number(spell(value)) - 1];
  return (
    <span class="die" style={painted(color)}>
      {pips ? (
        <svg viewBox="0 0 12 12" aria-hidden="true">
          {[...pips].map(Number).map((at) => (
            <circle key={at} cx={3 + (at % 3) * 3} cy={3 + Math.floor(at / 3) * 3} r="1.15" />
          ))}
        </svg>
      ) : (
        <b>{spell(value) || "?"}</b>
      )}
    </span>
  );
}

export function Dice({ values }: { values: readonly Datum[] }): JSX.Element {
  return (
    <span class="dice" role="img" aria-label={`dice: ${spell([...values])}`}>
      {values.map((value, index) => (
        <Die key={index} value={value} />
      ))}
    </span>
  );
}
