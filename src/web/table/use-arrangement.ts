import { useRef } from "preact/hooks";
import { isSheet, type ZoneInfo } from "../../model/game-info.ts";
import { placeId } from "../../model/view.ts";
import { isSpatial } from "../board/geometry.ts";
import { useScene } from "./scene.ts";

/** One copy of a zone: a player's, or with `holder` 0 the shared one. */
export interface Held {
  info: ZoneInfo;
  holder: number;
}

/** Where on the felt each zone goes. */
export interface Arrangement {
  /** The boards that get as much room as there is. */
  staged: Held[];
  shared: ZoneInfo[];
  sheets: ZoneInfo[];
  /** The players' zones that lie in the middle. */
  central: ZoneInfo[];
  /** What is left for a player's own panel. */
  keptBy(seat: number): ZoneInfo[];
}

const hasBoard = ({ board }: ZoneInfo): boolean => board !== undefined && isSpatial(board);

export function useArrangement(): Arrangement {
  const { zones } = useScene().game;
  const shared = zones.filter(({ per }) => per === "game");
  const personal = zones.filter((zone) => zone.per === "player" && !isSheet(zone));
  const inUse = useBoardInUse(personal.filter((zone) => hasBoard(zone) && zone.board?.shape !== "track"));
  const boards = shared.filter(hasBoard).map((info) => ({ info, holder: 0 }));
  const staged = boards.length === 0 && inUse ? [inUse] : boards;

  // Where nothing shared lies open, the game happens in what the players lay down, so that takes the middle.
  const hasMiddle = staged.length > 0 || shared.some(({ open, board }) => open || board);
  const central = hasMiddle ? [] : personal.filter(({ open, layout }) => open && layout !== "stacks");
  const isKept = (zone: ZoneInfo, seat: number): boolean =>
    !central.includes(zone) && !staged.some(({ info, holder }) => info === zone && holder === seat);
  return {
    staged,
    shared: shared.filter((zone) => !hasBoard(zone)),
    sheets: zones.filter(isSheet),
    central,
    keptBy: (seat) => personal.filter((zone) => isKept(zone, seat)),
  };
}

/** Of the players' own boards, the one on which this player last had a choice. At first it is their last one. */
function useBoardInUse(infos: ZoneInfo[]): Held | undefined {
  const { view, picker } = useScene();
  const last = useRef<string | undefined>(undefined);
  const all = view.players.flatMap(({ seat }) => infos.map((info) => ({ info, holder: seat })));
  const idOf = ({ info, holder }: Held): string => placeId(info.name, holder);
  const spots = picker.offers.flatMap(({ choices }) => choices.flatMap(({ spots }) => spots));
  const offered = new Set(spots.map((spot) => ("place" in spot ? spot.place.split("/")[0] : undefined)));
  const [live, another] = all.filter((held) => offered.has(idOf(held)));
  if (live && !another) last.current = idOf(live);
  return all.find((held) => idOf(held) === last.current) ?? all.findLast(({ holder }) => holder === view.seat);
}
