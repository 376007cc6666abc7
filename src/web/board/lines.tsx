// What is drawn on a board apart from its cells: lines, links, arrows, rulers and labels.
import type { JSX } from "preact";
import { axesOf, type BoardPlan, type Placing, type Point, type Size } from "../../present/board.ts";
import type { Area } from "../../present/scene.ts";
import { Label } from "../table/values.tsx";

interface Placed {
  area: Area;
  placings: Placing[];
}

/** The letters under a board and the numbers beside it, by which the log names its cells. */
export function Rulers({
  area: { info, cells },
  placings,
  isTurned,
  depth,
}: Placed & { isTurned: boolean; depth: number }): JSX.Element {
  const marks = placings.flatMap(({ index, x, y }) => {
    const cell = cells[index];
    return [
      ...(cell.y === (isTurned ? info.board?.rows : 1)
        ? [{ text: axesOf(cell).column, side: "below", x, y: y + depth / 2 }]
        : []),
      ...(cell.x === (isTurned ? info.board?.columns : 1)
        ? [{ text: axesOf(cell).row, side: "beside", x: x - 0.5, y }]
        : []),
    ];
  });
  return (
    <div aria-hidden="true">
      {marks.map(({ text, side, x, y }) => (
        <span key={text} class={`ruler ${side}`} style={{ left: `${x}em`, top: `${y}em` }}>
          <span>{text}</span>
        </span>
      ))}
    </div>
  );
}

/** The designer's own headings. Each stands on its point. */
export function Labels({ labels }: Pick<BoardPlan, "labels">): JSX.Element {
  const drawn = labels.map(({ text, x, y }) => (
    <span key={x} class="column-label" style={{ left: `${x}em`, top: `${y}em` }}>
      <span>
        <Label text={text} />
      </span>
    </span>
  ));
  return <>{drawn}</>;
}

/** A line from each cell to its nearest neighbours, so that pieces stand where lines cross. */
export function Crossings({ placings, width, height }: Pick<Placed, "placings"> & Size): JSX.Element {
  const lines = placings.flatMap((from, at) =>
    placings.slice(at + 1).flatMap((to) => (Math.hypot(from.x - to.x, from.y - to.y) < 1.01 ? segment(from, to) : [])),
  );
  return (
    <svg class="lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="crossings" d={lines.join("")} />
    </svg>
  );
}

/** A map's links, and an arrow from each cell of a track that leads somewhere else. */
export function Lines({ area: { info, cells }, placings, width, height }: Placed & Size): JSX.Element {
  const points = new Map(placings.map((placing) => [placing.index, placing]));
  const isMap = info.board?.shape === "map";
  const lines = placings.flatMap((from) => {
    const { links, exits } = cells[from.index];
    const ends = isMap
      ? links.filter((to) => to > from.index)
      : info.board?.shape === "track"
        ? exits.map(({ to }) => to)
        : [];
    return ends.flatMap((end) => {
      const [to, key] = [points.get(end), `${from.index} ${end}`];
      if (!to) return [];
      if (!isMap) return <Arrow key={key} {...{ from, to }} />;
      const route = [cells[from.index], cells[end]].find(({ isRoute }) => isRoute);
      return <path key={key} class={route ? "route" : "link"} stroke={route?.paint} d={segment(from, to)} />;
    });
  });
  return (
    <svg class="lines" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {lines}
    </svg>
  );
}

function segment(from: Point, to: Point): string {
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

/** A way up has rungs, and a way down winds. */
function Arrow({ from, to }: { from: Point; to: Point }): JSX.Element {
  const length = Math.hypot(from.x - to.x, from.y - to.y);
  const angle = (Math.atan2(from.y - to.y, from.x - to.x) * 180) / Math.PI;
  const bends = Math.max(2, Math.round(length * 1.2));
  const bend = (length - 0.5) / bends;
  const isDown = to.y > from.y;
  return (
    <g class={`arrow ${isDown ? "down" : "up"}`} transform={`translate(${to.x} ${to.y}) rotate(${angle})`}>
      {isDown ? (
        <path d={`M.3 0q${bend / 2} .25 ${bend} 0${`t${bend} 0`.repeat(bends - 1)}`} />
      ) : (
        <>
          <path d={`M.3 -.11H${length - 0.15}M.3 .11H${length - 0.15}`} />
          <path class="rungs" d={`M.42 0H${length - 0.2}`} />
        </>
      )}
      <polygon points=".04,0 .34,-.19 .34,.19" />
    </g>
  );
}
