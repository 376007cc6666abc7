import type { JSX } from "preact";
import { fieldsIn } from "../../model/rich-text.ts";
import { say } from "../../model/wording.ts";
import { isRuledMap } from "../../present/board-figure.ts";
import { type Heap, stacked } from "../../present/heaps.ts";
import { parseSpot } from "../../present/picker/spots.ts";
import { runsIn } from "../../present/runs.ts";
import type { Cell, Scene } from "../../present/scene.ts";
import { describeChange, type Stat, type Thing } from "../../present/things.ts";
import { Piece } from "../pieces/piece.tsx";
import { Runs } from "../pieces/runs.tsx";
import { useScene } from "../table/context.ts";
import { ValueChips } from "../table/values.tsx";
import { keysOf } from "./spots.ts";

/** What a thing has to say that does not fit on the table. */
export interface Subject {
  name: string;
  thing?: Thing;
  cell?: Cell;
  /** All that can be seen in that cell or pile. */
  heaps: Heap[];
}

export function subjectAt({ areas, places }: Scene, element: HTMLElement | undefined): Subject | undefined {
  const spot = parseSpot(keysOf(element)[0] ?? "");
  const place = spot && places.get(spot.place);
  if (!spot || !place) return undefined;

  const heaps = stacked(place).filter((heap) => heap.thing);
  const isCell = !("cells" in place);
  // A cell is pointed at in place of the card that lies on it.
  const onTop = isCell && place.things.length === 1 ? place.things.find((thing) => thing && isCard(thing)) : undefined;
  const pointed = place.things[spot.index ?? -1] ?? onTop;
  const thing = pointed && (isCard(pointed) || hasDetail(pointed)) ? pointed : undefined;
  if (isCell && !thing) {
    const shape = place.info.board?.shape;
    const isMapped = shape === "map" && !areas.some((area) => area.info === place.info && isRuledMap(area));
    const isCrowded = place.text || isMapped || (heaps.length > 1 && shape !== "slots");
    return isCrowded ? { name: place.label, cell: place, heaps } : undefined;
  }
  const pile = place.info.layout === "pile" && heaps.length > 1 ? heaps : [];
  return thing || pile.length ? { name: thing?.name ?? place.label, thing, heaps: pile } : undefined;
}

function isCard({ form }: Thing): boolean {
  return form === "card" || form === "playing-card";
}

function hasDetail({ shows, text, image, stats }: Thing): boolean {
  return shows === undefined && Boolean(text || image || stats.length);
}

export function CloseUp({ subject: { name, thing, cell, heaps } }: { subject: Subject }): JSX.Element {
  const { game, players } = useScene();
  return (
    <>
      {thing && <Piece thing={thing} whole />}
      {thing && <Notes thing={thing} />}
      {(cell || heaps.length > 0) && (
        <div class="contents">
          <b>{cell ? name : say(game, "cards.inPile")}</b>
          {cell?.text && (
            <p>
              <Runs runs={runsIn(game, cell.text)} />
            </p>
          )}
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

/** What the card itself does not say: the fields that its designer left off, and what has changed its numbers. */
function Notes({ thing: { game, look, named, stats } }: { thing: Thing }): JSX.Element | null {
  // A design of the card's own shows the fields that choose its boxes' pictures, and those of the line that stands for it.
  const paths = look.boxes?.map(({ picture }) => picture) ?? [];
  const pictured = look.picture ? [look.short, ...paths].flatMap((text) => fieldsIn(text ?? [])) : [];
  const isTelling = ({ name, value }: Stat): boolean => !named.has(name) && !pictured.includes(name) && value !== 0;
  const leftOff = look.foot || look.picture ? stats.filter(isTelling) : [];
  const causes = stats.flatMap(({ label, changes }) =>
    changes.map((change) =>
      say(game, "cards.cause", { change: describeChange(change), field: label, source: change.by }),
    ),
  );
  if (leftOff.length + causes.length === 0) return null;
  return (
    <div class="contents card-notes">
      {leftOff.length > 0 && <ValueChips stats={leftOff} />}
      {causes.map((cause, at) => (
        <p key={at}>
          <Runs runs={runsIn(game, cause)} />
        </p>
      ))}
    </div>
  );
}
