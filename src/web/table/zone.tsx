import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ZoneInfo } from "../../model/game-info.ts";
import { type CellView, type Zones as Contents, placeId } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { Board } from "../board/board.tsx";
import { isSpatial } from "../board/geometry.ts";
import { Sites } from "../board/sites.tsx";
import { Slots } from "../board/slots.tsx";
import { spotKey, standFor } from "../picking/spots.ts";
import { lookOf } from "../pieces/face.ts";
import { classes } from "../widgets/classes.ts";
import { recall, remember } from "../widgets/memory.ts";
import { heapsIn, isHand } from "./heaps.ts";
import { contentsOf, isCells } from "./places.ts";
import { useScene } from "./scene.ts";
import { Thing } from "./thing.tsx";

interface Holding {
  zones: Contents;
  holder: number;
}

export function Zones({
  infos,
  children,
  ...holding
}: Holding & { infos: ZoneInfo[]; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="zones">
      {infos.map((info) => (
        <Zone key={info.name} info={info} {...holding} />
      ))}
      {children}
    </div>
  );
}

interface Props extends Holding {
  info: ZoneInfo;
  /** In place of its name, where its position does not say whose it is. */
  caption?: string;
  opposite?: boolean;
}

export function Zone({ info, zones, holder, caption, opposite }: Props): JSX.Element | null {
  const { game, view, picker, hiddenLook } = useScene();
  const [isByRank, setByRank] = useState(() => recall(`by rank ${game.name}`) === "true");
  const contents = contentsOf(zones, info.name) ?? [];
  const place = placeId(info.name, holder);
  const title = caption ?? spaced(info.name);

  if (isCells(contents)) {
    const isUnused = ({ name, cards, values }: CellView): boolean =>
      !cards.length &&
      !Object.keys(values).length &&
      !picker.optionsAt([spotKey({ place: placeId(info.name, holder, name) })]).length;
    if (!info.board || (info.board.shape === "slots" && holder > 0 && !game.free && contents.every(isUnused)))
      return null;
    const Cells = isSpatial(info.board) ? Board : info.board.shape === "slots" ? Slots : Sites;
    return (
      <section class="zone with-board" aria-label={title}>
        {(game.zones.filter(({ board }) => board).length > 1 || holder > 0) && <h3>{title}</h3>}
        <Cells zone={info.name} holder={holder} board={info.board} cells={contents} opposite={opposite} />
      </section>
    );
  }

  const empty = contents.length === 0;
  const isTarget = picker.optionsAt([spotKey({ place })]).length > 0;
  const isKeptInSight = game.free || isTarget || (info.open && (info.per === "game" || caption !== undefined));
  if (empty && !isKeptInSight) return null;
  const heaps = heapsIn(info, contents, { ranks: game.order.rank, isByRank });
  const bare = !contents.some(Boolean) && caption === undefined;
  const look = hiddenLook(info.name);
  const isHandOfBacks = bare && isHand(info) && !look;
  const fan = heaps.length > 1 && (isHandOfBacks || heaps.every(({ face }) => face && lookOf(face) === "playing-card"));
  const toggleOrder = (event: Event): void => {
    event.stopPropagation();
    remember(`by rank ${game.name}`, String(!isByRank));
    setByRank(!isByRank);
  };
  return (
    <section
      class={classes(`zone as-${info.layout} ${info.open ? "open" : "closed"}`, { empty, bare })}
      data-place={place}
      {...standFor(picker, [{ place }], title, true)}
    >
      <h3>
        {title} <b>{contents.length}</b>
        {fan && !bare && isHand(info) && holder === view.seat && (
          <button type="button" class="sort" onClick={toggleOrder} aria-label={`Sort by ${isByRank ? "suit" : "rank"}`}>
            by {isByRank ? "rank" : "suit"} ⇄
          </button>
        )}
      </h3>
      <div class={classes("things", { fan })} style={{ "--many": heaps.length }}>
        {heaps.map((heap, index) => (
          <Thing key={index} place={place} heap={heap} hiddenAs={look} />
        ))}
      </div>
    </section>
  );
}
