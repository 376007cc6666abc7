import { say } from "../../model/wording.ts";
import type { Presented } from "../../present/color.ts";
import { type Heap, heapsOf } from "../../present/heaps.ts";
import type { Area } from "../../present/scene.ts";
import type { Stat, Thing } from "../../present/things.ts";
import { type Block, beside, widthOf } from "../draw/block.ts";
import { BOLD, DIM, type Line, sized, slice, spaces, text } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { chip, figureOf, markLabel, selectable } from "./chips.ts";
import { type MarkedScene, markOf } from "./marks.ts";
import { heading } from "./zones.ts";

const GAP = 2;
const NUMBER_WIDTH = 2;
const LONGEST_FIELD = 5;

/** A market: a price list in as many columns as leave each name `nameWidth` letters. */
export function drawStacks(scene: MarkedScene, area: Area, width: number, nameWidth: number): Block {
  const heaps = heapsOf(scene.game, area);
  const fields = sharedStats(heaps.flatMap(({ thing }) => thing ?? []));
  for (let count = Math.min(heaps.length, Math.floor(width / 16)); ; count--) {
    const rows = Math.ceil(heaps.length / Math.max(1, count));
    const parts = Array.from({ length: Math.ceil(heaps.length / rows) }, (_, at) =>
      heaps.slice(at * rows, (at + 1) * rows),
    );
    const columns = parts.map((part) => measure(scene.game, part, fields));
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
  heaps: Heap[];
  /** Each figure's heading, then its value for each heap. */
  figures: Line[][];
  /** The width of the longest name, and of all else. */
  names: number;
  fixed: number;
}

/** The labels of the first two short stats that most of the cards have. */
function sharedStats(things: Thing[]): string[] {
  const all = things.flatMap(({ stats }) => stats);
  const isShared = (same: Stat[]): boolean =>
    same.length * 3 >= things.length * 2 && same.every((stat) => figureOf(stat).length <= LONGEST_FIELD);
  return [...new Set(all.map(({ label }) => label))]
    .filter((label) => isShared(all.filter((stat) => stat.label === label)))
    .slice(0, 2);
}

function label(game: Presented, { thing }: Heap): Line {
  if (!thing) return text(say(game, "terminal.faceDown"), DIM);
  // The swatch has the exact colour, which the name may have to lighten or darken.
  return [...text(thing.color && !thing.symbol && !thing.isPeg ? "▌" : "", { ink: thing.color }), ...chip(thing)];
}

function measure(game: Presented, heaps: Heap[], fields: string[]): Column {
  const shown = ({ thing }: Heap, name: string): string => {
    const stat = thing?.stats.find(({ label }) => label === name);
    return stat ? figureOf(stat) || "✓" : "";
  };
  const figures = [
    ...fields.map((name, at) => [
      slice(rich(game, name, DIM), 0, LONGEST_FIELD),
      ...heaps.map((heap) => text(shown(heap, name), at === 0 ? BOLD : {})),
    ]),
    [[], ...heaps.map((heap) => text(`×${heap.count}`, DIM))],
  ];
  const widths = figures.map((lines, at) => widthOf(at === 0 ? lines.slice(1) : lines));
  return {
    heaps,
    figures: figures.map((lines, at) =>
      lines.map((line, row) => (row + at === 0 ? line : sized(line, widths[at], "right"))),
    ),
    names: widthOf(heaps.map((heap) => label(game, heap))),
    fixed: widths.reduce((sum, one) => sum + one + 1, NUMBER_WIDTH + 1),
  };
}

function drawColumn(scene: MarkedScene, area: Area, column: Column, nameWidth: number, isFirst: boolean): Block {
  const figures = (row: number): Line => column.figures.flatMap((lines) => [...spaces(1), ...lines[row]]);
  // The first heading may reach back over the names, which have none.
  const headings = figures(0);
  const title = isFirst ? heading(scene, area) : [];
  return [
    [...sized(title, column.fixed + nameWidth - headings.length), ...headings],
    ...column.heaps.map((heap, row) => {
      const mark = markOf(scene, area.place, heap.indexes);
      const number = sized(markLabel(mark), NUMBER_WIDTH, "right");
      return selectable(
        [...number, ...spaces(1), ...sized(label(scene.game, heap), nameWidth), ...figures(row + 1)],
        mark,
      );
    }),
  ];
}
