// Which values are drawn, beside whom, and in what form.
import type { GameInfo } from "../model/game-info.ts";
import { labelOf, type ValueLook } from "../model/presentation.ts";
import type { Modified, Values, View } from "../model/view.ts";
import type { Presented } from "./color.ts";
import { isFigure, type Stat, statsOf } from "./things.ts";

/** More counters than this cannot be counted at a glance. */
const MOST_COUNTERS = 30;

/** How a value is drawn now. One that does not suit its form, as dice that are yet to be rolled, is a number. */
export function lookOf(
  { presentation: { values } }: Presented,
  { name, value }: Pick<Stat, "name" | "value">,
): ValueLook {
  const look: ValueLook = Object.hasOwn(values, name) ? values[name] : { as: "number" };
  const isCountable = typeof value === "number" && value >= 0 && value <= MOST_COUNTERS;
  const suits = look.as === "dice" ? isFigure(value) : look.as !== "counters" || isCountable;
  return suits ? look : { ...look, as: "number" };
}

/** What is written beside the table, a team or a player. A badge that names a player goes to that player instead. */
export function statsFor(game: GameInfo, view: View, values: Values, modified?: Modified): Stat[] {
  const isShared = values === view.values;
  return statsOf(isShared ? { ...optionsOnTable(game), ...values } : values, modified, game, true).filter((stat) => {
    const { as } = lookOf(game, stat);
    return as !== "nothing" && !(as === "badge" && isShared && stat.value !== true);
  });
}

function optionsOnTable({ options, presentation: { values, table } }: GameInfo): Values {
  const named = options.filter(({ name }) => Object.hasOwn(values, name) || table.some((block) => block.name === name));
  return Object.fromEntries(named.map(({ name, value }) => [name, value]));
}

/** The badges that the table's values give to a player, as flags. */
export function badgesOf(game: Presented, { values }: View, player: string): Stat[] {
  return Object.entries(values)
    .filter(([name, value]) => value === player && lookOf(game, { name, value }).as === "badge")
    .map(([name]) => ({ name, label: labelOf(game.presentation, name), value: true, text: "", changes: [] }));
}
