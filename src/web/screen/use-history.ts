import { useEffect, useState } from "preact/hooks";
import type { SeatState, Table } from "../../model/table.ts";
import type { CellView } from "../../model/view.ts";
import { keeperOf } from "../board/facts.ts";
import { placesOf } from "../table/places.ts";

type Past = Pick<SeatState, "view" | "log">;

/** A dragged slider passes many moves, and only the one where it rests is worth asking for. */
const SETTLE = 60;

/** The table as it was after `moves` moves. Until that has come, it is the one that was asked for before. */
export function usePast(table: Table, seat: number, moves: number | undefined): Past | undefined {
  const [past, setPast] = useState<Past>();
  useEffect(() => {
    if (moves === undefined) return setPast(undefined);
    let isWanted = true;
    const timer = setTimeout(() => table.history(seat, moves).then((found) => isWanted && setPast(found)), SETTLE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [table, seat, moves]);
  return moves === undefined ? undefined : past;
}

/** The shared grids on which all this seat's pieces and cells start in the far half. They are shown turned round. */
export function useUpsideDown(table: Table, seat: number): ReadonlySet<string> {
  const find = ({ view }: Past): Set<string> => {
    const cells = [...placesOf(view).values()];
    const isMine = (cell: CellView): boolean =>
      cell.cards.some((face) => face?.owner === seat) || keeperOf(view, cell)?.seat === seat;
    const turned = table.state(seat).game.zones.filter(({ name, per, board }) => {
      if (per !== "game" || board?.shape !== "grid") return false;
      const mine = cells.filter(({ zone, cell }) => zone === name && cell && isMine(cell));
      const rows = mine.map(({ cell }) => board.cells.find((other) => other.name === cell?.name)?.y ?? 0);
      return rows.length > 0 && rows.every((row) => row > (board.rows + 1) / 2);
    });
    return new Set(turned.map(({ name }) => name));
  };
  const [zones, setZones] = useState(() => find(table.state(seat)));
  useEffect(() => {
    const { moves, game } = table.state(seat);
    if (moves > 0 && game.zones.some(({ board }) => board))
      void table.history(seat, 0).then((start) => setZones(find(start)));
  }, [table, seat]);
  return zones;
}
