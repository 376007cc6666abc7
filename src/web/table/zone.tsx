import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { spotKey } from "../../present/picker/spots.ts";
import { type Area, heapsOf, isSpatial, isUnused } from "../../present/scene.ts";
import { Board } from "../board/board.tsx";
import { Sites, Slots } from "../board/lists.tsx";
import { standFor } from "../picking/spots.ts";
import { classes } from "../widgets/attributes.ts";
import { recall, remember } from "../widgets/memory.ts";
import { useScene } from "./context.ts";
import { Heaps } from "./things.tsx";

export function Zones({ areas, children }: { areas: Area[]; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="zones">
      {areas.map((area) => (
        <Zone key={area.place} area={area} />
      ))}
      {children}
    </div>
  );
}

interface Props {
  area: Area;
  /** In place of its name, where its position does not say whose it is. */
  caption?: string;
  /** A board is seen from the other side of the table. */
  opposite?: boolean;
}

export function Zone({ area, caption, opposite }: Props): JSX.Element | null {
  const { game, picking } = useScene();
  const [isByRank, setByRank] = useState(() => recall(`by rank ${game.name}`) === "true");
  const { info, style, layout, hidden, place, holder, things, cells } = area;
  const title = caption ?? area.label;
  const isOffered = (place: string): boolean => picking.picker.candidatesAt([spotKey({ place })]).length > 0;

  if (info.board) {
    const isIdle = style === "slots" && cells.every((cell) => isUnused(cell) && !isOffered(cell.place));
    if (isIdle && holder > 0 && !game.free) return null;
    const Cells = isSpatial(area) ? Board : style === "slots" ? Slots : Sites;
    return (
      <section class="zone with-board" aria-label={title}>
        {(game.zones.filter(({ board }) => board).length > 1 || holder > 0) && <h3>{title}</h3>}
        <Cells area={area} opposite={opposite} />
      </section>
    );
  }

  const empty = things.length === 0;
  const isKeptInSight = game.free || isOffered(place) || (info.open && (holder === 0 || caption !== undefined));
  if (empty && !isKeptInSight) return null;
  const heaps = heapsOf(game, area, { first: isByRank ? "rank" : undefined });
  const bare = !things.some(Boolean) && caption === undefined;
  const isHandOfBacks = bare && style === "hand" && (hidden === "card" || hidden === "playing-card");
  const fan = heaps.length > 1 && (isHandOfBacks || heaps.every(({ thing }) => thing?.index));
  const toggleOrder = (event: Event): void => {
    event.stopPropagation();
    remember(`by rank ${game.name}`, String(!isByRank));
    setByRank(!isByRank);
  };
  return (
    <section
      class={classes(`zone as-${layout} ${info.open ? "open" : "closed"}`, { empty, bare })}
      data-place={place}
      {...standFor(picking, [{ place }], title, true)}
    >
      <h3>
        {title} <b>{things.length}</b>
        {fan && !bare && style === "hand" && area.isOwn && (
          <button type="button" class="sort" onClick={toggleOrder} aria-label={`Sort by ${isByRank ? "suit" : "rank"}`}>
            by {isByRank ? "rank" : "suit"} ⇄
          </button>
        )}
      </h3>
      <div class={classes("things", { fan })} style={{ "--many": heaps.length }}>
        <Heaps {...{ place, heaps, hidden }} />
      </div>
    </section>
  );
}
