import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { type Block, beside } from "../draw/block.ts";
import { parseColor } from "../draw/color.ts";
import { BOLD, DIM, type Line, sized, spaces, text } from "../draw/line.ts";
import { type Field, fieldsOf } from "../words/faces.ts";
import { type Area, type Group, groupsOf } from "../words/places.ts";
import { chip, markLabel, selectable } from "./chips.ts";
import { markOf, type Scene } from "./scene.ts";
import { heading } from "./zones.ts";

const GAP = 2;
const NUMBER_WIDTH = 2;
const LONGEST_FIELD = 5;

/** A market: a price list in as many columns as leave each name `nameWidth` letters. */
export function drawStacks(scene: Scene, area: Area, width: number, nameWidth: number): Block {
  const groups = groupsOf(area.cards);
  const fields = sharedFields(groups.flatMap((group) => group.face ?? []));
  for (let count = Math.min(groups.length, Math.floor(width / 16)); ; count--) {
    const rows = Math.ceil(groups.length / Math.max(1, count));
    const parts = Array.from({ length: Math.ceil(groups.length / rows) }, (_, at) =>
      groups.slice(at * rows, (at + 1) * rows),
    );
    const columns = parts.map((part) => measure(part, fields));
    const room = width - GAP * (columns.length - 1) - columns.reduce((sum, column) => sum + column.fixed, 0);
    let cap = Math.max(...columns.map((column) => column.names));
    const floor = count > 1 ? Math.min(cap, nameWidth) : 4;
    const needs = (): number => columns.reduce((sum, column) => sum + Math.min(column.names, cap), 0);
    while (cap > floor && needs() > room) cap--;
    if (needs() > room && count > 1) continue;
    const drawn = columns.map((column, at) => drawColumn(scene, area, column, Math.min(column.names, cap), at === 0));
    return beside(drawn, GAP);
  }
}

interface Column {
  groups: Group[];
  /** Each figure's heading, then its value for each group. */
  figures: Line[][];
  /** The width of the longest name, and of all else. */
  names: number;
  fixed: number;
}

/** The first two short fields that most of the cards have. */
function sharedFields(faces: Face[]): string[] {
  const all = faces.flatMap(fieldsOf);
  const suits = (same: Field[]): boolean =>
    same.length * 3 >= faces.length * 2 && same.every((field) => field.shown.length <= LONGEST_FIELD);
  return [...new Set(all.map((field) => field.name))]
    .filter((name) => suits(all.filter((one) => one.name === name)))
    .slice(0, 2);
}

function label({ face }: Group): Line {
  if (!face) return text("face down", DIM);
  const color = parseColor(face.color);
  // The swatch has the exact colour, which the name may have to lighten or darken.
  return [...(color && face.symbol === undefined ? text("▌", { ink: color }) : []), ...chip(face)];
}

function measure(groups: Group[], fields: string[]): Column {
  const shown = (group: Group, name: string): string =>
    (group.face && fieldsOf(group.face).find((field) => field.name === name)?.shown) ?? "";
  const figures = [
    ...fields.map((name, at) => [
      text(spaced(name).slice(0, LONGEST_FIELD), DIM),
      ...groups.map((group) => text(shown(group, name), at === 0 ? BOLD : {})),
    ]),
    [[], ...groups.map((group) => text(`×${group.indexes.length}`, DIM))],
  ];
  const widths = figures.map((lines, at) => longest(at === 0 ? lines.slice(1) : lines));
  return {
    groups,
    figures: figures.map((lines, at) =>
      lines.map((line, row) => (row + at === 0 ? line : sized(line, widths[at], "right"))),
    ),
    names: longest(groups.map(label)),
    fixed: widths.reduce((sum, one) => sum + one + 1, NUMBER_WIDTH + 1),
  };
}

function longest(lines: Line[]): number {
  return Math.max(...lines.map((line) => line.length));
}

function drawColumn(scene: Scene, area: Area, column: Column, nameWidth: number, isFirst: boolean): Block {
  const figures = (row: number): Line => column.figures.flatMap((lines) => [...spaces(1), ...lines[row]]);
  // The first heading may reach back over the names, which have none.
  const headings = figures(0);
  const title = isFirst ? heading(scene, area) : [];
  return [
    [...sized(title, column.fixed + nameWidth - headings.length), ...headings],
    ...column.groups.map((group, row) => {
      const mark = markOf(scene, area.place, group.indexes);
      const number = sized(markLabel(mark), NUMBER_WIDTH, "right");
      return selectable([...number, ...spaces(1), ...sized(label(group), nameWidth), ...figures(row + 1)], mark);
    }),
  ];
}
