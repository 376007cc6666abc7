import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { hasClues, heapsOf, loadsOf, stacksOf } from "../../present/heaps.ts";
import { awayLabel } from "../../present/layout.ts";
import { parseSpot, spotKey } from "../../present/picker/spots.ts";
import { runsIn, spokenText } from "../../present/runs.ts";
import { type Area, isSpatial } from "../../present/scene.ts";
import { Board } from "../board/board.tsx";
import { Sites, Slots } from "../board/lists.tsx";
import { Surface } from "../free/surface.tsx";
import { standFor } from "../picking/spots.ts";
import { classes, painted } from "../widgets/attributes.ts";
import { recall, remember } from "../widgets/memory.ts";
import { type LiveScene, useScene } from "./context.ts";
import { Heaps, Vacancies } from "./things.tsx";
import { Label } from "./values.tsx";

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
  /** In place of its name. */
  caption?: string;
  /** It lies apart from its holder, and so says whose it is. */
  isAway?: boolean;
  /** The designer gave it a place, which it keeps while it is empty. */
  isPlaced?: boolean;
  /** A board is seen from the other side of the table. */
  opposite?: boolean;
}

export function Zone({ area, caption, isAway, isPlaced, opposite }: Props): JSX.Element | null {
  const scene = useScene();
  const { game, players, teams } = scene;
  const { info, style, holder, label } = area;
  if (!isOnTable(scene, area)) return null;
  const owner = isAway ? (info.per === "team" ? teams : players)[holder - 1] : undefined;
  const title = caption ?? (owner ? awayLabel(scene, area, owner.name) : label);
  if (info.isSurface) return <Surface {...{ area, title }} />;
  if (!info.board) return <Spread {...{ area, title }} isPlaced={isPlaced || isAway || caption !== undefined} />;

  const Cells = isSpatial(area) ? Board : style === "slots" ? Slots : Sites;
  const boards = game.zones.filter(({ board }, at) => board && !game.presentation.zones[at].isTucked);
  return (
    <section class="zone with-board" aria-label={spokenText(runsIn(game, title))}>
      {(boards.length > 1 || holder > 0 || area.isTucked) && (
        <h3>
          <Label text={title} />
        </h3>
      )}
      <Cells area={area} opposite={opposite} />
    </section>
  );
}

/** The zones that have something to choose in them, or that has been chosen. */
export function zonesOnOffer({ picking: { picker } }: LiveScene): Set<string> {
  const offered = picker.offers.flatMap(({ choices }) => choices.flatMap(({ spots }) => spots.map(spotKey)));
  return new Set([...offered, ...picker.picked].flatMap((key) => parseSpot(key)?.place.split("/")[0] ?? []));
}

export function isOnTable(scene: LiveScene, { isTucked, place }: Area): boolean {
  return !isTucked || zonesOnOffer(scene).has(place);
}

/** A zone without cells. */
function Spread({ area, title, isPlaced }: { area: Area; title: string; isPlaced: boolean }): JSX.Element | null {
  const { game, picking, hand } = useScene();
  const [isByRank, setByRank] = useState(() => recall(`by rank ${game.name}`) === "true");
  const { info, style, layout, hidden, back: reverse, place, holder, things, room = 0, color } = area;
  const empty = things.length === 0;
  const isOffered = picking.picker.candidatesAt([spotKey({ place })]).length > 0;
  if (empty && !(isPlaced || room || game.free || isOffered || (info.open && holder === 0))) return null;

  const heaps = heapsOf(game, area, { first: isByRank ? "rank" : undefined });
  // One's own hand is played from even if it is seen only from the back.
  const isRead = hasClues(area) || (style === "hand" && area.isOwn && !empty);
  const bare = !things.some(Boolean) && !isRead && !room && !(isPlaced && info.open && layout === "row");
  const isHandOfBacks = bare && style === "hand" && (hidden === "card" || hidden === "playing-card");
  const fan =
    heaps.length > 1 &&
    !room &&
    !area.by &&
    area.hosts.length === 0 &&
    (isHandOfBacks || heaps.every(({ thing }) => thing?.index));
  const toggleOrder = (event: Event): void => {
    event.stopPropagation();
    remember(`by rank ${game.name}`, String(!isByRank));
    setByRank(!isByRank);
  };
  const sortOnce = (event: Event): void => {
    const sorted = heapsOf(game, { ...area, order: undefined }, { first: isByRank ? "rank" : undefined });
    void hand?.handle(
      "arrange",
      sorted.map(({ indexes: [index] }) => ({ place, index })),
      ["1"],
    );
    toggleOrder(event);
  };
  const stacks = area.by ? stacksOf(area, heaps) : undefined;
  return (
    <section
      class={classes(`zone as-${layout} ${info.open ? "open" : "closed"}`, { empty, bare, mat: color })}
      style={color && { "--mat": color, "--on-mat": painted(color)["--ink"] }}
      data-place={place}
      {...standFor(picking, [{ place }], spokenText(runsIn(game, title)), true)}
    >
      <h3>
        <Label text={title} /> <b>{things.length}</b>
        {fan && !bare && style === "hand" && area.isOwn && !area.order && heaps.length > FEW && (
          <button
            type="button"
            class="sort"
            onClick={toggleOrder}
            title={say(game, isByRank ? "table.sortBySuit" : "table.sortByRank")}
          >
            {say(game, isByRank ? "table.byRank" : "table.bySuit")} ⇄
          </button>
        )}
        {hand && !bare && style === "hand" && area.isOwn && layout === "row" && heaps.length > FEW && (
          <button type="button" class="sort" onClick={sortOnce}>
            {say(game, "page.sort")} ⇄
          </button>
        )}
      </h3>
      <div class={classes("things", { fan })} style={{ "--many": heaps.length }}>
        {stacks?.map((heaps, at) => (
          <span key={at} class="cascade" style={{ "--many": heaps.length }}>
            <Heaps {...{ place, heaps, hidden, reverse }} />
          </span>
        )) ?? <Heaps {...{ place, heaps, hidden, reverse }} />}
        <Vacancies count={Math.max(room, 1) - (stacks ?? loadsOf(heaps)).length} form={hidden} />
      </div>
    </section>
  );
}

/** So few cards need no sorting. */
const FEW = 2;
