// Values, each in the form that the game's look gives it.
import type { Presented } from "../../present/color.ts";
import { iconOf } from "../../present/icons.ts";
import type { Track } from "../../present/layout.ts";
import type { Stat } from "../../present/things.ts";
import { lookOf } from "../../present/values.ts";
import { type Block, clamp, widthOf } from "../draw/block.ts";
import { readable } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, sized, text } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { dieChip, figureLine } from "./chips.ts";

/** More counters than this are written as a number. */
const MOST_COUNTERS = 12;
const LONGEST_TRACK = 61;

/** Where room `isShort`, an icon stands for the name, and counters for nothing but their number. */
export function valueLine(game: Presented, stat: Stat, isShort: boolean): Line {
  const { as, icon: name, color, of } = lookOf(game, stat);
  const icon = name === undefined ? undefined : iconOf(game, name);
  const style = readable(color ?? icon?.color);
  const sign = text(icon?.sign ?? "", style);
  const label = rich(game, stat.label, stat.text ? DIM : BOLD);
  const count = Number(stat.value);
  if (as === "dice") return join([label, ...[stat.value].flat().map((die) => dieChip(String(die), color))]);
  if (as === "badge" && !stat.text) return [...sign, ...rich(game, ` ${stat.label} `, { ...style, inverse: true })];
  if (as === "counters" && !isShort && count > 0 && Math.max(count, of ?? 0) <= MOST_COUNTERS) {
    const spent = text("·".repeat(Math.max(0, (of ?? 0) - count)), DIM);
    return join([label, [...text((icon?.sign ?? "●").repeat(count), style), ...spent], text(String(count), BOLD)]);
  }
  const figure = [...figureLine(game, stat, BOLD), ...text(of === undefined ? "" : `/${of}`, DIM)];
  return join([isShort && icon && stat.text ? [] : label, sign, figure]);
}

/** A bar for each lane, with a peg as far along as its number. */
export function drawTrack(game: Presented, { label, length, lanes }: Track, width: number): Block {
  const names = lanes.map(({ name, color }) =>
    lanes.length > 1 ? text(name, readable(color)) : rich(game, label, DIM),
  );
  const margin = widthOf(names);
  const holes = clamp(width - margin - 2 * String(length).length - 3, 4, Math.min(length + 1, LONGEST_TRACK));
  return lanes.map(({ value, color }, at) => {
    const peg = clamp(Math.round((value / (length || 1)) * (holes - 1)), 0, holes - 1);
    const bar = [...text(`${"━".repeat(peg)}●`, readable(color)), ...text("·".repeat(holes - 1 - peg), DIM)];
    return join([sized(names[at], margin), bar, [...text(String(value), BOLD), ...text(`/${length}`, DIM)]]);
  });
}
