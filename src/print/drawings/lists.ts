// Boards whose cells have no position: slots, sites and score sheets. Each has one size, so its unit is a point.
import type { Size } from "../../present/board.ts";
import { inkOn, mix, WHITE } from "../../present/color.ts";
import { joined } from "../../present/drawing/content.ts";
import { INK } from "../../present/drawing/frame.ts";
import { around, type Box, divided, inset, MM, middle, square } from "../../present/drawing/marks.ts";
import type { Sketch } from "../../present/drawing/sketch.ts";
import { runsIn, type TextRun } from "../../present/runs.ts";
import { GREY } from "../paper.ts";
import type { BoardDesign, PrintedBoard } from "./board.ts";
import { labelled, smallSketch } from "./pieces.ts";

type Cell = PrintedBoard["cells"][number];

const MAT = "#f6efdc";
const HEADING = "#46566b";
/** The width that fits an upright sheet of either paper. */
const WIDTH = 550;
const GAP = 4;
const PLACE = 17 * MM;
const SITE = { width: 180, height: 128, heading: 24 };
/** The room at each end of a slot: for its name, and for its values. */
const SLOT_ENDS = [36, 90];
const MOST_IN_SLOT = 8;
const ROW = 30;

/** Boxes in rows, as many across as fit. */
function inRows(
  cells: Cell[],
  size: Size,
  piece: number,
  draw: (sketch: Sketch, cell: Cell, box: Box) => void,
): BoardDesign {
  const across = Math.max(1, Math.min(cells.length, Math.floor((WIDTH + GAP) / (size.width + GAP))));
  const [width, height] = [
    across * (size.width + GAP) - GAP,
    Math.ceil(cells.length / across) * (size.height + GAP) - GAP,
  ];
  return {
    ...{ width, height, cellWidths: [1, 1], pieceWidth: piece },
    draw(_, measure) {
      const sketch = smallSketch({ width, height }, measure);
      for (const [at, cell] of cells.entries()) {
        const [x, y] = [(at % across) * (size.width + GAP), Math.floor(at / across) * (size.height + GAP)];
        const box = inset({ x, y, ...size }, 0.5);
        sketch.fill(box, 6, cell.paint ? mix(WHITE, cell.paint, 0.2) : MAT, GREY);
        draw(sketch, cell, box);
      }
      return sketch;
    },
  };
}

function detailsOf({ game }: PrintedBoard, { says, text, stats }: Cell): TextRun[] {
  return joined([runsIn(game, text), says, joined(labelled(game, stats), "\u00a0· ")], "\n");
}

/** A box for each, with its name and its text. Slots for cards are drawn so too. */
export function designSites(board: PrintedBoard): BoardDesign {
  const { game, cells, holds = SITE } = board;
  return inRows(cells, holds, Infinity, (sketch, cell, box) => {
    const [top, rest] = divided(box, SITE.heading);
    const color = cell.paint ?? board.color ?? HEADING;
    sketch.fill(top, 6, color);
    const name = joined([cell.emblem, runsIn(game, cell.label)], " ");
    sketch.write(name, inset(top, 6, 2), { size: 13, color: inkOn(color), bold: true });
    if (cell.image) sketch.picture(cell.image, inset(rest, 6), false);
    sketch.write(detailsOf(board, cell), inset(divided(rest, rest.height * 0.55)[0], 8, 4), { size: 11, color: INK });
  });
}

/** A row for each, with a ring for each piece that it has room for. */
export function designSlots(board: PrintedBoard): BoardDesign {
  const { game, cells, room = MOST_IN_SLOT } = board;
  const [before, after] = room > 1 ? SLOT_ENDS : [SLOT_ENDS[0], GAP];
  const size = { width: before + room * PLACE + after, height: PLACE + GAP };
  return inRows(cells, size, PLACE - GAP, (sketch, cell, box) => {
    sketch.write(runsIn(game, cell.label), { ...box, width: before }, { size: 13, color: INK, bold: true });
    for (let place = 0; place < room; place++) {
      const center = { x: box.x + before + (place + 0.5) * PLACE, y: middle(box).y };
      sketch.fill(around(center, square(PLACE - GAP)), PLACE, WHITE, GREY, 0.6);
    }
    const details = joined([cell.emblem, detailsOf(board, cell)], " ");
    const rest =
      room > 1 ? { ...box, x: box.x + box.width - after, width: after } : { ...box, x: box.x + before, width: PLACE };
    sketch.write(details, inset(rest, GAP), { size: 9, color: INK });
  });
}

/** A row for each cell, and a column for each of `players` to write in. */
export function designScoreSheet({ game, cells }: PrintedBoard, players: string[]): BoardDesign {
  const column = Math.max(34, Math.min(70, (WIDTH * 0.6) / players.length));
  const first = Math.max(WIDTH * 0.4, WIDTH - column * players.length);
  const [width, height] = [first + column * players.length, (cells.length + 1) * ROW];
  return {
    ...{ width, height, cellWidths: [1, 1], pieceWidth: Infinity },
    draw(_, measure) {
      const sketch = smallSketch({ width, height }, measure);
      for (const [row, cell] of [undefined, ...cells].entries()) {
        const head = { x: 0, y: row * ROW, width: first, height: ROW };
        sketch.fill(head, 0, cell ? MAT : WHITE, GREY, 0.6);
        // The top row is left for the players' own names.
        for (const at of players.keys())
          sketch.fill({ ...head, x: first + at * column, width: column }, 0, cell ? WHITE : MAT, GREY, 0.6);
        if (!cell) continue;
        const name = joined([cell.emblem, runsIn(game, cell.label)], " ").map((run) => ({
          ...run,
          bold: true as const,
        }));
        const text = runsIn(game, cell.text).map((run) => ({ ...run, scale: 0.75 }));
        sketch.write(joined([name, text], "  "), inset(head, 6, 2), { size: 12, color: INK, align: "start" });
      }
      return sketch;
    },
  };
}
