import { useEffect, useState } from "preact/hooks";
import type { SeatState, Table } from "../../model/table.ts";
import { isFarSide, sceneOf } from "../../present/scene.ts";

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
    const { areas } = sceneOf({ game: table.state(seat).game, view }).shared;
    return new Set(areas.filter((area) => isFarSide(area, seat)).map(({ place }) => place));
  };
  const [zones, setZones] = useState(() => find(table.state(seat)));
  useEffect(() => {
    const { moves, game } = table.state(seat);
    if (moves > 0 && game.zones.some(({ board }) => board))
      void table.history(seat, 0).then((start) => setZones(find(start)));
  }, [table, seat]);
  return zones;
}
