// Values, in the forms that the designer chose for them.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Amounts } from "../../model/amounts.ts";
import type { ValueLook } from "../../model/presentation.ts";
import type { Datum } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { colorFor, parseColor } from "../../present/color.ts";
import { iconOf } from "../../present/icons.ts";
import type { Track } from "../../present/layout.ts";
import { amountRuns, runsIn } from "../../present/runs.ts";
import { initialOf } from "../../present/scene.ts";
import { amountsIn, causesOf, type Stat, signed, statRuns } from "../../present/things.ts";
import { lookOf } from "../../present/values.ts";
import { Dice } from "../pieces/piece.tsx";
import { InlineIcon, Runs } from "../pieces/runs.tsx";
import { classes, painted } from "../widgets/attributes.ts";
import { useScene } from "./context.ts";

/** A name that may have icons in it. */
export function Label({ text }: { text: string }): JSX.Element {
  return <Runs runs={runsIn(useScene().game, text)} />;
}

export function ValueChips({ stats, areMine }: { stats: Stat[]; areMine?: boolean }): JSX.Element {
  return (
    <span class="values">
      {stats.map((stat) => (
        <ValueChip key={stat.name} stat={stat} isMine={areMine} />
      ))}
    </span>
  );
}

/** How a number last changed. It shows for a moment. */
function Change({ value }: { value: Datum }): JSX.Element | null {
  const last = useRef({ value, change: 0, changes: 0 });
  if (typeof value === "number" && typeof last.current.value === "number" && value !== last.current.value) {
    last.current = { value, change: value - last.current.value, changes: last.current.changes + 1 };
  }
  const { change, changes } = last.current;
  return change === 0 ? null : (
    <span key={changes} class="change" aria-hidden="true">
      {signed(change)}
    </span>
  );
}

/** Numbers by word keep their places, and those that are zero fade. */
function AmountChips({ amounts }: { amounts: Amounts }): JSX.Element {
  const { game } = useScene();
  const chips = Object.entries(amounts).map(([word, count]) => (
    <b key={word} class={classes("one-amount", { none: count === 0 })}>
      <Runs runs={amountRuns(game, word, count)} />
      <Change value={count} />
    </b>
  ));
  return <>{chips}</>;
}

export function ValueChip({ stat, isMine }: { stat: Stat; isMine?: boolean }): JSX.Element {
  const { game, picking } = useScene();
  const { label, value, text } = stat;
  const look = lookOf(game, stat);
  if (look.as === "dice") return <Dice values={[value].flat()} />;
  const amounts = amountsIn(game, value);
  // A word that names a colour shows it too, as the colour to follow does.
  const swatch = typeof value === "string" && !look.icon ? parseColor(game, value) : undefined;
  // At a free table, this is a short cut to the dock's button, which is the keyboard's way.
  const scoring =
    isMine && game.free && !picking.picker.previous && picking.opening.offers.find(({ words }) => words[0] === "score");
  const change = scoring && picking.opening.candidates(scoring).find(({ choice }) => choice.word === stat.name);
  return (
    <span
      {...(change && { role: "button", onClick: () => picking.take(change) })}
      class={classes(`value as-${look.as}`, { flag: value === true, zero: value === 0, changeable: !!change })}
      style={painted(look.as === "badge" ? look.color : undefined)}
      title={causesOf(stat) || undefined}
    >
      {look.as !== "counters" && look.icon && <Mark look={look} />}
      <i>
        <Label text={label} />
      </i>{" "}
      {look.as === "counters" && <Counters look={look} count={Number(value)} />}
      {swatch && <span class="swatch" style={painted(swatch)} />}
      {amounts ? (
        <AmountChips amounts={amounts} />
      ) : (
        text && (
          <b>
            <Runs
              runs={statRuns(
                game,
                look.of && look.as === "number"
                  ? { ...stat, text: say(game, "table.outOf", { value: text, most: look.of }) }
                  : stat,
              )}
            />
          </b>
        )
      )}
      <Change value={value} />
    </span>
  );
}

function Mark({ look: { icon: name = "circle", color } }: { look: ValueLook }): JSX.Element | null {
  const icon = iconOf(useScene().game, name);
  return (
    <span class="mark" aria-hidden="true">
      {icon && <InlineIcon icon={color ? { ...icon, color } : icon} />}
    </span>
  );
}

/** Those that have been spent are left as shadows. */
function Counters({ look, count }: { look: ValueLook; count: number }): JSX.Element {
  return (
    <span>
      {Array.from({ length: Math.max(count, look.of ?? 0) }, (_, at) => (
        <span key={at} class={at < count ? "" : "spent"}>
          <Mark look={look} />
        </span>
      ))}
    </span>
  );
}

/** The most holes that can be told apart across a phone. A longer track goes on in another street below. */
const STREET = 41;
/** Holes are drilled in groups, to be counted by. */
const GROUP = 5;

/** A peg board, with a lane for each who has the value. */
export function Pegs({ track: { label, length, lanes } }: { track: Track }): JSX.Element {
  const { game } = useScene();
  const streets = Math.ceil(length / STREET);
  // One hole that is left over, as the 121st is, joins the last street.
  const across = Math.ceil((length - 1) / streets / GROUP) * GROUP;
  const depth = lanes.length + 1.7;
  const holeAt = (number: number, lane: number): { cx: number; cy: number } => {
    const street = Math.max(0, Math.min(streets - 1, Math.floor((number - 1) / across)));
    const along = number - street * across;
    return { cx: 1.6 + along + 0.6 * Math.floor((along - 1) / GROUP), cy: 1.9 + street * depth + lane };
  };
  const holes = Array.from({ length: length + 1 }, (_, number) => number);
  const width = Math.max(...holes.map((number) => holeAt(number, 0).cx)) + 1.1;
  const spoken = [label, ...lanes.map(({ name, value }) => `${name} ${value}`)].join(say(game, "common.comma"));
  return (
    <svg class="pegs" viewBox={`0 0 ${width} ${streets * depth + 0.5}`} role="img" aria-label={spoken}>
      {holes
        .slice(1)
        .filter((number) => number % GROUP === 0)
        .map((number) => (
          <text key={number} x={holeAt(number, 0).cx} y={holeAt(number, 0).cy - 0.7}>
            {number}
          </text>
        ))}
      {lanes.map(({ name, value, color = colorFor(game, "white") }, lane) => {
        const { cx, cy } = holeAt(Math.max(0, Math.min(length, value)), lane);
        const drilled = holes.map((number) => holeAt(number, lane)).map((hole) => `M${hole.cx} ${hole.cy}h0`);
        return (
          <g key={name} style={painted(color)}>
            <path class="lane" d={drilled.join("")} />
            <path class="holes" d={drilled.join("")} />
            <g class="peg" style={{ translate: `${cx}px ${cy}px` }}>
              <circle r="0.68" />
              <text y="0.3">{initialOf(name)}</text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}
