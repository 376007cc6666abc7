// Lays cards and pieces out on sheets, with their backs and the marks to cut by.
import type { Point, Size } from "../../present/board.ts";
import { WHITE } from "../../present/color.ts";
import { INK } from "../../present/drawing/frame.ts";
import {
  around,
  type Box,
  inset,
  type Mark,
  MM,
  middle,
  moved,
  polyline,
  rounded,
  turned,
} from "../../present/drawing/marks.ts";
import { boundsOf, guidesOf, withBleed } from "../drawings/finishes.ts";
import type { Cutout } from "../drawings/pieces.ts";
import type { Item } from "../items.ts";
import { GREY, HAIRLINE, printableArea } from "../paper.ts";
import { PrintError } from "../problems.ts";
import { dashed, type Page } from "./page.ts";

export interface SheetOptions {
  paper: Size;
  bleed: number;
  /** Backs go on the other side of each sheet, or beside the faces to be folded behind them. */
  backs?: "duplex" | "fold";
  /** Moves the other side, for a printer that puts it out of true. */
  shift?: Point;
  /** The safe margin to draw a guide at, if guides are wanted. */
  guides?: number;
}

/** Where one copy is cut out. One that `isTurned` lies on its side. */
interface Slot extends Box {
  item: Item;
  isTurned: boolean;
}

/** From the fold to the nearest bleed, which leaves paper enough to bend. */
const GUTTER = 2 * MM;
const CUT_MARK = { gap: 2, reach: 14, inward: 5 };

/** Things of one size share sheets, and lie edge to edge, so that one cut parts two of them. So do all shapes. */
export function sheetsOf(items: Item[], options: SheetOptions): Page[] {
  const families = new Map<string, Item[]>();
  for (const item of items) {
    const key = item.is === "shape" ? item.is : [item.is, item.size.width, item.size.height].join();
    if (!families.get(key)?.push(item)) families.set(key, [item]);
  }
  return [...families.values()]
    .flatMap((family) => impose(family, options))
    .flatMap((slots) => pagesOf(slots, options));
}

function impose(family: Item[], { paper, bleed, backs }: SheetOptions): Slot[][] {
  const whole = printableArea(paper);
  const room = backs === "fold" ? { ...whole, width: whole.width / 2 - GUTTER } : whole;
  const spacing = family[0].is === "shape" ? Math.max(bleed, MM) : bleed;
  const taken = ({ width, height }: Size, isTurned: boolean): Size => ({
    width: (isTurned ? height : width) + 2 * spacing,
    height: (isTurned ? width : height) + 2 * spacing,
  });
  const fitted = ({ width, height }: Size): Point => ({
    x: Math.floor(room.width / width + 1e-6),
    y: Math.floor(room.height / height + 1e-6),
  });
  const capacity = (item: Item, isTurned: boolean): number => {
    const { x, y } = fitted(taken(item.size, isTurned));
    return x * y;
  };
  const copies = family.reduce((sum, { copies }) => sum + copies, 0);
  const sheetsNeeded = (isTurned: boolean): number =>
    Math.max(...family.map((item) => Math.ceil(copies / capacity(item, isTurned))));
  const isTurned = sheetsNeeded(true) < sheetsNeeded(false);
  const tooLarge = family.find((item) => capacity(item, isTurned) === 0);
  if (tooLarge) throw unfit(tooLarge, bleed, backs);

  // Things of one size make a grid in the middle of the room.
  const first = taken(family[0].size, isTurned);
  const { x: columns, y: rows } = fitted(first);
  const isGrid = family[0].is !== "shape";
  const area = isGrid ? around(middle(room), { width: columns * first.width, height: rows * first.height }) : room;
  const sheets: Slot[][] = [[]];
  let [x, y, rowHeight] = [0, 0, 0];
  for (const item of family.toSorted(
    (one, other) => taken(other.size, isTurned).height - taken(one.size, isTurned).height,
  )) {
    const size = taken(item.size, isTurned);
    for (let copy = 0; copy < item.copies; copy++) {
      if (x + size.width > area.width + 0.01) [x, y, rowHeight] = [0, y + rowHeight, 0];
      if (y + size.height > area.height + 0.01) {
        sheets.push([]);
        [x, y] = [0, 0];
      }
      sheets[sheets.length - 1].push({ ...inset({ x: area.x + x, y: area.y + y, ...size }, spacing), item, isTurned });
      [x, rowHeight] = [x + size.width, Math.max(rowHeight, size.height)];
    }
  }
  return sheets;
}

