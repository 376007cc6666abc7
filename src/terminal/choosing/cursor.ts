import type { Spot } from "../../model/decision.ts";
import type { SeatState } from "../../model/table.ts";
import { parsePlace, placeId } from "../../model/view.ts";
import type { Point } from "../draw/block.ts";

export type Direction = "up" | "down" | "left" | "right";

/** Where an arrow key takes the cursor. Up and down reach every row, and left and right all that is in it. */
export function moveCursor(anchors: ReadonlyMap<number, Point>, from: number, direction: Direction): number {
  const here = anchors.get(from);
  const all = Array.from(anchors, ([option, point]) => ({ option, ...point })).sort((a, b) => a.y - b.y || a.x - b.x);
  if (!here) return all[0]?.option ?? from;
  const sign = direction === "left" || direction === "up" ? -1 : 1;
  const others = all.map(({ option, x, y }) => ({ option, across: (x - here.x) * sign, down: (y - here.y) * sign }));
  const least = (candidates: typeof others, cost: (one: (typeof others)[number]) => number): number | undefined =>
    candidates.sort((one, other) => cost(one) - cost(other))[0]?.option;
  const following = all[(all.findIndex(({ option }) => option === from) + sign + all.length) % all.length].option;

  if (direction === "up" || direction === "down") {
    const beyond = others.filter(({ down }) => down > 0);
    const inLine = beyond.filter(({ across }) => Math.abs(across) <= 1);
    const isScattered = new Set(all.map(({ x }) => x)).size * 2 > all.length;
    return (
      least(
        inLine.length > 0 && !isScattered ? inLine : beyond,
        ({ across, down }) => down * 1000 + Math.abs(across),
      ) ?? following
    );
  }
  const beyond = others.filter(({ across }) => across > 0);
  // With one option in each column, as when pieces drop, the next column is meant whatever its height.
  const isOneEach = new Set(all.map(({ x }) => x)).size === all.length;
  const inRow = beyond.filter(({ down }) => down === 0);
  return (
    least(isOneEach || inRow.length === 0 ? beyond : inRow, ({ across, down }) => across * 1000 + Math.abs(down)) ??
    following
  );
}

/** How far a spot is from the cell that the last move reached, or before any, from the middle of its board. */
export function distanceFromPlay({ game, log }: SeatState, spot: Spot | undefined): number {
  const { zone, holder, cell: name } = parsePlace(spot && "place" in spot ? spot.place : "");
  const board = game.zones.find((one) => one.name === zone)?.board;
  const cell = board?.cells.find((one) => one.name === name);
  if (!board || !cell || board.shape === "track") return Number.POSITIVE_INFINITY;
  const last = log.findLast((event) => event.type === "move" && event.to?.startsWith(placeId(zone, holder, "")));
  const reached = board.cells.find((one) => last?.type === "move" && last.to === placeId(zone, holder, one.name));
  const { x, y } = reached ?? { x: (board.columns + 1) / 2, y: (board.rows + 1) / 2 };
  return Math.hypot(cell.x - x, cell.y - y);
}
