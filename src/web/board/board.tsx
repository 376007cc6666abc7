import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { planOf } from "../../present/board.ts";
import { type BoardFigure, figureOf, isDark } from "../../present/board-figure.ts";
import { inkOn, seatOf } from "../../present/color.ts";
import { spotKey } from "../../present/picker/spots.ts";
import { type Area, type Cell, hasSides } from "../../present/scene.ts";
import { useScene } from "../table/context.ts";
import { classes, painted } from "../widgets/attributes.ts";
import { Square } from "./cell.tsx";
import { Crossings, Labels, Lines, Rulers } from "./lines.tsx";
import { Sites } from "./lists.tsx";
import { Zoom } from "./zoom.tsx";

/** With more cells across than this, a finger cannot pick one on a phone. */
const WIDEST = 13;

export function Board({ area, opposite }: { area: Area; opposite?: boolean }): JSX.Element {
  const { upsideDown, picking, imageUrl } = useScene();
  const { info, style, cells, color, surface = { cells: "squares" } } = area;
  const shape = info.board?.shape;
  const isTurned = upsideDown.has(area.place) || Boolean(opposite);
  const plan = useMemo(() => planOf(area, WIDEST - 1), [info, cells.map(({ name }) => name).join()]);
  const [proportions, setProportions] = useState(1);

  const figure = useMemo(() => figureOf(area, plan, { isTurned, proportions }), [area, isTurned, proportions]);
  const { width, height, placings, depth, isWordy, isNamed, isRuled } = figure;
  const hasParts = cells.some(({ part }) => part);
  const isSided = hasSides(area);
  const hasFrame = isRuled || style === "plan" || color !== undefined || surface.picture !== undefined;

  const drawn = (
    <div
      class={classes(`board ${shape} with-${surface.cells}`, {
        wordy: isWordy,
        parted: hasParts,
        packed: style === "map" && !isNamed && !isRuled,
      })}
      style={{ "--depth": depth }}
    >
      {surface.picture && (
        <img
          class="board-picture"
          src={imageUrl(surface.picture)}
          alt=""
          draggable={false}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setProportions(naturalHeight / naturalWidth || 1)
          }
        />
      )}
      {surface.cells === "points" && <Crossings {...figure} />}
      {placings.map((at) => (
        <Square
          key={cells[at.index].place}
          cell={cells[at.index]}
          isDark={isDark(area, at.index)}
          {...{ at, depth, isNamed, isSided }}
        />
      ))}
      {figure.links.length + figure.arrows.length > 0 && <Lines {...figure} />}
      <Preview area={area} figure={figure} />
      <Labels {...figure} />
      <Rulers {...figure} />
    </div>
  );

  // A cell that the designer left out is listed for as long as it matters.
  const isStray = (cell: Cell, index: number): boolean =>
    surface.plan?.spots[index] === null &&
    (cell.things.length > 0 || picking.picker.candidatesAt([spotKey({ place: cell.place })]).length > 0);
  const strays = cells.filter(isStray);
  const canZoom = style === "growing" || style === "map" || hasParts || width > WIDEST;
  return (
    <>
      <div
        class={classes(`board-frame for-${style}`, {
          framed: hasFrame,
          ruled: isRuled && !surface.labels,
          labelled: plan.labels.length > 0,
          stained: color,
        })}
        style={{ "--columns": width, "--rows": height, ...(color && { "--board": color, "--on-board": inkOn(color) }) }}
      >
        {canZoom ? <Zoom>{drawn}</Zoom> : drawn}
      </div>
      {strays.length > 0 && <Sites area={{ ...area, cells: strays }} />}
    </>
  );
}

/** A shape as it would lie, if the move were made now. */
function Preview({ area: { cells }, figure: { placings } }: { area: Area; figure: BoardFigure }): JSX.Element {
  const { game, view, picking } = useScene();
  const covered = placings.filter(({ index }) => picking.placing?.laying.places.includes(cells[index].place));
  const drawn = covered.map(({ index, x, y }) => (
    <span
      key={index}
      class="preview"
      data-covers={cells[index].name}
      style={{ ...painted(seatOf(game, view.seat).color), left: `${x}em`, top: `${y}em` }}
    />
  ));
  return <>{drawn}</>;
}
