import type { JSX } from "preact";
import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { type CellFacts, factsOf } from "../board/facts.ts";
import { lookOf, statsOf } from "../pieces/face.ts";
import { Piece } from "../pieces/piece.tsx";
import { type Heap, stacked } from "../table/heaps.ts";
import { placesOf, playerName } from "../table/places.ts";
import { type Scene, useScene } from "../table/scene.ts";
import { ValueChips } from "../table/values.tsx";
import { keysOf, parseSpot } from "./spots.ts";

/** What a thing has to say that does not fit on the table. */
export interface Subject {
  name: string;
  face?: Face;
  cell?: CellFacts;
  /** All that lies in that cell or pile. */
  heaps: Heap[];
}

export function subjectAt(scene: Scene, thing: HTMLElement | undefined): Subject | undefined {
  const spot = parseSpot(keysOf(thing)[0] ?? "");
  const place = spot && placesOf(scene.view).get(spot.place);
  const info = scene.game.zones.find(({ name }) => name === place?.zone);
  if (!spot || !place || !info) return undefined;

  const card = place.cards[spot.index ?? -1] ?? undefined;
  const face = card && hasDetail(card) ? card : undefined;
  const heaps = stacked(place.cards.filter(Boolean));
  if (place.cell && info.board && !face) {
    const cell = factsOf(scene, info.board, place.cell);
    const isCrowded = cell.text || info.board.shape === "map" || (heaps.length > 1 && info.board.shape !== "slots");
    return isCrowded ? { name: spaced(place.cell.name), cell, heaps } : undefined;
  }
  const pile = info.layout === "pile" && heaps.length > 1 ? heaps : [];
  return face || pile.length ? { name: face?.name ?? spaced(info.name), face, heaps: pile } : undefined;
}

function hasDetail(face: Face): boolean {
  const look = lookOf(face);
  return look !== "playing-card" && look !== "die" && Boolean(face.text || face.image || statsOf(face).length);
}

export function CloseUp({ subject: { name, face, cell, heaps } }: { subject: Subject }): JSX.Element {
  const { view } = useScene();
  return (
    <>
      {face && <Piece face={face} whole />}
      {(cell || heaps.length > 0) && (
        <div class="contents">
          <b>{cell ? name : "In this pile"}</b>
          {cell?.text && <p>{cell.text}</p>}
          {cell && <ValueChips values={Object.fromEntries(cell.values)} />}
          {heaps.map(({ face, count }, index) => (
            <p key={index}>
              {cell && <Piece face={face} small />}
              {count > 1 && `${count} × `}
              {spaced(face?.name ?? "")}
              {cell && face?.owner && <small>{playerName(view, face.owner)}</small>}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
