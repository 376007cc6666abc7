// Spreads a board over as many sheets as it needs. Neighbouring sheets repeat a strip, and one is laid over the other.
import type { Point, Size } from "../../present/board.ts";
import { WHITE } from "../../present/color.ts";
import { INK } from "../../present/drawing/frame.ts";
import {
  around,
  type Box,
  contains,
  type Drawing,
  inset,
  type Mark,
  type Measure,
  MM,
  middle,
  moved,
  polyline,
  rounded,
  square,
} from "../../present/drawing/marks.ts";
import { typeset } from "../../present/drawing/typeset.ts";
import type { BoardDesign } from "../drawings/board.ts";
import { GREY, printableArea } from "../paper.ts";
import { dashed, type Page } from "./page.ts";

const CAPTION = 20;
const OVERLAP = 10 * MM;
const TARGET = 5 * MM;
/** No text on a board reaches further than this from its middle. */
const TEXT_REACH = 300;

interface Spread {
  page: Size;
  across: number;
  down: number;
}

function roomOn(page: Size): Box {
  const area = printableArea(page);
  return { ...area, y: area.y + CAPTION, height: area.height - CAPTION };
}

/** The ways to cover a board of this size: with upright sheets, and with sheets on their sides. */
function spreadsOf({ width, height }: Size, paper: Size): Spread[] {
  const needed = (length: number, room: number): number =>
    Math.max(1, Math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-6));
  return [paper, { width: paper.height, height: paper.width }]
    .map((page) => ({ page, across: needed(width, roomOn(page).width), down: needed(height, roomOn(page).height) }))
    .sort((one, other) => one.across * one.down - other.across * other.down);
}

function covered({ page, across, down }: Spread): Size {
  const { width, height } = roomOn(page);
  return { width: across * (width - OVERLAP) + OVERLAP, height: down * (height - OVERLAP) + OVERLAP };
}

/** The widest that cells can be on the fewest sheets that have room for them. */
export function cellWidthOf({ width, height, cellWidths: [least, most] }: BoardDesign, paper: Size): number {
  const spreads = spreadsOf({ width: width * least, height: height * least }, paper);
  const fewest = spreads.filter(({ across, down }) => across * down === spreads[0].across * spreads[0].down);
  return Math.min(
    most,
    Math.max(...fewest.map(covered).map((room) => Math.min(room.width / width, room.height / height))),
  );
}

export function sheetsNeeded(size: Size, paper: Size): number {
  const [{ across, down }] = spreadsOf(size, paper);
  return across * down;
}

export function tiledPages(title: string, size: Size, draw: () => Drawing, paper: Size, measure: Measure): Page[] {
  const [spread] = spreadsOf(size, paper);
  const { page, across, down } = spread;
  const room = roomOn(page);
  const whole = covered(spread);
  const spare = { x: (whole.width - size.width) / 2, y: across * down > 1 ? (whole.height - size.height) / 2 : 0 };
  let drawing: Drawing | undefined;

  return Array.from({ length: across * down }, (_, part): Page => {
    const [column, row] = [part % across, Math.floor(part / across)];
    const corner = { x: column * (room.width - OVERLAP) - spare.x, y: row * (room.height - OVERLAP) - spare.y };
    const near = inset({ ...room, ...corner }, -TEXT_REACH);
    const isNear = (mark: Mark): boolean => mark.is !== "text" || contains(near, around(mark, square(1)));
    const joins = { left: column > 0, top: row > 0, right: column < across - 1, bottom: row < down - 1 };
    const position = across * down > 1 ? `  row ${row + 1} of ${down}, column ${column + 1} of ${across}` : "";
    const caption = [
      { text: title, bold: true as const },
      { text: position, scale: 0.85 },
    ];
    const lettering = { size: 11, color: INK, align: "left" } as const;
    return {
      ...page,
      draw() {
        drawing ??= draw();
        const board = moved(drawing.marks.filter(isNear), { x: room.x - corner.x, y: room.y - corner.y });
        return [
          ...typeset(measure, caption, { ...room, y: room.y - CAPTION, height: CAPTION - 4 }, lettering).marks,
          { is: "group", clip: rounded(inset(room, position ? 0 : -1), 0), marks: [board] },
          ...overlapMarks(room, joins),
        ];
      },
    };
  });
}

/**
 * A sheet is cut along the solid line at its left and its top, and laid on its neighbours' dashed lines. Each line
 * runs through the middle of the strip that two sheets share, and through targets whose halves must meet.
 */
function overlapMarks(room: Box, joins: Record<"left" | "top" | "right" | "bottom", boolean>): Mark[] {
  const seam = inset(room, OVERLAP / 2);
  const upright = (x: number): Point[] => [room.y, room.y + room.height].map((y) => ({ x, y }));
  const level = (y: number): Point[] => [room.x, room.x + room.width].map((x) => ({ x, y }));
  const sides = [
    { isJoined: joins.left, isCut: true, ends: upright(seam.x) },
    { isJoined: joins.top, isCut: true, ends: level(seam.y) },
    { isJoined: joins.right, isCut: false, ends: upright(seam.x + seam.width) },
    { isJoined: joins.bottom, isCut: false, ends: level(seam.y + seam.height) },
  ];
  return sides
    .filter(({ isJoined }) => isJoined)
    .flatMap(({ isCut, ends: [from, to] }): Mark[] => [
      isCut ? { is: "shape", path: polyline([from, to]), stroke: GREY, lineWidth: 0.4 } : dashed(from, to, GREY),
      ...[0.12, 0.88].flatMap((along) =>
        target({ x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along }),
      ),
    ]);
}

function target(center: Point): Mark[] {
  const box = around(center, square(TARGET));
  const { x, y } = middle(box);
  const path = `${rounded(inset(box, TARGET / 4), TARGET)} M${box.x} ${y}h${TARGET} M${x} ${box.y}v${TARGET}`;
  return [
    { is: "shape", path, stroke: WHITE, lineWidth: 1.2 },
    { is: "shape", path, stroke: INK, lineWidth: 0.4 },
  ];
}