function unfit({ name, size }: Item, bleed: number, backs: SheetOptions["backs"]): PrintError {
  const [width, height] = [size.width, size.height].map((side) => Math.round(side / MM));
  const where = `${backs === "fold" ? "half a sheet" : "a sheet"}${bleed > 0 ? " with its bleed" : ""}`;
  const remedy = backs === "fold" ? "Use --backs in place of --fold" : bleed > 0 ? "Use less bleed" : "Make it smaller";
  return new PrintError(
    `"${name}" is ${width} by ${height} mm, and does not fit on ${where}.`,
    `${remedy}, or use \`tt export --to png\`.`,
  );
}

function pagesOf(slots: Slot[], options: SheetOptions): Page[] {
  const { paper, backs, shift = { x: 0, y: 0 } } = options;
  const whole = printableArea(paper);
  const fronts = (): Mark[] => {
    const faces = new Map([...new Set(slots.map(({ item }) => item))].map((item) => [item, item.face()]));
    const reach = backs === "fold" ? { ...whole, width: whole.width / 2 } : whole;
    return [
      ...slots.map((slot) => placed(faces.get(slot.item) as Cutout, slot, 90, options, options.bleed === 0)),
      ...cutMarks(slots, reach, options.bleed),
    ];
  };
  // Turning the sheet like the page of a book swaps left and right, and so does folding it.
  const reverses = (): Mark[] =>
    slots.map((slot) => placed(slot.item.back(), { ...slot, x: paper.width - slot.x - slot.width }, -90, options));
  if (backs === "duplex") return [fronts, () => [moved(reverses(), shift)]].map((draw) => ({ ...paper, draw }));
  if (!backs) return [{ ...paper, draw: fronts }];
  const x = paper.width / 2;
  const fold = dashed({ x, y: whole.y }, { x, y: whole.y + whole.height }, GREY);
  return [{ ...paper, draw: () => [...fronts(), ...reverses(), fold] }];
}

/** The marks in the margin go with the first cut, so scissors need a line around what has no bleed. */
function placed(drawing: Cutout, slot: Slot, degrees: number, { bleed, guides }: SheetOptions, isLined = false): Mark {
  const path = drawing.outline ?? rounded(boundsOf(drawing), 0);
  const marks: Mark[] = [
    ...withBleed(drawing, bleed),
    ...(isLined || (drawing.outline && degrees > 0)
      ? [{ is: "shape", path, stroke: HAIRLINE, lineWidth: 0.25 } as const]
      : []),
    ...(guides === undefined ? [] : guidesOf(drawing, guides)),
  ];
  const upright = moved(marks, around(middle(slot), drawing));
  return slot.isTurned ? turned([upright], degrees, middle(slot)) : upright;
}

/** Each line of cuts is marked at both its ends, and within any bleed at each corner. All lie within `reach`. */
function cutMarks(slots: Slot[], reach: Box, bleed: number): Mark[] {
  const boxes = slots.filter(({ item }) => item.is !== "shape");
  const lines = new Set<string>();
  for (const [along, across, length, breadth] of [
    ["x", "y", "width", "height"],
    ["y", "x", "height", "width"],
  ] as const) {
    const add = (at: number, from: number, to: number): void =>
      void lines.add(polyline([from, to].map((end) => ({ x: 0, y: 0, [along]: at, [across]: end }))));
    const first = Math.min(...boxes.map((box) => box[across]));
    const last = Math.max(...boxes.map((box) => box[across] + box[breadth]));
    const mark = (at: number, edge: number, room: number, outward: number): void => {
      const far = Math.min(room, bleed + CUT_MARK.reach);
      // Where the printer cannot reach the margin, the mark lies on the cut itself.
      if (far < 2 * CUT_MARK.gap) add(at, edge, edge - outward * CUT_MARK.inward);
      else add(at, edge + outward * CUT_MARK.gap, edge + outward * far);
    };
    for (const box of boxes) {
      for (const at of [box[along], box[along] + box[length]]) {
        mark(at, first, first - reach[across], -1);
        mark(at, last, reach[across] + reach[breadth] - last, 1);
        if (bleed < 2 * CUT_MARK.gap) continue;
        add(at, box[across] - bleed / 2, box[across] - bleed);
        add(at, box[across] + box[breadth] + bleed / 2, box[across] + box[breadth] + bleed);
      }
    }
  }
  const path = [...lines].join(" ");
  const dark: Mark = { is: "shape", path, stroke: INK, lineWidth: 0.5 };
  return !path ? [] : bleed > 0 ? [{ ...dark, stroke: WHITE, lineWidth: 1.3 }, dark] : [dark];
}
