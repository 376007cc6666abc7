import { useMemo, useState } from "preact/hooks";
import type { Handling } from "../../model/handling.ts";
import type { Pointer, SeatState, Table } from "../../model/table.ts";
import { type Drop, dropMove, handlingMove, marked, markOf, type ThingSpot } from "../../present/picker/handling.ts";
import { hasFreeHands, type Picker } from "../../present/picker/picker.ts";
import { type Scene, sceneOf } from "../../present/scene.ts";
import type { Picking } from "../picking/use-picking.ts";

/** The table as the player saw it when a gesture began. Others may have moved things since. */
interface Sight {
  scene: Scene;
  picker: Picker;
  moves: number;
}

/** This player's hand at a free table. */
export interface Hand {
  selected: ThingSpot[];
  /** A tap then selects a thing, or lets it go. */
  isSelecting: boolean;
  /** What is put down goes face down, as it does with Shift. */
  isFaceDown: boolean;
  /** This player's last move began a search, or took from one. */
  isSearching: boolean;
  sight: Sight;
  /** Selects those things, or if all of them are, lets them go. */
  toggle(things: ThingSpot[]): void;
  setSelecting(isSelecting: boolean): void;
  setFaceDown(isFaceDown: boolean): void;
  /** Each of these gives whether a move was made. */
  handle(handling: Handling, things: ThingSpot[], words?: string[]): Promise<boolean>;
  drop(things: ThingSpot[], drop: Drop, isDown: boolean, sight?: Sight): Promise<boolean>;
  play(move: string): Promise<boolean>;
  point(pointer: Pointer): void;
}

/** Nothing in a game with rules, for a watcher, and while the file's own action asks this player something. */
export function useHand(
  table: Table,
  { game, view, log, decision, moves }: SeatState,
  picking: Picking,
): Hand | undefined {
  const [marks, setMarks] = useState<string[]>();
  const [isFaceDown, setFaceDown] = useState(false);
  const scene = sceneOf({ game, view });
  const selected = useMemo(() => marked(scene, marks ?? []), [scene, marks]);
  if (!view.seat || !hasFreeHands(game, decision)) return undefined;
  const lastLook = log.findLast(
    (seen) => seen.type === "chose" && seen.seat === view.seat && !seen.name.endsWith("put"),
  );
  const now = { scene, picker: picking.opening, moves };

  async function play(move: string | undefined, seen = moves): Promise<boolean> {
    if (move === undefined) return false;
    const refusal = await table.play(view.seat, move, undefined, seen);
    picking.tell(refusal);
    return !refusal;
  }

  return {
    ...{ selected, isFaceDown, setFaceDown, play },
    isSelecting: marks !== undefined,
    isSearching: lastLook?.type === "chose" && lastLook.name.endsWith("search"),
    sight: now,
    toggle(things) {
      const [given, held] = [things, selected].map((some) => some.map((thing) => markOf(scene, thing)));
      const kept = held.filter((mark) => !given.includes(mark));
      setMarks(given.every((mark) => held.includes(mark)) ? kept : [...kept, ...given]);
    },
    setSelecting: (isSelecting) => setMarks(isSelecting ? [] : undefined),
    handle: (handling, things, words) => play(handlingMove(now.picker, handling, things, words)),
    drop(things, drop, isDown, { scene: then, picker, moves: seen } = now) {
      setMarks(undefined);
      return play(dropMove(then, picker, things, drop, isDown || isFaceDown), seen);
    },
    point: (pointer) => table.point?.(pointer),
  };
}
