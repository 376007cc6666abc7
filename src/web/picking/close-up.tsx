import type { JSX } from "preact";
import { parseSpot } from "../../present/picker/spots.ts";
import { type Cell, type Heap, type Scene, stacked } from "../../present/scene.ts";
import type { Thing } from "../../present/things.ts";
import { Piece } from "../pieces/piece.tsx";
import { useScene } from "../table/context.ts";
import { ValueChips } from "../table/things.tsx";
import { keysOf } from "./spots.ts";

/** What a thing has to say that does not fit on the table. */
export interface Subject {
  name: string;
  thing?: Thing;
  cell?: Cell;
  /** All that can be seen in that cell or pile. */
  heaps: Heap[];
}

export function subjectAt({ places }: Scene, element: HTMLElement | undefined): Subject | undefined {
  const spot = parseSpot(keysOf(element)[0] ?? "");
  const place = spot && places.get(spot.place);
  if (!spot || !place) return undefined;

  const pointed = place.things[spot.index ?? -1];
  const thing = pointed && hasDetail(pointed) ? pointed : undefined;
  const heaps = stacked(place).filter((heap) => heap.thing);
  if (!("cells" in place) && !thing) {
    const shape = place.info.board?.shape;
    const isCrowded = place.text || shape === "map" || (heaps.length > 1 && shape !== "slots");
    return isCrowded ? { name: place.label, cell: place, heaps } : undefined;
  }
  const pile = place.info.layout === "pile" && heaps.length > 1 ? heaps : [];
  return thing || pile.length ? { name: thing?.name ?? place.label, thing, heaps: pile } : undefined;
}

function hasDetail({ index, shows, text, image, stats }: Thing): boolean {
  return !index && shows === undefined && Boolean(text || image || stats.length);
}

export function CloseUp({ subject: { name, thing, cell, heaps } }: { subject: Subject }): JSX.Element {
  const { players } = useScene();
  return (
    <>
      {thing && <Piece thing={thing} whole />}
      {(cell || heaps.length > 0) && (
        <div class="contents">
          <b>{cell ? name : "In this pile"}</b>
          {cell?.text && <p>{cell.text}</p>}
          {cell && <ValueChips stats={cell.stats} />}
          {heaps.map(({ thing, count }, index) => (
            <p key={index}>
              {cell && <Piece thing={thing} small />}
              {count > 1 && `${count} × `}
              {thing?.name}
              {cell && thing?.face.owner && <small>{players[thing.face.owner - 1].name}</small>}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
